package pairing_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func tablesOf(n, size, largest int) Field {
	f := newField(n)
	f.TableSize, f.MaxTableSize, f.NoByes = size, largest, true
	return f
}

func TestTableSizes(t *testing.T) {
	for _, c := range []struct {
		n, size, largest int
		want             string
	}{
		{1, 1, 1, "[1]"}, {3, 1, 1, "[1 1 1]"}, {2, 4, 4, "[2]"}, {3, 4, 4, "[3]"},
		{5, 4, 4, "[3 2]"}, {5, 4, 5, "[5]"}, {6, 4, 6, "[3 3]"}, {7, 4, 4, "[4 3]"},
		{9, 4, 5, "[3 3 3]"}, {13, 4, 4, "[4 3 3 3]"}, {18, 4, 4, "[4 4 4 3 3]"},
		{7, 3, 4, "[3 2 2]"}, {17, 6, 6, "[6 6 5]"}, {7, 2, 4, "[2 2 3]"}, {19, 2, 4, "[2 2 2 2 2 2 2 2 3]"},
	} {
		f := withRinger(tablesOf(c.n, c.size, c.largest))
		var sizes []int
		for _, group := range planOf(t, f, mustPair(t, f)) {
			sizes = append(sizes, len(group))
		}
		if got := fmt.Sprint(sizes); got != c.want {
			t.Errorf("%d players at tables of %d: %s, want %s", c.n, c.size, got, c.want)
		}
	}
}

// playSeated plays an event and returns the sum of its rounds' scores.
func playSeated(t *testing.T, f Field, rounds int, seed uint64) (sum score) {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, 0))
	for round := 1; round <= rounds; round++ {
		f.RoundsAfter, f.Seed = rounds-round, int64(seed)
		r := mustPair(t, f)
		sum = sum.plus(newChecker(f).scoreNow(planOf(t, f, r)))
		play(f, r, round, rng, winDrawLoss)
	}
	return sum
}

func TestSixteenPlayersNeverMeetTwice(t *testing.T) {
	for seed := range uint64(16) {
		if s := playSeated(t, tablesOf(16, 4, 4), 4+int(seed%4/3), seed); s.rematches() > 0 {
			t.Errorf("seed %d: %d pairs met again", seed, s.rematches())
		}
	}
}

func TestLargeSeatingsKeepThePrioritiesAbovePoints(t *testing.T) {
	for _, c := range [][2]int{{30, 4}, {61, 4}, {256, 4}, {40, 3}, {83, 6}, {21, 2}} {
		f := tablesOf(c[0], c[1], c[1])
		f.AvoidClubs = true
		for i := range f.Entrants {
			f.Entrants[i].Club = fmt.Sprint(i / 3)
		}
		if s := playSeated(t, f, 3, 1); s.rematches()+s.turnsAgain()+s[clubmates] > 0 {
			t.Errorf("%d players at tables of %d score %v", c[0], c[1], s)
		}
	}
}

func TestLargeSeatingIsRepeatableAndKeepsLockedTables(t *testing.T) {
	f := scene{played: 1, score: winDrawLoss}.field(t, 35, 4)
	f.Fixed = []Table{{Number: 5, Players: []ID{1, 2, 30, 31}}}
	r := mustPair(t, f)
	wantSteady(t, f, r)
	if warns(r, "broken") || warns(r, "locked") || len(r.Tables) != 9 {
		t.Errorf("%s, with warnings %q", layout(r), r.Warnings)
	}
}
