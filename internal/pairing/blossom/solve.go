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
func Solve(g Graph) []int { return newMatcher(likelyEdges(g).arcs, g.Guess()).finishOn(g) }

// finishOn matches, and adds the pairs of the complete graph that fail the proof, until none does.
func (m *matcher) finishOn(g Graph) []int {
	edges := sparse{g, m.arcs}
	for {
		m.match()
		failed := m.duals().violations(g)
		if len(failed) == 0 {
			return m.mates()
		}
		for _, l := range failed {
			if u, v := int(l.from), int(l.to); !edges.has(u, v) {
				m.insert(l.from, l.to, g.Cost(u, v).Times(2))
			}
		}
	}
}

// sparse is the edges of a graph that are being tried.
type sparse struct {
	graph Graph
	arcs  [][]arc
}

func likelyEdges(g Graph) sparse {
	n := g.Len()
	s := sparse{g, make([][]arc, n)}
	const usualDegree = 12
	store := make([]arc, n*usualDegree)
	for v := range s.arcs {
		s.arcs[v] = store[v*usualDegree : v*usualDegree : (v+1)*usualDegree]
	}
	// This path means that a perfect matching always exists.
	for v := 1; v < n; v++ {
		s.add(v-1, v)
	}
	g.Likely(s.add)
	return s
}

func (s sparse) has(u, v int) bool {
	return slices.ContainsFunc(s.arcs[u], func(a arc) bool { return int(a.to) == v })
}

func (s sparse) add(u, v int) {
	if u != v && !s.has(u, v) {
		doubled := s.graph.Cost(u, v).Times(2)
		s.arcs[u] = append(s.arcs[u], arc{doubled, int32(v)})
		s.arcs[v] = append(s.arcs[v], arc{doubled, int32(u)})
	}
}
