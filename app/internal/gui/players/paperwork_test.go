package players

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/screen"
	"muster/internal/paperwork"
	"muster/scoring"
)

func TestCheckInSaysWhoOwesOnlyInAnEventThatAsks(t *testing.T) {
	d := newDoor(t, true)
	d.SeesNo("not paid", "no list")
	d.do(desk.Configure("Fees", func(s *scoring.Settings) { s.EntryFee, s.Lists.Wanted = true, true }))
	d.do(desk.SetList(2, "Ogres", "2027-01-01"))
	d.page.Focus()
	d.Type("ada")
	d.Press(fyne.KeyReturn)
	d.Sees("Ada Alder is checked in: not paid, no list")
	d.Tap("Mark Ada Alder as paid")
	if !paperwork.Of(d.hub.Shown.Event, 1).Paid {
		t.Error("Ada has not paid")
	}
	c := d.page.Page().(*checkIn)
	for tab, want := range []int{5, 5, 5} {
		c.tabs.Choose(tab)
		if len(c.names.Rows) != want || (c.names.Rows[0].ID == 1) != (tab == 2) {
			t.Errorf("%s lists %d, from %s", c.roll().title, len(c.names.Rows), c.names.Rows[0].Name)
		}
	}
}

func TestListsArePastedImportedCheckedAndRevealed(t *testing.T) {
	d := newDoor(t, false)
	d.page.Open(screen.FeesTab)
	d.page.Focus()
	d.Type("cleo")
	d.Press(fyne.KeyReturn)
	d.Tap("Add a list…")
	d.Type("Ogres")
	d.Tap("Save the list")
	d.Tap("Mark as checked")
	d.Tap("Mark as paid")
	want := scoring.Paperwork{Player: 2, Paid: true, Received: d.hub.Desk.Today(), List: "Ogres", Checked: true}
	if got := paperwork.Of(d.hub.Shown.Event, 2); got != want {
		t.Errorf("Cleo has %+v", got)
	}
	folder := t.TempDir()
	for _, name := range []string{"dan_walsh.txt", "nobody.txt"} {
		d.Must(os.WriteFile(filepath.Join(folder, name), []byte("Elves\n  Archers"), 0o600))
	}
	d.Tap("Import a folder of lists…")
	d.Type("%s", folder)
	d.Press(fyne.KeyReturn)
	d.Sees("Left out")
	d.Tap("Import")
	d.Sees("2 lists", "hidden from players")
	d.Tap("Reveal the lists…")
	d.Tap("Reveal")
	if !d.hub.Shown.Settings.Lists.Revealed || paperwork.Of(d.hub.Shown.Event, 3).List != "Elves\n  Archers" {
		t.Errorf("the event has %+v", d.hub.Shown.Paperwork)
	}
}
