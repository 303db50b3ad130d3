package view_test

import (
	"maps"
	"strings"
	"testing"

	"muster/app/internal/cuttest"
	"muster/app/internal/desk"
	"muster/app/internal/view"
	"muster/scoring"
)

func TestEachPlayerIsToldWhereTheyStandInTheCut(t *testing.T) {
	for _, c := range []struct {
		cut    scoring.Cut
		played int
		want   map[string]int
	}{
		{scoring.Cut{Top: 6}, 0, map[string]int{"Table": 4, "You have a bye": 2, "Not in the cut": 6}},
		{scoring.Cut{Top: 8}, 1, map[string]int{"Table": 4, "Out of the cut": 4, "Not in the cut": 6}},
		{scoring.Cut{Top: 4}, 1, map[string]int{"Table": 2, "Out of the cut": 2, "Not in the cut": 6}},
		{scoring.Cut{Top: 4, ThirdPlace: true}, 1, map[string]int{"Table": 4, "Not in the cut": 6}},
	} {
		now := must(cuttest.Open(t, cuttest.File(t, c.cut, c.played)).Snapshot())
		hall, got := view.Public(now), map[string]int{}
		stage := hall.Bracket().Columns[c.played].Title
		for _, p := range now.Players {
			page, _ := hall.Player(p.ID)
			got[strings.TrimRight(page.Next.Headline, " 1234")]++
			if !strings.Contains(page.Next.Over, stage) || !strings.Contains(hall.Progress, stage) {
				t.Errorf("%q or %q does not say %s", page.Next.Over, hall.Progress, stage)
			}
		}
		if !maps.Equal(got, c.want) {
			t.Errorf("%+v: got %v, want %v", c.cut, got, c.want)
		}
	}
}

func TestTheBracketIsHiddenWithTheStandings(t *testing.T) {
	hide := func(e *scoring.Event) { e.Settings.HideLastRound = true }
	d := cuttest.Open(t, cuttest.File(t, scoring.Cut{Top: 4}, 2, hide))
	chart := view.Public(must(d.Snapshot())).Bracket()
	if line := chart.Columns[1].Matches[0].Lines[0]; chart.Winner+line.Seed+line.Score != "" || line.Name == "" {
		t.Errorf("players see %+v", chart)
	}
	must(d.Do(desk.Configure("Show", func(s *scoring.Settings) { s.HideLastRound = false })))
	if view.Public(must(d.Snapshot())).Bracket().Winner == "" {
		t.Error("the winner is still hidden")
	}
}
