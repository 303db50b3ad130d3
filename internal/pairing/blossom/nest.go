package blossom

import "slices"

// up is the edge from a group to its parent in the tree.
func (g *group) up() link {
	if g.label == odd {
		return g.entry
	}
	return g.mate
}

// ancestor finds where the paths from two groups to the root meet. It climbs both in turn,
// so that a short ring in a deep tree stays cheap.
func (m *matcher) ancestor(a, b int32) int32 {
	m.stamp++
	for ; ; a, b = b, a {
		if a == none {
			continue
		}
		g := &m.groups[a]
		if g.stamp == m.stamp {
			return a
		}
		g.stamp = m.stamp
		if a = g.up().to; a != none {
			a = m.leader[a]
		}
	}
}

// shrink turns the odd ring that l closes into one even node.
func (m *matcher) shrink(l link) {
	top := &m.groups[m.ancestor(m.leader[l.from], m.leader[l.to])]
	kids, ring := make([]int32, 0, 3), make([]link, 0, 3)
	for g := m.groupOf(l.from); g != top; g = m.groupOf(g.up().to) {
		kids, ring = append(kids, g.node), append(ring, g.up().reversed())
	}
	kids = append(kids, top.node)
	slices.Reverse(kids)
	slices.Reverse(ring)
	ring = append(ring, l)
	for g := m.groupOf(l.to); g != top; g = m.groupOf(g.up().to) {
		kids, ring = append(kids, g.node), append(ring, g.up())
	}

	wasOdd := make([]int32, 0, 8)
	largest := kids[0]
	for _, kid := range kids {
		leader := m.nodes[kid].leader
		if m.groups[leader].label == odd {
			wasOdd = append(wasOdd, kid)
		}
		m.relabel(leader, outside)
		if m.nodes[kid].size > m.nodes[largest].size {
			largest = kid
		}
	}
	leader, mate := m.nodes[largest].leader, top.mate
	id := m.enclose(kids, ring, leader)
	m.groups[leader].node, m.groups[leader].mate = id, mate
	m.relabel(leader, even)
	for _, kid := range wasOdd {
		m.scan(kid)
	}
}

// enclose makes a blossom of unlabelled groups, and moves their vertices under one leader.
func (m *matcher) enclose(kids []int32, ring []link, leader int32) int32 {
	id := int32(len(m.nodes))
	if last := len(m.spare) - 1; last >= 0 {
		id, m.spare = m.spare[last], m.spare[:last]
	} else {
		m.nodes = append(m.nodes, node{})
	}
	b := node{parent: none, leader: leader, first: m.nodes[kids[0]].first, kids: kids, ring: ring}
	for i, kid := range kids {
		k := &m.nodes[kid]
		if i > 0 {
			m.next[b.last] = k.first
		}
		k.parent, b.last, b.size = id, k.last, b.size+k.size
		if k.leader == leader {
			continue
		}
		shift := m.groups[k.leader].offset.Sub(m.groups[leader].offset)
		for v, left := k.first, k.size; left > 0; v, left = m.next[v], left-1 {
			m.leader[v], m.base[v] = leader, m.base[v].Add(shift)
		}
	}
	m.nodes[id] = b
	return id
}

// open replaces an unlabelled blossom of zero dual by its kids, and matches them round the ring.
// It returns the blossom as it was, and the index of the kid that took over its mate.
func (m *matcher) open(g *group) (b node, base int) {
	b = m.nodes[g.node]
	mate, offset := g.mate, g.offset
	m.spare = append(m.spare, g.node)
	for _, kid := range b.kids {
		k := &m.nodes[kid]
		k.parent = none
		m.groups[k.leader] = group{node: kid, offset: offset}
		if k.leader == b.leader {
			continue
		}
		for v, left := k.first, k.size; left > 0; v, left = m.next[v], left-1 {
			m.leader[v] = k.leader
		}
	}
	if mate != unmatched {
		base = slices.Index(b.kids, m.groupOf(mate.from).node)
	}
	m.groups[m.nodes[b.kids[base]].leader].mate = mate
	for i := base + 1; i < base+len(b.kids); i += 2 {
		l := b.ring[i%len(b.ring)]
		m.groupOf(l.from).mate, m.groupOf(l.to).mate = l, l.reversed()
	}
	return b, base
}

// expand opens an odd blossom. The side of its ring that has even length stays in the tree.
func (m *matcher) expand(g *group) {
	entry := g.entry
	m.relabel(m.nodes[g.node].leader, outside)
	b, base := m.open(g)
	k := len(b.kids)
	at := slices.Index(b.kids, m.groupOf(entry.from).node)
	backwards := (at-base+k)%k%2 == 0
	for {
		m.makeOdd(m.leader[entry.from], entry)
		if at == base {
			break
		}
		if backwards {
			at = (at + k - 2) % k
			entry = b.ring[at]
		} else {
			entry = b.ring[(at+1)%k].reversed()
			at = (at + 2) % k
		}
		m.relabel(m.leader[entry.to], even)
	}
	for _, kid := range b.kids {
		switch m.groups[m.nodes[kid].leader].label {
		case even:
			m.scan(kid)
		case outside:
			m.rescan(kid)
		}
	}
}
