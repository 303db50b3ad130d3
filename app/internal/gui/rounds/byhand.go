package rounds

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// byHand takes down a round that was paired on paper, name by name in table order, and makes it the draft.
func (v *draftView) byHand() {
	e, paper := v.hub.Shown.Event, v.onPaper
	if paper.Fits(e) != nil {
		paper = desk.NewPaperRound(e)
	}
	list := kit.NewGrid(func(i int) []kit.Item { return paperRow(e, paper, i) }, kit.Figures("", 40), kit.Col{Share: 1})
	var picker *screen.Picker
	seated := map[scoring.PlayerID]bool{}
	change := func(next desk.PaperRound) {
		paper, v.onPaper = next, next
		v.keep()
		clear(seated)
		for _, id := range paper.Seated() {
			seated[id] = true
		}
		list.Fill(len(paper.Tables), len(paper.Tables)-1)
		picker.Grid.Blank = "Nobody left to seat"
		if slices.ContainsFunc(desk.Search(e, ""), picker.Among) {
			picker.Grid.Blank = "Nobody by that name is waiting for a seat"
		}
		picker.Offer(e)
		kit.Focus(picker.Search)
	}
	picker = screen.NewPicker("A few letters of the next name, then Enter", func(p *scoring.Player) {
		change(paper.Seat(p.ID, e.Settings.TableSize))
	})
	picker.Among = func(p *scoring.Player) bool { return !seated[p.ID] && desk.CanPlay(p) }
	change(paper)
	(&kit.Dialog{
		Title: fmt.Sprintf("Round %d by hand, in table order", paper.Round), OK: "Use as the draft",
		Width: 860, Height: 560, Body: kit.Row(kit.Grow(picker.Container), kit.Grow(list)),
		Extra: []fyne.CanvasObject{
			kit.NewButton("End this table, or give a bye", func() { change(paper.EndTable()) }),
			kit.NewButton("Take back a name", func() { change(paper.TakeBack()) }),
		},
		OnOK: func() error {
			d, err := paper.Draft(v.hub.Shown.Event)
			if err == nil {
				v.onPaper = desk.PaperRound{}
				v.set(&d)
			}
			return err
		},
		OnClose: v.changed,
	}).Show(v.hub.Canvas())
}

func paperRow(e *scoring.Event, paper desk.PaperRound, i int) []kit.Item {
	words := strings.Join(e.Names(paper.Tables[i]), " v ")
	if len(paper.Tables[i]) == 1 && i < len(paper.Tables)-1 && e.Game.Profile().MinSeats > 1 {
		words += " has a bye"
	}
	return []kit.Item{{Text: fmt.Sprint(i + 1), Tone: kit.Muted}, {Text: words}}
}
