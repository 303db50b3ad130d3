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
	for name, open := range map[string]func(*guitest.User) *screen.Host{
		"singles": func(u *guitest.User) *screen.Host { return u.Demo(scoring.KingsOfWar()) },
		"teams":   (*guitest.User).TeamDemo,
		"cut": func(u *guitest.User) *screen.Host {
			path := cuttest.File(t, scoring.Cut{Top: 4, ThirdPlace: true}, 2)
			host := &screen.Host{Window: u.Window, Inline: true, Desk: cuttest.Open(t, path)}
			host.OnChange, host.OnSay = func(*screen.Snapshot) {}, func(string, kit.Tone) {}
			host.Refresh()
			return host
		},
	} {
		t.Run(name, func(t *testing.T) {
			host := open(guitest.NewWindow(t))
			w := Open(host, func() {})
			host.OnChange = w.Render
			u := &guitest.User{TB: t, Window: w.window}
			namesake := scoring.Prize{Kind: scoring.ChosenPrize, Title: "2nd place", Player: host.Now.Players[0].ID}
			u.Must(host.Do(desk.SetPrizes("Added", append(host.Now.PrizeList(), namesake))))
			reading := ceremony.Reading(host.Now.Event)
			for _, line := range reading {
				u.Must(host.After("", host.Desk.Reveal(1)))
				u.Sees(line.Title)
				for _, other := range reading {
					u.SeesNo(other.Winner)
				}
				u.Must(host.After("", host.Desk.Reveal(1)))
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
