package pairing

import (
	"container/heap"
	"slices"
)

// A shape is how many tables of each size a round has. Size 1 is the bye.
type shape [largestTable + 1]int16

// shapeFor shares n players among the fewest tables, as evenly as can be.
func (e *event) shapeFor(n int) (s shape) {
	switch {
	case e.swiss():
		s[2], s[1] = int16(n/2), int16(n%2)
	case e.TableSize == 2:
		s[2], s[3] = int16(n/2-n%2), int16(n%2)
	case n == e.TableSize+1 && n <= e.MaxTableSize:
		s[n] = 1
	default:
		tables := (n + e.TableSize - 1) / e.TableSize
		s[n/tables] = int16(tables - n%tables)
		if n%tables > 0 {
			s[n/tables+1] = int16(n % tables)
		}
	}
	return s
}

// isShort reports whether a table of this size is a compromise. The table of three that
// stands in for a bye is one too, and is shared out in the same way.
func (e *event) isShort(size int) bool { return size < e.TableSize || e.TableSize == 2 && size == 3 }

// arrangeSmall tries the rounds of a small field from the cheapest up, among those that tie on the
// priorities above the look-ahead, and takes the first that leaves the most later rounds.
// If the round has a repeat, it takes the first of those that spreads the later repeats best.
func (e *event) arrangeSmall(pool []int, ringerFree bool) ([]game, error) {
	price, err := e.smallPrices(pool, ringerFree)
	if err != nil {
		return nil, err
	}
	rounds := newRanking(price, setOf(pool), e.shapeFor(len(pool)))
	listed := 0
	next := func() []game {
		listed++
		if listed > 1+maxCandidates {
			return nil
		}
		return e.gamesAt(rounds.next(), ringerFree)
	}
	best := next()
	if e.RoundsAfter <= 0 {
		return best, nil
	}
	best, depth := e.deepest(best, next)
	if e.worstRepeat(best) == 0 {
		return best, nil
	}
	rounds.rewind()
	listed = 0
	offer := e.asDeep(best, depth, next)
	if evenest := e.newSpreader().evenest(e.ledger().after(e, e.fixed), offer); evenest != nil {
		return evenest, nil
	}
	return best, nil
}

// gamesAt makes games of tables, and is nil if they are.
func (e *event) gamesAt(tables []set, ringerFree bool) (games []game) {
	for _, t := range tables {
		if t.len() == 1 {
			games = append(games, e.byeGame(t.first(), ringerFree))
		} else {
			games = append(games, game{players: t.players()})
		}
	}
	return games
}

// asDeep numbers the rounds that leave as many later rounds with no rematch as best does. Best is number 0.
func (e *event) asDeep(best []game, depth int, next func() []game) func(int) []game {
	look, start := e.newLookout(pairEffort), e.present().after(e, e.fixed)
	found := [][]game{best}
	return func(i int) []game {
		for i >= len(found) {
			games := next()
			if games == nil || look.effort <= 0 {
				return nil
			}
			if look.possible(start.after(e, games), depth) {
				found = append(found, games)
			}
		}
		return found[i]
	}
}

// deepest returns the first round that leaves the most later rounds with no rematch, and how many that is.
func (e *event) deepest(best []game, next func() []game) ([]game, int) {
	look := e.newLookout(pairEffort)
	now := e.present()
	start := now.after(e, e.fixed)
	depth := look.depth(start.after(e, best), e.RoundsAfter)
	if depth == e.RoundsAfter {
		return best, depth
	}
	// If this round breaks no rule it is one of the rounds that lie ahead, which bounds the rest.
	limit := e.RoundsAfter
	if whole := append(slices.Clone(best), e.fixed...); now.allows(e, whole) {
		limit = e.newLookout(pairEffort).depth(now, min(e.RoundsAfter, smallField)+1) - 1
	} else if len(e.fixed) == 0 {
		limit = 0
	}
	look = e.newLookout(pairEffort)
	for depth < limit && look.effort > 0 {
		games := next()
		if games == nil {
			break
		}
		for later := start.after(e, games); depth < limit && look.possible(later, depth+1); {
			best, depth = games, depth+1
		}
	}
	return best, depth
}

// maxCandidates bounds the memory that the ranking of rounds takes.
const maxCandidates = 50_000

// A price is a table's cost, and apart from it the share of the priorities that outrank the look-ahead.
type price struct {
	strict tally
	cost   cost
}

func (a price) add(b price) price { return price{a.strict.add(b.strict), a.cost.Add(b.cost)} }

