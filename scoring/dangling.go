package scoring

import (
	"fmt"
	"maps"
	"slices"
)

// Dangling has a caution for each of the event's rules that points at nothing, and so cannot do what it says.
func (e *Event) Dangling() []string {
	var cautions []string
	for _, bonus := range e.System.Bonuses {
		for _, id := range bonus.UnitsIn {
			cautions = append(cautions, e.danglingUnits(id)...)
		}
		if why := e.neverEarned(bonus); why != "" {
			cautions = append(cautions, e.System.Name+" gives TP for "+why+".")
		}
	}
	for _, t := range e.Settings.Tiebreaks {
		if field, ok := t.Tally(); ok && !e.tallied(field) {
			cautions = append(cautions,
				fmt.Sprintf("A tiebreak counts the tally %q, which no scheduled scenario has, so it parts nobody.", field))
		}
	}
	return slices.Concat(cautions, e.danglingSeats(), e.uncounted())
}

func (e *Event) tallied(field string) bool {
	return slices.ContainsFunc(e.Scheduled(), func(s *Scenario) bool {
		_, found := s.tally(field)
		return found
	})
}

// danglingUnits checks a scenario in which the system counts scoring units, and the scheduled copies of it.
// A sound one that is merely not played is no fault: a pack's system holds for all of its scenarios.
func (e *Event) danglingUnits(id string) []string {
	other := func(s *Scenario) bool { return !s.answersTo(id) }
	named := slices.DeleteFunc(e.Scheduled(), other)
	if len(named) == 0 {
		var known []*Scenario
		for _, key := range slices.Sorted(maps.Keys(e.Scenarios)) {
			known = append(known, e.Scenarios[key])
		}
		named = slices.DeleteFunc(append(known, e.Game.Profile().Scenarios...), other)
		named = named[:min(len(named), 1)]
	}
	lead := e.System.Name + " counts scoring units in "
	if len(named) == 0 {
		return []string{fmt.Sprintf("%s%q, but there is no such scenario.", lead, id)}
	}
	var cautions []string
	for _, s := range named {
		if part, found := s.part(unitsField); !found {
			cautions = append(cautions, lead+s.Name+", which has no tally \"units\", so its VP earn the TP instead.")
		} else if part.Kind != Tally {
			cautions = append(cautions, lead+s.Name+", whose field \"units\" is not a tally, so it earns no TP.")
		}
	}
	return cautions
}

// neverEarned says what a bonus is for and why no game can earn it, or gives "".
func (e *Event) neverEarned(b Bonus) string {
	if b.Kind == TallyBonus && !e.tallied(b.Field) {
		return fmt.Sprintf("the tally %q, which no scheduled scenario has", b.Field)
	}
	edges := b.BandsFor(e.Settings.ArmySize).At
	if len(edges) == 0 {
		return ""
	}
	least := edges[0]
	if b.MoreThan {
		least++
	}
	allows := func(s *Scenario) bool {
		return s.unbounded() || s.Rounding.Apply(s.mostHalves()) >= least
	}
	switch {
	case b.Kind == VPLead && !slices.ContainsFunc(e.Scheduled(), allows):
		return e.Game.Profile().Say(fmt.Sprintf("a lead of %d VP or more, which no scheduled scenario allows", least))
	case b.BySize() && e.Game.Profile().Armies && least > e.Settings.ArmySize:
		return fmt.Sprintf("kills of %d points or more, which is more than an army of %d", least, e.Settings.ArmySize)
	}
	return ""
}

// unbounded reports whether the scenario's definition sets no highest score.
func (s *Scenario) unbounded() bool {
	return s.mostHalves() == 0 || s.Scale == nil && slices.ContainsFunc(s.Parts, Part.openEnded)
}

// danglingSeats finds the rules for sizes of table that the game does not have.
func (e *Event) danglingSeats() []string {
	var cautions []string
	p := e.Game.Profile()
	lacks := func(seats int) bool { return seats < p.MinSeats || seats > p.MaxSeats }
	for _, places := range e.System.Places {
		if lacks(len(places)) {
			cautions = append(cautions, fmt.Sprintf("%s has points for a table of %d, which %s does not have.",
				e.System.Name, len(places), p.Name))
		}
	}
	if e.System.Outcome == TPDecides && lacks(2) {
		cautions = append(cautions, e.System.Name+" has wins follow TP at tables of two, which "+p.Name+" does not have.")
	}
	return cautions
}

// uncounted finds the side objectives that neither earn TP nor break ties.
// Scoring units are left out, since built-in scenarios carry them for the few systems that want them.
func (e *Event) uncounted() []string {
	var cautions []string
	for _, s := range e.Scheduled() {
		for _, part := range s.Parts {
			if part.Kind == Tally && part.Field != unitsField && !e.RulesFor(s).Counts(part.Field) {
				cautions = append(cautions, fmt.Sprintf("No bonus or tiebreak counts “%s” in %s, so the slip does not ask for it.",
					part.Title(SeatNames(2)), s.Name))
			}
		}
	}
	return cautions
}
