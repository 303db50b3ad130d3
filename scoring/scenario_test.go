package scoring_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"muster/scoring"
)

func TestEveryScenario(t *testing.T) {
	const bluffs = `"bluffs":[{"half":1,"value":2,"held":1},{"half":1,"value":1,"held":2},` +
		`{"half":2,"value":2,"held":[4,1]},{"half":2,"value":1,"held":[2,2]}]`
	const twoOnes = `"bluffs":[{"half":1,"value":1,"held":2},{"half":1,"value":1,"held":2},` +
		`{"half":2,"value":2,"held":1},{"half":2,"value":1,"held":2}]`
	covered := map[string]bool{}
	for _, c := range []struct{ scenario, fields, want string }{
		{"stockpile", `"loot":[4,3]`, "4–3"},
		{"stockpile-small", `"loot":[0,5]`, "0–5"},
		{"smoke-and-mirrors", `"centre":2,` + bluffs, "4–2"},
		{"fools-gold", `"centre":[3,2],` + bluffs, "5–1"},
		{"smoke-and-mirrors-book", twoOnes, "2–3"},
		{"fools-gold-book", twoOnes, "2–3"},
		{"hold-the-line", `"left":2,"centre":[6,5],"right":[0,0]`, "3–2"},
		{"pillage", `"objectives":[1,1,1,2,0,[2,2],[0,1]]`, "3–2"},
		{"push", `"across":[2,3],"home":[2,0]`, "3–3"},
		{"push-book", `"across":[2,1],"home":[1,3]`, "5–5"},
		{"plunder", `"primary":[2,0],"secondary":[0,3]`, "4–3"},
		{"loot", `"loot":[1,2]`, "1–2"},
		{"loot-balanced", `"centre":1,"loot":[0,2]`, "3–4"},
		{"gold-rush", `"loot":[7,0]`, "7–0"},
		{"seek-and-destroy", `"loot":[1,6]`, "1–6"},
		{"salt-the-earth", `"objectives":[1,"destroyed","destroyed",2,2,0,[3,1]]`, "2–2"},
		{"control", `"near_left":1,"near_centre":2,"near_right":1,"far_left":2,"far_centre":1,"far_right":2`, "4–4"},
		{"control", `"near_left":0,"near_centre":1,"near_right":0,"far_left":0,"far_centre":2,"far_right":0`, "1–1"},
		{"compass-points", `"near":1,"far":1,"left":2,"right":0`, "5–1"},
		{"compass-points", `"near":2,"far":0,"left":1,"right":1`, "2–3"},
		{"dominate", `"strength":[19,4]`, "19–4"},
		{"invade", `"strength":[8,12],"units":[3,4]`, "8–12"},
		{"dominate-balanced", `"strength":[7,0]`, "7–0"},
		{"dominate-balanced", `"strength":[2,5]`, "2–5"},
		{"dominate-balanced", `"strength":[4,4]`, "3–3"},
		{"dominate-balanced", `"strength":[0,8]`, "0–7"},
		{"dominate-balanced", `"strength":[10,3]`, "6–1"},
		{"invade-balanced", `"strength":[9,3]`, "5–2"},
		{"invade-balanced", `"strength":[5,9]`, "2–5"},
		{"invade-balanced", `"strength":[6,9]`, "3–4"},
		{"kill-and-pillage", `"objectives":[1,1,1,2,2,2],"kills":[730,500]`, "4–3"},
		{"kill-and-pillage", `"objectives":[1,1,1,2,2,2],"kills":[729,500]`, "3–3"},
		{"kill-and-pillage", `"vp":[4,3]`, "4–3"},
		{"raze", `"claimed":[3,3],"centre":2`, "3–4"},
		{"kill", `"kills":[0,230]`, "0–1"},
		{"kill", `"kills":[0,229]`, "0–0"},
	} {
		covered[c.scenario] = true
		result, err := rulesOf(c.scenario, "herts").Score(slipOf(c.fields), 2)
		if err != nil {
			t.Fatalf("%s %s: %v", c.scenario, c.fields, err)
		}
		same(t, c.scenario+" "+c.fields, result.Tally(), c.want)
	}
	for _, s := range kingsOfWar.Scenarios {
		same(t, "a case for "+s.ID, covered[s.ID], true)
	}
}

