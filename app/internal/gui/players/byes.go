package players

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/scoring"
)

// showByes lists the byes that the player has asked for.
func (a *actions) showByes() {
	asked := slices.DeleteFunc(slices.Clone(a.hub.Shown.AskedByes), func(b scoring.AskedBye) bool {
		return b.Player != a.player.ID
	})
	slices.SortFunc(asked, func(x, y scoring.AskedBye) int { return x.Round - y.Round })
	if slices.Equal(asked, a.asked) {
		return
	}
	a.asked = asked
	var rows []fyne.CanvasObject
	for _, bye := range asked {
		words := kit.Paragraph(fmt.Sprintf("Bye in round %d, worth %s", bye.Round, bye.Worth.Words()), kit.Ink)
		back := kit.NewButton("Take back", func() { a.do(desk.TakeBackBye(bye.Player, bye.Round)) })
		rows = append(rows, kit.Row(kit.Grow(words), kit.Column(back)))
	}
	kit.Put(a.byes, rows...)
}

func (a *actions) askForBye() {
	p := a.player
	rounds := desk.ByeRounds(a.hub.Shown.Event, &p)
	if len(rounds) == 0 {
		return
	}
	worths := []scoring.ByeWorth{scoring.WorthDraw, scoring.WorthWin, scoring.WorthNothing}
	round := kit.NewSelect(kit.Labels(rounds, func(n int) string { return fmt.Sprint("Round ", n) }), nil)
	worth := kit.NewSelect([]string{"A draw", "A win", "Nothing"}, nil)
	about := kit.Paragraph("They are left out of the pairing for that round alone.", kit.Muted)
	(&kit.Dialog{
		Title: "A bye for " + p.Name, OK: "Give the bye", OnClose: a.done,
		Body: kit.Column(about, kit.Field("Sits out", round), kit.Field("Worth", worth)),
		OnOK: func() error {
			return a.hub.Do(desk.AskBye(scoring.AskedBye{
				Player: p.ID, Round: rounds[round.SelectedIndex()], Worth: worths[worth.SelectedIndex()],
			}))
		},
	}).Show(a.hub.Canvas())
}
