package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// standing has the keys that the kept standings have. A later version may add more.
type standing struct {
	Rank, VP, Kills, Wins, Draws, Losses int
	Name                                 string
	TP                                   json.Number
	Dropped                              bool
}

func TestTheEventsOfEveryReleasedFormatOpenWithTheSameStandings(t *testing.T) {
	events, err := filepath.Glob("testdata/format-*/*.muster")
	if err != nil || len(events) < 4 {
		t.Fatalf("found %d events, want one of each game (%v)", len(events), err)
	}
	for _, kept := range events {
		t.Run(kept, func(t *testing.T) {
			// Opening may upgrade a file, so it is a copy that is opened.
			folder := t.TempDir()
			if err := os.CopyFS(folder, os.DirFS(filepath.Dir(kept))); err != nil {
				t.Fatal(err)
			}
			event := filepath.Join(folder, filepath.Base(kept))
			run := func(args ...string) []byte {
				t.Helper()
				status, stdout, stderr := muster(t, "", args...)
				if status != 0 {
					t.Fatalf("%v: %s", args, stderr)
				}
				return []byte(stdout)
			}
			text, err := os.ReadFile(strings.TrimSuffix(kept, ".muster") + ".json")
			if err != nil {
				t.Fatal(err)
			}
			want := readStandings(t, text)
			run("check", event)
			if diff := cmp.Diff(want, readStandings(t, run("standings", event, "--json"))); diff != "" {
				t.Fatalf("the standings (-want +got):\n%s", diff)
			}
			run("undo", event)
			if cmp.Equal(want, readStandings(t, run("standings", event, "--json"))) {
				t.Error("undoing the last action changed nothing")
			}
			run("redo", event)
			if diff := cmp.Diff(want, readStandings(t, run("standings", event, "--json"))); diff != "" {
				t.Errorf("the standings after undo and redo (-want +got):\n%s", diff)
			}
		})
	}
}

func readStandings(t *testing.T, text []byte) (standings []standing) {
	t.Helper()
	if err := json.Unmarshal(text, &standings); err != nil || len(standings) == 0 {
		t.Fatalf("no standings in %s (%v)", text, err)
	}
	return standings
}
