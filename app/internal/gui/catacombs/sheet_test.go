package catacombs_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	screen "muster/app/internal/gui/catacombs"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/slip"
	"muster/scoring"
	"muster/scoring/catacombs"
)

// open shows a blank slip in a window the size of the slip pane on a small laptop.
func open(t *testing.T, names ...string) (*guitest.User, *slip.Form) {
	u, p := guitest.NewWindow(t), catacombs.Game().Profile()
	form := slip.NewForm(slip.Seating{Rules: scoring.Rules{Game: catacombs.Game(), Scenario: p.Scenarios[0], System: p.Systems[0]}, Names: names}, screen.NewSheet)
	u.Window.SetContent(form.Content())
	u.Window.Resize(fyne.NewSize(720, 560))
	u.Window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) { t.Errorf("%s reached the page", key.Name) })
	form.Focus()
	return u, form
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

func saved(u *guitest.User, form *slip.Form) catacombs.Raid {
	u.Helper()
	finished, ready := form.Finish()
	if !ready {
		u.Fatalf("the slip is not ready: %s", u.Text())
	}
	raid, err := catacombs.Read(finished.Facts)
	u.Must(err)
	return raid
}

func TestTypingASlip(t *testing.T) {
	u, form := open(t, "Ana", "Ben", "Cy")
	u.Type("32\ts\t0\t0\t0")
	if _, ready := form.Finish(); ready {
		t.Fatal("a blank was taken for nothing")
	}
	u.Type("0")
	u.Sees("The GM wins", "Stored: the Dragon's 3 + 2 = 5")
	u.Focus("Carried")
	u.Type("S")
	u.Focus("Dropped")
	u.Type("3")
	u.Sees("Ana wins with 6 VP", "Dropped: the Dragon's 3 = 0")
}

func TestSavedSlipsComeBackUnchanged(t *testing.T) {
	u, form := open(t, "Ana", "Ben", "Cy", "Di")
	random := rand.New(rand.NewPCG(1, 2))
	for range 10 {
		invented := form.Rules.Game.Invent(nil, form.Rules, make([]scoring.PlayerID, 4), random)
		form.Load(&invented)
		if again, ready := form.Finish(); !ready || !again.Equal(invented) || form.Edited {
			t.Fatalf("%s came back as %s", invented.Facts, again.Facts)
		}
	}
	form.Load(nil)
	u.Sees("Fill in the slip")
}

func TestTheHelperFillsInTheSlip(t *testing.T) {
	u, form := open(t, "Ana", "Ben")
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
	if _, ready := form.Finish(); ready {
		t.Fatal("the slip could be saved before sunset")
	}
	u.Tap("End at sunset")
	u.Sees("The sun has set", "The GM wins")
	u.SeesNo("Combat")
	raid := saved(u, form)
	if form.Result.Tally() != "4–3" || raid.Sunset != 2 || len(raid.Rolls) != 4 || !raid.Rolls[2].Talisman || raid.Rolls[3].Talisman {
		t.Errorf("got %s from %+v", form.Result.Tally(), raid)
	}

	first := form.Result.Slip
	form.Load(&first)
	u.Tap("GM's helper")
	u.Sees("Turn 2: the last")
	u.SeesNo("magic sword")
	u.Tap("All")
	u.Sees("magic sword")
	if again, _ := form.Finish(); !again.Equal(first) {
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
	u.SeesNo("Take back")
	u.Type("4\n3\n")
	u.Tap("The foe charges")
	u.Type("26\n")
	u.Sees("close combat (2, 6): 6 against 10: its foe inflicts 4 hits.")
}

func TestRollingAndTakingBack(t *testing.T) {
	u, form := open(t, "Ana", "Ben")
	u.Type("0\t0\t0\t0")
	u.Tap("GM's helper")
	u.Tap("Dragon")
	typeDice(u, "1")
	u.Tap("Roll")
	raid := saved(u, form)
	if len(raid.Rolls[0].Dice) != 2 || raid.Treasure[0][0].Points != (raid.Rolls[0].Dice[1]+1)/2 {
		t.Errorf("got %+v", raid)
	}
	u.Tap("Fails fear test")
	u.Tap("Keep")
	u.Sees("fails its fear test and leaves")
	u.Tap("Take back")
	u.Tap("Take back")
	if raid = saved(u, form); len(raid.Rolls)+len(raid.Treasure[0]) != 0 {
		t.Errorf("got %+v", raid)
	}
}

func TestLongNamesDoNotWidenTheSlip(t *testing.T) {
	long := strings.Repeat("Wilhelmina ", 8)
	u, form := open(t, long+"A", long+"B", long+"C", long+"D")
	u.Type("\t\t\t\t3")
	u.Tap("GM's helper")
	for _, tab := range []string{"Dragon", "Combat", "Treasure"} {
		u.Tap(tab)
		if form.Content().MinSize().Width > 500 {
			t.Errorf("%s needs a width of %v", tab, form.Content().MinSize().Width)
		}
	}
}
