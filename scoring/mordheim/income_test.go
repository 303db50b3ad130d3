package mordheim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"muster/scoring/mordheim"
)

// locationsByFace is written apart from the game's tables: for each face, two to six of a kind.
var locationsByFace = [6][5]string{
	{"Well", "Tavern", "Gunsmith", "Moneylender's House", "The Pit"},
	{"Shop", "Smithy", "Shrine", "Alchemist's Laboratory", "Hidden Treasure"},
	{"Corpse", "Prisoners", "Townhouse", "Jewelsmith", "Dwarf Smithy"},
	{"Straggler", "Fletcher", "Armourer", "Merchant's House", "Slaughtered Warband"},
	{"Overturned Cart", "Market Hall", "Graveyard", "Shattered Building", "Fighting Arena"},
	{"Ruined Hovels", "Returning a Favour", "Catacombs", "Entrance to the Catacombs", "Noble's Villa"},
}

// slowFind searches the sorted dice for runs, the best first.
func slowFind(dice []int) (find mordheim.Find) {
	text := ""
	for _, die := range slices.Sorted(slices.Values(dice)) {
		find.Total, text = find.Total+die, text+fmt.Sprint(die)
	}
	for _, top := range []int{0, 5, 11, 17, 24, 30, 35} {
		if find.Total > top {
			find.Shards++
		}
	}
	for run := 6; run >= 2; run-- {
		for face := 6; face >= 1; face-- {
			if strings.Contains(text, strings.Repeat(fmt.Sprint(face), run)) {
				find.Location = locationsByFace[face-1][run-2]
				return find
			}
		}
	}
	return find
}

func TestEveryRollOfUpToSixDice(t *testing.T) {
	rolls := 0
	var try func(dice []int)
	try = func(dice []int) {
		rolls++
		if got, err := mordheim.Explore(dice); err != nil || got != slowFind(dice) {
			t.Fatalf("%v gives %v, %v; want %v", dice, got, err, slowFind(dice))
		}
		for face := 1; face <= 6 && len(dice) < 6; face++ {
			try(append(dice, face))
		}
	}
	try(nil)
	same(t, "rolls", rolls, 1+6+36+216+1296+7776+46656)
}

func TestImpossibleDiceAndSales(t *testing.T) {
	_, err := mordheim.Explore([]int{1, 2, 3, 4, 5, 6, 1})
	refused(t, err, "at most six")
	_, err = mordheim.Explore([]int{0})
	refused(t, err, "1 to 6")
	_, err = mordheim.Sell(-1, 5)
	refused(t, err, "-1 shards")
	_, err = mordheim.Sell(1, 0)
	refused(t, err, "at least 1 warrior")
}

func TestEveryPrice(t *testing.T) {
	byBand := [][]int{
		{0, 45, 60, 75, 90, 110, 120, 145, 155},
		{0, 40, 55, 70, 80, 100, 110, 130, 140}, {0, 35, 50, 65, 70, 90, 100, 120, 130},
		{0, 30, 45, 60, 65, 80, 90, 110, 120}, {0, 30, 40, 55, 60, 70, 80, 100, 110}, {0, 25, 35, 50, 55, 65, 70, 90, 100},
	}
	for warriors := 1; warriors <= 25; warriors++ {
		for shards := range 12 {
			gold, err := mordheim.Sell(shards, warriors)
			must(t, err)
			same(t, fmt.Sprint(shards, " shards, ", warriors, " warriors"),
				gold, byBand[min((warriors-1)/3, 5)][min(shards, mordheim.BestLot)])
		}
	}
}
