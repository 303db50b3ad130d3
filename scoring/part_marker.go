package scoring

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"muster/internal/say"
)

type markerKind struct{}

func (markerKind) validate(_ *Scenario, p Part) error {
	if p.Count < 0 || p.Count > maxPieces {
		return fmt.Errorf("count must be from 1 to %d", maxPieces)
	}
	if p.Count > 0 {
		return p.needNouns()
	}
	return nil
}

func (markerKind) describe(_ *Scenario, p Part) string {
	if p.Count > 0 {
		return fmt.Sprintf("%s: %s for each of the %d that a player controls.", p.Title(SeatNames(2)), p.Value, p.Count)
	}
	return fmt.Sprintf("%s: %s.", p.Title(SeatNames(2)), p.Value)
}

func (markerKind) read(p Part, raw json.RawMessage) (Reading, error) {
	if p.Count == 0 {
		holder, err := readHolder(p.Field, raw)
		return Reading{Holders: []Holder{holder}}, err
	}
	holders, err := readEach(p.Field, raw, readHolder)
	if err == nil && len(holders) != p.Count {
		err = Refuse(p.Field, "The table has %s, and the slip lists %d.", Count(p.Count, p.One, p.Many), len(holders))
	}
	return Reading{Holders: holders}, err
}

func (markerKind) write(p Part, r Reading) json.RawMessage {
	if p.Count == 0 && len(r.Holders) == 1 {
		return writeHolder(r.Holders[0])
	}
	return writeList(r.Holders, writeHolder)
}

func (markerKind) check(_ *Scenario, p Part, b Board) error {
	for i, holder := range b[p.Field].Holders {
		if holder.Destroyed && (!p.Destructible || i == 0) {
			return Refuse(p.Field, "%s cannot be destroyed.", p.PieceTitle(i, SeatNames(2)))
		}
	}
	return nil
}

// PieceTitle names one of a part's markers, counting from 0.
func (p Part) PieceTitle(i int, names []string) string {
	switch {
	case p.Count == 0:
		return p.Title(names)
	case p.isCentre(i):
		return "Centre " + p.One
	}
	return fmt.Sprintf("%s %d", say.Capital(p.One), i+1)
}

func (p Part) isCentre(i int) bool {
	return i < len(p.At) && slices.Equal(p.At[i], []int{BoardWidth / 2, BoardDepth / 2})
}

func (markerKind) lines(p Part, r Reading, _ fight) (lines [2][]Line) {
	for seat := range lines {
		held := slices.DeleteFunc(slices.Clone(r.Holders), func(h Holder) bool { return h.Seat != seat+1 })
		if p.Count == 0 && len(held) == 1 {
			lines[seat] = []Line{{Words: p.titleFor(seat) + held[0].against(), Halves: p.Value[seat]}}
		} else {
			lines[seat] = p.times(len(held), seat)
		}
	}
	return lines
}

func (markerKind) choices(_ *Scenario, p Part, _ fight) []choice {
	return slices.Repeat([]choice{{{}, {p.Value[0], 0}, {0, p.Value[1]}}}, p.Pieces())
}

func (markerKind) boxes(_ *Scenario, p Part, r Reading, names []string) []Box {
	boxes := make([]Box, p.Pieces())
	for i := range boxes {
		boxes[i] = Box{Label: p.PieceTitle(i, names), Hint: "held by 1, 2 or 0", Cells: []Cell{{}}}
		if p.Destructible && i > 0 {
			boxes[i].Hint += "; X if destroyed"
		}
		if i < len(r.Holders) {
			boxes[i].Cells[0].Text = r.Holders[i].words(names)
		}
	}
	return boxes
}

func (markerKind) draw(_ *Scenario, p Part, b Board) []Shape {
	shapes := make([]Shape, p.Pieces())
	for i := range shapes {
		x, y := placeOf(p.At, i)
		shapes[i] = Shape{
			Kind: MarkerShape, X: x, Y: y, W: pieceSize, H: pieceSize, Field: p.Field, Item: i, Text: p.Value.short(),
		}
		if p.Count > 0 {
			shapes[i].Text = fmt.Sprint(i + 1)
		}
		if p.Count > 0 && p.isCentre(i) {
			shapes[i].Text = "C"
		}
		if holders := b[p.Field].Holders; i < len(holders) {
			shapes[i].hold(holders[i])
		}
	}
	return shapes
}

func (markerKind) invent(_ *Scenario, p Part, _ Board, random *rand.Rand) Reading {
	holders := make([]Holder, p.Pieces())
	for i := range holders {
		holders[i] = inventHolder(random)
	}
	return Reading{Holders: holders}
}

func inventHolder(random *rand.Rand) Holder { return Holder{Seat: (random.IntN(7) + 2) / 3} }

// A contest scores as a single marker does. It differs in how it is written down and drawn.
type contestKind struct{ markerKind }

func (contestKind) validate(_ *Scenario, p Part) error {
	if p.Area == nil || p.Count != 0 {
		return errors.New("a contest is one area, given as [left, top, width, depth], and has no count")
	}
	return nil
}

func (contestKind) describe(_ *Scenario, p Part) string {
	return fmt.Sprintf("%s: %s, for having more Unit Strength in it.", p.Title(SeatNames(2)), p.Value)
}

func (contestKind) boxes(_ *Scenario, p Part, r Reading, names []string) []Box {
	var holder Holder
	if len(r.Holders) > 0 {
		holder = r.Holders[0]
	}
	box := figureBox(p.Title(names), "Unit Strength", holder.Strength, 2)
	if holder.Strength == nil && holder.Seat > 0 {
		box.Cells[holder.Seat-1].Text = "Held"
	}
	return []Box{box}
}

func (contestKind) draw(_ *Scenario, p Part, b Board) []Shape {
	w, h := float32(p.Area[2]), float32(p.Area[3])
	shape := Shape{
		Kind: AreaShape, X: float32(p.Area[0]) + w/2, Y: float32(p.Area[1]) + h/2,
		W: w, H: h, Field: p.Field, Text: p.Value.short() + " VP",
	}
	for _, holder := range b[p.Field].Holders {
		shape.hold(holder)
		if holder.Seat > 0 {
			shape.Text = p.Value[holder.Seat-1].String() + " VP"
		}
	}
	return []Shape{shape}
}

func (contestKind) invent(_ *Scenario, _ Part, _ Board, random *rand.Rand) Reading {
	return Reading{Holders: []Holder{Contested(random.IntN(7), random.IntN(7))}}
}
