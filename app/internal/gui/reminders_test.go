package gui

import "testing"

func TestSettingsLeftUnappliedAreNotForgotten(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 8, 1)
	o.Menu("Event")
	o.Focus("Minutes in a round")
	o.Type("90")
	o.Tap("History")
	o.Menu("Close the event")
	o.Sees("Event, Set-up is not applied")
	o.Type("\x1b")
	o.Menu("Rounds")
	o.Tap("Set-up not applied")
	o.Tap("Apply")
	o.Menu("Rounds")
	o.SeesNo("not applied")
	same(t, "the minutes", o.now().Settings.RoundMinutes, 90)
}

func TestTheCountOfQueriesLeadsToThem(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 8, 1)
	o.Must(o.shell.hub.Desk.Flag(o.names(1, 1)[0], 1, 1, "I won this one"))
	o.notice()
	o.Tap("1 query")
	o.Sees("I won this one")
}
