package gui

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
)

// worked is what is typed for a board, and the VP that the rules give it, worked out apart from the program.
type worked struct {
	keys string
	vp   [2]int
}

var fiveRounds = [5][6]worked{
	{ // Stockpile: the loot held.
		{
			"4\t2",
			[2]int{4, 2},
		},
		{"0\t0", [2]int{0, 0}},
		{"0\t7", [2]int{0, 7}},
		{"3\t3", [2]int{3, 3}},
		{"1\t5", [2]int{1, 5}},
		{"2\t1", [2]int{2, 1}},
	},
	{ // Smoke & Mirrors: who holds the centre, then the 2 and the 1 of each half.
		{"2\t1\t2\t2\t1", [2]int{3, 4}}, {"1\t1\t1\t1\t1", [2]int{7, 0}}, {"0\t1\t1\t2\t2", [2]int{3, 3}},
		{"0\t0\t0\t0\t2", [2]int{0, 1}}, {"1\t2\t0\t1\t0", [2]int{3, 2}}, {"2\t2\t1\t0\t1", [2]int{2, 3}},
	},
	{ // Hold the Line: Unit Strengths in the left, middle and right rectangles.
		{"5\t3\t2\t9\t1\t0", [2]int{4, 3}}, {"4\t4\t0\t0\t0\t3", [2]int{0, 2}}, {"12\t1\t10\t9\t3\t2", [2]int{7, 0}},
		{"3\t0\t5\t5\t0\t3", [2]int{2, 2}}, {"0\t1\t6\t2\t2\t2", [2]int{3, 2}}, {"1\t0\t0\t1\t4\t11", [2]int{2, 5}},
	},
	{ // Pillage: how many markers each holds.
		{"3\t2", [2]int{3, 2}}, {"3\t4", [2]int{3, 4}}, {"3\t3", [2]int{3, 3}},
		{"6\t0", [2]int{6, 0}}, {"0\t1", [2]int{0, 1}}, {"5\t2", [2]int{5, 2}},
	},
	{ // Push: units across, then units at home, which are halves that are added up and rounded down.
		{"3\t3\t1\t0", [2]int{3, 3}}, {"0\t1\t4\t1", [2]int{2, 1}}, {"0\t0\t1\t0", [2]int{0, 0}},
		{"1\t2\t1\t3", [2]int{1, 3}}, {"4\t0\t0\t3", [2]int{4, 1}}, {"1\t1\t2\t3", [2]int{2, 2}},
	},
}

type totals struct{ TP, VP, Kills, Wins, Draws, Losses int }

func (t totals) with(vp, against, kills int) totals {
	t.VP, t.Kills = t.VP+vp, t.Kills+kills
	switch {
	case vp > against:
		t.TP, t.Wins = t.TP+5, t.Wins+1
	case vp == against:
		t.TP, t.Draws = t.TP+3, t.Draws+1
	default:
		t.TP, t.Losses = t.TP+1, t.Losses+1
	}
	return t
}

func TestThirteenPlayersGoFromSignUpSheetToWorkbookByKeyboard(t *testing.T) {
	o := newOrganiser(t)
	roster, err := filepath.Abs("testdata/clean.csv")
	o.Must(err)
	o.Type("\nSpring Cup\n")
	same(t, "the title", o.Window.Title(), "Spring Cup – Muster")
	o.Type("\n%s\n", roster)
	o.Sees("7 new", "Renée Lefèvre", "Dice, Dice & Co")
	o.Type("\n")
	o.Tap("Add a player")
	o.Type("Ana Abbot\tOak\tnigh\nBen Brook\nCy Cole\nDee Dunn\nEli East\nFay Fox\n")
	o.Sees("13 players · 5 rounds to play")
	same(t, "a completed faction", o.player("Ana Abbot").Faction, "Nightstalkers")

	want := map[string]totals{}
	for r, boards := range fiveRounds {
		o.pair()
		for i, board := range boards {
			kills := [2]int{100*i + 35*r + 400, 1900 - 215*i - 5*r}
			o.Type("%d\n%s\t%d\t%d\n", i+1, board.keys, kills[0], kills[1])
			for seat, name := range o.names(r+1, i+1) {
				want[name] = want[name].with(board.vp[seat], board.vp[1-seat], kills[seat])
			}
		}
		o.Sees("6 of 6 results in")
		bye := o.now().Names(o.round().Tables[6].Players)[0]
		want[bye] = want[bye].with(4, 0, 1150)
	}

	o.Menu("Reports")
	o.Type("\n")
	o.Sees("Written to", "Open it")
	got, rows := map[string]totals{}, o.sheet("Spring Cup.xlsx", "Standings")
	var order []totals
	for i, row := range rows[:13] {
		n := func(column string) int { return o.number(strings.ReplaceAll(row[column], ",", "")) }
		got[row["Name"]] = totals{n("TP"), n("VP"), n("Kills"), n("Wins"), n("Draws"), n("Losses")}
		order = append(order, got[row["Name"]])
		same(t, "the rank", n("Rank"), i+1)
	}
	same(t, "the workbook", got, want)
	if !slices.IsSortedFunc(order, func(a, b totals) int { return cmp.Or(b.TP-a.TP, b.VP-a.VP, b.Kills-a.Kills) }) {
		t.Errorf("the workbook is not in order of TP, VP and kills: %v", order)
	}
	o.Menu("Standings")
	o.Sees(rows[0]["Name"], "Round 1 · Stockpile", "Round 5 · Push")
}

