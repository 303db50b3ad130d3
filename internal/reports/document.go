package reports

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"time"

	"muster/internal/plain"
	"muster/scoring"
)

// WriteTables makes a file of titled tables that belong to no event, such as a league's. A CSV file has the first.
func WriteTables(d plain.Document, format Format, now time.Time) (file []byte, warnings []string, err error) {
	if len(d.Tables) == 0 {
		return nil, nil, fmt.Errorf("%s has no tables to write.", d.Title)
	}
	// The writers take no more from an event than its name, and the names that a font may lack letters for.
	j := &job{event: &scoring.Event{}, request: Request{Paper: A4, Now: now}, subtitle: cmp.Or(d.Subtitle, d.Kind)}
	j.event.Settings.Name = d.Title
	for _, name := range d.Names {
		j.event.Players = append(j.event.Players, scoring.Player{Details: scoring.Details{Name: name}})
	}
	var out bytes.Buffer
	switch format {
	case CSV:
		err = writeCSV(&out, sheet{table: fromPlain(d.Tables[0])})
	case XLSX:
		err = j.writeBook(&out, documentSheets(d))
	case PDF:
		err = printed(documentPages(d))(j, &out)
	case HTML:
		err = j.documentPage(d).write(&out)
	default:
		err = fmt.Errorf("These tables cannot be written as %q. The formats are xlsx, pdf, html and csv.", format)
	}
	return out.Bytes(), j.warnings, err
}

func fromPlain(p plain.Table) table {
	t := table{title: p.Title, note: p.Note, podium: p.Podium, groups: p.Groups, rows: make([][]cell, len(p.Rows))}
	for _, c := range p.Columns {
		t.columns = append(t.columns,
			column{title: c.Title, short: c.Short, figures: c.Figures, strong: c.Strong, minor: c.Minor})
	}
	t.pinned = 1 + slices.IndexFunc(t.columns, func(c column) bool { return c.strong && !c.figures })
	for r, row := range p.Rows {
		for _, c := range row {
			t.rows[r] = append(t.rows[r], cell{c.Text, c.Figure})
		}
	}
	return t
}

func documentSheets(d plain.Document) (sheets []sheet) {
	for _, t := range d.Tables {
		s := sheet{table: fromPlain(t)}
		if t.Note != "" {
			s.above = [][]cell{{text(t.Note)}}
		}
		sheets = append(sheets, s)
	}
	return sheets
}

func documentPages(d plain.Document) func(*pages) error {
	return func(p *pages) error {
		for _, t := range d.Tables {
			// A table that fits under the last shares its page.
			const rowHeight, extra = 21, 90
			if p.y > 0 && p.y+float64(len(t.Rows)*rowHeight+extra) < p.floor {
				p.title = t.Title
				p.heading(t.Title)
			} else {
				p.start(t.Title, d.Subtitle)
			}
			p.table(fromPlain(t), 10.5)
		}
		return nil
	}
}

func (j *job) documentPage(d plain.Document) webPage {
	page := webPage{Event: d.Title, Game: d.Kind, Progress: d.Subtitle, Stamp: j.stamp(), ExtrasTitle: d.FoldedTitle}
	for _, t := range d.Tables {
		page.Tables = append(page.Tables, forWeb(fromPlain(t)))
	}
	for _, t := range d.Folded {
		page.Extras = append(page.Extras, forWeb(fromPlain(t)))
	}
	return page
}
