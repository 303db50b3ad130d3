package mordheim_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"muster/scoring"
	"muster/scoring/mordheim"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, says string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), says) {
		t.Errorf("got %v, want a refusal saying %q", err, says)
	}
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func rules(house map[string]int) scoring.Rules {
	p := mordheim.Game().Profile()
	s := p.Scenarios[0].Clone()
	for i, rule := range s.HouseRules {
		if value, set := house[rule.ID]; set {
			s.HouseRules[i].Value = value
		}
	}
	return scoring.Rules{Game: mordheim.Game(), Scenario: s, System: p.Systems[0], Unplayed: scoring.UsualUnplayed()}
}

func score(t *testing.T, r scoring.Rules, slip string) (*scoring.Result, error) {
	t.Helper()
	slips, err := scoring.ReadSlips([]byte(slip))
	must(t, err)
	return r.Score(slips[0].Slip, 0)
}

func TestCases(t *testing.T) {
	data, err := os.ReadFile("testdata/living-treasure.jsonl")
	must(t, err)
	for line := range bytes.Lines(data) {
		type answer struct {
			VP, TP  []int
			Outcome []scoring.Outcome
			XP      []map[string]int
		}
		var c struct {
			Name    string
			Slip    json.RawMessage
			Expect  answer
			Refused string `json:"refused_naming"`
		}
		must(t, json.Unmarshal(line, &c))
		r := rules(nil)
		result, err := score(t, r, string(c.Slip))
		if c.Refused != "" {
			refused(t, err, c.Refused)
			continue
		}
		must(t, err)
		var got answer
		must(t, json.Unmarshal(result.Extra["xp"], &got.XP))
		for seat, s := range result.Scores {
			got.VP, got.Outcome = append(got.VP, s.VP), append(got.Outcome, s.Outcome)
			got.TP = append(got.TP, int(r.Points(result, seat).Total()/scoring.Point))
		}
		same(t, c.Name, got, c.Expect)
	}
}

func TestImpossibleSlipsAreRefused(t *testing.T) {
	const two = `[[{"name":"Greta","kind":"hero"}],[{"name":"Rats","kind":"henchmen"}]]`
	for _, c := range []struct{ standing, warriors, chests, says string }{
		{"true", "[[]]", "", "2 to 6 warbands"},
		{"false,false", two, "", "at least one"},
		{"true,false,false", two, "", "each of the 3 seats"},
		{"true,false", two, strings.Repeat(`{"roll":3},`, 6) + `{"roll":3}`, "6 chests"},
		{"true,false", two, `{"roll":7}`, "1 to 6"},
		{"true,false", two, `{"roll":0}`, "1 to 6"},
		{"true,false", two, `{"roll":4,"carried_off":{"seat":1,"warrior":"Greta"}}`, "empty"},
		{"true,false", two, `{"roll":2,"carried_off":{"seat":1,"warrior":"Greta"}}`, "killed"},
		{"true,false", two, `{"roll":5,"killed":true}`, "cannot be killed"},
		{"true,true", two, `{"roll":6,"after_rout":true}`, "after_rout"},
		{"true,false", two, `{"roll":6,"after_rout":true,"carried_off":{"seat":2,"warrior":"Rats"}}`, "after_rout"},
		{"true,false", two, `{"roll":6,"carried_off":{"seat":3,"warrior":"Rats"}}`, "no seat 3"},
		{"true,false", two, `{"roll":6,"carried_off":{"seat":1,"warrior":"Rats"}}`, "no warrior called Rats"},
		{"true,false", two, `{"roll":6,"carried_off":{"seat":1}}`, "which warrior"},
		{"true,false", `[[{"name":"A","kind":"ogre"}],[]]`, "", "kind"},
		{"true,false", `[[{"name":" ","kind":"hero"}],[]]`, "", "needs a name"},
		{"true,false", `[[{"name":"A","kind":"henchmen","leader":true}],[]]`, "", "Only a Hero"},
		{"true,false", `[[{"name":"A","kind":"hero"},{"name":"a","kind":"hero"}],[]]`, "", "Two warriors"},
		{
			"true,false", `[[{"name":"A","kind":"hero","leader":true},{"name":"B","kind":"hero","leader":true}],[]]`,
			"", "one leader",
		},
	} {
		_, err := score(t, rules(nil),
			fmt.Sprintf(`{"standing":[%s],"warriors":%s,"chests":[%s]}`, c.standing, c.warriors, c.chests))
		refused(t, err, c.says)
	}
}

