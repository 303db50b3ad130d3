package scoring_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"muster/scoring"
)

func TestByes(t *testing.T) {
	for _, c := range [][3]string{
		{"pillage", "herts", "4 win 5"}, {"pillage", "northern-kings", "4 win 21"},
		{"dominate", "northern-kings", "4 win 21"},
		{"pillage", "clash-of-kings", "4 win 16"},
		{"pillage", "bullshroud", "4 win 7"}, {"pillage", "chesterfield", "4 win 10"},
		{"pillage", "twenty-nil", "4 win 18"}, {"pillage", "win-draw-loss", "4 win 3"},
	} {
		r := rulesOf(c[0], c[1])
		same(t, c[0]+" "+c[1], summary(r, r.Bye()), c[2])
	}
	r := rulesOf("dominate", "northern-kings")
	r.ArmySize = 1995
	same(t, "half the army, rounded down", r.Bye().Scores[0].Kills, 997)
	r.Unplayed = scoring.Unplayed{ByeOutcome: scoring.Draw, ByeVP: 3, ByeUnits: 1}
	same(t, "other settings", summary(r, r.Bye()), "3 draw 11")
	same(t, "verdict", r.Bye().Verdict([]string{"Ana"}), "Ana has a bye")
}

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		fields               string
		set                  func(*scoring.Unplayed)
		want, verdict, marks string
	}{
		{`"no_show":1`, nil, "0 loss 0, 4 win 5", "B wins: A did not show", "[no-show] 0 1150"},
		{`"no_show":2`, func(u *scoring.Unplayed) {
			u.NoShowTP, u.ByeOutcome = -2, scoring.Draw
		}, "4 draw 3, 0 loss -2", "B did not show", "[no-show] 1150 0"},
		{`"loot":[5,1],"conceded":1,"kills":[300,200]`, nil,
			"5 loss 1, 4 win 5", "B wins 4–5: A conceded", "[conceded] 300 2300"},
		{`"loot":[6,1],"conceded":2,"kills":[300,200]`, nil,
			"6 win 5, 1 loss 1", "A wins 6–1: B conceded", "[conceded] 2300 200"},
		{`"conceded":2`, nil, "4 win 5, 0 loss 1", "A wins 4–0: B conceded", "[conceded] 2300 0"},
		{`"loot":[1,1],"conceded":2,"kills":[300,200]`, func(u *scoring.Unplayed) {
			u.ConcessionVP, u.ConcessionKills = false, 0
		}, "1 win 5, 1 loss 1", "A wins 1–1: B conceded", "[conceded] 300 200"},
		{`"loot":[4,3],"timed_out":1,"kills":[1,2]`, nil, "4 win 5, 3 loss 1", "A wins 4–3", "[timed out] 1 2"},
		{`"loot":[4,3],"timed_out":1,"kills":[1,2]`, func(u *scoring.Unplayed) {
			u.TimeOutPenalty = 2
		}, "4 win 3, 3 loss 1", "A wins 4–3", "[timed out] 1 2"},
		{`"vp":[9,9],"by_hand":"Ruling","provisional":true,"kills":[1,2]`, nil,
			"9 draw 3, 9 draw 3", "A and B draw 9–9", "[provisional set by hand] 1 2"},
		{`"loot":[0,7],"vp":[2,1],"tp":[4,4],"by_hand":"Ruling","kills":[1,2]`,
			nil, "2 win 4, 1 loss 4", "A wins 2–1", "[set by hand] 1 2"},
	} {
		r := rulesOf("stockpile", "herts")
		if c.set != nil {
			c.set(&r.Unplayed)
		}
		result := must(r.Score(slipOf(c.fields), 2))
		same(t, c.fields, summary(r, result), c.want)
		same(t, c.fields, result.Verdict([]string{"A", "B"}), c.verdict)
		same(t, c.fields, fmt.Sprint(result.Flags(), result.Scores[0].Kills, result.Scores[1].Kills), c.marks)
		same(t, c.fields+" met", result.Met(), result.Slip.NoShow == 0)
		for _, score := range result.Scores {
			var sum scoring.Halves
			for _, line := range score.Lines {
				sum += line.Halves
			}
			same(t, c.fields+" lines", r.Scenario.Rounding.Apply(sum), score.VP)
		}
	}
}

func TestAConcededBoardNeedsNoUnits(t *testing.T) {
	same(t, "dominate", answer(rulesOf("dominate", "northern-kings"),
		`"conceded":2,"kills":[0,500]`), "4 win 24, 0 loss 6")
}

func TestMissedRounds(t *testing.T) {
	e := play(play(newEvent(4), "AB 4-3"), "AC 4-3", "B")
	same(t, "by default", standingOf(e, 'C').TP.String(), "1")
	e.Settings.Unplayed.MissedRoundTP = 2
	same(t, "one missed", standingOf(e, 'C').TP.String(), "3")
	same(t, "yet to play", standingOf(e, 'D').TP.String(), "4")
	e.Player(id('B')).Status = scoring.Dropped
	same(t, "nothing after a drop", standingOf(play(e, "AC 4-3"), 'B').TP.String(), "6")
}

