package pairing_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"muster/pairing"
)

func randomField(rng *rand.Rand, n int) Field {
	f := newField(n)
	f.AvoidClubs, f.AvoidFactions = rng.IntN(2) == 0, rng.IntN(2) == 0
	for i := range f.Entrants {
		f.Entrants[i].Club = pick(rng, "", "", "Herts Club", " herts  club", "HERTSCLUB", "Leeds")
		f.Entrants[i].Faction = pick(rng, "", "Elves", "elves", "Orcs", "Undead", "Ogres")
	}
	for range rng.IntN(3) {
		f.Never = append(f.Never, [2]ID{ID(1 + rng.IntN(n)), ID(1 + rng.IntN(n))})
	}
	if rng.IntN(3) == 0 {
		f = withRinger(f)
	}
	return f
}

// churn drops a player or adds a late one, now and then.
func churn(rng *rand.Rand, f Field, round, fewest, most int) Field {
	if len(f.Entrants) > fewest && rng.IntN(4) == 0 {
		f = drop(f, pick(rng, f.Entrants...).ID)
	}
	if len(f.Entrants) < most && rng.IntN(4) == 0 {
		f = arrive(f, ID(100+round))
	}
	return f
}

func wantSteady(t *testing.T, f Field, r Round) {
	t.Helper()
	if diff := cmp.Diff(r, mustPair(t, f)); diff != "" {
		t.Fatalf("pairing again gave another round:\n%s", diff)
	}
	if diff := cmp.Diff(r, pairing.Review(f, r)); diff != "" {
		t.Fatalf("a review changed the round:\n%s", diff)
	}
}

func TestSmallEventsMatchBruteForce(t *testing.T) {
	for seed := range uint64(250) {
		rng := rand.New(rand.NewPCG(seed, 1))
		f, rounds := randomField(rng, 2+rng.IntN(7)), 2+rng.IntN(5)
		for round := 1; round <= rounds; round++ {
			f = churn(rng, f, round, 2, 8)
			f.RoundsAfter, f.Fixed = rounds-round, nil
			var fixed plan
			order := rng.Perm(len(f.Entrants))
			if rng.IntN(4) == 0 {
				fixed, f.Fixed = plan{order[:2]}, []Table{{Players: []ID{f.Entrants[order[0]].ID, f.Entrants[order[1]].ID}}}
			}
			r, c := mustPair(t, f), newChecker(f)
			got := c.score(planOf(t, f, r), fixed)
			if want := c.best(fixed); got != want {
				t.Fatalf("seed %d, round %d: %s scores %v, want %v", seed, round, layout(r), got, want)
			}
			if warns(r, "is broken") || (got.rematches() > 0) != (warns(r, "have a rematch") || warns(r, "never-pair")) {
				t.Fatalf("seed %d, round %d: %s has warnings %q", seed, round, layout(r), r.Warnings)
			}
			if f.Ringer != nil && len(r.Byes) > 0 {
				t.Fatalf("seed %d, round %d: a bye although there is a ringer", seed, round)
			}
			wantExplained(t, r)
			wantSteady(t, f, r)
			play(f, r, round, rng, winDrawLoss)
		}
	}
}

func wantExplained(t *testing.T, r Round) {
	t.Helper()
	for _, table := range r.Tables {
		if warns(Round{Warnings: []string{table.Reason}}, "no pairing rule") {
			t.Fatalf("a computed round has no reason for a table: %s", table.Reason)
		}
	}
}

func TestMatchedFieldsMatchBruteForce(t *testing.T) {
	for seed := range uint64(25) {
		rng := rand.New(rand.NewPCG(seed, 2))
		f := randomField(rng, 17+rng.IntN(3))
		// Long never-pair lists force rematches and move the bye.
		for range pick(rng, 0, 60, 250) {
			f.Never = append(f.Never, [2]ID{pick(rng, f.Entrants...).ID, pick(rng, pick(rng, f.Entrants...).ID, 1, 2, ringerID)})
		}
		score := pick(rng, winDrawLoss, widePoints, allDrawn)
		for round := 1; round <= 7; round++ {
			f = churn(rng, f, round, 17, 20)
			r, c := mustPair(t, f), newChecker(f)
			if got, want := c.scoreNow(planOf(t, f, r)), c.bestPairs(); got != want {
				t.Fatalf("seed %d, round %d: %s scores %v, want %v", seed, round, layout(r), got, want)
			}
			wantExplained(t, r)
			wantSteady(t, f, r)
			play(f, r, round, rng, score)
		}
	}
}

// Pairing 30 with the next 30 all the way down would cost 921,600. The best splits each club between its neighbours.
func TestClubmatesInLongRunsArePartedAtTheLeastCost(t *testing.T) {
	for size, want := range map[int]int64{30: 262_922, 100: 3_445_120, 600: 295_683_072} {
		f := scene{club: inBlocks(size)}.field(t, 2048, 2)
		var gaps int64
		for _, group := range planOf(t, f, mustPair(t, f)) {
			if f.Entrants[group[0]].Club == f.Entrants[group[1]].Club {
				t.Errorf("clubs of %d: %v are clubmates", size, group)
			}
			gaps += int64((group[0] - group[1]) * (group[0] - group[1]))
		}
		if gaps != want {
			t.Errorf("clubs of %d: the squared gaps add up to %d, want %d", size, gaps, want)
		}
	}
}

