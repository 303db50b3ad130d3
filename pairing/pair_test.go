package pairing_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"muster/pairing"
)

func TestFourPlayersFinishTheRoundRobinWhateverTheScores(t *testing.T) {
	for seed := range uint64(50) {
		rng := rand.New(rand.NewPCG(seed, 0))
		f := newField(4)
		play(f, byHand([]ID{1, 2}, []ID{3, 4}), 1, rng, widePoints)
		play(f, byHand([]ID{1, 3}, []ID{2, 4}), 2, rng, widePoints)
		for _, table := range mustPair(t, f).Tables {
			if table.Players[0]+table.Players[1] != 5 {
				t.Fatalf("seed %d: round 3 has %v", seed, table.Players)
			}
		}
	}
}

func TestThreePlayersOverSixRoundsHaveTwoByesEach(t *testing.T) {
	for seed := range uint64(20) {
		f, rng := newField(3), rand.New(rand.NewPCG(seed, 0))
		for round := 1; round <= 6; round++ {
			f.RoundsAfter = 6 - round
			r := mustPair(t, f)
			if warns(r, "have a rematch") != (round > 3) {
				t.Fatalf("seed %d, round %d: warnings %q", seed, round, r.Warnings)
			}
			play(f, r, round, rng, winDrawLoss)
		}
		for _, p := range f.Entrants {
			if p.Byes != 2 {
				t.Fatalf("seed %d: %s has %d byes", seed, p.Name, p.Byes)
			}
		}
	}
}

func TestRoundAfterDrawsOnly(t *testing.T) {
	f := scene{played: 1, score: allDrawn}.field(t, 64, 2)
	if s := newChecker(f).scoreNow(planOf(t, f, mustPair(t, f))); s.rematches() != 0 {
		t.Errorf("the round scores %v", s)
	}
}

func TestHistoryMayNameSomeoneWhoDropped(t *testing.T) {
	f := newField(4)
	meet(f, 1, 1, 2)
	meet(f, 1, 3, 4)
	wantLayout(t, mustPair(t, drop(f, 2)), "1:1,3 bye:4")
}

func TestEightPlayersRepeatTheFewestTables(t *testing.T) {
	for seed := range uint64(30) {
		f, rng := newField(8), rand.New(rand.NewPCG(seed, 0))
		play(f, mustPair(t, f), 1, rng, winDrawLoss)
		// Each game rules out two tables and each table two games, so nobody need repeat.
		if r := mustPair(t, f); len(r.Warnings) > 0 || r.Tables[3].Number != 4 {
			t.Fatalf("seed %d: %s, %q", seed, layout(r), r.Warnings)
		}
	}
}

