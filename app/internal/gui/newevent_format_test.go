package gui

import (
	"testing"

	"muster/scoring"
)

func TestTheNewEventFormOffersTheFormatsThatAGameCanHave(t *testing.T) {
	o := newOrganiser(t)
	o.Tap("New event")
	o.Type("Four Banners")
	o.SeesNo("Team size")
	o.Tap("Catacombs")
	o.SeesNo("Swiss")
	o.Tap("Kings of War")
	o.Tap("Teams")
	o.Tap("Round robin")
	o.Sees("Team size", "the field sets the number of rounds")
	o.Tap("Create")
	s := o.now().Settings
	if s.Format != scoring.RoundRobin || s.Teams.Size != 4 || s.Teams.Win != 2 || s.Doubles {
		t.Errorf("the event has the settings %+v", s)
	}
}

func TestEveryFormatHasADemoOnTheStartScreen(t *testing.T) {
	o := newOrganiser(t)
	for _, demo := range muster.Demos()[len(muster.Games):] {
		o.Tap(demo.Name)
		o.Tap("Try the demo")
		played := len(o.now().Rounds)
		o.pair()
		same(t, demo.Name+"'s rounds", len(o.now().Rounds), played+1)
		o.Menu("Close the event")
	}
}
