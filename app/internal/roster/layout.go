package roster

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

var titleLike = regexp.MustCompile(`(?i)^#[^\d]|:$|\b(19|20)\d\d\b|` +
	`\b(entries|entrants|players|attendees|roster|sign[- ]?ups?|tournament|report|exported)\b`)

// layOut finds the table among rows, of which there is at least one.
func layOut(name string, rows []Row) (Sheet, error) {
	s := Sheet{Name: name, Whole: slices.Clone(rows)}
	var header Row
	if at := findSinglesHeader(rows); at >= 0 {
		s.HasHeader = true
		header, s.Rows = joinSubheadings(rows[at], rows[at+1:])
		if i := slices.IndexFunc(rows[:at], func(r Row) bool { return r.filled() >= header.filled() }); i >= 0 {
			s.note("Line %d was taken as the headings, so line %d above it was left out.", header.Line, rows[i].Line)
		}
	} else {
		for len(rows) > 1 && len(s.Notes) < 5 && isTitle(rows[0], rows[1]) {
			s.note("Line %d was taken as a title and left out.", rows[0].Line)
			rows = rows[1:]
		}
		s.Rows = rows
	}
	if len(s.Rows) > MaxRows {
		return Sheet{}, errTooManyRows
	}
	labels, err := s.keepFilledColumns(header)
	if err != nil {
		return Sheet{}, err
	}
	s.Roles = singlesRoles(s.credible(labels))
	s.guessFromCells()
	if c := slices.Index(s.Roles, FullName); c >= 0 && s.surnamesFirst() {
		s.note("The names in “%s” were read as “Surname, First name” and turned round.", s.Header[c])
	}
	return s, nil
}

// findSinglesHeader also knows "Player 1, Player 2" for headings.
func findSinglesHeader(rows []Row) int {
	at, _ := findHeader(rows)
	if at < 0 && headsSeveral(rows[0].Cells) && (len(rows) == 1 || !headsSeveral(rows[1].Cells)) {
		return 0
	}
	return at
}

// joinSubheadings folds "First" and "Last" under a merged "Name" into the headings.
func joinSubheadings(header Row, rows []Row) (Row, []Row) {
	if len(rows) == 0 || rows[0].filled() < 2 || slices.ContainsFunc(rows[0].Cells, func(label string) bool {
		return label != "" && readHeading(label).certainty != exact
	}) {
		return header, rows
	}
	cells := make([]string, max(len(header.Cells), len(rows[0].Cells)))
	copy(cells, header.Cells)
	for c, label := range rows[0].Cells {
		if label != "" {
			cells[c] = label
		}
	}
	return Row{Line: header.Line, Cells: cells}, rows[1:]
}

func isTitle(row, next Row) bool {
	if row.filled() != 1 {
		return false
	}
	return titleLike.MatchString(strings.Join(row.Cells, "")) || next.filled() > 1 && next.Line > row.Line+1
}

func widthOf(rows []Row) int {
	width := 0
	for _, row := range rows {
		width = max(width, len(row.Cells))
	}
	return width
}

// keepFilledColumns drops the columns that have neither heading nor content,
// sets Header, and returns the headings as the sheet wrote them.
func (s *Sheet) keepFilledColumns(header Row) ([]string, error) {
	var kept []int
	var labels []string
	for c := range max(widthOf(s.Rows), len(header.Cells)) {
		label := header.cell(c)
		if label == "" && !slices.ContainsFunc(s.Rows, func(r Row) bool { return r.cell(c) != "" }) {
			continue
		}
		kept, labels = append(kept, c), append(labels, label)
		if label == "" {
			letters, err := excelize.ColumnNumberToName(c + 1)
			if err != nil {
				return nil, errTooWide
			}
			label = "Column " + letters
		}
		s.Header = append(s.Header, label)
	}
	overflowing := 0
	for i, row := range s.Rows {
		if s.HasHeader && len(row.Cells) > len(header.Cells) && overflowing == 0 {
			overflowing = row.Line
		}
		cells := make([]string, len(kept))
		for j, c := range kept {
			cells[j] = row.cell(c)
		}
		s.Rows[i].Cells = cells
	}
	if overflowing > 0 {
		s.note("Line %d has more cells than there are headings. Check that its details are in the right columns.",
			overflowing)
	}
	return labels, nil
}

func (s *Sheet) note(format string, args ...any) {
	s.Notes = append(s.Notes, fmt.Sprintf(format, args...))
}
