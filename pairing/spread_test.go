package pairing_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// playOut plays a whole event, and returns a checker that has its record.
func playOut(t *testing.T, f Field, rounds int, seed uint64) *checker {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, 8))
	for round := 1; round <= rounds; round++ {
		f.RoundsAfter = rounds - round
		play(f, mustPair(t, f), round, rng, winDrawLoss)
	}
	return newChecker(f)
}

// extremes gives the fewest and the most meetings of any pair.
func (c *checker) extremes() (fewest, most int) {
	var all []int
	for a, row := range c.met {
		all = append(all, row[:a]...)
	}
	return slices.Min(all), slices.Max(all)
}

func TestSevenPlayersShareMeetingsAndTheShortTable(t *testing.T) {
	for seed := range uint64(40) {
		c := playOut(t, tablesOf(7, 4, 4), 3, seed)
		if _, most := c.extremes(); most > 2 {
			t.Errorf("seed %d: a pair met %d times", seed, most)
		}
		for _, p := range c.Entrants {
			if p.ShortTables > 2 {
				t.Errorf("seed %d: %s had the short table %d times", seed, p.Name, p.ShortTables)
			}
		}
	}
}

func TestEachPairMeetsTwiceInTwiceTheRounds(t *testing.T) {
	for _, c := range []struct{ n, size, rounds int }{{4, 2, 6}, {5, 2, 10}, {6, 2, 10}, {8, 2, 14}, {9, 3, 8}} {
		for seed := range uint64(64 / (c.n * c.n / 4)) {
			f := newField(c.n)
			f.TableSize = c.size
			if fewest, most := playOut(t, f, c.rounds, seed).extremes(); fewest != 2 || most != 2 {
				t.Errorf("%+v, seed %d: pairs met from %d to %d times", c, seed, fewest, most)
			}
		}
	}
}

// crowd gives a field a history of rounds drawn by lot, in which repeats pile up.
func crowd(rng *rand.Rand, f Field, rounds int) {
	for round := 1; round <= rounds; round++ {
		var r Round
		order := rng.Perm(len(f.Entrants))
		for i, size := range newChecker(f).sizes(len(order)) {
			var ids []ID
			for _, p := range order[:size] {
				ids = append(ids, f.Entrants[p].ID)
			}
			order = order[size:]
			if size == 1 && f.Ringer == nil {
				r.Byes = ids
				continue
			} else if size == 1 {
				ids = append(ids, ringerID)
			}
			r.Tables = append(r.Tables, Table{Number: i + 1, Players: ids})
		}
		play(f, r, round, rng, winDrawLoss)
	}
}

func TestForcedRepeatsMatchBruteForce(t *testing.T) {
	changed := 0
	for seed := range uint64(1200) {
		rng := rand.New(rand.NewPCG(seed, 9))
		f := randomField(rng, 4+rng.IntN(5))
		if seed%2 == 0 {
			f.TableSize, f.Ringer, f.AvoidFactions, f.NoByes = 2+rng.IntN(5), nil, false, true
		}
		crowd(rng, f, 1+rng.IntN(8))
		blind := mustPair(t, f)
		f.RoundsAfter = rng.IntN(4)
		r, c := mustPair(t, f), newChecker(f)
		if got, want := c.score(planOf(t, f, r), nil), c.best(nil); got != want {
			t.Fatalf("seed %d: %s scores %v, want %v", seed, layout(r), got, want)
		}
		if c.hasRepeat(planOf(t, f, r)) && layout(r) != layout(blind) {
			changed++
		}
		wantExplained(t, r)
		wantSteady(t, f, r)
	}
	if changed < 10 {
		t.Errorf("looking ahead changed only %d rounds with a repeat, so it is hardly tested", changed)
	}
}

// meetOften has every pair meet from once to three times.
func meetOften(rng *rand.Rand, f Field) {
	for i, a := range f.Entrants {
		for _, b := range f.Entrants[:i] {
			for round := range pick(rng, 1, 2, 2, 3, 3, 3, 3, 3) {
				meet(f, round+1, a.ID, b.ID)
			}
		}
		if f.Ringer != nil {
			for round := range rng.IntN(4) {
				meet(f, round+1, a.ID, ringerID)
			}
		}
	}
}

func TestMatchedRepeatsMatchBruteForce(t *testing.T) {
	for seed := range uint64(12) {
		rng := rand.New(rand.NewPCG(seed, 10))
		f := randomField(rng, 17+rng.IntN(2))
		meetOften(rng, f)
		c := newChecker(f)
		if got, want := c.scoreNow(planOf(t, f, mustPair(t, f))), c.bestPairs(); got != want {
			t.Fatalf("seed %d: the round scores %v, want %v", seed, got, want)
		}
	}
}

func TestLargeSeatingsSpreadRepeats(t *testing.T) {
	for _, n := range []int{17, 19, 22} {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			if _, most := playOut(t, tablesOf(n, 4, 4), 8, 1).extremes(); most > 2 {
				t.Errorf("a pair met %d times", most)
			}
		})
	}
}

func TestMoreTiersThanFitAreStillPaired(t *testing.T) {
	for _, size := range []int{2, 4} {
		f := newField(19)
		f.TableSize = size
		for i, a := range f.Entrants {
			f.Entrants[i].ShortTables = 2 + i
			for j, b := range f.Entrants[:i] {
				for round := range 2 + (i*19+j)%60 {
					meet(f, round+1, a.ID, b.ID)
				}
			}
		}
		planOf(t, f, mustPair(t, f))
	}
}
