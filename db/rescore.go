package db

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"muster/internal/say"
	"muster/scoring"
)

// disagreements scores every slip again, and says wherever that does not give what is stored.
func disagreements(e *scoring.Event) (faults []error) {
	for _, round := range e.Rounds {
		for _, t := range round.Tables {
			if t.Result == nil {
				continue
			}
			names := e.Names(t.Players)
			where := fmt.Sprintf("Round %d, table %d: %s", round.Number, t.Number, strings.Join(names, " v "))
			if t.IsBye() {
				where = fmt.Sprintf("Round %d, the bye of %s", round.Number, names[0])
			}
			fresh, err := e.Score(round.Number, t, t.Result.Slip)
			if err != nil {
				faults = append(faults, fmt.Errorf("%s: the stored slip is not valid. %w", where, err))
			} else if words := differences(names, t.Result, fresh); len(words) > 0 {
				faults = append(faults, fmt.Errorf("%s: the stored score disagrees with its slip: %s.",
					where, strings.Join(words, "; ")))
			}
		}
	}
	return faults
}

// differences names each figure in which two results differ. It leaves out the wording, which may be improved.
func differences(names []string, stored, fresh *scoring.Result) (words []string) {
	note := func(what, was, is string) {
		if was != is {
			words = append(words, fmt.Sprintf("%s is stored as %s, and the slip gives %s", what, was, is))
		}
	}
	figure := fmt.Sprint
	note("the ending", string(stored.Ending), string(fresh.Ending))
	note("“kills missing”", figure(stored.KillsMissing), figure(fresh.KillsMissing))
	if !stored.Slip.Equal(fresh.Slip) {
		words = append(words, "its facts are not in the form that Muster writes")
	}
	for seat, name := range names {
		was, is := stored.Scores[seat], fresh.Scores[seat]
		note(name+"'s VP total", figure(was.VP), figure(is.VP))
		if was.VP == is.VP {
			note(name+"'s sum before rounding", unrounded(was).String(), unrounded(is).String())
		}
		note(name+"'s outcome", string(was.Outcome), string(is.Outcome))
		note(name+"'s place", figure(was.Place), figure(is.Place))
		note(name+"'s total of kills", figure(was.Kills), figure(is.Kills))
		note(name+"'s forfeit", figure(was.Forfeit), figure(is.Forfeit))
		if !maps.Equal(was.Measures, is.Measures) {
			note(name+"'s tally", measures(was), measures(is))
		}
	}
	return words
}

func unrounded(score scoring.Score) (sum scoring.Halves) {
	for _, line := range score.Lines {
		sum += line.Halves
	}
	return sum
}

func measures(score scoring.Score) string {
	words := []string{"nothing"}
	for i, name := range slices.Sorted(maps.Keys(score.Measures)) {
		words = append(words[:i], fmt.Sprint(name, " ", score.Measures[name]))
	}
	return say.List(words)
}
