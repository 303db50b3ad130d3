package desk

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"muster/internal/pairing"
	"muster/scoring"
)

// wholeEvent simulates an event and plays every round of it.
func wholeEvent(t *testing.T, game string, players, rounds int, seed int64) *scoring.Event {
	setup := Setup{Game: game, Seed: &seed, Rounds: &rounds}
	return sure(muster.Simulate(eventPath(t), Simulation{Setup: setup, Players: players, Played: rounds}))
}

// repeatsIn counts each pair's meetings, and each player's turns at a table of three.
func repeatsIn(e *scoring.Event) (meetings, turns []int) {
	met, short := map[[2]scoring.PlayerID]int{}, map[scoring.PlayerID]int{}
	for _, round := range e.Rounds {
		for _, table := range round.Tables {
			for i, a := range table.Players {
				for _, b := range table.Players[:i] {
					met[[2]scoring.PlayerID{min(a, b), max(a, b)}]++
				}
				if len(table.Players) == 3 {
					short[a]++
				}
			}
		}
	}
	return slices.Sorted(maps.Values(met)), slices.Sorted(maps.Values(short))
}

func TestSimulatedEventsSpreadTheirRepeats(t *testing.T) {
	for seed := range int64(5) {
		meetings, turns := repeatsIn(wholeEvent(t, "catacombs", 7, 3, seed))
		if slices.Max(meetings) != 2 || slices.Max(turns) != 2 {
			t.Errorf("seed %d: 7 players have meetings %v and short tables %v", seed, meetings, turns)
		}
		meetings, _ = repeatsIn(wholeEvent(t, "", 4, 6, seed))
		if !slices.Equal(meetings, []int{2, 2, 2, 2, 2, 2}) {
			t.Errorf("seed %d: 4 players have meetings %v", seed, meetings)
		}
	}
}

func TestNothingIsInTheWayOnlyOfATableWithNoWarning(t *testing.T) {
	clean, rematches := 0, 0
	for seed := range int64(12) {
		e := wholeEvent(t, []string{"", "catacombs"}[seed%2], 3+int(seed/2), 6, seed)
		for _, round := range e.Rounds {
			draft := sure(Reopen(e, round.Number))
			for _, table := range draft.Tables {
				flags, why := draft.FlagsOf(table), draft.Explain(table)
				if strings.Contains(why, "nothing in the way") {
					clean++
					if len(flags) > 0 {
						t.Errorf("seed %d, round %d: %q beside %q", seed, round.Number, why, flags[0].Text)
					}
				}
				if table.Reason == "" && len(flags) > 0 && flags[0].Kind == pairing.Rematch {
					rematches++
				}
			}
		}
	}
	if clean == 0 || rematches == 0 {
		t.Errorf("%d plain tables had no warning and %d a rematch, want some of each", clean, rematches)
	}
}
