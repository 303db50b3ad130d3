package games_test

import (
	"slices"
	"testing"

	"muster/internal/form"
	"muster/internal/games"
	"muster/scoring"
)

func TestATallyIsAskedForOnceItCounts(t *testing.T) {
	game := scoring.KingsOfWar()
	dominate, err := game.Profile().Scenario("dominate")
	if err != nil {
		t.Fatal(err)
	}
	plain := scoring.Rules{Game: game, Scenario: dominate, System: game.Profile().Systems[0], ArmySize: 2000}
	paying := plain
	paying.System = plain.System.Clone()
	paying.System.Bonuses = []scoring.Bonus{{Kind: scoring.TallyBonus, Field: "units"}}
	parting := plain.WithTiebreaks([]scoring.Tiebreak{scoring.ByTally("units")})
	for rules, want := range map[scoring.Rules]bool{plain: false, paying: true, parting: true} {
		f := games.Form(form.Table{Rules: rules, Names: []string{"Ana", "Ben"}})
		values, err := f.Load(nil)
		if err != nil {
			t.Fatal(err)
		}
		isUnits := func(field form.Field) bool { return field.Key == form.KeyOf("units", 1) }
		if got := slices.ContainsFunc(f.Evaluate(values).Fields(), isUnits); got != want {
			t.Errorf("asked for: %v, want %v, under %+v", got, want, rules)
		}
	}
}
