package projector

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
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
	now     *screen.Snapshot
	reading *reading
}

func (bigClock) pages() int { return 1 }

func (c bigClock) title(int) string {
	if round := len(c.now.Rounds); round > 0 {
		return scenarioTitle(round, c.now.Rules(round).Scenario)
	}
	return "Round 1"
}

func (c bigClock) draw(pen *kit.Pen, _ int) {
	tone := kit.Ink
	if c.reading.over {
		tone = kit.Bad
	} else if c.reading.urgent {
		tone = kit.Warn
	}
	digits, state := c.style(260, tone, true), c.style(52, tone, false)
	digits.Align, state.Align = fyne.TextAlignCenter, fyne.TextAlignCenter
	top := c.at.AddXY(0, (c.size.Height-380*c.unit)/2)
	pen.Write(c.reading.state, top, fyne.NewSize(c.size.Width, 70*c.unit), state)
	squeeze(pen, c.reading.digits, top.AddXY(0, 70*c.unit), fyne.NewSize(c.size.Width, 290*c.unit), digits)
}

func scenarioTitle(round int, s *scoring.Scenario) string {
	return fmt.Sprintf("Round %d · %s", round, s.Name)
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

func newProse(round int, s *scoring.Scenario, body area) *prose {
	p := &prose{area: body, heading: scenarioTitle(round, s), sheets: [][]proseLine{nil}}
	var top float32
	leading := proseLeading * p.unit
	set := func(paragraphs []string, style kit.Style) {
		for _, paragraph := range paragraphs {
			lines := wrap(paragraph, style, p.size.Width)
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
	set(s.Scoring(), p.style(26, kit.Accent, true))
	set(s.Briefing, p.style(26, kit.Ink, false))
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

// wrap breaks text between words, or inside one that is wider than a line, as a script without spaces is.
func wrap(text string, style kit.Style, width float32) (lines []string) {
	line := ""
	for word := range strings.FieldsSeq(text) {
		if line != "" && style.Measure(line+" "+word).Width <= width {
			line += " " + word
			continue
		}
		if line != "" {
			lines = append(lines, line)
		}
		for line = word; style.Measure(line).Width > width+1; {
			head := strings.TrimSuffix(style.Fit(line, width), "…")
			if head == "" {
				break
			}
			lines, line = append(lines, head), line[len(head):]
		}
	}
	return append(lines, line)
}
