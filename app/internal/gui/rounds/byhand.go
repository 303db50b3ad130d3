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

// handMade is the tables of a round as far as they have been typed. The last is the one being filled.
type handMade struct {
	round  int
	tables [][]scoring.PlayerID
}

// byHand takes down a round that was paired on paper, name by name in table order, and makes it the draft.
func (v *draftView) byHand() {
	e := v.host.Now.Event
	tables, seated := [][]scoring.PlayerID{nil}, map[scoring.PlayerID]bool{}
	if kept := v.onPaper; kept.round == len(e.Rounds)+1 && !slices.ContainsFunc(slices.Concat(kept.tables...), func(id scoring.PlayerID) bool { return e.Player(id) == nil }) {
		tables = kept.tables
	}
	for _, id := range slices.Concat(tables...) {
		seated[id] = true
	}
	list := kit.NewGrid(func(i int) []kit.Item {
		words := strings.Join(e.Names(tables[i]), " v ")
		if len(tables[i]) == 1 && i < len(tables)-1 && e.Game.Profile().MinSeats > 1 {
			words += " has a bye"
		}
		return []kit.Item{{Text: fmt.Sprint(i + 1), Tone: kit.Muted}, {Text: words}}
	}, kit.Figures("", 40), kit.Col{Share: 1})
	var picker *screen.Picker
	change := func(edit func(last int)) {
		edit(len(tables) - 1)
		v.onPaper = handMade{len(e.Rounds) + 1, tables}
		list.Fill(len(tables), len(tables)-1)
		picker.Offer(e)
		kit.Focus(picker.Search)
	}
	endTable := func(last int) {
		if len(tables[last]) > 0 {
			tables = append(tables, nil)
		}
	}
	picker = screen.NewPicker("A few letters of the next name, then Enter", func(p *scoring.Player) {
		change(func(last int) {
			tables[last], seated[p.ID] = append(tables[last], p.ID), true
			if len(tables[last]) == e.Settings.TableSize {
				endTable(last)
			}
		})
	})
	picker.Among = func(p *scoring.Player) bool {
		return !seated[p.ID] && (p.Status == scoring.Active || p.Status == scoring.Ringer)
	}
	picker.Grid.Blank = "Nobody left to seat"
	takeBack := func(last int) {
		if len(tables[last]) == 0 && last > 0 {
			tables, last = tables[:last], last-1
		}
		if n := len(tables[last]); n > 0 {
			delete(seated, tables[last][n-1])
			tables[last] = tables[last][:n-1]
		}
	}
	change(func(int) {})
	(&kit.Dialog{
		Title: fmt.Sprintf("Round %d by hand, in table order", len(e.Rounds)+1), OK: "Use as the draft", Width: 860, Height: 560,
		Body: kit.Row(kit.Grow(picker.Container), kit.Grow(list)),
		Extra: []fyne.CanvasObject{
			kit.NewButton("End this table, or give a bye", func() { change(endTable) }), kit.NewButton("Take back a name", func() { change(takeBack) })},
		OnOK: func() error {
			d, err := desk.ByHand(v.host.Now.Event, slices.DeleteFunc(slices.Clone(tables), func(t []scoring.PlayerID) bool { return len(t) == 0 }))
			if err == nil {
				v.onPaper = handMade{}
				v.set(&d)
			}
			return err
		},
		OnClose: v.changed,
	}).Show(v.host.Canvas())
}
