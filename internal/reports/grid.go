package reports

import (
	"cmp"
	"strings"
)

// surface is a page or a picture.
type surface interface {
	fill(x, y, w, h float64, c colour)
	// write sets one line of text whose top is at y.
	write(x, y float64, s string, st style)
}

// grid is a table measured for a surface.
type grid struct {
	table
	setter *typesetter
	size   float64
	widths []float64
	// mostLines is how far a cell may wrap.
	mostLines int
}

func (g *grid) pad() float64 { return g.size * 0.45 }

// indent keeps words clear of the figures on their left.
func (g *grid) indent(c int) float64 {
	if c > 0 && g.columns[c-1].figures && !g.columns[c].figures {
		return 2.2 * g.pad()
	}
	return g.pad()
}

func (g *grid) style(c int) style {
	if g.columns[c].minor && !g.columns[c].figures || g.columns[c].notes {
		return style{g.size * 0.88, false, grey}
	}
	return style{g.size, g.columns[c].strong, navy}
}

func (g *grid) headingStyle() style { return style{g.size * 0.85, true, white} }

func (g *grid) heading(c int) string { return cmp.Or(g.columns[c].short, g.columns[c].title) }

// measure gives each column the width that it needs, and returns their sum.
func (g *grid) measure() (total float64) {
	g.widths = make([]float64, len(g.columns))
	for c, col := range g.columns {
		need := min(g.need(c, g.size*7, func(words string) float64 { return g.setter.span(words, g.style(c)) }), g.size*24)
		if col.strong && !col.figures {
			need = max(need, min(g.longestWord(c), g.size*12))
		}
		heading := g.setter.span(g.heading(c), g.headingStyle())
		if heading > g.size*4 {
			heading = max(heading*0.65, g.size*4)
		}
		g.widths[c] = max(need, heading) + g.indent(c) + g.pad()
		if col.blank {
			g.widths[c] += g.size
		}
		total += g.widths[c]
	}
	return total
}

// longestWord is the width that keeps every word of a column whole.
func (g *grid) longestWord(c int) (width float64) {
	for _, row := range g.rows {
		for word := range strings.FieldsSeq(strings.ReplaceAll(row[c].text, "-", "- ")) {
			width = max(width, g.setter.span(word, g.style(c))+g.pad())
		}
	}
	return width
}

// fit makes the grid as wide as the room. Figures keep their width, and the columns of words share what is left.
func (g *grid) fit(room float64) {
	total, words := g.measure(), 0.0
	for c, col := range g.columns {
		if col.notes && total > room {
			// Few rows have notes, so they wrap before anyone's name or club does.
			spare := min(max(g.widths[c]-g.size*7, 0), total-room)
			g.widths[c], total = g.widths[c]-spare, total-spare
		}
		if !col.figures && !col.blank {
			words += g.widths[c]
		}
	}
	share := (words + room - total) / words
	for c, col := range g.columns {
		switch {
		case words == 0 || share < 0.4 || share > 1.5:
			g.widths[c] *= room / total
		case !col.figures && !col.blank:
			g.widths[c] *= share
		}
	}
}

// gridRow is a row broken into lines.
type gridRow struct {
	lines      [][]string
	styles     []style
	background colour
	height     float64
}

func (g *grid) set(background colour, content func(c int) (string, style)) gridRow {
	row := gridRow{background: background, height: g.size * 1.3}
	for c := range g.columns {
		words, st := content(c)
		lines := g.setter.clip(words, st, g.widths[c]-g.indent(c)-g.pad(), g.mostLines)
		row.lines, row.styles = append(row.lines, lines), append(row.styles, st)
		row.height = max(row.height, float64(len(lines))*st.leading())
	}
	row.height += g.size * 0.6
	return row
}

func (g *grid) headings() gridRow {
	return g.set(navy, func(c int) (string, style) { return g.heading(c), g.headingStyle() })
}

func (g *grid) row(r int) gridRow {
	return g.set(g.background(r), func(c int) (string, style) { return g.rows[r][c].text, g.style(c) })
}

func (g *grid) draw(s surface, x, y float64, row gridRow) {
	var width float64
	for _, w := range g.widths {
		width += w
	}
	s.fill(x, y, width, row.height, row.background)
	for c, lines := range row.lines {
		st := row.styles[c]
		top := y + (row.height-float64(len(lines))*st.leading())/2
		for i, line := range lines {
			left := x + g.indent(c)
			if g.columns[c].figures {
				left = x + g.widths[c] - g.pad() - g.setter.span(line, st)
			}
			s.write(left, top+float64(i)*st.leading(), line, st)
		}
		if g.columns[c].blank && row.background != navy {
			s.fill(x+g.pad(), y+row.height-2.5, g.widths[c]-2*g.pad(), 0.5, grey)
		}
		x += g.widths[c]
	}
}
