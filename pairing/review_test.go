package pairing_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"muster/pairing"
)

func TestReviewWarnings(t *testing.T) {
	for want, edit := range map[string]func(f *Field, r *Round){
		"Ana and Ben have a rematch on table 1: they met in rounds 1 and 3. This is their 3rd meeting.": func(f *Field,
			_ *Round) {
			meet(*f, 3, 1, 2)
			meet(*f, 1, 1, 2)
		},
		"Cy and Di meet on table 2, but are on the never-pair list.": func(f *Field, _ *Round) { f.Never = [][2]ID{{4, 3}} },
		"Ana and Ben, on table 1, are clubmates at Herts.": func(f *Field, _ *Round) {
			f.AvoidClubs, f.Entrants[0].Club, f.Entrants[1].Club = true, "Herts", " HERTS"
		},
		"Ben faces Orcs again, on table 1.": func(f *Field, _ *Round) {
			f.AvoidFactions, f.Entrants[0].Faction, f.Entrants[1].Faced = true, "Orcs", []string{"orcs"}
		},
		"Ed has a bye after 1 bye already, while Di has had fewer.": func(f *Field, _ *Round) { f.Entrants[4].Byes = 1 },
		"The fixed pairing of Ana and Cy is broken.": func(f *Field, _ *Round) {
			f.Fixed = []Table{{Players: []ID{1, 3}}}
		},
		"Ana was given a bye, but does not have it.": func(f *Field, _ *Round) {
			f.Fixed = []Table{{Players: []ID{1}}}
		},
		"The game of Ana and Ben was locked to table 2, but is not on it.": func(f *Field, _ *Round) {
			f.Fixed = []Table{{Number: 2, Players: []ID{1, 2}}}
		},
		"Di has played on table 2 before.":                func(f *Field, _ *Round) { f.Entrants[3].Tables = []int{2} },
		"Di needs table 1, but is on table 2.":            func(f *Field, _ *Round) { f.Entrants[3].FixedTable = 1 },
		"Table 2 is not one of the hall's usable tables.": func(f *Field, _ *Round) { f.Hall = []int{1, 3} },
		"Table 1 is used for more than one game.":         func(_ *Field, r *Round) { r.Tables[1].Number = 1 },
		"Ed is not in the round.":                         func(_ *Field, r *Round) { r.Byes = nil },
		"Table 2 seats someone who is not in the field.":  func(f *Field, _ *Round) { *f = drop(*f, 3) },
		"Ed is in the round more than once.":              func(_ *Field, r *Round) { r.Byes = []ID{5, 5} },
		"Ed has no opponent on table 3.": func(_ *Field, r *Round) {
			*r = byHand([]ID{1, 2}, []ID{3, 4}, []ID{5})
		},
		"A table seats from 1 to 6 players, not 7.":   func(f *Field, _ *Round) { f.TableSize = 7 },
		"Ed has a bye, but this game seats everyone.": func(f *Field, _ *Round) { f.NoByes = true },
		"Cy, Di and Ed each have a bye or the ringer": func(_ *Field, r *Round) {
			r.Tables, r.Byes = r.Tables[:1], []ID{3, 4, 5}
		},
		"Ed is at a short table again, on table 2. This is Ed's 2nd turn.": func(f *Field, r *Round) {
			f.TableSize, f.Entrants[4].ShortTables, *r = 3, 1, byHand([]ID{1, 2, 3}, []ID{4, 5})
		},
	} {
		f, r := newField(5), byHand([]ID{1, 2}, []ID{3, 4})
		r.Byes, r.Warnings = []ID{5}, []string{"stale"}
		if clean := pairing.Review(f, r); len(clean.Warnings) > 0 {
			t.Fatalf("a plain round has warnings %q", clean.Warnings)
		}
		edit(&f, &r)
		wantWarning(t, pairing.Review(f, r), want)
	}
}

