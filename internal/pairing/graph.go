package pairing

import "muster/internal/pairing/blossom"

// pairGraph offers an even pool to the matcher. Vertex v is pool[v].
type pairGraph struct {
	e       *event
	pool    []int
	w       weights
	was     standing
	bigClub int32 // a club large enough to shape the whole round, or nobody
	sketch  sketch
}

func newPairGraph(e *event, pool []int, w weights, was standing) *pairGraph {
	g := &pairGraph{e: e, pool: pool, w: w, was: was, bigClub: nobody}
	members, most := make([]int, e.n+1), len(pool)/4
	for _, p := range pool {
		club := e.traits[p].club
		members[club]++
		if club != 0 && members[club] > most {
			g.bigClub, most = club, members[club]
		}
	}
	if g.bigClub != nobody && was == nil {
		g.sketch = g.newSketch()
	}
	return g
}

// solve gives each vertex its opponent.
func (g *pairGraph) solve() []int {
	if g.was == nil && g.clubsInRuns() {
		return blossom.SolveCoarseFirst(g)
	}
	return blossom.Solve(g)
}

// clubsInRuns reports whether the average player stands in a long run of clubmates, leaving out the big club,
// which the sketch deals with. Their opponents are far away, and where depends on the whole field.
func (g *pairGraph) clubsInRuns() bool {
	const long = 10
	lengths, start := 0, 0 // of each player's run
	for v := 1; v <= len(g.pool); v++ {
		if v < len(g.pool) && g.e.clubmates(g.pool[start], g.pool[v]) {
			continue
		}
		if g.Side(start) == 0 {
			lengths += (v - start) * (v - start)
		}
		start = v
	}
	return lengths > long*len(g.pool)
}

func (g *pairGraph) Len() int { return len(g.pool) }

func (g *pairGraph) Cost(u, v int) cost {
	a, b := g.pool[u], g.pool[v]
	if g.was.holds(a, b) {
		return cost{}
	}
	return g.e.pairCost(&g.w, a, b).Add(g.w.change)
}

func (g *pairGraph) Side(v int) int {
	if g.e.traits[g.pool[v]].club == g.bigClub {
		return 1
	}
	return 0
}

func (g *pairGraph) Floor(members []int) func(int) cost {
	first := g.pool[members[0]]
	best, worst := first, first
	low, high := g.e.traits[first].points, g.e.traits[first].points
	for _, v := range members {
		p := g.pool[v]
		best, worst = min(best, p), max(worst, p)
		low, high = min(low, g.e.traits[p].points), max(high, g.e.traits[p].points)
	}
	inClub := g.Side(members[0]) == 1
	return func(u int) cost {
		p := g.pool[u]
		t := &g.e.traits[p]
		c := g.w.points.Times(square(max(low-t.points, t.points-high, 0)))
		c = c.Add(g.w.rank.Times(square(int64(max(best-p, p-worst, 0))))).Add(g.w.change)
		if inClub && t.club == g.bigClub {
			c = c.Add(g.w.club)
		}
		return c
	}
}

// Likely joins each player to their neighbours in rank, and to the nearest few that nothing stands against.
func (g *pairGraph) Likely(add func(u, v int)) {
	const neighbours, clean, reach = 3, 4, 64
	e, n := g.e, len(g.pool)
	for u, a := range g.pool {
		for _, step := range [2]int{1, -1} {
			for v, found := u+step, 0; v >= 0 && v < n && found < clean && (v-u)*step <= reach; v += step {
				b := g.pool[v]
				if !e.barred.has(a, b) && !e.clubmates(a, b) && !e.hasFaced(a, b) && !e.hasFaced(b, a) {
					found++
					add(u, v)
				} else if (v-u)*step <= neighbours {
					add(u, v)
				}
			}
		}
	}
	g.was.likely(g.pool, add)
	g.sketch.likely(add)
	if g.sketch.smaller == nil && e.AvoidClubs && g.was == nil {
		g.pastClubmates(add, 0, 1)
		g.pastClubmates(add, n-1, -1)
	}
}

// pastClubmates sweeps the ranking from one end and pairs each player with the longest-waiting of another
// club. Where clubmates stand together in rank, near neighbours alone would leave most of them no way out.
func (g *pairGraph) pastClubmates(add func(u, v int), start, step int) {
	const width = 2
	var waiting []int // all of one club
	for v := start; v >= 0 && v < len(g.pool); v += step {
		if len(waiting) == 0 || g.e.clubmates(g.pool[waiting[0]], g.pool[v]) {
			waiting = append(waiting, v)
			continue
		}
		for _, u := range waiting[:min(width, len(waiting))] {
			add(u, v)
		}
		add(waiting[0], min(max(v+step, 0), len(g.pool)-1))
		waiting = waiting[1:]
	}
}

// likely gives the edges of unbroken tables, and joins up the players who have none.
func (s standing) likely(pool []int, add func(u, v int)) {
	if s == nil {
		return
	}
	place := make(map[int]int, len(pool))
	var loose []int
	for v, p := range pool {
		place[p] = v
	}
	for u, p := range pool {
		if v, ok := place[s[p]]; ok && v != u {
			add(u, v)
			continue
		}
		for _, v := range loose[max(len(loose)-4, 0):] {
			add(u, v)
		}
		loose = append(loose, u)
	}
}

// byeGraph is an odd pool and one more vertex, the last, for the bye or the ringer.
// It has only the priorities that outrank or decide the bye.
type byeGraph struct {
	e      *event
	pool   []int
	was    standing
	barred scale
	change cost
	bye    []cost
}

func newByeGraph(e *event, pool, order []int, ringerFree bool, was standing) *byeGraph {
	g := &byeGraph{e: e, pool: pool, was: was, bye: make([]cost, len(pool))}
	var l ladder
	claim := l.rung(1, uint64(len(pool)))
	// Moving a bye changes no table, so it counts for less than any change.
	moved := l.rung(1, 1)
	if was != nil {
		g.change = l.rung(len(pool), 1)
	}
	g.barred = l.scale((len(pool)+1)/2, e.tiers.meetings)
	for place, at := range order {
		p, c := pool[at], claim.Times(uint64(place))
		switch {
		case !ringerFree && !was.holds(p, p):
			c = c.Add(moved)
		case ringerFree && !was.holds(p, e.ringer):
			c = c.Add(g.change)
			if e.barred.has(p, e.ringer) {
				c = c.Add(e.barredCost(&g.barred, p, e.ringer))
			}
		}
		g.bye[at] = c
	}
	return g
}

func (g *byeGraph) Len() int { return len(g.pool) + 1 }

func (g *byeGraph) Cost(u, v int) cost {
	switch {
	case max(u, v) == len(g.pool):
		return g.bye[min(u, v)]
	case g.was.holds(g.pool[u], g.pool[v]):
		return cost{}
	case g.e.barred.has(g.pool[u], g.pool[v]):
		return g.e.barredCost(&g.barred, g.pool[u], g.pool[v]).Add(g.change)
	}
	return g.change
}

func (g *byeGraph) Guess() []cost { return nil }

func (g *byeGraph) Side(int) int { return 0 }

func (g *byeGraph) Floor([]int) func(int) cost { return func(int) cost { return g.change } }

func (g *byeGraph) Likely(add func(u, v int)) {
	for u := range g.pool {
		add(u, len(g.pool))
		for v := max(u-3, 0); v < u; v++ {
			add(u, v)
		}
	}
	g.was.likely(g.pool, add)
}
