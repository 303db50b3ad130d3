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
	add     *kit.Button
	content *fyne.Container
}

func newBarricades(changed func()) *barricades {
	b := &barricades{changed: changed, content: kit.Flow()}
	b.add = kit.NewButton("Add a Barricade", func() {
		b.show(append(b.life(), ritual.BarricadeLife))
		changed()
	})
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
	if len(life) > 0 {
		objects = append(objects, kit.Label("Barricades' life"))
	}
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
	b.add.SetText(map[bool]string{true: "Add", false: "Add a Barricade"}[len(life) > 0])
	kit.Put(b.content, append(objects, b.add)...)
}
