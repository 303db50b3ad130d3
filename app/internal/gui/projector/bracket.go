package projector

import (
	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/tree"
	"muster/internal/bracket"
)

// bracketSlide is the top cut, eight sides to a page.
type bracketSlide struct {
	area
	parts []bracket.Chart
}

func (b bracketSlide) pages() int            { return len(b.parts) }
func (b bracketSlide) title(page int) string { return b.parts[page].Title }

func (b bracketSlide) draw(pen *kit.Pen, page int) {
	chart, room := b.parts[page], b.size
	if chart.Note != "" {
		room.Height -= 28 * b.unit
		squeeze(pen, chart.Note, b.at.AddXY(0, room.Height), fyne.NewSize(room.Width, 28*b.unit),
			b.style(19, kit.Muted, false))
	}
	picture := tree.Fit(chart, room, 3*b.unit)
	tree.Draw(pen, picture, b.at.AddXY((room.Width-float32(picture.Width))/2, (room.Height-float32(picture.Height))/2))
}