func TestKeystrokesForASlipOfEachCoreScenario(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 4, 0)
	// Down opens the next table, and two kills of three figures take seven keys with the Tab between them.
	for round, want := range []int{11, 14, 21, 11, 13} {
		o.pair()
		keys := fiveRounds[round][0].keys
		if round == 2 {
			keys += "\t"
		} else {
			keys = strings.ReplaceAll(keys, "\t", "")
		}
		for table := 1; table <= 2; table++ {
			o.Keys = 0
			o.Press(fyne.KeyDown)
			o.Type("%s980\t805\n", keys)
			same(t, "the keystrokes", o.Keys, want)
			result := o.table(round+1, table).Result
			same(t, "the VP", [2]int{result.Scores[0].VP, result.Scores[1].VP}, fiveRounds[round][0].vp)
			same(t, "the kills", result.Slip.Kills, []int{980, 805})
		}
	}
}

func TestAHalfTypedSlipSurvivesAndABlankIsNotAZero(t *testing.T) {
	o := newOrganiser(t)
	path := o.simulated("", 8, 0)
	o.pair()
	o.Type("1\n4\n\n\n")
	o.Sees("1 box to fill in")
	o.Type("\x1b2\n33\n\n")
	o.Sees("unsaved", "kills missing")

	elsewhere, err := muster.Open(path)
	o.Must(err)
	o.Must(elsewhere.SetClock(0, false))
	o.Must(elsewhere.Close())
	o.notice()
	o.Menu("Standings")
	o.Menu("Close the event")
	o.Sees("Half typed: round 1, table 1.")
	o.Tap("Leave")
	o.shell.open(path, false)

	o.Type("1\n\t4")
	o.Sees("4 + 4 makes 8, and the table has only 7.")
	o.Type("\n\n")
	same(t, "a refused slip being saved", o.table(1, 1).Result == nil, true)
	o.Type("\b4\t2\n\n")
	o.Sees(o.names(1, 1)[0] + " wins 4–2")

	o.Type("2\n\t\t500\t600\n")
	o.Sees("Completed round 1, table 2")
	o.Type("99\n5")
	o.Sees("No match for “5”")
	same(t, "slips left half typed", o.shell.frame.rounds.HalfTypedTables(), "")
}

func TestARefusedSaveKeepsWhatWasTyped(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 4, 0)
	o.pair()
	o.Menu("Lock or unlock the event")
	o.Sees("still open?", "Missing result (2)")
	o.Tap("Lock anyway")
	o.Type("1\n52900\t100\n")
	o.Sees("The event is locked", "wins 5–2")
	o.Menu("Lock or unlock the event")
	o.Type("\n")
	same(t, "the kills", o.table(1, 1).Result.Slip.Kills, []int{900, 100})
}

func TestEveryGameHasADemoOnTheStartScreen(t *testing.T) {
	o := newOrganiser(t)
	for _, game := range muster.Games {
		name := game.Profile().Name
		o.Tap(name)
		o.Tap("Try the demo")
		o.Sees(name+" demo", "Round 3 of 5", " round 4", "Saved")
		if game.Profile().Armies {
			o.SeesNo("Warbands")
		}
		o.pair()
		o.Menu("Rules")
		o.Sees("Rules of "+o.now().Game.Profile().Name, game.Profile().Scenarios[0].Name)
		o.Type("\x1b")
		o.Menu("Close the event")
	}
	same(t, "the recent events", guitest.Find[*kit.Grid](o.User)[0].Count, len(muster.Games))
}

