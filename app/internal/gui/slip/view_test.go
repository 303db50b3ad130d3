package slip_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/slip"
	"muster/internal/form"
	"muster/scoring"
)

// typist works a slip on its own, and keeps what it saves.
type typist struct {
	*guitest.User
	view  *slip.View
	saved []scoring.Slip
}

func open(t *testing.T, scenario, system string) *typist {
	u := &typist{User: guitest.NewWindow(t)}
	e, err := scoring.NewEvent(scoring.KingsOfWar(), "Test", 1)
	u.Must(err)
	u.Must(e.SetSchedule([]string{scenario}, 1))
	e.System, err = e.Game.Profile().System(system)
	u.Must(err)
	u.view = slip.New(form.Table{Rules: e.Rules(1), Names: []string{"Ana Abbot", "Ben Brook"}}, nil)
	u.view.OnSave = func(s scoring.Slip) { u.saved = append(u.saved, s) }
	u.Window.SetContent(u.view.Content())
	u.view.Focus()
	return u
}

// savedOnce fails the test unless one slip has been saved since it was last asked, with these fields and values.
func (u *typist) savedOnce(fields ...string) {
	u.Helper()
	if len(u.saved) != 1 {
		u.Fatalf("%d slips were saved. The window says: %s", len(u.saved), u.Text())
	}
	for pair := range slices.Chunk(fields, 2) {
		if got := string(u.saved[0].Fields()[pair[0]]); got != pair[1] {
			u.Fatalf("%s is %s, want %s", pair[0], got, pair[1])
		}
	}
	u.saved = nil
}

func (u *typist) savedNothing() {
	u.Helper()
	if len(u.saved) > 0 {
		u.Fatalf("%s was saved", u.saved[0].Fields())
	}
}

func (u *typist) click(is func(scoring.Shape) bool) {
	picture := guitest.Find[*slip.Picture](u.User)[0]
	shapes := u.view.State.Shapes
	at, size := picture.Bounds(shapes[slices.IndexFunc(shapes, is)])
	picture.Tapped(&fyne.PointEvent{Position: at.AddXY(size.Width/2, size.Height/2)})
}

func piece(field string, item int) func(scoring.Shape) bool {
	return func(s scoring.Shape) bool { return s.Field == field && s.Item == item }
}

func TestEveryHabitOfTypingGivesTheSameSlip(t *testing.T) {
	for _, keys := range []string{
		"3\t2\t1200\t800\n", "3\n2\n1200\n800\n", "321200\t800\n", "3 2 1200 800\n",
		"32\n1200+800\n", "\n3\n\n2\n1200\n\n800\n",
	} {
		u := open(t, "stockpile", "herts")
		u.Type("%s", keys)
		u.savedOnce("loot", "[3,2]", "kills", "[1200,800]")
	}
}

func TestLeavingKillsBlankTakesOneMoreEnter(t *testing.T) {
	u := open(t, "stockpile", "herts")
	u.Type("32\n")
	u.savedNothing()
	u.Type("\n")
	u.savedOnce("loot", "[3,2]", "kills", "")
}

func TestAnEventWithoutKillsHasNoBoxesForThem(t *testing.T) {
	u := open(t, "stockpile", "herts")
	table := u.view.Table
	table.NoKills = true
	u.view.Retable(table)
	u.SeesNo("Kills")
	u.Type("3\n2\n")
	u.savedOnce("loot", "[3,2]", "kills", "")
}

func TestARefusedKeyStopsTheSlipUntilItsBoxIsRetyped(t *testing.T) {
	u := open(t, "stockpile", "herts")
	u.Type("329o0\n800\n")
	u.Sees("“9o0” is not a whole number.", "Press Backspace")
	u.Type("6\n4\t1\t500\t600\n\n")
	u.savedNothing()
	u.Type("\b900\n")
	u.savedOnce("loot", "[3,2]", "kills", "[900,800]")
}

func TestASwitchOfWindowsResetsNothing(t *testing.T) {
	u := open(t, "stockpile", "herts")
	u.Type("3")
	u.SwitchWindows()
	u.Type("\t2\t12")
	u.SwitchWindows()
	u.Type("50\t800\n")
	u.savedOnce("loot", "[3,2]", "kills", "[1250,800]")
}

