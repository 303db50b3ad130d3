package kit

import (
	"fyne.io/fyne/v2"

	"muster/internal/briefing"
)

// Briefing sets out headings, steps, tables and paragraphs, to go in a Column.
func Briefing(blocks []briefing.Block) (objects []fyne.CanvasObject) {
	for _, b := range blocks {
		switch {
		case b.Table != nil:
			objects = append(objects, briefingTable(b.Table))
		case b.Heading != "":
			objects = append(objects, Spaced(0, Sized(0, 6, Space()), strong(b.Heading, Accent)))
		case b.Number != "":
			number := NewText(b.Number, Style{Tone: Accent, Bold: true})
			objects = append(objects, Row(Sized(16, 0, Column(number)), Grow(Paragraph(b.Words, Ink))))
		default:
			objects = append(objects, Paragraph(b.Words, Ink))
		}
	}
	return objects
}

func strong(words string, tone Tone) *Text {
	text := Paragraph(words, tone)
	text.Bold = true
	return text
}

func briefingTable(t *briefing.Table) *fyne.Container {
	shares := t.Shares()
	row := func(cells []string, write func(string, Tone) *Text) *fyne.Container {
		row := Row()
		for i, cell := range cells {
			row.Add(Share(shares[i], Column(write(cell, Ink))))
		}
		return row
	}
	table := Spaced(0, Fill(Amber, 8, 4, row(t.Head, strong)))
	for i, cells := range t.Rows {
		if i%2 == 0 {
			table.Add(Pad(8, 4, row(cells, Paragraph)))
		} else {
			table.Add(Fill(Wash, 8, 4, row(cells, Paragraph)))
		}
	}
	return table
}
