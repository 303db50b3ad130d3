package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/app/internal/desk"
	"muster/scoring"
)

// longestStem leaves room in an id for the suffix of a copy.
const longestStem = 48

func ownID(id string) string { return id[:min(len(id), longestStem)] + "-own" }

// ownSystem gives a system that can be edited. A built-in one is copied under an id of its own.
func ownSystem(e *scoring.Event, system *scoring.System) *scoring.System {
	own := system.Clone()
	if builtIn, err := e.Game.Profile().System(system.ID); err == nil {
		own.ID, own.Credit = ownID(system.ID), ""
		if own.Name == builtIn.Name {
			own.Name += " (ours)"
		}
	}
	return own
}

// scenarioCopy gives a copy to make one's own, without the original's credit.
func scenarioCopy(e *scoring.Event, s *scoring.Scenario) *scoring.Scenario {
	own := setApart(e, s)
	own.Credit = ""
	return own
}

// setApart gives a scenario an id and a name that the event does not have yet.
func setApart(e *scoring.Event, s *scoring.Scenario) *scoring.Scenario {
	all, own := desk.Scenarios(e), s.Clone()
	if indexOf(e.Game.Profile().Scenarios, s.ID) >= 0 {
		own.BasedOn = s.ID
	}
	stem := ownID(cmp.Or(own.BasedOn, s.ID))
	own.ID = stem
	for n := 2; indexOf(all, own.ID) >= 0; n++ {
		own.ID = fmt.Sprint(stem, "-", n)
	}
	taken := func(other *scoring.Scenario) bool { return other.Name == own.Name }
	for n, suffix := 2, " (ours)"; slices.ContainsFunc(all, taken); n, suffix = n+1, fmt.Sprintf(" (ours %d)", n) {
		own.Name = strings.TrimSuffix(s.Name, " (ours)") + suffix
	}
	return own
}