func TestSlipsAreRefusedByName(t *testing.T) {
	for _, c := range [][3]string{
		{"loot", ``, `"loot": It is missing`},
		{"loot", `"loot":null`, `"loot": null is not a list`},
		{"loot", `"loot":[1]`, `"loot": It needs one figure for each`},
		{"loot", `"loot":[1.5,0]`, "not a whole number"},
		{"loot", `"loot":["1",0]`, "not a number"},
		{"loot", `"loot":[1e9,0]`, "far too large"},
		{"loot", `"loot":[1,0],"loot":[0,1]`, "given twice"},
		{"loot", `"loot":[1,0],"kills":[2301,0]`, `"kills": 2301 is more`},
		{"loot", `"loot":[1,0],"kills":[]`, `"kills": It needs one figure`},
		{"loot", `"loot":[1,0],"conceded":3`, `"conceded": There is no seat 3`},
		{"loot", `"loot":[1,0],"timed_out":3`, `"timed_out": There is no seat 3`},
		{"loot", `"loot":[1,0],"provisional":1`, "neither true nor false"},
		{"loot", `"loot":[1,0],"round":0`, `"round": They are numbered from 1`},
		{"loot", `"loot":[1,0],"players":[1,2]`, "not text"},
		{"loot", `"loot":[1,0],"no_show":1`, `"loot": A no_show replaces`},
		{"loot", `"no_show":3`, "no seat 3"},
		{"loot", `"vp":[1,0],"tp":[5,1]`, `"tp": TP can only be set by hand`},
		{"loot", `"by_hand":"Lost"`, `"vp": A score set by hand needs`},
		{"push", `"across":[3,3],"home":[2,0]`, `"home": 3 + 3 + 2 + 0 makes 8`},
		{"raze", `"claimed":[4,0],"centre":0`, "at most 3, not 4"},
		{"raze", `"claimed":[1,0],"centre":3`, `"centre": 3 is no holder`},
		{"raze", `"claimed":[1,0],"centre":[1,2,3]`, `"centre": It needs one figure`},
		{"pillage", `"objectives":[1,"destroyed",0,0,0,0,0]`, "Marker 2 cannot be destroyed"},
		{"salt-the-earth", `"objectives":["destroyed",0,0,0,0,0,0]`, "Centre marker cannot be destroyed"},
		{"fools-gold", `"centre":0,"bluffs":[{"half":1,"value":2,"held":1,"flipped":3}]`, "all turned at once"},
		{"fools-gold", `"centre":0,"bluffs":[{"half":3,"value":2,"held":1}]`, "bluffs.half"},
		{"fools-gold", `"centre":0,"bluffs":[{"half":1,"held":1}]`, "bluffs.value"},
		{"fools-gold", `"centre":0,"bluffs":[{"half":1,"value":2}]`, "bluffs.held"},
		{"fools-gold", `"centre":0,"bluffs":[{"half":1,"value":0,"colour":1}]`, "bluffs.colour"},
		{"kill", ``, `"kills": Kill is scored on kills`},
		{"kill", `"kills":[500,0],"vp":[0,1]`, `"vp": The slip's totals say 0–1`},
		{"kill-and-pillage", `"objectives":[1,1,1,2,2,2]`, `"kills"`},
		{"kill-and-pillage", `"vp":[4,3],"kills":[5,5]`, "No board"},
	} {
		says(t, c[0]+" "+c[1], answer(rulesOf(c[0], "herts"), c[1]), c[2])
	}
}

func TestRulesRefuseATableThatCannotBe(t *testing.T) {
	r := rulesOf("loot", "herts")
	_, err := r.Score(slipOf(`"vp":[1,0,0]`), 3)
	says(t, "three seats", err, "no table of 3 players")
	r.ArmySize = 0
	says(t, "no army", answer(r, `"loot":[1,0]`), "The army size must be")
}

func TestReadSlips(t *testing.T) {
	slips := must(scoring.ReadSlips(
		[]byte("\ufeff" + `{"round":2,"table":7} [{"players":["Ben","Ana"]},{"scenario":"loot","kills":null}]`)))
	same(t, "slips", fmt.Sprint(slips[0].Round, slips[0].Table, slips[1].Players,
		slips[2].Scenario, slips[2].Slip.Kills == nil), "2 7 [Ben Ana]loottrue")
	for text, want := range map[string]string{
		" ": "no slip", "{} {": "Slip 2 is not valid JSON", "7": "Slip 1: 7 is not an object",
	} {
		_, err := scoring.ReadSlips([]byte(text))
		says(t, text, err, want)
	}
}

