package players

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

var field = []string{"Ada Alder", "Cleo Cole", "Dan Walsh", "Sam Reed", "Sam Reed (Oak)", "Steve Patel"}

// door is the Players screen of an event with the field above.
type door struct {
	*guitest.User
	hub  *screen.Hub
	page *Page
}

func newDoor(t *testing.T, checkIn bool) *door {
	d := &door{User: guitest.NewWindow(t)}
	m := desk.Muster{Games: []scoring.Game{scoring.KingsOfWar()}, Now: time.Now}
	path := filepath.Join(t.TempDir(), "door.muster")
	_, err := m.Simulate(path, desk.Simulation{Setup: desk.Setup{Name: "Door"}, Players: len(field)})
	d.Must(err)
	d.hub = &screen.Hub{Window: d.Window, Inline: true}
	d.hub.OnChange, d.hub.OnSay = func(*screen.Snapshot) {}, func(string, kit.Tone) {}
	d.hub.Desk, err = m.Open(path)
	d.Must(err)
	t.Cleanup(func() { d.Must(d.hub.Desk.Close()) })
	for i, name := range field {
		d.do(desk.EditPlayer(scoring.PlayerID(i+1), scoring.Details{Name: name}, 0, false))
	}
	if checkIn {
		d.do(desk.SetCheckIn(true))
	}
	d.page = New(d.hub)
	d.Show(d.hub, d.page)
	d.page.Arrive()
	return d
}

func (d *door) do(a desk.Action) { d.Must(d.hub.Do(a)) }

// holds fails unless the event has just the field, and just these of it present.
func (d *door) holds(present ...string) {
	d.Helper()
	var all, in []string
	for _, p := range d.hub.Shown.Players {
		all = append(all, p.Name)
		if !absent(&p) {
			in = append(in, p.Name)
		}
	}
	if !slices.Equal(all, field) || !slices.Equal(in, present) {
		d.Fatalf("the players are %q, of whom %q are present; want %q", all, in, present)
	}
}

func TestAMistypedNameChecksNobodyIn(t *testing.T) {
	d := newDoor(t, true)
	d.Type("stvee\n")
	d.Sees("No match", "Near names", "Steve Patel")
	d.Type("\n")
	d.holds()
	d.Type("steve pat\ndan wal\n\n")
	d.holds("Dan Walsh", "Steve Patel")
	d.Sees("2 of 6 checked in", "4 missing", "No match for “stvee”")
	d.Type("cloe\n")
	d.Press(fyne.KeyDown, fyne.KeyReturn)
	d.holds("Cleo Cole", "Dan Walsh", "Steve Patel")
}

func TestANameThatIsAlreadyInIsNotRenamedByTheNext(t *testing.T) {
	d := newDoor(t, true)
	d.Type("ada\ndan\n")
	d.do(desk.PairNext())
	d.Type("ada\ncleo\n")
	d.holds("Ada Alder", "Cleo Cole", "Dan Walsh")
	d.Sees("Ada Alder is already checked in", "Cleo Cole is checked in")
}

func TestLettersThatFitTwoPlayersCheckNeitherIn(t *testing.T) {
	d := newDoor(t, true)
	d.Type("sam\n")
	d.Sees("More than one name fits")
	d.holds()
	d.Type("sam reed\n")
	d.holds("Sam Reed")
}

func TestAWriteFromElsewhereLeavesCheckInOnTheSamePlayer(t *testing.T) {
	d := newDoor(t, true)
	d.Press(fyne.KeyDown, fyne.KeyDown)
	d.do(desk.Reinstate(1))
	d.Type("\n")
	d.holds("Ada Alder", "Cleo Cole")
	d.do(desk.MarkAbsent(2))
	d.SeesNo("Cleo Cole is checked in")
}

func TestCheckInIsStartedAndStoppedOnPurpose(t *testing.T) {
	d := newDoor(t, false)
	d.Tap("Check-in")
	d.Type("\n")
	d.holds(field...)
	d.Tap("Start check-in")
	d.Type("ada\n")
	d.holds("Ada Alder")
	d.Tap("Switch check-in off…")
	d.Tap("Switch off")
	d.holds(field...)
}

func TestSearchingTheListNeverAddsOrRenames(t *testing.T) {
	d := newDoor(t, false)
	d.Type("stvee\n\nada\ncleo\n")
	d.Sees("Rename Ada Alder to cleo?")
	d.Type("\n\n")
	d.holds(field...)
	d.Type("ada\nAda Ash\n")
	d.Tap("Rename")
	if got := d.hub.Shown.Players[0].Name; got != "Ada Ash" {
		t.Errorf("after a deliberate yes the name is %q", got)
	}
}

func TestACardsEditsOutliveAnotherCardAndAWriteFromElsewhere(t *testing.T) {
	d := newDoor(t, false)
	d.Type("ada\n\tElm\x1b")
	guitest.Find[*kit.Grid](d.User)[0].Choose(1)
	d.Sees("Ada Alder unsaved")
	d.Type("ada\n\t\tEl")
	d.do(desk.EditPlayer(1, scoring.Details{Name: "Ada Alder", Email: "ada@example.org"}, 0, false))
	d.Type("ves\n")
	want := scoring.Details{Name: "Ada Alder", Club: "Elm", Faction: "Elves", Email: "ada@example.org"}
	if got := d.hub.Shown.Players[0].Details; got != want {
		t.Errorf("the card saved %+v", got)
	}
	d.SeesNo("unsaved")
}

func TestUnsavedCardsAreNamed(t *testing.T) {
	d := newDoor(t, false)
	names := func(want string) {
		t.Helper()
		if got := strings.Join(d.page.UnsavedCards(), ", "); got != want {
			t.Errorf("the unsaved cards are %q, not %q", got, want)
		}
	}
	names("")
	d.Type("ada\n\tElm")
	names("Ada Alder")
	d.page.StartAdding()
	d.Type("Zed")
	names("Ada Alder, a new player")
}
