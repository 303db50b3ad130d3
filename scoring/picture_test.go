package scoring_test

import (
	"testing"

	"muster/scoring"
)

func TestAPoolOfAnySizeIsSpreadOverItsPilesAndStaysOnTheBoard(t *testing.T) {
	for count := 3; count <= 30; count++ {
		s := must(kingsOfWar.Scenario("stockpile")).Clone()
		s.Parts[0].Count = count
		var piles []int
		for _, shape := range s.Picture(nil) {
			if shape.Kind == scoring.SpotShape {
				piles = append(piles, 0)
				continue
			}
			piles[len(piles)-1]++
			same(t, "on the board", shape.X >= shape.W/2 && shape.X <= scoring.BoardWidth-shape.W/2, true)
		}
		same(t, "the piles", [3]int(piles), [3]int{(count + 2) / 3, (count + 1) / 3, count / 3})
	}
}
