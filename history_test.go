package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const stepsSuffix = ".steps.jsonl.gz"

// moment is what the release that wrote an event said of it at one point of its history.
type moment struct {
	Standings json.RawMessage
	Archive   json.RawMessage
	// Answers has what other commands gave in JSON, by their words, such as "standings --teams".
	Answers map[string]json.RawMessage
}

// readMoments gives an event at its end, and then after each undo.
func readMoments(t *testing.T, path string) (moments []moment) {
	t.Helper()
	packed, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	text, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	for decoder := json.NewDecoder(text); decoder.More(); {
		var m moment
		if err := decoder.Decode(&m); err != nil {
			t.Fatal(err)
		}
		moments = append(moments, m)
	}
	return moments
}

// releasedKeys takes from a JSON value the keys that a released one does not have, as later versions may add some.
func releasedKeys(now, released any) any {
	switch now := now.(type) {
	case map[string]any:
		known, _ := released.(map[string]any)
		for key, value := range now {
			if was, had := known[key]; had {
				now[key] = releasedKeys(value, was)
			} else if !slices.Contains(emptyUntilUsed, key) {
				delete(now, key)
			}
		}
	case []any:
		known, _ := released.([]any)
		for i := range min(len(now), len(known)) {
			now[i] = releasedKeys(now[i], known[i])
		}
	}
	return now
}

// emptyUntilUsed are released keys that are left out while they hold nothing, so that one too many is a fault.
var emptyUntilUsed = []string{
	"players", "rounds", "requests", "adjustments", "marks", "votes", "records", "slip", "host", "disqualified",
}

func sameAsReleased(t *testing.T, what string, released, now []byte) {
	t.Helper()
	var want, got any
	if err := json.Unmarshal(released, &want); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(now, &got); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, releasedKeys(got, want)); diff != "" {
		t.Fatalf("%s (-released +now):\n%s", what, diff)
	}
}

func TestAReleasedHistoryUndoesToItsStartAndRedoesToItsEnd(t *testing.T) {
	kept, err := filepath.Glob("testdata/format-*/*" + stepsSuffix)
	if err != nil || len(kept) < 4 {
		t.Fatalf("found %d histories, want one of each game (%v)", len(kept), err)
	}
	for _, steps := range kept {
		t.Run(steps, func(t *testing.T) {
			t.Parallel()
			replayHistory(t, steps)
		})
	}
}

func replayHistory(t *testing.T, steps string) {
	moments, folder := readMoments(t, steps), t.TempDir()
	event, archive := filepath.Join(folder, "e.muster"), filepath.Join(folder, "e.json")
	run := func(args ...string) []byte {
		t.Helper()
		status, stdout, stderr := muster(t, "", args...)
		if status != 0 {
			t.Fatalf("%v: %s", args, stderr)
		}
		return []byte(stdout)
	}
	isAt := func(event string, m moment) {
		t.Helper()
		sameAsReleased(t, "the standings", m.Standings, run("standings", event, "--json"))
		run("export", event, archive, "--private")
		sameAsReleased(t, "the archive", m.Archive, mustRead(t, archive))
	}
	// An archive has no claims, so only the event itself is asked.
	answers := func(m moment) {
		t.Helper()
		for command, want := range m.Answers {
			sameAsReleased(t, command, want, run(append(strings.Fields(command), event, "--json")...))
		}
	}
	mustWrite(t, event, mustRead(t, strings.TrimSuffix(steps, stepsSuffix)+".muster"))
	isAt(event, moments[0])
	answers(moments[0])
	for _, m := range moments[1:] {
		run("undo", event)
		isAt(event, m)
		answers(m)
	}
	if status, _, _ := muster(t, "", "undo", event); status != 1 {
		t.Fatalf("an undo before the start gave status %d", status)
	}
	for range moments[1:] {
		run("redo", event)
	}
	isAt(event, moments[0])
	answers(moments[0])
	run("check", event)

	loaded := filepath.Join(folder, "loaded.muster")
	mustWrite(t, archive, moments[0].Archive)
	run("load", archive, loaded)
	isAt(loaded, moments[0])
}

func mustRead(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func mustWrite(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
}
