package view

import (
	"slices"

	"muster/internal/briefing"
	"muster/internal/formats"
	"muster/scoring"
)

// Briefing is the scenario of a published round.
type Briefing struct {
	Round int
	// Stage is as in Round.
	Stage string
	Name  string
	// Board is the table as it is set up. It is empty in a game with no picture.
	Board []scoring.Shape
	// Scoring is in sentences, and SetUp starts with a heading.
	Scoring []string
	SetUp   []briefing.Block
	// Unconfirmed says what was not checked against a published text.
	Unconfirmed string
}

func briefingOf(e *scoring.Event, round int) Briefing {
	if round == 0 {
		return Briefing{}
	}
	s := e.Rules(round).Scenario
	b := Briefing{
		Round: round, Name: s.Name, Scoring: e.Game.Profile().SayAll(s.Scoring()),
		SetUp: briefing.Headed("Setting up and playing", briefing.Read(s.Briefing)), Unconfirmed: s.Unconfirmed,
	}
	b.Stage = formats.Stage(e, round)
	if len(s.Parts) > 0 {
		b.Board = s.Picture(nil)
	}
	return b
}

// Trials are the rules that players may try. They are the game's own list in its own order, so they say nothing of
// the schedule. The event's own version of a scenario comes in only once a round has been published with it.
type Trials struct {
	Choices []scoring.Rules
	// Latest is the place in Choices of the latest round's scenario.
	Latest int
}

// TrialsOf lists what may be tried under an event's rules.
func TrialsOf(e *scoring.Event) Trials {
	var t Trials
	for _, s := range e.Game.Profile().Scenarios {
		t.Choices = append(t.Choices, e.RulesFor(s))
	}
	for round := range e.Rounds {
		rules := e.Rules(round + 1)
		if t.Latest = t.Index(rules.Scenario.ID); t.Latest >= 0 {
			t.Choices[t.Latest] = rules
		} else {
			t.Latest, t.Choices = len(t.Choices), append(t.Choices, rules)
		}
	}
	return t
}

// Index gives the place of a scenario in Choices, or -1.
func (t Trials) Index(scenario string) int {
	return slices.IndexFunc(t.Choices, func(r scoring.Rules) bool { return r.Scenario.ID == scenario })
}
