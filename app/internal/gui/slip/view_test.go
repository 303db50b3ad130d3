package slip_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/slip"
	"muster/scoring"
)

func open(u *guitest.User, scenario, system string) *slip.Form {
	e, err := scoring.NewEvent(scoring.KingsOfWar(), "Test", 1)
	u.Must(err)
	u.Must(e.SetSchedule([]string{scenario}, 1))
	e.System, err = e.Game.Profile().System(system)
	u.Must(err)
	form := slip.NewForm(slip.Seating{Rules: e.Rules(1), Names: []string{"Ana Abbot", "Ben Brook"}, Event: e, Round: 1}, slip.Board)
	u.Window.SetContent(form.Content())
	form.Focus()
	return form
}

func says(t *testing.T, form *slip.Form, field, want string) {
	t.Helper()
	typed, ready := form.Finish()
	if got := string(typed.Fields()[field]); !ready || got != want {
		t.Fatalf("%s is %s (ready: %v), want %s", field, got, ready, want)
	}
}

func TestASavedSlipOfAnyScenarioComesBackUnchanged(t *testing.T) {
	u, random := guitest.NewWindow(t), rand.New(rand.NewPCG(1, 2))
	for _, scenario := range scoring.KingsOfWar().Profile().Scenarios {
		form := open(u, scenario.ID, "herts")
		for i := range 6 {
			invented := form.Rules.Game.Invent(nil, form.Rules, nil, random)
			invented.Conceded, invented.TimedOut, invented.Provisional = i%3, i/4, i%2 == 0
			saved, err := form.Rules.Score(invented, 2)
			u.Must(err)
			form.Load(&saved.Slip)
			if got, ready := form.Finish(); !ready || !form.Result.Same(saved) {
				t.Fatalf("%s: %s came back as %s", scenario.ID, saved.Slip.Fields(), got.Fields())
			}
		}
	}
}

func TestTheLastFlipOfAHalfFillsItselfIn(t *testing.T) {
	u := guitest.NewWindow(t)
	form := open(u, "smoke-and-mirrors", "herts")
	u.Tap("Flip order")
	u.Type("2022")
	u.Sees("half 1 has one 2 too many")
	u.Type("\b1" + "12" + "100" + "21")
	u.Sees("0 · 2 · 1 · 0", "1 · 0 · 0 · 2", "Ben Brook wins 4–3")
	says(t, form, "bluffs", `[{"half":1,"value":0,"flipped":2},{"half":1,"value":2,"flipped":3,"held":1},{"half":1,"value":1,"flipped":4,"held":2},{"half":1,"value":0,"flipped":5},`+
		`{"half":2,"value":1,"flipped":2,"held":1},{"half":2,"value":0,"flipped":3},{"half":2,"value":0,"flipped":4},{"half":2,"value":2,"flipped":5,"held":2}]`)
}

func click(u *guitest.User, form *slip.Form, field string, item int) {
	picture := guitest.Find[*slip.Picture](u)[0]
	shapes := form.Rules.Scenario.Picture(nil)
	at, size := picture.Bounds(shapes[slices.IndexFunc(shapes, func(s scoring.Shape) bool { return s.Field == field && s.Item == item })])
	picture.Tapped(&fyne.PointEvent{Position: at.AddXY(size.Width/2, size.Height/2)})
}

func TestAClickOnTheBoardSetsAHolder(t *testing.T) {
	u := guitest.NewWindow(t)
	form := open(u, "hold-the-line", "herts")
	for _, field := range []string{"left", "centre", "centre", "right"} {
		click(u, form, field, 0)
	}
	u.Sees("Ana Abbot wins 4–3")
	says(t, form, "centre", "2")
	u.Type("1\t6")
	says(t, form, "left", "[1,6]")

	form = open(u, "salt-the-earth", "herts")
	u.Type("x1x00000")
	click(u, form, "objectives", 0)
	click(u, form, "objectives", 6)
	says(t, form, "objectives", `[2,"destroyed",0,0,0,0,"destroyed"]`)
}

func TestUnitStrengthsOnMarkersSurviveAnEditElsewhere(t *testing.T) {
	u := guitest.NewWindow(t)
	form := open(u, "pillage", "herts")
	form.Load(&scoring.Slip{Facts: scoring.Facts{"objectives": []byte(`[[5,3],[2,4],0,0,0,0,[3,3]]`)}})
	u.Type("2")
	says(t, form, "objectives", `[2,[2,4],0,0,0,0,[3,3]]`)
}

func TestTotalsAreCheckedOnceBothAreTyped(t *testing.T) {
	u := guitest.NewWindow(t)
	form := open(u, "hold-the-line", "herts")
	form.ToggleTotals()
	u.Type("6")
	u.SeesNo("No board", "rectangle")
	u.Type("\t1")
	u.Sees("No board of Hold the Line scores 6–1.")
	u.Type("\b2")
	u.Focus("Victory points")
	u.Type("5")
	says(t, form, "vp", "[5,2]")
}

func TestWhatTheSystemNeedsIsAskedFor(t *testing.T) {
	u := guitest.NewWindow(t)
	form := open(u, "dominate", "northern-kings")
	u.Type("3\t50\t1\t5")
	u.Sees("more than most armies have")
	if _, ready := form.Finish(); ready || u.Window.Canvas().Focused().(*kit.Cell).Text != "" {
		t.Fatal("the slip was ready without its kills, or the keyboard did not go to them")
	}
	u.Type("1265\t1930")
	u.Sees("TP: win 15 + scenario 5 + kills 4 = 24")
	open(u, "dominate", "herts")
	u.SeesNo("Scoring units")
}

func TestAHeldEnterCountsOnce(t *testing.T) {
	u := guitest.NewWindow(t)
	open(u, "stockpile", "herts")
	presses, enter := 0, &fyne.KeyEvent{Name: fyne.KeyEnter}
	u.Window.Canvas().SetOnTypedKey(func(*fyne.KeyEvent) { presses++ })
	cell := guitest.Find[*kit.Cell](u)[0]
	for range 2 {
		cell.KeyDown(enter)
		u.Press(enter.Name, enter.Name, enter.Name)
		cell.KeyUp(enter)
	}
	if presses != 2 {
		t.Fatalf("two presses counted as %d", presses)
	}
}

func TestBluffsLeftOffASavedSlipStayOffIt(t *testing.T) {
	u := guitest.NewWindow(t)
	form, listed := open(u, "smoke-and-mirrors", "herts"), `[{"half":2,"value":2,"held":1}]`
	form.Load(&scoring.Slip{Facts: scoring.Facts{"centre": []byte("0"), "bluffs": []byte(listed)}})
	u.Focus("Kills")
	u.Type("500\t600")
	says(t, form, "bluffs", listed)
}
