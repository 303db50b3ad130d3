package desk_test

import (
	"archive/zip"
	"bytes"
	"io"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"muster/app/internal/desk"
	"muster/internal/games"
	"muster/internal/reports"
	"muster/scoring"
)

const harbourRaid = `id = "harbour-raid"
name = "Harbour Raid"
vp_label = "Plunder"
kills_label = "Ships sunk"
army_size = 500
factions = ["Navy", "Corsairs, Ltd"]
`

const boarding = `id = "boarding"
name = "Boarding"
part = [
  {kind = "contest", field = "deck", label = "The deck", value = 3, area = [24, 18, 24, 12]},
  {kind = "kills-margin", label = "A clear lead", value = 1, percent = 10},
]`

const bounty = `id = "bounty"
name = "Bounty"
win = 5
draw = 2
loss = 0
tiebreaks = ["kills-diff", "points-lost", "kills"]
bonus = [
  {kind = "kills", bands = [{army_size = 400, at = [100, 200]}]},
  {kind = "kills-lead", bands = [{at = [50]}]},
  {kind = "kills-share", bands = [{at = [50]}]},
]`

func given[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// raid has played a round of plain totals and one of parts, under a system with every bonus for the second figure.
func raid(t *testing.T) (desk.Muster, *desk.Desk) {
	m, path := desk.Muster{Games: games.All(), Now: time.Now}, filepath.Join(t.TempDir(), "Raid.muster")
	setup := desk.Setup{Game: "other", Described: given(scoring.ParseGame(harbourRaid)), Seed: new(int64(3))}
	like := given(m.Plan(func() desk.Setup { s := setup; s.Name = "Raid"; return s }()))
	like.System, like.Scenarios["boarding"] = given(scoring.ParseSystem(bounty)), given(scoring.ParseScenario(boarding))
	like.Settings.Tiebreaks = like.System.Tiebreaks
	setup.Like, setup.Scenarios = like, []string{"open", "boarding"}
	given(m.Simulate(path, desk.Simulation{Setup: setup, Players: 9, Played: 2}))
	d := given(m.Open(path))
	t.Cleanup(func() {
		if err := d.Close(); err != nil {
			t.Error(err)
		}
	})
	return m, d
}

// wording gives what a person can read in an export.
func wording(t *testing.T, format reports.Format, file []byte) string {
	switch format {
	case "xlsx":
		var all []byte
		for _, part := range given(zip.NewReader(bytes.NewReader(file), int64(len(file)))).File {
			all = append(all, given(io.ReadAll(given(part.Open())))...)
		}
		return string(all)
	case "pdf":
		if _, err := exec.LookPath("pdftotext"); err != nil {
			t.Log("PDFs are not searched, as there is no pdftotext")
			return ""
		}
		cmd := exec.CommandContext(t.Context(), "pdftotext", "-", "-")
		cmd.Stdin = bytes.NewReader(file)
		return string(given(cmd.Output()))
	case "png", "json":
		return "" // A picture draws a table that the others have, and the archive's keys are the same for every game.
	}
	return string(file)
}

func TestNoExportOfAnotherGameSpeaksOfKills(t *testing.T) {
	_, d := raid(t)
	s := given(d.Snapshot())
	term := regexp.MustCompile(`(?i).{0,40}(\bkill|unit strength|routed|\bKoW\b|kings of war).{0,40}`)
	said := desk.Cautions(s.Event)
	for _, offer := range reports.Offers(s.Event) {
		for _, format := range offer.Formats {
			var file bytes.Buffer
			said = append(said, given(reports.Write(&file, s.Event, reports.Request{Report: offer.Report, Format: format}))...)
			said = append(said, wording(t, format, file.Bytes()))
		}
	}
	for _, loose := range desk.LastLook(s) {
		said = append(said, loose.Heading, loose.Words)
	}
	all := strings.Join(said, "\n")
	if found := term.FindAllString(all, -1); found != nil || !strings.Contains(all, "Most ships sunk") {
		t.Errorf("the exports have %q, or lack the award", found)
	}
}

func TestAGameComesBackFromItsEventItsArchiveAndItsFile(t *testing.T) {
	m, d := raid(t)
	e, want := given(d.Snapshot()).Event, given(scoring.ParseGame(harbourRaid))
	var archive bytes.Buffer
	given(reports.Write(&archive, e, reports.Request{Format: "json"}))
	loaded := given(m.Load(filepath.Join(t.TempDir(), "Copy.muster"), archive.Bytes()))
	if got := given(scoring.ParseGame(given(loaded.GameDefinition().TOML()))); !reflect.DeepEqual(got, want) {
		t.Errorf("the game came back as %+v", got)
	}
	if label := loaded.Game.Profile().Label(scoring.ByKills); label != "Ships sunk" {
		t.Errorf("the second figure is called %q", label)
	}
	if got := desk.ParseFactions(desk.FactionsText(want.Factions)); !reflect.DeepEqual(got, want.Factions) {
		t.Errorf("the factions came back as %q", got)
	}
}

func TestAFaultyGameIsRefused(t *testing.T) {
	_, d := raid(t)
	for want, edit := range map[string]func(*scoring.Settings){
		"goes by the army size": func(s *scoring.Settings) { s.ArmySize = 0 },
		"Both figures":          func(s *scoring.Settings) { s.KillsLabel = "plunder" },
		"at most 20 letters":    func(s *scoring.Settings) { s.VPLabel = strings.Repeat("x", 21) },
		"listed twice":          func(s *scoring.Settings) { s.Factions = []string{"Navy", "navy"} },
	} {
		if _, err := d.Do(desk.Configure("Changed", edit)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
