package mordheim

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"muster/scoring"
)

// Enter adds an entry to a player's records, as of after a round. A refusal leaves the event as it was.
// An entry for an earlier round may leave later ones unfit: these become Tasks.
func Enter(e *scoring.Event, player scoring.PlayerID, round int, entry Entry) error {
	return newCampaign(e).enter(player, round, entry)
}

func (c *campaign) enter(player scoring.PlayerID, round int, entry Entry) error {
	at := -1
	switch entry.kind() {
	case foundingKind:
		round = 0
		at = c.find(player, 0, foundingKind)
	case saleKind:
		at = c.find(player, round, saleKind)
	}
	if err := c.checkPlace(player, round); err != nil {
		return err
	}
	data, err := json.Marshal(entry)
	if err != nil {
		return err
	}
	at, undo := c.put(at, scoring.Record{Player: player, Round: round, Kind: entry.kind(), Data: data})
	switch r := c.replay(player, round); {
	case r == nil:
		err = fmt.Errorf("%s has no warband yet.", c.event.Player(player).Name)
	case r.faults[at] != nil:
		err = r.faults[at]
	case entry.kind() == saleKind && r.Aftermath.Next != nil:
		err = errors.New("Finish exploring first, as shards are sold only once after each battle.")
	}
	if err != nil {
		undo()
	}
	return err
}

func (c *campaign) checkPlace(player scoring.PlayerID, round int) error {
	if c.event.Player(player) == nil {
		return fmt.Errorf("The event has no player %d.", player)
	}
	if round == 0 {
		return nil
	}
	_, err := c.event.Round(round)
	return err
}

// put replaces the record at an index, or adds one when that is -1.
// It gives the index, and a way to take the change back.
func (c *campaign) put(at int, record scoring.Record) (int, func()) {
	e := c.event
	if at >= 0 {
		old := e.Records[at]
		e.Records[at] = record
		return at, func() { e.Records[at] = old }
	}
	in := filing{record.Player, record.Round}
	records, own, filed := e.Records, c.records[record.Player], c.filed[in]
	e.Records = append(e.Records, record)
	c.fileNew()
	return len(records), func() {
		e.Records, c.records[record.Player], c.filed[in], c.indexed = records, own, filed, len(records)
	}
}

// Strike removes a record, by the index in a Line or a Task. Striking a founding removes the whole warband.
func Strike(e *scoring.Event, record int) error {
	if record < 0 || record >= len(e.Records) {
		return errors.New("That line is no longer in the ledger.")
	}
	if struck := e.Records[record]; struck.Kind == foundingKind {
		e.Records = slices.DeleteFunc(e.Records, func(r scoring.Record) bool { return r.Player == struck.Player })
	} else {
		e.Records = slices.Delete(e.Records, record, record+1)
	}
	return nil
}

// Reply answers the next question of a player's exploration after a round.
// Where a correction has left recorded steps unfit, the answer replaces them.
func Reply(e *scoring.Event, player scoring.PlayerID, round int, answer Answer) error {
	c := newCampaign(e)
	a, err := c.aftermath(player, round)
	if err != nil {
		return err
	}
	return c.reply(player, round, a, answer)
}

func (c *campaign) reply(player scoring.PlayerID, round int, a *Aftermath, answer Answer) error {
	if a.Next == nil {
		return errors.New("This exploration is finished.")
	}
	if err := a.Next.check(answer); err != nil {
		return err
	}
	steps := a.steps
	if a.Next.step != discardStep {
		steps = append(steps, step{Step: a.Next.step, Answer: answer, Claims: a.Next.claim(answer)})
	}
	return c.saveSteps(player, round, a.edition, steps)
}

// StepBack takes back the last steps of a player's exploration after a round:
// all of them, if there are no more than that.
func StepBack(e *scoring.Event, player scoring.PlayerID, round, steps int) error {
	c := newCampaign(e)
	a, err := c.aftermath(player, round)
	if err != nil {
		return err
	}
	if a.Answered == 0 || steps < 1 {
		return errors.New("There is no step to take back.")
	}
	return c.saveSteps(player, round, a.edition, a.steps[:max(a.Answered-steps, 0)])
}

func (c *campaign) aftermath(player scoring.PlayerID, round int) (*Aftermath, error) {
	if err := c.checkPlace(player, round); err != nil {
		return nil, err
	}
	name := c.event.Player(player).Name
	switch w := c.warband(player, round); {
	case w == nil:
		return nil, fmt.Errorf("%s has no warband yet.", name)
	case w.Aftermath == nil:
		return nil, fmt.Errorf("%s has fought no battle %s, and so cannot explore.", name, during(round))
	default:
		return w.Aftermath, nil
	}
}

// saveSteps with no steps removes the record, after which the campaign's indexes no longer hold.
func (c *campaign) saveSteps(player scoring.PlayerID, round int, rules edition, steps []step) error {
	at := c.find(player, round, explorationKind)
	if len(steps) == 0 {
		return Strike(c.event, at)
	}
	data, err := json.Marshal(exploration{Edition: rules, Steps: steps})
	if err != nil {
		return err
	}
	c.put(at, scoring.Record{Player: player, Round: round, Kind: explorationKind, Data: data})
	return nil
}
