package mordheim

import (
	"crypto/sha256"
	"fmt"

	"muster/internal/sequel"
	"muster/scoring"
)

var (
	_ sequel.Game      = game{}
	_ sequel.Simulator = game{}
)

func (game) Unfinished(e *scoring.Event, round int) map[scoring.PlayerID][]string {
	c, all := newCampaign(e), map[scoring.PlayerID][]string{}
	for player := range c.records {
		if w := c.warband(player, round); w != nil {
			for _, stage := range w.Unfinished() {
				all[player] = append(all[player], string(stage))
			}
		}
	}
	return all
}

func (game) Prompt(e *scoring.Event, player scoring.PlayerID, round int) (sequel.Prompt, bool) {
	w := After(e, player, round)
	if w == nil || w.Aftermath == nil {
		return sequel.Prompt{}, false
	}
	a := w.Aftermath
	p := sequel.Prompt{Story: a.Story}
	if q := a.Next; q != nil {
		p.Words, p.Dice, p.Options = q.Words, q.Dice, q.Options
		mark := sha256.Sum256(fmt.Appendf(nil, "%d %d %q %q %q", round, a.Answered, a.Story, q.Words, q.Options))
		p.Stamp = fmt.Sprintf("%x", mark[:8])
	}
	return p, true
}

func (game) Respond(e *scoring.Event, player scoring.PlayerID, round int, r sequel.Response) error {
	c := newCampaign(e)
	a, err := c.aftermath(player, round)
	if err != nil {
		return err
	}
	var answer Answer
	if a.Next != nil {
		answer = a.Next.Fell(r.Dice)
	}
	answer.Choice, answer.Gold = r.Choice, r.Gold
	return c.reply(player, round, a, answer)
}
