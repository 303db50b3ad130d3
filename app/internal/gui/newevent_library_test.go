package gui

import (
	"testing"
	"time"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/screen"
	"muster/app/internal/library"
	"muster/internal/games"
)

func TestNewEventOffersTheLibrary(t *testing.T) {
	u := guitest.NewWindow(t)
	m := desk.Muster{Games: games.All(), Now: time.Now, LibraryPath: t.TempDir()}
	pack, err := library.Parse(`game = [{id = "skirmish", name = "Skirmish", vp_label = "Glory"}]
		system = [{id = "seven", name = "Sevens", win = 7}]
		scenario = [{id = "duel", name = "Duel", briefing = ["Fight."]}]`)
	u.Must(err)
	_, err = m.Library().Add(pack)
	u.Must(err)
	(&shell{muster: m, hub: &screen.Hub{Window: u.Window, Inline: true}}).newEvent()
	for _, choice := range [][2]string{{"Game", "Skirmish"}, {"Scoring", "Sevens"}, {"Scenarios", "Duel"}} {
		u.Focus(choice[0])
		u.Type("%s", choice[1])
	}
	u.Sees("Glory", "A win is 7 TP", "Scenarios: Duel.")
}
