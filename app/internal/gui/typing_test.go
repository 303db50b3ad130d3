package gui

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/scoring"
)

// elsewhere does an action as a command would, and lets the window notice.
func (o *organiser) elsewhere(action desk.Action) {
	o.Helper()
	other, err := muster.Open(o.shell.hub.Desk.Path)
	o.Must(err)
	_, err = other.Do(action)
	o.Must(err)
	o.Must(other.Close())
	o.notice()
}

func (o *organiser) saved(round, table int) string {
	if result := o.table(round, table).Result; result != nil {
		return fmt.Sprint(result.Tally(), " ", result.Slip.Kills)
	}
	return "out"
}

func TestASpareEnterAfterASaveOpensNothing(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 12, 0)
	o.pair()
	o.Type("3\n43500\t600\n\n" + "5\n2\t1\t1200\t800\n")
	got := []string{o.saved(1, 3), o.saved(1, 4), o.saved(1, 5)}
	same(t, "tables 3 to 5", got, []string{"4–3 [500 600]", "out", "2–1 [1200 800]"})
}

func TestAWriteFromElsewhereMovesNothing(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 8, 0)
	o.pair()
	o.Tap("Still out")
	o.Menu("Search this screen")
	o.Type("2\n")
	o.elsewhere(desk.Record([]scoring.Submission{{Table: 1, Slip: scoring.Slip{VP: []int{4, 1}}}}, ""))
	o.Type("3212")
	renamed := o.now().Player(o.table(1, 2).Players[0])
	o.elsewhere(desk.EditPlayer(renamed.ID, scoring.Details{Name: "Newly Named"}, 0, false))
	o.Type("50\t800\n")
	same(t, "table 2", o.saved(1, 2), "3–2 [1250 800]")
	o.Sees("Newly Named wins 3–2")
}

func TestTheSearchOpensOnlyWhatWasNamed(t *testing.T) {
	o := newOrganiser(t)
	o.Type("\nCup\n")
	for _, name := range []string{"Sam Reed", "Sam Reedy", "Steve Patel", "Ana Abbot"} {
		o.Must(o.shell.hub.Do(desk.AddPlayer(scoring.Details{Name: name}, false)))
	}
	o.Must(o.shell.hub.Do(desk.PublishFrom(func(e *scoring.Event) (desk.Draft, error) {
		return desk.ByHand(e, [][]scoring.PlayerID{{1, 3}, {2, 4}})
	})))
	o.Menu("Rounds")
	o.Type("stvee\n")
	o.Sees("No match for “stvee”", "Did you mean Steve Patel (table 1)?")
	o.SeesNo("Loot counters held")
	o.Type("sam\n")
	o.Sees("2 tables match")
	o.Type("sam reed\n70\n\n")
	same(t, "the tables", []string{o.saved(1, 1), o.saved(1, 2)}, []string{"7–0 []", "out"})
}

func TestADrawForNowGivesWayToTheRealSlip(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 4, 0)
	o.pair()
	o.Tap("Count as a draw for now")
	result := o.table(1, 1).Result
	same(t, "a provisional draw", result.Slip.Provisional && result.Scores[0].Outcome == scoring.Draw, true)
	o.Type("1\n52900\t100\n")
	same(t, "table 1", o.saved(1, 1), "5–2 [900 100]")
	same(t, "the flags", len(o.table(1, 1).Result.Flags()), 0)
}

func TestAfterSetByHandIsPickedTheKeysGoToTheSlip(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 4, 0)
	o.pair()
	lists := guitest.Find[*kit.Select](o.User)
	lists[slices.IndexFunc(lists, func(s *kit.Select) bool { return s.Selected == "Whole slip" })].Tapped(nil)
	o.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	o.Type("6\n1\n500\n600\nKnocked over\n")
	same(t, "table 1", o.saved(1, 1)+" "+o.table(1, 1).Result.Slip.ByHand, "6–1 [500 600] Knocked over")
}

func TestWithdrawAsksWhileATableIsInPlay(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 4, 0)
	o.pair()
	o.Type("2\n4")
	o.Tap("Withdraw…")
	o.Sees("entered for table 2")
	o.Type("\n")
	same(t, "the rounds", len(o.now().Rounds), 1)
}

