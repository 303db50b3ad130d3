package mordheim_test

import (
	"testing"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/mordheim"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/internal/form"
	"muster/scoring"
	rules "muster/scoring/mordheim"
)

func openSlip(u *guitest.User, hub *screen.Hub) *slip.View {
	u.Must(hub.Do(desk.PairNext()))
	view := slip.New(form.TableOf(hub.Shown.Event, 1, scoring.Table{Players: []scoring.PlayerID{1, 2}}, form.AtDesk), nil)
	view.OnSave = func(typed scoring.Slip) {
		u.Must(hub.Do(desk.Record([]scoring.Submission{{Players: []string{"Ana", "Ben"}, Slip: typed}}, "")))
	}
	u.Window.SetContent(view.Content())
	view.Focus()
	return view
}

func TestAPlainBattleIsTypedWithItsSpoilsAndItsDead(t *testing.T) {
	u := guitest.NewWindow(t)
	hub := club(u)
	plain, err := hub.Shown.FindScenario("battle")
	u.Must(err)
	u.Must(hub.Do(desk.SaveScenario(plain, 1)))
	view := openSlip(u, hub)
	u.Type("sr2\t0\t35\t0\tAmbush")
	u.Focus("Swordsmen ×4")
	u.Type("d")
	u.Sees("All 4 die, and the group leaves the roster")
	u.Focus("Swordsmen ×4")
	u.Type("f5")
	u.Sees("Swordsmen had only 4.")
	u.Type("\b1\t2")
	u.Sees("3 of 4 left. 3 XP: survived 1 + extra 2", "Ana wins")
	view.Save()
	w := rules.After(hub.Shown.Event, 1, 1)
	got := [5]int{w.Treasury, w.Hoard, w.Roster[3].Count, w.Roster[3].XP, w.Roster[0].XP}
	if got != [5]int{135, 2, 3, 3, 2} {
		t.Errorf("the gold, the shards, the Swordsmen, their experience and Greta's are %v", got)
	}
}

func TestAHeroWhoWentDownInAGameSetByHandDoesNotExplore(t *testing.T) {
	u := guitest.NewWindow(t)
	hub := club(u)
	view := openSlip(u, hub)
	view.Edit(view.Values.Typed(form.EntryKey, form.ByHand, false))
	view.Focus()
	u.Type("3\t1\t\t\tOur own game")
	u.Focus("Otto")
	u.Type("o")
	view.Save()
	if w := rules.After(hub.Shown.Event, 1, 1); w.Aftermath.Next.Dice != 3 || w.Roster[0].XP != 2 {
		t.Errorf("Greta has %d experience, and Ana is asked: %s", w.Roster[0].XP, w.Aftermath.Next.Words)
	}
	view.Load(&scoring.Slip{ByHand: "From an earlier release", VP: []int{3, 1}})
	if facts := view.State.Slip.Facts; len(facts) > 0 {
		t.Errorf("opening a slip without warriors gave it %s", facts)
	}
}

func TestACorrectionListsWhatItUndoesAndOffersTheOldDice(t *testing.T) {
	u := guitest.NewWindow(t)
	hub := club(u)
	fight(u, hub, true)
	for _, dice := range [][]int{{5, 5, 5, 1}, {6, 6}} {
		u.Must(hub.After("", hub.Desk.EditRecords("Explore", func(e *scoring.Event) error {
			return rules.Reply(e, 1, 1, rules.Answer{Dice: dice})
		})))
	}
	fighters := rules.After(hub.Shown.Event, 1, 0).Fighters()
	fighters[1].OutOfAction = true
	facts, err := rules.Battle{Standing: []bool{true, false}, Warriors: [][]rules.Fighter{fighters, nil}}.Facts()
	u.Must(err)
	slips := []scoring.Submission{{Players: []string{"Ana", "Ben"}, Slip: scoring.Slip{Facts: facts}}}
	u.Show(hub, mordheim.NewPage(hub))
	u.Type("ana\n")
	correct := func() desk.Action { return desk.Record(slips, "Misread") }
	u.Must(hub.Preview("Correct table 1", "Correct", nil, correct, nil))
	u.Sees("This changes the campaign of Ana", "Gold: 112 becomes 100", "Shards: 3 becomes 0", "Market Hall")
	u.Tap("Correct")
	u.Tap("Drop a 1")
	if w := rules.After(hub.Shown.Event, 1, 1); w.Treasury != 112 || w.Hoard != 3 {
		t.Errorf("with the three 5s kept Ana has %d gc and %d shards", w.Treasury, w.Hoard)
	}
}
