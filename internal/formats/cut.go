package formats

import (
	"muster/internal/format/knockout"
	"muster/scoring"
)

// Bracket gives an event's top cut as it stands, or nil when it has none.
func Bracket(e *scoring.Event) *knockout.Bracket {
	if cut, has := Of(e).(knockout.Format); has {
		return cut.Bracket(e)
	}
	return nil
}

// Swiss gives the event without the games of any cut, for reading only. Totals and tiebreaks come from it.
func Swiss(e *scoring.Event) *scoring.Event {
	if cut, has := Of(e).(knockout.Format); has && inCut(e, len(e.Rounds)) {
		return cut.Swiss(e)
	}
	return e
}

// inCut reports whether the standings as of a round have a round of a cut behind them.
func inCut(e *scoring.Event, after int) bool {
	return len(e.Cuts) > 0 && min(after, len(e.Rounds)) > e.Cuts[0].After
}

// cutStandings gives the Swiss totals in the order of the cut. Where it is teams that are cut, players keep theirs.
func cutStandings(e *scoring.Event, after int) []scoring.Standing {
	standings := Swiss(e).Standings(after)
	if e.Settings.Teams.Size > 0 {
		return standings
	}
	var ahead []scoring.CutPlace
	for _, row := range Of(e).Table(e, after) {
		if row.Reached != "" {
			ahead = append(ahead, scoring.CutPlace{Player: row.Players[0], Reached: row.Reached})
		}
	}
	return e.CutFirst(standings, ahead)
}
