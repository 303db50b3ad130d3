package reports

import (
	"slices"
	"strconv"
	"strings"

	"muster/scoring"
)

// The colours of every report, as 0xRRGGBB.
type colour uint32

const (
	navy      colour = 0x1F2A44
	amber     colour = 0xE0A030
	blue      colour = 0x0072B2
	vermilion colour = 0xD55E00
	white     colour = 0xFFFFFF
	grey      colour = 0x5B6478
	hairline  colour = 0xC9CEDA
	stripe    colour = 0xF1F3F8
	cream     colour = 0xFCF3DF
)

func (c colour) rgb() (r, g, b int) { return int(c >> 16), int(c >> 8 & 0xFF), int(c & 0xFF) }

// cell is the text of a value. A figure's text is a decimal number, so that it is exact until a spreadsheet takes it.
type cell struct {
	text   string
	figure bool
}

func text(s string) cell        { return cell{text: s} }
func number(n int) cell         { return cell{strconv.Itoa(n), true} }
func points(tp scoring.TP) cell { return cell{tp.String(), true} }

func gameCell(c scoring.Cell) cell {
	if c.IsNumber {
		return number(c.Number)
	}
	return text(c.Text)
}

// column is a heading and how its cells are shown.
type column struct {
	title string
	// short replaces the title where room is tight.
	short string
	// figures are aligned to the right.
	figures bool
	strong  bool
	// minor columns are left out of pictures, and off a phone's screen.
	minor bool
	// blank columns are for filling in by hand.
	blank bool
	// notes is the column of flags, which is set small.
	notes bool
}

// table is what every writer is given.
type table struct {
	title   string
	columns []column
	rows    [][]cell
	// podium is how many leading rows stand out.
	podium int
	// groups, when set, has a number for each row. Rows with the same one are shaded together.
	groups []int
	// pinned is how many leading columns stay in view in a workbook.
	pinned int
	note   string
}

// field is a column and the way to its cell from one item of a list.
type field[T any] struct {
	column
	value func(T) cell
}

// counted makes a column of whole numbers.
func counted[T any](title, short string, value func(T) int) field[T] {
	return field[T]{column{title: title, short: short, figures: true}, func(item T) cell { return number(value(item)) }}
}

func tabulate[T any](title string, items []T, fields []field[T]) table {
	t := table{title: title, rows: make([][]cell, len(items))}
	for _, f := range fields {
		t.columns = append(t.columns, f.column)
	}
	for i, item := range items {
		t.rows[i] = make([]cell, len(fields))
		for c, f := range fields {
			t.rows[i][c] = f.value(item)
		}
	}
	return t
}

func (t table) shaded(row int) bool {
	if t.groups != nil {
		return t.groups[row]%2 == 1
	}
	return row%2 == 1
}

// background is the colour behind a row.
func (t table) background(row int) colour {
	switch {
	case row < t.podium:
		return cream
	case t.shaded(row):
		return stripe
	}
	return white
}

// need is the width for a column. All text up to a modest width fits, but one very long name
// is left to wrap, so that it does not squeeze every other row.
func (t table) need(c int, modest float64, width func(string) float64) float64 {
	needs := []float64{0}
	for _, row := range t.rows {
		if row[c].text != "" {
			needs = append(needs, width(row[c].text))
		}
	}
	slices.Sort(needs)
	return min(needs[len(needs)-1], max(needs[len(needs)*3/4]*1.5, modest))
}

func (t table) keep(wanted func(c int) bool) table {
	kept := t
	kept.columns, kept.rows = nil, make([][]cell, len(t.rows))
	for c, col := range t.columns {
		if !wanted(c) {
			continue
		}
		kept.columns = append(kept.columns, col)
		for r, row := range t.rows {
			kept.rows[r] = append(kept.rows[r], row[c])
		}
	}
	return kept
}

// trimmed leaves out the columns that say nothing.
func (t table) trimmed() table {
	return t.keep(func(c int) bool {
		filled := func(row []cell) bool { return row[c].text != "" }
		return len(t.rows) == 0 || t.columns[c].blank || slices.ContainsFunc(t.rows, filled)
	})
}

// joined puts a separator between the words that are not empty.
func joined(separator string, words ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(words), func(w string) bool { return w == "" }), separator)
}

// when gives the words if the condition holds.
func when(condition bool, words string) string {
	if condition {
		return words
	}
	return ""
}