func TestRoundRobinsHaveNoRematchAndNoSecondBye(t *testing.T) {
	for _, n := range []int{5, 6, 7, 8, 9, 10, 12, 15, 16} {
		for seed := range uint64(120 / n) {
			f, rng, rounds := newField(n), rand.New(rand.NewPCG(seed, 0)), n-1+n%2
			if seed%2 == 1 {
				f = withRinger(f)
			}
			for round := 1; round <= rounds; round++ {
				f.RoundsAfter = rounds - round
				r := mustPair(t, f)
				if s := newChecker(f).scoreNow(planOf(t, f, r)); s.rematches() > 0 || s.turnsAgain() > 0 {
					t.Fatalf("%d players, seed %d, round %d: %s scores %v", n, seed, round, layout(r), s)
				}
				play(f, r, round, rng, winDrawLoss)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	change := func(f Field, edit func(*Field)) Field { edit(&f); return f }
	for want, f := range map[string]Field{
		"There is nobody to pair": withRinger(newField(0)),
		"only Ana is active":      newField(1),
		"at most 4096":            newField(pairing.MaxEntrants + 1),
		"Late2 is in the field":   arrive(newField(3), 2),
		"from 1 to 6 players":     change(newField(4), func(f *Field) { f.TableSize = 0 }),
		"seats at most 4":         change(newField(9), func(f *Field) { f.TableSize, f.MaxTableSize = 5, 4 }),
		"numbers start at 1":      change(newField(4), func(f *Field) { f.Hall = []int{0, 1} }),
		"but the hall has only 2": change(newField(6), func(f *Field) { f.Hall = []int{4, 7, 7} }),
		"leave no game":           change(newField(2), func(f *Field) { f.Fixed = []Table{{Players: []ID{1}}} }),
		"Di with nobody to play": change(newField(4), func(f *Field) {
			f.TableSize, f.Fixed = 3, []Table{{Players: []ID{1, 2, 3}}}
		}),
		"too far apart": change(newField(4), func(f *Field) {
			f.Entrants[0].Points, f.Entrants[3].Points = math.MaxInt64, math.MinInt64
		}),
		"too far apart to pair": change(newField(pairing.MaxEntrants), func(f *Field) {
			f.Entrants[0].Points, f.Entrants[1].Points = 1<<31, 1
		}),
	} {
		r, err := pairing.Pair(f)
		if err == nil || !strings.Contains(err.Error(), want) || len(r.Tables)+len(r.Byes) > 0 {
			t.Errorf("got %q and %v, want a refusal with %q", layout(r), err, want)
		}
	}
}

func TestHugeAndNegativePointsWithACommonFactor(t *testing.T) {
	f := newField(4)
	for i, points := range []int64{1 << 62, -1 << 62, 1 << 62, -1 << 62} {
		f.Entrants[i].Points = points
	}
	r := mustPair(t, f)
	wantLayout(t, r, "1:1,3 2:2,4")
	if want := "Ana (1st) plays Cy (3rd): this keeps the gaps in points smaller."; r.Tables[0].Reason != want {
		t.Errorf("reason %q, want %q", r.Tables[0].Reason, want)
	}
}

func TestFixedTables(t *testing.T) {
	for _, c := range []struct {
		name, want, warning string
		fixed               []Table
	}{
		{"grudge", "1:1,5 2:2,3 3:4,9999", "", []Table{{Players: []ID{5, 1}}}},
		{"grudge then locked", "1:2,3 2:4,9999 3:1,5", "", []Table{{Players: []ID{5, 1}}, {Number: 3, Players: []ID{1, 5}}}},
		{"bye", "1:2,3 2:4,5 bye:1", "", []Table{{Players: []ID{1}}}},
		{"ringer", "1:1,9999 2:2,3 3:4,5", "", []Table{{Players: []ID{ringerID, 1}}}},
		{"dropped", "1:1,2 2:3,4 3:5,9999", "no longer in the field", []Table{{Players: []ID{1, 77}}}},
		{"clash", "1:1,3 2:2,4 3:5,9999", "Ana is in another one", []Table{{Players: []ID{1, 3}}, {Players: []ID{1, 4}}}},
		{"self", "1:1,2 2:3,4 3:5,9999", "not a table", []Table{{Players: []ID{1, 1}}}},
		{"one number", "1:3,4 2:1,2 3:5,9999", "locked twice",
			[]Table{{Number: 2, Players: []ID{1, 2}}, {Number: 2, Players: []ID{3, 4}}}},
	} {
		t.Run(c.name, func(t *testing.T) {
			f := withRinger(newField(5))
			f.Fixed = c.fixed
			r := mustPair(t, f)
			wantLayout(t, r, c.want)
			if c.warning != "" {
				wantWarning(t, r, c.warning)
			} else if len(r.Warnings) > 0 {
				t.Errorf("warnings %q", r.Warnings)
			}
		})
	}
}

func TestTableNeededForAccess(t *testing.T) {
	f := newField(6)
	f.Entrants[0].FixedTable, f.Entrants[0].Tables = 12, []int{12}
	f.Entrants[4].Tables = []int{1, 2, 3}
	wantLayout(t, mustPair(t, f), "1:3,4 2:5,6 12:1,2")

	f.Hall = []int{30, 10, 20, 40}
	r := mustPair(t, f)
	wantLayout(t, r, "10:1,2 20:3,4 30:5,6")
	wantWarning(t, r, "Ana needs table 12, but is on table 10.")
}

func TestLargeFieldsSeatEveryoneWithoutARematch(t *testing.T) {
	for _, s := range scenes {
		f := s.field(t, 400, 2)
		r := mustPair(t, f)
		if score := newChecker(f).scoreNow(planOf(t, f, r)); score.rematches() > 0 || warns(r, "played on table") {
			t.Errorf("%s scores %v, with warnings %q", s.name, score, r.Warnings)
		}
	}
}

func TestLargestFieldWithEveryPriority(t *testing.T) {
	f := scene{played: 1, score: widePoints, club: manyClubs, factions: 30}.field(t, pairing.MaxEntrants, 2)
	f.Entrants[0].Points += 60*1000 + 1 // a thousand TP ahead, and no common factor
	r := mustPair(t, f)
	if len(planOf(t, f, r)) != pairing.MaxEntrants/2 || warns(r, "rematch") || warns(r, "clubmates") {
		t.Errorf("%d tables, warnings %q", len(r.Tables), r.Warnings)
	}
}

func ExamplePair() {
	round, err := pairing.Pair(pairing.Field{TableSize: 2, Entrants: []pairing.Entrant{
		{ID: 1, Name: "Ana", Met: []pairing.Meeting{{Opponent: 2, Round: 2}}},
		{ID: 2, Name: "Ben", Met: []pairing.Meeting{{Opponent: 1, Round: 2}}},
		{ID: 3, Name: "Cy"},
		{ID: 4, Name: "Di"},
	}})
	if err != nil {
		fmt.Println(err)
	}
	for _, table := range round.Tables {
		fmt.Println(table.Number, table.Reason)
	}
	// Output:
	// 1 Ana (1st) plays Cy (3rd): Ana met Ben (2nd) in round 2.
	// 2 Ben (2nd) plays Di (4th): Ben met Ana (1st) in round 2.
}
