package formats

import (
	"muster/internal/format/teams"
	"muster/scoring"
)

// TeamStandings gives the teams' table as of a round, in the format's order. It is empty but in a team event.
// The matches of a cut decide the order, and add nothing to the figures.
func TeamStandings(e *scoring.Event, after int) []teams.Standing {
	if !teams.On(e) {
		return nil
	}
	order := Of(e).Table(e, after)
	if inCut(e, after) {
		return teams.InOrder(Swiss(e), after, order)
	}
	return teams.InOrder(e, after, order)
}

// TeamAwards gives the teams' prizes, with the podium from the format's order.
func TeamAwards(e *scoring.Event) []teams.Award {
	if !teams.On(e) {
		return nil
	}
	return teams.Awards(Swiss(e), Of(e).Table(e, len(e.Rounds)))
}
