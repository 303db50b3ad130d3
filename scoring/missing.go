package scoring

import (
	"slices"
	"strings"
)

// AwaitsKills reports whether there is a result whose kills are still to come. A concession needs none.
func (r *Result) AwaitsKills() bool { return r != nil && r.KillsMissing && r.Ending != Conceded }

// markMissing marks the places that a figure still to be entered could change: those of players who are level until
// the tiebreak that counts it, when one of them lacks it.
func (e *Event) markMissing(ranked []*Standing, rounds []Round) {
	for i, t := range slices.Backward(e.Settings.Tiebreaks) {
		lacking := e.lacking(t, rounds)
		if len(lacking) == 0 {
			continue
		}
		label := e.Label(ByKills)
		if _, isTally := t.Tally(); isTally {
			label = e.Label(t)
		}
		start := 0
		for end, s := range ranked {
			if s.AheadOn == ByLot || slices.Contains(e.Settings.Tiebreaks[i:], s.AheadOn) {
				continue
			}
			markLevel(ranked[start:end+1], lacking, strings.ToLower(label)+" missing")
			start = end + 1
		}
	}
}

func markLevel(level []*Standing, lacking map[PlayerID]bool, words string) {
	if len(level) > 1 && slices.ContainsFunc(level, func(s *Standing) bool { return lacking[s.Player.ID] }) {
		for _, s := range level {
			s.Missing = words
		}
	}
}

// lacking gives the players with a game whose slip lacks what a tiebreak counts.
func (e *Event) lacking(t Tiebreak, rounds []Round) map[PlayerID]bool {
	field, isTally := t.Tally()
	if !isTally && t != ByKills && t != ByKillsDiff && t != ByPointsLost {
		return nil
	}
	players := map[PlayerID]bool{}
	for _, round := range rounds {
		lacks := (*Result).AwaitsKills
		if isTally {
			lacks = e.Rules(round.Number).lacksTally(field)
		}
		for _, table := range round.Tables {
			if !lacks(table.Result) {
				continue
			}
			for _, id := range table.Players {
				players[id] = true
			}
		}
	}
	return players
}

// lacksTally gives the test for a game that was played out, and whose slip leaves a tally of the scenario blank.
// A result that was read without its facts cannot be judged.
func (r Rules) lacksTally(field string) func(*Result) bool {
	_, asked := r.Scenario.part(field)
	return func(result *Result) bool {
		return asked && result != nil && (result.Ending == Played || result.Ending == TimedOut) &&
			len(result.Slip.Facts) > 0 && result.Slip.Facts[field] == nil
	}
}
