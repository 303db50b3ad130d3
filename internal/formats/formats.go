// Package formats is the one list of formats. The desk, the view and the reports ask it about an event.
package formats

import (
	"muster/internal/format"
	"muster/internal/format/knockout"
	"muster/internal/format/roundrobin"
	"muster/internal/format/singles"
	"muster/internal/format/swiss"
	"muster/internal/format/teams"
	"muster/scoring"
)

// SidesOf says what an event pairs and ranks.
func SidesOf(e *scoring.Event) format.Sides {
	if teams.On(e) {
		return teams.Sides{}
	}
	return singles.Sides{}
}

// Of gives an event's format.
func Of(e *scoring.Event) format.Format {
	if len(e.Cuts) > 0 {
		return knockout.Format{Sides: SidesOf(e), Before: beforeCut(e)}
	}
	return beforeCut(e)
}

// beforeCut gives the format that an event starts in.
func beforeCut(e *scoring.Event) format.Format {
	if e.Settings.Format == scoring.RoundRobin {
		return roundrobin.Format{Sides: SidesOf(e)}
	}
	return swiss.Format{Sides: SidesOf(e)}
}

// ToPair counts the rounds that have yet to be paired.
func ToPair(e *scoring.Event) int { return Of(e).Rounds(e) - len(e.Rounds) }

// Finished reports whether every round has been played, and nothing is left to decide.
func Finished(e *scoring.Event) bool {
	for i := range e.Rounds {
		if _, out := e.Rounds[i].Progress(); len(out) > 0 {
			return false
		}
	}
	return ToPair(e) <= 0 && Of(e).Ready(e) == nil
}

// Begun gives the event without a latest round that waits for its first result. Such a round's byes have their points
// already, which have no place in standings that are posted as those after the round before.
func Begun(e *scoring.Event) *scoring.Event {
	last := len(e.Rounds) - 1
	if last < 0 {
		return e
	}
	if games, out := e.Rounds[last].Progress(); games == 0 || len(out) < games {
		return e
	}
	before := *e
	before.Rounds = e.Rounds[:last:last]
	return &before
}
