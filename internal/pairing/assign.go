package pairing

import (
	"math"
	"slices"
)

// An assignment gives each row its own column at the least total cost, and among equal answers gives
// the first row the lowest column, then the second, and so on. A cell costs its column's price plus
// the row's adjustment. Few cells have one, so nearly every row is placed greedily.
type assignment struct {
	columns []int64
	rows    []row

	rowDual, columnDual []int64
	columnOf, rowOf     []int
}

// A row lists its adjusted cells.
type row []cell

type cell struct {
	column int
	cost   int64
}

func (r row) with(column int, cost int64) row {
	for i := range r {
		if r[i].column == column {
			r[i].cost += cost
			return r
		}
	}
	if r == nil {
		r = make(row, 0, 8)
	}
	return append(r, cell{column, cost})
}

func (a *assignment) slack(r, c int) int64 {
	slack := a.columns[c] - a.rowDual[r] - a.columnDual[c]
	for _, cell := range a.rows[r] {
		if cell.column == c {
			return slack + cell.cost
		}
	}
	return slack
}

// solve returns each row's column. There must be as many columns as rows, or more.
func (a *assignment) solve() []int {
	given, n := len(a.rows), len(a.columns)
	// Extra rows, to which every column is free, make the problem square.
	a.rows = append(a.rows, make([]row, n-given)...)
	for r := given; r < n; r++ {
		for c, price := range a.columns {
			if price != 0 {
				a.rows[r] = append(a.rows[r], cell{c, -price})
			}
		}
	}
	a.rowDual, a.columnDual = make([]int64, n), make([]int64, n)
	a.columnOf, a.rowOf = slices.Repeat([]int{nobody}, n), slices.Repeat([]int{nobody}, n)
	a.start()
	for r := range n {
		if a.columnOf[r] == nobody {
			a.augment(r)
		}
	}
	a.lowerColumns(given)
	return a.columnOf[:given]
}

func (a *assignment) place(r, c int) { a.columnOf[r], a.rowOf[c] = c, r }

// start gives each row a dual that no cell is below, and the lowest free column that meets it.
func (a *assignment) start() {
	cheapest := slices.Min(a.columns)
	for r, cells := range a.rows {
		a.rowDual[r] = cheapest
		for _, cell := range cells {
			a.rowDual[r] = min(a.rowDual[r], a.columns[cell.column]+cell.cost)
		}
		for _, cell := range cells {
			if a.rowDual[r] < cheapest && a.columnOf[r] == nobody && a.rowOf[cell.column] == nobody &&
				a.slack(r, cell.column) == 0 {
				a.place(r, cell.column)
			}
		}
	}
	lowest := 0
	for r := range a.rows {
		for c := lowest; c < len(a.columns) && a.columnOf[r] == nobody; c++ {
			if a.rowOf[c] != nobody {
				if c == lowest {
					lowest++
				}
			} else if a.slack(r, c) == 0 {
				a.place(r, c)
			}
		}
	}
}

// augment places one more row along a shortest path, as in the Hungarian method.
func (a *assignment) augment(root int) {
	n := len(a.columns)
	distance, via := slices.Repeat([]int64{math.MaxInt64}, n), make([]int, n)
	done, adjust := make([]bool, n), make([]int64, n)
	var reached int64
	end := nobody
	for r := root; r != nobody; r = a.rowOf[end] {
		for _, cell := range a.rows[r] {
			adjust[cell.column] = cell.cost
		}
		end = nobody
		for c := range n {
			if done[c] {
				continue
			}
			if d := reached + a.columns[c] + adjust[c] - a.rowDual[r] - a.columnDual[c]; d < distance[c] {
				distance[c], via[c] = d, r
			}
			// Among equals a free column ends the search, and a high one disturbs the order least.
			if end == nobody || distance[c] < distance[end] || distance[c] == distance[end] && a.rowOf[end] != nobody {
				end = c
			}
		}
		for _, cell := range a.rows[r] {
			adjust[cell.column] = 0
		}
		done[end], reached = true, distance[end]
	}
	a.rowDual[root] += reached
	for c := range n {
		if done[c] && c != end {
			a.columnDual[c] -= reached - distance[c]
			a.rowDual[a.rowOf[c]] += reached - distance[c]
		}
	}
	for c := end; c != nobody; {
		left := a.columnOf[via[c]]
		a.place(via[c], c)
		c = left
	}
}

// lowerColumns moves each row in turn to the lowest column that later rows can make way for.
// The cheapest assignments are exactly those that use only cells with no slack.
func (a *assignment) lowerColumns(rows int) {
	moveTo := make([]int, len(a.columns))
	var lower []int
	lowest := 0
	for r := range rows {
		for a.rowOf[lowest] < r {
			lowest++
		}
		own := a.columnOf[r]
		lower = lower[:0]
		for c := lowest; c < own; c++ {
			if a.rowOf[c] > r && a.slack(r, c) == 0 {
				if lower = append(lower, c); len(lower) == 1 && a.slack(a.rowOf[c], own) == 0 {
					break
				}
			}
		}
		if len(lower) == 0 {
			continue
		}
		a.traceMoves(r, lower[0], moveTo)
		if at := slices.IndexFunc(lower, func(c int) bool { return moveTo[c] != nobody }); at >= 0 {
			for mover, c := r, lower[at]; ; c = moveTo[c] {
				displaced := a.rowOf[c]
				a.place(mover, c)
				mover = displaced
				if c == own {
					break
				}
			}
		}
	}
}

// traceMoves finds the columns that later rows can vacate by a chain of moves that ends in r's column,
// and sets moveTo to each holder's move. It stops once the goal is among them.
func (a *assignment) traceMoves(r, goal int, moveTo []int) {
	own := a.columnOf[r]
	if a.slack(a.rowOf[goal], own) == 0 {
		moveTo[goal] = own
		return
	}
	var unreached []int
	for c, holder := range a.rowOf {
		moveTo[c] = nobody
		if holder > r {
			unreached = append(unreached, c)
		}
	}
	for queue := []int{own}; len(queue) > 0 && moveTo[goal] == nobody; queue = queue[1:] {
		unreached = slices.DeleteFunc(unreached, func(c int) bool {
			if a.slack(a.rowOf[c], queue[0]) != 0 {
				return false
			}
			moveTo[c], queue = queue[0], append(queue, c)
			return true
		})
	}
}
