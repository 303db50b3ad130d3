package matchday

import (
	"slices"

	"muster/internal/format/teams"
	"muster/scoring"
)

// Unsettled says of each team whose place, as of a round, rests on a provisional result or on missing kills, which.
func Unsettled(e *scoring.Event, round int, table []teams.Standing) map[scoring.TeamID]string {
	marks := map[scoring.TeamID]string{}
	if order := teams.Order(e); slices.Contains(order, scoring.TeamKills) {
		later, start := order[slices.Index(order, scoring.TeamKills):], 0
		lacking := teamsWith(e, round, (*scoring.Result).AwaitsKills)
		for end, s := range table {
			if s.AheadOn == teams.ByLot || slices.Contains(later, s.AheadOn) {
				continue
			}
			level := table[start : end+1]
			if len(level) > 1 && slices.ContainsFunc(level, func(s teams.Standing) bool { return lacking[s.ID] }) {
				for _, team := range level {
					marks[team.ID] = "kills missing"
				}
			}
			start = end + 1
		}
	}
	for id := range teamsWith(e, round, func(r *scoring.Result) bool { return r != nil && r.Slip.Provisional }) {
		marks[id] = "provisional"
	}
	return marks
}

// teamsWith gives the teams that have a result of some sort, up to a round.
func teamsWith(e *scoring.Event, after int, is func(*scoring.Result) bool) map[scoring.TeamID]bool {
	found, teamOf := map[scoring.TeamID]bool{}, e.Membership()
	for _, round := range e.Rounds[:max(min(after, len(e.Rounds)), 0)] {
		for _, t := range round.Tables {
			for _, id := range t.Players {
				if is(t.Result) {
					found[teamOf[id]] = true
				}
			}
		}
	}
	return found
}
