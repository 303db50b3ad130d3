package ritual_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"muster/scoring"
	"muster/scoring/ritual"
)

func rules() scoring.Rules {
	p := ritual.Game().Profile()
	return scoring.Rules{
		Game: ritual.Game(), Scenario: p.Scenarios[0].Clone(), System: p.Systems[0], Unplayed: scoring.UsualUnplayed(),
	}
}

func score(r scoring.Rules, slip string) (*scoring.Result, error) {
	slips, err := scoring.ReadSlips([]byte(slip))
	if err != nil {
		return nil, err
	}
	return r.Score(slips[0].Slip, 0)
}

// summary gives "VP outcome TP token", or the refusal.
func summary(r scoring.Rules, slip string) string {
	result, err := score(r, slip)
	if err != nil {
		return err.Error()
	}
	return fmt.Sprintf("%d %s %s %s", result.Scores[0].VP, result.Scores[0].Outcome,
		r.Points(result, 0).Total(), result.Extra["invocation"])
}

// game writes a slip for three Heroes. Each Incantation is its turn, Relics and successes.
func game(alive int, priestess bool, turn int, incantations ...[3]int) string {
	var list []string
	for _, i := range incantations {
		list = append(list, fmt.Sprintf(`{"turn":%d,"relics":%d,"successes":%d}`, i[0], i[1], i[2]))
	}
	return fmt.Sprintf(`{"heroes":3,"heroes_alive":%d,"priestess_alive":%t,"last_turn":%d,"incantations":[%s]}`,
		alive, priestess, turn, strings.Join(list, ","))
}

func with(slip, field string) string { return "{" + field + "," + slip[1:] }

