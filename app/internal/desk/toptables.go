package desk

import (
	"cmp"
	"slices"

	"muster/internal/format"
	"muster/internal/format/teams"
	"muster/internal/pairing"
	"muster/scoring"
)

// topTables is how many of a round's games, or matches, are seated by rank. Round 1 has no ranks.
func topTables(e *scoring.Event, round int) int {
	if round < 2 {
		return 0
	}
	return e.Settings.TopTables
}

// leading names a side of each game of a cut, the final first. These go before any game of those who play on.
func leading(plan format.Plan) (sides []pairing.ID) {
	if plan.Stage == format.CutStage {
		for _, meeting := range plan.Fixed {
			sides = append(sides, pairing.ID(meeting.Sides[0]))
		}
	}
	return sides
}

func isMatch(b bout) bool { return !b.isBye() }

// leadersFirst puts the matches of a round robin that belong on the top tables first. A cut's are in order already.
func (r *teamRound) leadersFirst(bouts []bout) {
	if topTables(r.e, r.number) == 0 || r.plan.Stage == format.CutStage {
		return
	}
	ranks := map[scoring.TeamID]int{}
	for _, team := range teams.PairingOrder(r.e, r.number-1) {
		ranks[team.ID] = team.Rank
	}
	best := func(b bout) int { return min(ranks[b.teams[0]], ranks[b.teams[1]]) }
	slices.SortStableFunc(bouts, func(a, b bout) int { return cmp.Compare(best(a), best(b)) })
}
