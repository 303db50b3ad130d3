// Package roundrobin is the format in which every side meets every other once.
package roundrobin

import (
	"math/rand/v2"
	"slices"

	"muster/internal/format"
	"muster/internal/say"
	"muster/scoring"
)

// MostSides is the largest field, which takes 49 rounds.
const MostSides = 50

// Refused is the kind of whatever a round robin cannot do.
const Refused say.Kind = "not in a round robin"

// Format implements format.Format.
type Format struct{ Sides format.Sides }

// circle has an even number of places, with 0 in one that is empty. In each turn the last place meets the one that
// the turn is numbered after, and the others meet across that.
type circle []format.SideID

// circleOf gives the circle that round 1 fixed, or before that the one that the lot would give.
func (f Format) circleOf(e *scoring.Event) (c circle) {
	for _, place := range e.Circle {
		c = append(c, place.Side)
	}
	if len(c) == 0 {
		c = format.In(f.Sides.All(e))
		lot := rand.New(rand.NewPCG(uint64(e.Settings.Seed), 1))
		lot.Shuffle(len(c), func(i, j int) { c[i], c[j] = c[j], c[i] })
	}
	if len(c)%2 == 1 {
		c = append(c, 0)
	}
	return c
}

// meetings gives a turn's games and then its byes, among the sides that are in.
func (c circle) meetings(turn int, in []format.SideID) (games, byes []format.Meeting) {
	last := len(c) - 1
	for step := range len(c) / 2 {
		a, b := c[(turn+step)%last], c[(turn+last-step)%last]
		if step == 0 {
			b = c[last]
		}
		// Seats alternate, so that nobody is always first.
		if step%2 == 1 || step == 0 && turn%2 == 1 {
			a, b = b, a
		}
		if !slices.Contains(in, a) {
			a, b = b, a
		}
		switch {
		case !slices.Contains(in, a):
		case slices.Contains(in, b):
			games = append(games, format.Meeting{Sides: [2]format.SideID{a, b}, Reason: "Their turn in the round robin."})
		case b == 0:
			byes = append(byes, format.Meeting{Sides: [2]format.SideID{a}, Reason: "Their turn for the bye."})
		default:
			byes = append(byes, format.Meeting{Sides: [2]format.SideID{a}, Reason: "Their opponent has left."})
		}
	}
	return games, byes
}

// turnOf tells which turn a published round was from any of its games, and gives -1 if it has none.
func (c circle) turnOf(matches []format.Match) int {
	last := len(c) - 1
	for _, m := range matches {
		i, j := slices.Index(c, m.Sides[0]), slices.Index(c, m.Sides[1])
		switch {
		case m.Sides[1] == 0 || i < 0 || j < 0:
		case max(i, j) == last:
			return min(i, j)
		default:
			return (i + j) * (len(c) / 2) % last
		}
	}
	return -1
}

// turns gives the turn of each round, published or to come. One that drops have left with no game is skipped.
func (f Format) turns(e *scoring.Event) (turns []int) {
	c, in := f.circleOf(e), format.In(f.Sides.All(e))
	for round := range e.Rounds {
		turns = append(turns, c.turnOf(f.Sides.Matches(e, round+1)))
	}
	for turn := range len(c) - 1 {
		if games, _ := c.meetings(turn, in); len(games) > 0 && !slices.Contains(turns, turn) {
			turns = append(turns, turn)
		}
	}
	return turns
}

// Rounds follows from the field.
func (f Format) Rounds(e *scoring.Event) int {
	if sides := len(f.circleOf(e)); sides > MostSides {
		return sides - 1
	}
	return max(len(f.turns(e)), 1)
}

// Ready refuses a field that is too large.
func (f Format) Ready(e *scoring.Event) error {
	if n := len(format.In(f.Sides.All(e))); n > MostSides {
		return say.New(Refused, say.Subject{}, "A round robin takes up to %d sides, and this event has %d. Make it a Swiss.",
			MostSides, n)
	}
	return nil
}

// Plan fixes every game.
func (f Format) Plan(e *scoring.Event, round int) format.Plan {
	plan, in := format.Plan{Stage: format.RoundRobinStage}, format.In(f.Sides.All(e))
	if turns := f.turns(e); round <= len(turns) && turns[round-1] >= 0 {
		games, byes := f.circleOf(e).meetings(turns[round-1], in)
		plan.Fixed = slices.Concat(games, byes)
	}
	return plan
}

// Table implements format.Format.
func (f Format) Table(e *scoring.Event, after int) []format.Row { return f.Sides.Table(e, after) }