func TestWhatIsOddNeedsAYesThatIsNotEnter(t *testing.T) {
	u := open(t, "hold-the-line", "herts")
	u.Type("5\n3\n2\n9\n1\n900\n800\n\n750\n\n\n")
	u.Sees("Ben Brook has a Unit Strength of 900", "press Y")
	u.savedNothing()
	u.Type("y")
	u.savedOnce("right", "[1,900]")

	u = open(t, "stockpile", "herts")
	u.Type("32\t1200\t6\n" + "cy\n")
	u.Sees("Ben Brook has kills of 6, which no units cost.")
	u.savedNothing()
	u.Tap("Yes, save it")
	u.savedOnce("kills", "[1200,6]")
}

func TestAFigureIsNotDoubtedUntilTheCursorLeavesIt(t *testing.T) {
	u := open(t, "stockpile", "herts")
	u.Type("32\t12")
	u.SwitchWindows()
	u.SeesNo("no units cost")
	u.Type("\t")
	u.Sees("has kills of 12, which no units cost.")
}

func TestFiguresThatRunOnPastAMissedBoxAreADoubt(t *testing.T) {
	u := open(t, "stockpile", "herts")
	u.Type("3\n1200\n800\n")
	u.Sees("“200” ran on from the box before.")
	u.savedNothing()
}

func TestUndoTakesBackKeysAndThenPassesOn(t *testing.T) {
	u := open(t, "stockpile", "herts")
	u.Type("34")
	if !u.view.Undo() {
		t.Fatal("the slip passed undo on while it had keys to take back")
	}
	u.Type("2\n\n")
	u.savedOnce("loot", "[3,2]")
	if steps := []bool{u.view.Undo(), u.view.Undo(), u.view.Undo()}; !slices.Equal(steps, []bool{true, true, false}) {
		t.Fatal("two keys should be two steps of undo")
	}
}

func TestASavedSlipOfAnyScenarioComesBackUnchanged(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, scenario := range scoring.KingsOfWar().Profile().Scenarios {
		u := open(t, scenario.ID, "herts")
		rules := u.view.Rules
		for i := range 6 {
			invented := rules.Game.Invent(nil, rules, nil, random)
			invented.Conceded, invented.TimedOut, invented.Provisional = i%3, i/4, i%2 == 0
			saved, err := rules.Score(invented, 2)
			u.Must(err)
			u.view.Load(&saved.Slip)
			if !u.view.State.Result.Same(saved) || u.view.Edited() {
				t.Fatalf("%s: %s came back as %s", scenario.ID, saved.Slip.Fields(), u.view.State.Slip.Fields())
			}
		}
	}
}

func TestFlipsFollowTheRestOfTheSlip(t *testing.T) {
	u := open(t, "smoke-and-mirrors", "herts")
	u.Type("21221" + "500\t600\t\t\t" + "022")
	u.Sees("so that is one 2 too many")
	u.Type("\b10" + "1002\n")
	u.savedOnce("bluffs", `[{"half":1,"value":0,"flipped":2},{"half":1,"value":2,"flipped":3,"held":1},`+
		`{"half":1,"value":1,"flipped":4,"held":2},{"half":1,"value":0,"flipped":5},`+
		`{"half":2,"value":1,"flipped":2,"held":1},{"half":2,"value":0,"flipped":3},`+
		`{"half":2,"value":0,"flipped":4},{"half":2,"value":2,"flipped":5,"held":2}]`)
}

func TestTheTotalOnThePaperIsACheck(t *testing.T) {
	u := open(t, "stockpile", "herts")
	u.Type("32\t500\t600\t2\t3\n")
	u.Sees("The slip's totals say 2–3, but its board scores 3–2.")
	u.savedNothing()
	u.Type("\b3\t2\n")
	u.savedOnce("loot", "[3,2]", "vp", "")
}

