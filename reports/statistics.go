package reports

import (
	writers "muster/internal/reports"
	"muster/scoring"
)

// Stats are the results by faction and by scenario. Only games really played count:
// byes, no-shows and overturned games do not.
type Stats struct {
	// Factions are in order of wins, and leave out players who named none.
	Factions []FactionStats
	// Scenarios are those with a game, in the order they were first played.
	Scenarios []ScenarioStats
}

// FactionStats are the totals of the players of one faction who have played.
type FactionStats struct {
	Name                             string
	Players, Wins, Draws, Losses, VP int
}

// ScenarioStats are the totals of one scenario. WinnerVP sums the VP of each game's best seat and
// LoserVP those of its worst, draws included, so either over Games is a mean. A seat alone is both.
type ScenarioStats struct {
	Name                            string
	Games, Draws, WinnerVP, LoserVP int
}

// Statistics sums up the games of an event.
func Statistics(e *scoring.Event) Stats {
	var stats Stats
	sums := writers.Statistics(e)
	for _, faction := range sums.Factions {
		stats.Factions = append(stats.Factions, FactionStats(faction))
	}
	for _, scenario := range sums.Scenarios {
		stats.Scenarios = append(stats.Scenarios, ScenarioStats(scenario))
	}
	return stats
}
