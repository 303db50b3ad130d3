package gui

import (
	"os"
	"regexp"
	"testing"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/scoring"
)

var kingsOfWarTerm = regexp.MustCompile(`(?i).{0,40}(\bkill|unit strength|routed|\bKoW\b|kings of war).{0,40}`)

func (o *organiser) seesNothingOfKingsOfWar(where string) {
	o.Helper()
	text := o.Text()
	for _, list := range guitest.Find[*kit.Select](o.User) {
		for _, option := range list.Options {
			text += "\n" + option
		}
	}
	if found := kingsOfWarTerm.FindAllString(text, -1); found != nil {
		o.Errorf("%s has %q", where, found)
	}
	if folder := os.Getenv("SHOTS"); folder != "" {
		o.Shoot(folder + "/" + where + ".png")
	}
}

func TestAnotherGameIsMadePlayedAndRenamedInItsOwnWords(t *testing.T) {
	o := newOrganiser(t)
	o.Type("\n")
	o.SeesNo("Name of the game")
	o.Type("Harbour Cup\tAnother\tHarbour Raid\tPlunder\tShips sunk\tNavy, Corsairs")
	if folder := os.Getenv("SHOTS"); folder != "" {
		o.Shoot(folder + "/new.png")
	}
	o.Type("\n")
	same(t, "the game", o.now().GameDefinition(), &scoring.GameDefinition{
		ID: "harbour-raid", Name: "Harbour Raid", VPLabel: "Plunder", KillsLabel: "Ships sunk",
		Factions: []string{"Navy", "Corsairs"},
	})
	o.Menu("Next step")
	o.Type("Ana\t\tcor\nBen\nCy\nDi\nEd\n")
	same(t, "a completed faction", o.player("Ana").Faction, "Corsairs")
	o.pair()
	o.Type("1\n")
	o.Sees("Plunder", "Ships sunk")
	o.seesNothingOfKingsOfWar("blank")
	o.Type("64\t41\t7\t9001\n")
	o.Sees(o.names(1, 1)[0] + " wins 64–41")
	o.Type("2\n10\t10\t3\t2")
	o.seesNothingOfKingsOfWar("typed")
	o.Type("\n")
	same(t, "the second figure", o.table(1, 1).Result.Slip.Kills, []int{7, 9001})

	for _, place := range []string{"Players", "Rounds", "Standings", "Reports", "Event"} {
		o.Menu(place)
		o.seesNothingOfKingsOfWar(place)
	}
	o.Must(o.shell.hub.Do(desk.Configure("Renamed", func(s *scoring.Settings) { s.KillsLabel = "Wrecks" })))
	for _, tab := range []string{"Scoring", "Rules", "History"} {
		o.Tap(tab)
		o.seesNothingOfKingsOfWar(tab)
	}
	o.Tap("Rules")
	o.Tap("Copy and edit the system…")
	o.seesNothingOfKingsOfWar("system")
	o.Type("\x1b")
	o.Menu("Standings")
	o.Sees("Wrecks")
	o.Menu("Undo the last action (Ctrl+Z)")
	o.Sees("Ships sunk")
	o.Menu("Rules")
	o.seesNothingOfKingsOfWar("help")
}