func TestAClickOnTheBoardSetsAHolder(t *testing.T) {
	u := open(t, "hold-the-line", "herts")
	for _, field := range []string{"left", "centre", "centre", "right"} {
		u.click(piece(field, 0))
	}
	u.Sees("Ana Abbot wins 4–3")
	u.Type("1\t6\n\n")
	u.savedOnce("left", "[1,6]", "centre", "2")

	u = open(t, "salt-the-earth", "herts")
	u.Type("1x00000")
	u.click(piece("objectives", 0))
	u.click(piece("objectives", 6))
	u.view.Save()
	u.savedOnce("objectives", `[2,"destroyed",0,0,0,0,"destroyed"]`)
}

func TestAClickPassesACounterOn(t *testing.T) {
	u := open(t, "stockpile", "herts")
	of := func(seat int) func(scoring.Shape) bool {
		return func(s scoring.Shape) bool { return s.Kind == scoring.CounterShape && s.Seat == seat }
	}
	for _, seat := range []int{0, 0, 0, 0, 1, 1, 2} {
		u.click(of(seat))
	}
	u.view.Save()
	u.savedOnce("loot", "[2,1]")
}

func TestPillageAsksHowManyAndKeepsWhichOnes(t *testing.T) {
	u := open(t, "pillage", "herts")
	u.Type("21\n\n")
	u.savedOnce("objectives", "[0,0,2,0,0,1,1]")
	u.view.Load(&scoring.Slip{Facts: scoring.Facts{"objectives": []byte(`[[5,3],[2,4],0,0,0,0,[3,3]]`)}})
	u.view.Focus()
	u.Type("2")
	u.view.Save()
	u.savedOnce("objectives", `[[5,3],[2,4],0,0,0,1,[3,3]]`)
}

func TestTotalsAreCheckedOnceBothAreTyped(t *testing.T) {
	u := open(t, "hold-the-line", "herts")
	u.view.ToggleTotals()
	u.Type("6")
	u.SeesNo("No board", "rectangle")
	u.Type("\t1")
	u.Sees("No board of Hold the Line scores 6–1.")
	u.Type("\b2")
	u.view.Focus()
	u.Type("5\n\n")
	u.savedOnce("vp", "[5,2]")
}

func TestAConcededBoardMayBeLeftBlank(t *testing.T) {
	u := open(t, "stockpile", "herts")
	u.Tap("Ben conceded")
	u.view.Save()
	u.savedOnce("conceded", "2", "loot", "")
}

func TestWhatTheSystemNeedsIsAskedFor(t *testing.T) {
	u := open(t, "dominate", "northern-kings")
	u.Type("3\t20\t1\t5\n\n\n")
	u.savedNothing()
	u.Type("1265\t1930")
	u.Sees("TP: win 15 + scenario 5 + kills 4 = 24")
	open(t, "dominate", "herts").SeesNo("Scoring units")
}

func TestAHeldEnterCountsOnce(t *testing.T) {
	u := open(t, "stockpile", "herts")
	u.Type("32")
	u.Hold(fyne.KeyEnter, func() { u.Press(fyne.KeyEnter) })
	u.savedNothing()
	if guitest.Find[*kit.Cell](u.User)[2] != u.Window.Canvas().Focused() {
		t.Fatal("the cursor left the kills")
	}
}

func TestBluffsLeftOffASavedSlipStayOffIt(t *testing.T) {
	u, listed := open(t, "smoke-and-mirrors", "herts"), `[{"half":2,"value":2,"held":1}]`
	u.view.Load(&scoring.Slip{Facts: scoring.Facts{"centre": []byte("0"), "bluffs": []byte(listed)}})
	u.Type("\n500\t600\n")
	u.savedOnce("bluffs", listed, "kills", "[500,600]")
}

func TestRefusedKillsAreRetypedInTheirOwnBox(t *testing.T) {
	u := open(t, "stockpile", "herts")
	u.Type("25500\n23000\n")
	u.savedNothing()
	u.Press(fyne.KeyBackspace)
	u.Type("2300\n")
	u.savedOnce("kills", "[500,2300]")
}

func TestKillsRunTogetherAreNotToldTheFilesLimit(t *testing.T) {
	u := open(t, "stockpile", "herts")
	u.Type("431500600")
	u.Sees("is far too many")
	u.SeesNo("1000000")
}
