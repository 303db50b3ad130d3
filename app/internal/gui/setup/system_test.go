package setup_test

import (
	"fmt"
	"slices"
	"testing"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/scoring"
)

func TestASideObjectiveIsPaidAskedForAndCautioned(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Rules")
	o.Tap("Copy and edit the system…")
	for _, label := range []string{"TP for a win", "A draw", "A loss"} {
		o.fill(label, "0")
	}
	o.Sees("a win must score unless there is a bonus")
	o.offer("TP for a side objective")
	o.Tap("Add a bonus")
	o.fill("TP for each", "2")
	o.Sees("each adds 2 TP", `the tally "units", which no scheduled scenario has`)
	o.offer("TP for a lead in VP")
	o.Tap("Add a bonus")
	o.fill("Bands, in VP of lead", "1, 3")
	o.fill("TP that the other loses", "0, 0")
	o.pick("Wins and losses follow", "The TP")
	o.Sees("costs the other nothing", "recorded as a win for the player with more TP")
	o.offer("Strength of schedule")
	o.Tap("Add")
	o.Tap("Save and use")
	o.Tap("Make the change")
	system := o.hub.Shown.System
	same(t, "a win", system.Win, 0)
	same(t, "the outcome", system.Outcome, scoring.TPDecides)
	same(t, "the tally", system.Bonuses[0].Field, "units")
	same(t, "the costs", fmt.Sprint(system.Bonuses[1].Bands[0].Costs), "[0 0]")
	same(t, "the tiebreaks", fmt.Sprint(o.hub.Shown.Settings.Tiebreaks), "[vp kills vp-diff kills-diff sos]")
	same(t, "the last look", desk.LastLook(o.hub.Shown)[0].Kind, desk.DanglingRule)
}

func TestATallyIsOfferedAsATiebreak(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Scoring")
	o.SeesNo("parts nobody")
	o.offer(o.hub.Shown.Label(scoring.ByTally("units")))
	o.Tap("Add")
	o.Sees("so it parts nobody")
}

// offer chooses an option in whichever list has it.
func (o *organiser) offer(option string) {
	o.Helper()
	for _, list := range guitest.Find[*kit.Select](o.User) {
		if slices.Contains(list.Options, option) {
			list.SetSelected(option)
			return
		}
	}
	o.Fatalf("no list offers %q", option)
}
