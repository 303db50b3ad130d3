package mordheim_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/mordheim"
	"muster/app/internal/gui/slip"
	"muster/scoring"
	rules "muster/scoring/mordheim"
)

func showForm(u *guitest.User, seating slip.Seating) *slip.Form {
	form := slip.NewForm(seating, mordheim.NewSheet)
	u.Window.SetContent(form.Content())
	u.Window.Resize(fyne.NewSize(790, 600))
	form.Focus()
	return form
}

func tableForm(u *guitest.User, e *scoring.Event, round int, table scoring.Table) *slip.Form {
	return showForm(u, slip.Seating{Rules: e.Rules(round), Names: e.Names(table.Players), Event: e, Round: round, Players: table.Players})
}

func sampleForm(u *guitest.User) *slip.Form {
	p := rules.Game().Profile()
	return showForm(u, slip.Seating{Rules: scoring.Rules{Game: rules.Game(), Scenario: p.Scenarios[0], System: p.Systems[0]}, Names: []string{"Ana", "Ben"}})
}

func TestASlipIsTypedFromTheWarbands(t *testing.T) {
	u := guitest.NewWindow(t)
	host := club(u)
	u.Must(host.Do(desk.PairNext()))
	form := tableForm(u, host.Now.Event, 1, scoring.Table{Players: []scoring.PlayerID{1, 2}})
	u.Type("sr\t51\tg\t")
	u.Type("3")
	u.Type("22\ts\t")
	u.Sees("Ana wins, with 1 VP to 1", "treasure", "empty", "alive")
	u.Tap("Warriors of seat 1")
	u.Type("f2\to")
	u.Sees("5 XP: survived 1 + led the last warband standing 1 + enemies out of action 2 + loot carried off 1")
	typed, ok := form.Finish()
	if !ok {
		t.Fatalf("the slip is not ready: %s", u.Text())
	}
	u.Must(host.Do(desk.Record([]scoring.Submission{{Players: []string{"Ana", "Ben"}, Slip: typed}}, "")))
	ana, ben := rules.After(host.Now.Event, 1, 1), rules.After(host.Now.Event, 2, 1)
	if got := [3]int{ana.Roster[0].XP, ana.Aftermath.Next.Dice, ben.Hoard}; got != [3]int{5, 3, 1} {
		t.Errorf("Greta's experience, Ana's dice and Ben's shards are %v", got)
	}
}

func TestSavedSlipsLoadUnchanged(t *testing.T) {
	u := guitest.NewWindow(t)
	e := u.Demo(rules.Game()).Now.Event
	for _, table := range e.Rounds[2].Tables {
		form := tableForm(u, e, 3, table)
		form.Load(&table.Result.Slip)
		if got, ok := form.Finish(); !ok || !got.Equal(table.Result.Slip) || form.Edited {
			t.Errorf("table %d loads as %s, not %s", table.Number, got.Facts, table.Result.Slip.Facts)
		}
	}
}

func TestASlipNeedsNoWarbands(t *testing.T) {
	u := guitest.NewWindow(t)
	form := sampleForm(u)
	u.Type("rs\t6")
	u.Sees("Chests (unfinished)", "Fill in the slip")
	u.Type("2")
	u.Sees("Ben wins 1–0")
	u.Tap("Ben")
	u.Sees("No warband is recorded")
	kit.Focus(guitest.Find[*kit.Entry](u)[0])
	u.Type("Skrit\nskrit\n")
	u.Sees("skrit is on the slip already.", "2 XP: survived 1 + led the last warband standing 1", "Chests (unfinished)")
	if _, ok := form.Finish(); ok {
		t.Fatal("the slip was ready before the loot had a bearer")
	}
	u.Tap("Back to the chests")
	u.Tap("Skrit")
	u.Sees("Ben wins 1–0")
}

func TestLateChestsAndTheirFaults(t *testing.T) {
	u := guitest.NewWindow(t)
	sampleForm(u)
	u.Type("sr")
	u.Tap("Some opened after the rout")
	u.Type("\t\t\t \t5")
	u.Sees("empty", "Ana wins, with 0 VP to 0")
	kit.Focus(guitest.Find[*kit.Cell](u)[3])
	u.Type("62")
	u.Sees("Chest 2: It was opened after the rout, so only the warband left standing can carry its loot off.", "That cannot be right")
	u.Type("1")
	u.Sees("1 treasure after the rout × 1 = 1")
}
