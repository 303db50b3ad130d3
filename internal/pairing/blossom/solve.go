package blossom

import "slices"

// Graph is a complete graph on an even number of vertices, in which vertices
// with close numbers tend to be cheap to match.
type Graph interface {
	// Len is the number of vertices.
	Len() int
	// Cost is symmetric and never negative.
	Cost(u, v int) Int
	// Likely lists edges worth trying first. It affects only speed and the choice among equal optima.
	Likely(add func(u, v int))
	// Guess estimates twice each vertex's dual, or is nil. Like Likely, it cannot make the answer worse.
	Guess() []Int
	// Side sorts vertices into two kinds, 0 and 1, whose duals may lie far apart. It affects only speed.
	Side(v int) int
	// Floor returns a quick lower bound on the cost from any u to those members, all of one side,
	// for which Likely gave no edge.
	Floor(members []int) func(u int) Int
}

// Solve returns each vertex's mate in a perfect matching of least cost.
func Solve(g Graph) []int {
	n := g.Len()
	arcs := make([][]arc, n)
	const usualDegree = 12
	store := make([]arc, n*usualDegree)
	for v := range arcs {
		arcs[v] = store[v*usualDegree : v*usualDegree : (v+1)*usualDegree]
	}
	known := func(u, v int) bool {
		return slices.ContainsFunc(arcs[u], func(a arc) bool { return int(a.to) == v })
	}
	add := func(u, v int) {
		if u != v && !known(u, v) {
			doubled := g.Cost(u, v).Times(2)
			arcs[u] = append(arcs[u], arc{doubled, int32(v)})
			arcs[v] = append(arcs[v], arc{doubled, int32(u)})
		}
	}
	// This path means that a perfect matching always exists.
	for v := 1; v < n; v++ {
		add(v-1, v)
	}
	g.Likely(add)

	m := newMatcher(arcs, g.Guess())
	for {
		m.match()
		failed := m.duals().violations(g)
		if len(failed) == 0 {
			return m.mates()
		}
		for _, l := range failed {
			if u, v := int(l.from), int(l.to); !known(u, v) {
				m.insert(l.from, l.to, g.Cost(u, v).Times(2))
			}
		}
	}
}
