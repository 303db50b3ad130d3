package blossom

// duals proves a matching optimal if every pair u, v has
//
//	2·cost + 2·shared ≥ potential(u) + potential(v)
//
// where shared sums the duals of the blossoms that hold both. The vertices are listed so that each blossom
// is a run, which makes shared the least of the values between neighbours from u to v.
type duals struct {
	order     []int
	potential []Int
	shared    []Int // with the vertex before, in order
}

func (m *matcher) duals() duals {
	n := len(m.arcs)
	// Kids are listed by their lowest vertex, so that runs of the list hold close vertices.
	first, last, sibling := make([]int32, len(m.nodes)), make([]int32, len(m.nodes)), make([]int32, len(m.nodes))
	for id := range first {
		first[id], sibling[id] = none, none
	}
	var roots []int32
	for v := range int32(n) {
		for id := v; ; {
			parent := m.nodes[id].parent
			if parent == none {
				roots = append(roots, id)
				break
			}
			if first[parent] != none {
				sibling[last[parent]], last[parent] = id, id
				break
			}
			first[parent], last[parent], id = id, id, parent
		}
	}

	d := duals{make([]int, 0, n), make([]Int, 0, n), make([]Int, 0, n)}
	var visit func(id int32, around, withLast Int)
	visit = func(id int32, around, withLast Int) {
		if int(id) < n {
			d.order = append(d.order, int(id))
			d.potential = append(d.potential, m.potential(id))
			d.shared = append(d.shared, withLast)
			return
		}
		around = around.Add(m.nodes[id].dual)
		for kid := first[id]; kid != none; kid = sibling[kid] {
			visit(kid, around, withLast)
			withLast = around
		}
	}
	for _, id := range roots {
		visit(id, Int{}, Int{})
	}
	return d
}

const runLength = 32

// A run sums up a stretch of the list, so that one comparison can clear all its pairs with a vertex.
type run struct {
	shared Int // the least in the run
	sides  [2]struct {
		potential Int // the greatest
		floor     func(u int) Int
	}
}

func (d duals) runs(g Graph, side []int) []run {
	runs := make([]run, (len(d.order)+runLength-1)/runLength)
	for i := range runs {
		r := &runs[i]
		r.shared = infinite
		var members [2][]int
		for at := i * runLength; at < min((i+1)*runLength, len(d.order)); at++ {
			r.shared = lesser(r.shared, d.shared[at])
			s := side[at]
			if members[s] == nil || r.sides[s].potential.Less(d.potential[at]) {
				r.sides[s].potential = d.potential[at]
			}
			members[s] = append(members[s], d.order[at])
		}
		for s := range members {
			if members[s] != nil {
				r.sides[s].floor = g.Floor(members[s])
			}
		}
	}
	return runs
}

// violations returns pairs that fail the proof, and none only if all pass.
func (d duals) violations(g Graph) []link {
	n := len(d.order)
	side := make([]int, n)
	for at, v := range d.order {
		side[at] = g.Side(v)
	}
	runs := d.runs(g, side)
	found := make([]suspects, n)
	for at, u := range d.order {
		shared, own := infinite, d.potential[at]
		for i := (at + 1) / runLength; i < len(runs); i++ {
			r, start := &runs[i], max(i*runLength, at+1)
			// A vertex of the run whose potential is within the bound for its side must pass.
			bound, after := [2]Int{Int{}.Sub(infinite), Int{}.Sub(infinite)}, lesser(shared, r.shared)
			if start == i*runLength {
				doubt := false
				for s := range r.sides {
					if b := &r.sides[s]; b.floor != nil {
						bound[s] = b.floor(u).Add(after).Times(2).Sub(own)
						doubt = doubt || bound[s].Less(b.potential)
					}
				}
				if !doubt {
					shared = after
					continue
				}
			}
			for other := start; other < min((i+1)*runLength, n); other++ {
				shared = lesser(shared, d.shared[other])
				if !bound[side[other]].Less(d.potential[other]) {
					continue
				}
				v := d.order[other]
				if slack := g.Cost(u, v).Add(shared).Times(2).Sub(own).Sub(d.potential[other]); slack.Negative() {
					found[u].note(u, v, slack)
					found[v].note(v, u, slack)
				}
			}
		}
	}
	var failed []link
	for u, s := range found {
		if s.slack.Negative() {
			failed = append(failed, link{int32(u), s.worst}, link{int32(u), s.nearest}, link{int32(u), s.drawn})
		}
	}
	return failed
}

// suspects keeps three of a vertex's failing pairs. The worst and the nearest would not do: many vertices
// share those partners and only one can have each, so a third is drawn by a hash to spread the edges.
type suspects struct {
	slack                 Int
	worst, nearest, drawn int32
	lot                   uint64
	distance              int
}

func (s *suspects) note(u, v int, slack Int) {
	if distance := max(u-v, v-u); s.distance == 0 || distance < s.distance {
		s.nearest, s.distance = int32(v), distance
	}
	lot := (uint64(u)<<32 | uint64(v)) * 0x9e3779b97f4a7c15
	if lot = (lot ^ lot>>32) * 0xbf58476d1ce4e5b9; lot >= s.lot {
		s.drawn, s.lot = int32(v), lot
	}
	if slack.Less(s.slack) {
		s.worst, s.slack = int32(v), slack
	}
}
