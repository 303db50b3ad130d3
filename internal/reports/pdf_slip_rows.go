package reports

import (
	"slices"

	"muster/internal/form"
)

const (
	// boxHeight is the least that a pen needs.
	boxHeight = 21.0
	cellGap   = 4.0
	cellPad   = 5.0
	// tickSize is the side of a tick box, and tickLine the height of a line of them.
	tickSize = 9.0
	tickLine = 12.0
	// A choice with more options than mostTicks is written in.
	mostTicks = 8
)

var (
	labelStyle   = style{9, true, navy}
	hintStyle    = style{7.5, false, grey}
	captionStyle = style{8, false, grey}
	tickStyle    = style{8, false, navy}
)

// slipCell is one field on paper: some tick boxes, or with none a box to write in.
type slipCell struct {
	seat          int
	caption, hint string
	ticks         []form.Option
	// least is the room for writing, and width what the cell has been given.
	least, width float64
}

func (s *paperSlip) cell(f form.Field, perSeat bool) slipCell {
	c := slipCell{seat: f.Seat, caption: f.Label, hint: f.Hint, least: 26}
	if f.Seat != 0 && f.Label == "" && (!perSeat || s.seats() > 2) {
		c.caption = s.table.FirstNames()[f.Seat-1]
	}
	switch {
	case f.Kind == form.Tick:
		c.caption, c.ticks = "", []form.Option{{Label: c.caption}}
	case f.Kind == form.Choice && len(f.Options) <= mostTicks:
		// The option that stands for a blank is given by ticking nothing.
		c.ticks = slices.DeleteFunc(slices.Clone(f.Options), func(o form.Option) bool { return o.Value == "" })
	case f.Kind != form.Figure:
		c.least = 70
	}
	return c
}

func tickStyleOf(o form.Option) style {
	return style{tickStyle.size, o.Seat != 0, seatColour(o.Seat, tickStyle.colour)}
}

func (s *paperSlip) tickWidth(o form.Option) float64 {
	return tickSize + 3 + s.span(o.Label, tickStyleOf(o)) + 5
}

func (s *paperSlip) captionWidth(c slipCell) float64 {
	return s.span(c.caption+when(c.caption != "", "  "), captionStyle)
}

// natural is the width at which a cell takes one line.
func (s *paperSlip) natural(c slipCell) float64 {
	width := cellGap + cellPad + s.captionWidth(c)
	if len(c.ticks) == 0 {
		return width + c.least
	}
	for _, o := range c.ticks {
		width += s.tickWidth(o)
	}
	return width
}

// narrow is the width of a cell whose tick boxes go under its caption.
func (s *paperSlip) narrow(c slipCell) float64 {
	caption := s.captionWidth(c)
	return max(s.natural(c)-caption, cellGap+cellPad+caption)
}

// pack breaks items into lines that fit the room, each with at least one.
func pack[T any](items []T, room float64, width func(T) float64) (lines [][]T) {
	var used float64
	for _, item := range items {
		if lines == nil || used+width(item) > room+0.01 {
			lines, used = append(lines, nil), 0
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], item)
		used += width(item)
	}
	return lines
}

// inColumns gives each cell a player's column.
func (s *paperSlip) inColumns(cells []slipCell) [][]slipCell {
	for i := range cells {
		cells[i].width = s.boxes / float64(len(cells))
	}
	return [][]slipCell{cells}
}

// inLines sets cells side by side as far as they fit, and stretches each line to the full width.
func (s *paperSlip) inLines(cells []slipCell) [][]slipCell {
	width := s.natural
	lines := pack(cells, s.boxes, width)
	if tight := pack(cells, s.boxes, s.narrow); len(tight) < len(lines) {
		lines, width = tight, s.narrow
	}
	for _, line := range lines {
		spare := s.boxes
		for _, c := range line {
			spare -= width(c)
		}
		for i, c := range line {
			line[i].width = width(c) + spare/float64(len(line))
		}
	}
	return lines
}

func (s *paperSlip) row(row form.Row) strip { return s.labelled(row.Label, row.Hint, s.lines(row)) }

func (s *paperSlip) lines(row form.Row) [][]slipCell {
	perSeat := row.PerSeat(s.seats())
	cells := make([]slipCell, len(row.Fields))
	for i, f := range row.Fields {
		cells[i] = s.cell(f, perSeat)
	}
	if perSeat {
		return s.inColumns(cells)
	}
	return s.inLines(cells)
}

// endings puts each way not to finish under the name of the player who can have taken it.
func (s *paperSlip) endings(fields []form.Field) strip {
	cells := make([]slipCell, s.seats())
	for _, f := range fields {
		for _, o := range f.Options {
			cells[o.Seat-1].ticks = append(cells[o.Seat-1].ticks, form.Option{Label: f.Label})
		}
	}
	for i := range cells {
		cells[i].seat = i + 1
	}
	band := s.labelled("If not played out", "", s.inColumns(cells))
	band.roomy = 0
	return band
}

