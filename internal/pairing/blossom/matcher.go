// Package blossom finds a perfect matching of least cost, by Edmonds' primal-dual method on 128-bit integers.
//
// It solves a complete graph without building it: it matches a sparse graph, checks the duals against every
// other pair, adds the pairs that fail and carries on from the duals that it has.
package blossom

// MaxBits bounds the costs: that of any perfect matching must be below 2^MaxBits.
// The bits above are room for doubled costs and sums of duals.
const MaxBits = 120

const none = -1

// A link is an edge seen from one end.
type link struct{ from, to int32 }

var unmatched = link{none, none}

func (l link) reversed() link { return link{l.to, l.from} }

// An arc holds twice its edge's cost, which keeps every dual a whole number.
type arc struct {
	cost Int
	to   int32
}

// A node is a vertex, or a blossom: an odd ring of nodes joined by tight edges. The matching inside a
// blossom follows from the edge that leaves it, so it is not stored and augmenting never goes inside.
type node struct {
	parent      int32
	leader      int32 // the vertex that names its group while it is outermost
	first, last int32 // its vertices, chained by matcher.next
	size        int32
	dual        Int
	kids        []int32
	ring        []link // ring[i] runs from kids[i] to the kid after it
}

// A label is the rate at which an outermost node's dual moves during a search.
type label int8

const (
	odd     label = -1
	outside label = 0
	even    label = 1
)

// A group is the state of an outermost node, kept under its leader. A blossom inherits the leader of its
// largest kid, so that shrinking and opening touch only the vertices of the smaller ones.
type group struct {
	offset Int // added to the potential of each vertex
	node   int32
	label  label
	mate   link
	entry  link // for an odd group, the edge to its parent in the tree
	stamp  int
}

// matcher keeps these true between searches: no edge has negative slack, and matched and ring edges have none.
// A vertex's potential is its own dual plus that of every blossom round it.
type matcher struct {
	arcs   [][]arc
	nodes  []node
	spare  []int32 // blossom nodes free for reuse
	next   []int32
	leader []int32 // of each vertex's outermost node
	groups []group
	base   []Int // each vertex's potential, less its group's share

	now      Int // how far the duals have moved in this search
	events   queue
	finish   event // the earliest augmentation seen
	labelled []int32
	stamp    int
}

// newMatcher moves each vertex from its guess by half its least slack, which makes any guess feasible.
func newMatcher(arcs [][]arc, guess []Int) *matcher {
	n := len(arcs)
	if guess == nil {
		guess = make([]Int, n)
	}
	m := &matcher{
		arcs: arcs, nodes: make([]node, n, n+n/2), next: make([]int32, n),
		leader: make([]int32, n), groups: make([]group, n), base: make([]Int, n),
	}
	for v := range int32(n) {
		m.nodes[v] = node{parent: none, leader: v, first: v, last: v, size: 1}
		m.leader[v] = v
		m.groups[v] = group{node: v, mate: unmatched}
		least := infinite
		for _, a := range arcs[v] {
			least = lesser(least, a.cost.Sub(guess[v]).Sub(guess[a.to]))
		}
		m.base[v] = guess[v].Add(least.half())
	}
	return m
}

func (m *matcher) groupOf(v int32) *group { return &m.groups[m.leader[v]] }

func (m *matcher) potential(v int32) Int {
	g := m.groupOf(v)
	p := m.base[v].Add(g.offset)
	switch g.label {
	case even:
		return p.Add(m.now)
	case odd:
		return p.Sub(m.now)
	}
	return p
}

// match completes the matching. The graph must have a perfect one.
func (m *matcher) match() {
	for v := range int32(len(m.arcs)) {
		if m.groupOf(v).mate == unmatched {
			m.search(m.leader[v])
		}
	}
}

// insert adds an edge between searches, and lowers duals round u until the edge has no negative slack.
func (m *matcher) insert(u, v int32, doubled Int) {
	m.arcs[u] = append(m.arcs[u], arc{doubled, v})
	m.arcs[v] = append(m.arcs[v], arc{doubled, u})
	for m.leader[u] == m.leader[v] {
		m.dissolve(m.groupOf(u))
	}
	for {
		excess := m.potential(u).Add(m.potential(v)).Sub(doubled)
		if !(Int{}).Less(excess) {
			return
		}
		g := m.groupOf(u)
		if outer := &m.nodes[g.node]; outer.kids == nil || !outer.dual.Less(excess) {
			m.lower(g, excess)
			return
		}
		m.dissolve(g)
	}
}

// lower takes an amount off a group's dual, which slackens its matched edge and so unmatches it.
func (m *matcher) lower(g *group, by Int) {
	if by == (Int{}) {
		return
	}
	g.offset = g.offset.Sub(by)
	m.nodes[g.node].dual = m.nodes[g.node].dual.Sub(by)
	if g.mate != unmatched {
		m.groupOf(g.mate.to).mate = unmatched
		g.mate = unmatched
	}
}

func (m *matcher) dissolve(g *group) {
	m.lower(g, m.nodes[g.node].dual)
	m.open(g)
}

// mates spells out the matching, inside the blossoms too.
func (m *matcher) mates() []int {
	mates := make([]int, len(m.arcs))
	var settle func(outer int32, l link)
	settle = func(outer int32, l link) {
		mates[l.from] = int(l.to)
		for kid := l.from; kid != outer; kid = m.nodes[kid].parent {
			b := &m.nodes[m.nodes[kid].parent]
			at, k := 0, len(b.kids)
			for b.kids[at] != kid {
				at++
			}
			for i := at + 1; i < at+k; i += 2 {
				settle(b.kids[i%k], b.ring[i%k])
				settle(b.kids[(i+1)%k], b.ring[i%k].reversed())
			}
		}
	}
	for v, leader := range m.leader {
		if int(leader) == v {
			settle(m.groups[v].node, m.groups[v].mate)
		}
	}
	return mates
}
