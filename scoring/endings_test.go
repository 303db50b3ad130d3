package scoring_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"

	"muster/scoring"
)

func TestEndingsForBothSeatsAndFixedPoints(t *testing.T) {
	const board = `"vp":[4,3],"kills":[900,1500],`
	for _, c := range [][4]string{
		{"herts", `{}`, `"no_show":[2,1]`, "0 loss 0, 0 loss 0"},
		{"herts", `{"no_show_tp":-1,"walkover_tp":4}`, `"no_show":[1,2]`, "0 loss -1, 0 loss -1"},
		{"herts", `{"walkover_tp":4}`, `"no_show":[2]`, "4 win 4, 0 loss 0"},
		{"herts", `{}`, `"no_show":[1,1]`, "Seat 1 is listed twice"},
		{"herts", `{}`, `"no_show":[1,3]`, "no seat 3"},
		{"herts", `{}`, board + `"conceded":[1,2]`, "not a number"},
		{"herts", `{"time_out_penalty":1}`, board + `"timed_out":[1,2]`, "4 win 4, 3 loss 0"},
		{"herts", `{"time_out_penalty":1,"timed_out_tp":2}`, board + `"timed_out":1`, "4 win 2, 3 loss 1"},
		{"herts", `{"timed_out_scores_nothing":true}`, board + `"timed_out":1`, "0 loss 1, 3 win 5"},
		{"herts", `{"timed_out_scores_nothing":true}`, board + `"timed_out":[1,2]`, "0 draw 3, 0 draw 3"},
		{"herts", `{"conceder_tp":0,"walkover_tp":4}`, board + `"conceded":2`, "4 win 4, 3 loss 0"},
		{"herts", `{"conceder_tp":null}`, board + `"conceded":2`, "4 win 5, 3 loss 1"},
		{"herts", `{"conceder_scores_nothing":true}`, board + `"conceded":1`, "0 loss 1, 4 win 5"},
		{"twenty-nil-vp", `{}`, `"vp":[40,10],"by_hand":"x","conceded":1`, "40 loss 10, 10 win 10"},
		{"twenty-nil-vp", `{}`, `"vp":[40,10],"by_hand":"x","conceded":2`, "40 win 15, 10 loss 5"},
		{"twenty-nil-vp", `{"conceder_never_leads":false}`, `"vp":[40,10],"by_hand":"x","conceded":1`,
			"40 loss 15, 10 win 5"},
	} {
		r := rulesOf("pillage", c[0])
		must(0, json.Unmarshal([]byte(c[1]), &r.Unplayed))
		says(t, c[1]+c[2], answer(r, c[2]), c[3])
	}
	r := rulesOf("pillage", "herts")
	neither := must(r.Score(slipOf(`"no_show":[1,2]`), 2))
	same(t, "verdict", neither.Verdict([]string{"A", "B"}), "Neither A nor B came")
	same(t, "reseated", string(must(r.Reseat(neither.Slip, []int{1, 0})).Fields()["no_show"]), "[1,2]")
}

// The best of many invented games, each with the whole army routed, stands for a perfect one.
func TestNothingUnplayedBeatsThePlayedGames(t *testing.T) {
	e, random := newEvent(2), rand.New(rand.NewPCG(1, 2))
	for _, scenario := range []string{"loot", "kill"} {
		for _, system := range e.Game.Profile().Systems {
			r := rulesOf(scenario, system.ID)
			if system.Ready() != nil {
				continue
			}
			vp, tp := 0, scoring.TP(0)
			for range 300 {
				slip := e.Game.Invent(e, r, []scoring.PlayerID{1, 2}, random)
				slip.Kills, slip.Conceded, slip.TimedOut = []int{r.ArmySize, 0}, 0, 0
				if result, err := r.Score(slip, 2); err == nil {
					vp, tp = max(vp, result.Scores[0].VP), max(tp, r.Points(result, 0).Total())
				}
			}
			for _, result := range []*scoring.Result{
				r.Bye(), must(r.Score(slipOf(`"no_show":2`), 2)), must(r.Score(slipOf(`"conceded":2,"kills":[0,0]`), 2)),
			} {
				if result.Scores[0].VP != vp || r.Points(result, 0).Total() > tp {
					t.Errorf("%s, %s: %s gives %s, and a game %d VP and %s TP",
						scenario, system.ID, result.Ending, summary(r, result), vp, tp)
				}
			}
		}
	}
	r := rulesOf("kill", "clash-of-kings")
	r.Unplayed.Capped = false
	same(t, "uncapped", summary(r, r.Bye()), "4 win 16")
	r = rulesOf("loot", "herts")
	r.System = r.System.Clone()
	r.System.Places = [][]int{{3, 0}}
	same(t, "where places pay less than a win", summary(r, r.Bye()), "3 win 3")
	r.Unplayed.WalkoverTP = scoring.Fixed(4)
	says(t, "caution", r.WalkoverCaution(), "a perfect game of Loot gives only 3")
}

func TestTheRingersOpponentTakesTheWalkover(t *testing.T) {
	e := newEvent(2)
	e.Players[1].Status, e.Players[1].Spare = scoring.Ringer, true
	e.Settings.Unplayed.RingerAsBye, e.Settings.Unplayed.WalkoverTP = true, scoring.Fixed(4)
	table := scoring.Table{Number: 1, Players: []scoring.PlayerID{1, 2}}
	same(t, "result", summary(e.Rules(1), must(e.Score(1, table, slipOf(`"vp":[1,6]`)))), "4 win 4, 0 loss 1")
}

func TestATiedMostSporting(t *testing.T) {
	e := newEvent(2)
	table := scoring.Table{Number: 1, Players: []scoring.PlayerID{1, 2}}
	table.Result = must(e.Score(1, table, slipOf(`"vp":[4,3]`)))
	e.Rounds = []scoring.Round{{Number: 1, Tables: []scoring.Table{table}}}
	e.Marks = []scoring.Mark{{Player: 1, Kind: scoring.Sports, Points: 9}, {Player: 2, Kind: scoring.Sports, Points: 9}}
	for tie, want := range map[scoring.TiedPlace]string{"": "A", scoring.HigherPlace: "A", scoring.LowerPlace: "B"} {
		e.Settings.Judging.SportingTie = tie
		winners := map[string]string{}
		for _, award := range e.Awards() {
			winners[award.Title] = award.Winner.Name
		}
		same(t, fmt.Sprint("tie ", tie), winners["Most sporting"], want)
	}
	e.Settings.Judging.SportingTie = "middle"
	says(t, "an unknown place", e.Validate(), `not to "middle"`)
}
