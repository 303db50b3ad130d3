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

func TestUnplayedGamesScoreKillsOnlyWherePlayedOnesDo(t *testing.T) {
	for _, c := range []struct {
		scenario      string
		noKills, want bool
	}{{"pillage", false, true}, {"pillage", true, false}, {"kill", true, true}} {
		e := newEvent(3)
		e = must(e, e.SetSchedule([]string{c.scenario}, 1))
		e.System, e.Settings.NoKills = must(kingsOfWar.System("herts")), c.noKills
		e.Player(3).Overturned = true
		for _, game := range []struct {
			players []scoring.PlayerID
			fields  string
		}{
			{[]scoring.PlayerID{1}, ""},
			{[]scoring.PlayerID{1, 2}, `"no_show":2`},
			{[]scoring.PlayerID{1, 2}, `"conceded":2,"vp":[1,0],"by_hand":"Ruling"`},
			{[]scoring.PlayerID{1, 3}, `"vp":[0,1],"by_hand":"Ruling"`},
		} {
			result := must(e.Score(1, scoring.Table{Number: len(game.players) - 1, Players: game.players}, slipOf(game.fields)))
			same(t, fmt.Sprint("kills for ", c, game), result.Scores[0].Kills > 0, c.want)
		}
	}
}
