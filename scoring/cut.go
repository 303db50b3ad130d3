package scoring

import (
	"errors"
	"fmt"
	"slices"
)

// MaxCut is the most sides that a cut takes.
const MaxCut = 32

// SideID identifies what is paired and ranked: it is a TeamID in a team event, and otherwise a PlayerID.
type SideID int64

// Cut is the knockout that follows a round.
type Cut struct {
	After        int  `json:"after"`
	Top          int  `json:"top"`
	Reseed       bool `json:"reseed,omitempty"`
	ThirdPlace   bool `json:"third_place,omitempty"`
	OthersPlayOn bool `json:"others_play_on,omitempty"`
	// Planned is the schedule from before the cut: the ids of its scenarios, with spaces between.
	Planned string `json:"planned"`
}

// Seed is a side's place in the cut. Seeds are kept, best first, from when its first round is published.
type Seed struct {
	Side SideID `json:"side"`
}

// Advance says who goes through from a knockout match that nobody won.
type Advance struct {
	Round int    `json:"round"`
	Side  SideID `json:"side"`
}

func (e *Event) validateCut() error {
	if len(e.Cuts) > 1 || len(e.Cuts) == 0 && len(e.Seeds)+len(e.Advances) > 0 {
		return errors.New("An event has one cut at most, and seeds only with a cut.")
	}
	if len(e.Cuts) == 0 {
		return nil
	}
	cut := e.Cuts[0]
	if err := checkRanges(within{"The size of the cut", cut.Top, 2, MaxCut},
		within{"The round before the cut", cut.After, 1, len(e.Rounds)},
		within{"The number of seeds", len(e.Seeds), 0, cut.Top}); err != nil {
		return err
	}
	for i, seed := range e.Seeds {
		if !e.hasSide(seed.Side) || slices.Index(e.Seeds, seed) != i {
			return fmt.Errorf("Seed %d of the cut is not in the event, or is seeded twice.", i+1)
		}
	}
	for _, a := range e.Advances {
		if !slices.Contains(e.Seeds, Seed{a.Side}) || a.Round <= cut.After || a.Round > len(e.Rounds) {
			return fmt.Errorf("Whoever goes through from round %d is not in a round of the cut.", a.Round)
		}
	}
	return nil
}

func (e *Event) hasSide(id SideID) bool {
	if e.Settings.Teams.Size == 0 {
		return e.Player(PlayerID(id)) != nil
	}
	return slices.ContainsFunc(e.Teams, func(t Team) bool { return t.ID == TeamID(id) })
}
