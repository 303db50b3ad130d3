package armylist

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"muster/scoring"
)

func TestAFolderIsMatchedByWholeNamesAndNeverByGuess(t *testing.T) {
	e := &scoring.Event{}
	for i, name := range []string{"Zoë Marsh", "Sam Reed", "Sam Reed (Oak)", "Ada Alder", "Dan Walsh"} {
		e.Players = append(e.Players, scoring.Player{ID: scoring.PlayerID(i + 1), Details: scoring.Details{Name: name}})
	}
	cases := map[string]struct{ content, want string }{
		"marsh_zoe - Elves.TXT":   {"\xff\xfeO\x00\r\x00\n\x00K\x00", "Zoë Marsh:O\nK"},
		"SamReed.txt":             {"Caf\xe9\n", "Sam Reed:Café"},
		"sam reed oak.md":         {"  Orcs", "Sam Reed (Oak):  Orcs"},
		"Ada Alder.txt":           {"1", "2 files"},
		"Ada Alder v2.txt":        {"2", "2 files"},
		"Dan.txt":                 {"x", "No player"},
		"Dan Walsh.pdf":           {"%PDF", "not plain text"},
		"Dan Walsh.txt":           {" \n", "empty"},
		"Dan Walsh big.txt":       {strings.Repeat("x", scoring.MaxList+1), "over 64 kB"},
		"Dan Walsh Ada Alder.txt": {"x", "fits both"},
	}
	folder := t.TempDir()
	for name, c := range cases {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(c.content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	files, err := Folder(e, folder)
	if err != nil || len(files) != len(cases) {
		t.Fatal(files, err)
	}
	for _, f := range files {
		if got := f.Owner + ":" + f.Text + f.Fault; !strings.Contains(got, cases[f.Name].want) {
			t.Errorf("%s gave %q", f.Name, got)
		}
	}
}
