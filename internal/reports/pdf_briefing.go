package reports

import (
	"fmt"
	"slices"

	"muster/internal/briefing"
	"muster/scoring"
)

// seatColours can be told apart with any colour blindness.
var seatColours = [scoring.MaxSeats]colour{blue, vermilion, 0x007A5A, 0xA8538A, 0x8A6A00, grey}

func briefingPages(p *pages) error {
	j := p.job
	rules, s := j.event.Rules(j.round), j.event.Settings
	p.start(rules.Scenario.Name, fmt.Sprintf("Round %d of %d · %d minutes", j.round, len(s.Schedule), s.RoundMinutes))
	if shapes := rules.Scenario.Picture(nil); len(shapes) > 0 {
		p.board(shapes)
	}
	for _, block := range briefing.Headed("Set-up and play", briefing.Read(rules.Scenario.Briefing)) {
		p.block(block)
	}
	if sentences := rules.Game.Profile().SayAll(rules.Scenario.Scoring()); len(sentences) > 0 {
		p.heading("Scoring")
		p.bullets(sentences, bodyStyle)
	}
	p.heading("Tournament points: " + rules.System.Name)
	system := slices.Concat(rules.System.DescribeFor(s.ArmySize, rules.Scenario), rules.System.Cautions(s.ArmySize))
	p.bullets(rules.Game.Profile().SayAll(system), bodyStyle)
	p.y += 4
	for _, source := range sources(rules.Scenario) {
		p.paragraph(source, smallStyle, 0)
	}
	return nil
}

func (p *pages) block(b briefing.Block) {
	switch {
	case b.Table != nil:
		p.briefingTable(b.Table)
	case b.Heading != "":
		p.heading(b.Heading)
	case b.Number != "":
		p.need(2 * bodyStyle.leading())
		p.write(pageMargin, p.y, b.Number+".", style{bodyStyle.size, true, navy})
		p.paragraph(b.Words, bodyStyle, 17)
	default:
		p.paragraph(b.Words, bodyStyle, 0)
	}
}

func (p *pages) briefingTable(t *briefing.Table) {
	const padX, padY, mostLines = 5, 2.5, 30
	shares := t.Shares()
	row := func(cells []string, st style, ground colour) {
		lines, most := make([][]string, len(cells)), 1
		for i, cell := range cells {
			lines[i] = p.clip(cell, st, float64(shares[i])*p.width-2*padX, mostLines)
			most = max(most, len(lines[i]))
		}
		height, x := float64(most)*st.leading()+2*padY, pageMargin
		p.need(height)
		p.fill(x, p.y, p.width, height, ground)
		for i := range cells {
			p.writeLines(x+padX, p.y+padY, lines[i], st)
			x += float64(shares[i]) * p.width
		}
		p.y += height
	}
	p.need(float64(min(len(t.Rows), 6)+2) * (bodyStyle.leading() + 2*padY))
	row(t.Head, style{bodyStyle.size, true, white}, navy)
	for i, cells := range t.Rows {
		row(cells, bodyStyle, []colour{white, stripe}[i%2])
	}
	p.fill(pageMargin, p.y, p.width, 0.6, hairline)
	p.y += 6
}

// inch is the size of an inch of the board on the page.
const inch = 5.6

func (p *pages) board(shapes []scoring.Shape) {
	const w, h = scoring.BoardWidth * inch, scoring.BoardDepth * inch
	left, top := pageMargin+(p.width-w)/2, p.y+16
	p.fill(left, top, w, h, stripe)
	for feet := 12.0; feet < scoring.BoardWidth; feet += 12 {
		p.fill(left+feet*inch, top, 0.4, h, hairline)
		if feet < scoring.BoardDepth {
			p.fill(left, top+feet*inch, w, 0.4, hairline)
		}
	}
	p.dashed(left, top+h/2, left+w, top+h/2)
	p.outline(left, top, w, h)
	for seat, edge := range []struct{ bar, label float64 }{{top + h, top + h + 11}, {top - 3, top - 11}} {
		p.fill(left, edge.bar, w, 3, seatColours[seat])
		p.writeCentred(left+w/2, edge.label, fmt.Sprintf("Player %d", seat+1), style{9, true, seatColours[seat]})
	}
	slices.SortStableFunc(shapes, func(a, b scoring.Shape) int { return int(a.Kind - b.Kind) })
	for _, s := range shapes {
		p.shape(s, left+float64(s.X)*inch, top+float64(s.Y)*inch)
	}
	const key = `Each square is 12". Pieces are not to scale, and those that the players place are examples.`
	p.writeCentred(left+w/2, top+h+24, key, smallStyle)
	p.y = top + h + 32
}

func (p *pages) shape(s scoring.Shape, x, y float64) {
	w, h := float64(s.W)*inch, float64(s.H)*inch
	fill, edge, ink := amber, navy, navy
	switch {
	case s.Kind == scoring.AreaShape || s.Kind == scoring.CircleShape:
		fill, edge = cream, amber
	case s.Kind == scoring.SpotShape:
		fill, edge = hairline, hairline
	case s.Seat > 0:
		fill, ink = seatColours[s.Seat-1], white
	case s.Kind == scoring.BluffShape:
		fill = white
	}
	p.pdf.SetFillColor(fill.rgb())
	p.pen(edge, 1)
	if s.Kind == scoring.AreaShape || s.Kind == scoring.BluffShape {
		p.pdf.Rect(x-w/2, y-h/2, w, h, "FD")
	} else {
		p.pdf.Ellipse(x, y, w/2, h/2, 0, "FD")
	}
	st := style{13, true, ink}
	st.size *= min(1, w*0.8/max(p.span(s.Text, st), 1))
	p.writeCentred(x, y, s.Text, st)
	if s.Kind == scoring.AreaShape || s.Kind == scoring.CircleShape {
		h = st.leading()
	}
	p.writeCentred(x, y+h/2+7, s.Caption, smallStyle)
}
