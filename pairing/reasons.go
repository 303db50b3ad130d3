package pairing

import (
	"slices"

	"muster/pairing/internal/blossom"
)

// reasons explains each table that is not plain neighbours. It works from the round alone,
// so a hand-made round is explained just as a computed one is.
func (v *review) reasons() []string {
	reasons := make([]string, v.tables)
	if v.TableSize == 1 {
		return reasons
	}
	aside := make([]bool, len(v.games)) // games that are not made from the standings
	for _, g := range v.fixed {
		if at := v.gameOf[g.players[0]]; v.keeps(g) && at < v.tables {
			aside[at], reasons[at] = true, v.sentence(g, "the organiser fixed this pairing")
		}
	}
	for i, g := range v.games {
		repeated := slices.ContainsFunc(g.players, func(p int) bool { return v.gameOf[p] != i })
		switch {
		case aside[i]:
		case i >= v.tables || repeated || len(g.players) < 2 || len(slices.Compact(slices.Clone(g.players))) < len(g.players):
			aside[i] = true
		case slices.Contains(g.players, v.ringer):
			aside[i], reasons[i] = true, v.sentence(g, v.whyRinger(g.players[0]))
		}
	}
	var order []int // the players of the other games, by rank
	pairsOnly := v.TableSize == 2
	for p, at := range v.gameOf[:v.n] {
		if at != nobody && !aside[at] {
			order = append(order, p)
			pairsOnly = pairsOnly && len(v.games[at].players) == 2
		}
	}
	if pairsOnly {
		v.explainPairs(order, reasons)
		return reasons
	}
	for i, g := range v.games[:v.tables] {
		if !aside[i] {
			reasons[i] = v.explainTable(g, order)
		}
	}
	return reasons
}

func (e *event) sentence(g game, why string) string {
	if len(g.players) == 2 {
		return e.ranked(g.players[0]) + " plays " + e.ranked(g.players[1]) + ": " + why + "."
	}
	return list(g.players, e.ranked) + " share a table: " + why + "."
}

func (v *review) whyRinger(p int) string {
	for other, player := range v.players[:v.n] {
		if own := v.players[p].Byes; player.Byes < own || player.Byes == own && other > p {
			return "an odd number of players were left to pair"
		}
	}
	return "the field is odd, and " + v.name(p) + " is the lowest-ranked of those with the fewest byes"
}

// obstacle says what stands against a playing b, or is empty. It calls a by the given name.
func (e *event) obstacle(a, b int, name func(int) string) string {
	switch {
	case e.barred.has(a, b):
		if when := e.metIn(a, b); when != "" {
			return name(a) + " met " + e.ranked(b) + " " + when
		}
		return name(a) + " and " + e.ranked(b) + " are on the never-pair list"
	case e.clubmates(a, b):
		return name(a) + " and " + e.ranked(b) + " are clubmates"
	case e.hasFaced(a, b):
		return name(a) + " has already faced " + e.players[b].Faction + ", which " + e.ranked(b) + " plays"
	case e.hasFaced(b, a):
		return e.ranked(b) + " has already faced " + e.players[a].Faction + ", which " + name(a) + " plays"
	}
	return ""
}

// explainPairs follows the rings in which the round's pairs and plain pairs alternate. A ring could be
// made plain without touching any other table, so whatever prevents that is the reason for all its tables.
func (v *review) explainPairs(order []int, reasons []string) {
	plain := make([]int, v.n)
	for i, p := range order {
		plain[p] = order[i^1]
	}
	seen := make([]bool, len(v.games))
	for _, start := range order {
		var ring []int
		for p := start; !seen[v.gameOf[p]]; {
			at := v.gameOf[p]
			seen[at], ring = true, append(ring, at)
			p = plain[v.games[at].players[0]+v.games[at].players[1]-p]
		}
		if len(ring) == 1 {
			reasons[ring[0]] = v.explainGap(v.games[ring[0]])
		} else if len(ring) > 1 {
			v.explainRing(ring, plain, reasons)
		}
	}
}

func (v *review) explainRing(ring, plain []int, reasons []string) {
	cause := ""
	for _, at := range ring {
		for _, p := range v.games[at].players {
			if why := v.obstacle(p, plain[p], v.name); why != "" && reasons[at] == "" {
				reasons[at] = v.sentence(v.games[at], why)
				if cause == "" {
					cause = "others had to move, because " + v.obstacle(p, plain[p], v.ranked)
				}
			}
		}
	}
	if cause == "" {
		cause = v.hiddenCause(ring, plain)
	}
	for _, at := range ring {
		if reasons[at] == "" {
			reasons[at] = v.sentence(v.games[at], cause)
		}
	}
}

// hiddenCause explains a ring whose plain pairs have nothing against them.
func (v *review) hiddenCause(ring, plain []int) string {
	var instead []game
	var gaps, plainGaps cost
	gap := func(a, b int) cost { return blossom.From(1).Times(square(v.traits[a].points - v.traits[b].points)) }
	for _, at := range ring {
		players := v.games[at].players
		gaps = gaps.Add(gap(players[0], players[1]))
		for _, p := range players {
			if p < plain[p] {
				instead = append(instead, game{players: []int{p, plain[p]}})
				plainGaps = plainGaps.Add(gap(p, plain[p]))
			}
		}
	}
	if v.look != nil {
		for at, g := range v.games {
			if !slices.Contains(ring, at) {
				instead = append(instead, g)
			}
		}
		if !v.look.possible(v.present().after(v.event, instead), v.later) {
			return "pairing neighbours now would force a rematch in a later round"
		}
	}
	if gaps.Less(plainGaps) {
		return "this keeps the gaps in points smaller"
	}
	return "no pairing rule calls for this"
}

// explainGap explains a table that would be plain but for players in between who are out of the draw.
func (v *review) explainGap(g game) string {
	for p := g.players[0] + 1; p < g.players[len(g.players)-1]; p++ {
		switch at := v.gameOf[p]; {
		case slices.Contains(g.players, p):
		case at == nobody:
			return v.sentence(g, v.ranked(p)+" is not in the round")
		case at >= v.tables:
			return v.sentence(g, v.ranked(p)+" has a bye")
		case v.resting(at) == p:
			return v.sentence(g, v.ranked(p)+" plays the ringer")
		default:
			return v.sentence(g, v.ranked(p)+" is already placed at another table")
		}
	}
	return ""
}

// explainTable looks for what keeps a larger table's players from the neighbours that it passes over.
func (v *review) explainTable(g game, order []int) string {
	first, _ := slices.BinarySearch(order, g.players[0])
	last, _ := slices.BinarySearch(order, g.players[len(g.players)-1])
	if last-first < len(g.players) {
		return v.explainGap(g)
	}
	passed := order[first:min(last, first+4*largestTable)]
	for _, b := range passed {
		for _, a := range g.players {
			if v.gameOf[b] == v.gameOf[a] {
				break
			}
			if why := v.obstacle(a, b, v.name); why != "" {
				return v.sentence(g, why)
			}
		}
	}
	short := v.isShort(len(g.players))
	for _, b := range passed {
		if short && v.gameOf[b] != v.gameOf[g.players[0]] && v.players[b].ShortTables > 0 {
			return v.sentence(g, v.ranked(b)+" has already sat at a short table")
		}
	}
	return v.sentence(g, "the players ranked between them are seated at other tables")
}
