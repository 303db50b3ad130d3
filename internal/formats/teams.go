package formats

import (
	"muster/internal/format/teams"
	"muster/scoring"
)

// TeamStandings gives the teams' table as of a round, in the format's order. It is empty but in a team event.
func TeamStandings(e *scoring.Event, after int) []teams.Standing {
	if !teams.On(e) {
		return nil
	}
	return teams.InOrder(e, after, Of(e).Table(e, after))
}

// TeamAwards gives the teams' prizes, with the podium from the format's order.
func TeamAwards(e *scoring.Event) []teams.Award {
	if !teams.On(e) {
		return nil
	}
	return teams.Awards(e, Of(e).Table(e, len(e.Rounds)))
}
