package cli_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"muster/app/internal/cli"
)

// muster runs a command in this process.
func muster(stdin string, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	p := program()
	p.In, p.Out, p.Err = strings.NewReader(stdin), &out, &errs
	return p.Run(args), out.String(), errs.String()
}

type scoreCase struct {
	Name, System  string
	ArmySize      int `json:"army_size"`
	Flags         []string
	Slip          json.RawMessage
	Expect        map[string]any
	RefusedNaming string `json:"refused_naming"`
}

func TestScoreCases(t *testing.T) {
	for _, file := range []string{"core-scenarios", "scoring-systems", "other-games", "packs/expected"} {
		data, err := os.ReadFile(filepath.Join("testdata", "cases", file+".jsonl"))
		if err != nil || len(data) == 0 {
			t.Fatalf("%s has no cases: %v", file, err)
		}
		for line := range bytes.Lines(data) {
			var c scoreCase
			if err := json.Unmarshal(line, &c); err != nil {
				t.Fatal(err)
			}
			t.Run(file+"/"+c.Name, c.run)
		}
	}
}

func (c scoreCase) args() []string {
	args := []string{"score", "-", "--json"}
	for _, flag := range c.Flags {
		if filepath.Ext(flag) == ".toml" {
			flag = filepath.Join("testdata", "cases", "packs", flag)
		}
		args = append(args, flag)
	}
	if c.System != "" {
		args = append(args, "--system", c.System)
	}
	if c.ArmySize != 0 {
		args = append(args, "--army-size", strconv.Itoa(c.ArmySize))
	}
	return args
}

func (c scoreCase) run(t *testing.T) {
	status, stdout, stderr := muster(string(c.Slip), c.args()...)
	if c.RefusedNaming != "" {
		if status != cli.Refused || stdout != "" || !strings.Contains(strings.ToLower(stderr), c.RefusedNaming) {
			t.Fatalf("want a refusal that names %q, got status %d, %q and %q", c.RefusedNaming, status, stdout, stderr)
		}
		return
	}
	var got map[string]any
	if err := json.Unmarshal([]byte(stdout), &got); err != nil || status != cli.Done || stderr != "" ||
		strings.Count(stdout, "\n") != 1 {
		t.Fatalf("want one line of JSON, got status %d, %q and %q", status, stdout, stderr)
	}
	for key, want := range c.Expect {
		if diff := cmp.Diff(want, got[key]); diff != "" {
			t.Errorf("%s (-want +got):\n%s", key, diff)
		}
	}
	if sums, seats := got["explain"].([]any), got["vp"].([]any); len(sums) != len(seats) {
		t.Errorf("%d seats have %d sums", len(seats), len(sums))
	}
}

func TestSlipsSavedByWindowsTools(t *testing.T) {
	const slip = `{"scenario": "stockpile", "players": ["Zoë", "Ben"], "loot": [4, 2]}` + "\r\n"
	for _, format := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		file, err := format.NewEncoder().String(slip)
		if err != nil {
			t.Fatal(err)
		}
		if _, stdout, stderr := muster(file, "score", "-"); !strings.Contains(stdout, "Zoë wins 4–2") {
			t.Errorf("%v: got %q and %q", format, stdout, stderr)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left on device") }

func TestAnAnswerThatCannotBePrintedIsAFailure(t *testing.T) {
	var stderr strings.Builder
	p := program()
	p.Out, p.Err = fullDisk{}, &stderr
	if status := p.Run([]string{"systems"}); status != cli.Refused || !strings.Contains(stderr.String(), "no space left") {
		t.Errorf("got status %d and %q", status, stderr.String())
	}
}

func TestAWindowThatCannotOpenIsARefusal(t *testing.T) {
	var stderr strings.Builder
	p := program()
	p.Out, p.Err, p.Window = io.Discard, &stderr, func(string, bool) error { return errors.New("There is no display.") }
	if status := p.Run(nil); status != cli.Refused || stderr.String() != "There is no display.\n" {
		t.Errorf("got status %d and %q", status, stderr.String())
	}
}
