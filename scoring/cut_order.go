package scoring

import (
	"fmt"
	"slices"
	"strings"
)

// ByCut is what puts a player of a cut above the next in the standings. No event lists it among its tiebreaks.
const ByCut Tiebreak = "cut"

// CutPlace says how far a player got in a cut.
type CutPlace struct {
	Player  PlayerID
	Reached string
}

// CutFirst moves the players of a cut to the top of the standings, in the order given.
func (e *Event) CutFirst(standings []Standing, cut []CutPlace) []Standing {
	keys := slices.Concat([]Tiebreak{ByDisqualification, ByTP}, e.Settings.Tiebreaks, []Tiebreak{ByLot})
	var top, rest []Standing
	place := func(s Standing) int {
		return slices.IndexFunc(cut, func(c CutPlace) bool { return c.Player == s.Player.ID })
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
		s.Reached, s.AheadOn = cut[i].Reached, ByCut
		top = append(top, s)
	}
	slices.SortFunc(top, func(a, b Standing) int { return place(a) - place(b) })
	all := slices.Concat(top, rest)
	for i := range all {
		all[i].Rank = i + 1
	}
	if len(all) > 0 {
		all[len(all)-1].AheadOn = ""
	}
	return all
}

// whyInCut ends the sentence that says why a player of a cut is above the next.
func whyInCut(above, below Standing) string {
	switch below.Reached {
	case "":
		return ", who is not in the cut."
	case above.Reached:
		return " as the higher seed: they got as far in the cut."
	}
	return fmt.Sprintf(" in the cut: %s, against %s.", strings.ToLower(above.Reached), strings.ToLower(below.Reached))
}

// cutRank sorts the players of a cut by their rank, and everyone else level behind them.
func (s Standing) cutRank() int {
	if s.Reached == "" {
		return MaxPlayers + 1
	}
	return s.Rank
}
