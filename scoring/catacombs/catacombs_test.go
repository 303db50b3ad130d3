package catacombs_test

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
	"muster/scoring/catacombs"
)

// rules gives the usual rules, with the named house rules switched off.
func rules(off ...string) scoring.Rules {
	p := catacombs.Game().Profile()
	s := p.Scenarios[0].Clone()
	for i, rule := range s.HouseRules {
		if slices.Contains(off, rule.ID) {
			s.HouseRules[i].Value = 0
		}
	}
	return scoring.Rules{Game: catacombs.Game(), Scenario: s, System: p.Systems[0], Unplayed: scoring.UsualUnplayed()}
}

func score(r scoring.Rules, slip string) (*scoring.Result, error) {
	slips, err := scoring.ReadSlips([]byte(slip))
	if err != nil {
		return nil, err
	}
	return r.Score(slips[0].Slip, 0)
}

// summary gives each seat as "VP outcome TP".
func summary(r scoring.Rules, result *scoring.Result) string {
	var seats []string
	for seat, s := range result.Scores {
		seats = append(seats, fmt.Sprint(s.VP, " ", s.Outcome, " ", r.Points(result, seat).Total()))
	}
	return strings.Join(seats, ", ")
}

func TestCases(t *testing.T) {
	data, err := os.ReadFile("testdata/cases.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var c struct {
			Slip   json.RawMessage
			Expect struct {
				VP, TP  []int
				Outcome []string
				GMWins  json.RawMessage `json:"gm_wins"`
			}
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		result, err := score(rules(), string(c.Slip))
		if err != nil {
			t.Fatal(err)
		}
		var want []string
		for seat, vp := range c.Expect.VP {
			want = append(want, fmt.Sprint(vp, " ", c.Expect.Outcome[seat], " ", c.Expect.TP[seat]))
		}
		if got := summary(rules(), result); got != strings.Join(want, ", ") ||
			!bytes.Equal(result.Extra["gm_wins"], c.Expect.GMWins) {
			t.Errorf("got %s and gm_wins %s, want %v", got, result.Extra["gm_wins"], want)
		}
	}
}

func stored(points ...int) string {
	var parties []string
	for _, n := range points {
		parties = append(parties, "["+
			strings.Join(slices.Repeat([]string{`{"source":"search","where":"stored"}`}, n), ",")+"]")
	}
	return `{"treasure":[` + strings.Join(parties, ",") + `]}`
}

func TestOutcomesAndPlaces(t *testing.T) {
	for _, c := range []struct{ slip, off, want, verdict string }{
		{stored(6, 5), "", "6 win 5, 5 loss 1", "Player 1 wins 6–5"},
		{stored(5, 5), "", "5 loss 1, 5 loss 1", "The GM wins: no party has more than 5 points"},
		{stored(2, 7, 4, 0), "", "2 loss 2, 7 win 5, 4 loss 3, 0 loss 1", "Player 2 wins with 7 VP"},
		{stored(6, 6, 1, 1), "", "6 draw 4, 6 draw 4, 1 loss 1.50, 1 loss 1.50", "Player 1 and Player 2 draw"},
		{stored(6, 6, 6, 1), "", "6 draw 3.33, 6 draw 3.33, 6 draw 3.33, 1 loss 1", "Player 1, Player 2 and Player 3 draw"},
		{stored(6, 6, 1), "tie-draws", "6 win 4, 6 win 4, 1 loss 1", "Player 1 and Player 2 share the win"},
		{stored(5, 3, 1, 0), "", "5 loss 1, 3 loss 1, 1 loss 1, 0 loss 1", "The GM wins: no party has more than 5 points"},
		{stored(5, 3, 1), "gm-win-last", "5 loss 5, 3 loss 3, 1 loss 1", "The GM wins: no party has more than 5 points"},
		{`{"vp":[5,2,1],"by_hand":"Lost slip"}`, "", "5 loss 1, 2 loss 1, 1 loss 1",
			"The GM wins: no party has more than 5 points"},
		{`{"vp":[6,2,1],"by_hand":"Lost slip"}`, "", "6 win 5, 2 loss 3, 1 loss 1", "Player 1 wins with 6 VP"},
	} {
		r := rules(c.off)
		result, err := score(r, c.slip)
		if err != nil {
			t.Fatal(err)
		}
		got, verdict := summary(r, result), result.Verdict(scoring.SeatNames(len(result.Scores)))
		if got != c.want || verdict != c.verdict {
			t.Errorf("got %s (%s), want %s (%s)", got, verdict, c.want, c.verdict)
		}
	}
}

