package scoring

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"muster/internal/say"
)

type countKind struct{ perSeat }

// pool gives the parts that draw on the same counters as p, the one that owns them first.
func (s *Scenario) pool(p Part) []Part {
	if owner, shared := s.part(p.Shares); shared {
		p = owner
	}
	parts := []Part{p}
	for _, other := range s.Parts {
		if other.Shares == p.Field {
			parts = append(parts, other)
		}
	}
	return parts
}

func taken(pool []Part, b Board) (figures []int, sum int) {
	for _, part := range pool {
		for _, figure := range b[part.Field].Figures {
			figures, sum = append(figures, figure), sum+figure
		}
	}
	return figures, sum
}

func (countKind) validate(s *Scenario, p Part) error {
	switch {
	case p.Shares != "" && !s.canShare(p):
		return fmt.Errorf("shares %q must name a count with a common pool, and this part then has no count of its own",
			p.Shares)
	case p.Shares == "" && (p.Count < 1 || p.Count > maxPieces):
		return fmt.Errorf("count must be from 1 to %d", maxPieces)
	case p.Piles != nil && !p.pilesFit():
		return errors.New("piles needs a number of counters for each place in at")
	case p.Zone != "" && p.Zone != OwnHalf && p.Zone != OpponentHalf:
		return errors.New("zone must be \"own-half\" or \"opponent-half\"")
	}
	return p.needNouns()
}

// canShare reports whether p may draw on the pool that it names.
func (s *Scenario) canShare(p Part) bool {
	owner, found := s.part(p.Shares)
	return found && owner.Kind == Counters && owner.Shares == "" && !owner.EachSeat && !p.EachSeat && p.Count == 0
}

func (p Part) pilesFit() bool {
	impossible := func(size int) bool { return size < 0 || size > maxPieces }
	return len(p.Piles) == len(p.At) && !slices.ContainsFunc(p.Piles, impossible)
}

func (countKind) limit(s *Scenario, p Part) string {
	if p.EachSeat {
		return fmt.Sprintf("at most %d each", p.Count)
	}
	return fmt.Sprintf("at most %d in all", s.pool(p)[0].Count)
}

func (k countKind) describe(s *Scenario, p Part) string {
	return fmt.Sprintf("%s: %s each, %s.", p.Title(SeatNames(2)), p.Value, k.limit(s, p))
}

func (countKind) check(s *Scenario, p Part, b Board) error {
	if p.EachSeat {
		if most := slices.Max(b[p.Field].Figures); most > p.Count {
			return Refuse(p.Field, "A player can have at most %d, not %d.", p.Count, most)
		}
		return nil
	}
	// The fault is laid on the first part that takes the pool over its size.
	pool := s.pool(p)
	upTo := slices.IndexFunc(pool, func(q Part) bool { return q.Field == p.Field })
	if figures, sum := taken(pool[:upTo+1], b); sum > pool[0].Count {
		return Refuse(p.Field, "%s makes %d, and the table has only %d.",
			strings.Join(say.Numbers(figures), " + "), sum, pool[0].Count)
	}
	return nil
}

func (countKind) lines(p Part, r Reading, _ fight) [2][]Line {
	return [2][]Line{p.times(r.figure(0), 0), p.times(r.figure(1), 1)}
}

func (countKind) choices(s *Scenario, p Part, _ fight) []choice {
	if p.EachSeat {
		return slices.Repeat([]choice{{{}, {p.Value[0], 0}}, {{}, {0, p.Value[1]}}}, p.Count)
	}
	counter := choice{{}}
	for _, part := range s.pool(p) {
		counter = append(counter, Worth{part.Value[0], 0}, Worth{0, part.Value[1]})
	}
	return slices.Repeat([]choice{counter}, p.Count)
}

func (k countKind) boxes(s *Scenario, p Part, r Reading, names []string) []Box {
	return []Box{figureBox(p.Title(names), fmt.Sprintf("%s each, %s", p.Value, k.limit(s, p)), r.Figures, 2)}
}

func (countKind) draw(s *Scenario, p Part, b Board) []Shape {
	shapes := heldCounters(s, p, b)
	if p.EachSeat {
		shapes = append(shapes, countersToTake(p, b)...)
	} else {
		shapes = append(shapes, piledCounters(s, p, b)...)
	}
	for i := range shapes {
		if shapes[i].Kind == CounterShape {
			shapes[i].Field = p.Field
		}
	}
	return shapes
}

func heldCounters(s *Scenario, p Part, b Board) []Shape {
	row := 0
	for _, earlier := range s.Parts[:slices.IndexFunc(s.Parts, func(q Part) bool { return q.Field == p.Field })] {
		if earlier.Kind == Counters && earlier.Zone == p.Zone {
			row++
		}
	}
	var shapes []Shape
	for seat := range 2 {
		held := min(b[p.Field].figure(seat), maxPieces)
		depth := zoneDepth(p.Zone, seat, row)
		shapes = append(shapes, counterRow(held, BoardWidth/2, depth, seat+1, p.Value[seat].String())...)
	}
	return shapes
}

// countersToTake draws the counters that each seat has yet to take from the other's half.
func countersToTake(p Part, b Board) []Shape {
	var shapes []Shape
	for seat := range 2 {
		for _, at := range p.At[:min(len(p.At), max(p.Count-b[p.Field].figure(seat), 0))] {
			x, y := inHalf(at, 1-seat)
			counter := counterRow(1, x, y, 0, p.Value[seat].String())[0]
			counter.Item = seat + 1
			shapes = append(shapes, counter)
		}
	}
	return shapes
}

// piledCounters draws the counters that nobody holds in their piles, the first pile longest.
func piledCounters(s *Scenario, p Part, b Board) []Shape {
	var shapes []Shape
	_, gone := taken(s.pool(p), b)
	left, planned := p.Count-gone, p.pilesAddUp()
	for i, at := range p.At {
		size := (left + len(p.At) - i - 1) / (len(p.At) - i)
		if planned {
			size = p.Piles[i]
		}
		size = max(min(size, left), 0)
		left -= size
		shapes = append(shapes, Shape{Kind: SpotShape, X: float32(at[0]), Y: float32(at[1]), W: 1.2, H: 1.2})
		shapes = append(shapes, counterPile(size, float32(at[0]), float32(at[1]), p.Value[0].String())...)
	}
	return shapes
}

// pilesAddUp reports whether the piles are those of this pool. With a zone, the other counters start on units.
func (p Part) pilesAddUp() bool {
	left := p.Count
	for _, size := range p.Piles {
		left -= size
	}
	return len(p.Piles) > 0 && (left == 0 || left > 0 && p.Zone != "")
}

func (countKind) invent(s *Scenario, p Part, b Board, random *rand.Rand) Reading {
	if p.EachSeat {
		return Reading{Figures: []int{random.IntN(p.Count + 1), random.IntN(p.Count + 1)}}
	}
	pool := s.pool(p)
	_, gone := taken(pool, b)
	figures := []int{0, 0}
	for range pool[0].Count - gone {
		if random.IntN(10*len(pool)) < 9 {
			figures[random.IntN(2)]++
		}
	}
	return Reading{Figures: figures}
}
