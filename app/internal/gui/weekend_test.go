package gui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/scoring"
)

// weekend is an invented event of 61 players and five rounds, at which everything goes wrong.
type weekend struct {
	*organiser
	path, stick string
}

func TestAWeekendAtWhichEverythingGoesWrong(t *testing.T) {
	w := &weekend{organiser: newOrganiser(t), stick: filepath.Join(t.TempDir(), "stick")}
	for _, part := range []func(){
		w.setUp, w.signUps, w.checkIn, w.firstRound, w.firstSlips, w.playersCheck, w.secondRound, w.thirdRound,
		w.sundayDrop, w.laptopDies, w.roundOnPaper, w.judging, w.closing,
	} {
		part()
	}
}

func entrant(n int) string {
	first, last := strings.Fields(
		"Ada Bram Cleo Dev Esme Finn Greta Hugo",
	), strings.Fields(
		"Alder Beck Crane Dale Ellery Flint Gower Holt Ingram",
	)
	return first[n%8] + " " + last[n/8]
}

// enterRest types a slip for each table that is still out, but for the last few.
func (w *weekend) enterRest(leave int) {
	w.Helper()
	w.Menu("Rounds")
	round := w.round().Number
	_, out := w.round().Progress()
	for _, table := range out[:len(out)-leave] {
		w.Type("%d\n%s\t%d\t%d\n", table, fiveRounds[round-1][table%6].keys, 300+40*table, 1800-35*table)
	}
	_, out = w.round().Progress()
	same(w, "the tables still out", len(out), leave)
}

func (w *weekend) openPlayer(name string) {
	w.Menu("Players")
	w.Tap("Everyone")
	w.Type("\x1b%s\n", name)
}

func (w *weekend) export(report string) {
	w.Helper()
	w.Menu("Reports")
	w.chooseRow(report)
	w.Type("\n")
	w.Sees("Written to")
}

func (w *weekend) setUp() {
	w.Type("\nWinter Clash\n")
	w.path = w.shell.hub.Desk.Path
	w.Must(w.shell.hub.Do(desk.Configure("Fixed the lots", func(s *scoring.Settings) { s.Seed = 61 })))
	w.Menu("Event")
	w.Focus("KoW Masters event id")
	w.Type("417\n")
	w.Tap("Rules")
	w.Tap("Try a game…")
	w.Type("42")
	w.Sees("Player 1 wins 4–2")
	w.Type("\x1b")
	w.Tap("Scoring")
	w.Tap("Favourite-opponent votes")
	w.Tap("Apply")
	w.Tap("Backups")
	w.Must(os.Mkdir(w.stick, 0o700))
	w.Tap("Choose a folder…")
	w.Type("%s\n", w.stick)
	w.export("Rules summary")
}

func (w *weekend) signUps() {
	sheet := func(players int) string {
		rows := "Winter Clash entries\n\nName;Email;Club;Army;Status\n"
		for n := range players {
			rows += fmt.Sprintf(
				"%s;p%d@example.org;Club %c;%s;Paid\n",
				entrant(n),
				n,
				'A'+n%9,
				[]string{"Elves", "Undead", "Herd"}[n%3],
			)
		}
		return rows + entrant(3) + ";p3@example.org;Club D;Elves;Paid\nHal Gone;hal@example.org;;Orcs;Refunded\n"
	}
	w.Menu("Players")
	w.Tap("Import…")
	w.Type("%s\n", w.write("thursday.csv", sheet(63)))
	w.Sees("63 new, 0 updated, 0 unchanged, 2 skipped")
	w.Tap("Herd is The Herd")
	w.Tap("Import")
	same(w, "a merged faction", w.player(entrant(2)).Faction, "The Herd")

	w.openPlayer(entrant(0))
	w.Type("\tOak\n")
	fyne.CurrentApp().Clipboard().SetContent(sheet(64))
	w.Tap("Paste")
	w.Sees("1 new")
	w.Tap("Import")
	same(w, "the players", len(w.now().Players), 64)
	same(w, "a hand edit", w.player(entrant(0)).Club, "Oak")

	w.Tap("Add a player")
	w.Tap("Ringer: plays only in an odd field")
	w.Type("Spare Hand\n")
	w.Tap("Grudges…")
	for _, pair := range [][2]int{{1, 2}, {3, 4}, {5, 63}} {
		w.Tap("Add a grudge…")
		w.Type("%s\n%s\n", entrant(pair[0]), entrant(pair[1]))
	}
	w.Type("\x1b")
	w.openPlayer(entrant(7))
	w.Focus("Fixed table")
	w.Type("1\n")
}

