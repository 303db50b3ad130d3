package mordheim

import (
	"fmt"

	"muster/scoring"
)

const keptDice = 6

// BestLot is the largest sale that raises the price. Further shards in the lot fetch nothing.
const BestLot = 8

// Find is what the kept exploration dice give.
type Find struct {
	Total  int `json:"total"`
	Shards int `json:"shards"`
	// Location is empty when no dice match.
	Location string `json:"location"`
}

// Explore reads the kept dice, of which there are at most six.
func Explore(dice []int) (Find, error) {
	if len(dice) > keptDice {
		return Find{}, fmt.Errorf("A warband keeps at most six dice, and these are %d.", len(dice))
	}
	if err := checkDice(dice, 6); err != nil {
		return Find{}, err
	}
	find, _ := readDice(dice)
	return find, nil
}

func checkDice(dice []int, sides int) error {
	for _, die := range dice {
		if die < 1 || die > sides {
			return fmt.Errorf("A die shows 1 to %d, not %d.", sides, die)
		}
	}
	return nil
}

// readDice takes valid dice. The largest set of matching dice counts, and between equal sets the higher face.
func readDice(dice []int) (Find, location) {
	var showing [7]int
	for _, die := range dice {
		showing[die]++
	}
	best := 1
	for face := 2; face <= 6; face++ {
		if showing[face] >= showing[best] {
			best = face
		}
	}
	var found location
	for _, l := range tables().Locations {
		if l.Face == best && l.Matching == showing[best] {
			found = l
		}
	}
	total := sum(dice)
	return Find{Total: total, Shards: reached(tables().ShardsFrom, total), Location: found.Name}, found
}

// Sell gives the gold crowns, after upkeep, for a whole lot of shards. Hired Swords are not counted among the warriors.
func Sell(shards, warriors int) (int, error) {
	switch {
	case shards < 0 || shards > scoring.MaxFigure:
		return 0, fmt.Errorf("A warband cannot sell %d shards.", shards)
	case warriors < 1:
		return 0, fmt.Errorf("A warband needs at least 1 warrior to sell shards, and this has %d.", warriors)
	case shards == 0:
		return 0, nil
	}
	prices := tables().Prices
	return prices[min(shards, len(prices))-1][reached(tables().WarriorsFrom, min(warriors, scoring.MaxFigure))-1], nil
}
