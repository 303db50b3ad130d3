package scoring_test

import (
	"fmt"
	"strings"
	"testing"

	"muster/scoring"
)

func TestPointsForEachOutcome(t *testing.T) {
	for system, want := range map[string][3]int{
		"herts": {5, 3, 1}, "northern-kings": {15, 10, 5}, "clash-of-kings": {10, 5, 1}, "bullshroud": {2, 1, 0},
		"chesterfield": {5, 2, 0}, "twenty-nil": {15, 10, 5}, "win-draw-loss": {3, 1, 0}, "blackjack": {14, 10, 7},
	} {
		s := must(kingsOfWar.System(system))
		same(t, system, [3]int{s.Win, s.Draw, s.Loss}, want)
	}
	same(t, "systems", len(kingsOfWar.Systems), 9)
	same(t, "the default", kingsOfWar.Systems[0].ID, "herts")
}

func TestBothSidesOfEveryBand(t *testing.T) {
	for _, c := range []struct {
		system   string
		armySize int
		// firsts are the least kills that earn 1, 2, 3 and so on.
		firsts []int
	}{
		{"northern-kings", 2300, []int{500, 900, 1300, 1700, 2100}},
		{"northern-kings", 2000, []int{435, 785, 1130, 1480, 1825}},
		{"clash-of-kings", 2300, []int{460, 920, 1380, 1840}},
		{"clash-of-kings", 1999, []int{400, 800, 1200, 1600}},
		{"bullshroud", 2000, []int{501, 1001, 1501}},
		{"bullshroud", 1995, []int{499, 998, 1497}},
		{"chesterfield", 1000, []int{250, 550, 850}},
		{"chesterfield", 1995, []int{500, 1100, 1695}},
		{"chesterfield", 2300, []int{575, 1255, 1955}},
		{"chesterfield", 1200, []int{300, 660, 1020}},
		{"chesterfield", 2500, []int{625, 1365, 2125}},
		{"twenty-nil", 2000, []int{100, 400, 800, 1200, 1600}},
		{"twenty-nil", 2300, []int{115, 460, 920, 1380, 1840}},
	} {
		r := rulesOf("pillage", c.system)
		r.ArmySize = c.armySize
		check := func(kills, bonus int) {
			other := r.System.Draw
			if c.system == "twenty-nil" {
				other -= bonus
			}
			same(t, fmt.Sprint(c.system, " at ", c.armySize, ", kills ", kills),
				answer(r, fmt.Sprintf(`"vp":[0,0],"kills":[%d,0]`, kills)),
				fmt.Sprintf("0 draw %d, 0 draw %d", r.System.Draw+bonus, other))
		}
		for band, first := range c.firsts {
			check(first-1, band)
			check(first, band+1)
		}
		check(c.armySize, len(c.firsts))
	}
}

func TestVPBonusesAreCapped(t *testing.T) {
	for system, most := range map[string]int{
		"northern-kings": 5, "clash-of-kings": 7, "bullshroud": 7, "chesterfield": 7,
	} {
		r := rulesOf("invade", system)
		for vp := most - 1; vp <= most+1; vp++ {
			same(t, system, answer(r, fmt.Sprintf(`"vp":[%d,0],"kills":[0,0]`, vp)),
				fmt.Sprintf("%d win %d, 0 loss %d", vp, r.System.Win+min(vp, most), r.System.Loss))
		}
	}
}

func TestNorthernKingsCountsUnitsInDominate(t *testing.T) {
	r := rulesOf("dominate", "northern-kings")
	says(t, "no units", answer(r, `"strength":[9,3],"kills":[0,0]`), `"units"`)
	says(t, "no kills", answer(r, `"strength":[9,3],"units":[2,6]`), `"kills"`)
	r.Scenario = r.Scenario.Clone()
	r.Scenario.ID, r.Scenario.BasedOn = "mine", "dominate"
	same(t, "a copy", answer(r, `"strength":[9,3],"units":[2,6],"kills":[0,0]`), "9 win 17, 3 loss 10")
}

