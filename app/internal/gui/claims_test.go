package gui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/scoring"
)

// agreeOnPhones has both players of a table in round 1 send the same slip.
func (o *organiser) agreeOnPhones(number int) {
	d, table := o.shell.hub.Desk, o.table(1, number)
	cards, err := d.Cards()
	o.Must(err)
	for _, card := range cards {
		if slices.Contains(table.Players, card.Player) {
			ticket := desk.Ticket{Code: card.Code, Round: 1, Table: number, Stamp: o.now().Stamp(1, table)}
			loot := scoring.Facts{"loot": []byte("[2,1]")}
			o.Must(d.SendSlip(ticket, scoring.Slip{Facts: loot, Kills: []int{500, 600}}))
		}
	}
	o.notice()
}

func TestAHeldKeyAcceptsOnceAndTheNextStepTakesTheRest(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 8, 0)
	o.pair()
	o.agreeOnPhones(1)
	o.Hold(fyne.KeyG, func() {
		o.Shortcut(kit.Ctrl(fyne.KeyG))
		o.agreeOnPhones(2)
	})
	same(t, "after the key", []string{o.saved(1, 1), o.saved(1, 2)}, []string{"2–1 [500 600]", "out"})
	o.Tap("Accept 1 slip")
	same(t, "after the next step", o.saved(1, 2), "2–1 [500 600]")
}
