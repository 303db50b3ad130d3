package desk

import (
	"fmt"
	"maps"
	"slices"

	"muster/scoring"
)

// Cautions says what the organiser should check against the event pack.
func Cautions(e *scoring.Event) []string {
	cautions := SystemCautions(e, e.System)
	for _, s := range e.Scheduled() {
		if s.Unconfirmed != "" {
			cautions = append(cautions, s.Name+" is unconfirmed. "+s.Unconfirmed)
		}
		if caution := e.RulesFor(s).WalkoverCaution(); caution != "" {
			cautions = append(cautions, caution)
		}
	}
	return cautions
}

// SystemCautions says what to check if the event were scored by a system.
func SystemCautions(e *scoring.Event, system *scoring.System) []string {
	tried := *e
	tried.System, tried.Settings.Tiebreaks = system, TiebreaksUnder(e, system)
	return append(tried.Dangling(), e.Game.Profile().SayAll(system.Cautions(e.Settings.ArmySize))...)
}

// TiebreaksUnder gives the event's tiebreaks once it has a system, which brings its own if they are not the last one's.
func TiebreaksUnder(e *scoring.Event, system *scoring.System) []scoring.Tiebreak {
	if slices.Equal(system.Tiebreaks, e.System.Tiebreaks) {
		return e.Settings.Tiebreaks
	}
	return system.Tiebreaks
}

// ScenarioCautions gives the rules that would point at nothing if the event played a scenario.
// For one that is not scheduled, it gives only those that the scenario would add.
func ScenarioCautions(e *scoring.Event, s *scoring.Scenario) []string {
	tried := *e
	tried.Scenarios = maps.Clone(e.Scenarios)
	tried.Scenarios[s.ID] = s
	tried.Settings.Schedule = append(slices.Clone(e.Settings.Schedule), s.ID)
	if slices.Contains(e.Settings.Schedule, s.ID) {
		return tried.Dangling()
	}
	already := e.Dangling()
	return slices.DeleteFunc(tried.Dangling(), func(caution string) bool { return slices.Contains(already, caution) })
}

// TiebreakCautions gives the rules that would point at nothing if the event had these tiebreaks.
func TiebreakCautions(e *scoring.Event, tiebreaks []scoring.Tiebreak) []string {
	tried := *e
	tried.Settings.Tiebreaks = tiebreaks
	return tried.Dangling()
}

// RulesCautions gives the rules that would point at nothing in an event of this one scenario.
func RulesCautions(r scoring.Rules) []string {
	e := scoring.Event{
		Game: r.Game, System: r.System, Scenarios: map[string]*scoring.Scenario{r.Scenario.ID: r.Scenario},
		Settings: scoring.Settings{Schedule: []string{r.Scenario.ID}, ArmySize: r.ArmySize},
	}
	for _, part := range r.Scenario.Parts {
		if part.Kind == scoring.Tally && r.Counts(part.Field) {
			e.Settings.Tiebreaks = append(e.Settings.Tiebreaks, scoring.ByTally(part.Field))
		}
	}
	return e.Dangling()
}

// Tallies lists the tallies that a bonus or a tiebreak can count, each field once, those of scheduled scenarios first.
func Tallies(e *scoring.Event) []scoring.Part {
	var tallies []scoring.Part
	for _, s := range append(e.Scheduled(), Scenarios(e)...) {
		for _, part := range s.Parts {
			listed := slices.ContainsFunc(tallies, func(p scoring.Part) bool { return p.Field == part.Field })
			if part.Kind == scoring.Tally && !listed {
				tallies = append(tallies, part)
			}
		}
	}
	return tallies
}

// Tiebreaks lists those that the event can use: the game's, and one for each tally.
func Tiebreaks(e *scoring.Event) []scoring.Tiebreak {
	offered := e.Game.Profile().Tiebreaks()
	for _, tally := range Tallies(e) {
		offered = append(offered, scoring.ByTally(tally.Field))
	}
	return offered
}

func looseRules(s *Snapshot) []Loose {
	var all []Loose
	for _, words := range s.Dangling() {
		all = append(all, looseEnd(DanglingRule, words))
	}
	return all
}

// looseTallies lists the games played out whose slips lack a tally that breaks ties.
func looseTallies(s *Snapshot) []Loose {
	var all []Loose
	for _, round := range s.Rounds {
		rules := s.Rules(round.Number)
		for _, part := range rules.Scenario.Parts {
			if part.Kind != scoring.Tally || !slices.Contains(s.Settings.Tiebreaks, scoring.ByTally(part.Field)) {
				continue
			}
			for _, t := range round.Tables {
				if playedOut(t.Result) && t.Result.Slip.Facts[part.Field] == nil {
					words := fmt.Sprintf("%s. %s breaks ties, and counts as 0 until it is entered.",
						tableLine(s.Event, round.Number, t), part.Title(scoring.SeatNames(2)))
					all = append(all, looseEnd(MissingTally, words).at(round.Number, t.Number))
				}
			}
		}
	}
	return all
}

func playedOut(r *scoring.Result) bool {
	return r != nil && (r.Ending == scoring.Played || r.Ending == scoring.TimedOut)
}