func TestDisqualification(t *testing.T) {
	e := newEvent(4)
	e.System = must(kingsOfWar.System("northern-kings"))
	play(play(play(e, "AB 5-2 900-0"), `AC "no_show":2`), "BC 3-3 0-0", "A")
	before := e.Clone()
	e.Player(id('A')).Disqualified = true
	same(t, "ranks last", ranking(e.Standings(3)), "B tp C tp D disqualification A")
	e.Player(id('A')).Overturned = true
	e = must(e, e.Rescore())
	for round, want := range []string{"0 loss 0, 7 win 25", "0 loss 0, 0 loss 0"} {
		same(t, "overturned", summary(e.Rules(1), e.Rounds[round].Tables[0].Result), want)
	}
	says(t, "the sum", e.Rules(2).Points(e.Rounds[1].Tables[0].Result, 0), "disqualified")
	same(t, "the bye goes too", standingOf(e, 'A').TP, 0)
	e.Player(id('A')).Overturned = false
	e = must(e, e.Rescore())
	same(t, "the slips were kept", e.Rounds[0].Tables[0].Result.Same(before.Rounds[0].Tables[0].Result), true)
}

func TestTheHighestScoreOfAnOverturnedGame(t *testing.T) {
	for scenario, want := range map[string]string{
		"loot": "0–3", "control": "0–7", "push-book": "0–14", "dominate": "0–7",
	} {
		e := newEvent(2)
		e = must(e, e.SetSchedule([]string{scenario}, 1))
		e.Player(id('A')).Overturned = true
		same(t, scenario, play(e, "AB 2-0").Rounds[0].Tables[0].Result.Tally(), want)
	}
}

// melee is a game for larger tables whose every score is set by hand.
type melee struct{ scoring.Game }

func (melee) Profile() *scoring.Profile {
	return &scoring.Profile{
		Name: "Melee", MinSeats: 2, MaxSeats: 4, UsualSeats: 4, Schedule: []string{"melee"},
		Scenarios: []*scoring.Scenario{
			{
				ID: "melee", Name: "Melee", Rounding: scoring.RoundDown,
				HouseRules: []scoring.HouseRule{{ID: "turns", Value: 5, Min: 1, Max: 9}},
			},
		},
		Systems: []*scoring.System{{ID: "places", Name: "Places", Win: 5, Draw: 3, Loss: 1, Places: [][]int{{5, 3, 2, 1}}}},
	}
}

func newMelee() *scoring.Event {
	e := must(scoring.NewEvent(melee{}, "Test", 1))
	e.Players = newEvent(4).Players
	return e
}

func TestTheOthersMoveUpAtALargerTable(t *testing.T) {
	for vp, want := range map[string]string{
		"9,5,3,1": "0 loss 0, 5 win 5, 3 loss 3, 1 loss 2", "9,5,5,1": "0 loss 0, 5 draw 4, 5 draw 4, 1 loss 2",
		"4,5,3,1": "0 loss 0, 5 win 5, 3 loss 3, 1 loss 2",
	} {
		e := newMelee()
		e.Player(id('A')).Overturned = true
		play(e, `ABCD "by_hand":"Test","vp":[`+vp+`]`)
		same(t, vp, summary(e.Rules(1), e.Rounds[0].Tables[0].Result), want)
	}
}

func TestTheRinger(t *testing.T) {
	e := newEvent(2)
	e.System = must(kingsOfWar.System("twenty-nil"))
	e.Players[1].Status, e.Players[1].Spare = scoring.Ringer, true
	play(e, "AB 1-6 0-2300")
	same(t, "has no rank", ranking(e.Standings(1)), "A")
	same(t, "the game counts", standingOf(e, 'A').TP, 0)
	e.Settings.Unplayed.RingerAsBye = true
	e = must(e, e.Rescore())
	r := e.Rules(1)
	same(t, "as a bye", standingOf(e, 'A').TP, r.Points(r.Bye(), 0).Total())
	same(t, "nothing lost", standingOf(e, 'A').Figure(scoring.ByPointsLost), "0")
}

func TestRescoringChangesNothingByItselfAndRefusesWhatNoLongerFits(t *testing.T) {
	e, random := newEvent(2), rand.New(rand.NewPCG(5, 6))
	e = must(e, e.SetSchedule(kingsOfWar.Schedule, 5))
	for round := 1; round <= 5; round++ {
		table := scoring.Table{Number: 1, Players: []scoring.PlayerID{1, 2}}
		table.Result = must(e.Score(round, table, e.Game.Invent(e, e.Rules(round), table.Players, random)))
		e.Rounds = append(e.Rounds, scoring.Round{Number: round, Tables: []scoring.Table{table}})
	}
	again := e.Clone()
	again = must(again, again.Rescore())
	same(t, "the same results", slices.EqualFunc(e.Rounds, again.Rounds, func(a, b scoring.Round) bool {
		return a.Tables[0].Result == b.Tables[0].Result
	}), true)
	again.Settings.ArmySize = 100
	says(t, "a smaller army", again.Rescore(), "round 1, table 1 does not fit")
}
