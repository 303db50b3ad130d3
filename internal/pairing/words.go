package pairing

import (
	"cmp"
	"fmt"

	"muster/internal/say"
)

func (e *event) name(p int) string {
	if name := e.players[p].Name; name != "" {
		return name
	}
	return fmt.Sprintf("Player %d", e.players[p].ID)
}

// ranked is a name with its rank: "Ana (1st)".
func (e *event) ranked(p int) string {
	if p == e.ringer {
		return e.name(p) + " (the ringer)"
	}
	return e.name(p) + " (" + say.Ordinal(cmp.Or(e.players[p].Rank, p+1)) + ")"
}

// names lists a table's worth of players in full, and only the first few of a crowd.
func (e *event) names(players []int) string {
	if len(players) <= largestTable {
		return list(players, e.name)
	}
	return fmt.Sprintf("%s, %s and %d others", e.name(players[0]), e.name(players[1]), len(players)-2)
}

// list joins words as in "Ana, Ben and Cy".
func list(items []int, word func(int) string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = word(item)
	}
	return say.List(words)
}
