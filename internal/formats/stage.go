package formats

import (
	"fmt"

	"muster/scoring"
)

// Stage gives the title of a round of a cut, such as "Semi-finals". It is empty for any other round.
func Stage(e *scoring.Event, round int) string {
	if len(e.Cuts) == 0 || round <= e.Cuts[0].After {
		return ""
	}
	return Of(e).Plan(e, round).Title
}

// Staged adds a round's stage, if it has one, to words that name the round.
func Staged(e *scoring.Event, round int, words string) string {
	if stage := Stage(e, round); stage != "" {
		return words + " · " + stage
	}
	return words
}

// RoundName reads like "Round 2", or in a cut "Round 5 · Semi-finals".
func RoundName(e *scoring.Event, round int) string {
	return Staged(e, round, fmt.Sprint("Round ", round))
}
