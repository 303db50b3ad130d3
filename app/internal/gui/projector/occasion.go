package projector

import (
	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/internal/logo"
)

// timetable is the day's plan, so many lines to a page.
type timetable struct {
	area
	lines []string
}

const timetableLines = 8

func (t timetable) pages() int     { return (len(t.lines) + timetableLines - 1) / timetableLines }
func (timetable) title(int) string { return timetableTopic.String() }

func (t timetable) draw(pen *kit.Pen, page int) {
	lines := t.lines[page*timetableLines:]
	size := fyne.NewSize(t.size.Width, t.size.Height/timetableLines)
	for i, line := range lines[:min(len(lines), timetableLines)] {
		squeeze(pen, line, t.at.AddXY(0, float32(i)*size.Height), size, t.style(40, kit.Ink, true))
	}
}

// placeLogo puts the event's logo at the left of the banner, and notes the width that it takes.
func (s *stage) placeLogo(u float32) {
	const tallest, widest = 72, 160
	if kept := s.w.hall.Occasion.Logo; kept != s.logoMark {
		// With no logo the hall goes without, as it does with a damaged one, whose fault Set-up shows.
		s.logo.Image, _ = logo.Picture(kept)
		s.logoMark = kept
		s.logo.Refresh()
	}
	s.logoWidth = 0
	if s.logo.Image != nil {
		pixels := s.logo.Image.Bounds().Size()
		width := min(tallest*float32(pixels.X)/float32(pixels.Y), widest)
		s.logo.Move(fyne.NewPos(margin*u, (headHeight-tallest)/2*u))
		s.logo.Resize(fyne.NewSize(width*u, tallest*u))
		s.logoWidth = (width + 16) * u
	}
	kit.Reveal(s.logo.Image != nil, s.logo)
}
