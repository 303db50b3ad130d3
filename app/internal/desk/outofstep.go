package desk

import (
	"fmt"

	"muster/internal/format/teams"
	"muster/internal/say"
	"muster/scoring"
)

// OutOfStep says how the round being played differs from the field, or is empty when it needs no repair.
func OutOfStep(e *scoring.Event) string {
	if len(e.Rounds) == 0 {
		return ""
	}
	round := e.Rounds[len(e.Rounds)-1]
	if _, out := round.Progress(); len(out) == 0 {
		return ""
	}
	var faults []string
	rest := resting(e, round.Number)
	for _, t := range round.Tables {
		for _, id := range t.Players {
			if p := e.Player(id); (t.Result == nil || t.IsBye()) && !CanPlay(p) && !rest[id] {
				faults = append(faults, p.Name+" has left")
			}
		}
	}
	faults = append(faults, unseated(e, round)...)
	if len(faults) > 3 {
		faults = append(faults[:2], fmt.Sprint(len(faults)-2, " more have come or gone"))
	}
	return say.List(faults)
}

// unseated lists those who are due in the round being played, and are not in it.
func unseated(e *scoring.Event, round scoring.Round) (faults []string) {
	if teams.On(e) {
		return teamFaults(e)
	}
	in, plan := seated(round), planFor(e, round.Number)
	for _, p := range e.Players {
		if p.Status == scoring.Active && plan.due(&p) && !in[p.ID] {
			faults = append(faults, p.Name+" has no table")
		}
	}
	return faults
}
