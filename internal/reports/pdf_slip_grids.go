package reports

import (
	"slices"

	"muster/internal/form"
)

const (
	gridLine   = 13.5
	gridGutter = 14.0
	// gridRun is the most lines that are kept together on one page.
	gridRun = 20
	// gridFigure is the least width of a column for a figure, and gridTick that of one for a tick.
	gridFigure = 24.0
	gridTick   = 16.0
)

var (
	gridHeadStyle  = style{6.5, false, grey}
	gridLabelStyle = style{8, true, navy}
)

// slipGrid is a list of like rows, such as a warband, set under column heads in half the width of a slip.
type slipGrid struct {
	title   string
	seat    int
	rows    []form.Row
	columns []gridColumn
	// labels is the width of the rows' labels.
	labels float64
}

// gridColumn holds a tick, a figure, or with neither some words.
type gridColumn struct {
	head         string
	tick, figure bool
}

// gridColumns gives a field's columns: one for each answer of a choice by one key, and otherwise one.
func gridColumns(f form.Field) (columns []gridColumn) {
	if f.Kind != form.Choice || !f.OneKey() {
		return []gridColumn{{head: f.Label, tick: f.Kind == form.Tick, figure: f.Kind == form.Figure}}
	}
	for _, o := range f.Options {
		columns = append(columns, gridColumn{head: o.Label, tick: true})
	}
	return columns
}

func rowColumns(row form.Row) (columns []gridColumn) {
	for _, f := range row.Fields {
		columns = append(columns, gridColumns(f)...)
	}
	return columns
}

// grids sets the leading sections that stand apart two abreast: the players' in pairs, and any other cut in half.
func (s *paperSlip) grids(sections []form.Section) (strips []strip) {
	var players []slipGrid
	hint := ""
	for _, section := range sections {
		if !section.Apart {
			break
		}
		whole := s.grid(section)
		if section.Seat != 0 {
			players, hint = append(players, whole), section.Hint
			continue
		}
		left, right, half := whole, whole, (len(whole.rows)+1)/2
		left.title, left.rows, right.title, right.rows = "", whole.rows[:half], "", whole.rows[half:]
		strips = append(append(strips, s.heading(section)), s.abreast([]slipGrid{left, right})...)
	}
	if len(players) > 0 {
		strips = append(strips, s.heading(form.Section{Title: "Warriors", Hint: hint}))
	}
	for pair := range slices.Chunk(players, 2) {
		strips = append(strips, s.abreast(pair)...)
	}
	return strips
}

func (s *paperSlip) gridWidth() float64 { return (s.width - gridGutter) / 2 }

func (s *paperSlip) grid(section form.Section) slipGrid {
	g := slipGrid{title: section.Title, seat: section.Seat, rows: section.Rows}
	for _, row := range section.Rows {
		at := 0
		for _, c := range rowColumns(row) {
			if !slices.Contains(g.columns, c) {
				g.columns = slices.Insert(g.columns, at, c)
			}
			at = slices.Index(g.columns, c) + 1
		}
		g.labels = max(g.labels, s.span(row.Label, gridLabelStyle)+4)
	}
	if spare, wordy := s.gridSpare(g); wordy == 0 {
		g.labels += spare
	}
	return g
}

// gridSpare gives the width that is left for the columns of words, and how many they are.
func (s *paperSlip) gridSpare(g slipGrid) (spare float64, wordy int) {
	spare = s.gridWidth() - g.labels
	for _, c := range g.columns {
		if c.tick || c.figure {
			spare -= s.columnWidth(g, c)
		} else {
			wordy++
		}
	}
	return spare, wordy
}

func (s *paperSlip) columnWidth(g slipGrid, c gridColumn) float64 {
	head := s.span(c.head, gridHeadStyle) + 3
	switch {
	case c.tick:
		return max(head, gridTick)
	case c.figure:
		return max(head, gridFigure)
	}
	spare, wordy := s.gridSpare(g)
	return spare / float64(wordy)
}

// abreast sets grids side by side, in one strip unless they are longer than gridRun.
func (s *paperSlip) abreast(grids []slipGrid) (strips []strip) {
	left := func(i int) float64 { return pageMargin + float64(i)*(s.gridWidth()+gridGutter) }
	lines, heads := 0, 11.0
	for _, g := range grids {
		lines = max(lines, len(g.rows))
		if g.title != "" {
			heads = 17
		}
	}
	for from := 0; from < lines; from += gridRun {
		run := min(lines-from, gridRun)
		draw := func(y, height float64) {
			tall := (height - heads) / float64(run)
			for i, g := range grids {
				s.drawGridHead(g, left(i), y+heads)
				for line, row := range g.rows[min(from, len(g.rows)):min(from+run, len(g.rows))] {
					s.drawGridRow(g, row, left(i), y+heads+float64(line)*tall, tall)
				}
			}
		}
		strips = append(strips, strip{height: heads + float64(run)*gridLine, roomy: run, draw: draw})
	}
	return strips
}

func (s *paperSlip) drawGridHead(g slipGrid, x, foot float64) {
	st := style{10, true, seatColour(g.seat, navy)}
	room := g.labels
	if first := g.columns[0]; g.title != "" && !first.tick && !first.figure {
		// The title takes the place of the head over the names.
		room += s.columnWidth(g, first)
	}
	s.write(x, foot-1-st.leading(), s.line(g.title, st, room), st)
	s.fill(x, foot-1, s.gridWidth(), 0.6, seatColour(g.seat, grey))
	at := g.labels
	for _, c := range g.columns {
		width := s.columnWidth(g, c)
		if at >= room {
			s.write(x+at+(width-s.span(c.head, gridHeadStyle))/2, foot-1.5-gridHeadStyle.leading(), c.head, gridHeadStyle)
		}
		at += width
	}
}

func (s *paperSlip) drawGridRow(g slipGrid, row form.Row, x, y, height float64) {
	st := gridLabelStyle
	st.size = max(st.size*min(1, (g.labels-3)/max(s.span(row.Label, st), 1)), 6)
	s.write(x, y+(height-st.leading())/2, s.line(row.Label, st, g.labels-2), st)
	s.fill(x, y+height-0.2, g.labels, 0.4, hairline)
	x += g.labels
	own := rowColumns(row)
	for _, c := range g.columns {
		width := s.columnWidth(g, c)
		switch {
		case !slices.Contains(own, c):
		case c.tick:
			s.pen(navy, 0.7)
			s.pdf.Rect(x+(width-tickSize)/2, y+(height-tickSize)/2, tickSize, tickSize, "D")
		default:
			s.drawBox(slipCell{seat: g.seat}, x+1, y+1, width-2, height-2)
		}
		x += width
	}
}
