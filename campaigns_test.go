package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"muster/db"
	"muster/scoring"
	"muster/scoring/mordheim"
)

// The kept listings are what listCampaign gave in the release that wrote each event. They are never written again.
func TestAReleasedCampaignGivesTheSameWarbandsAfterEveryRound(t *testing.T) {
	for _, name := range []string{"format-1/mordheim", "format-1/mordheim-worked", "format-2/mordheim"} {
		kept := filepath.Join("testdata", name)
		want, err := os.ReadFile(kept + ".warbands.txt")
		if err != nil {
			t.Fatal(err)
		}
		got := listCampaign(keptEvent(t, kept+db.Extension))
		if diff := cmp.Diff(strings.ReplaceAll(string(want), "\r\n", "\n"), got); diff != "" {
			t.Errorf("%s (-released +now):\n%s", name, diff)
		}
	}
}

func keptEvent(t *testing.T, path string) *scoring.Event {
	t.Helper()
	store, err := db.Open(copyOf(t, path), db.Options{Games: []scoring.Game{mordheim.Game()}})
	if err != nil {
		t.Fatal(err)
	}
	state, err := store.State()
	if err != nil {
		t.Fatal(err)
	}
	if err := store.Close(); err != nil {
		t.Fatal(err)
	}
	return state.Event
}

func listCampaign(e *scoring.Event) string {
	var out strings.Builder
	for _, p := range e.Players {
		for round := range len(e.Rounds) + 1 {
			if w := mordheim.After(e, p.ID, round); w != nil {
				fmt.Fprintf(&out, "%s, round %d: %d gc, %d shards, rating %d\n", p.Name, round, w.Treasury, w.Hoard, w.Rating())
				listWarband(&out, w)
			}
		}
	}
	return out.String()
}

func listWarband(out *strings.Builder, w *mordheim.Warband) {
	for _, m := range w.Roster {
		fmt.Fprintf(out, "  %s: %d %s, leader %v, %d xp, advances %q and %d due, misses %v\n",
			m.Name, m.Count, m.Kind, m.Leader, m.XP, m.Advances, m.AdvancesDue(), m.MissesGame)
	}
	for _, m := range w.Former {
		fmt.Fprintf(out, "  gone %s: %d, %d xp\n", m.Name, m.Count, m.XP)
	}
	for _, item := range w.Items {
		fmt.Fprintf(out, "  holds %s: %d, borne by %q\n", item.Name, item.Count, item.Bearer)
	}
	if a := w.Aftermath; a != nil {
		fmt.Fprintf(out, "  explored with %v in %d steps, finished %v\n", a.Dice, a.Answered, a.Next == nil)
	}
}
