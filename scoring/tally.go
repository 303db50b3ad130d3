package scoring

import (
	"slices"
	"strings"

	"muster/internal/say"
)

const tallyPrefix = "tally:"

// ByTally is the tiebreak that adds up one tally of the scenarios. More is better.
func ByTally(field string) Tiebreak { return Tiebreak(tallyPrefix + field) }

// Tally gives the field of a tiebreak made by ByTally.
func (t Tiebreak) Tally() (field string, ok bool) {
	field, ok = strings.CutPrefix(string(t), tallyPrefix)
	return field, ok && isField(field)
}

// isField reports whether a part could have a field of this name.
func isField(name string) bool {
	return idPattern.MatchString(name) && !slices.Contains(reservedFields, name)
}

func (s *Scenario) tally(field string) (Part, bool) {
	part, found := s.part(field)
	return part, found && part.Kind == Tally
}

// answersTo reports whether a system's rule for the scenario with this id holds for s.
func (s *Scenario) answersTo(id string) bool { return s.ID == id || s.BasedOn == id }

// tallyLabel names a tally as the first scenario to have it does, or else by its field.
func tallyLabel(field string, scenarios ...*Scenario) string {
	for _, s := range scenarios {
		if part, found := s.tally(field); found {
			return part.Title(SeatNames(2))
		}
	}
	return say.Capital(strings.NewReplacer("-", " ", "_", " ").Replace(field))
}

// Scheduled lists the scenarios that the event plays, each once, in the order of the rounds.
func (e *Event) Scheduled() []*Scenario {
	var played []*Scenario
	for _, id := range e.Settings.Schedule {
		if s := e.Scenarios[id]; s != nil && !slices.Contains(played, s) {
			played = append(played, s)
		}
	}
	return played
}

// Label names a tiebreak for people, and a tally as the event's scenarios do.
func (e *Event) Label(t Tiebreak) string {
	if field, ok := t.Tally(); ok {
		return tallyLabel(field, slices.Concat(e.Scheduled(), e.Game.Profile().Scenarios)...)
	}
	return e.Game.Profile().Label(t)
}

// WithTiebreaks gives the rules of an event that has these tiebreaks, whose tallies its slips ask for.
func (r Rules) WithTiebreaks(tiebreaks []Tiebreak) Rules {
	r.tieTallies = ""
	for _, t := range tiebreaks {
		if field, ok := t.Tally(); ok {
			r.tieTallies += field + " "
		}
	}
	return r
}

// Counts reports whether a field of the scenario earns TP or breaks ties, so that a slip asks for it.
func (r Rules) Counts(field string) bool {
	return r.paysFor(field) || slices.Contains(strings.Fields(r.tieTallies), field)
}

func (r Rules) paysFor(field string) bool {
	counts := func(b Bonus) bool { return b.tallyIn(r.Scenario) == field }
	return field != "" && slices.ContainsFunc(r.System.Bonuses, counts)
}

// checkTallies refuses a slip without a tally that earns TP. One that only breaks ties may follow later, as kills may.
func (r Rules) checkTallies(slip Slip) error {
	for _, part := range r.Scenario.Parts {
		if slip.Facts[part.Field] != nil || !r.paysFor(part.Field) {
			continue
		}
		what := strings.ToLower(part.Title(SeatNames(2)))
		if part.Field == unitsField {
			what = "scoring units"
		}
		return Refuse(part.Field, "%s gives points for %s in %s, so they are needed.", r.System.Name, what, r.Scenario.Name)
	}
	return nil
}
