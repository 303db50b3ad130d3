package scoring_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"muster/scoring"
)

// exercise does with a scored slip all that the window and the reports do,
// and checks that it can be stored and reseated.
func exercise(t *testing.T, r scoring.Rules, result *scoring.Result) {
	t.Helper()
	names := []string{"Ana", "Ben"}
	r.Scenario.Picture(must(r.Scenario.ReadBoard(result.Slip.Facts)))
	if result.Verdict(names) == "" || len(r.Explain(result, 0)) < 2 ||
		len(r.Explain(result, 1)) < 2 || len(r.Boxes(result.Slip, names)) == 0 {
		t.Fatalf("%+v has no words", result)
	}
	again, err := r.Score(must(scoring.SlipOf(result.Slip.Fields())), 2)
	if err != nil || !again.Same(result) {
		t.Fatalf("%+v is read back as %+v, %v", result, again, err)
	}
	slip, err := r.Reseat(result.Slip, []int{1, 0})
	if err != nil || len(slip.Facts) == 0 {
		return // A lopsided scenario may refuse, and has no board to refuse when only totals are given.
	}
	moved, err := r.Score(slip, 2)
	if err != nil || moved.Scores[0].VP != result.Scores[1].VP || moved.Scores[1].VP != result.Scores[0].VP {
		t.Fatalf("%+v is reseated as %+v, %v", result, moved, err)
	}
}

func FuzzSlips(f *testing.F) {
	for line := range bytes.Lines(must(os.ReadFile("testdata/core-scenarios.jsonl"))) {
		var c struct{ Slip json.RawMessage }
		if err := json.Unmarshal(line, &c); err != nil {
			f.Fatal(err)
		}
		f.Add([]byte(c.Slip), uint8(0))
	}
	f.Add([]byte(`{"scenario":"dominate","vp":[9,1],"tp":[3,3],"units":[1,2],"by_hand":"x","conceded":1,"timed_out":2}`),
		uint8(5))
	f.Add(
		[]byte(`[{"scenario":"kill","no_show":1},{"scenario":"salt-the-earth","objectives":[1,"destroyed",[1,2],0,0,0,0]}]`),
		uint8(0))
	f.Fuzz(func(t *testing.T, data []byte, system uint8) {
		slips, err := scoring.ReadSlips(data)
		if err != nil {
			says(t, "a refusal is a sentence", err.Error()[len(err.Error())-1:], ".")
		}
		for _, s := range slips {
			if _, err := kingsOfWar.Scenario(s.Scenario); err != nil {
				s.Scenario = "smoke-and-mirrors"
			}
			r := rulesOf(s.Scenario, kingsOfWar.Systems[int(system)%len(kingsOfWar.Systems)].ID)
			if result, err := r.Score(s.Slip, 0); err == nil {
				exercise(t, r, result)
			}
		}
	})
}

func FuzzScenarios(f *testing.F) {
	for _, s := range kingsOfWar.Scenarios {
		bare := s.Clone()
		bare.Briefing, bare.Credit, bare.Unconfirmed = nil, "", ""
		f.Add(must(bare.TOML()))
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := scoring.ParseScenario(text)
		if err != nil {
			return
		}
		written := must(s.TOML())
		again, err := scoring.ParseScenario(written)
		if err != nil || must(again.TOML()) != written ||
			fmt.Sprint(again.Scoring(), again.Picture(nil)) != fmt.Sprint(s.Scoring(), s.Picture(nil)) {
			t.Fatalf("%s\nis not read back: %v", written, err)
		}
		r := rulesOf("loot", "herts")
		r.Scenario = s
		if r.Suits() != nil {
			return
		}
		slip := r.Game.Invent(nil, r, nil, rand.New(rand.NewPCG(uint64(len(text)), 1)))
		result, err := r.Score(slip, 2)
		if err != nil {
			t.Fatalf("an invented game is refused: %v", err)
		}
		exercise(t, r, result)
		totals := scoring.Slip{VP: []int{result.Scores[0].VP, result.Scores[1].VP}, Kills: slip.Kills}
		if _, err := r.Score(totals, 2); err != nil {
			t.Fatalf("the totals of a real board are refused: %v", err)
		}
	})
}

func FuzzSystems(f *testing.F) {
	for _, s := range append(melee{}.Profile().Systems, kingsOfWar.Systems...) {
		f.Add(must(s.TOML()), uint16(2000))
	}
	f.Fuzz(func(t *testing.T, text string, armySize uint16) {
		s, err := scoring.ParseSystem(text)
		if err != nil {
			return
		}
		r := rulesOf("dominate", "herts")
		r.System, r.ArmySize = s, int(armySize)+1
		words := func(s *scoring.System) string {
			return strings.Join(append(s.Describe(r.ArmySize), s.Cautions(r.ArmySize)...), " ")
		}
		if again, err := scoring.ParseSystem(must(s.TOML())); err != nil || words(again) != words(s) {
			t.Fatalf("%s\nis not read back: %v", must(s.TOML()), err)
		}
		result, err := r.Score(r.Game.Invent(nil, r, nil, rand.New(rand.NewPCG(uint64(armySize), 1))), 2)
		if (err == nil) != (s.Ready() == nil) {
			t.Fatalf("an invented game got %v", err)
		}
		r.Explain(r.Bye(), 0)
		if err == nil {
			exercise(t, r, result)
		}
	})
}
