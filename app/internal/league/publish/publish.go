// Package publish writes a league for others to read, and the demo league.
package publish

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"muster/app/internal/desk"
	"muster/app/internal/league"
	"muster/internal/plain"
	"muster/internal/reports"
	"muster/internal/say"
)

var formats = []reports.Format{reports.XLSX, reports.PDF, reports.HTML, reports.CSV}

// Export writes the league, whole or not at all, as the workbook, PDF, web page or CSV that the extension asks for.
func Export(path string, l *league.League, now time.Time) (warnings []string, err error) {
	format := reports.Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")))
	if !slices.Contains(formats, format) {
		return nil, say.New(desk.WrongFile, say.Subject{},
			"A league cannot be written as %s. End the name with .xlsx, .pdf, .html or .csv.", filepath.Base(path))
	}
	s := l.Season()
	file, warnings, err := reports.WriteTables(document(l.Settings, s, format), format, now)
	if err != nil {
		return nil, err
	}
	if err := desk.SaveFile(path, file); err != nil {
		return nil, err
	}
	return append(warnings, doubts(l.Settings, s)...), nil
}

func document(settings league.Settings, s *league.Season, format reports.Format) plain.Document {
	d := plain.Document{
		Kind: "League", Title: settings.Name, Tables: []plain.Table{seasonTable(settings, s, format)},
		Subtitle: say.Count(len(s.Events), "event", "events") + " · " + say.Count(len(s.Table), "player", "players"),
	}
	rest := []plain.Table{ratingsTable(settings.Elo, s), factionsTable(s), clubsTable(s), eventsTable(s)}
	if format == reports.XLSX {
		rest = append(rest, resultsTable(s))
	}
	d.Tables = append(d.Tables, slices.DeleteFunc(rest, func(t plain.Table) bool { return len(t.Rows) == 0 })...)
	for _, p := range s.Table {
		d.Names = append(d.Names, p.Name)
		if format == reports.HTML {
			d.Folded, d.FoldedTitle = append(d.Folded, personTable(p)), "Players"
		}
	}
	slices.SortFunc(d.Folded, func(a, b plain.Table) int {
		return strings.Compare(say.Plain(a.Title), say.Plain(b.Title))
	})
	return d
}

// doubts are what the organiser should know before handing the table round.
func doubts(settings league.Settings, s *league.Season) []string {
	cautions := map[string]bool{}
	for _, e := range s.Events {
		cautions[settings.Points.Caution(*e)] = true
	}
	delete(cautions, "")
	warnings := slices.Sorted(maps.Keys(cautions))
	if near := s.NearSpellings(); len(near) > 0 {
		warnings = append(warnings, say.Count(len(near), "near spelling is", "near spellings are")+
			" still to be settled: "+near[0][0].Name+" and "+near[0][1].Name+" are listed as two people.")
	}
	return warnings
}
