package blossom

import (
	"math/bits"
	"slices"
)

// SolveCoarseFirst is Solve for a graph in which mates lie far apart, but close vertices have close mates.
// Solve would find such mates by undoing deep nests of blossoms, again and again. This starts from the best
// fractional matching, which needs no blossoms, and leaves the matcher little more than its odd rings to mend.
func SolveCoarseFirst(g Graph) []int {
	f := relax(g)
	m := newMatcher(f.arcs, f.potential)
	for v := range int32(g.Len()) {
		// Every other edge round a ring is matched, if rounding has left it tight.
		for u := v; m.groups[u].mate == unmatched; {
			w := f.next[u]
			if m.groups[w].mate != unmatched || m.base[u].Add(m.base[w]) != m.arcs[u][m.arcTo(u, w)].cost {
				break
			}
			m.groups[u].mate, m.groups[w].mate = link{u, w}, link{w, u}
			u = f.next[w]
		}
	}
	return m.finishOn(g)
}

// fractional is a cover of the vertices by rings, in which each edge counts as half, and a pair is a ring of two.
// It is only a start: a poor one costs time, and never changes what is best.
type fractional struct {
	sparse
	next      []int32 // round each vertex's ring
	potential []Int
}

// relax finds the best fractional matching, starting from that of every other vertex.
func relax(g Graph) fractional {
	n := g.Len()
	f := fractional{likelyEdges(g), make([]int32, n), make([]Int, n)}
	if n%2 == 1 {
		f.add(0, 2) // The path alone covers no odd number.
	}
	const fewest = 32
	if n > fewest {
		f.refine(relax(thinned{g}))
	}
	f.assign()
	return f
}

// refine takes its edges and potentials from the answer for every other vertex.
func (f fractional) refine(coarse fractional) {
	const width = 2
	n, last := len(f.next), len(coarse.next)-1
	for v := range n {
		f.potential[v] = infinite
		for near := max(v-1, 0) / 2; near <= min(v/2+1, last); near++ {
			mate := int(coarse.next[near])
			if 2*mate != v {
				f.potential[v] = lesser(f.potential[v], f.graph.Cost(v, 2*mate).Times(2).Sub(coarse.potential[mate]))
			}
			if offset := v - 2*near; max(offset, -offset) <= 1 {
				for w := max(2*mate+offset-width, 0); w <= min(2*mate+offset+width, n-1); w++ {
					f.add(v, w)
				}
			}
		}
	}
}

// assign solves the fractional matching as a whole one between two copies of the graph, in which vertex v is
// 2v and 2v+1. That has no odd rings.
func (f fractional) assign() {
	n := len(f.next)
	arcs, guess := make([][]arc, 2*n), make([]Int, 2*n)
	for u := range arcs {
		guess[u], arcs[u] = f.potential[u/2], slices.Clone(f.arcs[u/2])
		for i, a := range arcs[u] {
			arcs[u][i].to = 2*a.to + 1 - int32(u%2)
		}
	}
	copies := newMatcher(arcs, guess)
	proof := duals{make([]int, n), f.potential, make([]Int, n)}
	for grown := true; grown; {
		copies.matchScattered()
		for v := range int32(n) {
			proof.order[v], f.next[v] = int(v), copies.groups[2*v].mate.to/2
			f.potential[v] = copies.potential(2 * v).Add(copies.potential(2*v + 1)).half()
		}
		grown = false
		for _, l := range proof.violations(f.graph) {
			if u, v := int(l.from), int(l.to); !f.has(u, v) {
				f.add(u, v)
				doubled := f.graph.Cost(u, v).Times(2)
				copies.insert(2*l.from, 2*l.to+1, doubled)
				copies.insert(2*l.to, 2*l.from+1, doubled)
				grown = true
			}
		}
	}
}

// matchScattered is match in an order that leaves unmatched vertices everywhere, so that searches stay short.
func (m *matcher) matchScattered() {
	width := bits.Len(uint(len(m.arcs)))
	for i := range uint32(1) << width {
		if v := int32(bits.Reverse32(i) >> (32 - width)); int(v) < len(m.arcs) && m.groupOf(v).mate == unmatched {
			m.search(m.leader[v])
		}
	}
}

// thinned is every other vertex of a graph.
type thinned struct{ whole Graph }

func (t thinned) Len() int { return (t.whole.Len() + 1) / 2 }

func (t thinned) Cost(u, v int) Int { return t.whole.Cost(2*u, 2*v) }

func (t thinned) Likely(func(u, v int)) {}

func (t thinned) Guess() []Int { return nil }

func (t thinned) Side(v int) int { return t.whole.Side(2 * v) }

func (t thinned) Floor(members []int) func(int) Int {
	inWhole := make([]int, len(members))
	for i, v := range members {
		inWhole[i] = 2 * v
	}
	floor := t.whole.Floor(inWhole)
	return func(u int) Int { return floor(2 * u) }
}
