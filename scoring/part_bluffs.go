package scoring

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"muster/internal/say"
)

const maxFaces = 8

// Bluff is one bluff counter.
type Bluff struct {
	// Half is the seat in whose own half the counter lies.
	Half  int
	Value int
	// Flipped is the turn in which it was turned over, or 0 when the slip does not say.
	Flipped int
	// Held is nil when the slip does not say, which only a counter worth 0 allows.
	Held *Holder
}

func (b Bluff) mirrored() Bluff {
	b.Half = MovedSeat(b.Half, otherWayRound)
	if b.Held != nil {
		b.Held = new(b.Held.mirrored())
	}
	return b
}

// BluffSlots lays bluffs out by counter: seat 1's half in the order of Faces, then seat 2's.
// Of two counters with one face the earlier in the list comes first. A counter that is not listed is nil.
func (p Part) BluffSlots(bluffs []Bluff) []*Bluff {
	slots := make([]*Bluff, 2*len(p.Faces))
	for i, bluff := range bluffs {
		for slot := range slots {
			if slots[slot] == nil && slot/len(p.Faces) == bluff.Half-1 && p.Faces[slot%len(p.Faces)] == bluff.Value {
				slots[slot] = &bluffs[i]
				break
			}
		}
	}
	return slots
}

type bluffsKind struct{}

func (bluffsKind) validate(_ *Scenario, p Part) error {
	switch {
	case len(p.Faces) == 0 || len(p.Faces) > maxFaces || slices.Min(p.Faces) < 0 || slices.Max(p.Faces) > 9:
		return fmt.Errorf("faces must list 1 to %d counters, each worth 0 to 9", maxFaces)
	case p.Value != Worth{}:
		return errors.New("bluff counters score their faces, so they have no value")
	case len(p.Turns) > 0 && (len(p.Turns) != len(p.Faces) || !rising(p.Turns)):
		return errors.New("turns must rise, with one for each counter, or be left out when all are turned at once")
	}
	return nil
}

// rising reports whether figures are positive, in range and each greater than the last.
func rising(figures []int) bool {
	last := 0
	for _, figure := range figures {
		if figure <= last || figure > MaxFigure {
			return false
		}
		last = figure
	}
	return true
}

func (bluffsKind) describe(_ *Scenario, p Part) string {
	return fmt.Sprintf("%s: each half has counters worth %s, and each scores its face for whoever controls it.",
		p.Title(SeatNames(2)), List(say.Numbers(p.Faces)))
}

func (bluffsKind) read(p Part, raw json.RawMessage) (Reading, error) {
	bluffs, err := readEach(p.Field, raw, readBluff)
	return Reading{Bluffs: bluffs}, err
}

func readBluff(field string, raw json.RawMessage) (Bluff, error) {
	var bluff Bluff
	keys, err := readObject(raw)
	if err != nil {
		return bluff, Refuse(field, "%v", err)
	}
	for _, name := range keys.names() {
		place := field + "." + name
		switch name {
		case "half":
			bluff.Half, err = readFigure(place, keys[name])
		case "value":
			bluff.Value, err = readFigure(place, keys[name])
		case "flipped":
			bluff.Flipped, err = readPosition(place, keys[name])
		case "held":
			bluff.Held = new(Holder)
			*bluff.Held, err = readHolder(place, keys[name])
		default:
			err = Refuse(place, "A bluff counter has only half, value, flipped and held.")
		}
		if err != nil {
			return bluff, err
		}
	}
	switch {
	case bluff.Half != 1 && bluff.Half != 2:
		err = Refuse(field+".half", "Each bluff counter needs its half, 1 or 2.")
	case keys["value"] == nil:
		err = Refuse(field+".value", "Each bluff counter needs its value.")
	case bluff.Held == nil && bluff.Value > 0:
		err = Refuse(field+".held", "A bluff counter that scores needs its holder.")
	}
	return bluff, err
}

// write sorts the counters, so that the order in which a slip lists them makes no difference.
func (bluffsKind) write(_ Part, r Reading) json.RawMessage {
	write := func(b Bluff) json.RawMessage {
		out := fmt.Appendf(nil, `{"half":%d,"value":%d`, b.Half, b.Value)
		if b.Flipped > 0 {
			out = fmt.Appendf(out, `,"flipped":%d`, b.Flipped)
		}
		if b.Held != nil {
			out = fmt.Appendf(out, `,"held":%s`, writeHolder(*b.Held))
		}
		return append(out, '}')
	}
	sorted := slices.SortedFunc(slices.Values(r.Bluffs), func(a, b Bluff) int {
		if order := cmp.Or(a.Half-b.Half, a.Flipped-b.Flipped, b.Value-a.Value); order != 0 {
			return order
		}
		return slices.Compare(write(a), write(b))
	})
	return writeList(sorted, write)
}