func TestSmallSeatingsMatchBruteForce(t *testing.T) {
	for seed := range uint64(80) {
		rng := rand.New(rand.NewPCG(seed, 3))
		f, rounds := randomField(rng, 2+rng.IntN(8)), 2+rng.IntN(3)
		f.TableSize, f.Ringer, f.AvoidFactions, f.NoByes = pick(rng, 2, 3, 3, 4, 4, 5, 6), nil, false, true
		f.MaxTableSize = min(f.TableSize+rng.IntN(2), 6)
		for round := 1; round <= rounds; round++ {
			f = churn(rng, f, round, 2, 9)
			f.RoundsAfter = rounds - round
			r, c := mustPair(t, f), newChecker(f)
			if got, want := c.score(planOf(t, f, r), nil), c.best(nil); got != want {
				t.Fatalf("seed %d, round %d: %s scores %v, want %v", seed, round, layout(r), got, want)
			}
			wantSteady(t, f, r)
			play(f, r, round, rng, winDrawLoss)
		}
	}
}

func TestTableNumbersMatchBruteForce(t *testing.T) {
	for seed := range uint64(1500) {
		rng := rand.New(rand.NewPCG(seed, 4))
		games := 1 + rng.IntN(6)
		f, hall := newField(2*games), upTo(games + 1)[1:]
		if rng.IntN(2) == 0 {
			hall = slices.Sorted(slices.Values(rng.Perm(12)[:games+rng.IntN(3)]))
			for i := range hall {
				hall[i]++
			}
			f.Hall = hall
		}
		var pairs [][]ID
		for i := range f.Entrants {
			for range rng.IntN(5) {
				f.Entrants[i].Tables = append(f.Entrants[i].Tables, pick(rng, hall...))
			}
			if rng.IntN(8) == 0 {
				f.Entrants[i].FixedTable = pick(rng, hall...)
			}
			if i%2 == 1 {
				pairs = append(pairs, []ID{ID(i), ID(i + 1)})
			}
		}
		got := make([]int, games)
		for _, table := range mustPair(t, f).Tables {
			got[table.Players[0]/2] = table.Number
		}
		if want := bestNumbers(f, pairs, hall); !slices.Equal(got, want) {
			t.Fatalf("seed %d: tables %v, want %v", seed, got, want)
		}
	}
}

// A mended round has the fewest new rematches, and then keeps the most tables.
func TestRepairMatchesBruteForce(t *testing.T) {
	for seed := range uint64(600) {
		rng := rand.New(rand.NewPCG(seed, 5))
		f := randomField(rng, 5+rng.IntN(4))
		for round := range rng.IntN(12) {
			play(f, mustPair(t, f), round+1, rng, winDrawLoss)
		}
		published := mustPair(t, f)
		f = arrive(drop(f, pick(rng, f.Entrants...).ID, ID(rng.IntN(20))), []ID{101, 102}[:rng.IntN(3)]...)
		var played []int
		finished := map[ID]bool{}
		for _, table := range published.Tables {
			if rng.IntN(4) == 0 {
				played = append(played, table.Number)
				finished[table.Players[0]], finished[table.Players[1]] = true, true
			}
		}
		mended, err := pairing.Repair(f, published, played)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		open := mended
		open.Tables = slices.DeleteFunc(slices.Clone(mended.Tables), func(table Table) bool {
			return slices.Contains(played, table.Number)
		})
		for _, old := range published.Tables {
			at := slices.IndexFunc(mended.Tables, func(table Table) bool { return slices.Equal(table.Players, old.Players) })
			if at < 0 && slices.Contains(played, old.Number) || at >= 0 && !cmp.Equal(mended.Tables[at], old) {
				t.Fatalf("seed %d: table %d changed: %s became %s", seed, old.Number, layout(published), layout(mended))
			}
		}
		for id := range finished {
			f = drop(f, id)
		}
		if finished[ringerID] {
			f.Ringer = nil
		}
		c := newChecker(f)
		harm := harmTo(published, f)
		got := harm(planOf(t, f, open))
		plans(upTo(len(f.Entrants)), c.sizes(len(f.Entrants)), nil, anyGroup, func(p plan) bool {
			if harm(p).less(got) {
				t.Fatalf("seed %d: %s became %s, but %v does less harm", seed, layout(published), layout(mended), p)
			}
			return true
		})
	}
}

// harmTo counts the new rematches and the new tables of a plan that replaces a published round.
func harmTo(published Round, f Field) func(plan) score {
	c := newChecker(f)
	return func(p plan) (s score) {
		for _, group := range p {
			ids := []ID{f.Entrants[group[0]].ID, ringerID}
			if len(group) == 2 {
				ids[1] = f.Entrants[group[1]].ID
			} else if f.Ringer == nil {
				continue
			}
			if !slices.ContainsFunc(published.Tables, func(table Table) bool { return slices.Equal(table.Players, ids) }) {
				harm := c.repeats(group)
				clear(harm[turns:])
				harm[turns] = 1
				s = s.plus(harm)
			}
		}
		return s
	}
}
