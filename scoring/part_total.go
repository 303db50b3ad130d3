package scoring

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"muster/internal/say"
)

type totalKind struct{ perSeat }

func (totalKind) validate(_ *Scenario, p Part) error {
	if p.Zone != CentreCircle && p.Zone != OpponentHalf && p.Zone != OwnHalf {
		return errors.New("zone must be \"centre\", \"opponent-half\" or \"own-half\"")
	}
	if p.Scale != nil {
		if err := p.Scale.validate(); err != nil {
			return err
		}
	}
	return p.needNouns()
}

func (totalKind) describe(_ *Scenario, p Part) string {
	title, c := p.Title(SeatNames(2)), p.Scale
	if c == nil {
		return fmt.Sprintf("%s: %s for each point, with no cap.", title, p.Value)
	}
	return fmt.Sprintf("%s, %s. Each point is %s.", title, c.describe(), p.Value)
}

func (totalKind) check(*Scenario, Part, Board) error { return nil }

func (totalKind) lines(p Part, r Reading, _ fight) [2][]Line {
	a, b := r.figure(0), r.figure(1)
	if p.Scale == nil || a+b <= p.Scale.UpTo {
		return [2][]Line{p.times(a, 0), p.times(b, 1)}
	}
	line := func(own, other, scaled, seat int) []Line {
		words := fmt.Sprintf("%s against %d, scaled", Count(own, p.One, p.Many), other)
		return []Line{{Words: words, Halves: Halves(scaled) * p.Value[seat]}}
	}
	first, second := p.Scale.apply(a, b)
	return [2][]Line{line(a, b, first, 0), line(b, a, second, 1)}
}

func (totalKind) choices(_ *Scenario, p Part, _ fight) []choice {
	if p.Scale == nil {
		return nil
	}
	var scores choice
	add := func(a, b int) { scores = append(scores, Worth{Halves(a) * p.Value[0], Halves(b) * p.Value[1]}) }
	for a := range p.Scale.UpTo + 1 {
		for b := range p.Scale.UpTo - a + 1 {
			add(a, b)
		}
	}
	for _, score := range p.Scale.scores() {
		add(score[0], score[1])
		add(score[1], score[0])
	}
	return []choice{scores}
}

func (totalKind) boxes(_ *Scenario, p Part, r Reading, names []string) []Box {
	return []Box{figureBox(p.Title(names), "add up every unit", r.Figures, 2)}
}

func (totalKind) draw(_ *Scenario, p Part, b Board) []Shape {
	r := b[p.Field]
	if p.Zone == CentreCircle {
		circle := Shape{Kind: CircleShape, X: BoardWidth / 2, Y: BoardDepth / 2, W: 24, H: 24, Text: "12\""}
		if r.Figures != nil {
			circle.hold(Contested(r.figure(0), r.figure(1)))
		}
		return []Shape{circle}
	}
	shapes := make([]Shape, 2)
	for seat := range shapes {
		shapes[seat] = Shape{
			Kind: AreaShape, X: BoardWidth / 2, Y: BoardDepth / 4, W: BoardWidth - 8, H: 16, Text: say.Capital(p.Many),
		}
		if zoneDepth(p.Zone, seat, 0) > BoardDepth/2 {
			shapes[seat].Y = BoardDepth * 3 / 4
		}
		if r.figure(seat) > 0 {
			shapes[seat].Seat, shapes[seat].Text = seat+1, Count(r.figure(seat), p.One, p.Many)
		}
	}
	return shapes
}

func (totalKind) invent(_ *Scenario, _ Part, _ Board, random *rand.Rand) Reading {
	return Reading{Figures: []int{3 + random.IntN(14), 3 + random.IntN(14)}}
}

// A tally is only written down. It becomes a measure of the same name, for systems that count it.
type tallyKind struct{ perSeat }

func (tallyKind) validate(_ *Scenario, p Part) error {
	if p.Value != (Worth{}) {
		return errors.New("a tally scores no VP, so it has no value")
	}
	return nil
}

func (tallyKind) describe(_ *Scenario, p Part) string {
	return p.Title(SeatNames(2)) + ": no VP, but some scoring systems count them."
}

func (tallyKind) check(*Scenario, Part, Board) error      { return nil }
func (tallyKind) lines(Part, Reading, fight) [2][]Line    { return [2][]Line{} }
func (tallyKind) choices(*Scenario, Part, fight) []choice { return nil }
func (tallyKind) draw(*Scenario, Part, Board) []Shape     { return nil }

func (tallyKind) boxes(_ *Scenario, p Part, r Reading, names []string) []Box {
	return []Box{figureBox(p.Title(names), "if the event counts them", r.Figures, 2)}
}

func (tallyKind) invent(_ *Scenario, _ Part, _ Board, random *rand.Rand) Reading {
	return Reading{Figures: []int{1 + random.IntN(3), 1 + random.IntN(3)}}
}
