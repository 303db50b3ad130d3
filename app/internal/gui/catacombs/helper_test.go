package catacombs_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	screen "muster/app/internal/gui/catacombs"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/slip"
	"muster/internal/form"
	"muster/scoring"
	"muster/scoring/catacombs"
)

// open shows a blank slip in a window the size of the slip pane on a small laptop.
func open(t *testing.T, names ...string) (*guitest.User, *slip.View) {
	u, p := guitest.NewWindow(t), catacombs.Game().Profile()
	rules := scoring.Rules{Game: catacombs.Game(), Scenario: p.Scenarios[0], System: p.Systems[0]}
	view := slip.New(form.Table{Rules: rules, Names: names}, screen.NewHelper)
	u.Window.SetContent(view.Content())
	u.Window.Resize(fyne.NewSize(800, 560))
	u.Window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) { t.Errorf("%s reached the page", key.Name) })
	view.Focus()
	return u, view
}

func typeDice(u *guitest.User, text string) {
	u.Helper()
	for _, entry := range guitest.Find[*kit.Entry](u) {
		if entry.PlaceHolder == "Dice" {
			entry.SetText("")
			kit.Focus(entry)
			u.Type("%s", text)
			return
		}
	}
	u.Fatal("there is no field for dice")
}

func saved(u *guitest.User, view *slip.View) catacombs.Raid {
	u.Helper()
	if view.State.Result == nil {
		u.Fatalf("the slip is not ready: %s", u.Text())
	}
	raid, err := catacombs.Read(view.State.Result.Slip.Facts)
	u.Must(err)
	return raid
}

func TestTypingASlip(t *testing.T) {
	u, view := open(t, "Ana", "Ben", "Cy")
	u.Type("d3d2\ts\t0\t0\t0")
	if view.State.Result != nil {
		t.Fatal("a blank was taken for nothing")
	}
	u.Type("\n0")
	u.Sees("The GM wins", "Stored: the Dragon's 3 + 2 = 5")
	u.Focus("Carried")
	u.Type("S")
	u.Focus("Dropped")
	u.Type("d3")
	u.Sees("Ana wins with 6 VP", "Dropped: the Dragon's 3 = 0")
}

func TestTheHelperFillsInTheSlip(t *testing.T) {
	u, view := open(t, "Ana", "Ben")
	u.Tap("GM's helper")
	u.Sees("Turn 1, 17 more to sunset")
	u.Focus("Sunset")
	u.Type("2")
	typeDice(u, "5\n")
	u.Sees("A magic sword. It needs a D6 for its power.")
	u.Type("4\n6\n")
	u.Sees("Turn 1, Ana, search (5, 4): A magic sword: +1 Strength.", "Carried: 1 searched = 1")

	u.Tap("Next turn")
	u.Tap("Dragon")
	typeDice(u, "5 6")
	u.Sees("The Dragon wakes and deals 6 hits")
	u.Tap("Talisman")
	u.Type("\n15\n")
	u.Sees("Turn 2: the last", "Carried: the Dragon's 3 + 3 and 1 searched = 7")

	u.Tap("Treasure")
	u.Tap("Store")
	u.Tap("Drop")
	u.Tap("Ben")
	u.Sees("The Dragon's 3, dropped by Ana")
	u.Tap("Pick up")
	if view.State.Result != nil {
		t.Fatal("the slip could be saved before sunset")
	}
	u.Tap("End at sunset")
	u.Sees("The sun has set", "The GM wins")
	u.SeesNo("Combat")
	raid := saved(u, view)
	talismanKept := len(raid.Rolls) == 4 && raid.Rolls[2].Talisman && raid.Rolls[3].Talisman
	if view.State.Result.Tally() != "4–3" || raid.Sunset != 2 || !talismanKept {
		t.Errorf("got %s from %+v", view.State.Result.Tally(), raid)
	}

	first := view.State.Result.Slip
	view.Load(&first)
	u.Tap("GM's helper")
	u.Sees("Turn 2: the last")
	u.SeesNo("magic sword")
	u.Tap("All")
	u.Sees("magic sword")
	if again := view.State.Result.Slip; !again.Equal(first) {
		t.Errorf("the dice were not kept: %s", again.Facts)
	}
	u.Focus("Sunset")
	u.Type("1")
	u.Sees("Roll 3 is in turn 2", "That cannot be right")
}

func TestCloseCombatAndWrongDice(t *testing.T) {
	u, _ := open(t, "Ana", "Ben")
	u.Tap("GM's helper")
	typeDice(u, "7\n")
	u.Sees("A die shows 1 to 6, not 7.")
	typeDice(u, "x\n")
	u.Sees("Type each die as a figure")
	u.Tap("Combat")
	u.Tap("Roll")
	u.Sees("It needs the two Weapon Skills.")
	u.Type("4\n3\n")
	u.Tap("The foe charges")
	u.Type("26\n")
	u.Sees("close combat (2, 6): 6 against 10: its foe inflicts 4 hits.")
}

