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
func start(t *testing.T) (*guitest.User, *screen.Host) {
	user := guitest.NewWindow(t)
	host := user.Demo(scoring.KingsOfWar())
	page := exports.New(host)
	user.Show(host, page)
	page.Choose(reports.Slips, 0)
	return user, host
}

func TestAHalfTypedNameOutlastsAChangeOfRounds(t *testing.T) {
	user, host := start(t)
	user.Focus("File name")
	user.Type("\bfor the ")
	user.Must(host.Do(desk.PairNext()))
	user.Type("hall\n")
	if _, err := os.Stat(filepath.Join(host.Folder(), "for the hall.pdf")); err != nil {
		t.Fatal(err)
	}
}

func TestTheSuggestedNameFollowsTheEvent(t *testing.T) {
	user, host := start(t)
	user.Sees("round 3 slips.pdf")
	user.Must(host.Do(desk.PairNext()))
	user.Sees("round 4 slips.pdf")
	user.Must(host.Do(desk.Configure("Renamed", func(s *scoring.Settings) { s.Name = "Winter War" })))
	user.Sees("Winter War round 4 slips.pdf")
}
