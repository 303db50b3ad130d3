package blossom

// search grows one alternating tree from an unmatched group until it reaches another. Duals move with the
// clock m.now instead of being updated one by one, so a search costs only as much as the tree it builds.
func (m *matcher) search(root int32) {
	m.finish = event{time: infinite}
	m.relabel(root, even)
	m.scan(m.groups[root].node)
	for len(m.events) > 0 && m.events[0].time.Less(m.finish.time) {
		e := m.events.pop()
		m.now = e.time
		m.handle(e)
	}
	m.now = m.finish.time
	m.augment(m.finish.edge)
	for _, leader := range m.labelled {
		m.relabel(leader, outside)
	}
	m.now, m.events, m.labelled = Int{}, m.events[:0], m.labelled[:0]
}

// handle acts on an event unless the tree has changed so that it no longer holds.
// Whatever made it stale also queued its replacement.
func (m *matcher) handle(e event) {
	u, v := e.edge.from, e.edge.to
	if v == none {
		if g := m.groupOf(u); g.label == odd && m.nodes[g.node].kids != nil && m.nodes[g.node].dual == m.now {
			m.expand(g)
		}
		return
	}
	far := m.groupOf(v)
	if m.leader[u] == m.leader[v] || far.label == odd || m.potential(u).Add(m.potential(v)) != m.arcs[u][e.arc].cost {
		return
	}
	if far.label == even {
		m.shrink(e.edge)
		return
	}
	m.makeOdd(m.leader[v], e.edge.reversed())
	beyond := m.leader[far.mate.to]
	m.relabel(beyond, even)
	m.scan(m.groups[beyond].node)
}

// relabel changes the rate at which a group's dual moves and keeps its present value.
func (m *matcher) relabel(leader int32, to label) {
	g := &m.groups[leader]
	if g.label == to {
		return
	}
	var shift Int
	for step := g.label; step < to; step++ {
		shift = shift.Sub(m.now)
	}
	for step := g.label; step > to; step-- {
		shift = shift.Add(m.now)
	}
	if g.label == outside {
		m.labelled = append(m.labelled, leader)
	}
	g.label, g.offset = to, g.offset.Add(shift)
	m.nodes[g.node].dual = m.nodes[g.node].dual.Add(shift)
}

// makeOdd hangs a group in the tree. A blossom must open when its falling dual reaches zero.
func (m *matcher) makeOdd(leader int32, entry link) {
	m.relabel(leader, odd)
	g := &m.groups[leader]
	g.entry = entry
	if b := &m.nodes[g.node]; b.kids != nil {
		m.events.push(event{time: b.dual, edge: link{leader, none}})
	}
}

// scan queues the edges of a node that has just become even, each for the time when it will be tight.
func (m *matcher) scan(id int32) {
	u := m.nodes[id].first
	for range m.nodes[id].size {
		own, start := m.leader[u], m.potential(u)
		for i, a := range m.arcs[u] {
			far := m.groupOf(a.to)
			if far.label == odd || m.leader[a.to] == own {
				continue
			}
			slack := a.cost.Sub(start).Sub(m.potential(a.to))
			if far.label == even {
				// Tight edges and doubled costs give a whole tree one parity, so this is exact.
				slack = slack.half()
			}
			time := m.now.Add(slack)
			if !time.Less(m.finish.time) {
				continue
			}
			e := event{time, link{u, a.to}, int32(i)}
			if far.label == outside && far.mate == unmatched {
				m.finish = e
			} else {
				m.events.push(e)
			}
		}
		u = m.next[u]
	}
}

// rescan queues the edges from the tree to a node that has just fallen out of it.
func (m *matcher) rescan(id int32) {
	v := m.nodes[id].first
	for range m.nodes[id].size {
		for _, a := range m.arcs[v] {
			if m.groupOf(a.to).label != even {
				continue
			}
			time := m.now.Add(a.cost).Sub(m.potential(v)).Sub(m.potential(a.to))
			if time.Less(m.finish.time) {
				m.events.push(event{time, link{a.to, v}, m.arcTo(a.to, v)})
			}
		}
		v = m.next[v]
	}
}

func (m *matcher) arcTo(u, v int32) int32 {
	var i int32
	for m.arcs[u][i].to != v {
		i++
	}
	return i
}

// augment flips the path from an unmatched group, over l, up to the root.
func (m *matcher) augment(l link) {
	m.groupOf(l.to).mate = l.reversed()
	for {
		g := m.groupOf(l.from)
		old := g.mate
		g.mate = l
		if old == unmatched {
			return
		}
		parent := m.groupOf(old.to)
		parent.mate = parent.entry
		l = parent.entry.reversed()
	}
}
