package players

import (
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// emptyDoor is the Players screen of a new event.
func emptyDoor(t *testing.T, setup desk.Setup) *door {
	d := &door{User: guitest.NewWindow(t)}
	m := desk.Muster{Games: []scoring.Game{scoring.KingsOfWar()}, Now: time.Now}
	path := filepath.Join(t.TempDir(), "door.muster")
	_, err := m.Create(path, setup)
	d.Must(err)
	d.hub = &screen.Hub{Window: d.Window, Inline: true}
	d.hub.OnChange, d.hub.OnSay = func(*screen.Snapshot) {}, func(string, kit.Tone) {}
	d.hub.Desk, err = m.Open(path)
	d.Must(err)
	t.Cleanup(func() { d.Must(d.hub.Desk.Close()) })
	d.hub.Refresh()
	d.page = New(d.hub)
	d.Show(d.hub, d.page)
	d.page.Arrive()
	return d
}

func TestAPairIsTypedInImportedAndCheckedInByEitherName(t *testing.T) {
	d := emptyDoor(t, desk.Setup{Doubles: new(true)})
	d.Tap("Add a pair")
	d.Type("Ann Lee\tElves\tBen Ott\tOgres\tCrows\n")
	d.Sees("Crows (Ann Lee & Ben Ott)", "Elves & Ogres")
	d.Type("Cy\t\tben ott\n")
	d.Sees("cannot be in two pairs")
	d.Tap("Discard")
	fyne.CurrentApp().Clipboard().SetContent("Player 1\tArmy 1\tPlayer 2\tArmy 2\n" +
		"Anna Roe\tOrcs\tDi Fox\tUndead\nBen Ott\tGoblins\tAnn Lee\tElves\nEd Moe\tOrcs\n")
	d.Tap("Paste")
	d.Sees("1 new, 0 updated, 1 unchanged, 1 skipped", "Anna Roe & Di Fox", "Ed Moe has no partner.")
	d.Tap("Import")
	d.do(desk.SetCheckIn(true))
	d.Tap("Check-in")
	d.Type("ann\n")
	d.Sees("More than one name fits “ann”")
	d.Type("ben\n")
	d.Sees("Crows (Ann Lee & Ben Ott) is checked in")
}

func TestOneOfATeamsRowIsLeftOutInThePreview(t *testing.T) {
	d := emptyDoor(t, desk.Setup{TeamSize: new(3)})
	fyne.CurrentApp().Clipboard().SetContent("Team,Captain,Player 2,Player 3,Reserve\nOaks,Ana,Ben,Cy,Di\nElms,Ed,Flo\n")
	d.Tap("Everyone")
	d.Tap("Paste")
	d.Sees("6 new", "in 2 teams", "Ana · captain", "Too few players on the sheet to fill a match: Elms.")
	d.Press(fyne.KeyDown)
	d.Tap("Leave this row out")
	d.Tap("Import")
	if e := d.hub.Shown; len(e.Squads) != 5 || e.Players[1].Name != "Cy" {
		t.Errorf("the import gave %v in %v", e.Players, e.Squads)
	}
}
