package reports

import (
	"fmt"
	"slices"

	"muster/internal/form"
	"muster/internal/games"
	"muster/scoring"
)

// strip is one band of a slip, drawn from its top edge.
type strip struct {
	height float64
	// roomy counts the lines that are written in, which take whatever height the page has to spare.
	roomy int
	// leads is set for a heading, which stays on the page of the strip after it.
	leads bool
	// under is the heading that the strip comes under, to be repeated on a new page.
	under []strip
	draw  func(y, height float64)
}

const (
	// slipGap leaves room for the scissors.
	slipGap      = 20.0
	slipTop      = pageMargin - 8
	slipsPerPage = 4
	// A roomy strip grows by up to boxGrowth.
	boxGrowth = 12.0
	// headStrips are the title and the names.
	headStrips = 2
)

func measureSlip(strips []strip) (height float64, roomy int) {
	for _, s := range strips {
		height += s.height
		roomy += s.roomy
	}
	return height, roomy
}

// slipsPages gives each slip an equal share of its page, so that a stack can be cut at once.
func slipsPages(p *pages) error {
	var slips [][]strip
	var tallest float64
	for _, t := range p.job.event.Rounds[p.job.round-1].Tables {
		if t.IsBye() {
			continue
		}
		strips, err := p.slip(t)
		if err != nil {
			return fmt.Errorf("The slip of table %d cannot be laid out. %w", t.Number, err)
		}
		height, _ := measureSlip(strips)
		slips = append(slips, strips)
		tallest = max(tallest, height)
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
	for i, s := range strips {
		s.height += growth * float64(s.roomy)
		need := s.height
		if s.leads && i+1 < len(strips) {
			need += strips[i+1].height
		}
		if y+need > p.floor+0.01 {
			// A slip longer than a page goes on under its own title, names and heading.
			p.pdf.AddPage()
			y = slipTop
			for _, head := range slices.Concat(strips[:headStrips], s.under) {
				head.draw(y, head.height)
				y += head.height
			}
		}
		s.draw(y, s.height)
		y += s.height
	}
}

// slip draws a table's form, and under it what only paper has: room for the players' initials.
func (p *pages) slip(t scoring.Table) ([]strip, error) {
	table := form.TableOf(p.job.event, p.job.round, t, form.OnPaper)
	s := newPaperSlip(p, table)
	blank, err := s.blank()
	if err != nil {
		return nil, err
	}
	strips := []strip{s.title(t.Number), s.withTeams(s.nameBand(t.Host), t.Players)}
	if p.job.hasTeams() {
		// Slips are printed before the captains choose their match-ups.
		strips = append(strips, s.row(s.writeIn("Played by", "if changed", true)))
	}
	titled := false
	for i, section := range blank.Sections {
		if section.Apart {
			titled = true
			if i == 0 || !blank.Sections[i-1].Apart {
				strips = append(strips, s.grids(blank.Sections[i:])...)
			}
			continue
		}
		if titled && section.Title == "" {
			strips = append(strips, s.divider())
		}
		titled = section.Title != ""
		strips = append(strips, s.section(section)...)
	}
	if titled {
		strips = append(strips, s.divider())
	}
	if len(blank.Endings) > 0 {
		strips = append(strips, s.endings(blank.Endings))
	}
	return append(strips, s.row(s.writeIn("Agreed", "initials", true))), nil
}

// paperSlip is the layout of one table's slip: labels on the left, and on the right a column for each player.
type paperSlip struct {
	*pages
	table form.Table
	// labels is the width of the labels, and boxes that of the rest.
	labels, boxes float64
}

func newPaperSlip(p *pages, table form.Table) *paperSlip {
	labels := p.width * 0.28
	if len(table.Names) > 2 {
		labels = p.width * 0.22
	}
	return &paperSlip{pages: p, table: table, labels: labels, boxes: p.width - labels}
}

func (s *paperSlip) seats() int { return len(s.table.Names) }

func (s *paperSlip) blank() (form.State, error) {
	if f := games.Form(s.table); f != nil {
		return f.Paper()
	}
	return s.fromBoxes(), nil
}

// fromBoxes stands in for the form that a game from outside Muster does not have.
func (s *paperSlip) fromBoxes() form.State {
	var rows []form.Row
	for _, box := range s.table.Rules.Boxes(scoring.Slip{}, s.table.ShortNames()) {
		rows = append(rows, s.writeIn(box.Label, box.Hint, box.PerSeat))
	}
	var endings []form.Field
	if s.job.profile.Can().Boards {
		rows = append(rows, s.writeIn("Total VP", "as a check", true))
	}
	if s.job.profile.Can().Endings {
		everyone := make([]form.Option, s.seats())
		for i := range everyone {
			everyone[i].Seat = i + 1
		}
		for _, label := range []string{"conceded", "timed out", "no-show"} {
			endings = append(endings, form.Field{Kind: form.Choice, Label: label, Options: everyone})
		}
	}
	return form.State{Sections: []form.Section{{Rows: rows}}, Endings: endings}
}

// writeIn makes a row with one box to write in, or one for each player.
func (s *paperSlip) writeIn(label, hint string, perSeat bool) form.Row {
	if perSeat {
		return form.SeatFigures("", label, hint, s.seats(), scoring.MaxFigure, form.Optional)
	}
	return form.Row{Label: label, Hint: hint, Fields: []form.Field{{Kind: form.Text}}}
}

func (s *paperSlip) title(table int) strip {
	j, number := s.job, fmt.Sprintf("Table %d", table)
	numberStyle, roundStyle := style{19, true, navy}, style{11, true, navy}
	return strip{height: 30, draw: func(y, _ float64) {
		room := s.width - s.span(number, numberStyle) - 16
		s.write(pageMargin, y+1, number, numberStyle)
		s.writeRight(y, s.line(j.roundTitle(j.round), roundStyle, room), roundStyle)
		event := s.line(j.event.Settings.Name, smallStyle, room-s.span(" · "+j.stamp(), smallStyle))
		s.writeRight(y+15, joined(" · ", event, j.stamp()), smallStyle)
	}}
}

// nameBand heads each player's column with their name and colour.
func (s *paperSlip) nameBand(host string) strip {
	column := s.boxes / float64(s.seats())
	room, tallest := column-cellGap-2*cellPad, 0.0
	names, styles := make([][]string, s.seats()), make([]style, s.seats())
	people := make([][]string, s.seats())
	for seat, name := range s.table.Names {
		st := style{12, true, navy}
		st.size = max(st.size*min(1, (room-1)/max(s.span(name, st), 1)), min(9, column/9))
		names[seat], styles[seat] = s.clip(form.Short(name), st, room, 3), st
		if whole := s.wrap(name, st, room); len(whole) <= 3 {
			names[seat] = whole
		}
		people[seat] = s.people(seat, room)
		tallest = max(tallest, float64(len(names[seat]))*st.leading()+float64(len(people[seat]))*smallStyle.leading())
	}
	return strip{height: tallest + 11, draw: func(y, height float64) {
		height -= 2
		if word := s.job.profile.HostWord; word != "" {
			s.write(pageMargin, y+(height-bodyStyle.leading())/2, s.line(word+": "+host, bodyStyle, s.labels-8), bodyStyle)
		}
		for seat, name := range names {
			x, st := pageMargin+s.labels+float64(seat)*column+cellGap, styles[seat]
			s.fill(x, y, column-cellGap, height, stripe)
			s.fill(x, y, column-cellGap, 2.5, seatColours[seat])
			spare := height - float64(len(name))*st.leading() - float64(len(people[seat]))*smallStyle.leading()
			s.writeLines(x+cellPad, s.writeLines(x+cellPad, y+1+spare/2, name, st), people[seat], smallStyle)
		}
	}}
}

func (s *paperSlip) section(section form.Section) []strip {
	var heading []strip
	if section.Title != "" || section.Hint != "" {
		heading = []strip{s.heading(section)}
	}
	strips, layout := slices.Clone(heading), s.suitedTo(section.Rows)
	for _, row := range section.Rows {
		band := layout.row(row)
		band.under = heading
		strips = append(strips, band)
	}
	return strips
}

// suitedTo gives crowded rows the room that their labels do not need, unless one must keep to the players' columns.
func (s *paperSlip) suitedTo(rows []form.Row) *paperSlip {
	crowded, labels := false, 0.0
	for _, row := range rows {
		if row.PerSeat(s.seats()) || row.Hint != "" {
			return s
		}
		crowded = crowded || len(s.lines(row)) > 1
		labels = max(labels, s.span(row.Label, labelStyle)+6)
	}
	if !crowded || labels > s.labels {
		return s
	}
	return &paperSlip{pages: s.pages, table: s.table, labels: labels, boxes: s.width - labels}
}

func (s *paperSlip) heading(section form.Section) strip {
	st := style{10, true, seatColour(section.Seat, navy)}
	title := s.line(section.Title, st, s.width)
	indent := s.span(title+when(title != "", "  "), st)
	below := 0.0
	if indent > s.width/2 {
		indent, below = 0, st.leading()
	}
	hint := s.wrap(section.Hint, hintStyle, s.width-indent)
	height := 7 + max(st.leading(), below+st.size-hintStyle.size+float64(len(hint))*hintStyle.leading())
	return strip{height: height, leads: true, draw: func(y, height float64) {
		s.write(pageMargin, y+4, title, st)
		s.writeLines(pageMargin+indent, y+4+below+st.size-hintStyle.size, hint, hintStyle)
		s.fill(pageMargin, y+height-1.5, s.width, 0.8, seatColour(section.Seat, amber))
	}}
}

// divider shows that the rows after it are not under the heading before it.
func (s *paperSlip) divider() strip {
	return strip{height: 6, leads: true, draw: func(y, _ float64) { s.fill(pageMargin, y+3, s.width, 0.8, navy) }}
}

// seatColour gives a seat's colour, or the other for seat 0.
func seatColour(seat int, other colour) colour {
	if seat == 0 {
		return other
	}
	return seatColours[seat-1]
}
