package mordheim_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/slip"
	"muster/internal/form"
	"muster/scoring"
	rules "muster/scoring/mordheim"
)

func TestASlipIsTypedFromTheWarbands(t *testing.T) {
	u := guitest.NewWindow(t)
	hub := club(u)
	for _, name := range []string{"Champion Hans", "Champion Kurt", "Ursula"} {
		hire := rules.Recruit{Warrior: rules.Warrior{Name: name, Kind: rules.Hero, Count: 1}}
		u.Must(hub.After("", hub.Desk.EditRecords("Hire", func(e *scoring.Event) error {
			return rules.Enter(e, 2, 0, hire)
		})))
	}
	u.Must(hub.Do(desk.PairNext()))
	view := slip.New(form.TableOf(hub.Shown.Event, 1, scoring.Table{Players: []scoring.PlayerID{1, 2}}, form.AtDesk), nil)
	view.OnSave = func(typed scoring.Slip) {
		u.Must(hub.Do(desk.Record([]scoring.Submission{{Players: []string{"Ana", "Ben"}, Slip: typed}}, "")))
	}
	u.Window.SetContent(view.Content())
	u.Window.Canvas().SetOnTypedKey(func(*fyne.KeyEvent) { view.Enter() })
	view.Focus()

	u.Type("sr" + "5ana\ng\n" + "3" + "2ben\nchampion ku\n")
	u.Sees("Ana wins, with 1 VP to 1", "treasure", "empty", "alive")
	u.Tap("Ana")
	u.Focus("Greta")
	u.Type("f2\to")
	u.Sees("5 XP: survived 1 + led the last warband standing 1 + enemies out of action 2 + loot carried off 1")
	view.Save()
	ana, ben := rules.After(hub.Shown.Event, 1, 1), rules.After(hub.Shown.Event, 2, 1)
	if got := [3]int{ana.Roster[0].XP, ana.Aftermath.Next.Dice, ben.Hoard}; got != [3]int{5, 3, 1} {
		t.Errorf("Greta's experience, Ana's dice and Ben's shards are %v", got)
	}
	for _, m := range ben.Roster {
		if carried := m.XP == 2; carried != (m.Name == "Champion Kurt") {
			t.Errorf("%s has %d experience", m.Name, m.XP)
		}
	}
}