func TestCases(t *testing.T) {
	data, err := os.ReadFile("testdata/cases.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var c struct {
			Slip    json.RawMessage
			Refused string `json:"refused_naming"`
			Expect  struct {
				VP, TP     []int
				Outcome    []string
				Invocation int
			}
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		want := c.Refused
		if want == "" {
			want = fmt.Sprintf("%d %s %d %d", c.Expect.VP[0], c.Expect.Outcome[0], c.Expect.TP[0], c.Expect.Invocation)
		}
		if got := summary(rules(), string(c.Slip)); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSlips(t *testing.T) {
	for _, c := range [][2]string{
		{game(1, true, 12), "0 win 5 10"},
		{game(3, true, 12, [3]int{4, 6, 9}), "9 win 5 1"},
		{game(3, true, 4, [3]int{4, 6, 4}, [3]int{4, 6, 6}), "10 win 5 0"},
		{game(3, false, 12, [3]int{4, 6, 9}), "9 loss 1 1"},
		{game(0, true, 12, [3]int{4, 0, 0}), "0 loss 1 10"},
		{`{"vp":[10],"by_hand":"Lost slip"}`, "10 win 5"},
		{`{"vp":[9],"by_hand":"Lost slip"}`, "9 loss 1"},
		{`{"vp":[3],"tp":[5],"by_hand":"Held out"}`, "3 win 5"},

		{game(3, true, 11, [3]int{4, 6, 9}), "neither won nor lost"},
		{game(3, true, 13), "no turn 13"},
		{game(3, false, 0), "no turn 0"},
		{game(4, true, 12), "cannot have 4 alive"},
		{strings.Replace(game(2, true, 12), `"heroes":3`, `"heroes":2`, 1), "3 or 4 Heroes"},
		{strings.Replace(game(2, true, 12), `"priestess_alive":true,`, "", 1), "priestess_alive"},
		{game(3, true, 12, [3]int{2, 7, 1}), "has 7 Relics"},
		{game(3, true, 12, [3]int{2, 4, 1}, [3]int{3, 5, 1}), "Relics never come back"},
		{game(3, true, 12, [3]int{2, 0, 1}), "no Relic"},
		{game(3, true, 12, [3]int{2, 6, 10}, [3]int{3, 6, 0}), "after the token reached 0"},
		{game(3, false, 5, [3]int{6, 6, 1}), "after the last turn"},
		{game(3, true, 12, [3]int{13, 6, 1}), "turn 13"},
		{game(3, true, 12, [3]int{5, 6, 1}, [3]int{4, 6, 1}), "before the one listed"},
		{game(3, false, 2, [3]int{2, 6, 10}), "Priestess cannot be dead"},
		{game(0, true, 2, [3]int{2, 6, 10}), "cannot all be dead"},
		{with(game(3, true, 12, [3]int{2, 4, 1}), `"relics_left":5`), "0 to 4 are left"},
		{with(game(3, true, 12), `"barricades":[13]`), "0 to 12 life"},
		{`{"no_show":1}`, "no_show"},
	} {
		if got := summary(rules(), c[0]); !strings.Contains(got, c[1]) {
			t.Errorf("%s: got %q, want %q", c[0], got, c[1])
		}
	}
}

func TestALowerCapOnVP(t *testing.T) {
	r := rules()
	r.Scenario.HouseRules[0].Value = 6
	if got := summary(r, game(3, true, 12, [3]int{2, 6, 4}, [3]int{5, 6, 4}, [3]int{8, 6, 1})); got != "6 win 5 1" {
		t.Errorf("got %s", got)
	}
}

func TestTurnsAfterTheTokenReachedZeroDoNotCount(t *testing.T) {
	result, err := score(rules(), game(3, true, 9, [3]int{7, 6, 10}))
	if err != nil || result.Scores[0].Measures["turns"] != 5 || len(result.Warnings) != 1 {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestTeamsRankByVPThenTurnsThenRelics(t *testing.T) {
	slips := []string{
		game(3, true, 5, [3]int{5, 2, 10}), game(3, true, 6, [3]int{6, 6, 10}),
		game(3, true, 6, [3]int{6, 5, 10}), game(3, true, 12, [3]int{6, 6, 9}),
		game(3, false, 9, [3]int{2, 3, 4}), game(3, false, 8, [3]int{2, 6, 4}),
		with(game(3, false, 8, [3]int{2, 6, 4}), `"relics_left":1`),
	}
	e, err := scoring.NewEvent(ritual.Game(), "Test", 1)
	if err != nil {
		t.Fatal(err)
	}
	e.Rounds = []scoring.Round{{Number: 1}}
	for i, slip := range slips {
		result, err := score(e.Rules(1), slip)
		if err != nil {
			t.Fatal(err)
		}
		id := scoring.PlayerID(i + 1)
		e.Players = append(e.Players,
			scoring.Player{ID: id, Details: scoring.Details{Name: fmt.Sprint(id)}, Status: scoring.Active})
		e.Rounds[0].Tables = append(e.Rounds[0].Tables,
			scoring.Table{Number: i + 1, Players: []scoring.PlayerID{id}, Result: result})
	}
	if err := e.Validate(); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, s := range e.Standings(1) {
		got = append(got, s.Player.Name+string(s.AheadOn))
	}
	if want := []string{"1turns", "2relics", "3vp", "4tp", "5turns", "6relics", "7"}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestInventedGamesScoreAndFillTheirBoxes(t *testing.T) {
	r, random := rules(), rand.New(rand.NewPCG(1, 2))
	blank, wins := r.Boxes(scoring.Slip{}, []string{"Team"}), 0
	for range 300 {
		result, err := r.Score(r.Game.Invent(nil, r, nil, random), 1)
		if err != nil {
			t.Fatal(err)
		}
		if result.Scores[0].Outcome == scoring.Win {
			wins++
		}
		boxes := r.Boxes(result.Slip, []string{"Team"})
		if len(boxes) != len(blank) || !boxes[3].Cells[0].IsNumber || blank[3].Cells[0].IsNumber {
			t.Fatalf("got the boxes %v", boxes)
		}
	}
	if wins < 75 || wins > 240 {
		t.Errorf("the Heroes won %d games of 300, which makes a poor demo", wins)
	}
}

func TestEventStepsCountTheDice(t *testing.T) {
	for relics, want := range map[int]string{6: "6 yellow dice", 1: "1 yellow die,", 0: "nothing to roll"} {
		if steps := (ritual.Siege{RelicsLeft: &relics}).EventSteps(); !strings.Contains(steps[len(steps)-1], want) {
			t.Errorf("got %q", steps)
		}
	}
}

func TestTheExampleInTheDocs(t *testing.T) {
	page, err := os.ReadFile("../../docs/final-ritual.md")
	if err != nil {
		t.Fatal(err)
	}
	example := regexp.MustCompile("(?s)```json\n(.*?)```\\s*```text\n(.*?)\n```").FindStringSubmatch(string(page))
	if example == nil {
		t.Fatal("the page has no example")
	}
	result, err := score(rules(), example[1])
	if err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(append(rules().Explain(result, 0), result.Verdict([]string{"Team"})), "\n"); got != example[2] {
		t.Errorf("got\n%s", got)
	}
}
