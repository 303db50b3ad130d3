package projector

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/view"
	"muster/internal/say"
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
	heading string
	reading *view.Reading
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
	top := c.at.AddXY(0, (c.size.Height-380*c.unit)/2)
	pen.Write(c.reading.State, top, fyne.NewSize(c.size.Width, 70*c.unit), state)
	squeeze(pen, c.reading.Digits, top.AddXY(0, 70*c.unit), fyne.NewSize(c.size.Width, 290*c.unit), digits)
}

func roundTitle(hall view.Hall) string {
	return view.Dotted(fmt.Sprint("Round ", max(hall.Published, 1)), hall.Briefing().Name)
}

// prose is a scenario's scoring and briefing, broken into pages.
type prose struct {
	area
	heading string
	sheets  [][]proseLine
}

type proseLine struct {
	text  string
	top   float32
	style kit.Style
}

const proseLeading, proseGap = 36, 16

func newProse(heading string, b view.Briefing, body area) *prose {
	p := &prose{area: body, heading: heading, sheets: [][]proseLine{nil}}
	var top float32
	leading := proseLeading * p.unit
	set := func(paragraphs []string, style kit.Style) {
		for _, paragraph := range paragraphs {
			lines := say.Wrap(paragraph, func(line string) bool { return style.Measure(line).Width <= p.size.Width })
			// A paragraph is split only when it is taller than a page.
			for i, line := range lines {
				needs := leading
				if i == 0 {
					needs *= float32(len(lines))
				}
				if top > 0 && top+needs > p.size.Height {
					p.sheets, top = append(p.sheets, nil), 0
				}
				last := &p.sheets[len(p.sheets)-1]
				*last, top = append(*last, proseLine{line, top, style}), top+leading
			}
			top += proseGap * p.unit
		}
	}
	set(b.Scoring, p.style(26, kit.Accent, true))
	set(b.SetUp, p.style(26, kit.Ink, false))
	return p
}

func (p *prose) pages() int       { return len(p.sheets) }
func (p *prose) title(int) string { return p.heading }

func (p *prose) draw(pen *kit.Pen, page int) {
	lines, leading := p.sheets[page], proseLeading*p.unit
	for _, line := range lines {
		spare := p.size.Height - lines[len(lines)-1].top - leading
		pen.Write(line.text, p.at.AddXY(0, spare/2+line.top), fyne.NewSize(p.size.Width, leading), line.style)
	}
}