func TestRollingAndTakingBack(t *testing.T) {
	u, view := open(t, "Ana", "Ben")
	u.Type("0\t0\t0\t0")
	u.Tap("GM's helper")
	u.Tap("Dragon")
	typeDice(u, "1")
	u.Tap("Roll")
	raid := saved(u, view)
	if len(raid.Rolls[0].Dice) != 2 || raid.Treasure[0][0].Points != (raid.Rolls[0].Dice[1]+1)/2 {
		t.Errorf("got %+v", raid)
	}
	u.Tap("Fails fear test")
	u.Tap("Keep")
	u.Sees("fails its fear test and leaves")
	u.Tap("Take back")
	u.Tap("Take back")
	if raid = saved(u, view); len(raid.Rolls)+len(raid.Treasure[0]) != 0 {
		t.Errorf("got %+v", raid)
	}
}

func TestLongNamesDoNotWidenTheSlip(t *testing.T) {
	long := strings.Repeat("Wilhelmina ", 8)
	u, view := open(t, long+"A", long+"B", long+"C", long+"D")
	u.Type("\t\t\t\t3")
	u.Tap("GM's helper")
	for _, tab := range []string{"Dragon", "Combat", "Treasure"} {
		u.Tap(tab)
		if view.Content().MinSize().Width > 600 {
			t.Errorf("%s needs a width of %v", tab, view.Content().MinSize().Width)
		}
	}
}

func TestUndoTakesBackEachKindOfMoveAndNothingElse(t *testing.T) {
	u, view := open(t, "Ana", "Ben")
	u.Tap("GM's helper")
	u.Focus("Sunset")
	u.Type("1")
	typeDice(u, "6\n")
	u.Tap("Treasure")
	u.Tap("Store")
	u.Tap("End at sunset")
	whole := saved(u, view)
	u.Focus("Dropped")
	u.Type("d2")
	for _, then := range []string{"Turn 1: the last", "Carried: 1 searched", "Dropped: the", "Dropped: the"} {
		if !view.Undo() {
			t.Fatal("Ctrl+Z went on to the event")
		}
		u.Sees(then)
	}
	u.SeesNo("search (6)")
	for range 4 {
		view.Redo()
	}
	if again := saved(u, view); len(again.Rolls) != 1 || again.Treasure[0][0] != whole.Treasure[0][0] {
		t.Errorf("got %+v", again)
	}
}

func TestTheFirstReleasesProgressResumes(t *testing.T) {
	const released = `{"turn":3,"sunset":9,"rolls":[{"turn":2,"seat":2,"action":"chamber","dice":[2,6]}],` +
		`"boxes":{"carried":["","3"],"dropped":["",""],"stored":["0","s"]}}`
	u, view := open(t, "Ana", "Ben")
	u.Must(view.Resume([]byte(released)))
	u.Sees("Turn 3, 6 more to sunset", "Turn 2, Ben, the Dragon's chamber (2, 6)", "1 box to fill in")
	// The release's 3 was one of the Dragon's treasures, and not a total.
	want := strings.NewReplacer(`"3"`, `"d3"`, "}}", `},"totals":true}`).Replace(released)
	if again, err := view.Progress(); err != nil || string(again) != want {
		t.Errorf("it is kept as %s: %v", again, err)
	}
	view.Undo()
	u.SeesNo("chamber (2, 6)", "the Dragon's 3")
}

func TestTypingTotals(t *testing.T) {
	u, view := open(t, "Ana", "Ben")
	u.Type("7\t12\t0\t0")
	u.Sees("Stored: 12 points = 12", "Stored: 7 points = 7")
	first := view.State.Result.Slip
	view.Load(&first)
	if !view.State.Result.Slip.Equal(first) {
		t.Errorf("the totals came back as %s", view.State.Result.Slip.Facts)
	}
	u.Focus("Stored")
	u.Type("d4")
	u.Sees("The Dragon's are D1 to D3")
}

func TestTheHelperRemembersATalismanAndKeepsTheTotals(t *testing.T) {
	u, _ := open(t, "Ana", "Ben")
	u.Type("4\t0\t2")
	u.Tap("GM's helper")
	typeDice(u, "4\n")
	u.Sees("Ana 6 (talisman) · Ben 0")
	u.Tap("Dragon")
	typeDice(u, "56\n")
	u.Sees("Ana 9 (talisman) · Ben 0", "Carried: 2 points and the Dragon's 3 = 5")
	u.Tap("Ben")
	typeDice(u, "56")
	u.Sees("The Dragon wakes")
}

func TestNoNameIsBrokenInTwoOverANarrowColumn(t *testing.T) {
	u, _ := open(t, "Rhys Quill", "Bartholomew Zamora", "Rosa Tarn", "Esme Pike")
	u.Window.Resize(fyne.NewSize(540, 480))
	heads := 0
	for _, text := range guitest.Find[*kit.Text](u) {
		if text.Text == "Bartholomew" && text.Align == fyne.TextAlignCenter {
			heads++
			if height := text.MinSize().Height; height != text.Measure("M").Height {
				t.Errorf("the name is %v high, which is not one line", height)
			}
		}
	}
	if heads != 1 {
		t.Errorf("%d columns are headed by the first name", heads)
	}
}