func TestRefusals(t *testing.T) {
	for slip, want := range map[string]string{
		`{}`:                  "treasure",
		stored(1):             "2 to 4 parties",
		stored(1, 1, 1, 1, 1): "2 to 4 parties",
		`{"treasure":[[{"source":"dragon","where":"stored"}],[]]}`:                        "1 to 3, not 0",
		`{"treasure":[[{"source":"dragon","points":4,"where":"stored"}],[]]}`:             "1 to 3, not 4",
		`{"treasure":[[],[{"source":"search","points":2,"where":"stored"}]]}`:             "Seat 2: treasure 1",
		`{"treasure":[[{"source":"chest","where":"stored"}],[]]}`:                         "source",
		`{"treasure":[[{"source":"search","where":"lost"}],[]]}`:                          "where",
		`{"treasure":[[],[]],"kills":[1,2]}`:                                              "kills",
		`{"treasure":[[],[]],"sunset":100}`:                                               "sunset",
		`{"treasure":[[],[]],"rolls":[{"turn":1,"seat":3,"action":"search","dice":[2]}]}`: "seat 3",
		`{"treasure":[[],[]],"rolls":[{"turn":1,"seat":1,"action":"search","dice":[5]}]}`: "lacks a D6 for its power",
		`{"treasure":[[],[]],"rolls":[{"turn":1,"seat":1,"action":"search","dice":[7]}]}`: "1 to 6",

		`{"treasure":[[],[]],"sunset":2,"rolls":[{"turn":3,"seat":1,"action":"search","dice":[2]}]}`: "turn 3",
		`{"vp":[6],"by_hand":"Alone"}`: "vp",
	} {
		if _, err := score(rules(), slip); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: want a refusal with %q, got %v", slip, want, err)
		}
	}
}

func TestTheOrderOfAListMakesNoDifference(t *testing.T) {
	a, errA := score(rules(),
		`{"treasure":[[{"source":"search","points":1,"where":"carried"},`+
			`{"source":"dragon","points":2,"where":"stored"}],[]]}`)
	b, errB := score(rules(),
		`{"treasure":[[{"source":"dragon","points":2,"where":"stored"},{"source":"search","where":"carried"}],[]]}`)
	if errA != nil || errB != nil || !a.Same(b) {
		t.Errorf("got %v (%v) and %v (%v)", a, errA, b, errB)
	}
}

func TestKeptDiceFollowTheirPartyAndWarn(t *testing.T) {
	search := `{"turn":2,"seat":1,"action":"search","dice":[6]}`
	result, err := score(rules(), `{"treasure":[[],[],[]],"rolls":[`+search+","+search+","+search+`]}`)
	if err != nil {
		t.Fatal(err)
	}
	want := []string{
		"Seat 1 searched more than twice in turn 2, and only two of a party may.",
		"The dice found 3 points of treasure, and the slip lists 0.",
	}
	if !slices.Equal(result.Warnings, want) {
		t.Errorf("got warnings %q", result.Warnings)
	}
	moved, err := rules().Reseat(result.Slip, []int{1, 2, 0})
	if err != nil {
		t.Fatal(err)
	}
	boxes := rules().Boxes(moved, []string{"Ben", "Cy", "Ana"})
	diary := boxes[len(boxes)-1].Cells[0].Text
	if !strings.HasPrefix(diary, "Turn 2, Ana, search (6): A treasure worth 1 point.") {
		t.Errorf("got the diary %q", diary)
	}
}

func TestInventedGamesScoreInAnySeatOrder(t *testing.T) {
	r, random := rules(), rand.New(rand.NewPCG(1, 2))
	gmWins := 0
	for range 300 {
		order := random.Perm(2 + random.IntN(3))
		result, err := r.Score(r.Game.Invent(nil, r, make([]scoring.PlayerID, len(order)), random), len(order))
		if err != nil {
			t.Fatal(err)
		}
		slip, err := r.Reseat(result.Slip, order)
		if err != nil {
			t.Fatal(err)
		}
		moved, err := r.Score(slip, len(order))
		if err != nil {
			t.Fatal(err)
		}
		want := scoring.Reorder(strings.Split(summary(r, result), ", "), order)
		if summary(r, moved) != strings.Join(want, ", ") {
			t.Fatalf("order %v turned %s into %s", order, summary(r, result), summary(r, moved))
		}
		if result.Remark != "" {
			gmWins++
		}
	}
	if gmWins < 15 || gmWins > 150 {
		t.Errorf("the GM won %d games of 300, which makes a poor demo", gmWins)
	}
}

func TestTheBriefingGivesTheHouseRulesInForce(t *testing.T) {
	text := strings.Join(rules("tie-draws").Scenario.Scoring(), " ")
	for _, want := range []string{"(our choice): 18.", "above 5, each win.", "is a theft."} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in %q", want, text)
		}
	}
}

func TestBlankSlip(t *testing.T) {
	var got []string
	for _, box := range rules().Boxes(scoring.Slip{}, scoring.SeatNames(3)) {
		got = append(got, fmt.Sprint(box.Label, len(box.Cells), box.Cells[0].Text))
	}
	if want := []string{"Stored3", "Carried3", "Dropped3", "Sunset1"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTheExampleInTheDocs(t *testing.T) {
	page, err := os.ReadFile("../../docs/catacombs.md")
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
	got := strings.Join(append(rules().Explain(result, 0), result.Verdict(scoring.SeatNames(3))), "\n")
	if got != example[2] {
		t.Errorf("got\n%s", got)
	}
}
