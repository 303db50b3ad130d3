package scoring_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"muster/scoring"
)

func packText(name string) string {
	return string(must(os.ReadFile("testdata/packs/" + name + ".toml")))
}

func packSystem(name string) *scoring.System { return must(scoring.ParseSystem(packText(name))) }

// ownSystem is a system from its keys after the name.
func ownSystem(keys string) (*scoring.System, error) {
	return scoring.ParseSystem("id = 'ours'\nname = 'Ours'\n" + keys)
}

// errandDay is an event of four that plays Errand.
func errandDay(system *scoring.System, tiebreaks ...scoring.Tiebreak) *scoring.Event {
	e := newEvent(4, tiebreaks...)
	e.System, e.Scenarios["errand"] = system, must(scoring.ParseScenario(packText("errand")))
	return must(e, e.SetSchedule([]string{"errand"}, 3))
}

func TestSystemsFromEventPacks(t *testing.T) {
	const tally = "[[bonus]]\nkind = 'tally'\nfield = 'errands'\n"
	pays, leader, byTP := packSystem("errands-pay"), packSystem("leader-only"), packSystem("outcome-by-tp")
	twenty := must(kingsOfWar.System("twenty-nil-vp"))
	for _, c := range []struct {
		system     *scoring.System
		slip, want string
	}{
		{pays, `"strength":[8,6],"errands":[1,4]`, "8 win 16, 6 loss 9"},
		{pays, `"vp":[8,6],"errands":[9,0]`, "8 win 20, 6 loss 5"},
		{pays, `"strength":[8,6]`, "gives points for errands run in Errand"},
		{must(ownSystem(tally + "each = 2")), `"vp":[8,6],"errands":[1,4]`, "8 win 2, 6 loss 8"},
		{must(ownSystem(tally + "bands = [{at = [2, 4]}]")), `"vp":[8,6],"errands":[1,4]`, "8 win 0, 6 loss 2"},
		{must(ownSystem("[[bonus]]\nkind = 'vp'")), `"vp":[8,6]`, "8 win 8, 6 loss 6"},
		{leader, `"vp":[4,3],"kills":[900,500]`, "4 win 11, 3 loss 6"},
		{leader, `"vp":[4,3],"kills":[100,900]`, "4 win 9, 3 loss 9"},
		{byTP, `"vp":[3,4],"kills":[1400,500]`, "3 win 12, 4 loss 8"},
		{byTP, `"vp":[3,4],"kills":[800,500]`, "3 draw 10, 4 draw 10"},
		{twenty, `"vp":[65,60]`, "65 win 10, 60 loss 10"},
		{twenty, `"vp":[85,60]`, "85 win 14, 60 loss 6"},
		{twenty, `"vp":[20,70]`, "20 loss 1, 70 win 19"},
		{twenty, `"vp":[20,71]`, "20 loss 0, 71 win 20"},
	} {
		says(t, c.system.ID+" "+c.slip, answer(errandDay(c.system).Rules(1), c.slip), c.want)
		same(t, "read back", cmp.Diff(c.system, must(scoring.ParseSystem(must(c.system.TOML())))), "")
	}
	says(t, "costs", leader.Describe(2000), "adds 1 / 3 TP for the player who leads, and costs the other 0 / 1")
	says(t, "a tally", pays.DescribeFor(2000, errandDay(pays).Scheduled()...), "Errands run: each adds 1 TP, at most 5.")
}

func TestTheRecordFollowsTPAndThePointsTheBoard(t *testing.T) {
	e := errandDay(must(ownSystem("win = 3\ndraw = 1\noutcome = 'tp'\n[[bonus]]\nkind = 'tally'\nfield = 'errands'")))
	play(e, `AB "vp":[8,6],"errands":[0,5]`, `CD "vp":[8,6],"errands":[9,0],"conceded":1`)
	result := e.Rounds[0].Tables[0].Result
	same(t, "the game", summary(e.Rules(1), result), "8 loss 3, 6 win 5")
	says(t, "the sum", e.Rules(1).Explain(result, 0), "A win on the board, and a loss on TP")
	same(t, "the verdict", result.Verdict([]string{"A", "B"}), "B wins on TP, with 6 VP to 8")
	same(t, "the record", fmt.Sprint(standingOf(e, 'A').Wins, standingOf(e, 'B').Wins), "0 1")
	same(t, "a conceder loses", standingOf(e, 'C').Losses, 1)
}

