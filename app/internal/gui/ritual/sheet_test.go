package ritual_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/guitest"
	screen "muster/app/internal/gui/ritual"
	"muster/app/internal/gui/slip"
	"muster/scoring"
	"muster/scoring/ritual"
)

// open shows a blank slip in a window the size of the slip pane on a small laptop.
func open(t *testing.T) (*guitest.User, *slip.Form) {
	u, p := guitest.NewWindow(t), ritual.Game().Profile()
	form := slip.NewForm(slip.Seating{Rules: scoring.Rules{Game: ritual.Game(), Scenario: p.Scenarios[0], System: p.Systems[0]}, Names: []string{"Team"}}, screen.NewSheet)
	u.Window.SetContent(form.Content())
	u.Window.Resize(fyne.NewSize(720, 560))
	u.Window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) { t.Errorf("%s reached the page", key.Name) })
	form.Focus()
	return u, form
}

func saved(u *guitest.User, form *slip.Form) ritual.Siege {
	u.Helper()
	finished, ready := form.Finish()
	if !ready {
		u.Fatalf("the slip is not ready: %s", u.Text())
	}
	game, err := ritual.Read(finished.Facts)
	u.Must(err)
	return game
}

func TestTypingASlip(t *testing.T) {
	u, form := open(t)
	u.Type("32y7\t\t")
	u.Sees("neither won nor lost")
	u.Type("2\t64\t5\t53\t7\t4")
	u.Sees("Fill in the slip", "Incantation 4")
	u.Type("4")
	u.Sees("The Heroes win: the token reached 0 in turn 7", "Total 10 VP")
	if game := saved(u, form); len(game.Incantations) != 3 || game.HeroesAlive != 2 || game.RelicsLeft != nil {
		t.Errorf("got %+v", game)
	}
	u.Focus("Incantation 3")
	u.Type("\t6")
	u.Sees("Incantation 3 has 6 Relics after 5", "That cannot be right")
}

func TestSavedSlipsComeBackUnchanged(t *testing.T) {
	u, form := open(t)
	random := rand.New(rand.NewPCG(1, 2))
	for range 10 {
		invented := form.Rules.Game.Invent(nil, form.Rules, nil, random)
		invented.Facts["barricades"] = []byte("[12,0]")
		form.Load(&invented)
		if again, ready := form.Finish(); !ready || !again.Equal(invented) || form.Edited {
			t.Fatalf("%s came back as %s", invented.Facts, again.Facts)
		}
	}
	u.SeesNo("Playing now?")
	form.Load(nil)
	u.Sees("Fill in the slip", "Playing now?")
}

func TestTheTrackerEndsInTheSlip(t *testing.T) {
	u, form := open(t)
	u.Tap("4 Heroes")
	u.Type("\n")
	u.Sees("Turn 2 of 12")
	u.Tap("Add")
	u.Tap("Add")
	u.Tap("–1")
	u.Tap("Relic lost")
	u.Tap("Event")
	u.Sees("1 Dead Warriors", "2 The returned Warriors and red Hunters move 2.", "3 Incantation: roll 5 yellow dice")
	u.Type("x\n")
	u.Sees("must be a whole number")
	u.Type("\b6\n\n")
	u.Tap("Hero dies")
	u.Tap("Priestess dies")
	u.Sees("The Heroes lose: the Priestess died in turn 3")
	u.Tap("Take back")
	u.Tap("Event")
	u.Type("\x1b")
	u.Tap("Event")
	u.Type("5\n")
	u.Sees("The game is over", "The Heroes win: the token reached 0 in turn 3")
	game := saved(u, form)
	want := []ritual.Incantation{{Turn: 2, Relics: 5, Successes: 6}, {Turn: 3, Relics: 5, Successes: 5}}
	if !slices.Equal(game.Incantations, want) || game.HeroesAlive != 3 || !slices.Equal(game.Barricades, []int{11, 12}) {
		t.Errorf("got %+v", game)
	}
}

func TestTheLastTurnIsWonOnlyOnceItEnds(t *testing.T) {
	u, form := open(t)
	u.Tap("3 Heroes")
	for range ritual.Turns - 1 {
		u.Type("\n")
	}
	if _, ready := form.Finish(); ready {
		t.Fatal("turn 12 was won before it ended")
	}
	u.Tap("End turn 12")
	u.Sees("the Priestess outlived turn 12")
	u.Tap("Take back")
	for range 3 {
		u.Tap("Hero dies")
	}
	u.Sees("the last of them fell in turn 12")
}

func TestAnEventWithNoRelicLeft(t *testing.T) {
	u, _ := open(t)
	u.Tap("3 Heroes")
	for range ritual.AllRelics {
		u.Tap("Relic lost")
	}
	u.Tap("Event")
	u.Sees("nothing to roll")
	u.Type("2\n")
	u.Sees("no Relic to roll for")
}

func TestAHandEditAtFaultIsShownAndStoppingClearsTheSlip(t *testing.T) {
	u, _ := open(t)
	u.Tap("3 Heroes")
	u.Focus("Heroes alive")
	u.Type("4")
	u.Sees("A team of 3 Heroes cannot have 4 alive.")
	u.Tap("Stop")
	u.Sees("Playing now?", "Fill in the slip")
}

func TestTheTrackerFitsTheSmallestWindow(t *testing.T) {
	u, form := open(t)
	for _, button := range []string{"3 Heroes", "Add", "Add", "Add", "Relic lost", "Event"} {
		u.Tap(button)
		if form.Content().MinSize().Width > 540 {
			t.Errorf("after %s the slip needs a width of %v", button, form.Content().MinSize().Width)
		}
	}
}
