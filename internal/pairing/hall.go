package pairing

import "slices"

// A mending is what Repair asks of new games' tables: to keep clear of those that stand,
// to use those that changed anyway, and to leave players where they sat.
type mending struct {
	standing []int // numbers in use
	vacated  []int
	sat      map[int]int // player to number
}

// Each weight exceeds all that the lesser ones can add up to.
const (
	repeatWeight int64 = 1 << (14 * iota)
	movedWeight
	freshWeight
	needWeight
)

// number gives a table to each game that has none. The games are in rank order.
func (e *event) number(games []game, mend *mending) error {
	var top []*game
	if mend == nil {
		mend, top = &mending{}, e.topGames(games)
	}
	taken := map[int]bool{}
	for _, number := range mend.standing {
		taken[number] = true
	}
	var waiting []*game
	total := len(mend.standing)
	for i := range games {
		if g := &games[i]; !e.isBye(*g) {
			total++
			if g.number == 0 {
				waiting = append(waiting, g)
			} else {
				taken[g.number] = true
			}
		}
	}
	if len(waiting) == 0 {
		return nil
	}
	numbers, usual := e.freeTables(waiting, total, taken, mend.vacated)
	if usual < len(waiting) {
		return refuse(HallTooSmall, "The round needs %d tables, but the hall has only %d. Add tables to the hall's list.",
			total, total-len(waiting)+usual)
	}
	a, column := priceColumns(numbers, usual, len(waiting), mend)
	for i, g := range waiting {
		a.rows[i] = e.tableRow(g.players, column, usual, mend)
	}
	for g, c := range e.topColumns(top, waiting, numbers[:usual]) {
		i := slices.Index(waiting, g)
		a.rows[i] = a.rows[i].with(c, -movedWeight)
	}
	for i, c := range a.solve() {
		waiting[i].number = numbers[c]
	}
	return nil
}

// priceColumns starts an assignment of some games to table numbers, and gives the column of each number.
func priceColumns(numbers []int, usual, games int, mend *mending) (assignment, map[int]int) {
	column := make(map[int]int, len(numbers))
	a := assignment{columns: make([]int64, len(numbers)), rows: make([]row, games)}
	for c, number := range numbers {
		column[number] = c
		if len(mend.vacated) > 0 {
			a.columns[c] = freshWeight
		}
		if c >= usual {
			// A table beyond the usual ones is there only for a player who needs it.
			a.columns[c] += needWeight
		}
	}
	for _, number := range mend.vacated {
		if c, ok := column[number]; ok {
			a.columns[c] -= freshWeight
		}
	}
	return a, column
}

// freeTables lists the numbers worth offering, lowest first. Any game may have the first `usual` of them;
// the others are there because someone needs them.
func (e *event) freeTables(waiting []*game, total int, taken map[int]bool, vacated []int) (numbers []int, usual int) {
	wanted := map[int]bool{}
	history := 0
	for _, g := range waiting {
		played := 0
		for _, p := range g.players {
			played += len(e.players[p].Tables)
			if need := e.players[p].FixedTable; need > 0 && !taken[need] {
				wanted[need] = true
			}
		}
		history = max(history, played)
	}
	if len(e.Hall) > 0 {
		for _, number := range vacated {
			wanted[number] = true
		}
		for _, number := range e.Hall {
			// Among this many tables every game finds a new one, so a vast hall costs nothing.
			if !taken[number] && (len(numbers) < len(waiting)+history || wanted[number]) {
				numbers = append(numbers, number)
			}
		}
		return numbers, len(numbers)
	}
	for number := 1; number <= total; number++ {
		numbers = append(numbers, number)
	}
	numbers = slices.DeleteFunc(append(numbers, vacated...), func(number int) bool { return taken[number] })
	slices.Sort(numbers)
	numbers = slices.Compact(numbers)
	usual = len(numbers)
	for number := range wanted {
		if _, listed := slices.BinarySearch(numbers[:usual], number); !listed {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers[usual:])
	return numbers, usual
}

// tableRow prices the tables that differ from the rest for one game.
func (e *event) tableRow(players []int, column map[int]int, usual int, mend *mending) row {
	var r row
	for _, p := range players {
		player := e.players[p]
		for i, number := range player.Tables {
			if c, ok := column[number]; ok && number != player.FixedTable && !slices.Contains(player.Tables[:i], number) {
				r = r.with(c, repeatWeight)
			}
		}
		if c, ok := column[mend.sat[p]]; ok {
			r = r.with(c, -movedWeight)
		}
	}
	for i, p := range players {
		need := e.players[p].FixedTable
		if c, ok := column[need]; ok {
			r = r.with(c, -needWeight)
			if c >= usual && !slices.ContainsFunc(players[:i], func(q int) bool { return e.players[q].FixedTable == need }) {
				r = r.with(c, -needWeight) // cancels the column's own cost
			}
		}
	}
	return r
}
