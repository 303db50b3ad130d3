package desk

import (
	"strings"
	"testing"

	"muster/scoring"
)

func TestNearNames(t *testing.T) {
	e := &scoring.Event{}
	for name := range strings.SplitSeq("Steve Patel,Dan Walsh,Zoë Ørsted,Jon A,Jon B,Jon C,Joan D", ",") {
		e.Players = append(e.Players, scoring.Player{Details: scoring.Details{Name: name}})
	}
	for typed, want := range map[string]string{
		"stvee": "Steve Patel", "stevepatel": "Steve Patel", "dna wal": "Dan Walsh", "orstde": "Zoë Ørsted",
		"jom": "Joan D,Jon A,Jon B", "steve walsh": "", "qq": "", "": "", strings.Repeat("a", 1e5): "",
	} {
		var names []string
		for _, p := range Near(e, typed) {
			names = append(names, p.Name)
		}
		if got := strings.Join(names, ","); got != want {
			t.Errorf("%.20q offers %q, want %q", typed, got, want)
		}
	}
}
