package reports

import (
	"fmt"
	"strconv"

	"muster/scoring"
)

// strip is one band of a slip, drawn from its top edge.
type strip struct {
	height float64
	// roomy strips are written in, and take whatever height the page has to spare.
	roomy bool
	draw  func(y, height float64)
}

const (
	// slipGap leaves room for the scissors.
	slipGap      = 20.0
	slipTop      = pageMargin - 8
	slipsPerPage = 4
	// A box is at least boxHeight tall, and grows by up to boxGrowth.
	boxHeight = 19.0
	boxGrowth = 14.0
)

func measureSlip(strips []strip) (height float64, roomy int) {
	for _, s := range strips {
		height += s.height
		if s.roomy {
			roomy++
		}
	}
	return height, roomy
}

// slipsPages gives each slip an equal share of its page, so that a stack can be cut at once.
func slipsPages(p *pages) error {
	var slips [][]strip
	var tallest float64
	for _, t := range p.job.event.Rounds[p.job.round-1].Tables {
		if !t.IsBye() {
			strips := p.slip(t)
			height, _ := measureSlip(strips)
			slips, tallest = append(slips, strips), max(tallest, height)
		}
	}
	if len(slips) == 0 {
		return fmt.Errorf("Round %d has only byes, so it needs no slips.", p.job.round)
	}
	room := p.floor - slipTop + slipGap
	perPage := min(max(int(room/(tallest+slipGap)), 1), slipsPerPage)
	share := room / float64(perPage)
	for i, strips := range slips {
		y := slipTop + float64(i%perPage)*share
		if i%perPage == 0 {
			p.pdf.AddPage()
		} else {
			p.dashed(pageMargin/2, y-slipGap/2, p.width+pageMargin*1.5, y-slipGap/2)
		}
		p.drawSlip(strips, y, share-slipGap)
	}
	return nil
}

func (p *pages) drawSlip(strips []strip, y, room float64) {
	least, roomy := measureSlip(strips)
	growth := min(max(room-least, 0)/float64(roomy), boxGrowth)
	for _, s := range strips {
		if s.roomy {
			s.height += growth
		}
		if y+s.height > p.floor+0.01 {
			// A slip longer than a page goes on under its own title and names.
			p.pdf.AddPage()
			y = slipTop
			for _, head := range strips[:2] {
				head.draw(y, head.height)
				y += head.height
			}
		}
		s.draw(y, s.height)
		y += s.height
	}
}

func (p *pages) slip(t scoring.Table) []strip {
	j := p.job
	names := j.event.Names(t.Players)
	labels := p.width * 0.4
	if len(names) > 2 {
		labels = p.width * 0.28
	}
	strips := []strip{p.slipTitle(t), p.slipNames(t, labels)}
	for seat, name := range names {
		// A label may hold a name, and must not be crowded out by it.
		names[seat] = p.line(name, bodyStyle, labels/2)
	}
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
	return strip{31, false, func(y, _ float64) {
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
	width, tallest := (p.width-labels)/float64(seats), 0.0
	// At a crowded table a name goes under its seat's number, not beside it.
	beside, under := 22.0, 0.0
	if seats > 4 {
		beside, under = 4, 15
	}
	names, styles := make([][]string, seats), make([]style, seats)
	for seat, name := range j.event.Names(t.Players) {
		st := style{11, true, navy}
		st.size = max(st.size*min(1, (width-beside-5)/max(p.span(name, st), 1)), 7.5)
		names[seat], styles[seat] = p.clip(name, st, width-beside-4, 3), st
		tallest = max(tallest, float64(len(names[seat]))*st.leading())
	}
	return strip{under + tallest + 11, false, func(y, height float64) {
		p.fill(pageMargin, y, p.width, height, stripe)
		p.fill(pageMargin, y, labels, 2.5, amber)
		if j.profile.HostWord != "" {
			p.write(pageMargin+5, y+7, p.line(j.profile.HostWord+": "+t.Host, bodyStyle, labels-10), bodyStyle)
		}
		for seat, name := range names {
			x, st := pageMargin+labels+float64(seat)*width, styles[seat]
			p.fill(x, y, width, 2.5, seatColours[seat])
			p.pdf.SetFillColor(seatColours[seat].rgb())
			middle := y + 1 + height/2
			if under > 0 {
				middle = y + 12
			}
			p.pdf.Circle(x+11, middle, 7, "F")
			p.writeCentred(x+11, middle, strconv.Itoa(seat+1), style{9, true, white})
			p.writeLines(x+beside, y+1+(under+height-float64(len(name))*st.leading())/2, name, st)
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
	if !box.PerSeat {
		seats = 1
	}
	return strip{max(boxHeight, words+3), true, func(y, height float64) {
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
	return strip{16, false, func(y, _ float64) {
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
