package pairing

import (
	"fmt"
	"slices"

	"muster/internal/pairing/blossom"
	"muster/internal/say"
)

// causes explains each table that is not plain neighbours. It works from the round alone,
// so a hand-made round is explained just as a computed one is.
func (v *review) causes() []say.Message {
	causes := make([]say.Message, v.tables)
	if v.TableSize == 1 {
		return causes
	}
	aside := v.setAside(causes)
	var order []int // the players of the other games, by rank
	pairsOnly := v.TableSize == 2
	for p, at := range v.gameOf[:v.n] {
		if at != nobody && !aside[at] {
			order = append(order, p)
			pairsOnly = pairsOnly && len(v.games[at].players) == 2
		}
	}
	if pairsOnly {
		v.explainPairs(order, causes)
		return causes
	}
	for i, g := range v.games[:v.tables] {
		if !aside[i] {
			causes[i] = v.explainTable(g, order)
		}
	}
	return causes
}

// setAside marks the games that are not made from the standings, and explains those that have a cause.
func (v *review) setAside(causes []say.Message) []bool {
	aside := make([]bool, len(v.games))
	for _, g := range v.fixed {
		if at := v.gameOf[g.players[0]]; v.keeps(g) && at < v.tables {
			aside[at], causes[at] = true, v.because(Fixed, "the organiser fixed this pairing", g.players...)
		}
	}
	for i, g := range v.games {
		repeated := slices.ContainsFunc(g.players, func(p int) bool { return v.gameOf[p] != i }) ||
			len(slices.Compact(slices.Clone(g.players))) < len(g.players)
		switch {
		case aside[i]:
		case i >= v.tables || repeated || len(g.players) < 2:
			aside[i] = true
		case slices.Contains(g.players, v.ringer):
			aside[i], causes[i] = true, v.because(OddField, v.whyRinger(g.players[0]), g.players[0])
		}
	}
	return aside
}

// because makes a cause. Its subject is the players whom the clause is about, who may sit elsewhere.
func (e *event) because(kind say.Kind, clause string, players ...int) say.Message {
	return say.Message{Kind: kind, About: e.about(0, players...), Text: clause}
}

// sentence gives a game's cause in full, or nothing when it has none.
func (e *event) sentence(g game, cause say.Message) string {
	switch {
	case cause.Kind == "":
		return ""
	case len(g.players) == 2:
		return e.ranked(g.players[0]) + " plays " + e.ranked(g.players[1]) + ": " + cause.Text + "."
	}
	return list(g.players, e.ranked) + " share a table: " + cause.Text + "."
}

func (v *review) whyRinger(p int) string {
	own := v.players[p].Byes
	for other, player := range v.players[:v.n] {
		if player.Byes < own || player.Byes == own && other > p {
			return "an odd number of players were left to pair"
		}
	}
	return "the field is odd, and " + v.name(p) + " is the lowest-ranked of those with the fewest byes"
}

// obstacle says what stands against a playing b, or is zero. It calls a by the given name.
func (e *event) obstacle(a, b int, name func(int) string) say.Message {
	const faced = "%s has already faced %s, which %s plays"
	switch {
	case e.barred.has(a, b):
		if when := e.metIn(a, b); when != "" {
			return e.because(Rematch, name(a)+" met "+e.ranked(b)+" "+when, a, b)
		}
		return e.because(NeverPair, name(a)+" and "+e.ranked(b)+" are on the never-pair list", a, b)
	case e.clubmates(a, b):
		return e.because(Clubmates, name(a)+" and "+e.ranked(b)+" are clubmates", a, b)
	case e.hasFaced(a, b):
		return e.because(FactionAgain, fmt.Sprintf(faced, name(a), e.players[b].Faction, e.ranked(b)), a, b)
	case e.hasFaced(b, a):
		return e.because(FactionAgain, fmt.Sprintf(faced, e.ranked(b), e.players[a].Faction, name(a)), b, a)
	}
	return say.Message{}
}

// explainPairs follows the rings in which the round's pairs and plain pairs alternate. A ring could be
// made plain without touching any other table, so whatever prevents that is the reason for all its tables.
func (v *review) explainPairs(order []int, causes []say.Message) {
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
			causes[ring[0]] = v.explainGap(v.games[ring[0]])
		} else if len(ring) > 1 {
			v.explainRing(ring, plain, causes)
		}
	}
}

func (v *review) explainRing(ring, plain []int, causes []say.Message) {
	var cause say.Message
	for _, at := range ring {
		for _, p := range v.games[at].players {
			if why := v.obstacle(p, plain[p], v.name); why.Kind != "" && causes[at].Kind == "" {
				causes[at] = why
				if cause.Kind == "" {
					first := v.obstacle(p, plain[p], v.ranked)
					cause = v.because(Displaced, "others had to move, because "+first.Text, p, plain[p])
				}
			}
		}
	}
	if cause.Kind == "" {
		cause = v.hiddenCause(ring, plain)
	}
	for _, at := range ring {
		if causes[at].Kind == "" {
			causes[at] = cause
		}
	}
}

// hiddenCause explains a ring whose plain pairs have nothing against them.
func (v *review) hiddenCause(ring, plain []int) say.Message {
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
			return v.because(LaterRematch, "pairing neighbours now would force a rematch in a later round")
		}
		if v.worstRepeat(v.games) > 0 && v.newSpreader().favours(v.games, instead) {
			return v.because(LaterRematch, "pairing neighbours now would spread the rematches of later rounds less evenly")
		}
	}
	if gaps.Less(plainGaps) {
		return v.because(CloserPoints, "this keeps the gaps in points smaller")
	}
	return v.because(NoRule, "no pairing rule calls for this")
}

// explainGap explains a table that would be plain but for players in between who are out of the draw.
func (v *review) explainGap(g game) say.Message {
	for p := g.players[0] + 1; p < g.players[len(g.players)-1]; p++ {
		switch at := v.gameOf[p]; {
		case slices.Contains(g.players, p):
		case at == nobody:
			return v.because(PassedOver, v.ranked(p)+" is not in the round", p)
		case at >= v.tables:
			return v.because(PassedOver, v.ranked(p)+" has a bye", p)
		case v.resting(at) == p:
			return v.because(PassedOver, v.ranked(p)+" plays the ringer", p)
		default:
			return v.because(PassedOver, v.ranked(p)+" is already placed at another table", p)
		}
	}
	return say.Message{}
}

// explainTable looks for what keeps a larger table's players from the neighbours that it passes over.
func (v *review) explainTable(g game, order []int) say.Message {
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
			if why := v.obstacle(a, b, v.name); why.Kind != "" {
				return why
			}
		}
	}
	short := v.isShort(len(g.players))
	for _, b := range passed {
		if short && v.gameOf[b] != v.gameOf[g.players[0]] && v.players[b].ShortTables > 0 {
			return v.because(ShortAgain, v.ranked(b)+" has already sat at a short table", b)
		}
	}
	return v.because(PassedOver, "the players ranked between them are seated at other tables")
}
