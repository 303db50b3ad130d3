package projector

import (
	"strings"
	"testing"

	"muster/app/internal/cuttest"
	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/ceremony"
	"muster/scoring"
)

func TestTheRevealNamesEachWinnerOnlyInTheirTurn(t *testing.T) {
	for name, open := range map[string]func(*guitest.User) *screen.Hub{
		"singles": func(u *guitest.User) *screen.Hub { return u.Demo(scoring.KingsOfWar()) },
		"teams":   (*guitest.User).TeamDemo,
		"cut": func(u *guitest.User) *screen.Hub {
			path := cuttest.File(t, scoring.Cut{Top: 4, ThirdPlace: true}, 2)
			hub := &screen.Hub{Window: u.Window, Inline: true, Desk: cuttest.Open(t, path)}
			hub.OnChange, hub.OnSay = func(*screen.Snapshot) {}, func(string, kit.Tone) {}
			hub.Refresh()
			return hub
		},
	} {
		t.Run(name, func(t *testing.T) {
			hub := open(guitest.NewWindow(t))
			w := Open(hub, func() {})
			hub.OnChange = w.Render
			u := &guitest.User{TB: t, Window: w.window}
			namesake := scoring.Prize{Kind: scoring.ChosenPrize, Title: "2nd place", Player: hub.Shown.Players[0].ID}
			u.Must(hub.Do(desk.SetPrizes("Added", append(hub.Shown.PrizeList(), namesake))))
			reading := ceremony.Reading(hub.Shown.Event)
			for _, line := range reading {
				u.Must(hub.After("", hub.Desk.Reveal(1)))
				u.Sees(line.Title)
				for _, other := range reading {
					u.SeesNo(other.Winner)
				}
				u.Must(hub.After("", hub.Desk.Reveal(1)))
				u.Sees(line.Title, line.Winner)
				u.SeesNo("Not started")
			}
			keepsTheWinnerBack(t, reading)
		})
	}
}

// keepsTheWinnerBack fails if a line before the players' 1st place says that someone is first.
func keepsTheWinnerBack(t *testing.T, reading []ceremony.Line) {
	t.Helper()
	for _, line := range reading {
		if line.Place == 1 && line.Player != 0 {
			return
		}
		if strings.HasPrefix(line.Detail, "1st") {
			t.Errorf("%v is read before the winner", line)
		}
	}
	t.Error("no winner is read")
}
