package blossom

import (
	"math/big"
	"math/bits"
	"math/rand/v2"
	"testing"
)

// matrix is a graph that gives no hints, so most of its answer must come from the proof.
type matrix struct {
	costs [][]Int
	hints bool
	guess []Int
}

func (g matrix) Len() int                  { return len(g.costs) }
func (g matrix) Cost(u, v int) Int         { return g.costs[u][v] }
func (g matrix) Guess() []Int              { return g.guess }
func (g matrix) Side(v int) int            { return v % 2 }
func (g matrix) Floor([]int) func(int) Int { return func(int) Int { return Int{} } }

func (g matrix) Likely(add func(u, v int)) {
	for u := 0; g.hints && u < g.Len(); u++ {
		for v := range u {
			add(u, v)
		}
	}
}

// randomMatrix mixes plain random costs with clusters, which make nested blossoms.
func randomMatrix(rng *rand.Rand, n int) matrix {
	g := matrix{costs: make([][]Int, n)}
	spread := []int64{2, 5, 30, 1 << 40}[rng.IntN(4)]
	unit := []Int{From(1), From(1 << 35).Times(1<<35 + 1)}[rng.IntN(2)]
	x, y, clustered := make([]int64, n), make([]int64, n), rng.IntN(2) == 0
	for u := range n {
		g.costs[u] = make([]Int, n)
		if clustered {
			x[u], y[u] = rng.Int64N(4)*20+rng.Int64N(3)*3, rng.Int64N(3)*9
		}
		for v := range u {
			c := rng.Int64N(spread) + (x[u]-x[v])*(x[u]-x[v]) + (y[u]-y[v])*(y[u]-y[v])
			g.costs[u][v] = unit.Times(uint64(c))
			g.costs[v][u] = g.costs[u][v]
		}
	}
	return g
}

func total(t *testing.T, g matrix, mates []int) (sum Int) {
	t.Helper()
	for u, v := range mates {
		if u == v || mates[v] != u {
			t.Fatalf("not a perfect matching: %v", mates)
		}
		if u < v {
			sum = sum.Add(g.costs[u][v])
		}
	}
	return sum
}

func bruteForce(g matrix, left uint, known map[uint]Int) Int {
	best, ok := known[left]
	if ok || left == 0 {
		return best
	}
	best = infinite
	u := bits.TrailingZeros(left)
	for v := u + 1; v < g.Len(); v++ {
		if left>>v&1 == 1 {
			best = lesser(best, g.costs[u][v].Add(bruteForce(g, left&^(1<<u|1<<v), known)))
		}
	}
	known[left] = best
	return best
}

func TestSolveMatchesBruteForce(t *testing.T) {
	for seed := range uint64(2000) {
		rng := rand.New(rand.NewPCG(seed, 1))
		g := randomMatrix(rng, 2*rng.IntN(9))
		g.hints = seed%2 == 0
		for v := 0; seed%3 == 0 && v < g.Len(); v++ {
			g.guess = append(g.guess, From(rng.Int64N(2000)-1000))
		}
		want := bruteForce(g, 1<<g.Len()-1, map[uint]Int{})
		if got := total(t, g, Solve(g)); got != want {
			t.Fatalf("seed %d: cost %v, want %v", seed, got, want)
		}
		if got := total(t, g, SolveCoarseFirst(g)); got != want {
			t.Fatalf("seed %d: cost %v from a coarse start, want %v", seed, got, want)
		}
	}
}

// Beyond brute force, a matching is optimal if feasible duals add up to its cost.
func TestDualsProveLargerMatchings(t *testing.T) {
	for seed := range uint64(100) {
		rng := rand.New(rand.NewPCG(seed, 2))
		g := randomMatrix(rng, 20+2*rng.IntN(45))
		arcs := make([][]arc, g.Len())
		for u := range arcs {
			for v := range arcs {
				if u != v {
					arcs[u] = append(arcs[u], arc{g.costs[u][v].Times(2), int32(v)})
				}
			}
		}
		m := newMatcher(arcs, nil)
		m.match()
		want := total(t, g, m.mates())
		if bound := dualBound(t, m); bound != want.Times(2) {
			t.Fatalf("seed %d: duals add up to %v, want twice %v", seed, bound, want)
		}
		if got := total(t, g, Solve(g)); got != want {
			t.Fatalf("seed %d: cost %v from a sparse start, want %v", seed, got, want)
		}
		if got := total(t, g, SolveCoarseFirst(g)); got != want {
			t.Fatalf("seed %d: cost %v from a coarse start, want %v", seed, got, want)
		}
	}
}

