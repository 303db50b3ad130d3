package scoring_test

import (
	"fmt"
	"testing"

	"muster/scoring"
)

func TestAnEventMayDoWithoutKills(t *testing.T) {
	const byHand = `"vp":[1,0],"by_hand":"Ruling"`
	for _, c := range []struct{ scenario, system, fields, want string }{
		{"pillage", "herts", `"vp":[4,2]`, "[]"},
		{"pillage", "herts", `"vp":[4,2],"kills":[900,700]`, "[]"},
		{"pillage", "herts", byHand, "[set by hand]"},
		{"kill-and-pillage", "herts", `"objectives":[1,1,1,2,2,0]`, "scored on kills, so they are needed"},
		{"pillage", "northern-kings", `"vp":[4,2]`, "gives points for kills, so they are needed"},
		{"kill", "herts", byHand, "[set by hand kills missing]"},
		{"pillage", "northern-kings", byHand + `,"tp":[15,5]`, "[set by hand kills missing]"},
	} {
		e := newEvent(2)
		e = must(e, e.SetSchedule([]string{c.scenario}, 1))
		e.System, e.Settings.NoKills = must(kingsOfWar.System(c.system)), true
		result, err := e.Score(1, scoring.Table{Number: 1, Players: []scoring.PlayerID{1, 2}}, slipOf(c.fields))
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(result.Flags())
		}
		says(t, c.scenario+" under "+c.system+" with "+c.fields, got, c.want)
	}
}

func TestRescoringFollowsTheKillsSetting(t *testing.T) {
	e := play(newEvent(4), "AB 4-2", "CD 4-2 900-700")
	for _, noKills := range []bool{true, false} {
		e.Settings.NoKills = noKills
		tables := must(e, e.Rescore()).Rounds[0].Tables
		same(t, "kills are missing", tables[0].Result.KillsMissing, !noKills)
		same(t, "kills that were entered", tables[1].Result.Scores[0].Kills, 900)
	}
}
