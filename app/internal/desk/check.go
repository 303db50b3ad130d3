package desk

import (
	"errors"
	"fmt"
	"strings"

	"muster/internal/say"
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
			faults = append(faults, checkScore(s.Event, round.Number, t))
		}
	}
	return looseResults(s), errors.Join(faults...)
}

func checkScore(e *scoring.Event, round int, t scoring.Table) error {
	fresh, err := e.Score(round, t, t.Result.Slip)
	if err == nil && sameFigures(fresh, t.Result) {
		return nil
	}
	about, where := aboutTable(round, t.Number), tableLine(e, round, t)
	if err != nil {
		return classify(WrongScore, about, fmt.Errorf("%s: the stored slip is not valid. %w", where, err))
	}
	return say.New(WrongScore, about, "%s: the stored score (%s) disagrees with its slip (%s).",
		where, t.Result.Tally(), fresh.Tally())
}

// tableLine gives "Round 2, table 3: Ana v Ben".
func tableLine(e *scoring.Event, round int, t scoring.Table) string {
	if t.IsBye() {
		return fmt.Sprintf("Round %d, %s", round, Seating(e, t))
	}
	return fmt.Sprintf("Round %d, table %d: %s", round, t.Number, strings.Join(e.Names(t.Players), " v "))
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
