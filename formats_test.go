package main

import (
	"database/sql"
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
			t.Parallel()
			event := copyOf(t, kept)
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

// copyOf copies a kept file, as opening it may upgrade it.
func copyOf(t *testing.T, kept string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), filepath.Base(kept))
	mustWrite(t, path, mustRead(t, kept))
	return path
}

const keptLeague = "testdata/format-2/club.league"

// markFilled notes each table of a file, and whether it has a row there or had one in an earlier file.
func markFilled(t *testing.T, path string, filled map[string]bool) {
	t.Helper()
	file := sure(sql.Open("sqlite", path))
	var names string
	need(t, file.QueryRow("SELECT group_concat(name, ' ') FROM sqlite_schema WHERE type = 'table'").Scan(&names))
	for table := range strings.FieldsSeq(names) {
		var hasRow bool
		need(t, file.QueryRow(`SELECT EXISTS (SELECT * FROM "`+table+`")`).Scan(&hasRow))
		filled[table] = filled[table] || hasRow
	}
	need(t, file.Close())
}

func TestTheKeptFilesHaveRowsInEveryTable(t *testing.T) {
	event, league := filepath.Join(t.TempDir(), "new.muster"), filepath.Join(t.TempDir(), "new.league")
	answerOf(t, "new", event)
	answerOf(t, "league", "new", league, "--points", "tp")
	for fresh, kept := range map[string][]string{
		event: sure(filepath.Glob("testdata/format-2/*.muster")), league: {keptLeague},
	} {
		today, filled := map[string]bool{}, map[string]bool{}
		markFilled(t, fresh, today)
		for _, path := range kept {
			markFilled(t, copyOf(t, path), filled)
		}
		if len(today) == 0 {
			t.Errorf("%s has no tables", filepath.Base(fresh))
		}
		for table := range today {
			if !filled[table] {
				t.Errorf("no kept %s file has a row in %s", filepath.Ext(fresh), table)
			}
		}
	}
}

func TestTheKeptLeagueUndoesToItsStartAndRedoesToItsEnd(t *testing.T) {
	league, moments := copyOf(t, keptLeague), readMoments(t, "testdata/format-2/club.league.jsonl.gz")
	isAt := func(m moment) {
		t.Helper()
		for _, command := range []string{"table", "ratings"} {
			sameAsReleased(t, command, m.Answers[command], []byte(answerOf(t, "league", command, league, "--json")))
		}
	}
	isAt(moments[0])
	for _, m := range moments[1:] {
		answerOf(t, "league", "undo", league)
		isAt(m)
	}
	if status, _, _ := muster(t, "", "league", "undo", league); status != 1 {
		t.Fatalf("an undo before the start gave status %d", status)
	}
	for range moments[1:] {
		answerOf(t, "league", "redo", league)
	}
	isAt(moments[0])
}
