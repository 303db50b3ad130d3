package ritual_test

import (
	"strings"
	"testing"

	"muster/scoring"
	"muster/scoring/ritual"
)

func TestStoppedGamesAndHouseRules(t *testing.T) {
	four := []ritual.Incantation{{Turn: 2, Relics: 6, Successes: 4}}
	ten := []ritual.Incantation{{Turn: 3, Relics: 8, Successes: 10}}
	for _, c := range []struct {
		house   map[string]int
		game    ritual.Siege
		refused string
		outcome scoring.Outcome
		// turns are those that people read.
		vp, turns int
	}{
		{nil, ritual.Siege{HeroesAlive: 1, LastTurn: 7, Incantations: four, Stopped: true}, "", scoring.Draw, 4, 7},
		{nil, ritual.Siege{HeroesAlive: 1, LastTurn: 12, Stopped: true}, "", scoring.Draw, 0, 12},
		{nil, ritual.Siege{HeroesAlive: 1, LastTurn: 12}, "", scoring.Win, 0, 12},
		{nil, ritual.Siege{LastTurn: 7, Stopped: true}, "the clock did not stop it", "", 0, 0},
		{nil, ritual.Siege{LastTurn: 12}, "", scoring.Loss, 0, 12},
		{map[string]int{"heroes-dead-lose": 0}, ritual.Siege{LastTurn: 12}, "", scoring.Win, 0, 12},
		{nil, ritual.Siege{HeroesAlive: 1, LastTurn: 3, Incantations: ten}, "the game has 6", "", 0, 0},
		{map[string]int{"relics": 8}, ritual.Siege{HeroesAlive: 1, LastTurn: 3, Incantations: ten}, "", scoring.Win, 10, 3},
	} {
		p := ritual.Game().Profile()
		r := scoring.Rules{Game: ritual.Game(), Scenario: p.Scenarios[0].Clone(), System: p.Systems[0]}
		for i, rule := range r.Scenario.HouseRules {
			if value, set := c.house[rule.ID]; set {
				r.Scenario.HouseRules[i].Value = value
			}
		}
		c.game.Heroes, c.game.PriestessAlive = 3, true
		facts, err := c.game.Facts()
		if err != nil {
			t.Fatal(err)
		}
		result, err := r.Score(scoring.Slip{Facts: facts}, 1)
		if err != nil || c.refused != "" {
			if err == nil || c.refused == "" || !strings.Contains(err.Error(), c.refused) {
				t.Errorf("%+v: got %v, want %q", c.game, err, c.refused)
			}
			continue
		}
		got := result.Scores[0]
		turns := r.Game.(presenter).Shown("turns", got)
		if got.Outcome != c.outcome || got.VP != c.vp || turns != c.turns {
			t.Errorf("%+v: got %+v after %d turns", c.game, got, turns)
		}
	}
}

type presenter interface {
	Shown(scoring.Tiebreak, scoring.Score) int
}
