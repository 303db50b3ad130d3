package projector

import (
	"cmp"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/view"
)

// prizeSlide is one award. It takes the place of every topic until the reveal ends.
type prizeSlide struct {
	area
	prize view.Prize
}

func (prizeSlide) pages() int       { return 1 }
func (prizeSlide) title(int) string { return "Awards" }

func (p prizeSlide) draw(pen *kit.Pen, _ int) {
	at := p.at.AddXY(0, (p.size.Height-340*p.unit)/2)
	line := func(text string, points float32, tone kit.Tone) {
		style, height := p.style(points, tone, true), points*1.6*p.unit
		style.Align = fyne.TextAlignCenter
		squeeze(pen, text, at, fyne.NewSize(p.size.Width, height), style)
		at.Y += height
	}
	line(p.prize.Title, 64, kit.Accent)
	line(cmp.Or(p.prize.Winner, "…"), 100, kit.Ink)
	line(p.prize.Detail, 38, kit.Muted)
}