func TestATallyBreaksTies(t *testing.T) {
	e := errandDay(must(kingsOfWar.System("herts")), scoring.ByTally("errands"), scoring.ByVP)
	play(e, `AB "vp":[14,6],"errands":[1,2]`, `CD "vp":[8,7],"errands":[3,2]`)
	standings := e.Standings(1)
	same(t, "the order", ranking(standings), "C tally:errands A tp D vp B")
	same(t, "why", e.WhyAhead(standings[0], standings[1]), "C is ahead of A on Errands run, 3 to 1.")
	same(t, "asked for", e.Rules(1).Counts("errands"), true)
}

func TestFaultyKeysOfASystem(t *testing.T) {
	for keys, want := range map[string]string{
		"win = 0":                                                            "a win must score",
		"win = 1\noutcome = 'kills'":                                         `must be "board" or "tp"`,
		"bonus = [{kind = 'tally'}]":                                         "field must name",
		"bonus = [{kind = 'vp', field = 'a'}]":                               "field is only for",
		"bonus = [{kind = 'vp-lead', each = 2}]":                             "each is only for",
		"bonus = [{kind = 'kills', bands = [{at = [1], costs = [0]}]}]":      "costs are only for a lead",
		"bonus = [{kind = 'vp-lead', bands = [{at = [1, 2], costs = [0]}]}]": "one figure for each band",
	} {
		_, err := ownSystem(keys)
		says(t, keys, err, want)
	}
}

func TestRulesThatPointAtNothing(t *testing.T) {
	for keys, want := range map[string]string{
		"bonus = [{kind = 'vp', units_in = ['errand']}]":      `in Errand, which has no tally "units"`,
		"bonus = [{kind = 'vp', units_in = ['dominat']}]":     `"dominat", but there is no such scenario`,
		"bonus = [{kind = 'tally', field = 'chores'}]":        `"chores", which no scheduled scenario has`,
		"bonus = [{kind = 'kills', bands = [{at = [9000]}]}]": "more than an army of 2300",
		"win = 1\nplaces = [[3, 2, 1]]":                       "a table of 3",
		"win = 1":                                             "No bonus or tiebreak counts “Errands run”",
	} {
		says(t, keys, errandDay(must(ownSystem(keys))).Dangling(), want)
	}
	says(t, "a tiebreak", newEvent(2, "tally:errands").Dangling(), "so it parts nobody")
	e := newEvent(2)
	e.System = must(ownSystem("bonus = [{kind = 'vp-lead', bands = [{at = [20]}]}]"))
	says(t, "a lead", e.Dangling(), "which no scheduled scenario allows")
	for _, e.System = range kingsOfWar.Systems {
		same(t, e.System.ID, strings.Join(e.Dangling(), " "), "")
	}
	same(t, "sound", len(errandDay(packSystem("errands-pay"), "tally:errands").Dangling()), 0)
}

func TestAScaleOnTheWholeScore(t *testing.T) {
	const scale = "[scale]\nup_to = 5\nequal = [2, 2]\nnone = [5, 0]\notherwise = [3, 2]\n"
	r := rulesOf("pillage", "herts")
	r.Scenario = must(scoring.ParseScenario(packText("errand") + scale))
	for slip, want := range map[string]string{
		`"strength":[3,3]`: "2 draw 3, 2 draw 3", `"strength":[4,1]`: "4 win 5, 1 loss 1",
		`"strength":[0,9]`: "0 loss 1, 5 win 5", `"vp":[2,3]`: "2 loss 1, 3 win 5", `"vp":[3,3]`: "No board",
	} {
		says(t, slip, answer(r, slip), want)
	}
	same(t, "read back", cmp.Diff(r.Scenario, must(scoring.ParseScenario(must(r.Scenario.TOML())))), "")
}
