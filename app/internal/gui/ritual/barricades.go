package ritual

import (
	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/scoring/ritual"
)

// barricades has a cell for the life left in each Barricade. The table says how many there are.
type barricades struct {
	changed func()
	cells   []*kit.Cell
	flow    *fyne.Container
	content *fyne.Container
}

func newBarricades(changed func()) *barricades {
	b := &barricades{changed: changed, flow: kit.Flow()}
	add := kit.NewButton("Add", func() {
		b.show(append(b.life(), ritual.BarricadeLife))
		changed()
	})
	b.content = kit.Spaced(6, kit.Row(kit.Grow(kit.Paragraph("Barricades, and the life left in each", kit.Muted)), add), b.flow)
	return b
}

// life leaves out a Barricade whose cell was emptied, which is how one added by mistake is removed.
func (b *barricades) life() []int {
	var life []int
	for _, cell := range b.cells {
		if left, given := cell.Figure(); given {
			life = append(life, left)
		}
	}
	return life
}

func (b *barricades) show(life []int) {
	b.cells = nil
	var objects []fyne.CanvasObject
	for _, left := range life {
		cell := kit.NewFigure(ritual.BarricadeLife, kit.Ink, b.changed)
		cell.Length = 2
		cell.SetFigure(left)
		hit := kit.NewButton("–1", func() {
			cell.SetFigure(max(number(cell)-1, 0))
			b.changed()
		})
		b.cells, objects = append(b.cells, cell), append(objects, kit.Row(cell, hit))
	}
	kit.Put(b.flow, objects...)
}