func TestADamagedEventIsRefusedAndItsBackupOffered(t *testing.T) {
	o := newOrganiser(t)
	path := o.simulated("", 4, 0)
	o.pair()
	o.Type("1\n52\n\n")
	o.Menu("Close the event")
	o.Must(os.Truncate(path, 6000))
	o.Type("\n")
	o.Sees("Winter Clash.muster", "damaged", "left untouched", "The latest backup is from")
	o.Tap("Restore the backup")
	o.Sees("1 of 2 results in", "The replaced file is kept")
}

func TestADraftIsEditedAndARoundWithdrawn(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 8, 1)
	a, b := o.names(1, 1)[0], o.names(1, 1)[1]
	o.Menu("Next step")
	draft, err := desk.Pair(o.now().Event)
	o.Must(err)
	table, seat := draft.TableOf(o.player(a).ID)
	opponent := o.now().Names(table.Players)[1-seat]
	o.Type("s%s\n%s\n", opponent, b)
	o.Sees("met in round 1")
	o.Tap("Pair the rest again")
	o.SeesNo("met in round 1")

	o.Type("s%s\n%s\n", opponent, b)
	o.chooseRow(a)
	o.Type("t40\n")
	o.chooseRow("40")
	o.Type("l")
	o.Tap("Pair the rest again")
	o.Menu("Next step")
	same(t, "the locked table", slices.Sorted(slices.Values(o.names(2, 40))), slices.Sorted(slices.Values([]string{a, b})))
	o.Tap("Withdraw…")
	o.Sees("Withdraw round 2?")
	o.Tap("Withdraw")
	o.Sees("Withdrew round 2", "Pair round 2")
}

func TestTooFewPlayersLeaveNoRound(t *testing.T) {
	o := newOrganiser(t)
	o.Type("\nTiny\n")
	o.Menu("Next step")
	o.Type("Ana\nana\n")
	o.Sees("There is already a player called")
	o.Menu("Rounds")
	o.Tap("Pair round 1")
	o.Sees("That could not be done")
	same(t, "the rounds", len(o.now().Rounds), 0)
}

func TestAKnownClubOrFactionCanBeTypedInFullOrInPart(t *testing.T) {
	o := newOrganiser(t)
	o.Type("\nCup\n")
	o.Menu("Next step")
	o.Type("Ana\tIron Gate\tDwarfs\nBen\tIron Gate\tForces of the A\nCy\tIron Hall\tOrcs of Mine\nDi\tiron g\tOG\n")
	var got []string
	for _, p := range o.now().Players {
		got = append(got, p.Club+"/"+p.Faction)
	}
	same(
		t,
		"the clubs and factions",
		got,
		[]string{"Iron Gate/Dwarfs", "Iron Gate/Forces of the Abyss", "Iron Hall/Orcs of Mine", "Iron Gate/Ogres"},
	)
}

func TestADraftMindsWhatItDoesNotCount(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 8, 1)
	o.Type("1\n0\x1b")
	o.Menu("Next step")
	o.Sees("Half typed, and not counted in this draft: round 1, table ")
	o.Must(o.shell.hub.Do(desk.Disqualify(o.now().Latest()[0].Player.ID, true)))
	o.Sees("The draft was dropped")
}

func TestLeavingAnEditedCardSaysThatItWasNotSaved(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 4, 0)
	first, second := o.now().Players[0].Name, o.now().Players[1].Name
	o.Type("%s\n", first)
	o.SeesNo("not saved")
	o.Type("\tNew club\x1b%s", second)
	o.Sees("What was typed for " + first + " is not saved yet.")
}

func TestRestoringAnotherEventSaysSo(t *testing.T) {
	o := newOrganiser(t)
	other := o.simulated("", 6, 1)
	own := o.simulated("", 8, 2)
	o.shell.restore(desk.Backup{Path: own})
	o.Sees("Restore this backup?")
	o.Type("\x1b")
	o.shell.restore(desk.Backup{Path: other})
	o.Sees("Replace this event with another?", "is a different event")
	o.Type("\n")
	same(t, "the players after Enter", len(o.now().Players), 8)
}

func TestTheRevealOpensTheProjectorAndGoesOnByKey(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 8, 5)
	o.Menu("Standings")
	o.Tap("Awards")
	o.Tap("Reveal on the projector")
	same(t, "the projector is open", o.shell.projector != nil, true)
	o.Press(fyne.KeyReturn)
	o.Sees("Next prize")
}
