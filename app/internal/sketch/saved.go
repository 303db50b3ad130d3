package sketch

import (
	"fmt"
	"slices"

	"muster/scoring"
)

// Fits refuses to take a part away from rounds whose saved slips record it. s is what Read gave.
func (d *Draft) Fits(e *scoring.Event, s *scoring.Scenario, rounds []int) error {
	for _, part := range d.value.Parts {
		if part.Field == "" || slices.ContainsFunc(s.Parts, func(p scoring.Part) bool { return p.Field == part.Field }) {
			continue
		}
		records := func(t scoring.Table) bool { return t.Result != nil && t.Result.Slip.Facts[part.Field] != nil }
		for _, round := range rounds {
			if round <= len(e.Rounds) && slices.ContainsFunc(e.Rounds[round-1].Tables, records) {
				return fmt.Errorf("The slips of round %d record “%s”. Put it back, or save a copy for other rounds only.",
					round, part.Title(scoring.SeatNames(2)))
			}
		}
	}
	return nil
}
