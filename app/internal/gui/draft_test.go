package gui

import "testing"

func TestTheDraftAndItsLocksSurviveClosing(t *testing.T) {
	o := newOrganiser(t)
	path := o.simulated("", 8, 1)
	o.Menu("Next step")
	o.Type("l")
	o.Sees("locked")
	o.simulated("", 4, 1)
	o.SeesNo("Draft of round 2")
	o.shell.open(path, false)
	o.Menu("Rounds")
	o.Sees("Draft of round 2", "locked")
}
