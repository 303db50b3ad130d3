package pairing_test

import (
	"strings"
	"testing"

	"muster/pairing"
)

func TestRepair(t *testing.T) {
	for _, c := range []struct {
		name            string
		field           Field
		dropped, late   []ID
		played          []int
		want, complaint string
	}{
		{name: "nothing happened", field: newField(5), want: "1:1,2 2:3,4 bye:5"},
		{name: "late arrival plays the ringer", field: withRinger(newField(4)), late: []ID{7}, want: "1:1,2 2:3,4 3:7,9999"},
		{name: "late arrival has the bye", field: newField(4), late: []ID{7}, want: "1:1,2 2:3,4 bye:7"},
		{name: "late arrival plays the bye holder", field: newField(5), late: []ID{7}, want: "1:1,2 2:3,4 3:5,7"},
		{name: "late arrival takes the ringer's game", field: withRinger(newField(5)), late: []ID{7},
			want: "1:1,2 2:3,4 3:5,7"},
		{name: "the ringer's game is over", field: withRinger(newField(3)), late: []ID{7}, played: []int{2},
			want: "1:1,2 2:3,9999 bye:7"},
		{name: "two late arrivals leave the bye alone", field: newField(3), late: []ID{7, 8}, want: "1:1,2 2:7,8 bye:3"},
		{name: "the ringer steps out", field: withRinger(newField(5)), dropped: []ID{2}, want: "1:1,5 2:3,4"},
		{name: "the ringer steps in", field: withRinger(newField(6)), dropped: []ID{3}, want: "1:1,2 2:4,9999 3:5,6"},
		{name: "the ringer's opponent drops", field: withRinger(newField(3)), dropped: []ID{3}, want: "1:1,2"},
		{name: "the bye holder steps in", field: newField(5), dropped: []ID{1}, want: "1:2,5 2:3,4"},
		{name: "the stranded player has the bye", field: newField(6), dropped: []ID{1}, want: "2:3,4 3:5,6 bye:2"},
		{name: "a result stands", field: newField(5), dropped: []ID{1}, played: []int{1}, want: "1:1,2 2:3,4 bye:5"},
		{name: "everyone has dropped", field: newField(2), dropped: []ID{1, 2}, complaint: "nobody to pair"},
		{name: "alone at a table", field: tablesOf(3, 1, 1), dropped: []ID{2}, late: []ID{7, 8}, want: "1:1 2:7 3:3 4:8"},
		{name: "three play on", field: tablesOf(8, 4, 4), dropped: []ID{2}, want: "1:1,3,4 2:5,6,7,8"},
		{name: "an empty seat is filled", field: tablesOf(11, 4, 4), dropped: []ID{2}, late: []ID{20},
			want: "1:1,3,4,20 2:5,6,7,8 3:9,10,11"},
		{name: "a short table is filled", field: tablesOf(7, 4, 5), late: []ID{20}, want: "1:1,2,3,4 2:5,6,7,20"},
		{name: "five share", field: tablesOf(8, 4, 5), late: []ID{20}, played: []int{2}, want: "1:1,2,3,4,20 2:5,6,7,8"},
		{name: "five split", field: tablesOf(8, 4, 4), late: []ID{20}, want: "1:1,2,3,4 2:5,6,7 3:8,20"},
		{name: "a new table", field: tablesOf(4, 4, 4), late: []ID{20, 21, 22}, want: "1:1,2,3,4 2:20,21,22"},
		{name: "the last one joins another table", field: tablesOf(6, 4, 4), dropped: []ID{1, 2}, want: "2:3,4,5,6"},
		{name: "no table to join", field: tablesOf(4, 4, 4), late: []ID{20}, played: []int{1},
			complaint: "Late20 has nobody to play"},
		{name: "a table of three instead of a bye", field: tablesOf(4, 2, 2), late: []ID{20}, want: "1:1,2 2:3,4,20"},
		{name: "a table of three becomes two games", field: tablesOf(5, 2, 2), late: []ID{20}, want: "1:1,2 2:3,4 3:5,20"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r, err := pairing.Repair(arrive(drop(c.field, c.dropped...), c.late...), mustPair(t, c.field), c.played)
			if (err != nil) != (c.complaint != "") || err != nil && !strings.Contains(err.Error(), c.complaint) {
				t.Fatalf("error %v, want %q", err, c.complaint)
			}
			wantLayout(t, r, c.want)
			if len(r.Warnings) > 0 {
				t.Errorf("warnings %q", r.Warnings)
			}
		})
	}
}

func TestRepairBreaksATableOnlyToAvoidARematch(t *testing.T) {
	f := newField(8)
	meet(f, 1, 2, 4)
	published := byHand([]ID{2, 1}, []ID{3, 4}, []ID{6, 5}, []ID{8, 7})
	f = drop(f, 1, 3)
	mend := func(played ...int) Round {
		r, err := pairing.Repair(f, published, played)
		if err != nil {
			t.Fatal(err)
		}
		return r
	}
	wantLayout(t, mend(), "1:2,5 2:4,6 4:8,7")

	f.Fixed = []Table{{Players: []ID{5, 6}}}
	r := mend(4)
	wantLayout(t, r, "1:2,4 3:6,5 4:8,7")
	wantWarning(t, r, "Ben and Di have a rematch")
}

func TestRepairNeedsAFreeTable(t *testing.T) {
	f := newField(4)
	f.Hall = []int{3, 5}
	published := mustPair(t, f)
	if _, err := pairing.Repair(arrive(f, 7, 8), published, nil); err == nil ||
		!strings.Contains(err.Error(), "needs 3 tables") {
		t.Errorf("error %v", err)
	}
}
