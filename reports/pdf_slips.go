package reports

import (
	"fmt"
	"math"
	"strconv"

	"muster/scoring"
)

// strip is one band of a slip, drawn from its top edge.
type strip struct {
	height float64
	draw   func(y float64)
}

const (
	// slipGap leaves room for the scissors.
	slipGap   = 20.0
	boxHeight = 23.0
)

// slipsPages gives each slip an equal share of its page, so that a stack can be cut at once.
func slipsPages(p *pages) error {
	var slips [][]strip
	var tallest float64
	for _, t := range p.job.event.Rounds[p.job.round-1].Tables {
		if t.IsBye() {
			continue
		}
		strips, height := p.slip(t), 0.0
		for _, s := range strips {
			height += s.height
		}
		slips, tallest = append(slips, strips), max(tallest, height)
	}
	if len(slips) == 0 {
		return fmt.Errorf("Round %d has only byes, so it needs no slips.", p.job.round)
	}
	const top = pageMargin - 8
	room := p.floor - top + slipGap
	perPage := max(int(math.Floor(room/(tallest+slipGap))), 1)
	for i, strips := range slips {
		y := top + float64(i%perPage)*room/float64(perPage)
		if i%perPage == 0 {
			p.pdf.AddPage()
		} else {
			p.dashed(pageMargin/2, y-slipGap/2, p.width+pageMargin*1.5, y-slipGap/2)
		}
		for _, s := range strips {
			if y+s.height > p.floor+0.01 {
				// A slip longer than a page goes on under its own title and names.
				p.pdf.AddPage()
				strips[0].draw(top)
				strips[1].draw(top + strips[0].height)
				y = top + strips[0].height + strips[1].height
			}
			s.draw(y)
			y += s.height
		}
	}
	return nil
}

func (p *pages) slip(t scoring.Table) []strip {
	j := p.job
	names := j.event.Names(t.Players)
	labels := p.width * 0.4
	if len(names) > 2 {
		labels = p.width * 0.28
	}
	strips := []strip{p.slipTitle(t), p.slipNames(t, labels)}
	boxes := j.event.Rules(j.round).Boxes(scoring.Slip{}, names)
	if j.profile.Armies {
		boxes = append(boxes, scoring.Box{Label: "Total VP", Hint: "as a check", PerSeat: true})
	}
	for _, box := range append(boxes, scoring.Box{Label: "Agreed", Hint: "initials", PerSeat: true}) {
		strips = append(strips, p.slipBox(box, len(names), labels))
	}
	if j.profile.Armies {
		strips = append(strips, p.slipEndings(len(names), labels))
	}
	return strips
}

func (p *pages) slipTitle(t scoring.Table) strip {
	j := p.job
	return strip{31, func(y float64) {
		number, numberStyle, roundStyle := fmt.Sprintf("Table %d", t.Number), style{18, true, navy}, style{11, true, navy}
		room := p.width - p.span(number, numberStyle) - 16
		p.write(pageMargin, y+2, number, numberStyle)
		p.writeRight(y, p.line(j.roundTitle(j.round), roundStyle, room), roundStyle)
		event := p.line(j.event.Settings.Name, smallStyle, room-p.span(" · "+j.stamp(), smallStyle))
		p.writeRight(y+15, joined(" · ", event, j.stamp()), smallStyle)
	}}
}

func (p *pages) slipNames(t scoring.Table, labels float64) strip {
	j, seats := p.job, len(t.Players)
	width, st := (p.width-labels)/float64(seats), style{11, true, navy}
	if seats > 3 {
		st.size = 8.5
	}
	names, lines := make([][]string, seats), 1
	for seat, id := range t.Players {
		names[seat] = p.clip(j.event.Player(id).Name, st, width-26, 4)
		lines = max(lines, len(names[seat]))
	}
	height := float64(lines)*st.leading() + 11
	return strip{height, func(y float64) {
		p.fill(pageMargin, y, p.width, height, stripe)
		p.fill(pageMargin, y, labels, 2.5, amber)
		if j.profile.HostWord != "" {
			p.write(pageMargin+5, y+7, p.line(j.profile.HostWord+": "+t.Host, bodyStyle, labels-10), bodyStyle)
		}
		for seat, name := range names {
			x := pageMargin + labels + float64(seat)*width
			p.fill(x, y, width, 2.5, seatColours[seat])
			p.pdf.SetFillColor(seatColours[seat].rgb())
			p.pdf.Circle(x+11, y+1+height/2, 7, "F")
			p.writeCentred(x+11, y+1+height/2, strconv.Itoa(seat+1), style{9, true, white})
			p.writeLines(x+22, y+1+(height-float64(len(name))*st.leading())/2, name, st)
		}
	}}
}

func (p *pages) slipBox(box scoring.Box, seats int, labels float64) strip {
	labelStyle, hintStyle := style{9, true, navy}, style{7.5, false, grey}
	label, hint := p.clip(box.Label, labelStyle, labels-10, 3), p.clip(box.Hint, hintStyle, labels-10, 4)
	words := float64(len(label))*labelStyle.leading() + float64(len(hint))*hintStyle.leading()
	beside := p.span(box.Label, labelStyle)+6+p.span(box.Hint, hintStyle) < labels-10
	if beside {
		words = labelStyle.leading()
	}
	height := max(boxHeight, words+4)
	if !box.PerSeat {
		seats = 1
	}
	return strip{height, func(y float64) {
		top := y + (height-words)/2
		if below := p.writeLines(pageMargin+5, top, label, labelStyle); beside {
			p.writeLines(pageMargin+11+p.span(box.Label, labelStyle), top+labelStyle.size-hintStyle.size, hint, hintStyle)
		} else {
			p.writeLines(pageMargin+5, below, hint, hintStyle)
		}
		p.fill(pageMargin, y+height-0.25, labels, 0.5, hairline)
		width := (p.width - labels) / float64(seats)
		for seat := range seats {
			p.outline(pageMargin+labels+float64(seat)*width, y, width, height)
		}
	}}
}

func (p *pages) slipEndings(seats int, labels float64) strip {
	return strip{16, func(y float64) {
		st := style{7, false, grey}
		for seat := range seats {
			x := pageMargin + labels + float64(seat)*(p.width-labels)/float64(seats) + 3
			for _, ending := range []string{"conceded", "timed out", "no-show"} {
				p.outline(x, y+6, 7, 7)
				p.write(x+10, y+5, ending, st)
				x += p.span(ending, st) + 17
			}
		}
	}}
}
