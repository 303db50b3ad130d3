package rounds

import (
	"cmp"
	"errors"
	"fmt"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/scoring"
)

// save records a slip that has been typed.
func (p *pane) save(ds *deskSlip, typed scoring.Slip) {
	switch saved := p.table.Result; {
	case saved != nil && !ds.Edited():
		p.done()
	case saved != nil && desk.StillOut(p.table):
		p.record(ds, typed, desk.FinalSlip, false)
	case saved != nil && saved.Slip.Provisional:
		p.record(ds, typed, desk.FinalSlip, true)
	default:
		p.record(ds, typed, "", true)
	}
}

// record saves a slip for a table. With ask, a correction first shows who moves, and its reason can be changed.
func (p *pane) record(ds *deskSlip, typed scoring.Slip, reason string, ask bool) {
	slips := []scoring.Submission{{Round: ds.Round, Players: ds.Names, Scenario: ds.Rules.Scenario.ID, Slip: typed}}
	unasked := reason
	if ask {
		unasked = ""
	}
	result, err := ds.Rules.Score(typed, len(ds.Names))
	if err == nil {
		err = p.hub.Do(desk.Record(slips, unasked))
	}
	if errors.Is(err, desk.ErrCorrection) {
		why := kit.NewEntry("Such as: mistyped")
		why.Text = reason
		title := desk.CorrectionTitle(p.hub.Shown.Event, ds.Round, p.table, result)
		correct := func() desk.Action { return desk.Record(slips, cmp.Or(why.Text, "to be given")) }
		if err = p.hub.Preview(title, "Correct", why, correct, func() { p.finish(ds) }); err == nil {
			return
		}
	}
	if err != nil {
		ds.Refuse(err)
		return
	}
	p.finish(ds)
}

// drawForNow lets the next round be paired while a slip is still out.
func (p *pane) drawForNow() {
	standIn, _ := p.open.StandIn()
	slips := []scoring.Submission{{Round: p.round, Players: p.open.Names, Slip: standIn}}
	if p.hub.Try(p.hub.Do(desk.Record(slips, ""))) {
		p.done()
	}
}

var otherWayRound = []int{1, 0}

func (p *pane) turnSides() {
	turned, err := p.open.Rules.Reseat(p.open.State.Result.Slip, otherWayRound)
	if err != nil {
		p.open.Warn(err)
		return
	}
	p.turn(turned, "The sides were swapped on the slip")
}

func (p *pane) turnKills() {
	turned := p.open.State.Result.Slip
	turned.Kills = scoring.Reorder(turned.Kills, otherWayRound)
	p.turn(turned, p.open.Say("The kills were swapped on the slip"))
}

// turn puts a half-typed slip the other way round on the screen, or corrects a saved one in one step.
func (p *pane) turn(turned scoring.Slip, reason string) {
	ds := p.open
	if !ds.Edited() {
		p.record(ds, turned, reason, true)
		return
	}
	if err := ds.Retype(turned); err != nil {
		ds.Warn(err)
	}
	ds.Focus()
}

func (p *pane) clear() {
	why, round, number, ds := kit.NewEntry("Such as: wrong table"), p.round, p.table.Number, p.open
	title := fmt.Sprintf("Clear the result of round %d, table %d", round, number)
	action := func() desk.Action { return desk.ClearResult(round, number, why.Text) }
	p.hub.Try(p.hub.Preview(title, "Clear", why, action, func() { p.finish(ds) }))
}
