// Package board is the form of a scenario that is made of parts. Its boxes and its picture come from the definition.
package board

import (
	"fmt"
	"slices"
	"strings"

	"muster/internal/form"
	"muster/scoring"
)

// part is the boxes of one part of a scenario.
type part interface {
	// load writes what a saved slip says of the part into the values.
	load(form.Values, scoring.Reading)
	// read gives the part's rows, and what they say with blanks as nothing. That is nil for a part that is left out.
	read(form.Values) ([]form.Row, *scoring.Reading)
	// click passes one of the part's pieces on.
	click(form.Values, scoring.Shape)
}

type board struct {
	form.Table
	parts map[string]part
}

// New makes the game's part of the form of a table.
func New(t form.Table) form.Game {
	b := board{Table: t, parts: map[string]part{}}
	for _, p := range t.Rules.Scenario.Parts {
		if boxes := newPart(t, p); boxes != nil {
			b.parts[p.Field] = boxes
		}
	}
	return b
}

func newPart(t form.Table, p scoring.Part) part {
	base := basePart{Part: p, table: t}
	switch p.Kind {
	case scoring.Counters:
		return counters{base}
	case scoring.Total:
		return total{base}
	case scoring.Tally:
		return tally{base}
	case scoring.Contest:
		return contest{base}
	case scoring.Bluffs:
		return bluffs{base}
	case scoring.Marker:
		if p.Count > 1 && !p.Destructible {
			return markerCounts{base}
		}
		return markers{base}
	}
	return nil
}

// basePart has what every kind of part needs.
type basePart struct {
	scoring.Part
	table form.Table
}

func (p basePart) title() string { return p.Title(p.table.FirstNames()) }

// worth says what the part scores, with each player's name where that differs.
func (p basePart) worth() string {
	if p.Value[0] == p.Value[1] {
		return p.Value.String()
	}
	names := p.table.FirstNames()
	return fmt.Sprintf("%s VP to %s, %s to %s", p.Value[0], names[0], p.Value[1], names[1])
}

// hint joins its words, and says whose left is meant where the part looks different from the other side.
func (p basePart) hint(words ...string) string {
	if p.Opposite != "" && !strings.Contains(p.Label, "{") {
		words = append(words, "as "+p.table.FirstNames()[0]+" sees it")
	}
	return strings.Join(words, " · ")
}

func (b board) Load(facts scoring.Facts) (form.Values, error) {
	v := form.Values{}
	saved, err := b.Rules.Scenario.ReadBoard(facts)
	for field, reading := range saved {
		b.parts[field].load(v, reading)
	}
	return v, err
}

func (b board) Read(v form.Values) form.Reading {
	r, read := b.readParts(v, func(scoring.Part) bool { return true })
	if b.Rules.Plain() {
		return r
	}
	r.Shapes, r.Early, r.Untouched = b.Rules.Scenario.Picture(read), true, b.untouched(v)
	r.Doubts = b.doubts(read)
	for _, p := range b.Rules.Scenario.Parts {
		switch boxes := b.parts[p.Field].(type) {
		case bluffs:
			r.Closing = append(r.Closing, boxes.flipSection(v, r.Faults)...)
		case markerCounts:
			boxes.check(v, r.Faults)
		}
	}
	return r
}

func (b board) Aside(v form.Values) form.Reading {
	r, _ := b.readParts(v, func(p scoring.Part) bool { return p.Kind == scoring.Tally })
	return r
}

func (b board) readParts(v form.Values, asked func(scoring.Part) bool) (form.Reading, scoring.Board) {
	var section form.Section
	read := scoring.Board{}
	for _, p := range b.Rules.Scenario.Parts {
		if boxes := b.parts[p.Field]; boxes != nil && asked(p) {
			rows, reading := boxes.read(v)
			section.Rows = append(section.Rows, rows...)
			if reading != nil {
				read[p.Field] = *reading
			}
		}
	}
	facts := b.Rules.Scenario.WriteBoard(read)
	return form.Reading{Sections: []form.Section{section}, Facts: facts, Faults: form.Notes{}}, read
}

func (b board) untouched(v form.Values) bool {
	for key := range v {
		scores := func(p scoring.Part) bool {
			return p.Kind != scoring.Tally && p.Field != "" && (key.Field() == p.Field || key == heldKey(p.Field))
		}
		if slices.ContainsFunc(b.Rules.Scenario.Parts, scores) {
			return false
		}
	}
	return true
}

func (b board) Click(v form.Values, shape scoring.Shape) {
	if boxes := b.parts[shape.Field]; boxes != nil {
		boxes.click(v, shape)
	}
}
