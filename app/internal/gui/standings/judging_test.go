package standings

import (
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

func open(t *testing.T, tab string) (*guitest.User, *screen.Hub) {
	u := guitest.NewWindow(t)
	hub := u.Demo(scoring.KingsOfWar())
	u.Show(hub, New(hub))
	u.Tap(tab)
	return u, hub
}

func TestAMarkGoesToItsPlayerOrNowhere(t *testing.T) {
	u, hub := open(t, "Judging")
	rows := toJudge(desk.Search(hub.Shown.Event, ""))
	has := func(row, want int) {
		t.Helper()
		got := -1
		for _, m := range hub.Shown.Marks {
			if m.Player == rows[row].ID && m.Kind == scoring.Paint {
				got = m.Points
			}
		}
		if got != want {
			t.Fatalf("%s has %d, want %d", rows[row].Name, got, want)
		}
	}
	u.Type("15\n")
	has(0, 15)
	u.Press(fyne.KeyDelete)
	u.Type("1o\n")
	u.Sees("“1o” is not a whole number")
	has(1, -1)

	u.Type("1")
	u.Must(hub.Do(desk.AddPlayer(scoring.Details{Name: "Aaa First"}, false)))
	u.Type("2\n")
	has(1, 12)

	kit.Focus(guitest.Find[*kit.Entry](u)[0])
	u.Type("17\n")
	has(2, 17)
	u.Type("%s\n9\nqqq\n3\n", rows[7].Name)
	has(7, 9)
	u.Sees("No match")
}

func TestAWriteFromElsewhereLeavesTheKeyboardOnAGamesSlip(t *testing.T) {
	u, hub := open(t, "Battle")
	button := guitest.Find[*kit.Button](u)[0]
	kit.Focus(button)
	u.Must(hub.Do(desk.Adjust(hub.Shown.Latest()[0].Player.ID, -40, "Late list")))
	u.Sees("-40 TP: Late list")
	if !kit.HasFocus(button) {
		t.Error("the button lost the keyboard")
	}
}
