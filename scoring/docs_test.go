package scoring_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"muster/scoring"
)

func page(name string) string { return string(must(os.ReadFile("../docs/" + name))) }

func explained(r scoring.Rules, slip scoring.Slip) string {
	result, err := r.Score(slip, 0)
	if err != nil {
		return err.Error()
	}
	names := scoring.SeatNames(2)
	var text strings.Builder
	for seat, name := range names {
		text.WriteString(name + ": " + strings.Join(r.Explain(result, seat), "; ") + "\n")
	}
	return text.String() + result.Verdict(names)
}

// An example is a slip and then its answer. A system other than the default is named after the word json.
var examples = regexp.MustCompile("(?s)```json ?([a-z-]*)\n(.*?)```\\s*```text\n(.*?)\n```")

func TestTheExamplesInTheRules(t *testing.T) {
	text := page("rules.md")
	found := examples.FindAllStringSubmatch(text, -1)
	same(t, "every slip has its answer", len(found), max(strings.Count(text, "```json"), 1))
	for _, example := range found {
		system := example[1]
		if system == "" {
			system = "herts"
		}
		slip := must(scoring.ReadSlips([]byte(example[2])))[0]
		same(t, example[2], explained(rulesOf(slip.Scenario, system), slip.Slip), example[3])
	}
}

func TestTheRulesNameEveryDefinitionAndTiebreak(t *testing.T) {
	text := page("rules.md")
	var ids []string
	for _, s := range kingsOfWar.Scenarios {
		ids = append(ids, s.ID)
		for _, part := range s.Parts {
			if part.Field != "" {
				ids = append(ids, part.Field)
			}
		}
	}
	for _, s := range kingsOfWar.Systems {
		ids = append(ids, s.ID)
	}
	for _, tiebreak := range kingsOfWar.Tiebreaks() {
		ids = append(ids, string(tiebreak))
	}
	for _, id := range ids {
		same(t, "the rules name "+id, strings.Contains(text, "`"+id+"`"), true)
	}
}

func TestTheExamplesOfWritingAScenario(t *testing.T) {
	text := page("writing-scenarios.md")
	files := regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllStringSubmatch(text, -1)
	example := examples.FindStringSubmatch(text)
	if len(files) != 2 || example == nil {
		t.Fatal("the page should have a scenario, a system and a slip")
	}
	r := rulesOf("loot", "herts")
	r.Scenario, r.System = must(scoring.ParseScenario(files[0][1])), must(scoring.ParseSystem(files[1][1]))
	same(t, "suits", r.Suits(), nil)
	same(t, "the sample game", explained(r, must(scoring.ReadSlips([]byte(example[2])))[0].Slip), example[3])
}