func TestExplanations(t *testing.T) {
	r := rulesOf("push", "herts")
	result := must(r.Score(slipOf(`"across":[3,3],"home":[1,0]`), 2))
	same(t, "sum", strings.Join(r.Explain(result, 0), "; "),
		"3 units across × 1 = 3; 1 unit at home × ½ = ½; Total 3½, "+
			"rounded down to 3 VP; Rounding makes 3½ against 3 a draw; TP: draw = 3")
	same(t, "verdict", result.Verdict([]string{"Ana", "Ben"}), "Ana and Ben draw 3–3")
	same(t, "flags", fmt.Sprint(result.Flags()), "[kills missing]")
	r.Scenario = r.Scenario.Clone()
	r.Scenario.Rounding = scoring.RoundUp
	same(t, "rounded up", answer(r, `"across":[3,3],"home":[1,0]`), "4 win 5, 3 loss 1")
}

func TestGreatStrengthWarnsAndIsNotRefused(t *testing.T) {
	for fields, want := range map[string]int{
		`"left":[15,0],"centre":[15,0],"right":[15,0]`: 0, `"left":[15,0],"centre":[16,0],"right":[15,0]`: 1,
	} {
		same(t, fields, len(must(rulesOf("hold-the-line", "herts").Score(slipOf(fields), 2)).Warnings), want)
	}
	named := rulesOf("dominate", "herts").Among([]string{"Ana", "Ben"})
	says(t, "dominate", must(named.Score(slipOf(`"strength":[1,46]`), 2)).Warnings, "Ben has a Unit Strength of 46")
}

// everyReading lists what a slip could say of a part, possible or not. It knows nothing of how totals are checked.
func everyReading(p scoring.Part) []scoring.Reading {
	var readings []scoring.Reading
	holdings := func(n int) (all [][]scoring.Holder) {
		all = [][]scoring.Holder{nil}
		for range n {
			var longer [][]scoring.Holder
			for _, holders := range all {
				for seat := range 3 {
					longer = append(longer, append(slices.Clone(holders), scoring.Holder{Seat: seat}))
				}
			}
			all = longer
		}
		return all
	}
	switch p.Kind {
	case scoring.Counters, scoring.Total:
		most := map[scoring.PartKind]int{scoring.Counters: 8, scoring.Total: mostTried + 1}[p.Kind]
		for i := range most * most {
			readings = append(readings, scoring.Reading{Figures: []int{i / most, i % most}})
		}
	case scoring.Marker, scoring.Contest:
		for _, holders := range holdings(p.Pieces()) {
			readings = append(readings, scoring.Reading{Holders: holders})
		}
	case scoring.Bluffs:
		faces := slices.DeleteFunc(slices.Clone(p.Faces), func(face int) bool { return face == 0 })
		for _, holders := range holdings(2 * len(faces)) {
			var bluffs []scoring.Bluff
			for i := range holders {
				bluffs = append(bluffs, scoring.Bluff{Half: 1 + i/len(faces), Value: faces[i%len(faces)], Held: &holders[i]})
			}
			readings = append(readings, scoring.Reading{Bluffs: bluffs})
		}
	}
	return readings
}

func everyBoard(parts []scoring.Part, board scoring.Board, visit func()) {
	if len(parts) == 0 {
		visit()
		return
	}
	readings := everyReading(parts[0])
	if readings == nil {
		everyBoard(parts[1:], board, visit)
	}
	for _, board[parts[0].Field] = range readings {
		everyBoard(parts[1:], board, visit)
	}
}

const mostTried = 15