func TestBlackjackWaitsForItsBands(t *testing.T) {
	r := rulesOf("pillage", "blackjack")
	says(t, "without bands", answer(r, `"vp":[4,3],"kills":[0,0]`), "enter its bands")
	r.System = r.System.Clone()
	// These bands are made up for the test, and go past the caps.
	r.System.Bonuses[0].Bands = []scoring.Bands{{At: []int{2, 3, 4, 5, 6}}}
	r.System.Bonuses[1].Bands = []scoring.Bands{{At: []int{100, 200}, Points: []int{2, 9}}}
	for fields, want := range map[string]string{
		`"vp":[4,3],"kills":[99,0]`: "4 win 14, 3 loss 7", `"vp":[4,2],"kills":[0,100]`: "4 win 13, 2 loss 8",
		`"vp":[7,0],"kills":[200,0]`: "7 win 21, 0 loss 0",
	} {
		same(t, fields, answer(r, fields), want)
	}
}

func TestSumsAndCautionsInWords(t *testing.T) {
	r := rulesOf("pillage", "northern-kings")
	same(t, "sum", r.Points(must(r.Score(slipOf(`"vp":[4,0],"kills":[1350,0]`), 2)), 0).String(),
		"win 15 + scenario 4 + kills 3 = 22")
	says(t, "scaled", r.System.Cautions(2000), "scaled from those for 2300, to 435, 785, 1130, 1480 and 1825")
	same(t, "not scaled", strings.Contains(fmt.Sprint(r.System.Cautions(2300)), "scaled"), false)
	r = rulesOf("pillage", "twenty-nil")
	same(t, "a margin lost", r.Points(must(r.Score(slipOf(`"vp":[4,0],"kills":[0,460]`), 2)), 0).String(),
		"win 15 – kills margin 2 = 13")
	says(t, "bullshroud", must(kingsOfWar.System("bullshroud")).Describe(2000),
		"Kills of more than 25 / 50 / 75% of the army size add 1 / 2 / 3 TP.")
}

func TestSharedPlacesAreExact(t *testing.T) {
	r := scoring.Rules{System: &scoring.System{Places: [][]int{{5, 3, 2, 1}, {5, 4, 3, 2, 1, 1}}}}
	for _, c := range []struct {
		places []int
		want   string
	}{
		{[]int{1, 2, 3, 4}, "5 3 2 1"}, {[]int{2, 1, 2, 4}, "2.50 5 2.50 1"}, {[]int{1, 1, 1, 4}, "3.33 3.33 3.33 1"},
		{[]int{1, 1, 1, 1, 1, 1}, "2.67 2.67 2.67 2.67 2.67 2.67"}, {[]int{1, 2, 2, 2, 2, 2}, "5 2.20 2.20 2.20 2.20 2.20"},
	} {
		result := &scoring.Result{}
		for _, place := range c.places {
			result.Scores = append(result.Scores, scoring.Score{Place: place})
		}
		var got []string
		var sum scoring.TP
		for seat := range c.places {
			tp := r.Points(result, seat).Total()
			got, sum = append(got, tp.String()), sum+tp
		}
		same(t, fmt.Sprint(c.places), strings.Join(got, " "), c.want)
		same(t, "nothing is lost to rounding", sum, map[int]scoring.TP{4: 11, 6: 16}[len(c.places)]*scoring.Point)
	}
}

func TestFiguresInWords(t *testing.T) {
	same(t, "halves", fmt.Sprint(scoring.Halves(0), scoring.Halves(1),
		scoring.Halves(7), scoring.Halves(-3)), "0 ½ 3½ -1½")
	same(t, "TP", fmt.Sprint(scoring.TP(-90), scoring.TP(40), scoring.TP(120)), "-1.50 0.67 2")
	for _, text := range []string{"3½", "3.5", " 3,5 "} {
		same(t, text, must(scoring.ParseHalves(text)), 7)
	}
	for _, text := range []string{"", "0.25", "NaN", "Inf", "two"} {
		_, err := scoring.ParseHalves(text)
		says(t, text, err, "whole number or a half")
	}
	for n, want := range map[int]string{
		1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 11: "11th", 13: "13th", 21: "21st", 112: "112th",
	} {
		same(t, "ordinal", scoring.Ordinal(n), want)
	}
}
