package players

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/app/internal/gui/kit"
)

// meter counts who has checked in, in figures that can be read standing up, over a bar.
type meter struct {
	widget.BaseWidget
	in, missing int
}

func newMeter() *meter {
	m := &meter{}
	m.ExtendBaseWidget(m)
	return m
}

func (m *meter) set(in, missing int) {
	m.in, m.missing = in, missing
	m.Refresh()
}

func (m *meter) CreateRenderer() fyne.WidgetRenderer {
	return kit.Drawn(m, func() fyne.Size { return fyne.NewSize(200, kit.Scaled(82)) }, m.draw)
}

func (m *meter) draw(pen *kit.Pen, size fyne.Size) {
	const bar = 12
	count, large := strconv.Itoa(m.in), kit.Style{Points: kit.Scaled(50), Bold: true}
	pen.Write(count, fyne.Position{}, fyne.NewSize(size.Width, kit.Scaled(62)), large)

	at := fyne.NewPos(large.Measure(count).Width+10, kit.Scaled(25))
	room := fyne.NewSize(size.Width-at.X, kit.Scaled(32))
	pen.Write(fmt.Sprintf("of %d checked in", m.in+m.missing), at, room, kit.Style{Tone: kit.Muted, Size: kit.Heading})
	rest, style := fmt.Sprint(m.missing, " missing"), kit.Style{Tone: kit.Warn, Size: kit.Heading, Bold: true}
	if m.missing == 0 && m.in > 0 {
		rest, style.Tone = "Everyone is here", kit.Good
	}
	style.Align = fyne.TextAlignTrailing
	pen.Write(rest, at, room, style)

	corner := fyne.NewPos(0, size.Height-bar)
	pen.Box(corner, fyne.NewSize(size.Width, bar), bar/2, kit.Colour(kit.Rule), nil, 0)
	if m.in > 0 {
		width := max(size.Width*float32(m.in)/float32(m.in+m.missing), bar)
		pen.Box(corner, fyne.NewSize(width, bar), bar/2, kit.Colour(kit.Good), nil, 0)
	}
}