func (w *weekend) checkIn() {
	w.Tap("Check-in")
	w.Tap("Start check-in")
	for n := range 60 {
		first, last, _ := strings.Cut(strings.ToLower(entrant(n)), " ")
		w.Type("%s %s\n", first[:2], last[:2])
	}
	w.Sees("60 of 64 checked in")
	same(w, "the players ranked", len(w.now().Latest()), 60)
}

func (w *weekend) opponentOf(name string) string {
	table, seat := w.round().TableOf(w.player(name).ID)
	return w.now().Names(table.Players)[1-seat]
}

func (w *weekend) firstRound() {
	w.Menu("Next step")
	w.Sees(entrant(63) + " is absent, so " + entrant(5) + " is free of their grudge.")
	w.Menu("Next step")
	same(w, "the grudges", []string{w.opponentOf(entrant(1)), w.opponentOf(entrant(3))}, []string{entrant(2), entrant(4)})
	same(w, "the fixed table being kept", slices.Contains(w.names(1, 1), entrant(7)), true)
	w.export("Pairings")
	w.export("Result slips")

	before := slices.Clone(w.round().Tables)
	w.Menu("Players")
	w.Type("%s\n", entrant(60))
	w.Menu("Rounds")
	w.Sees(entrant(60) + " has no table")
	w.Tap("Repair the round…")
	w.Sees("Table 31: " + entrant(60) + " v Spare Hand")
	w.Menu("Next step")
	same(w, "the other tables", w.round().Tables[:30], before)

	w.Menu("Round clock…")
	w.Tap("Start")
	w.Menu("Projector")
	w.restart()
	_, running := w.now().TimeLeft(muster.Now())
	same(w, "the clock running after a restart", running, true)
}

func (w *weekend) restart() {
	w.Menu("Close the event")
	w.Type("\n")
	same(w, "the event opened again", w.shell.hub.Desk.Path, w.path)
}

func (w *weekend) firstSlips() {
	names := w.names(1, 9)
	w.Type("%s\n52900\t400\n", names[1])
	w.Sees(names[0] + " wins 5–2")
	w.Tap("Swap sides")
	w.Sees("Who moves")
	w.Type("\n")
	w.Sees(names[1] + " wins 5–2")
	w.Tap("Swap kills")
	w.Sees("Correct round 1, table 9: kills 400–900 to 900–400")
	w.Type("\x1b")
	w.SeesNo("unsaved")
	w.Tap("Swap kills")
	w.Type("\n")
	same(w, "the kills", w.table(1, 9).Result.Slip.Kills, []int{900, 400})

	w.Type("4\n3323000\t0\n")
	w.Sees("23000 is more than the whole army of 2300 points.")
	w.Focus("Kills")
	w.Type("2300\n")
	w.Type("5\n")
	w.Tap("Set by hand")
	w.Focus("Victory points")
	w.Type("6\t2\t700\t800\t\t\tAn eighth counter was in play\n")
	w.Sees("Saved · set by hand")
	w.enterRest(1)
	w.Tap("Still out")
	w.Sees("Waiting for table 31")
	w.Tap("Still out")
}

