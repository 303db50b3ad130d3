// Package mordheim scores Living Treasure and plain battles, and keeps each player's warband from round to round.
//
// A warband is never stored. It is worked out by replaying the event's records together with the slips of its
// battles, so that correcting a slip corrects what followed, or shows up as a Task that says what to redo.
package mordheim

import (
	"slices"
	"sync"

	"muster/scoring"
)

// Game gives Mordheim. It is also a scoring.Campaign.
func Game() scoring.Game { return game{} }

type game struct{}

var profile = sync.OnceValue(func() *scoring.Profile {
	p := &scoring.Profile{
		ID: "mordheim", Name: "Mordheim", FactionWord: "Warband type",
		MinSeats: 2, MaxSeats: scoring.MaxSeats, UsualSeats: 4,
		Schedule: []string{"living-treasure"},
		Factions: []string{
			"Cult of the Possessed", "Marienburg Mercenaries", "Middenheim Mercenaries", "Reikland Mercenaries",
			"Sisters of Sigmar", "Skaven", "Undead", "Witch Hunters",
		},
	}
	p.Scenarios, p.Systems = scoring.MustLoad(builtIn)
	// The scenario that a new event plays comes first.
	slices.SortStableFunc(p.Scenarios, func(a, b *scoring.Scenario) int {
		return slices.Index(p.Schedule, b.ID) - slices.Index(p.Schedule, a.ID)
	})
	return p
})

func (game) Profile() *scoring.Profile { return profile() }

// houseRules are the figures that the game leaves open.
type houseRules struct {
	treasureVP, wyrdstoneVP, lateZero, shards, noArtefactGold int
	shardVP, treasureGold                                     int
	lateLoot, standingDraw, standingFirst                     bool
}

// houseRulesOf holds each figure within bounds, as an organiser's own definition may have widened them.
func houseRulesOf(s *scoring.Scenario) houseRules {
	figure := func(id string, usual, least, most int) int { return min(max(s.HouseRule(id, usual), least), most) }
	return houseRules{
		treasureVP: figure("treasure-vp", 1, 0, 1000), wyrdstoneVP: figure("wyrdstone-vp", 1, 0, 1000),
		lateZero: figure("late-zero", 1, 1, 6), shards: figure("wyrdstone-shards", 1, 0, 1000),
		shardVP:        figure("shard-vp", 1, 0, 1000),
		treasureGold:   figure("treasure-gold", 10, 0, scoring.MaxFigure),
		noArtefactGold: figure("no-artefact-gold", 0, 0, scoring.MaxFigure),
		lateLoot:       s.HouseRule("late-loot", 1) != 0, standingDraw: s.HouseRule("standing-draw", 1) != 0,
		standingFirst: s.HouseRule("standing-first", 1) != 0,
	}
}
