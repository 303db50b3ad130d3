package catacombs

import (
	"math/rand/v2"

	"muster/scoring"
)

// Invent hands out treasure so that the GM wins about one game in five.
func (game) Invent(_ *scoring.Event, r scoring.Rules, players []scoring.PlayerID, random *rand.Rand) scoring.Slip {
	raid := Raid{Treasure: make([][]Treasure, len(players))}
	raid.Sunset = raid.LastTurn(r.Scenario)
	for seat := range raid.Treasure {
		for range 1 + random.IntN(6) {
			treasure := Treasure{
				Source: Searched, Where: []Where{Stored, Stored, Stored, Carried, Carried, Dropped}[random.IntN(6)],
			}
			if random.IntN(5) < 3 {
				treasure.Source, treasure.Points = Dragon, 1+random.IntN(3)
			}
			raid.Treasure[seat] = append(raid.Treasure[seat], treasure)
		}
	}
	facts, _ := raid.Facts() // Lists of numbers and text always encode.
	return scoring.Slip{Facts: facts}
}
