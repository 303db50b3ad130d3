package mordheim_test

import (
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/mordheim"
	"muster/app/internal/gui/screen"
	"muster/scoring"
	rules "muster/scoring/mordheim"
)

// newEvent opens a real file with Ana and Ben in it.
func newEvent(u *guitest.User) *screen.Hub {
	m := desk.Muster{Games: []scoring.Game{rules.Game()}, Now: time.Now}
	path := filepath.Join(u.TempDir(), "club.muster")
	_, err := m.Create(path, desk.Setup{Name: "Club night"})
	u.Must(err)
	d, err := m.Open(path)
	u.Must(err)
	u.Cleanup(func() { u.Must(d.Close()) })
	hub := &screen.Hub{Window: u.Window, Desk: d, Inline: true}
	hub.OnChange, hub.OnSay = func(*screen.Snapshot) {}, func(string, kit.Tone) {}
	for _, name := range []string{"Ana", "Ben"} {
		u.Must(hub.Do(desk.AddPlayer(scoring.Details{Name: name}, false)))
	}
	return hub
}

// club gives both players 100 gc, three Heroes and four Swordsmen.
func club(u *guitest.User) *screen.Hub {
	hub := newEvent(u)
	entries := []rules.Entry{rules.Founding{Name: "The Crows", Type: "Reikland Mercenaries", Gold: 100}}
	for i, name := range []string{"Greta", "Otto", "Ulla"} {
		hero := rules.Warrior{Name: name, Kind: rules.Hero, Count: 1, Traits: rules.Traits{Leader: i == 0}}
		entries = append(entries, rules.Recruit{Warrior: hero})
	}
	entries = append(entries, rules.Recruit{Warrior: rules.Warrior{Name: "Swordsmen", Kind: rules.Henchmen, Count: 4}})
	for _, entry := range entries {
		for player := range scoring.PlayerID(2) {
			enter := func(e *scoring.Event) error { return rules.Enter(e, player+1, 0, entry) }
			u.Must(hub.After("", hub.Desk.EditRecords("Set up", enter)))
		}
	}
	return hub
}

// fight records or corrects round 1, in which nobody is hurt.
func fight(u *guitest.User, hub *screen.Hub, anaWins bool) {
	if len(hub.Shown.Rounds) == 0 {
		u.Must(hub.Do(desk.PairNext()))
	}
	fighters := []rules.Fighter{{Name: "Greta", Kind: rules.Hero, Leader: true, Survived: true}}
	if w := rules.After(hub.Shown.Event, 1, 0); w != nil {
		fighters = w.Fighters()
	}
	facts, err := rules.Battle{Standing: []bool{anaWins, !anaWins}, Warriors: [][]rules.Fighter{fighters, nil}}.Facts()
	u.Must(err)
	table := scoring.Submission{Players: []string{"Ana", "Ben"}, Slip: scoring.Slip{Facts: facts}}
	u.Must(hub.Do(desk.Record([]scoring.Submission{table}, "Misread")))
}

func TestFoundingHiringAndTheLedger(t *testing.T) {
	u := guitest.NewWindow(t)
	hub := newEvent(u)
	u.Show(hub, mordheim.NewPage(hub))
	u.Type("ben\n\n")
	u.Type("Black Tails\n")
	u.Sees("A warband needs a type")
	u.Type("\tsk\n")
	u.Sees("Black Tails", "Ben · Skaven", "500 gc of warp tokens")
	u.Type("\nSkrit\t\t60\t20\n")
	u.Type("\nRats\then\t5\t900\n")
	u.Sees("That costs 900 gc, and the treasury holds 440.")
	u.Type("\b\b\b75\n")
	u.Sees("Skrit Hero, leader 20 25", "Rats 5 Henchmen 0 25", "50 rating", "365 gc")

	u.Tap("Ledger")
	u.Tap("Spend…")
	u.Type("A pedlar\t30\t\tmord\n")
	u.Sees("Roll a D6 for the Mordheim Map")
	u.Type("\t6\x1b")
	u.Sees("365 gc")
	u.Tap("Spend…")
	u.Type("A pedlar\t30\t\tmord\t6")
	u.Tap("Record")
	u.Sees("335 gc", "1 re-roll in every exploration")
	u.Tap("Strike this line")
	u.Sees("365 gc")
	u.Tap("Edit…")
	u.Tap("Remove the warband")
	u.Sees("Ben has no warband yet")
}

func TestTheWorkedExampleByKeyboard(t *testing.T) {
	u := guitest.NewWindow(t)
	hub := club(u)
	u.Show(hub, mordheim.NewPage(hub))
	u.Tap("Hire…")
	u.Type("\te\n")
	u.Sees("Type the cost, or 0")
	u.Type("0\n")
	u.Tap("Change…")
	u.Focus("Exploration re-rolls")
	u.Type("1\n")
	fight(u, hub, true)
	u.Type("\x1bana\n")
	u.Sees("Roll 4 dice", "Greta: 2 experience")
	u.Type("55\n\n")
	u.Sees("Type every die")
	u.Type("13\n")
	u.Type("\n")
	u.Sees("Type the letter of a choice", "A: Re-roll a 1")
	u.Type("a\n4\n")
	u.Tap("D: Turn a 4 to a 5")
	u.Sees("a total of 18 gives 4 shards", "Market Hall")
	u.Type("23\n")
	u.Sees("105 gold crowns", "would fetch 70 gc")
	u.Tap("More deaths…")
	u.Type("\n")
	u.Sees("would fetch 80 gc", "Died: Swordsmen (1 Henchman)")
	u.Type("4\n")
	u.Sees("185 gold crowns", "Sold 4 shards for 80 gc.")
	u.Type("\n+1 Strength\n")
	w := rules.After(hub.Shown.Event, 1, 1)
	if w.Treasury != 185 || len(w.Roster[0].Advances) != 1 || len(w.Tasks) != 0 {
		t.Errorf("the file has %+v", w)
	}
	u.Tap("Next player")
	u.Sees("Ben · Reikland", "Roll 3 dice")
	u.Tap("Roll for me")
	u.Sees("Explored with")
	u.Tap("Start again")
	u.SeesNo("Explored with")
}

