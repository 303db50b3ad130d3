package pairing

import (
	"math/bits"

	"muster/internal/pairing/blossom"
)

// A cost packs several priorities into one integer.
type cost = blossom.Int

// A ladder hands out weights from the least priority to the greatest, each heavier than
// all that the earlier ones can add up to over a whole round.
type ladder struct {
	total    cost
	overflow bool
}

// rung returns the weight of a priority that scores at most `each` on up to `count` pairs or players.
func (l *ladder) rung(count int, each uint64) cost {
	weight := l.total.Add(blossom.From(1))
	if weight.BitLen()+bits.Len(uint(count))+bits.Len64(each) >= blossom.MaxBits {
		l.overflow = true
		return weight
	}
	l.total = l.total.Add(weight.Times(uint64(count)).Times(each))
	return weight
}

// weights prices a round. A priority that does not apply weighs nothing.
type weights struct {
	barred, shortAgain scale

	change, byes, lowBye, club, points, faction, lowShort, rank cost
}

// swissWeights orders the priorities of two-player tables. Those of the bye count only if withBye:
// large fields settle the bye first, which saves their bits.
func (e *event) swissWeights(players int, withBye, mending bool) (weights, error) {
	var l ladder
	var w weights
	pairs, n := (players+1)/2, uint64(e.n)
	w.rank = l.rung(pairs, n*n)
	if e.AvoidFactions {
		w.faction = l.rung(pairs, 2)
	}
	w.points = l.rung(pairs, e.spread*e.spread)
	if e.AvoidClubs {
		w.club = l.rung(pairs, 1)
	}
	if withBye {
		w.lowBye = l.rung(1, n)
		w.byes = l.rung(1, n)
	}
	if mending {
		w.change = l.rung(pairs, 1)
	}
	w.barred = l.scale(pairs, e.tiers.meetings)
	if l.overflow {
		return w, errSpread
	}
	return w, nil
}

// seatingWeights orders the priorities of larger tables. Gaps in rank settle what the rules leave open.
func (e *event) seatingWeights(players int) (weights, error) {
	var l ladder
	var w weights
	pairs, n := players*(e.MaxTableSize-1)/2, uint64(e.n)
	// There are fewer short tables than seats at a full one.
	short := min(players, largestTable*largestTable)
	w.rank = l.rung(pairs, n*n)
	w.lowShort = l.rung(short, n)
	w.points = l.rung(pairs, e.spread*e.spread)
	if e.AvoidClubs {
		w.club = l.rung(pairs, 1)
	}
	w.shortAgain = l.scale(short, e.tiers.turns)
	w.barred = l.scale(pairs, e.tiers.meetings)
	if l.overflow {
		return w, errSpread
	}
	return w, nil
}

func square(x int64) uint64 { return uint64(x * x) }

func (e *event) gapCost(w *weights, a, b int) cost {
	return w.points.Times(square(e.traits[a].points - e.traits[b].points)).Add(w.rank.Times(square(int64(a - b))))
}

// pairCost prices two players, neither of them the ringer, sharing a table.
func (e *event) pairCost(w *weights, a, b int) cost {
	ta, tb := &e.traits[a], &e.traits[b]
	c := e.gapCost(w, a, b)
	if e.barred.has(a, b) {
		c = c.Add(e.barredCost(&w.barred, a, b))
	}
	if ta.club == tb.club && ta.club != 0 {
		c = c.Add(w.club)
	}
	if tb.faction != 0 && e.hasFaced(a, b) {
		c = c.Add(w.faction)
	}
	if ta.faction != 0 && e.hasFaced(b, a) {
		c = c.Add(w.faction)
	}
	return c
}

// shortCost prices a player's seat at a short table.
func (e *event) shortCost(w *weights, p int) cost {
	c := w.lowShort.Times(uint64(e.n - 1 - p))
	if turns := e.players[p].ShortTables; turns > 0 {
		c = c.Add(w.shortAgain.at(turns))
	}
	return c
}

// tableCost prices a whole table.
func (e *event) tableCost(w *weights, players []int, short bool) (c cost) {
	for i, a := range players {
		for _, b := range players[:i] {
			c = c.Add(e.pairCost(w, a, b))
		}
		if short {
			c = c.Add(e.shortCost(w, a))
		}
	}
	return c
}