// labelled sets lines of cells beside their label and its hint.
func (s *paperSlip) labelled(label, hint string, lines [][]slipCell) strip {
	room := s.labels - 4
	labels, hints := s.clip(label, labelStyle, room, 4), s.clip(hint, hintStyle, room, 6)
	indent := s.span(label+"  ", labelStyle)
	drop := float64(len(labels)) * labelStyle.leading()
	if indent+s.span(hint, hintStyle) <= room {
		drop = labelStyle.size - hintStyle.size
	} else {
		indent = 0
	}
	words := max(labelStyle.leading()*float64(len(labels)), drop+float64(len(hints))*hintStyle.leading())
	heights, all := make([]float64, len(lines)), 0.0
	for i, line := range lines {
		heights[i] = s.lineHeight(line)
		all += heights[i]
	}
	// A row of several lines is ruled off from its neighbours.
	rule, pad := s.labels, 0.0
	if len(lines) > 1 {
		rule, pad = s.width, 2
	}
	return strip{height: max(all, words+2) + 2*pad, roomy: 1, draw: func(y, height float64) {
		top := y + (height-words)/2
		s.writeLines(pageMargin, top, labels, labelStyle)
		s.writeLines(pageMargin+indent, top+drop, hints, hintStyle)
		s.fill(pageMargin, y+height-0.2, rule, 0.4, hairline)
		y, height = y+pad, height-2*pad
		for i, line := range lines {
			x, tall := pageMargin+s.labels, heights[i]*height/all
			for _, c := range line {
				s.drawCell(c, x+cellGap, y+1.5, tall-3)
				x += c.width
			}
			y += tall
		}
	}}
}

func (s *paperSlip) lineHeight(cells []slipCell) (height float64) {
	for _, c := range cells {
		if len(c.ticks) == 0 {
			height = max(height, boxHeight)
		}
		lines, under := s.tickLines(c)
		height = max(height, float64(len(lines)+under)*tickLine+6)
	}
	return height
}

// tickLines breaks a cell's tick boxes into lines. under is 1 where they go under the caption, not beside it.
func (s *paperSlip) tickLines(c slipCell) (lines [][]form.Option, under int) {
	if c.caption != "" && len(c.ticks) > 0 && s.natural(c) > c.width+0.01 {
		under = 1
	}
	return pack(c.ticks, c.width-cellGap-cellPad, s.tickWidth), under
}

func (s *paperSlip) drawCell(c slipCell, x, y, height float64) {
	width := c.width - cellGap
	if len(c.ticks) == 0 {
		s.drawBox(c, x, y, width, height)
		return
	}
	s.fill(x, y, width, height, stripe)
	lines, under := s.tickLines(c)
	middle := y + (height-float64(len(lines)+under-1)*tickLine)/2
	x, width = x+cellPad, width-cellPad
	s.write(x, middle-captionStyle.leading()/2, s.line(c.caption, captionStyle, width), captionStyle)
	if under == 0 {
		x, width = x+s.captionWidth(c), width-s.captionWidth(c)
	}
	if c.caption != "" && under == 0 {
		// The same choice then lines up from row to row, whatever else is in them.
		width = min(width, (s.natural(c)-s.captionWidth(c))*1.15)
	}
	for i, line := range lines {
		s.drawTicks(line, x, middle+float64(i+under)*tickLine, width)
	}
}

// drawBox keeps its words small and in the corners, to leave the middle to the pen.
func (s *paperSlip) drawBox(c slipCell, x, y, width, height float64) {
	s.pen(seatColour(c.seat, grey), 0.7)
	s.pdf.RoundedRect(x, y, width, height, 2, "1234", "D")
	st := style{7, false, grey}
	caption := s.line(c.caption, st, width-6)
	s.write(x+3, y+0.5, caption, st)
	if s.span(caption+"  "+c.hint, st) <= width-6 {
		s.write(x+width-3-s.span(c.hint, st), y+0.5, c.hint, st)
	}
}

// drawTicks spreads tick boxes over the width: in equal steps where they fit, so that rows line up.
func (s *paperSlip) drawTicks(ticks []form.Option, x, middle, width float64) {
	step, spare := width/float64(len(ticks)), width
	even := true
	for _, o := range ticks {
		spare -= s.tickWidth(o)
		even = even && s.tickWidth(o) <= step
	}
	for _, o := range ticks {
		st := tickStyleOf(o)
		s.pen(navy, 0.7)
		s.pdf.SetFillColor(white.rgb())
		s.pdf.Rect(x, middle-tickSize/2, tickSize, tickSize, "FD")
		s.write(x+tickSize+3, middle-st.leading()/2, s.line(o.Label, st, width-tickSize-3), st)
		if even {
			x += step
		} else {
			x += s.tickWidth(o) + spare/float64(len(ticks))
		}
	}
}
