package board

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"muster/internal/form"
	"muster/scoring"
)

const (
	nobody    = "0"
	destroyed = "x"
)

// holderRow asks who holds one piece.
func (p basePart) holderRow(key form.Key, label, hint string, destructible bool) form.Row {
	names := p.table.FirstNames()
	options := []form.Option{
		{Value: "1", Label: names[0], Seat: 1}, {Value: nobody, Label: "Nobody"}, {Value: "2", Label: names[1], Seat: 2},
	}
	if destructible {
		options = append(options, form.Option{Value: destroyed, Label: "Destroyed", Mood: form.Bad})
	}
	return form.Row{Label: label, Hint: hint, Fields: []form.Field{{Key: key, Kind: form.Choice, Options: options}}}
}

// setHolder also carries a saved holder's Unit Strengths, which stand for as long as the holder does.
func setHolder(v form.Values, key form.Key, h scoring.Holder) {
	v.SetFigure(key, h.Seat)
	if h.Destroyed {
		v[key] = destroyed
	}
	v.SetFigures(string(key.Carried("strength")), h.Strength)
}

func holderAt(v form.Values, key form.Key) scoring.Holder {
	seat, given := v.Figure(key)
	if strength, carried := v.Figures(string(key.Carried("strength")), 2); carried && given {
		if saved := scoring.Contested(strength[0], strength[1]); saved.Seat == seat {
			return saved
		}
	}
	return scoring.Holder{Seat: seat % 3, Destroyed: v[key] == destroyed}
}

// passOn gives a piece to the first player, the second, nobody, and then the first again.
func passOn(v form.Values, key form.Key, destructible bool) {
	order := []string{"1", "2", nobody}
	if destructible {
		order = append(order, destroyed)
	}
	v[key] = order[(slices.Index(order, v[key])+1)%len(order)]
}

// markers asks who holds each marker.
type markers struct{ basePart }

func (p markers) key(i int) form.Key {
	if p.Count == 0 {
		return form.KeyOf(p.Field)
	}
	return form.KeyOf(p.Field, i+1)
}

func (p markers) load(v form.Values, r scoring.Reading) {
	for i, holder := range r.Holders {
		setHolder(v, p.key(i), holder)
	}
}

func (p markers) read(v form.Values) (rows []form.Row, r *scoring.Reading) {
	r = &scoring.Reading{}
	for i := range p.Pieces() {
		label := p.PieceTitle(i, p.table.FirstNames())
		rows = append(rows, p.holderRow(p.key(i), label, p.hint(p.worth()), p.Destructible && i > 0))
		r.Holders = append(r.Holders, holderAt(v, p.key(i)))
	}
	return rows, r
}

func (p markers) click(v form.Values, shape scoring.Shape) {
	passOn(v, p.key(shape.Item), p.Destructible && shape.Item > 0)
}

// markerCounts asks how many of several like markers each player holds. Which ones they are makes no difference
// to the score, so that is carried: as saved or clicked, and otherwise those nearest the player's own edge.
type markerCounts struct{ basePart }

func (p markerCounts) piece(i int) form.Key { return form.KeyOf(p.Field, i+1).Carried("held") }

func (p markerCounts) load(v form.Values, r scoring.Reading) {
	counts := make([]int, 3)
	for i, holder := range r.Holders {
		setHolder(v, p.piece(i), holder)
		counts[holder.Seat]++
	}
	v.SetFigures(p.Field, counts[1:])
}

func (p markerCounts) read(v form.Values) ([]form.Row, *scoring.Reading) {
	rows, _ := p.figures(v, p.hint("how many each holds", p.worth()+" each", strconv.Itoa(p.Count)+" in all"), p.Count)
	return rows, &scoring.Reading{Holders: p.holders(v)}
}

func (p markerCounts) check(v form.Values, faults form.Notes) {
	if counts, _ := v.Figures(p.Field, 2); counts[0]+counts[1] > p.Count {
		text := fmt.Sprintf(
			"%d + %d makes %d, and the table has only %d.",
			counts[0],
			counts[1],
			counts[0]+counts[1],
			p.Count,
		)
		faults.Add(form.Impossible, text, form.KeyOf(p.Field, 1), form.KeyOf(p.Field, 2))
	}
}

func (p markerCounts) holders(v form.Values) []scoring.Holder {
	counts, _ := v.Figures(p.Field, 2)
	holders, nearFirst := make([]scoring.Holder, p.Count), make([]int, p.Count)
	for i := range holders {
		nearFirst[i] = i
		switch holder := holderAt(v, p.piece(i)); {
		case holder.Seat == 0:
			holders[i] = holder
		case counts[holder.Seat-1] > 0:
			holders[i] = holder
			counts[holder.Seat-1]--
		}
	}
	slices.SortStableFunc(nearFirst, func(a, b int) int { return cmp.Compare(p.depth(b), p.depth(a)) })
	for seat, left := range counts {
		for _, i := range nearFirst {
			if left > 0 && holders[i].Seat == 0 {
				holders[i] = scoring.Holder{Seat: seat + 1}
				left--
			}
		}
		slices.Reverse(nearFirst)
	}
	return holders
}

// depth is how near a marker stands to the first player's edge.
func (p markerCounts) depth(i int) int {
	if i < len(p.At) {
		return p.At[i][1]
	}
	return scoring.BoardDepth / 2
}

func (p markerCounts) click(v form.Values, shape scoring.Shape) {
	holders := p.holders(v)
	holders[shape.Item] = scoring.Holder{Seat: (holders[shape.Item].Seat + 1) % 3}
	p.load(v, scoring.Reading{Holders: holders})
}

// contest takes two Unit Strengths, or a holder alone from a saved slip or a click on the picture.
type contest struct{ basePart }

func heldKey(field string) form.Key { return form.KeyOf(field).Carried("held") }

func (p contest) load(v form.Values, r scoring.Reading) {
	for _, holder := range r.Holders {
		v.SetFigures(p.Field, holder.Strength)
		if holder.Strength == nil {
			v.SetFigure(heldKey(p.Field), holder.Seat)
		}
	}
}

func (p contest) read(v form.Values) ([]form.Row, *scoring.Reading) {
	rows, _ := p.figures(v, p.hint(p.table.Say("Unit Strength"), p.worth()), scoring.MaxFigure)
	strength, begun := v.Figures(p.Field, 2)
	if begun {
		return rows, &scoring.Reading{Holders: []scoring.Holder{scoring.Contested(strength[0], strength[1])}}
	}
	seat, given := v.Figure(heldKey(p.Field))
	for i := range rows[0].Fields {
		if field := &rows[0].Fields[i]; given && field.Seat == seat {
			field.Need, field.Hint = form.Optional, "holds it"
		} else if given {
			field.Need, field.Hint = form.Optional, "–"
		}
	}
	return rows, &scoring.Reading{Holders: []scoring.Holder{{Seat: seat % 3}}}
}

func (p contest) click(v form.Values, shape scoring.Shape) {
	delete(v, form.KeyOf(p.Field, 1))
	delete(v, form.KeyOf(p.Field, 2))
	v.SetFigure(heldKey(p.Field), (shape.Seat+1)%3)
}
