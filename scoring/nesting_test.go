package scoring_test

import (
	"strings"
	"testing"

	"muster/scoring"
)

func TestDeepTOMLIsRefusedByItsLimit(t *testing.T) {
	many := func(s string) string { return strings.Repeat(s, 10_000) }
	for _, text := range []string{
		many("a.a.") + "a=1", "[" + many("a.") + "a]", many(`"a".`) + "a=1", "a=" + many("["), "a=" + many("{a="),
		`a=""""x""""` + "\n" + many("a.") + "a=1", `a="\\"` + "\n" + many("a.") + `a="`, "# '''\n" + many("a.") + "a=1 # '''",
	} {
		_, asScenario := scoring.ParseScenario(text)
		_, asSystem := scoring.ParseSystem(text)
		for _, err := range []error{asScenario, asSystem} {
			if err == nil || !strings.Contains(err.Error(), "at most 16 deep") {
				t.Errorf("%.20s…: %.100v", text, err)
			}
		}
	}
}

func TestFullStopsInWordsAreNoNesting(t *testing.T) {
	s := scoring.KingsOfWar().Profile().Scenarios[0].Clone()
	s.Briefing = []string{strings.Repeat(`A "word". [{'#\`, 500)}
	text, err := s.TOML()
	if err == nil {
		_, err = scoring.ParseScenario(text + "# " + strings.Repeat(".[", 100))
	}
	if err != nil {
		t.Fatal(err)
	}
}
