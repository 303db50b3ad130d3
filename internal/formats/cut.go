package formats

import (
	"slices"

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

// PlayersGames gives the event as its players' totals count it, for reading only. It is Swiss, but where teams are cut
// and the others play on: the players of the cut would then be a game behind everyone else.
func PlayersGames(e *scoring.Event) *scoring.Event {
	if e.Settings.Teams.Size > 0 && len(e.Cuts) > 0 && e.Cuts[0].OthersPlayOn {
		return e
	}
	return Swiss(e)
}

// inCut reports whether the standings as of a round have a round of a cut behind them.
func inCut(e *scoring.Event, after int) bool {
	return len(e.Cuts) > 0 && min(after, len(e.Rounds)) > e.Cuts[0].After
}

// cutStandings gives the Swiss totals in the order of the cut. Where it is teams that are cut, players keep theirs.
func cutStandings(e *scoring.Event, after int) []scoring.Standing {
	standings := PlayersGames(e).Standings(after)
	if e.Settings.Teams.Size > 0 {
		return standings
	}
	var ahead []cutPlace
	for _, row := range Of(e).Table(e, after) {
		if row.Reached != "" {
			ahead = append(ahead, cutPlace{player: row.Players[0], reached: row.Reached})
		}
	}
	return cutFirst(e, standings, ahead)
}

// cutPlace says how far a player got in a cut.
type cutPlace struct {
	player  scoring.PlayerID
	reached string
}

// cutFirst moves the players of a cut to the top of the standings, in the order given.
func cutFirst(e *scoring.Event, standings []scoring.Standing, cut []cutPlace) []scoring.Standing {
	keys := slices.Concat([]scoring.Tiebreak{scoring.ByDisqualification, scoring.ByTP}, e.Settings.Tiebreaks,
		[]scoring.Tiebreak{scoring.ByLot})
	var top, rest []scoring.Standing
	place := func(s scoring.Standing) int {
		return slices.IndexFunc(cut, func(c cutPlace) bool { return c.player == s.Player.ID })
	}
	for _, s := range standings {
		i := place(s)
		if i < 0 {
			rest = append(rest, s)
			continue
		}
		// The player above now has another below, and leads them on the earliest key of any step between.
		if n := len(rest) - 1; n >= 0 && slices.Index(keys, s.AheadOn) < slices.Index(keys, rest[n].AheadOn) {
			rest[n].AheadOn = s.AheadOn
		}
		s.Reached, s.AheadOn = cut[i].reached, scoring.ByCut
		top = append(top, s)
	}
	slices.SortFunc(top, func(a, b scoring.Standing) int { return place(a) - place(b) })
	all := slices.Concat(top, rest)
	for i := range all {
		all[i].Rank = i + 1
	}
	if len(all) > 0 {
		all[len(all)-1].AheadOn = ""
	}
	return all
}