func TestDeadEndIsAvoidedAndExplained(t *testing.T) {
	// After these rounds, plain neighbours would leave the odd and the even players as two triangles.
	f := newField(6)
	for i, pair := range [][2]ID{{2, 3}, {4, 5}, {6, 1}, {1, 4}, {2, 5}, {3, 6}} {
		meet(f, 1+i/3, pair[0], pair[1])
	}
	plain := mustPair(t, f)
	wantLayout(t, plain, "1:1,2 2:3,4 3:5,6")

	f.RoundsAfter = 1
	wantWarning(t, pairing.Review(f, plain),
		"This round forces a rematch in the next round. Another pairing leaves 1 more round without one.")
	r := mustPair(t, f)
	wantLayout(t, r, "1:1,2 2:3,5 3:4,6")
	const want = "Cy (3rd) plays Ed (5th): pairing neighbours now would force a rematch in a later round."
	if r.Tables[1].Reason != want || len(r.Warnings) > 0 {
		t.Errorf("reason %q and warnings %q, want %q", r.Tables[1].Reason, r.Warnings, want)
	}
}

func TestReasons(t *testing.T) {
	f := withRinger(newField(11))
	meet(f, 2, 1, 2)
	f.Fixed = []Table{{Players: []ID{6, 7}}}
	var got []string
	for _, table := range pairing.Review(f, byHand([]ID{1, 2}, []ID{3, 4})).Tables {
		got = append(got, table.Reason)
	}
	for _, table := range mustPair(t, f).Tables {
		got = append(got, table.Reason)
	}
	got = append(got, pairing.Review(newField(4), byHand([]ID{4, 1}, []ID{2, 3})).Tables[0].Reason)
	want := []string{
		"", "",
		"Ana (1st) plays Cy (3rd): Ana met Ben (2nd) in round 2.",
		"Ben (2nd) plays Di (4th): Ben met Ana (1st) in round 2.",
		"Ed (5th) plays Hal (8th): Flo (6th) is already placed at another table.",
		"Flo (6th) plays Gus (7th): the organiser fixed this pairing.",
		"",
		"P11 (11th) plays Rin (the ringer): the field is odd, and P11 is the lowest-ranked of those with the fewest byes.",
		"Ana (1st) plays Di (4th): no pairing rule calls for this.",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// A hand-made round can be wrong in any way. Review must leave it as it is, and
// Pair and Repair must either refuse or seat everyone.
func TestNonsenseIsSurvived(t *testing.T) {
	for seed := range uint64(3000) {
		rng := rand.New(rand.NewPCG(seed, 7))
		n := 1 + rng.IntN(9)
		f := randomField(rng, n)
		f.TableSize, f.MaxTableSize, f.NoByes, f.RoundsAfter = pick(rng, 1, 2, 2, 2, 3, 4), pick(rng, 0, 4,
			9), rng.IntN(4) == 0, rng.IntN(5)-1
		ids := []ID{ringerID, 0}
		for i := range f.Entrants {
			ids, f.Entrants[i].Byes, f.Entrants[i].FixedTable = append(ids, ID(i+1)), rng.IntN(3)-1, rng.IntN(9)-6
		}
		nonsense := func(count int) (tables []Table) {
			order := rng.Perm(len(ids))
			for i := range count {
				table := Table{Number: pick(rng, i+1, i+1, i+1, rng.IntN(4)-1)}
				for left := rng.IntN(5); left > 0 && len(order) > 0; left-- {
					table.Players, order = append(table.Players, ids[order[0]]), order[min(rng.IntN(12), 1):]
				}
				tables = append(tables, table)
			}
			return tables
		}
		f.Fixed = nonsense(rng.IntN(3))
		r := Round{Tables: nonsense(rng.IntN(5)), Byes: []ID{pick(rng, ids...)}[:rng.IntN(2)]}
		before := layout(r)
		if reviewed := pairing.Review(f, r); layout(reviewed) != before {
			t.Fatalf("seed %d: a review turned %s into %s", seed, before, layout(reviewed))
		}
		if paired, err := pairing.Pair(f); err == nil {
			planOf(t, f, paired)
		}
		if mended, err := pairing.Repair(f, r, nil); err == nil {
			planOf(t, f, mended)
		}
		if layout(r) != before || slices.ContainsFunc(r.Tables, func(table Table) bool { return table.Reason != "" }) {
			t.Fatalf("seed %d: the caller's round was changed", seed)
		}
	}
}
