package desk

import (
	"errors"
	"fmt"
	"strings"

	"muster/scoring"
)

// Check goes through the whole file, and scores every slip again to see that it gives what is stored.
// It returns what is still to come, which is no fault.
func (d *Desk) Check() ([]Loose, error) {
	if err := d.store.Check(); err != nil {
		return nil, err
	}
	s, err := d.Snapshot()
	if err != nil {
		return nil, err
	}
	var faults []error
	for _, round := range s.Rounds {
		for _, t := range round.Tables {
			if t.Result == nil {
				continue
			}
			where := fmt.Sprintf("Round %d, %s", round.Number, strings.Replace(Seating(s.Event, t), "Table", "table", 1))
			if fresh, err := s.Score(round.Number, t, t.Result.Slip); err != nil {
				faults = append(faults, fmt.Errorf("%s: the stored slip is not valid. %w", where, err))
			} else if !sameFigures(fresh, t.Result) {
				faults = append(faults, fmt.Errorf("%s: the stored score (%s) disagrees with its slip (%s).", where, t.Result.Tally(), fresh.Tally()))
			}
		}
	}
	return looseResults(s), errors.Join(faults...)
}

// sameFigures leaves the wording out, which a later Muster may improve.
func sameFigures(a, b *scoring.Result) bool {
	bare := func(r *scoring.Result) *scoring.Result {
		c := *r
		c.Remark, c.Scores = "", nil
		for _, score := range r.Scores {
			var sum scoring.Line
			for _, line := range score.Lines {
				sum.Halves += line.Halves
			}
			score.Lines = []scoring.Line{sum}
			c.Scores = append(c.Scores, score)
		}
		return &c
	}
	return bare(a).Same(bare(b))
}
