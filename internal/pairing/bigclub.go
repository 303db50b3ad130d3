package pairing

import "slices"

// When one club is a large part of the field, its members' opponents can be far away in rank, and the
// matcher would be slow to find that out alone. It is given a sketch of the answer: the larger side
// (the club, or everyone else) sets aside its surplus to play each other, and the rest of it meets
// the smaller side in rank order. A poor sketch costs time and never changes what is best.
type sketch struct {
	larger, smaller []int // vertices that meet, place by place
	surplus         []int
}

// A block is a stretch of the ranking over which the regression is level.
type block struct{ sum, weight, length int64 }

// mean is in 1,024ths.
func (b block) mean() int64 { return b.sum * 1024 / b.weight }

// newSketch places the surplus by isotonic regression on the running excess of the larger side,
// which keeps the squared gaps across the sides least.
func (g *pairGraph) newSketch() (s sketch) {
	n, members := len(g.pool), 0
	for v := range n {
		members += g.Side(v)
	}
	larger := min(2*members/n, 1)
	var blocks []block
	excess := 0
	for v := range n {
		excess--
		if g.Side(v) == larger {
			excess += 2
		}
		weight := int64(1)
		if v+1 < n && g.e.traits[g.pool[v]].points != g.e.traits[g.pool[v+1]].points {
			weight = 4 * MaxEntrants // a gap in points outweighs gaps in rank
		}
		b := block{int64(excess) * weight, weight, 1}
		for last := len(blocks) - 1; last >= 0 && blocks[last].mean() >= b.mean(); last-- {
			b, blocks = block{b.sum + blocks[last].sum, b.weight + blocks[last].weight,
				b.length + blocks[last].length}, blocks[:last]
		}
		blocks = append(blocks, b)
	}
	v, toMeet := 0, min(members, n-members)
	for _, b := range blocks {
		due := min(int((2*b.sum+b.weight)/(2*b.weight)), excess)
		for end := v + int(b.length); v < end; v++ {
			switch {
			case g.Side(v) != larger:
				s.smaller = append(s.smaller, v)
			case len(s.surplus) < due || len(s.larger) == toMeet:
				s.surplus = append(s.surplus, v)
			default:
				s.larger = append(s.larger, v)
			}
		}
	}
	return s
}

func (s sketch) likely(add func(u, v int)) {
	const width = 3
	for i, u := range s.smaller {
		for _, v := range s.larger[max(i-width, 0):min(i+width+1, len(s.larger))] {
			add(u, v)
		}
	}
	for _, u := range s.surplus {
		at, _ := slices.BinarySearch(s.larger, u)
		for _, v := range s.smaller[max(at-width, 0):min(at+width, len(s.smaller))] {
			add(u, v)
		}
	}
}

// Guess gives the larger side the highest duals at which nobody in the sketch would change places
// with a neighbour, up to what a game within that side costs.
func (g *pairGraph) Guess() []cost {
	s := g.sketch
	if len(s.smaller) == 0 {
		return nil
	}
	gaps := func(u, v int) cost { return g.e.gapCost(&g.w, g.pool[u], g.pool[v]).Times(2) }
	var ceiling cost
	if g.Side(s.larger[0]) == 1 {
		ceiling = g.w.club
	}
	duals := slices.Repeat([]cost{ceiling}, len(g.pool))
	limit := func(i, by int) {
		u, v, opponent := s.larger[i], s.larger[by], s.smaller[by]
		if most := duals[v].Add(gaps(u, opponent)).Sub(gaps(v, opponent)); most.Less(duals[u]) {
			duals[u] = most
		}
	}
	for i := 1; i < len(s.larger); i++ {
		limit(i, i-1)
	}
	for i := len(s.larger) - 1; i > 0; i-- {
		limit(i-1, i)
	}
	for i, v := range s.smaller {
		duals[v] = gaps(v, s.larger[i]).Sub(duals[s.larger[i]])
	}
	return duals
}
