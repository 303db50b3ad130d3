package exports_test

import (
	"os"
	"path/filepath"
	"testing"

	"muster/app/internal/desk"
	"muster/app/internal/gui/exports"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/screen"
	"muster/internal/reports"
	"muster/scoring"
)

// start shows the slips of a demo event, which has three rounds.
func start(t *testing.T) (*guitest.User, *screen.Hub) {
	user := guitest.NewWindow(t)
	hub := user.Demo(scoring.KingsOfWar())
	page := exports.New(hub)
	user.Show(hub, page)
	page.Choose(reports.Slips, 0)
	return user, hub
}

func TestAHalfTypedNameOutlastsAChangeOfRounds(t *testing.T) {
	user, hub := start(t)
	user.Focus("File name")
	user.Type("\bfor the ")
	user.Must(hub.Do(desk.PairNext()))
	user.Type("hall\n")
	if _, err := os.Stat(filepath.Join(hub.Folder(), "for the hall.pdf")); err != nil {
		t.Fatal(err)
	}
}

func TestTheSuggestedNameFollowsTheEvent(t *testing.T) {
	user, hub := start(t)
	user.Sees("round 3 slips.pdf")
	user.Must(hub.Do(desk.PairNext()))
	user.Sees("round 4 slips.pdf")
	user.Must(hub.Do(desk.Configure("Renamed", func(s *scoring.Settings) { s.Name = "Winter War" })))
	user.Sees("Winter War round 4 slips.pdf")
}
