package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type importAnswer struct {
	Rows []struct {
		Line                   int
		Fate, Name, Club, Note string
	}
	Questions []string
}

func (a importAnswer) players() (names, clubs []string) {
	for _, row := range a.Rows {
		if row.Fate != "skipped" {
			names, clubs = append(names, row.Name), append(clubs, row.Club)
		}
	}
	return names, clubs
}

func emptyEvent(t *testing.T) string {
	t.Helper()
	event := filepath.Join(t.TempDir(), "day.muster")
	if status, _, errs := muster("", "new", event); status != 0 {
		t.Fatal(errs)
	}
	return event
}

func importSheet(t *testing.T, stdin string, args ...string) (answer importAnswer) {
	t.Helper()
	status, out, errs := muster(stdin, append([]string{"players", "import", "--json"}, args...)...)
	if err := json.Unmarshal([]byte(out), &answer); status != 0 || err != nil {
		t.Fatal(out, errs, err)
	}
	return answer
}

type sheetCase struct {
	File                                      string
	Flags, Players, Clubs, Includes, Excludes []string
	Noted                                     []int
	Asks                                      *bool
}

func TestSignUpSheets(t *testing.T) {
	event := emptyEvent(t)
	for _, folder := range []string{"testdata/sign-ups", "testdata/more-sign-ups"} {
		text, err := os.ReadFile(filepath.Join(folder, "expected.jsonl"))
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			var c sheetCase
			if err := json.Unmarshal([]byte(line), &c); err != nil {
				t.Fatal(err)
			}
			t.Run(c.File, func(t *testing.T) {
				c.check(t, importSheet(t, "", append(c.Flags, "--dry-run", event, filepath.Join(folder, c.File))...))
			})
		}
	}
}

func (c sheetCase) check(t *testing.T, got importAnswer) {
	names, clubs := got.players()
	if c.Players != nil && !slices.Equal(names, c.Players) || c.Clubs != nil && !slices.Equal(clubs, c.Clubs) {
		t.Errorf("got %q of %q, want %q of %q", names, clubs, c.Players, c.Clubs)
	}
	for _, name := range slices.Concat(c.Includes, c.Excludes) {
		if slices.Contains(names, name) != slices.Contains(c.Includes, name) {
			t.Errorf("%q is wrong about %s", names, name)
		}
	}
	noted := map[int]bool{}
	for _, row := range got.Rows {
		noted[row.Line] = noted[row.Line] || row.Note != ""
	}
	if slices.ContainsFunc(c.Noted, func(line int) bool { return !noted[line] }) {
		t.Errorf("the lines %v need notes: %v", c.Noted, got.Rows)
	}
	if c.Asks != nil && *c.Asks != (len(got.Questions) > 0) {
		t.Errorf("the questions are %q", got.Questions)
	}
}

func TestChosenColumnsAndEncodingAreRemembered(t *testing.T) {
	const sheet = "P\xf8ezd\xedvka;Hr\xe1\xe8\nDrak Jedna;Ji\xf8\xed Mal\xfd\n"
	event := emptyEvent(t)
	importSheet(t, sheet, event, "-", "--encoding", "windows-1250", "--column", "name=hráč")
	for text, want := range map[string][]string{
		sheet + "Vlk Dva;Ale\x9a \xc8ech\n": {"Jiří Malý", "Aleš Čech"},
		"Name\nZoë Holt\n":                  {"Zoë Holt"},
	} {
		if names, _ := importSheet(t, text, event, "-").players(); !slices.Equal(names, want) {
			t.Errorf("got %q, want %q", names, want)
		}
	}
}

func TestBadImportChoicesNameTheCause(t *testing.T) {
	event := emptyEvent(t)
	for flag, cause := range map[string]string{
		"--column=name": "ROLE=HEADING", "--column=age=Name": "first-name", "--column=name=Who": "Name, Club",
		"--encoding=klingon": "klingon", "--encoding=utf-8": "not in the encoding",
	} {
		status, _, errs := muster("Name,Club\nZo\xeb,Oak\n", "players", "import", event, "-", flag)
		if status == 0 || !strings.Contains(errs, cause) {
			t.Errorf("%s gave %d, %q", flag, status, errs)
		}
	}
}