func TestACorrectionSaysWhatToRedo(t *testing.T) {
	u := guitest.NewWindow(t)
	hub := club(u)
	fight(u, hub, true)
	u.Show(hub, mordheim.NewPage(hub))
	u.Type("ana\n3456\n\n")
	u.Sees("Type how many shards to sell", "100 gold crowns")
	u.Type("4\n")
	u.Sees("170 gold crowns")
	fight(u, hub, false)
	u.Sees("2 to do", "This step takes 3 dice, not 4.", "Redo or strike the sale of 4 shards", "100 gold crowns")
	u.Type("123\n")
	u.Sees("the hoard holds 2")
	u.Tap("Strike")
	u.SeesNo("Redo")
	u.Tap("Hoard them all")
	u.Sees("No shards were sold.", "2 shards")
}

func TestSellingMoreThanEightIsWarnedOf(t *testing.T) {
	u := guitest.NewWindow(t)
	hub := club(u)
	u.Show(hub, mordheim.NewPage(hub))
	u.Tap("Ledger")
	u.Tap("Other income…")
	u.Type("A gift\t\t9\n")
	fight(u, hub, false)
	u.Type("\x1bana\n123\n12\n")
	u.Sees("the hoard holds 11")
	u.Type("\b0\n")
	u.Sees("Sell more than 8 shards?")
	u.Type("\n")
	u.SeesNo("Sold 10")
	u.Type("\n")
	u.Tap("Sell them anyway")
	u.Sees("Sold 10 shards for 130 gc.")
	u.Tap("Undo the sale")
	u.Sees("11 shards")
}

func TestAWarbandFoundedAfterItsFirstBattle(t *testing.T) {
	u := guitest.NewWindow(t)
	hub := newEvent(u)
	fight(u, hub, true)
	u.Show(hub, mordheim.NewPage(hub))
	u.Type("ana\n\n\tund\n")
	u.Sees("Greta Hero, leader 0", "After round 1: Explore.")
	u.Tap("Go there")
	u.Sees("Roll 2 dice", "Greta: 2 experience")
}

func TestEveryTabFitsASmallWindow(t *testing.T) {
	u := guitest.NewWindow(t)
	hub := u.Demo(rules.Game())
	page := mordheim.NewPage(hub)
	u.Show(hub, page)
	room := fyne.NewSize(820, 540)
	u.Window.Resize(room)
	for _, tab := range []string{"Roster", "Ledger", "After the battle"} {
		u.Tap(tab)
		u.Visible()
		if least := page.Content().MinSize(); least.Max(room) != room {
			t.Errorf("%s needs %v", tab, least)
		}
	}
}

func TestTheSearchOpensOnlyWhoWasNamed(t *testing.T) {
	u := guitest.NewWindow(t)
	hub := club(u)
	u.Must(hub.Do(desk.AddPlayer(scoring.Details{Name: "Benedict"}, false)))
	u.Show(hub, mordheim.NewPage(hub))
	u.Type("\n\n\nbenedcit\n")
	u.Sees("Nobody by that name", "Nearest: Benedict.")
	u.Type("be\n\n")
	u.Sees("Several match")
	u.Type("ben\n\n")
	u.Sees("Whole cost, of 100 gc")
}

func TestAWriteFromElsewhereMovesNothing(t *testing.T) {
	u := guitest.NewWindow(t)
	hub := club(u)
	fight(u, hub, true)
	u.Show(hub, mordheim.NewPage(hub))
	u.Type("ana\n34")
	u.Must(hub.Do(desk.AddPlayer(scoring.Details{Name: "Anabel"}, false)))
	u.Type("5")
	gift := func(e *scoring.Event) error { return rules.Enter(e, 1, 0, rules.Trade{Note: "A gift", Gold: 5}) }
	u.Must(hub.After("", hub.Desk.EditRecords("A gift", gift)))
	u.Type("6\n")
	u.Sees("a total of 18", "105 gold crowns")
}

func TestADialogFilesUnderTheRoundThatItNames(t *testing.T) {
	u := guitest.NewWindow(t)
	hub := club(u)
	u.Show(hub, mordheim.NewPage(hub))
	u.Type("ana\n\nKurt")
	fight(u, hub, true)
	u.Type("\n10\n")
	if w := rules.After(hub.Shown.Event, 1, 0); w.Treasury != 90 {
		t.Errorf("before round 1 the treasury holds %d", w.Treasury)
	}
}
