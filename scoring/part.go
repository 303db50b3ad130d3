package scoring

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
)

// PartKind says how a part of a scenario is recorded and scored.
type PartKind string

// The kinds of part.
const (
	// Counters is a count for each seat, out of a pool.
	Counters PartKind = "count"
	// Marker is one marker or several, each with a holder.
	Marker PartKind = "marker"
	// Contest is an area that goes to the greater Unit Strength.
	Contest PartKind = "contest"
	// Bluffs are face-down counters in each half.
	Bluffs PartKind = "bluffs"
	// Total is an open-ended figure for each seat, which may be scaled.
	Total PartKind = "total"
	// Tally is an optional figure for each seat that scores no VP. A scoring system may use it.
	Tally PartKind = "tally"
	// KillsMargin scores for a lead in kills.
	KillsMargin PartKind = "kills-margin"
)

// Part is one thing that a scenario scores.
type Part struct {
	Kind  PartKind `toml:"kind"`
	Field string   `toml:"field,omitempty"`
	// Label heads the part on forms. {1} and {2} stand for the players' names.
	Label string `toml:"label"`
	// One and Many name what is counted, in sums.
	One   string `toml:"one,omitempty"`
	Many  string `toml:"many,omitempty"`
	Value Worth  `toml:"value"`
	// Opposite is the field that this one becomes when the table is seen from the other seat.
	Opposite string `toml:"opposite,omitempty"`

	// Count is the size of a pool, or the number of markers.
	Count int `toml:"count,omitzero"`
	// Shares names the count whose pool this one also draws on.
	Shares string `toml:"shares,omitempty"`
	// EachSeat gives each seat a pool of its own.
	EachSeat bool `toml:"each_seat,omitempty"`
	// Destructible lets every marker but the first be destroyed.
	Destructible bool `toml:"destructible,omitempty"`
	// Faces are the values of the bluff counters in each half, and Turns the turns in which one is flipped.
	Faces []int  `toml:"faces,omitempty"`
	Turns []int  `toml:"turns,omitempty"`
	Scale *Scale `toml:"scale,omitempty"`
	// Percent is the lead in kills that scores, as a share of the army size.
	Percent int `toml:"percent,omitzero"`

	// At, Piles, Area and Zone place the part in the picture of the board.
	At    [][]int `toml:"at,omitempty"`
	Piles []int   `toml:"piles,omitempty"`
	Area  []int   `toml:"area,omitempty"`
	Zone  Zone    `toml:"zone,omitempty"`
}

// Zone is where a seat's counters or Unit Strength are drawn.
type Zone string

// The zones. With none, a seat's pieces are drawn at its own edge.
const (
	OwnHalf      Zone = "own-half"
	OpponentHalf Zone = "opponent-half"
	CentreCircle Zone = "centre"
)

// Title is the label with the players' names in it.
func (p Part) Title(names []string) string {
	return strings.NewReplacer("{1}", names[0], "{2}", names[1]).Replace(p.Label)
}

// titleFor is the label as the sum of one seat reads it, seats counted from 0.
func (p Part) titleFor(seat int) string {
	own, other := fmt.Sprintf("{%d}'s", seat+1), fmt.Sprintf("{%d}'s", 2-seat)
	p.Label = strings.NewReplacer(own, "own", other, "the opponent's").Replace(p.Label)
	return p.Title(SeatNames(2))
}

// Pieces is how many holders a marker or a contest has.
func (p Part) Pieces() int { return max(p.Count, 1) }

// alike reports whether whatever one part records would be recorded and scored the same way by the other, values aside.
func (p Part) alike(q Part) bool {
	return p.Kind == q.Kind && p.Count == q.Count && p.Shares == q.Shares &&
		p.EachSeat == q.EachSeat && p.Destructible == q.Destructible &&
		slices.Equal(p.Faces, q.Faces) && slices.Equal(p.Turns, q.Turns) && reflect.DeepEqual(p.Scale, q.Scale)
}

