package catacombs_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"muster/scoring/catacombs"
)

func TestRolls(t *testing.T) {
	search := func(dice ...int) catacombs.Roll { return catacombs.Roll{Action: catacombs.Search, Dice: dice} }
	chamber := func(talisman bool, dice ...int) catacombs.Roll {
		return catacombs.Roll{Action: catacombs.Chamber, Talisman: talisman, Dice: dice}
	}
	combat := func(charging int, dice ...int) catacombs.Roll {
		return catacombs.Roll{Action: catacombs.Combat, Skills: []int{4, 3}, Charging: charging, Dice: dice}
	}
	for _, c := range []struct {
		roll      catacombs.Roll
		off, want string
		worth     int
	}{
		{search(1), "", "wandering monster", 0}, {search(2), "", "Nothing", 0}, {search(3), "", "Nothing", 0},
		{search(4), "", "talisman", 0}, {search(6), "", "worth 1", 1},
		{search(5), "", "a D6 for its power", 0},
		{search(5, 3), "", "+1 Weapon Skill", 0}, {search(5, 4), "", "+1 Strength", 0},
		{search(6, 1), "", "takes 1 die, not 2", 0}, {search(0), "", "1 to 6, not 0", 0},
		{chamber(false, 1, 2), "", "worth 1", 1}, {chamber(false, 4, 3), "", "worth 2", 2},
		{chamber(false, 4, 4), "", "worth 2", 2},
		{chamber(false, 4, 5), "", "worth 3", 3}, {chamber(false, 4), "", "halved", 0},
		{chamber(false, 5, 4), "", "4 hits of Strength 6", 0}, {chamber(true, 6, 1), "", "1 hit of", 0},
		{chamber(true, 5, 6), "", "worth 3", 3}, {chamber(true, 5), "talisman-theft", "leaves with nothing", 0},
		{catacombs.Roll{Action: catacombs.Chamber, Afraid: true}, "", "fear test", 0},
		{combat(0, 3, 4), "", "7 against 7: no hits", 0},
		{combat(1, 6, 1), "", "11 against 4: the party's model inflicts 7 hits", 0},
		{combat(2, 3, 4), "", "7 against 8: its foe inflicts 1 hit", 0}, {combat(0, 3), "", "a D6 for its foe", 0},
		{combat(3, 1, 1), "", "charges", 0}, {catacombs.Roll{Action: catacombs.Combat}, "", "Weapon Skills", 0},
		{catacombs.Roll{Action: catacombs.Search, Talisman: true}, "", "count only in", 0},
		{catacombs.Roll{Action: "dig"}, "", "dig", 0},
	} {
		finding, err := c.roll.Resolve(rules(c.off).Scenario)
		got, worth := finding.Words+finding.Needs, 0
		if err != nil {
			got = err.Error()
		}
		if finding.Treasure != nil {
			worth = finding.Treasure.Worth()
		}
		if !strings.Contains(got, c.want) || worth != c.worth {
			t.Errorf("%+v gave %q and %d points, want %q and %d", c.roll, got, worth, c.want, c.worth)
		}
	}
}

func TestFinishKeepsTypedDiceAndRollsTheRest(t *testing.T) {
	s, random := rules().Scenario, rand.New(rand.NewPCG(3, 4))
	seen := map[int]bool{}
	for range 100 {
		roll, err := catacombs.Roll{Action: catacombs.Search, Dice: []int{5}}.Finish(s, random)
		if err != nil || len(roll.Dice) != 2 || roll.Dice[0] != 5 {
			t.Fatalf("got %v, %v", roll.Dice, err)
		}
		seen[roll.Dice[1]] = true
	}
	if len(seen) != 6 {
		t.Errorf("the faces rolled were %v", seen)
	}
}