func (w *weekend) playersCheck() {
	name := w.names(1, 9)[0]
	w.Menu("Players' view")
	w.Type("2468\n2468\n")
	same(w, "the players' view having a menu", w.Window.MainMenu() != nil, false)
	undoable := w.now().Undo
	w.Shortcut(&fyne.ShortcutUndo{})
	w.Shortcut(kit.Ctrl(fyne.KeyPageDown))
	w.Sees("W–D–L")
	w.Shortcut(kit.Ctrl(fyne.KeyPageUp))
	w.shell.quit()
	w.Type("\x1b%s\n", name)
	w.Sees("Total 2 VP", "of 61")
	w.SeesNo("example.org", "Smoke & Mirrors")
	w.Tap("Flag this result…")
	w.Type("I had three\n")
	same(w, "the latest action", w.now().Undo, undoable)
	w.Tap("Organiser…")
	w.Type("2468\n")
	w.Sees("1 query")
}

func (w *weekend) secondRound() {
	w.Menu("Next step")
	w.Sees("Still out: table 31")
	w.Tap("Provisional")
	w.Type("33\n\n")
	w.pair()
	w.enterRest(0)

	w.Menu("Standings")
	w.Tap("Judging")
	w.Type("\n15\n99\n")
	w.Sees("must be from 0 to 20")
	w.Type("0\nhugo al\n20\n")
	same(w, "the marks", len(w.now().Marks), 3)
}

func (w *weekend) thirdRound() {
	w.pair()
	one, two := w.names(3, 10), w.names(3, 11)
	w.Tap("Change seats…")
	w.Type("s%s\n%s\n", one[1], two[1])
	w.Menu("Next step")
	same(w, "who really played", w.names(3, 10), []string{one[0], two[1]})
	met := w.now().Opponents(w.player(one[0]).ID)
	same(
		w,
		"the rematch history",
		slices.Contains(met, w.player(two[1]).ID) && !slices.Contains(met, w.player(one[1]).ID),
		true,
	)
	w.enterRest(0)
}

func (w *weekend) sundayDrop() {
	w.pair()
	ringers, leaver := w.opponentOf("Spare Hand"), entrant(20)
	stranded := w.opponentOf(leaver)
	w.openPlayer(leaver)
	w.Tap("Drop")
	w.Tap("Repair round 4")
	w.Menu("Next step")
	same(w, "the stranded players meeting", w.opponentOf(stranded), ringers)

	played, old := w.now().Rounds[2], w.table(2, 1).Result.Tally()
	w.Tap("Round 2")
	w.Type("1\n22222\n\n")
	w.Sees("Who moves")
	w.Type("\n")
	w.Sees("Give a reason")
	w.Type("Reversed\n")
	same(w, "the correction", []string{old, w.table(2, 1).Result.Tally()}, []string{"7–0", "0–7"})
	same(w, "round 3", w.now().Rounds[2], played)
	w.Tap("Round 4")
}

func (w *weekend) laptopDies() {
	w.enterRest(13)
	w.notice()
	w.Sees("second folder just now")
	copied := w.shell.hub.Desk.CopyPath(w.now())
	for _, path := range []string{w.path, copied} {
		d, err := muster.View(path)
		w.Must(err)
		s, err := d.Snapshot()
		w.Must(err)
		same(w, path, s.Progress().Line, "Round 4 of 5 · 17 of 30 results in")
		w.Must(d.Close())
	}
	w.restart()
	w.Must(os.RemoveAll(w.stick))
	w.enterRest(0)
	w.notice()
	w.Sees("Is the stick in")
	w.export("Paper fallback")
}

