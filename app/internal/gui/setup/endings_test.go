package setup_test

import (
	"testing"

	"muster/scoring"
)

func TestAFixedTPOfNoughtIsNotUnset(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Scoring")
	for _, c := range []struct {
		typed string
		want  scoring.FixedTP
	}{{"0", scoring.Fixed(0)}, {" ", scoring.FixedTP{}}} {
		o.fill("Fixed TP for a conceder", c.typed+"\n")
		o.Tap("Make the change")
		same(t, "typed "+c.typed, o.hub.Shown.Settings.Unplayed.ConcederTP, c.want)
	}
}
