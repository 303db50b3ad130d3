package desk

import "muster/scoring"

// Solo reports whether each entrant plays alone against the game, so that nobody is paired.
func Solo(e *scoring.Event) bool { return e.Game.Profile().MaxSeats == 1 }

// PairWord is the verb for making a round: "Pair", or "Set up" where nobody is paired.
func PairWord(e *scoring.Event) string {
	if Solo(e) {
		return "Set up"
	}
	return "Pair"
}
