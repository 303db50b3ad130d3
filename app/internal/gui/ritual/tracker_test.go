package ritual_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/guitest"
	screen "muster/app/internal/gui/ritual"
	"muster/app/internal/gui/slip"
	"muster/internal/form"
	"muster/scoring"
	"muster/scoring/ritual"
)

// open shows a blank slip in a window the size of the slip pane on a small laptop.
func open(t *testing.T) (*guitest.User, *slip.View) {
	u, p := guitest.NewWindow(t), ritual.Game().Profile()
	rules := scoring.Rules{Game: ritual.Game(), Scenario: p.Scenarios[0], System: p.Systems[0]}
	view := slip.New(form.Table{Rules: rules, Names: []string{"Team"}}, screen.NewTracker)
	u.Window.SetContent(view.Content())
	u.Window.Resize(fyne.NewSize(800, 560))
	u.Window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) { t.Errorf("%s reached the page", key.Name) })
	view.Focus()
	return u, view
}

func saved(u *guitest.User, view *slip.View) ritual.Siege {
	u.Helper()
	if view.State.Result == nil {
		u.Fatalf("the slip is not ready: %s", u.Text())
	}
	game, err := ritual.Read(view.State.Result.Slip.Facts)
	u.Must(err)
	return game
}

func TestTypingASlip(t *testing.T) {
	u, view := open(t)
	u.Type("32y7\n")
	u.Sees("neither won nor lost")
	u.Type("2\t64\t5\t53\t7\t4")
	u.Sees("to fill in", "Incantation 4")
	u.Type("4")
	u.Sees("The Heroes win: the token reached 0 in turn 7", "Total 10 VP")
	game := saved(u, view)
	if len(game.Incantations) != 3 || game.HeroesAlive != 2 || game.RelicsLeft != nil {
		t.Errorf("got %+v", game)
	}
	u.Focus("Incantation 3")
	u.Type("\t6")
	u.Sees("Incantation 3 has 6 Relics after 5", "That cannot be right")
}

func TestTheTrackerEndsInTheSlip(t *testing.T) {
	u, view := open(t)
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
	u.Type("6\n\n")
	u.Tap("Hero dies")
	u.Tap("Priestess dies")
	u.Sees("The Heroes lose: the Priestess died in turn 3")
	u.Tap("Take back")
	u.Tap("Event")
	u.Type("\x1b")
	u.Tap("Event")
	u.Type("5\n")
	u.Sees("The game is over", "The Heroes win: the token reached 0 in turn 3")
	game := saved(u, view)
	want := []ritual.Incantation{{Turn: 2, Relics: 5, Successes: 6}, {Turn: 3, Relics: 5, Successes: 5}}
	if !slices.Equal(game.Incantations, want) || game.HeroesAlive != 3 || !slices.Equal(game.Barricades, []int{11, 12}) {
		t.Errorf("got %+v", game)
	}
}

func TestTheLastTurnIsWonOnlyOnceItEnds(t *testing.T) {
	u, view := open(t)
	u.Tap("3 Heroes")
	for range ritual.Turns - 1 {
		u.Type("\n")
	}
	if view.State.Result != nil {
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
	u.Sees("Playing now?", "to fill in")
}

func TestTheTrackerFitsTheSmallestWindow(t *testing.T) {
	u, view := open(t)
	for _, button := range []string{"3 Heroes", "Add", "Add", "Add", "Relic lost", "Event"} {
		u.Tap(button)
		if view.Content().MinSize().Width > 600 {
			t.Errorf("after %s the slip needs a width of %v", button, view.Content().MinSize().Width)
		}
	}
}

func TestUndoTakesBackAMoveAndNeverReachesTheEvent(t *testing.T) {
	u, view := open(t)
	u.Tap("3 Heroes")
	u.Type("\n\n")
	u.Tap("Priestess dies")
	for _, then := range []string{"Turn 3 of 12", "Turn 2 of 12", "Turn 1 of 12", "Turn 1 of 12"} {
		if !view.Undo() {
			t.Fatal("Ctrl+Z went on to the event")
		}
		u.Sees(then)
	}
	for range 4 {
		view.Redo()
	}
	u.Sees("the Priestess died in turn 3")
}

func TestTheFirstReleasesProgressResumes(t *testing.T) {
	const team = `{"heroes":4,"heroes_alive":4,"priestess_alive":true,"last_turn":12,` +
		`"incantations":[{"turn":2,"relics":6,"successes":3}],"relics_left":5,"barricades":[11]}`
	const released = `{"game":` + team + `,"before":[` + team + `],"outlived":true}`
	u, view := open(t)
	u.Must(view.Resume([]byte(released)))
	u.Sees("The game is over", "the Priestess outlived turn 12")
	if again, err := view.Progress(); err != nil || string(again) != released {
		t.Errorf("it is kept as %s: %v", again, err)
	}
	u.Tap("Take back")
	u.Sees("Turn 12 of 12", "Still being played")
}

func TestAGameInPlayIsNoFaultAndIsNotSaved(t *testing.T) {
	for _, begin := range []func(*guitest.User){
		func(u *guitest.User) { u.Type("32y7\n") },
		func(u *guitest.User) { u.Tap("4 Heroes") },
	} {
		u, view := open(t)
		view.OnSave = func(scoring.Slip) { t.Error("a game in play was saved") }
		begin(u)
		u.Sees("Still being played")
		u.SeesNo("That cannot be right")
		view.Save()
	}
}
