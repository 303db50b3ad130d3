package ritual

import (
	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/internal/form"
	boxes "muster/internal/form/ritual"
	"muster/scoring/ritual"
)

// barricades has a cell for the life left in each Barricade. The table says how many there are.
type barricades struct {
	change  func(edit func(form.Values))
	cells   []*kit.Cell
	flow    *fyne.Container
	content *fyne.Container
}

func newBarricades(change func(edit func(form.Values))) *barricades {
	b := &barricades{change: change, flow: kit.Flow()}
	add := kit.NewButton("Add", func() {
		change(func(v form.Values) { boxes.AddBarricade(v, ritual.BarricadeLife) })
	})
	title := kit.Paragraph("Barricades, and the life left in each", kit.Muted)
	b.content = kit.Spaced(6, kit.Row(kit.Grow(title), add), b.flow)
	return b
}

// show keeps the cells that it has, since one of them may have the cursor.
func (b *barricades) show(v form.Values) {
	lives := boxes.Barricades(v)
	kept := min(len(lives), len(b.cells))
	b.cells, b.flow.Objects = b.cells[:kept], b.flow.Objects[:kept]
	for i, life := range lives {
		if i >= kept {
			b.add(boxes.BarricadeKey(i + 1))
		}
		if b.cells[i].Text != life {
			b.cells[i].Set(life)
		}
		b.cells[i].Mark(!boxes.SoundLife(life))
	}
	b.flow.Refresh()
}

func (b *barricades) add(key form.Key) {
	cell := kit.NewFigure(ritual.BarricadeLife, kit.Ink, nil)
	cell.OnChanged = func() { b.change(func(v form.Values) { v.Set(key, cell.Text) }) }
	hit := kit.NewButton("–1", func() {
		if life, given := cell.Figure(); given && life > 0 {
			b.change(func(v form.Values) { v.SetFigure(key, life-1) })
		}
	})
	b.cells, b.flow.Objects = append(b.cells, cell), append(b.flow.Objects, kit.Row(cell, hit))
}
