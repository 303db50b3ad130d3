package publish

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"muster/app/internal/league"
	"muster/internal/plain"
	"muster/internal/reports"
)

// mostColumns is how many events can have a column each.
var mostColumns = map[reports.Format]int{reports.PDF: 8, reports.HTML: 12, reports.XLSX: 50, reports.CSV: 50}

var (
	rankColumn   = plain.Column{Title: "Rank", Short: "#", Figures: true}
	nameColumn   = plain.Column{Title: "Name", Strong: true}
	clubColumn   = plain.Column{Title: "Club", Minor: true}
	pointsColumn = plain.Column{Title: "Points", Figures: true, Strong: true}
)

func figures(title string) plain.Column { return plain.Column{Title: title, Figures: true} }
func text(s string) plain.Cell          { return plain.Cell{Text: s} }
func number(n int) plain.Cell           { return plain.Cell{Text: strconv.Itoa(n), Figure: true} }
func points(p league.Points) plain.Cell { return plain.Cell{Text: p.String(), Figure: true} }

// marked puts the points of an event that does not count in square brackets, which no spreadsheet reads as a minus.
func marked(r league.Result) plain.Cell {
	if r.Counts {
		return points(r.Points)
	}
	return text("[" + r.Points.String() + "]")
}

func seasonTable(settings league.Settings, s *league.Season, format reports.Format) plain.Table {
	t := plain.Table{Title: "Table", Note: "Every event counts.", Columns: []plain.Column{
		rankColumn, nameColumn, clubColumn, pointsColumn,
		{Title: "All points", Short: "All", Figures: true}, figures("Events"),
	}}
	if settings.Best > 0 {
		t.Note = fmt.Sprintf("Each player's best %d count. Points in [brackets] do not.", settings.Best)
	}
	byEvent := len(s.Events) <= mostColumns[format]
	if byEvent {
		for i, e := range s.Events {
			short := fmt.Sprint("E", i+1)
			t.Columns = append(t.Columns, plain.Column{Title: short + " " + e.Name, Short: short, Figures: true, Minor: true})
		}
		t.Note += " E1 is the first in the list of events."
	} else {
		t.Columns = append(t.Columns, plain.Column{Title: "Points by event"})
	}
	for _, p := range s.Table {
		row := []plain.Cell{
			number(p.Rank), text(p.Name), text(p.Club), points(p.Points), points(p.AllPoints), number(len(p.Results)),
		}
		if byEvent {
			row = append(row, underEvents(p, s.Events)...)
		} else {
			row = append(row, inOneCell(p))
		}
		t.Rows = append(t.Rows, row)
		if p.Rank <= 3 {
			t.Podium++
		}
	}
	return t
}

func underEvents(p *league.Person, events []*league.Event) []plain.Cell {
	cells := make([]plain.Cell, len(events))
	for _, r := range p.Results {
		cells[slices.Index(events, r.Event)] = marked(r)
	}
	return cells
}

func inOneCell(p *league.Person) plain.Cell {
	var all []string
	for _, r := range p.Results {
		all = append(all, marked(r).Text)
	}
	return text(strings.Join(all, " · "))
}

func ratingsTable(elo league.Elo, s *league.Season) plain.Table {
	t := plain.Table{
		Title: "Ratings", Note: fmt.Sprintf("Elo ratings, from a start of %d.", elo.Start),
		Columns: []plain.Column{
			rankColumn, nameColumn, clubColumn, {Title: "Rating", Figures: true, Strong: true}, figures("Games"),
		},
	}
	rank := 0
	for i, p := range s.Ratings {
		if i == 0 || p.Rating != s.Ratings[i-1].Rating {
			rank = i + 1
		}
		t.Rows = append(t.Rows, []plain.Cell{
			number(rank), text(p.Name), text(p.Club), number(int(math.Round(p.Rating))), number(len(p.Games)),
		})
	}
	return t
}

func factionsTable(s *league.Season) plain.Table {
	t := plain.Table{
		Title:   "Factions",
		Columns: []plain.Column{{Title: "Faction"}, rankColumn, nameColumn, pointsColumn, figures("Events")},
	}
	for i, f := range s.Factions() {
		for _, p := range f.Table {
			t.Groups = append(t.Groups, i)
			t.Rows = append(t.Rows,
				[]plain.Cell{text(f.Faction), number(p.Rank), text(p.Name), points(p.Points), number(len(p.Results))})
		}
	}
	return t
}

func clubsTable(s *league.Season) plain.Table {
	t := plain.Table{
		Title: "Clubs", Columns: []plain.Column{rankColumn, {Title: "Club", Strong: true}, pointsColumn, figures("Members")},
	}
	for _, c := range s.Clubs() {
		t.Rows = append(t.Rows, []plain.Cell{number(c.Rank), text(c.Name), points(c.Points), number(c.Members)})
	}
	return t
}

func eventsTable(s *league.Season) plain.Table {
	t := plain.Table{Title: "Events", Columns: []plain.Column{
		{Title: "No.", Figures: true}, {Title: "Event", Strong: true}, {Title: "Date", Minor: true},
		{Title: "Winner"}, figures("Players"),
	}}
	winners := map[*league.Event][]string{}
	for _, p := range s.Table {
		for _, r := range p.Results {
			if r.Place.Place == 1 {
				winners[r.Event] = append(winners[r.Event], p.Name)
			}
		}
	}
	for i, e := range s.Events {
		t.Rows = append(t.Rows, []plain.Cell{
			text(fmt.Sprint("E", i+1)), text(e.Name), text(e.Date), text(strings.Join(winners[e], ", ")), number(e.Players),
		})
	}
	return t
}

// personTable has one person's events.
func personTable(p *league.Person) plain.Table {
	t := plain.Table{Title: p.Name, Columns: []plain.Column{
		{Title: "Event", Strong: true}, {Title: "Date", Minor: true}, {Title: "Faction", Minor: true},
		figures("Place"), figures("Of"), pointsColumn, {Title: "Counts"},
	}}
	for _, r := range p.Results {
		counts := "no"
		if r.Counts {
			counts = "yes"
		}
		t.Rows = append(t.Rows, []plain.Cell{
			text(r.Event.Name), text(r.Event.Date), text(r.Faction), number(r.Place.Place), number(r.Event.Players),
			points(r.Points), text(counts),
		})
	}
	return t
}

// resultsTable has everyone's events, for a spreadsheet to filter.
func resultsTable(s *league.Season) plain.Table {
	t := plain.Table{Title: "Results"}
	for i, p := range s.Table {
		own := personTable(p)
		t.Columns = append([]plain.Column{nameColumn}, own.Columns...)
		for _, row := range own.Rows {
			t.Rows, t.Groups = append(t.Rows, append([]plain.Cell{text(p.Name)}, row...)), append(t.Groups, i)
		}
	}
	return t
}
