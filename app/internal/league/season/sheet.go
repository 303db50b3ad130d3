package season

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"muster/app/internal/league"
	"muster/app/internal/roster"
	"muster/internal/say"
	"muster/internal/sqlfile"
	"muster/internal/wholefile"
	"muster/scoring"
)

// synonyms gives the column that another heading stands for, when the sheet lacks the usual one.
var synonyms = map[string]string{
	"player": "name", "player name": "name", "rank": "place", "position": "place", "pos": "place", "army": "faction",
	"tournament points": "tp",
}

// columns has the index of each heading, in plain letters.
type columns map[string]int

func columnsOf(headings roster.Row) columns {
	c := columns{}
	for i, heading := range headings.Cells {
		heading = say.Plain(heading)
		c[heading] = i
		if _, has := c[synonyms[heading]]; !has {
			c[synonyms[heading]] = i
		}
	}
	return c
}

func (c columns) cell(row roster.Row, heading string) string {
	if i, has := c[heading]; has && i < len(row.Cells) {
		return say.Tidy(row.Cells[i])
	}
	return ""
}

func readBook(path string) (roster.Book, error) {
	// The header is read first since opening a pipe would wait for ever.
	var file *os.File
	_, err := sqlfile.ReadHeader(path)
	if err == nil {
		file, err = os.Open(path)
	}
	if err != nil {
		return roster.Book{}, fmt.Errorf("%s could not be read: %w.", path, wholefile.Cause(err))
	}
	book, err := roster.Read(file)
	return book, errors.Join(err, file.Close())
}

// readSheet reads the first table that has Name and Place columns.
func readSheet(path string, o Options) (league.Event, error) {
	book, err := readBook(path)
	if err != nil {
		return league.Event{}, err
	}
	for _, sheet := range book.Sheets {
		for i, row := range sheet.Whole {
			c := columnsOf(row)
			_, named := c["name"]
			_, placed := c["place"]
			if named && placed {
				return c.event(filepath.Base(path), sheet.Whole[i+1:], o)
			}
		}
	}
	return league.Event{}, refuse(BadSheet, "%s is neither an event nor a sheet with Name and Place columns.", path)
}

func (c columns) event(file string, rows []roster.Row, o Options) (league.Event, error) {
	e := league.Event{Key: file + " " + o.Date, Name: strings.TrimSuffix(file, filepath.Ext(file))}
	if len(rows) == 0 {
		return e, refuse(league.BadPlace, "%s has no places under its headings.", file)
	}
	lines := map[string]int{}
	for _, row := range rows {
		p, err := c.place(row, max(o.Players, len(rows)))
		if line := lines[say.Key(p.Name)]; err == nil && line > 0 {
			err = fmt.Errorf("%s is in row %d too. Give namesakes names that tell them apart", p.Name, line)
		}
		if err != nil {
			return e, say.New(league.BadPlace, say.Subject{Item: row.Line}, "Row %d of %s: %v.", row.Line, file, err)
		}
		lines[say.Key(p.Name)], e.Places = row.Line, append(e.Places, p)
	}
	return o.complete(e, len(rows))
}

// placeText matches 3, 3rd, 3., and a shared place written as =3, 3= or T3.
var placeText = regexp.MustCompile(`(?i)^[=t#]? ?(\d+)(?:st|nd|rd|th|\.0*)? ?=?$`)

func (c columns) place(row roster.Row, players int) (p league.Place, err error) {
	p = league.Place{Name: c.cell(row, "name"), Club: c.cell(row, "club"), Faction: c.cell(row, "faction")}
	place, tp := c.cell(row, "place"), c.cell(row, "tp")
	p.Place, err = strconv.Atoi(placeText.ReplaceAllString(place, "$1"))
	points, notPoints := strconv.ParseFloat(strings.Replace(cmp.Or(tp, "0"), ",", ".", 1), 64)
	switch {
	case p.Name == "":
		return p, errors.New("the name is missing")
	case place == "":
		return p, fmt.Errorf("%s has no place", p.Name)
	case err != nil || p.Place < 1:
		return p, fmt.Errorf("%s has place %q, and a place is a whole number from 1", p.Name, say.Excerpt(place))
	case p.Place > players:
		return p, fmt.Errorf("%s has place %d among %s. If the sheet lists only some, say how many played", p.Name,
			p.Place, say.Count(players, "player", "players"))
	case notPoints != nil || math.IsNaN(points) || math.Abs(points) > mostTP:
		return p, fmt.Errorf("%s has %q for TP, which must be a number up to a million", p.Name, say.Excerpt(tp))
	}
	p.Sixtieths = int64(math.Round(points * float64(scoring.Point)))
	return p, nil
}

const mostTP = 1_000_000