// inRuns is players in rank order, with clubmates in runs, a few of whom have met.
func inRuns(rng *rand.Rand, n int) matrix {
	g, clubs, run := matrix{costs: make([][]Int, n)}, make([]int, n), 3+rng.IntN(60)
	for u := range n {
		g.costs[u] = make([]Int, n)
		clubs[u] = clubs[max(u-1, 0)]
		if rng.IntN(run) == 0 {
			clubs[u]++
		}
		for v := range u {
			c := From(int64((u - v) * (u - v)))
			if clubs[u] == clubs[v] {
				c = c.Add(From(1 << 40))
			}
			if rng.IntN(50) == 0 {
				c = c.Add(From(1 << 55).Times(1 << 55))
			}
			g.costs[u][v], g.costs[v][u] = c, c
		}
	}
	return g
}

func TestACoarseStartReachesTheSameCost(t *testing.T) {
	for seed := range uint64(40) {
		rng := rand.New(rand.NewPCG(seed, 3))
		g := inRuns(rng, 34+2*rng.IntN(140))
		if got, want := total(t, g, SolveCoarseFirst(g)), total(t, g, Solve(g)); got != want {
			t.Fatalf("seed %d: cost %v, want %v", seed, got, want)
		}
	}
}

func dualBound(t *testing.T, m *matcher) (sum Int) {
	t.Helper()
	own, around := make([]Int, len(m.arcs)), make([]map[int32]bool, len(m.arcs))
	counted := map[int32]bool{}
	for v := range own {
		own[v], around[v] = m.potential(int32(v)), map[int32]bool{}
		for b := m.nodes[v].parent; b != none; b = m.nodes[b].parent {
			if m.nodes[b].dual.Negative() || m.nodes[b].size%2 == 0 {
				t.Fatalf("blossom %d is %+v", b, m.nodes[b])
			}
			own[v], around[v][b] = own[v].Sub(m.nodes[b].dual), true
			if !counted[b] {
				sum, counted[b] = sum.Add(m.nodes[b].dual), true
			}
		}
		sum = sum.Add(own[v])
	}
	for u := range m.arcs {
		for _, a := range m.arcs[u] {
			slack := a.cost.Sub(m.potential(int32(u))).Sub(m.potential(a.to))
			for b := range around[u] {
				if around[a.to][b] {
					slack = slack.Add(m.nodes[b].dual.Times(2))
				}
			}
			if slack.Negative() {
				t.Fatalf("edge %d–%d has slack %v", u, a.to, slack)
			}
		}
	}
	return sum
}

func TestIntAgreesWithBig(t *testing.T) {
	wide := func(a Int) *big.Int {
		x := new(big.Int).Lsh(big.NewInt(a.hi), 64)
		return x.Add(x, new(big.Int).SetUint64(a.lo))
	}
	rng := rand.New(rand.NewPCG(3, 3))
	for range 2000 {
		a, b := Int{rng.Int64N(1<<20) - 1<<19, rng.Uint64()}, From(int64(rng.Uint64()))
		k := rng.Uint64N(1 << 40)
		for name, pair := range map[string][2]*big.Int{
			"sum":        {wide(a.Add(b)), new(big.Int).Add(wide(a), wide(b))},
			"difference": {wide(a.Sub(b)), new(big.Int).Sub(wide(a), wide(b))},
			"product":    {wide(a.Times(k)), new(big.Int).Mul(wide(a), new(big.Int).SetUint64(k))},
			"half":       {wide(a.half()), new(big.Int).Rsh(wide(a), 1)},
		} {
			if pair[0].Cmp(pair[1]) != 0 {
				t.Fatalf("%s of %v, %v, %d is %v, want %v", name, a, b, k, pair[0], pair[1])
			}
		}
		if a.Less(b) != (wide(a).Cmp(wide(b)) < 0) || !a.Negative() && a.BitLen() != wide(a).BitLen() {
			t.Fatalf("order or length is wrong for %v, %v", a, b)
		}
	}
}
