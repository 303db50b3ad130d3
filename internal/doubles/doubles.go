// Package doubles sets and names the two people of an entry.
package doubles

import (
	"cmp"
	"slices"

	"muster/scoring"
)

// Set says who an entry's people are. The zero Pair leaves it with none.
func Set(e *scoring.Event, id scoring.PlayerID, pair scoring.Pair) {
	members := make([]scoring.Member, len(pair))
	copy(members, e.MembersOf(id))
	for i, person := range pair {
		members[i].Player, members[i].Person = id, person
	}
	if pair == (scoring.Pair{}) {
		members = nil
	}
	byEntry := func(m scoring.Member, id scoring.PlayerID) int { return cmp.Compare(m.Player, id) }
	from, _ := slices.BinarySearchFunc(e.Members, id, byEntry)
	e.Members = slices.Replace(e.Members, from, from+len(e.MembersOf(id)), members...)
}

// People names the two of a pair that has a name of its own. For any other entry its name says it all, and this is "".
func People(e *scoring.Event, p *scoring.Player) string {
	if names := e.PairOf(p.ID).Names(); names != p.Name {
		return names
	}
	return ""
}

// Billing is an entry's name with its People, as in "Stone Crows (Ana Lee & Ben Ott)".
func Billing(e *scoring.Event, p *scoring.Player) string {
	if people := People(e, p); people != "" {
		return p.Name + " (" + people + ")"
	}
	return p.Name
}

// Lineup is what stands beside an entry's name: its faction, or for a named pair each person with theirs.
func Lineup(e *scoring.Event, p *scoring.Player) string {
	if People(e, p) == "" {
		return p.Faction
	}
	pair := e.PairOf(p.ID)
	return withFaction(pair[0]) + " & " + withFaction(pair[1])
}

func withFaction(p scoring.Person) string {
	if p.Faction == "" {
		return p.Name
	}
	return p.Name + ", " + p.Faction
}
