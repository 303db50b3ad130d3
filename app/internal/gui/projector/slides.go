package projector

import (
	"cmp"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/view"
)

// message stands in for a topic that has nothing to show.
type message struct {
	area
	heading, words string
}

func (message) pages() int         { return 1 }
func (m message) title(int) string { return m.heading }

func (m message) draw(pen *kit.Pen, _ int) {
	style := m.style(48, kit.Muted, true)
	style.Align = fyne.TextAlignCenter
	squeeze(pen, m.words, m.at, m.size, style)
}

// bigClock is the round clock alone.
type bigClock struct {
	area
	heading, awaited string
	reading          *view.ClockFace
}

func (bigClock) pages() int { return 1 }

func (c bigClock) title(int) string { return c.heading }

func (c bigClock) draw(pen *kit.Pen, _ int) {
	tone := kit.Ink
	if c.reading.Over {
		tone = kit.Bad
	} else if c.reading.Urgent {
		tone = kit.Warn
	}
	digits, state := c.style(260, tone, true), c.style(52, tone, false)
	digits.Align, state.Align = fyne.TextAlignCenter, fyne.TextAlignCenter
	top := c.at.AddXY(0, (c.size.Height-430*c.unit)/2)
	pen.Write(cmp.Or(c.reading.DiceDown, c.reading.State), top, fyne.NewSize(c.size.Width, 70*c.unit), state)
	squeeze(pen, c.reading.Digits, top.AddXY(0, 70*c.unit), fyne.NewSize(c.size.Width, 290*c.unit), digits)
	out := c.style(44, kit.Ink, true)
	out.Align = fyne.TextAlignCenter
	squeeze(pen, c.awaited, top.AddXY(0, 366*c.unit), fyne.NewSize(c.size.Width, 64*c.unit), out)
}

func roundTitle(hall view.Hall) string {
	return view.Dotted(view.RoundName(max(hall.Published, 1), hall.Briefing().Stage), hall.Briefing().Name)
}