func (a price) less(b price) bool {
	return a.strict.less(b.strict) || a.strict == b.strict && a.cost.Less(b.cost)
}

// byeCost prices giving the bye, or the ringer, to one of the pool.
func (e *event) byeCost(w *weights, holder int, pool []int) cost {
	c := w.lowBye.Times(uint64(e.n - 1 - holder))
	for _, other := range pool {
		if e.players[other].Byes < e.players[holder].Byes {
			c = c.Add(w.byes)
		}
	}
	return c
}

func (e *event) smallPrices(pool []int, ringerFree bool) (func(set) price, error) {
	paired := e.swiss() || e.TableSize == 2 && len(pool)%2 == 0
	w, err := e.seatingWeights(len(pool))
	if paired {
		w, err = e.swissWeights(len(pool), true, false)
	}
	known, now := map[set]price{}, e.ledger()
	return func(table set) price {
		p, ok := known[table]
		if ok {
			return p
		}
		players := table.players()
		short := !paired && e.isShort(len(players))
		p = price{now.tally(e, table, ringerFree), e.tableCost(&w, players, short)}
		if len(players) == 1 {
			p.cost = e.byeCost(&w, players[0], pool)
		}
		known[table] = p
		return p
	}, err
}

// A remainder is the players still to seat and the tables left for them.
type remainder struct {
	players set
	tables  shape
}

// key is unique within one round, whose shape has at most two sizes.
func (r remainder) key() uint32 {
	var tables int16
	for _, count := range r.tables {
		tables += count
	}
	return uint32(tables)<<16 | uint32(r.players)
}

// each yields every table that the first player could sit at, and what is then left.
func (r remainder) each(yield func(table set, left remainder)) {
	var pick func(table, from set, more int, tables shape)
	pick = func(table, from set, more int, tables shape) {
		if more == 0 {
			yield(table, remainder{r.players &^ table, tables})
			return
		}
		for ; from.len() >= more; from = from.rest() {
			pick(table|only(from.first()), from.rest(), more-1, tables)
		}
	}
	for size, count := range r.tables {
		if count > 0 {
			tables := r.tables
			tables[size]--
			pick(only(r.players.first()), r.players.rest(), size-1, tables)
		}
	}
}

// A ranking lists rounds from the cheapest up. It is a best-first search that knows the exact
// cost of finishing any part of a round, so it never follows a false trail.
type ranking struct {
	price  func(set) price
	finish map[uint32]price
	whole  remainder
	strict tally
	open   drafts
	made   int
}

// A draft is part of a round: its last table, and a chain back to the others.
type draft struct {
	before *draft
	table  set
	left   remainder
	spent  price
	total  cost
	serial int
}

func newRanking(prices func(set) price, players set, tables shape) *ranking {
	r := &ranking{price: prices, finish: map[uint32]price{}, whole: remainder{players, tables}}
	r.strict = r.least(r.whole).strict
	r.rewind()
	return r
}

// rewind starts the list again.
func (r *ranking) rewind() { r.open = drafts{{left: r.whole}} }

func (r *ranking) least(left remainder) price {
	if left.players == 0 {
		return price{}
	}
	best, found := r.finish[left.key()]
	if found {
		return best
	}
	left.each(func(table set, then remainder) {
		if p := r.price(table).add(r.least(then)); !found || p.less(best) {
			best, found = p, true
		}
	})
	r.finish[left.key()] = best
	return best
}

// next returns the tables of the next round that is as good as any on the strict priorities, or nil.
func (r *ranking) next() []set {
	for len(r.open) > 0 {
		d := r.open[0]
		heap.Pop(&r.open)
		if d.left.players == 0 {
			var tables []set
			for ; d.before != nil; d = d.before {
				tables = append(tables, d.table)
			}
			return tables
		}
		d.left.each(func(table set, then remainder) {
			spent := d.spent.add(r.price(table))
			if total := spent.add(r.least(then)); total.strict == r.strict {
				r.made++
				heap.Push(&r.open, &draft{d, table, then, spent, total.cost, r.made})
			}
		})
	}
	return nil
}

// drafts is a heap. The newest wins a tie, so that one round is finished before another is begun.
type drafts []*draft

func (h drafts) Len() int      { return len(h) }
func (h drafts) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h *drafts) Push(d any)   { *h = append(*h, d.(*draft)) }

func (h drafts) Less(i, j int) bool {
	return h[i].total.Less(h[j].total) || h[i].total == h[j].total && h[i].serial > h[j].serial
}

func (h *drafts) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
