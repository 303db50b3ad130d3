package view

import (
	"fmt"

	"muster/app/internal/desk"
	"muster/internal/formats"
	"muster/internal/say"
	"muster/scoring"
)

// ranksIf says where a game's players would stand if it had another slip. While ranks are hidden it says nothing.
func ranksIf(s *desk.Snapshot, played desk.Played, slip scoring.Slip) (lines []string) {
	if rankingOf(s) == Hidden {
		return nil
	}
	e := s.Clone()
	table, _ := e.Rounds[played.Round-1].TableOf(played.Table.Players[0])
	result, err := e.Score(played.Round, *table, slip)
	if err != nil {
		return []string{err.Error()}
	}
	table.Result = result
	now, then := formats.Ranks(s.Event, len(s.Rounds)), formats.Ranks(e, len(e.Rounds))
	for _, id := range table.Players {
		name := e.Player(id).Name
		switch from, to := now[id], then[id]; {
		case to == 0:
		case rankingOf(s) == Early:
			lines = append(lines, fmt.Sprintf("%s would be %s.", name, say.Ordinal(to)))
		case from == to:
			lines = append(lines, fmt.Sprintf("%s would stay %s.", name, say.Ordinal(to)))
		default:
			lines = append(lines, fmt.Sprintf("%s would go from %s to %s.", name, say.Ordinal(from), say.Ordinal(to)))
		}
	}
	return lines
}
