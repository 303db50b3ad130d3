package view

import (
	"fmt"
	"slices"

	"muster/app/internal/desk"
	"muster/internal/bracket"
	"muster/internal/format"
	"muster/internal/formats"
	"muster/scoring"
)

func bracketOf(s *desk.Snapshot) bracket.Chart {
	cut := formats.Bracket(s.Event)
	switch {
	case cut == nil, !cut.Settled && rankingOf(s) != Shown:
		return bracket.Chart{}
	case s.StandingsHidden():
		return bracket.Of(cut).Hidden()
	}
	return bracket.Of(cut)
}

// RoundName reads like "Round 2", or in a cut "Round 5 · Semi-finals".
func RoundName(number int, stage string) string { return Dotted(fmt.Sprint("Round ", number), stage) }

// outOfCut tells a player that the cut goes on without them. It is empty for anyone who may have a game to come.
func outOfCut(e *scoring.Event, id PlayerID) Notice {
	cut := formats.Bracket(e)
	if cut == nil || !cut.Settled {
		return Notice{}
	}
	sides := formats.SidesOf(e).All(e)
	i := slices.IndexFunc(sides, func(s format.Side) bool { return slices.Contains(s.Players, id) })
	if i < 0 || !sides[i].In {
		return Notice{}
	}
	const follow = "Your results stand. The bracket shows how the cut goes on."
	side, over := sides[i].ID, formats.RoundName(e, len(e.Rounds))
	if cut.Seed(side) == 0 && !cut.OthersPlayOn {
		return notice(over, "Not in the cut", fmt.Sprintf("The top %d play on.", len(cut.Seeds)), follow)
	}
	// Nothing is said of the last round, whose results may be kept for the awards.
	for _, round := range slices.Backward(cut.Rounds) {
		for _, m := range round.All() {
			if !m.Has(side) {
				continue
			}
			if m.Loser().Side != side || round.Number == cut.After+len(cut.Rounds) {
				return Notice{}
			}
			return notice(over, "Out of the cut", Dotted(m.Title, m.Winner().Name+" went through."), follow)
		}
	}
	return Notice{}
}
