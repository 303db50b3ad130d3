package players

import (
	"testing"

	"muster/scoring"
)

func TestAByeIsAskedForAndTakenBack(t *testing.T) {
	d := newDoor(t, false)
	d.Type("Cleo")
	d.Tap("Ask for a bye…")
	d.Sees("A bye for Cleo Cole")
	d.Tap("Give the bye")
	d.Sees("Bye in round 1, worth a draw")
	if worth := d.hub.Shown.AskedBye(2, 1); worth != scoring.WorthDraw {
		t.Fatalf("the bye is worth %q", worth)
	}
	d.Tap("Take back")
	d.SeesNo("Bye in round 1")
	if left := d.hub.Shown.AskedByes; len(left) > 0 {
		t.Fatalf("%v is left", left)
	}
}