func TestTotalsAreAcceptedExactlyWhenABoardGivesThem(t *testing.T) {
	roundedUp := rulesOf("push", "herts").Scenario.Clone()
	roundedUp.Rounding = scoring.RoundUp
	doubled := rulesOf("dominate", "herts").Scenario.Clone()
	doubled.Parts[0].Value = scoring.Worth{4, 3}
	for _, s := range append(slices.Clone(kingsOfWar.Scenarios), roundedUp, doubled) {
		r := rulesOf("loot", "herts")
		r.Scenario = s
		allKills := [][]int{{0, 0}}
		if strings.HasPrefix(s.ID, "kill") {
			allKills = append(allKills, []int{230, 0}, []int{0, 230})
		}
		for _, kills := range allKills {
			possible, board := map[string]bool{}, scoring.Board{}
			everyBoard(s.Parts, board, func() {
				if result, err := r.Score(scoring.Slip{Facts: s.WriteBoard(board), Kills: kills}, 2); err == nil {
					possible[result.Tally()] = true
				}
			})
			if len(possible) == 0 {
				t.Fatalf("%s has no board at all", s.ID)
			}
			for i := range (mostTried + 1) * (mostTried + 1) {
				vp := []int{i / (mostTried + 1), i % (mostTried + 1)}
				_, err := r.Score(scoring.Slip{VP: vp, Kills: kills}, 2)
				if want := possible[fmt.Sprintf("%d–%d", vp[0], vp[1])]; want != (err == nil) {
					t.Errorf("%s, kills %v: a board gives %v is %t, but the totals got %v", s.ID, kills, vp, want, err)
				}
			}
		}
	}
}

func TestReseatingKeepsScoresAndIsItsOwnInverse(t *testing.T) {
	random, swap := rand.New(rand.NewPCG(1, 2)), []int{1, 0}
	for _, s := range kingsOfWar.Scenarios {
		r := rulesOf(s.ID, "northern-kings")
		r.Unplayed.TimeOutPenalty = 2
		for i := range 30 {
			slip := r.Game.Invent(nil, r, nil, random)
			slip.Conceded, slip.TimedOut = i%3, i/3%3
			result := must(r.Score(slip, 2))
			moved := must(r.Score(must(r.Reseat(result.Slip, swap)), 2))
			same(t, s.ID, summary(r, moved), strings.Join(scoring.Reorder(strings.Split(summary(r, result), ", "), swap), ", "))
			same(t, s.ID+" and back", must(r.Reseat(moved.Slip, swap)).Equal(result.Slip), true)
			same(t, s.ID+" stored and read", must(r.Score(must(scoring.SlipOf(result.Slip.Fields())), 2)).Same(result), true)
		}
	}
}

func TestReseatingTurnsTheBoardRound(t *testing.T) {
	r := rulesOf("hold-the-line", "herts")
	moved := must(r.Reseat(slipOf(`"left":[5,3],"centre":2,"right":0`), []int{1, 0}))
	same(t, "left and right", moved.Equal(slipOf(`"left":0,"centre":1,"right":[3,5]`)), true)
	r.Scenario = r.Scenario.Clone()
	r.Scenario.Parts[1].Value = scoring.Worth{2, 6}
	_, err := r.Reseat(moved, []int{1, 0})
	says(t, "a lopsided scenario", err, "scores the two seats differently")
}

func TestEveryScenarioIsDrawnWithinTheBoardAndHasItsBoxes(t *testing.T) {
	random, names := rand.New(rand.NewPCG(3, 4)), []string{"Ana", "Ben"}
	for _, s := range kingsOfWar.Scenarios {
		r := rulesOf(s.ID, "herts")
		for range 20 {
			slip := r.Game.Invent(nil, r, nil, random)
			for _, shapes := range [][]scoring.Shape{s.Picture(nil), s.Picture(must(s.ReadBoard(slip.Facts)))} {
				outside := slices.ContainsFunc(shapes, func(p scoring.Shape) bool {
					return p.X < p.W/2 || p.Y < p.H/2 || p.X+p.W/2 > scoring.BoardWidth || p.Y+p.H/2 > scoring.BoardDepth
				})
				if len(shapes) == 0 || outside {
					t.Fatalf("%s draws %v", s.ID, shapes)
				}
			}
			same(t, s.ID+" boxes", len(r.Boxes(slip, names)), len(r.Boxes(scoring.Slip{}, names)))
		}
		words := fmt.Sprint(s.Scoring(), r.Boxes(scoring.Slip{}, names))
		if strings.Contains(words, "{1}") || strings.Contains(words, "%!") || len(s.Briefing) == 0 {
			t.Errorf("%s is described as %s", s.ID, words)
		}
		same(t, s.ID+" for a bye", len(r.Game.Boxes(s, nil, names[:1])), 0)
	}
}
