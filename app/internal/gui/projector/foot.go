package projector

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"muster/app/internal/gui/kit"
	"muster/app/internal/view"
)

// controlsDwell is how long the controls stay in place of the news after the pointer has moved.
const controlsDwell = 4 * time.Second

type control struct {
	label    string
	on       bool
	do       func()
	from, to float32
}

func awaited(hall view.Hall) string {
	round, _ := hall.Round(hall.Published)
	return round.Awaited()
}

// drawFoot draws the last line. It is for the hall, unless the organiser is pointing at the window.
func (s *stage) drawFoot(pen *kit.Pen, a area) {
	u := a.unit
	at, size := fyne.NewPos(0, a.size.Height-footHeight*u), fyne.NewSize(a.size.Width, footHeight*u)
	pen.Box(at, size, 0, kit.Colour(kit.Wash), nil, 0)
	line, style := area{at.AddXY(margin*u, 0), size.SubtractWidthHeight(2*margin*u, 0), u}, a.style(21, kit.Ink, true)
	if s.pages() > 1 {
		words, right := fmt.Sprintf("Page %d of %d", s.w.page+1, s.pages()), style
		right.Align = fyne.TextAlignTrailing
		pen.Write(words, line.at, line.size, right)
		line.size.Width -= style.Measure(words).Width + margin*u
	}
	s.controls = nil
	hall := s.w.hall
	switch {
	case !s.w.pointed.IsZero():
		s.drawControls(pen, line)
	case s.roundInMargins():
		squeeze(pen, view.Dotted(hall.Briefing().Name, s.reading.DiceDown, awaited(hall)), line.at, line.size, style)
	}
}

func (s *stage) drawControls(pen *kit.Pen, line area) {
	w, u := s.w, line.unit
	for t := range topics {
		if t < phonesTopic || excuse(w.hall, t) == "" {
			s.controls = append(s.controls, control{label: t.String(), on: t == w.topic, do: func() { w.pick(t) }})
		}
	}
	s.controls = append(s.controls, control{label: "Rotate", on: w.rotating, do: w.toggleRotation},
		control{label: "Hold", on: w.held, do: w.toggleHold}, control{label: "Full screen", do: w.toggleFullScreen})
	x := line.at.X - 12*u
	for i := range s.controls {
		c, style := &s.controls[i], line.style(17, kit.Muted, true)
		width := style.Measure(c.label).Width + 24*u
		style.Align, c.from, c.to = fyne.TextAlignCenter, x, x+width
		if c.on {
			style.Tone = kit.Ink
			pen.Box(fyne.NewPos(x+12*u, line.at.Y), fyne.NewSize(width-24*u, 3*u), 0, kit.Colour(kit.Gold), nil, 0)
		}
		pen.Write(c.label, fyne.NewPos(x, line.at.Y), fyne.NewSize(width, line.size.Height), style)
		x += width
	}
}

// MouseIn implements desktop.Hoverable.
func (s *stage) MouseIn(*desktop.MouseEvent) { s.w.point() }

// MouseMoved implements desktop.Hoverable.
func (s *stage) MouseMoved(*desktop.MouseEvent) { s.w.point() }

// MouseOut implements desktop.Hoverable.
func (s *stage) MouseOut() {}

// Tapped implements fyne.Tappable: the controls do what their keys do.
func (s *stage) Tapped(tap *fyne.PointEvent) {
	defer s.w.point()
	if tap.Position.Y < s.Size().Height-footHeight*s.whole().unit {
		return
	}
	for _, c := range s.controls {
		if tap.Position.X >= c.from && tap.Position.X < c.to {
			c.do()
			return
		}
	}
}

// point brings up the controls for a while.
func (w *Window) point() {
	hidden := w.pointed.IsZero()
	w.pointed = w.clock()
	if hidden {
		w.stage.Refresh()
	}
}
