// Package bracket is the picture of a top cut. A Chart has its words, and a Picture its boxes and lines, which the
// window, the projector, paper and web pages each draw.
package bracket

import (
	"fmt"
	"slices"
	"strconv"

	"muster/internal/format/knockout"
)

// Chart is all that a bracket says. It has no columns in an event with no cut.
type Chart struct {
	// Title is such as "Top 8". Note says what the picture cannot, and may be empty.
	Title, Note string
	Columns     []Column
	// Reseeded is true when a match does not lead to a fixed place in the next column.
	Reseeded bool
	// Whole is false for a section that stops short of the final.
	Whole bool
	// Winner is empty until the final is decided. Secret is true while it is kept for the awards.
	Winner string
	Secret bool
}

// Column is one round of a cut.
type Column struct {
	Round     int
	Title     string
	Published bool
	// Matches run from top to bottom.
	Matches []Match
	// Third has the game for third place, in the last column of a cut that plays one.
	Third []Match
}

// All gives the column's matches, and then any for third place.
func (s Column) All() []Match { return slices.Concat(s.Matches, s.Third) }

// Match is one box.
type Match struct {
	Round int
	// Title is such as "Semi-final", and Where such as "Table 3".
	Title, Where string
	// Table is the first that it is played on, or 0.
	Table int
	// Remark says how it ended, where the scores do not.
	Remark string
	Lines  [2]Line
}

// Line is one side of a match, or the place for one.
type Line struct {
	// Seed and Score may be empty. Until the line is Known, Name says who is to come.
	Seed, Name, Score string
	Known, Won, Lost  bool
	// Champion marks each line of the side that won the final.
	Champion bool
}

// Empty reports whether there is nothing to draw.
func (c Chart) Empty() bool { return len(c.Columns) == 0 }

// Of puts a cut into words. It takes nil for an event with none.
func Of(b *knockout.Bracket) Chart {
	if b == nil || len(b.Rounds) == 0 {
		return Chart{}
	}
	c := Chart{Title: fmt.Sprint("Top ", len(b.Seeds)), Reseeded: b.Reseed, Whole: true, Winner: b.Champion.Name}
	if !b.Settled {
		c.Note = fmt.Sprintf("The seeds follow the standings until round %d is published.", b.After+1)
	} else if b.Reseed && len(b.Rounds) > 2 {
		c.Note = "Reseeded after each round: the best seed left meets the lowest."
	}
	for i, round := range b.Rounds {
		column := Column{Round: round.Number, Title: round.Title, Published: round.Published}
		for at, m := range round.Matches {
			awaited := [2]string{"Bye", "Bye"}
			if i > 0 {
				feeders := c.Columns[i-1].Matches
				awaited = [2]string{c.winnerOf(feeders[2*at]), c.winnerOf(feeders[2*at+1])}
			}
			column.Matches = append(column.Matches, matchOf(b, round.Number, m, awaited))
		}
		if round.Third != nil {
			column.Third = []Match{matchOf(b, round.Number, *round.Third, [2]string{semiLoser, semiLoser})}
		}
		c.Columns = append(c.Columns, column)
	}
	return c
}

const (
	unknown   = "To be decided"
	semiLoser = "Semi-final loser"
)

func (c Chart) winnerOf(m Match) string {
	if c.Reseeded || m.Table == 0 {
		return unknown
	}
	return fmt.Sprint("Winner of table ", m.Table)
}

var remarks = map[knockout.State]string{
	knockout.Undecided: "no winner yet", knockout.SentThrough: "sent through", knockout.Walkover: "walkover",
}

func matchOf(b *knockout.Bracket, round int, m knockout.Match, awaited [2]string) Match {
	match := Match{Round: round, Title: m.Title, Where: where(m.Tables), Remark: remarks[m.State]}
	if len(m.Tables) > 0 {
		match.Table = slices.Min(m.Tables)
	}
	for i, slot := range m.Slots {
		match.Lines[i] = Line{Name: awaited[i]}
		if !slot.Empty() {
			match.Lines[i] = Line{
				Seed: strconv.Itoa(slot.Seed), Name: slot.Name, Score: slot.Score, Known: true,
				Won: slot.Won, Lost: m.Slots[1-i].Won, Champion: slot.Seed == b.Champion.Seed,
			}
		}
	}
	return match
}

func where(tables []int) string {
	switch {
	case len(tables) == 0:
		return ""
	case len(tables) == 1:
		return fmt.Sprint("Table ", tables[0])
	case slices.Max(tables)-slices.Min(tables) == len(tables)-1:
		return fmt.Sprintf("Tables %d–%d", slices.Min(tables), slices.Max(tables))
	}
	return fmt.Sprintf("%d tables from %d", len(tables), slices.Min(tables))
}

// Hidden gives the chart without what would tell the final order: the seeds, and how the last round went.
func (c Chart) Hidden() Chart {
	c.Winner, c.Secret = "", true
	c.Note = "The seeds and the last round's results are hidden until the awards."
	c.Columns = slices.Clone(c.Columns)
	for i := range c.Columns {
		column, last := &c.Columns[i], i == len(c.Columns)-1
		column.Matches, column.Third = hidden(column.Matches, last), hidden(column.Third, last)
	}
	return c
}

func hidden(matches []Match, results bool) []Match {
	matches = slices.Clone(matches)
	for i := range matches {
		m := &matches[i]
		for at, line := range m.Lines {
			m.Lines[at].Seed, m.Lines[at].Champion = "", false
			if results {
				m.Lines[at], m.Remark = Line{Name: line.Name, Known: line.Known}, ""
			}
		}
	}
	return matches
}

// sectionColumns is how many columns, and so eight sides, can be read across a hall.
const sectionColumns = 3

// Sections cuts a large chart into parts of eight sides, which end with the last eight.
// Once those are playing, they are the only part.
func (c Chart) Sections() (parts []Chart) {
	late := len(c.Columns) - sectionColumns
	if late <= 0 {
		return []Chart{c}
	}
	for from := 0; from < late && !c.Columns[late].Published; from += sectionColumns - 1 {
		count := len(c.Columns[from].Matches) / 4
		for n := range count {
			part := Chart{Title: fmt.Sprintf("%s, part %d of %d", c.Title, n+1, count), Note: c.Note, Reseeded: c.Reseeded}
			for _, column := range c.Columns[from : from+sectionColumns] {
				each := len(column.Matches) / count
				column.Matches = column.Matches[n*each : (n+1)*each]
				part.Columns = append(part.Columns, column)
			}
			parts = append(parts, part)
		}
	}
	c.Title, c.Columns = c.Title+", the last eight", c.Columns[late:]
	return append(parts, c)
}
