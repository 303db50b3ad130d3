package formats

import (
	"slices"

	"muster/scoring"
)

// Standings gives the players' standings as of a round, in the format's order.
func Standings(e *scoring.Event, after int) []scoring.Standing {
	if inCut(e, after) {
		return cutStandings(e, after)
	}
	return e.Standings(after)
}

// Ranks gives each ranked player's place in Standings.
func Ranks(e *scoring.Event, after int) map[scoring.PlayerID]int {
	ranks := make(map[scoring.PlayerID]int, len(e.Players))
	for _, s := range Standings(e, after) {
		ranks[s.Player.ID] = s.Rank
	}
	return ranks
}

// Overall adds the judged scores to the latest Standings.
func Overall(e *scoring.Event) []scoring.Overall { return e.OverallOf(Standings(e, len(e.Rounds))) }

// Awards gives the players' prizes, with the podium from the format's order.
func Awards(e *scoring.Event) []scoring.Award {
	return slices.Concat(PlayersGames(e).AwardsByPrize(Standings(e, len(e.Rounds)))...)
}
