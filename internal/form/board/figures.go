package board

import (
	"fmt"
	"slices"

	"muster/internal/form"
	"muster/scoring"
)

func (p basePart) load(v form.Values, r scoring.Reading) { v.SetFigures(p.Field, r.Figures) }

// click has nothing to do for a part whose picture has no pieces.
func (basePart) click(form.Values, scoring.Shape) {}

func (p basePart) figures(v form.Values, hint string, most int) ([]form.Row, *scoring.Reading) {
	figures, _ := v.Figures(p.Field, 2)
	row := form.SeatFigures(p.Field, p.title(), hint, 2, most, form.Required)
	return []form.Row{row}, &scoring.Reading{Figures: figures}
}

// total is an open-ended figure for each player.
type total struct{ basePart }

func (p total) read(v form.Values) ([]form.Row, *scoring.Reading) {
	if p.table.Rules.Game.Profile().Described() {
		return p.figures(v, "", scoring.MaxFigure)
	}
	return p.figures(v, p.hint("add up every unit"), scoring.MaxFigure)
}

// tally is asked for only when it counts, or a saved slip has it.
type tally struct{ basePart }

func (p tally) kept() form.Key { return form.KeyOf(p.Field).Carried("kept") }

func (p tally) load(v form.Values, r scoring.Reading) {
	v.SetFigures(p.Field, r.Figures)
	v[p.kept()] = form.Ticked
}

func (p tally) read(v form.Values) ([]form.Row, *scoring.Reading) {
	rows, reading := p.figures(v, "", scoring.MaxFigure)
	_, begun := v.Figures(p.Field, 2)
	switch rules := p.table.Rules; {
	case begun || rules.Counts(p.Field):
		return rows, reading
	case v[p.kept()] == "":
		return nil, nil
	}
	for i := range rows[0].Fields {
		rows[0].Fields[i].Need = form.Optional
	}
	return rows, nil
}

// counters is a count for each player, out of a pool.
type counters struct{ basePart }

// pool gives the parts that draw on the same counters, the one that owns them first.
func (p counters) pool() (parts []scoring.Part) {
	owner := p.Field
	if p.Shares != "" {
		owner = p.Shares
	}
	for _, other := range p.table.Rules.Scenario.Parts {
		if other.Field == owner {
			parts = slices.Insert(parts, 0, other)
		} else if other.Shares == owner {
			parts = append(parts, other)
		}
	}
	return parts
}

func (p counters) read(v form.Values) ([]form.Row, *scoring.Reading) {
	most := p.pool()[0].Count
	limit := fmt.Sprintf("%d in all", most)
	if p.EachSeat {
		limit = fmt.Sprintf("at most %d each", most)
	}
	return p.figures(v, p.hint(p.worth()+" each", limit), most)
}

// click moves a counter on: from its pile through each box of the first player, then the second's, and back.
func (p counters) click(v form.Values, shape scoring.Shape) {
	var round []form.Key
	for seat := 1; seat <= 2; seat++ {
		for _, part := range p.pool() {
			key := form.KeyOf(part.Field, seat)
			add(v, key, 0)
			if !p.EachSeat || seat == max(shape.Seat, shape.Item) {
				round = append(round, key)
			}
		}
	}
	at := slices.Index(round, form.KeyOf(p.Field, shape.Seat))
	if at >= 0 {
		add(v, round[at], -1)
	}
	if at+1 < len(round) {
		add(v, round[at+1], 1)
	}
}

// add changes a figure, and makes a blank 0. A box that was mistyped stays so.
func add(v form.Values, key form.Key, by int) {
	if n, sound := v.Figure(key); sound || v[key] == "" {
		v.SetFigure(key, max(n+by, 0))
	}
}
