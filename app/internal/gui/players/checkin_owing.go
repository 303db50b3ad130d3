package players

import (
	"fmt"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/scoring"
)

// roll is one of the lists that check-in shows while nothing is typed.
type roll struct {
	title, blank string
	has          func(*scoring.Player) bool
}

var missingRoll = roll{"Still missing", "Nobody is missing", absent}

// offerRolls has a tab for those who have not paid, and for those with no list, in an event that uses them.
func (c *checkIn) offerRolls(e *scoring.Event, missing int) {
	chosen := c.roll().title
	c.owing, c.rolls = desk.OwingIn(e), []roll{missingRoll}
	titles := []string{fmt.Sprintf("Missing (%d)", missing)}
	c.tabs.Chosen = 0
	offer := func(title, blank string, who map[scoring.PlayerID]bool) {
		if who == nil {
			return
		}
		if title == chosen {
			c.tabs.Chosen = len(c.rolls)
		}
		c.rolls = append(c.rolls, roll{title, blank, func(p *scoring.Player) bool { return who[p.ID] }})
		titles = append(titles, fmt.Sprintf("%s (%d)", title, len(who)))
	}
	offer("Not paid", "Everyone has paid", c.owing.Fee)
	offer("No list", "Every list is in", c.owing.List)
	c.tabs.Titles = titles
	c.tabs.Refresh()
	kit.Reveal(len(c.rolls) > 1, c.tabs)
}

func (c *checkIn) roll() roll { return c.rolls[c.tabs.Chosen] }

func (c *checkIn) turnRoll(int) {
	c.names.Clear()
	c.names.Reload()
	if !kit.HasFocus(c.tabs) {
		kit.Focus(c.names.Search)
	}
}

// payer is whoever is chosen, or else was checked in last, if they have not paid.
func (c *checkIn) payer() *scoring.Player {
	id := c.last
	if p, chosen := c.names.Chosen(); chosen {
		id = p.ID
	}
	if !c.owing.Fee[id] {
		return nil
	}
	return c.hub.Shown.Player(id)
}

func (c *checkIn) offerToPay() {
	p := c.payer()
	if p != nil {
		c.pay.SetText("Mark " + p.Name + " as paid")
	}
	kit.Reveal(p != nil, c.pay)
	kit.Settle(c.content)
}

func (c *checkIn) markPaid() {
	p := c.payer()
	c.last = 0
	c.names.Clear()
	kit.Focus(c.names.Search)
	if p != nil {
		c.hub.Try(c.hub.Do(desk.SetPaid(p.ID, true)))
	}
}
