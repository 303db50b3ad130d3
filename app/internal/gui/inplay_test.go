package gui

import (
	"database/sql"
	"os"
	"testing"
	"time"

	"muster/scoring/catacombs"
	"muster/scoring/ritual"
)

// afterACrash opens a copy of the event as it is on disk now, which the window has had no chance to tidy.
func (o *organiser) afterACrash() {
	o.Helper()
	file, err := os.ReadFile(o.shell.hub.Desk.Path)
	o.Must(err)
	o.Must(o.shell.closeEvent())
	o.shell.open(o.write(time.Now().Format("150405.000000")+".muster", string(file)), false)
}

func TestATrackedRitualGoesOnAfterACrash(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("final-ritual", 4, 0)
	o.pair()
	o.Tap("4 Heroes")
	o.Tap("End turn 1")
	o.Tap("Add")
	o.Tap("–1")
	o.Tap("Event")
	o.Type("6\n")
	o.Tap("Hero dies")
	o.Tap("Hero dies")
	o.Focus("Heroes alive")
	o.Type("\b")
	o.Sees("in play", "every move is kept")
	same(t, "slips that closing would lose", o.shell.frame.rounds.HalfTypedTables(), "")
	same(t, "a game in play having a result", o.table(1, 1).Result == nil, true)

	o.afterACrash()
	o.Sees("in play", "Turn 2 of 12")
	o.Tap("Take back")
	o.Tap("End turn 2")
	o.Tap("Event")
	o.Type("4\n")
	o.Type("\n")
	game, err := ritual.Read(o.table(1, 1).Result.Slip.Facts)
	o.Must(err)
	same(
		t,
		"the game",
		game,
		ritual.Siege{Heroes: 4, HeroesAlive: 3, PriestessAlive: true, LastTurn: 3, Barricades: []int{11},
			Incantations: []ritual.Incantation{{Turn: 2, Relics: 6, Successes: 6}, {Turn: 3, Relics: 6, Successes: 4}}},
	)

	o.Menu("Undo the last action (Ctrl+Z)")
	o.afterACrash()
	o.SeesNo("in play")
}

func TestATrackedRaidGoesOnAfterACrashUntilItIsDiscarded(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("catacombs", 8, 0)
	o.pair()
	o.Tap("GM's helper")
	o.Tap("Next turn")
	o.Tap("Dragon")
	o.Type("26\n")
	o.Tap("Next turn")

	o.afterACrash()
	o.Sees("in play", "Turn 3,", "Turn 2, "+o.names(1, 1)[0]+", the Dragon's chamber (2, 6)", "to fill in")
	o.Type("2\n")
	o.Tap("GM's helper")
	o.Tap("Next turn")
	o.Tap("Discard")
	o.Sees("All its moves are forgotten")
	o.Tap("Discard")

	o.afterACrash()
	o.Type("2\n")
	o.SeesNo("every move is kept")
	o.Type("\x1b1\n")
	for range (catacombs.Raid{}).LastTurn(o.now().Rules(1).Scenario) - 3 {
		o.Tap("Next turn")
	}
	o.Tap("End at sunset")
	o.Type("\n")
	same(t, "the VP of the Dragon's treasure", o.table(1, 1).Result.Scores[0].VP, 3)
}

func TestAnEventThatAnotherProgramHoldsKeepsWhatWasTyped(t *testing.T) {
	o := newOrganiser(t)
	o.shell.muster.Patience = time.Millisecond
	path := o.simulated("", 4, 0)
	o.pair()
	o.notice()
	other, err := sql.Open("sqlite", path)
	o.Must(err)
	other.SetMaxOpenConns(1)
	_, err = other.Exec("BEGIN EXCLUSIVE")
	o.Must(err)

	o.Type("1\n42\n\n")
	o.Sees("Another program is holding on to", "wins 4–2")
	o.Must(other.Close())
	o.Type("\n")
	same(t, "the VP", o.table(1, 1).Result.Scores[0].VP, 4)
}