func TestPlacesAndHouseRules(t *testing.T) {
	const slip = `{"standing":[true,true,false,false],"warriors":[[],[],[],[]],
		"chests":[{"roll":5,"carried_off":{"seat":1}},
		{"roll":6,"carried_off":{"seat":3}},{"roll":1,"killed":true,"carried_off":{"seat":3}},
		{"roll":6,"carried_off":{"seat":4}},{"roll":6,"carried_off":{"seat":4}}]}`
	const late = `{"standing":[true,false],"warriors":[[],[]],
		"chests":[{"roll":3,"after_rout":true,"killed":true,"carried_off":{"seat":1}},
		{"roll":1,"after_rout":true,"killed":true,"carried_off":{"seat":1}}]}`
	for _, c := range []struct {
		slip  string
		house map[string]int
		want  string
	}{
		{slip, nil, "1 draw 5, 0 draw 3, 2 loss 1.50, 2 loss 1.50"},
		{slip, map[string]int{"standing-draw": 0, "wyrdstone-vp": 3}, "1 win 5, 0 loss 3, 4 loss 2, 2 loss 1"},
		{slip, map[string]int{"standing-first": 0, "treasure-vp": 2}, "2 draw 2, 0 draw 1, 3 loss 3, 4 loss 5"},
		{late, nil, "2 win 5, 0 loss 1"},
		{late, map[string]int{"late-loot": 0}, "0 win 5, 0 loss 1"},
	} {
		r := rules(c.house)
		result, err := score(t, r, c.slip)
		must(t, err)
		var got []string
		for seat, s := range result.Scores {
			got = append(got, fmt.Sprint(s.VP, " ", s.Outcome, " ", r.Points(result, seat).Total()))
		}
		same(t, fmt.Sprint(c.house), strings.Join(got, ", "), c.want)
	}
	_, err := score(t, rules(map[string]int{"late-zero": 3}), late)
	refused(t, err, "Chest 2")
}

func TestExperience(t *testing.T) {
	result, err := score(t, rules(nil), `{"standing":[true,true],"warriors":[[
		{"name":"Greta","kind":"hero","leader":true,"survived":true,"out_of_action":true,"enemies_out":1},
		{"name":"Otto","kind":"hero","enemies_out":3},
		{"name":"Bows","kind":"henchmen","survived":true,"enemies_out":2},
		{"name":"Elf","kind":"hired-sword","survived":true,"enemies_out":2}],[]],
		"chests":[{"roll":5,"carried_off":{"seat":1,"warrior":" ELF"}}]}`)
	must(t, err)
	same(t, "xp", string(result.Extra["xp"]), `[{"Bows":1,"Elf":2,"Greta":2,"Otto":0},{}]`)
	same(t, "warnings", result.Warnings, []string{"Several warbands stand with 5 chests unopened, so play stopped early."})
}

func TestReseatingKeepsEachScoreWithItsPlayer(t *testing.T) {
	r, random := rules(nil), seeded(1)
	for i := range 300 {
		seats := 2 + i%5
		result, err := r.Score(r.Game.Invent(nil, r, make([]scoring.PlayerID, seats), random), seats)
		must(t, err)
		order := random.Perm(seats)
		slip, err := r.Reseat(result.Slip, order)
		must(t, err)
		moved, err := r.Score(slip, seats)
		must(t, err)
		same(t, "scores", moved.Scores, scoring.Reorder(result.Scores, order))
	}
}

func TestBoxesAreTheSameBlankOrFilled(t *testing.T) {
	r, names := rules(nil), []string{"Ana", "Ben"}
	result, err := score(t, r, `{"standing":[true,false],"warriors":[[{"name":"Greta","kind":"hero","survived":true}],[]],
		"chests":[{"roll":3,"after_rout":true,"killed":true,"carried_off":{"seat":1,"warrior":"Greta"}}]}`)
	must(t, err)
	filled, blank := r.Boxes(result.Slip, names), r.Boxes(scoring.Slip{}, names)
	alike := func(a, b scoring.Box) bool { return a.Label == b.Label && len(a.Cells) == len(b.Cells) }
	if !slices.EqualFunc(filled, blank, alike) {
		t.Errorf("the layouts differ: %v and %v", filled, blank)
	}
	same(t, "chest 1", filled[5].Cells[0].Text, "rolled 3 after the rout, alive, killed, carried off by Greta (Ana)")
}
