package board

import (
	"fmt"

	"muster/internal/form"
	"muster/internal/odd"
	"muster/scoring"
)

// unitsField is the tally of scoring units.
const unitsField = "units"

// doubts points out a player with more Unit Strength than armies have, or with strength and no units to have it.
func (b board) doubts(read scoring.Board) form.Notes {
	doubts := form.Notes{}
	if b.Rules.Game.Profile().Described() {
		return doubts // Nothing is known of its armies.
	}
	for seat, name := range b.ShortNames() {
		// A unit stands in one area only, so the areas are added up.
		inAreas, greatest, greatestKey := 0, 0, form.Key("")
		for _, p := range b.Rules.Scenario.Parts {
			key, r := form.KeyOf(p.Field, seat+1), read[p.Field]
			switch {
			case p.Kind == scoring.Total:
				doubtStrength(doubts, name, r.Figures[seat], key)
				doubtUnits(doubts, name, r.Figures[seat], read[unitsField].Figures, seat)
			case p.Kind == scoring.Contest && r.Holders[0].Strength != nil:
				strength := r.Holders[0].Strength[seat]
				inAreas += strength
				if strength > greatest {
					greatest, greatestKey = strength, key
				}
			}
		}
		if greatest > odd.Strength {
			inAreas = greatest
		}
		doubtStrength(doubts, name, inAreas, greatestKey)
	}
	return doubts
}

func doubtStrength(doubts form.Notes, name string, strength int, key form.Key) {
	if strength > odd.Strength {
		doubts.Add(
			form.Odd,
			fmt.Sprintf("%s has a Unit Strength of %d, which is more than most armies have.", name, strength),
			key,
		)
	}
}

func doubtUnits(doubts form.Notes, name string, strength int, units []int, seat int) {
	if units != nil && ((units[seat] == 0) != (strength == 0) || units[seat] > odd.Strength) {
		text := fmt.Sprintf("%s has a Unit Strength of %d from %d scoring units.", name, strength, units[seat])
		doubts.Add(form.Odd, text, form.KeyOf(unitsField, seat+1))
	}
}
