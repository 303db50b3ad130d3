package slip

import (
	"cmp"
	"strconv"
	"strings"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

type figuresEntry struct {
	row *row
	// spare figures may be left out.
	spare bool
}

func (e *figuresEntry) rows() []*row { return []*row{e.row} }

// cycle has nothing to do: counters are typed, and their shapes take no clicks.
func (e *figuresEntry) cycle(int) {}

func (e *figuresEntry) load(r scoring.Reading) {
	e.row.load(r.Figures)
	if r.Figures != nil {
		kit.Reveal(true, e.row.Container)
	}
}

func (e *figuresEntry) read() (*scoring.Reading, kit.Control) {
	figures, filled, blank := e.row.figures()
	if e.spare && filled == 0 {
		return nil, nil
	}
	return &scoring.Reading{Figures: figures}, blank
}

// holder is a row that says who has a marker.
type holder struct {
	*row
	// saved keeps the Unit Strengths of a loaded slip for as long as its holder is not changed.
	saved scoring.Holder
}

func newHolder(label string, names []string, destructible bool, changed func()) *holder {
	short := []string{firstName(names[0], names), firstName(names[1], names)}
	keys, segments := "102", []kit.Segment{{Label: short[0], Tone: screen.SeatTone(1), Share: 3}, {Label: "–", Tone: kit.Muted, Share: 1.3}, {Label: short[1], Tone: screen.SeatTone(2), Share: 3}}
	if destructible {
		keys, segments = keys+"x", append(segments, kit.Segment{Label: "×", Tone: kit.Bad, Share: 1.3})
	}
	return &holder{row: newRow(label, kit.NewChoice(keys, segments, changed))}
}

func keyOf(h scoring.Holder) string {
	if h.Destroyed {
		return "x"
	}
	return strconv.Itoa(h.Seat)
}

func (h *holder) set(to *scoring.Holder) {
	h.saved = scoring.Holder{}
	h.cells[0].Set("")
	if to != nil {
		h.saved = *to
		h.cells[0].Set(keyOf(*to))
	}
}

func (h *holder) get() (scoring.Holder, kit.Control) {
	cell := h.cells[0]
	switch seat, _ := cell.Figure(); cell.Text {
	case "":
		return scoring.Holder{}, cell
	case keyOf(h.saved):
		return h.saved, nil
	default:
		return scoring.Holder{Seat: seat, Destroyed: cell.Text == "x"}, nil
	}
}

func (h *holder) cycle() {
	order := "120" + h.cells[0].Keys[3:] + "1"
	next := 0
	if text := h.cells[0].Text; text != "" {
		next = strings.Index(order, text) + 1
	}
	h.cells[0].Set(order[next : next+1])
}

type markersEntry struct{ holders []*holder }

func (e *markersEntry) rows() []*row {
	rows := make([]*row, len(e.holders))
	for i, h := range e.holders {
		rows[i] = h.row
	}
	return rows
}

func (e *markersEntry) cycle(item int) { e.holders[item].cycle() }

func (e *markersEntry) load(r scoring.Reading) {
	for i, h := range e.holders {
		h.set(nil)
		if i < len(r.Holders) {
			h.set(&r.Holders[i])
		}
	}
}

func (e *markersEntry) read() (*scoring.Reading, kit.Control) {
	var reading scoring.Reading
	var blank kit.Control
	for _, h := range e.holders {
		held, missing := h.get()
		reading.Holders, blank = append(reading.Holders, held), cmp.Or(blank, missing)
	}
	return &reading, blank
}

// contestEntry takes two Unit Strengths, or a holder alone from a click on the picture.
type contestEntry struct {
	row *row
	// given is the holder when there are no strengths, or nil.
	given *int
}

func newContest(label string, changed func()) *contestEntry {
	e := &contestEntry{}
	e.row = figureRow(label, 2, scoring.MaxFigure, func() {
		e.give(nil)
		changed()
	})
	e.give(nil)
	return e
}

func (e *contestEntry) give(seat *int) {
	e.given = seat
	for i, cell := range e.row.cells {
		switch {
		case seat == nil:
			cell.Hint = "strength"
		case *seat == i+1:
			cell.Hint = "holds it"
		default:
			cell.Hint = "–"
		}
		cell.Refresh()
	}
}

func (e *contestEntry) rows() []*row { return []*row{e.row} }

func (e *contestEntry) cycle(int) {
	seat := 0
	if reading, _ := e.read(); len(reading.Holders) > 0 {
		seat = reading.Holders[0].Seat
	}
	e.row.load(nil)
	e.give(new((seat + 1) % 3))
}

func (e *contestEntry) load(r scoring.Reading) {
	e.row.load(nil)
	e.give(nil)
	for _, h := range r.Holders {
		e.row.load(h.Strength)
		if h.Strength == nil {
			e.give(&h.Seat)
		}
	}
}

func (e *contestEntry) read() (*scoring.Reading, kit.Control) {
	figures, filled, blank := e.row.figures()
	switch {
	case e.given != nil:
		return &scoring.Reading{Holders: []scoring.Holder{{Seat: *e.given}}}, nil
	case filled == 0:
		return &scoring.Reading{Holders: []scoring.Holder{{}}}, blank
	}
	return &scoring.Reading{Holders: []scoring.Holder{scoring.Contested(figures[0], figures[1])}}, blank
}
