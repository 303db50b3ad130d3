package players

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/league"
	"muster/app/internal/league/season"
	"muster/scoring"
)

func TestPlayersAreTickedFromALeagueAndSeeded(t *testing.T) {
	d := newDoor(t, false)
	path := filepath.Join(t.TempDir(), "club.league")
	d.Must(season.Create(path, &league.League{Settings: league.Usual("Club", league.ByTP), Events: []league.Event{{
		Key: "1", Name: "Day", Date: "2026-01-01", Players: 3,
		Places: []league.Place{
			{Name: "Ada Alder", Place: 1}, {Name: "Bo Birch", Club: "Oak", Place: 2}, {Name: "Cy", Place: 3},
		},
		Games: []league.Game{{Round: 1, Seats: [2]int{0, 1}, Outcome: scoring.Win}},
	}}}, time.Now()))
	d.page.FromLeague()
	d.Type("%s", path)
	d.Press(fyne.KeyReturn)
	d.Sees("already in", "1516", "unrated")
	d.Press(fyne.KeyDown)
	d.Type(" ")
	d.Sees("1 ticked")
	d.Tap("Untick all")
	d.Sees("0 ticked")
	for _, entry := range guitest.Find[*kit.Entry](d.User) {
		if entry.PlaceHolder == "Find a name or a club" {
			kit.Focus(entry)
		}
	}
	d.Type("birch")
	d.Press(fyne.KeyReturn, fyne.KeyReturn)
	d.Sees("1 ticked", "unrated")
	d.Tap("Seed round 1 by rating")
	d.Tap("Take them in")
	e := d.hub.Shown
	if bo := e.Player(7); len(e.Players) != 7 || bo.Club != "Oak" ||
		!slices.Contains(e.Ratings, scoring.Rating{Player: 7, Hundredths: 148400}) {
		t.Errorf("the event has %+v and %+v", e.Players, e.Ratings)
	}
}
