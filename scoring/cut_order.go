package scoring

import (
	"fmt"
	"strings"
)

// ByCut is what puts a player of a cut above the next in the standings. No event lists it among its tiebreaks.
const ByCut Tiebreak = "cut"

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
