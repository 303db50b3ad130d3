package gui

import (
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/internal/formats"
	"muster/scoring"
)

func TestACutIsMadeAndItsDrawnFinalDecided(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 20, 3)
	o.Menu("Top cut…")
	o.Type("40")
	o.Sees("A cut takes 2 to 32, not 40.")
	o.Press(fyne.KeyBackspace, fyne.KeyBackspace)
	o.Type("6")
	o.Sees("A bye", "First to miss the cut", "The final is round 6, which adds 1 round.")
	o.Tap("Make the cut")
	o.Tap("Top cut…")
	o.Tap("Take the cut back")
	o.Sees("Round 3 of 5")
	o.Menu("Top cut…")
	o.Type("2")
	o.Press(fyne.KeyReturn)

	o.Must(o.shell.hub.Do(desk.PairNext()))
	o.SeesNo("Top cut…")
	o.Menu("Top cut…")
	o.Sees("No cut can be made now", "which began with round 4")
	o.Press(fyne.KeyEscape)
	names := o.now().Names(o.round().Tables[0].Players)
	draw := scoring.Submission{Players: names, Slip: scoring.Slip{VP: []int{2, 2}, Kills: []int{400, 500}}}
	o.Must(o.shell.hub.Do(desk.Record([]scoring.Submission{draw}, "")))
	o.Tap("Say who goes through")
	o.Sees(names[1] + " has more kills, 500 to 400.")
	o.Tap("Send through")
	if got := formats.Bracket(o.now().Event).Champion.Name; got != names[1] {
		t.Fatalf("%q is the champion, want %q", got, names[1])
	}
	o.Menu("Standings")
	o.Sees(names[1]+" · winner", names[0]+" · lost in the final", "Last look")
}
