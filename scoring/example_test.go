package scoring_test

import (
	"fmt"
	"log"
	"strings"

	"muster/scoring"
)

func ExampleRules_Score() {
	game := scoring.KingsOfWar()
	scenario, err := game.Profile().Scenario("stockpile")
	if err != nil {
		log.Fatal(err)
	}
	system, err := game.Profile().System("herts")
	if err != nil {
		log.Fatal(err)
	}
	slips, err := scoring.ReadSlips([]byte(`{"loot": [4, 2], "kills": [1180, 805]}`))
	if err != nil {
		log.Fatal(err)
	}

	rules := scoring.Rules{
		Game: game, Scenario: scenario, System: system, ArmySize: 2300, Unplayed: scoring.UsualUnplayed(),
	}
	result, err := rules.Score(slips[0].Slip, 2)
	if err != nil {
		log.Fatal(err)
	}
	names := []string{"Ana", "Ben"}
	for seat, name := range names {
		fmt.Printf("%s: %s\n", name, strings.Join(rules.Explain(result, seat), "; "))
	}
	fmt.Println(result.Verdict(names))
	// Output:
	// Ana: 4 loot counters × 1 = 4; Total 4 VP; TP: win = 5
	// Ben: 2 loot counters × 1 = 2; Total 2 VP; TP: loss = 1
	// Ana wins 4–2
}