func (bluffsKind) check(_ *Scenario, p Part, b Board) error {
	left := [2][]int{slices.Clone(p.Faces), slices.Clone(p.Faces)}
	flips := map[[2]int]bool{}
	for _, bluff := range b[p.Field].Bluffs {
		i := slices.Index(left[bluff.Half-1], bluff.Value)
		flip := [2]int{bluff.Half, bluff.Flipped}
		switch {
		case i < 0:
			return Refuse(p.Field, "A half has bluff counters worth %s, so half %d has one %d too many.",
				List(say.Numbers(p.Faces)), bluff.Half, bluff.Value)
		case bluff.Held != nil && bluff.Held.Destroyed:
			return Refuse(p.Field, "A bluff counter cannot be destroyed.")
		case bluff.Flipped > 0 && len(p.Turns) == 0:
			return Refuse(p.Field, "These counters are all turned at once, so none is flipped in a turn of its own.")
		case bluff.Flipped > 0 && !slices.Contains(p.Turns, bluff.Flipped):
			return Refuse(p.Field, "Counters are flipped in turns %s, not in turn %d.",
				List(say.Numbers(p.Turns)), bluff.Flipped)
		case bluff.Flipped > 0 && flips[flip]:
			return Refuse(p.Field, "Half %d has two counters flipped in turn %d.", bluff.Half, bluff.Flipped)
		}
		left[bluff.Half-1], flips[flip] = slices.Delete(left[bluff.Half-1], i, i+1), true
	}
	return nil
}

func (bluffsKind) lines(p Part, r Reading, _ fight) (lines [2][]Line) {
	for _, bluff := range p.BluffSlots(r.Bluffs) {
		if bluff == nil || bluff.Held == nil || bluff.Held.Seat == 0 || bluff.Value == 0 {
			continue
		}
		words := "Bluff counter in the opponent's half"
		if bluff.Half == bluff.Held.Seat {
			words = "Bluff counter in own half"
		}
		seat := bluff.Held.Seat - 1
		lines[seat] = append(lines[seat], Line{Words: words + bluff.Held.against(), Halves: Halves(2 * bluff.Value)})
	}
	return lines
}

func (bluffsKind) choices(_ *Scenario, p Part, _ fight) []choice {
	var choices []choice
	for _, face := range slices.Repeat(p.Faces, 2) {
		choices = append(choices, choice{{}, {Halves(2 * face), 0}, {0, Halves(2 * face)}})
	}
	return choices
}

// FlipOrder gives the face flipped in each of the part's turns in one half, or -1 where the slip does not say.
func (p Part) FlipOrder(bluffs []Bluff, half int) []int {
	order := slices.Repeat([]int{-1}, len(p.Turns))
	for _, bluff := range bluffs {
		if i := slices.Index(p.Turns, bluff.Flipped); i >= 0 && bluff.Half == half {
			order[i] = bluff.Value
		}
	}
	return order
}

func (bluffsKind) boxes(_ *Scenario, p Part, r Reading, names []string) []Box {
	var boxes []Box
	slots := p.BluffSlots(r.Bluffs)
	for half, name := range names {
		if len(p.Turns) > 0 {
			box := Box{
				Label: name + "'s half: flip order", Hint: "faces in turns " + List(say.Numbers(p.Turns)), Cells: []Cell{{}},
			}
			if order := p.FlipOrder(r.Bluffs, half+1); slices.Max(order) >= 0 {
				box.Cells[0].Text = strings.ReplaceAll(strings.Join(say.Numbers(order), ", "), "-1", "?")
			}
			boxes = append(boxes, box)
		}
		for i, face := range p.Faces {
			if face == 0 {
				continue
			}
			box := Box{Label: fmt.Sprintf("%s's half: the %d", name, face), Hint: "held by 1, 2 or 0", Cells: []Cell{{}}}
			if bluff := slots[half*len(p.Faces)+i]; bluff != nil && bluff.Held != nil {
				box.Cells[0].Text = bluff.Held.words(names)
			}
			boxes = append(boxes, box)
		}
	}
	return boxes
}

func (bluffsKind) draw(_ *Scenario, p Part, b Board) []Shape {
	var shapes []Shape
	for slot, bluff := range p.BluffSlots(b[p.Field].Bluffs) {
		i := slot % len(p.Faces)
		at := []int{BoardWidth * (2*i + 1) / (2 * len(p.Faces)), 37}
		if i < len(p.At) {
			at = p.At[i]
		}
		x, y := inHalf(at, slot/len(p.Faces))
		shape := Shape{
			Kind: BluffShape, X: x, Y: y, W: pieceSize, H: pieceSize, Field: p.Field,
			Item: slot, Text: fmt.Sprint(p.Faces[i]), Faint: bluff == nil,
		}
		if bluff != nil && bluff.Held != nil {
			shape.hold(*bluff.Held)
		}
		if bluff != nil && bluff.Flipped > 0 {
			shape.Caption = fmt.Sprintf("turn %d", bluff.Flipped)
		}
		shapes = append(shapes, shape)
	}
	return shapes
}

func (bluffsKind) invent(_ *Scenario, p Part, _ Board, random *rand.Rand) Reading {
	var bluffs []Bluff
	for half := 1; half <= 2; half++ {
		for i, which := range random.Perm(len(p.Faces)) {
			bluff := Bluff{Half: half, Value: p.Faces[which], Held: new(inventHolder(random))}
			if len(p.Turns) > 0 {
				bluff.Flipped = p.Turns[i]
			}
			bluffs = append(bluffs, bluff)
		}
	}
	return Reading{Bluffs: bluffs}
}
