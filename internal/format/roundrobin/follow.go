package roundrobin

import (
	"slices"

	"muster/internal/format"
	"muster/internal/say"
	"muster/scoring"
)

// Follow fixes the circle at round 1, lets a late entrant take the bye's place, and fits the schedule to the field.
// Until round 1 the schedule is only the list of scenarios to repeat.
func (f Format) Follow(before, after *scoring.Event) error {
	if len(after.AskedByes) > 0 {
		return say.New(Refused, say.Subject{}, "In a round robin everyone meets everyone, so nobody can ask for a bye.")
	}
	if len(after.Rounds) == 0 {
		after.Circle = nil
		return nil
	}
	if len(after.Cuts) > 0 {
		return nil
	}
	c, err := f.circleOf(after).seat(f.Sides.All(after))
	if err != nil {
		return err
	}
	after.Circle = nil
	for _, side := range c {
		after.Circle = append(after.Circle, scoring.Seed{Side: side})
	}
	rounds, asked := f.Rounds(after), len(after.Settings.Schedule)
	if asked != rounds && asked != len(before.Settings.Schedule) && len(before.Cuts) == 0 {
		return say.New(Refused, say.Subject{Field: "rounds"}, "The field sets the length of a round robin: here it is %s.",
			say.Count(rounds, "round", "rounds"))
	}
	return after.SetSchedule(after.Settings.Schedule, rounds)
}

// seat empties the places of sides that have been removed, and gives each newcomer an empty one.
func (c circle) seat(sides []format.Side) (circle, error) {
	for i, id := range c {
		if !slices.ContainsFunc(sides, func(s format.Side) bool { return s.ID == id }) {
			c[i] = 0
		}
	}
	for _, side := range sides {
		if !side.In || slices.Contains(c, side.ID) {
			continue
		}
		empty := slices.Index(c, 0)
		if empty < 0 {
			return nil, say.New(Refused, say.Subject{},
				"The round robin has begun, and %s could join only in place of a bye, which it does not have.", side.Name)
		}
		c[empty] = side.ID
	}
	return c, nil
}