func (w *weekend) roundOnPaper() {
	var order []string
	for _, s := range w.now().Latest() {
		if s.Player.Status == scoring.Active {
			order = append(order, s.Player.Name)
		}
	}
	w.Menu("Next step")
	w.Tap("Make it by hand…")
	w.Type("%s\n\x1b", strings.Join(order[:7], "\n"))
	w.Tap("Make it by hand…")
	w.Type("%s\n\n", strings.Join(order[7:], "\n"))
	w.Sees("Chosen by the organiser.")
	w.Menu("Next step")
	same(w, "the last table", w.names(5, 30), order[58:])

	w.Type("1\n")
	w.Tap(endingOf(order[:2], 1) + " conceded")
	w.Type("\n\n2\n")
	w.Tap(endingOf(order[2:4], 0) + " did not show")
	w.Tap("Save")
	same(
		w,
		"the endings",
		[]scoring.Ending{w.table(5, 1).Result.Ending, w.table(5, 2).Result.Ending},
		[]scoring.Ending{scoring.Conceded, scoring.NoShow},
	)
	w.enterRest(0)
}

// endingOf gives a player's name as the slip's list of endings has it.
func endingOf(names []string, seat int) string {
	if strings.Fields(names[0])[0] == strings.Fields(names[1])[0] {
		return names[seat]
	}
	return strings.Fields(names[seat])[0]
}

func (w *weekend) judging() {
	voter := w.player(entrant(1))
	w.Menu("Standings")
	w.Tap("Judging")
	w.Tap("Favourite-opponent votes")
	w.Menu("Search this screen")
	w.Type("%s\n", voter.Name)
	w.Press(fyne.KeyDown, fyne.KeyReturn)
	same(w, "the ballot", w.now().Votes, []scoring.Vote{{Voter: voter.ID, Choice: 1, For: w.player(entrant(2)).ID}})

	leader := w.now().Latest()[0].Player.Name
	w.openPlayer(leader)
	w.Tap("Bonus or penalty…")
	w.Type("-1\tLate list\n")
	w.Sees("-1 TP: Late list")
	before := w.now().Ranks(5)
	w.Tap("Disqualify…")
	w.Tap("Also overturn every game they played")
	w.Type("\n")
	w.Tap("Disqualify")
	same(w, "the rank of the disqualified", w.now().Ranks(5)[w.player(leader).ID], 61)
	w.Shortcut(&fyne.ShortcutUndo{})
	same(w, "the ranks after undo", w.now().Ranks(5), before)
}

func (w *weekend) closing() {
	w.Menu("Next step")
	for _, heading := range []string{
		"Provisional result", "Missing kills", "Set by hand", "Missing paint mark", "Missing ballot", "Open query",
	} {
		groups := desk.LastLookGroups(w.shell.hub.Shown)
		at := slices.IndexFunc(groups, func(g desk.LooseGroup) bool { return g.Heading == heading })
		if at < 0 {
			w.Fatalf("the last look has no %q", heading)
		}
		w.chooseRow(groups[at].Title())
	}
	w.Type("\n")
	w.Sees("asks: I had three")
	w.Tap("Settled")
	w.SeesNo("1 query")
	w.Menu("Standings")
	w.Tap("Awards")
	w.Sees("Wooden spoon", "Best painted", "1st place")
	w.export("Awards sheet")

	w.export("Excel workbook")
	w.write("~$Winter Clash.xlsx", "")
	w.Tap("Export")
	w.Sees("is open in another program", "Winter Clash 2.xlsx")
	w.Tap("Export")
	same(w, "the winner", w.sheet("Winter Clash 2.xlsx", "Standings")[0]["Name"], w.now().Latest()[0].Player.Name)
	w.Menu("Next step")
	w.Tap("Lock the event")
	w.Sees("still open?", "Provisional result (")
	w.Tap("Lock anyway")
	w.Menu("Undo the last action (Ctrl+Z)")
	w.Sees("The event is locked")
	w.export("KoW Masters form")
	_, err := w.shell.hub.Desk.Check()
	w.Must(err)

	w.Menu("New event…")
	w.Tap("Start from an earlier event…")
	w.Type("%s\nWinter Clash II\n", w.path)
	next := w.now()
	same(
		w,
		"next year's event",
		fmt.Sprint(next.Settings.Name, next.Settings.Judging.Votes, len(next.Players)),
		fmt.Sprint("Winter Clash II", true, 0),
	)
}
