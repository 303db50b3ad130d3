package mordheim

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/app/internal/gui/kit"
)

func small(text string) *kit.Text { return kit.Note(text, kit.Muted) }

// dieCell takes one face of a die, and moves on.
func dieCell(sides int) *kit.Cell {
	cell := kit.NewFigure(sides, kit.Ink, nil)
	cell.Keys, cell.Hint = "123456"[:sides], "D"+strconv.Itoa(sides)
	return cell
}

// twoColumns runs objects down one column and on down a second, when there is room for two.
type twoColumns struct{ least, gap, width float32 }

// columns takes the least width of a column and the gap between rows.
func columns(least, gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&twoColumns{least: least, gap: gap}, objects...)
}

const gutter = 16

func (t *twoColumns) split(objects []fyne.CanvasObject) (perColumn int, width float32) {
	if half := (t.width - gutter) / 2; half >= kit.Scaled(t.least) {
		return (len(objects) + 1) / 2, half
	}
	return len(objects), t.width
}

func (t *twoColumns) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	perColumn, _ := t.split(objects)
	var heights [2]float32
	for i, object := range objects {
		least := object.MinSize()
		heights[i/perColumn] += least.Height + t.gap
		size.Width = max(size.Width, least.Width)
	}
	size.Height = max(heights[0], heights[1]) - t.gap
	return size
}

func (t *twoColumns) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	t.width = size.Width
	perColumn, width := t.split(objects)
	var tops [2]float32
	for i, object := range objects {
		column := i / perColumn
		// The height of wrapped text depends on its width, so the width is given first.
		object.Resize(fyne.NewSize(width, object.MinSize().Height))
		object.Resize(fyne.NewSize(width, object.MinSize().Height))
		object.Move(fyne.NewPos(float32(column)*(width+gutter), tops[column]))
		tops[column] += object.Size().Height + t.gap
	}
}

// die is the picture of one face of a D6.
type die struct {
	widget.BaseWidget
	face int
}

func newDie(face int) *die {
	d := &die{face: face}
	d.ExtendBaseWidget(d)
	return d
}

// pips are places on a grid of three by three, counted across from 0.
var pips = [...][]int{1: {4}, 2: {2, 6}, 3: {2, 4, 6}, 4: {0, 2, 6, 8}, 5: {0, 2, 4, 6, 8}, 6: {0, 2, 3, 5, 6, 8}}

func (d *die) CreateRenderer() fyne.WidgetRenderer {
	least := func() fyne.Size { return fyne.NewSquareSize(kit.Scaled(32)) }
	return kit.Drawn(d, least, func(pen *kit.Pen, size fyne.Size) {
		side := min(size.Width, size.Height)
		pen.Box(fyne.Position{}, fyne.NewSquareSize(side), side/5, kit.Colour(kit.Accent), nil, 0)
		for _, pip := range pips[d.face] {
			centre := fyne.NewPos(float32(1+pip%3)*side/4, float32(1+pip/3)*side/4)
			pen.Disc(centre.SubtractXY(side/11, side/11), side/5.5, kit.Colour(kit.Paper), nil, 0)
		}
	})
}
