package scoring_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"muster/scoring"
)

func TestEveryDefinitionSurvivesItsFile(t *testing.T) {
	for _, s := range kingsOfWar.Scenarios {
		same(t, s.ID, cmp.Diff(s, must(scoring.ParseScenario(must(s.TOML())))), "")
	}
	for _, s := range kingsOfWar.Systems {
		same(t, s.ID, cmp.Diff(s, must(scoring.ParseSystem(must(s.TOML())))), "")
		same(t, s.ID+" suits", rulesOf("loot", s.ID).Suits(), nil)
	}
	p := melee{}.Profile()
	same(t, "house rules", cmp.Diff(p.Scenarios[0], must(scoring.ParseScenario(must(p.Scenarios[0].TOML())))), "")
	same(t, "places", cmp.Diff(p.Systems[0], must(scoring.ParseSystem(must(p.Systems[0].TOML())))), "")
}

// lines lets a definition be written on one line.
func lines(text string) string { return strings.ReplaceAll(text, "; ", "\n") }

func TestFaultyScenariosAreRefusedWithTheirPlace(t *testing.T) {
	const head, part = `id = "mine"; name = "Mine"; `, `[[part]]; label = "Thing"; one = "a"; many = "b"; `
	const count = part + `kind = "count"; field = "loot"; value = 1; count = 3; `
	const marker = part + `kind = "marker"; field = "flag"; value = 1; `
	const total = part +
		`kind = "total"; field = "us"; value = 1; zone = "centre"; [part.scale]; none = [7, 0]; otherwise = [4, 3]; `
	for _, c := range [][2]string{
		{`id = "My Own"; name = "Mine"`, `Key "id"`},
		{`id = "mine"`, `Key "name"`},
		{head + `rounding = "nearest"`, `Key "rounding"`},
		{head + `rounding = `, "Line 3:"},
		{head + `rounding = 3`, "Line 3"},
		{head + `colour = 1`, `Line 3: "colour" is not a key`},
		{head + count + `name = "x"`, `Line 11: "part.name" is not a key`},
		{head + part + `value = 0.3`, "Line 7: a value is a whole number or a half"},
		{head + part + `value = [1, 2, 3]`, "Line 7: a value is one number"},
		{head + part + `kind = "flag"`, `Part 1 (Thing): kind "flag"`},
		{head + count + count, `Part 2 (Thing): field "loot" is used twice`},
		{head + part + `kind = "count"; field = "kills"`, `Part 1 (Thing): field "kills"`},
		{head + part + `kind = "count"; field = "loot"; count = 3`, "value is missing"},
		{head + part + `kind = "count"; field = "loot"; value = 1`, "count must be from 1"},
		{head + part + `kind = "count"; field = "loot"; value = 1; shares = "loot"`, `shares "loot" must name`},
		{head + part + `kind = "count"; field = "loot"; value = 20; count = 11`, "220 VP on the table"},
		{head + count + `at = [[73, 0]]`, "at takes"},
		{head + count + `piles = [3]`, "piles needs"},
		{head + count + marker + `shares = "loot"`, "Part 2 (Thing): only a count shares"},
		{head + marker + `opposite = "loot"; ` + count + `opposite = "flag"`, `Part 1 (Thing): opposite "loot"`},
		{
			head + count + `opposite = "gold"; ` + strings.Replace(count, "loot", "gold", 1) +
				`opposite = "loot"; each_seat = true`, `opposite "gold"`,
		},
		{head + part + `kind = "contest"; field = "hill"; value = 1`, "a contest is one area"},
		{head + part + `kind = "contest"; field = "hill"; value = 1; area = [60, 0, 24, 12]`, "within the board"},
		{head + part + `kind = "bluffs"; field = "bluffs"`, "faces must list"},
		{head + part + `kind = "bluffs"; field = "bluffs"; faces = [1, 0]; turns = [3, 2]`, "turns must rise"},
		{head + part + `kind = "kills-margin"; value = 1`, "percent must be"},
		{head + part + `kind = "tally"; field = "units"; value = 1`, "a tally scores no VP"},
		{head + total, "each score of the scale"},
		{head + total + `equal = [4, 3]`, "equal gives both"},
		{
			head + total + `equal = [3, 3]; under = [{fraction = [2, 3], score = [5, 2]}, {fraction = [1, 3], score = [6, 1]}]`,
			"scale step 2",
		},
		{head + `[[house_rule]]; label = "Turns"; value = 3; max = 2`, "House rule 1 (Turns): 3 is not between 0 and 2"},
		{head + `[[house_rule]]; id = "a"; [[house_rule]]; id = "a"`, "House rule 2"},
		{head + "#" + strings.Repeat("x", 70_000), "at most 64 KB"},
	} {
		_, err := scoring.ParseScenario(lines(c[0]))
		says(t, c[0][:min(len(c[0]), 300)], err, c[1])
	}
}

func TestFaultySystemsAreRefusedWithTheirPlace(t *testing.T) {
	const head = `id = "mine"; name = "Mine"; win = 5; draw = 3; `
	const kills = head + `[[bonus]]; kind = "vp"; [[bonus]]; kind = "kills"; [[bonus.bands]]; `
	for _, c := range [][2]string{
		{head + `loss = 4`, `Keys "win", "draw" and "loss"`},
		{head + `loss = 0.5`, "Line 5"},
		{head + `places = [[5, 1], [1, 3, 5]]`, `Key "places", list 2`},
		{head + `places = [[5, 1], [3, 1]]`, `Key "places", list 2`},
		{head + `[[bonus]]; kind = "luck"`, "Bonus 1 (luck): kind must be"},
		{head + `[[bonus]]; kind = "vp"; most = -1`, "most must be"},
		{head + `[[bonus]]; kind = "kills"; units_in = ["dominate"]`, "units_in is only"},
		{head + `[[bonus]]; kind = "kills-share"; [[bonus.bands]]; at = [101]`, "at most 100 per cent"},
		{head + `[[bonus]]; kind = "vp-lead"; [[bonus.bands]]; at = [1]; army_size = 2000`, "army_size is only"},
		{kills + `at = [900, 500]`, "Bonus 2 (kills): in set 1, the bands 900, 500 are out of order"},
		{kills + `at = [500, 900]; points = [1]`, "one figure for each band"},
		{kills + `at = [500]; [[bonus.bands]]; at = [600]`, "in set 2, it is for the same army size"},
		{kills + `win = 500`, `Line 10: "bonus.bands.win" is not a key`},
	} {
		_, err := scoring.ParseSystem(lines(c[0]))
		says(t, c[0], err, c[1])
	}
}
