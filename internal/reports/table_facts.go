package reports

import (
	"slices"
	"strconv"
	"strings"

	"muster/scoring"
)

// boxes gives the facts of a table's slip at its first seat, and nil at the others.
func (s *seat) boxes(names []string) []scoring.Box {
	if s.index > 0 || s.table.IsBye() || s.table.Result == nil || len(s.table.Result.Slip.Facts) == 0 {
		return nil
	}
	return s.rules.Game.Boxes(s.rules.Scenario, s.table.Result.Slip.Facts, names)
}

// hasTableFacts reports whether the boxes that belong to no one seat have a sheet of their own. Where more than two
// play, a round's sheet would repeat them for every seat, and a dozen chests would not go on a page.
func (j *job) hasTableFacts() bool { return j.profile.MaxSeats > 2 }

// factFields has a column for each box that any slip of the round fills. A label may hold a player's name,
// so the headings come from the same slip laid out for "Seat 1" and "Seat 2".
func (j *job) factFields(seats []*seat) []field[*seat] {
	type heading struct {
		label  string
		repeat int
	}
	var fields []field[*seat]
	columns := map[heading]map[*seat]cell{}
	for first, s := range seats {
		boxes := s.boxes(s.names)
		if boxes == nil {
			continue
		}
		anonymous := make([]string, len(s.names))
		for i := range anonymous {
			anonymous[i] = "Seat " + strconv.Itoa(i+1)
		}
		labels, repeats := s.boxes(anonymous), map[string]int{}
		for b, box := range boxes[:min(len(boxes), len(labels))] {
			if !box.PerSeat && j.hasTableFacts() {
				continue
			}
			h := heading{labels[b].Label, repeats[labels[b].Label]}
			repeats[h.label]++
			if columns[h] == nil {
				cells := map[*seat]cell{}
				columns[h] = cells
				figures := slices.ContainsFunc(box.Cells, func(c scoring.Cell) bool { return c.IsNumber })
				value := func(s *seat) cell { return cells[s] }
				fields = append(fields, field[*seat]{column{title: h.label, figures: figures}, value})
			}
			for i, other := range seats[first : first+len(s.names)] {
				if !box.PerSeat {
					i = 0
				}
				if i < len(box.Cells) {
					columns[h][other] = gameCell(box.Cells[i])
				}
			}
		}
	}
	return slices.DeleteFunc(fields, func(f field[*seat]) bool {
		return !slices.ContainsFunc(seats, func(s *seat) bool { return f.value(s).text != "" })
	})
}

// tableFacts has a row for each line of the boxes that belong to no one seat.
func (j *job) tableFacts() table {
	columns := []column{{title: "Round", figures: true}, tableField.column, {title: "Fact"}, {title: "Entry"}}
	t := table{title: "Table facts", pinned: 2, columns: columns}
	if !j.hasTableFacts() {
		return t
	}
	games := 0
	for _, round := range j.event.Rounds {
		for _, s := range j.seats(round.Number) {
			boxes := s.boxes(s.names)
			for _, box := range boxes {
				if box.PerSeat || len(box.Cells) == 0 {
					continue
				}
				for line := range strings.Lines(box.Cells[0].Text) {
					entry := gameCell(box.Cells[0])
					entry.text = strings.TrimSpace(line)
					t.rows = append(t.rows, []cell{number(round.Number), s.where(), text(box.Label), entry})
					t.groups = append(t.groups, games)
				}
			}
			if boxes != nil {
				games++
			}
		}
	}
	return t
}