// stray is a mistake made in one box of a slip.
type stray int

const (
	doubledEnter stray = iota
	skippedBox
	strayLetter
	interruption
	strays
)

// typeWith types a slip's boxes with a separator after each, and one mistake at one of them.
func (o *organiser) typeWith(boxes []string, separator string, mistake stray, at int, random *rand.Rand) {
	for i, text := range boxes {
		end := separator
		if i == len(boxes)-1 {
			end = "\n"
		}
		cut := random.IntN(len(text) + 1)
		switch {
		case i != at:
			o.Type("%s%s", text, end)
		case mistake == doubledEnter:
			o.Type("%s\n\n", text)
		case mistake == strayLetter:
			o.Type("%s%c%s%s", text[:cut], 'a'+rune(random.IntN(26)), text[cut:], end)
		case mistake == interruption:
			o.Type("%s", text[:cut])
			o.SwitchWindows()
			o.elsewhere(desk.Adjust(1, 1, "An interruption"))
			o.Type("%s%s", text[cut:], end)
		}
	}
}

func TestStrayKeysNeverSaveAWrongSlipOrChangeAnotherTable(t *testing.T) {
	o, random := newOrganiser(t), rand.New(rand.NewPCG(11, 1))
	o.simulated("", 12, 0)
	for r, boards := range fiveRounds {
		o.pair()
		for range 16 {
			table, mistake := 1+random.IntN(len(boards)), stray(random.IntN(int(strays)))
			kills := []int{5 * (20 + random.IntN(400)), 5 * (20 + random.IntN(400))}
			boxes := append(strings.Split(boards[table-1].keys, "\t"), strconv.Itoa(kills[0]), strconv.Itoa(kills[1]))
			separator, at := []string{"\t", "\n"}[random.IntN(2)], random.IntN(len(boxes))
			o.Type("%d\n", table)
			o.typeWith(boxes, separator, mistake, at, random)
			if mistake == strayLetter {
				// The typist has not looked up, and goes on with the next slip.
				o.Type("%d\n%s\t500\t600\n\n", table%len(boards)+1, boards[0].keys)
			}
			what := fmt.Sprintf("round %d, table %d, %q with mistake %d at box %d", r+1, table, boxes, mistake, at)
			vp := fmt.Sprintf("%d–%d ", boards[table-1].vp[0], boards[table-1].vp[1])
			allowed := map[stray][]string{
				strayLetter: {"out"}, skippedBox: {"out"}, interruption: {vp + fmt.Sprint(kills)},
				// A second Enter on blank kills saves the slip without them, and it is then marked so.
				doubledEnter: {vp + fmt.Sprint(kills), vp + "[]"},
			}[mistake]
			for number := 1; number <= len(boards); number++ {
				if got := o.saved(
					r+1,
					number,
				); number != table && got != "out" ||
					number == table && !slices.Contains(allowed, got) {
					t.Fatalf("%s: table %d is %s", what, number, got)
				}
			}
			o.startAfresh(r+1, table)
		}
		for i, board := range boards {
			o.Type("%d\n%s\t500\t600\n", i+1, board.keys)
		}
	}
}

// startAfresh takes away whatever was typed or saved for a table.
func (o *organiser) startAfresh(round, table int) {
	if o.table(round, table).Result != nil {
		o.Must(o.shell.hub.Do(desk.ClearResult(round, table, "Again")))
	} else {
		o.Tap("Discard")
	}
	o.Type("\x1b")
}

func TestTypingGoesOnAfterADialogRefusesAClick(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 8, 0)
	o.Menu("Rounds")
	o.Tap("Make it by hand…")
	first, second := o.now().Players[0].Name, o.now().Players[1].Name
	o.Type("%s\n", first)
	o.Window.Canvas().Unfocus() // As a real click does.
	o.Tap("Use as the draft")
	o.Type("%s\n", second)
	o.Sees(first + " v " + second)
}

func TestAnEarlierRoundSaysThatItIsOne(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 8, 2)
	o.shell.frame.openSlip(1, 1)
	o.Sees("an earlier round")
	o.shell.frame.openSlip(2, 1)
	o.SeesNo("an earlier round")
}