// times is the line for n of the part's things.
func (p Part) times(n, seat int) []Line {
	if n == 0 {
		return nil
	}
	words := fmt.Sprintf("%s × %s", Count(n, p.One, p.Many), p.Value[seat])
	return []Line{{Words: words, Halves: Halves(n) * p.Value[seat]}}
}

func (p Part) needNouns() error {
	if p.One == "" || p.Many == "" {
		return errors.New("one and many must name what is counted, such as \"marker\" and \"markers\"")
	}
	return nil
}

// Worth is what a part scores for seat 1 and for seat 2.
type Worth [2]Halves

// String gives "2 VP", or both values when they differ.
func (w Worth) String() string {
	if w[0] == w[1] {
		return w[0].String() + " VP"
	}
	return fmt.Sprintf("%s VP to Player 1, %s to Player 2", w[0], w[1])
}

// UnmarshalTOML reads one value for both seats, or a list of two.
func (w *Worth) UnmarshalTOML(data any) (err error) {
	values, isList := data.([]any)
	if !isList {
		values = []any{data, data}
	}
	if len(values) != len(w) {
		return errors.New("a value is one number, or a list of two for the two seats")
	}
	for seat, value := range values {
		if w[seat], err = ParseHalves(fmt.Sprint(value)); err != nil {
			return err
		}
	}
	return nil
}

// MarshalTOML is the reverse of UnmarshalTOML.
func (w Worth) MarshalTOML() ([]byte, error) {
	decimal := func(h Halves) string { return fmt.Sprint(int(h/2)) + strings.Repeat(".5", int(h&1)) }
	if w[0] == w[1] {
		return []byte(decimal(w[0])), nil
	}
	return fmt.Appendf(nil, "[%s, %s]", decimal(w[0]), decimal(w[1])), nil
}

// A choice is one independent piece of a board, as the pairs of scores that it can give.
type choice []Worth

// partKind is the behaviour of one kind of part.
type partKind interface {
	validate(s *Scenario, p Part) error
	describe(s *Scenario, p Part) string
	read(p Part, raw json.RawMessage) (Reading, error)
	write(p Part, r Reading) json.RawMessage
	check(s *Scenario, p Part, b Board) error
	lines(p Part, r Reading, f fight) [2][]Line
	// choices are what the part can score, leaving out open-ended totals.
	choices(s *Scenario, p Part, f fight) []choice
	boxes(s *Scenario, p Part, r Reading, names []string) []Box
	draw(s *Scenario, p Part, b Board) []Shape
	invent(s *Scenario, p Part, b Board, random *rand.Rand) Reading
}

// fight is what a part may need to know beyond the board. Kills are nil when unknown.
type fight struct {
	kills    []int
	armySize int
}

var partKinds = map[PartKind]partKind{
	Counters: countKind{}, Marker: markerKind{}, Contest: contestKind{}, Bluffs: bluffsKind{},
	Total: totalKind{}, Tally: tallyKind{}, KillsMargin: marginKind{},
}

func (p Part) kind() partKind { return partKinds[p.Kind] }

// perSeat is shared by the kinds that record a figure for each seat.
type perSeat struct{}

func (perSeat) read(p Part, raw json.RawMessage) (Reading, error) {
	figures, err := readFigures(p.Field, raw)
	if err != nil {
		return Reading{}, err
	}
	return Reading{Figures: figures}, checkPerSeat(p.Field, figures, 2)
}

func (perSeat) write(_ Part, r Reading) json.RawMessage { return writeFigures(r.Figures) }

func figureBox(label, hint string, figures []int, seats int) Box {
	box := Box{Label: label, Hint: hint, PerSeat: true, Cells: make([]Cell, seats)}
	for seat, figure := range figures {
		box.Cells[seat] = NumberCell(figure)
	}
	return box
}
