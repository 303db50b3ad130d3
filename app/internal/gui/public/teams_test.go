package public

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/scoring"
)

func TestATeamEventShowsMatchesTeamsAndReserves(t *testing.T) {
	l := &laptop{User: guitest.NewWindow(t)}
	l.hub = l.TeamDemo()
	l.open()
	shoot := func(name string) {
		if folder := os.Getenv("MUSTER_SHOTS"); folder != "" {
			l.Shoot(filepath.Join(folder, name+".png"))
		}
	}
	s := l.hub.Shown
	for _, m := range s.LatestMatches() {
		if reserves := slices.Concat(m.Reserves[:]...); len(reserves) > 0 && !m.IsBye() {
			l.view.finder.show(reserves[0])
		}
	}
	l.Sees("Not playing this round", "teams · ")
	shoot("public-reserve")
	first := s.LatestMatches()[0]
	l.view.Turn(1)
	l.Sees(first.Where(), first.Sides[0].Name, "4 games to come")
	shoot("public-matches")
	l.view.Turn(1)
	l.Sees("Teams rank by", first.Sides[1].Name)
	shoot("public-teams")
	l.Must(l.hub.Do(desk.Configure("Hide", func(s *scoring.Settings) { s.HideLastRound = true })))
	l.Sees(hidden)
	l.SeesNo(first.Sides[1].Name)
}
