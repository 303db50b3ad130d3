package reports

import (
	"cmp"
	"slices"
	"strconv"

	"muster/internal/say"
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
	factions, scenarios, counted := map[string]int{}, map[string]int{}, map[scoring.PlayerID]bool{}
	for _, round := range e.Rounds {
		scenario := e.Rules(round.Number).Scenario
		for _, t := range round.Tables {
			if t.Result == nil || !t.Result.Met() || t.Result.Ending == scoring.Overturned {
				continue
			}
			if _, seen := scenarios[scenario.ID]; !seen {
				scenarios[scenario.ID] = len(stats.Scenarios)
				stats.Scenarios = append(stats.Scenarios, ScenarioStats{Name: scenario.Name})
			}
			stats.Scenarios[scenarios[scenario.ID]].count(t.Result.Scores)
			for seat, id := range t.Players {
				for _, person := range e.Fielded(e.Player(id)) {
					stats.faction(person.Faction, factions).count(t.Result.Scores[seat], !counted[id])
				}
				counted[id] = true
			}
		}
	}
	slices.SortFunc(stats.Factions, func(a, b FactionStats) int {
		return cmp.Or(b.Wins-a.Wins, b.Draws-a.Draws, a.Losses-b.Losses, cmp.Compare(a.Name, b.Name))
	})
	return stats
}

// faction finds a faction's totals through an index of them by key, or starts them.
func (s *Stats) faction(name string, index map[string]int) *FactionStats {
	key := say.Key(name)
	if _, seen := index[key]; !seen {
		index[key] = len(s.Factions)
		s.Factions = append(s.Factions, FactionStats{Name: name})
	}
	return &s.Factions[index[key]]
}

func (f *FactionStats) count(score scoring.Score, newPlayer bool) {
	if newPlayer {
		f.Players++
	}
	f.VP += score.VP
	switch score.Outcome {
	case scoring.Win:
		f.Wins++
	case scoring.Draw:
		f.Draws++
	case scoring.Loss:
		f.Losses++
	}
}

func (s *ScenarioStats) count(scores []scoring.Score) {
	// The outcome comes first, as the winner of a conceded game may have fewer VP.
	worth := []scoring.Outcome{scoring.Loss, scoring.Draw, scoring.Win}
	order := func(a, b scoring.Score) int {
		return cmp.Or(slices.Index(worth, a.Outcome)-slices.Index(worth, b.Outcome), a.VP-b.VP)
	}
	best, worst := slices.MaxFunc(scores, order), slices.MinFunc(scores, order)
	s.Games, s.WinnerVP, s.LoserVP = s.Games+1, s.WinnerVP+best.VP, s.LoserVP+worst.VP
	if best.Outcome == scoring.Draw {
		s.Draws++
	}
}

func mean(sum, count int) cell {
	return cell{strconv.FormatFloat(float64(sum)/float64(count), 'f', 2, 64), true}
}

func (j *job) statisticsTables() (factions, scenarios table) {
	stats := Statistics(j.event)
	factions = tabulate("Statistics", stats.Factions, []field[FactionStats]{
		{column{title: j.factionWord(), strong: true}, func(f FactionStats) cell { return text(f.Name) }},
		counted("Players", "", func(f FactionStats) int { return f.Players }),
		counted("Wins", "W", func(f FactionStats) int { return f.Wins }),
		counted("Draws", "D", func(f FactionStats) int { return f.Draws }),
		counted("Losses", "L", func(f FactionStats) int { return f.Losses }),
		{column{title: "Mean VP", figures: true}, func(f FactionStats) cell { return mean(f.VP, f.Wins+f.Draws+f.Losses) }},
	})
	scenarios = tabulate("Scenario statistics", stats.Scenarios, []field[ScenarioStats]{
		{column{title: "Scenario", strong: true}, func(s ScenarioStats) cell { return text(s.Name) }},
		counted("Games", "", func(s ScenarioStats) int { return s.Games }),
		counted("Draws", "", func(s ScenarioStats) int { return s.Draws }),
		{column{title: "Winner's mean VP", figures: true}, func(s ScenarioStats) cell { return mean(s.WinnerVP, s.Games) }},
		{column{title: "Loser's mean VP", figures: true}, func(s ScenarioStats) cell { return mean(s.LoserVP, s.Games) }},
	})
	if j.profile.MaxSeats == 1 {
		scenarios = scenarios.keep(func(c int) bool { return c < 4 })
		scenarios.columns[3].title = "Mean VP"
	}
	return factions.inTerms(j), scenarios.inTerms(j)
}
