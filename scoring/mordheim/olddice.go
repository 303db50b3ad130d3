package mordheim

import (
	"errors"
	"fmt"
	"slices"

	"muster/scoring"
)

// OldDice gives the exploration dice that a player rolled after a round, when a correction has left too many of them.
func OldDice(e *scoring.Event, player scoring.PlayerID, round int) []int {
	if record, at := newCampaign(e).surplus(player, round); record.Steps != nil {
		return record.Steps[at].Dice
	}
	return nil
}

// DropDie takes one of the OldDice away, by its face. What was recorded after the roll stands, as far as it still fits.
func DropDie(e *scoring.Event, player scoring.PlayerID, round, face int) error {
	c := newCampaign(e)
	record, at := c.surplus(player, round)
	steps := record.Steps
	switch {
	case steps == nil:
		return errors.New("This exploration has no die to drop.")
	case !slices.Contains(steps[at].Dice, face):
		return fmt.Errorf("The old dice are %s, with no %d among them.", faces(steps[at].Dice), face)
	}
	steps[at].Dice = without(steps[at].Dice, face)
	return c.saveSteps(player, round, record.Edition, steps)
}

// surplus gives an exploration's record and the index of its roll, if that has more dice than are now due.
func (c *campaign) surplus(player scoring.PlayerID, round int) (record exploration, at int) {
	w, index := c.warband(player, round), c.find(player, round, explorationKind)
	if w == nil || index < 0 || w.Aftermath == nil || w.Aftermath.Next == nil {
		return exploration{}, 0
	}
	// A damaged record is already a task of its warband.
	record, err := readData[exploration](c.event.Records[index].Data)
	at, next := w.Aftermath.Answered, w.Aftermath.Next
	if err != nil || at >= len(record.Steps) || next.step != "dice" {
		return exploration{}, 0
	}
	if old := record.Steps[at]; old.Step != next.step || len(old.Dice) <= next.Dice {
		return exploration{}, 0
	}
	return record, at
}
