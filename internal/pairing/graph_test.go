package pairing

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"muster/internal/pairing/blossom"
)

// complete takes away every shortcut: all edges are given, and nothing is guessed or bounded.
type complete struct{ *pairGraph }

func (complete) Guess() []cost              { return nil }
func (complete) Floor([]int) func(int) cost { return func(int) cost { return cost{} } }

func (g complete) Likely(add func(u, v int)) {
	for u := range g.Len() {
		for v := range u {
			add(u, v)
		}
	}
}

// blind keeps the bounds but gives no edges beyond those it must, so that a wrong bound shows.
type blind struct{ *pairGraph }

func (g blind) Likely(add func(u, v int)) { g.was.likely(g.pool, add) }

func TestSparseMatchingEqualsComplete(t *testing.T) {
	for seed := range uint64(60) {
		rng := rand.New(rand.NewPCG(seed, 6))
		n, share, points := 70+2*rng.IntN(40), rng.IntN(100), int64(0)
		f := Field{TableSize: 2, AvoidClubs: seed%2 == 0, AvoidFactions: seed%3 == 0}
		for i := range n {
			if rng.IntN(15) == 0 {
				points -= rng.Int64N(9) - 1 // rank need not follow points
			}
			p := Entrant{ID: ID(i), Points: points, Faction: fmt.Sprint(rng.IntN(5))}
			if rng.IntN(100) < share {
				p.Club = "Huge"
			}
			for range rng.IntN(8) {
				p.Met, p.Faced = append(p.Met, Meeting{ID(i + rng.IntN(9)), 1}), append(p.Faced, fmt.Sprint(rng.IntN(8)))
			}
			f.Entrants = append(f.Entrants, p)
		}
		e, err := newEvent(f)
		if err != nil {
			t.Fatal(err)
		}
		var was standing
		if seed%5 == 0 {
			was = make(standing, n)
			for i, order := 0, rng.Perm(n); i < n; i++ {
				was[order[i]] = order[i^1]
				if i < 10 {
					was[order[i]] = nobody
				}
			}
		}
		w, err := e.swissWeights(n, false, was != nil)
		if err != nil {
			t.Fatal(err)
		}
		pool, _ := e.without(nil)
		g := newPairGraph(e, pool, w, was)
		total := func(view blossom.Graph) (sum cost) {
			for u, v := range blossom.Solve(view) {
				sum = sum.Add(g.Cost(u, v))
			}
			return sum
		}
		if want := total(complete{g}); total(g) != want || total(blind{g}) != want {
			t.Fatalf("seed %d: costs %v and %v, want %v", seed, total(g), total(blind{g}), want)
		}
	}
}
