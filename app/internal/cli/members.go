package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"muster/app/internal/desk"
	"muster/scoring"
)

// memberFlags name the people of a pair.
type memberFlags struct{ names, factions []string }

func (m *memberFlags) declare(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&m.names, "member", nil,
		"`name` of one of a pair, given twice in a doubles event; NAME may then be \"\"")
	cmd.Flags().StringArrayVar(&m.factions, "member-faction", nil, "a member's `faction`, in the order of --member")
}

// add gives the action that adds a pair, or with no members a player. --faction is that of a member who has no other.
func (m *memberFlags) add(details scoring.Details, ringer bool) (desk.Action, error) {
	var pair scoring.Pair
	switch {
	case len(m.factions) > len(m.names):
		return desk.Action{}, errors.New("Each --member-faction needs a --member.")
	case len(m.names) == 0:
		return desk.AddPlayer(details, ringer), nil
	case len(m.names) != len(pair):
		return desk.Action{}, fmt.Errorf("A pair has two members, not %d. Give --member twice.", len(m.names))
	}
	for i, name := range m.names {
		pair[i] = scoring.Person{Name: name, Faction: details.Faction}
		if i < len(m.factions) {
			pair[i].Faction = m.factions[i]
		}
	}
	return desk.AddPair(details, pair, ringer), nil
}

func membersOf(e *scoring.Event, id scoring.PlayerID) (people []scoring.Person) {
	for _, m := range e.MembersOf(id) {
		people = append(people, m.Person)
	}
	return people
}
