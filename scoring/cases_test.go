package scoring_test

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"muster/scoring"
)

func TestCases(t *testing.T) {
	for _, file := range []string{"testdata/core-scenarios.jsonl", "testdata/scoring-systems.jsonl"} {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range bytes.Lines(data) {
			type answer struct {
				VP      []int
				Outcome []scoring.Outcome
				TP      []int
			}
			c := struct {
				Name, System string
				ArmySize     int `json:"army_size"`
				Slip         json.RawMessage
				Expect       answer
				Refused      string `json:"refused_naming"`
			}{System: "herts", ArmySize: 2300}
			if err := json.Unmarshal(line, &c); err != nil {
				t.Fatal(err)
			}
			t.Run(c.Name, func(t *testing.T) {
				rules, result, err := score(t, c.System, c.ArmySize, string(c.Slip))
				if c.Refused != "" {
					if err == nil || !strings.Contains(strings.ToLower(err.Error()), c.Refused) {
						t.Fatalf("want a refusal naming %q, got %v", c.Refused, err)
					}
					return
				}
				if err != nil {
					t.Fatal(err)
				}
				var got answer
				for seat, s := range result.Scores {
					if c.Expect.VP != nil {
						got.VP = append(got.VP, s.VP)
					}
					if c.Expect.Outcome != nil {
						got.Outcome = append(got.Outcome, s.Outcome)
					}
					if c.Expect.TP != nil {
						got.TP = append(got.TP, int(rules.Points(result, seat).Total()/scoring.Point))
					}
				}
				if diff := cmp.Diff(c.Expect, got); diff != "" {
					t.Error(diff)
				}
			})
		}
	}
}

// score reads one slip that names its scenario, and scores it by the built-in rules.
func score(t *testing.T, system string, armySize int, slip string) (scoring.Rules, *scoring.Result, error) {
	t.Helper()
	rules := scoring.Rules{Game: scoring.KingsOfWar(), ArmySize: armySize, Unplayed: scoring.UsualUnplayed()}
	slips, err := scoring.ReadSlips([]byte(slip))
	if err != nil {
		return rules, nil, err
	}
	if rules.Scenario, err = rules.Game.Profile().Scenario(slips[0].Scenario); err != nil {
		t.Fatal(err)
	}
	if rules.System, err = rules.Game.Profile().System(system); err != nil {
		t.Fatal(err)
	}
	result, err := rules.Score(slips[0].Slip, 0)
	return rules, result, err
}

func TestTheConcederKeepsNoLeadInKills(t *testing.T) {
	_, result, err := score(t, "herts", 2300, `{"scenario": "kill", "kills": [900, 0], "conceded": 1}`)
	if err != nil || result.Tally() != "0–1" {
		t.Fatalf("got %+v and %v, want 0–1", result, err)
	}
}

func TestStrengthFromNoUnitsIsPointedOut(t *testing.T) {
	_, result, err := score(t, "herts", 2300, `{"scenario": "dominate", "strength": [10, 3], "units": [0, 1]}`)
	if err != nil || len(result.Warnings) != 1 || !strings.Contains(result.Warnings[0], "Seat 1") {
		t.Fatalf("got %+v and %v, want a warning about seat 1", result, err)
	}
}
