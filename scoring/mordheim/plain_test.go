package mordheim_test

import (
	"strings"
	"testing"

	"muster/scoring"
	"muster/scoring/mordheim"
)

func plainRules(t *testing.T) scoring.Rules {
	t.Helper()
	p := mordheim.Game().Profile()
	s, err := p.Scenario("battle")
	must(t, err)
	return scoring.Rules{Game: mordheim.Game(), Scenario: s, System: p.Systems[0]}.Among([]string{"Ana", "Ben"})
}

func slipFrom(t *testing.T, fields string) scoring.Slip {
	t.Helper()
	slips, err := scoring.ReadSlips([]byte("{" + fields + "}"))
	must(t, err)
	return slips[0].Slip
}

func TestAPlainBattleGivesExperienceAndFollowsItsSeats(t *testing.T) {
	r := plainRules(t)
	slip := slipFrom(t, `"standing": [true, false], "shards": [2, 3], "gold": [0, 15], "warriors": [
		[{"name": "Greta", "kind": "hero", "leader": true, "survived": true, "enemies_out": 2, "extra_xp": 1}],
		[{"name": "Rats", "kind": "henchmen", "survived": true, "dead": 2}]]`)
	result, err := r.Score(slip, 2)
	must(t, err)
	same(t, "experience", string(result.Extra["xp"]), `[{"Greta":5},{"Rats":1}]`)
	same(t, "Ana's VP and place", [2]int{result.Scores[0].VP, result.Scores[0].Place}, [2]int{2, 1})
	moved, err := r.Reseat(result.Slip, []int{1, 0})
	must(t, err)
	same(t, "the spoils reseated", string(moved.Facts["shards"])+string(moved.Facts["gold"]), "[3,2][15,0]")
}

func TestAnImpossiblePlainBattleIsRefusedByName(t *testing.T) {
	const table = `"standing": [true, false], "warriors": [[], []], `
	const fallen = `"standing": [true, false], "warriors": [[], [{"name": "Otto", "kind": "hero", `
	for fields, want := range map[string]string{
		table + `"chests": []`:                                "no such field",
		table + `"shards": [1]`:                               "each of the 2 seats",
		table + `"gold": [1, 10000]`:                          "at most 9999",
		table + `"gold": [1, -5]`:                             "gold",
		fallen + `"dead": 1}]]`:                               "Ben: Only a Henchman group",
		fallen + `"extra_xp": 100}]]`:                         "at most 99",
		`"by_hand": "Agreed", "vp": [1, 0], "warriors": [[]]`: "each of the 2 seats",
	} {
		if _, err := plainRules(t).Score(slipFrom(t, fields), 2); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", fields, err, want)
		}
	}
}

func TestAGroupLosesOnlyItsDead(t *testing.T) {
	c := newClub(t, "Reikland Mercenaries", 1)
	for dead, heads := range []int{4, 3, 2, 1, 1} {
		c.fight(1, func(b *mordheim.Battle) { b.Warriors[0][1].Dead = dead })
		same(t, "the heads left", c.ana().Heads(), heads)
	}
	if words := c.ana().Tasks[0].Words; !strings.Contains(words, "the group had 3") {
		t.Errorf("with 4 of 3 dead the task is %q", words)
	}
}
