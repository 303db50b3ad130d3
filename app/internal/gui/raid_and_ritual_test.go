package gui

import "testing"

func TestAGMNamedInTheDraftStaysAtTheTable(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("catacombs", 8, 0)
	o.Tap("Pair round 1")
	o.Tap("GM…")
	o.Type("Morag\n")
	o.Tap("Pair the rest again")
	o.Sees("GM: Morag")
	o.Tap("Publish round 1")
	same(t, "the GM", o.table(1, 1).Host, "Morag")
	same(t, "the other GM", o.table(1, 2).Host, "")
}

func TestARitualPairsNobodyAndCanBeStopped(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("final-ritual", 4, 0)
	o.shell.frame.visit(playersPlace)
	o.SeesNo("Grudges", "Pair round")
	o.Tap("Set up round 1")
	o.Tap("Publish round 1")
	o.Tap("4 Heroes")
	o.Tap("Event")
	o.Type("6\n")
	o.Tap("Time is up")
	o.Sees("A draw: the clock stopped the game in turn 1")
}
