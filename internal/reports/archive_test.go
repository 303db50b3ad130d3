package reports

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"muster/scoring"
)

func TestArchiveLoadsBackToTheSameEvent(t *testing.T) {
	overturned := eventful()
	overturned.Players[3].Disqualified, overturned.Players[3].Overturned = true, true
	if err := overturned.Rescore(); err != nil {
		t.Fatal(err)
	}
	events := []*scoring.Event{eventful(), overturned}
	for _, game := range allGames {
		events = append(events, invented(game, 9, 5), invented(game, 0, 0))
	}
	for _, e := range events {
		file, warnings := export(t, e, Request{Format: JSON, Private: true})
		loaded, err := ReadArchive(file, allGames)
		if err != nil || warnings != nil {
			t.Fatal(err, warnings)
		}
		sameGame := cmp.Comparer(func(a, b scoring.Game) bool { return a.Profile() == b.Profile() })
		if diff := cmp.Diff(e, loaded, sameGame, cmp.Comparer((*scoring.Result).Same), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s (-written +loaded)\n%s", e.Game.Profile().ID, diff)
		}
	}
}

func TestPublicArchiveSaysWhatItLeftOut(t *testing.T) {
	e := eventful()
	file, warnings := export(t, e, Request{Format: JSON})
	contains(t, strings.Join(warnings, " "), "leaves out 25 emails", "leaves out 1 vote")
	if loaded := must(ReadArchive(file, allGames)); loaded.Votes != nil || bytes.Contains(file, []byte("@example.org")) {
		t.Error("the public archive has votes or emails")
	}
	same(t, e.Players[0].Email, "p0@example.org")
}

func TestFaultyArchivesAreRefusedByCause(t *testing.T) {
	file, _ := export(t, eventful(), Request{Format: JSON})
	for _, c := range []struct{ old, edited, want string }{
		{`"format": 2`, `"format": 3, "novelty": true`, "needs a newer Muster"},
		{`"format": 2,`, ``, "not a Muster archive"},
		{`"format": 2,`, `"format": 2,,`, "Line 2: "},
		{`"club":`, `"clubb":`, `"players.clubb"`},
		{`"army_size": 2300`, `"army_size": "big"`, `"settings.army_size" takes a whole number, not "big"`},
		{`"kings-of-war"`, `"chess"`, "chess"},
		{`"loot": [`, `"loot": [9,`, "round 1, table 1"},
		{`"loot": [`, `"lute": [`, "lute"},
		{`"id": 25`, `"id": 26`, "player 25, who is not in the event"},
		{`"round": 2`, `"round": 60`, "Round 2 is missing"},
		{`"table": 0,`, `"table": 0, "slip": {"vp": [1]},`, "is a bye"},
		{`"push": "`, `"shove": "`, `calls itself "push"`},
		{`"system": "`, `"system": "=`, "scoring system is faulty"},
	} {
		_, err := ReadArchive(bytes.Replace(file, []byte(c.old), []byte(c.edited), 1), allGames)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.edited, err, c.want)
		}
	}
}

func FuzzReadArchive(f *testing.F) {
	for _, game := range allGames {
		file, _ := export(f, invented(game, 3, 1), Request{Format: JSON})
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		e, err := ReadArchive(data, allGames)
		if err != nil {
			return
		}
		again, _ := export(t, e, Request{Format: JSON})
		if _, err := ReadArchive(again, allGames); err != nil {
			t.Errorf("a loaded event did not load a second time: %v", err)
		}
	})
}
