package desk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/app/internal/library"
	"muster/internal/say"
	"muster/scoring"
)

// chooseSystem gives an event the system with an id, one of own or else built in, with its tiebreaks.
func chooseSystem(e *scoring.Event, id string, own library.Pack) (err error) {
	system := library.Find[*scoring.System](own, id)
	if system == nil && id == e.System.ID {
		return nil
	}
	if system == nil {
		offered := *e.Game.Profile()
		offered.Systems = slices.Concat(offered.Systems, library.All[*scoring.System](own))
		if system, err = offered.System(id); err != nil {
			return err
		}
	}
	if old := e.System; system != old {
		e.System, e.Settings.Tiebreaks = system, slices.Clone(system.Tiebreaks)
		e.Settings.Unplayed = e.Settings.Unplayed.Following(old, system)
	}
	return nil
}

// borrowScenarios copies into an event those of own that a schedule names.
func borrowScenarios(e *scoring.Event, schedule []string, own library.Pack) {
	for _, id := range schedule {
		if s := library.Find[*scoring.Scenario](own, id); s != nil {
			e.Scenarios[id] = s
		}
	}
}

// Suits refuses a definition that an event has no use for.
func Suits(e *scoring.Event, d library.Definition) error {
	rules := e.Rules(1)
	switch d := d.(type) {
	case *scoring.GameDefinition:
		return e.Clone().SetGame(d)
	case *scoring.System:
		rules.System = d
	case *scoring.Scenario:
		rules.Scenario = d
		// Without parts, only its original can tell what game a scenario is for.
		if _, err := e.FindScenario(d.BasedOn); err != nil && d.BasedOn != "" && len(d.Parts) == 0 {
			return fmt.Errorf("%s is not a scenario for %s.", d.Name, e.Game.Profile().Name)
		}
	}
	return rules.Suits()
}

// Suited gives the definitions that an event can use.
func Suited(e *scoring.Event, own library.Pack) library.Pack {
	return slices.DeleteFunc(slices.Clone(own), func(d library.Definition) bool { return Suits(e, d) != nil })
}

// Unused warns when the systems or the games loaded for a new event play no part in it.
func Unused(e *scoring.Event, own library.Pack) (warnings []string) {
	systems, games := library.All[*scoring.System](own), library.All[*scoring.GameDefinition](own)
	if len(systems) > 0 && !slices.Contains(systems, e.System) {
		warnings = append(warnings, fmt.Sprintf("The event is scored by %s. To use %s, give --system %s.",
			e.System.Name, systems[0].Name, systems[0].ID))
	}
	if len(games) > 0 && e.GameDefinition() == nil {
		warnings = append(warnings, fmt.Sprintf("The event is of %s. For %s, give --game %s.",
			e.Game.Profile().Name, games[0].Name, games[0].ID))
	}
	return warnings
}

// Adopt adds a pack's scenarios to the event or replaces its copies, and makes the pack's system and game the event's.
// Of several systems or games it takes the one whose id is among chosen, or else the one that the event has.
// It refuses a lone definition that does not suit the event, and leaves out such a one from among several.
func Adopt(pack library.Pack, chosen ...string) Action {
	return changeRules(func(e *scoring.Event) (string, error) {
		taken, err := toAdopt(e, pack, chosen)
		if err != nil {
			return "", err
		}
		var names []string
		for _, d := range taken {
			if err := adopt(e, d); err != nil {
				return "", err
			}
			who := library.Identify(d)
			names = append(names, "the "+who.Kind+" "+who.Name)
		}
		return "Took in " + say.List(names), nil
	}).backedUp("before a change of rules")
}

func toAdopt(e *scoring.Event, pack library.Pack, chosen []string) (library.Pack, error) {
	for _, id := range chosen {
		if !slices.ContainsFunc(pack, func(d library.Definition) bool { return library.Identify(d).ID == id }) {
			return nil, refuse(Unreadable, "The file has nothing with the id %q.", id)
		}
	}
	if len(pack) == 1 {
		return pack, Suits(e, pack[0])
	}
	var games library.Pack
	var errGame error
	if game := e.GameDefinition(); game != nil {
		games, errGame = oneOf(library.All[*scoring.GameDefinition](pack), chosen, game.ID)
	}
	// The game comes first, as it decides what else suits.
	tried := e.Clone()
	for _, game := range games {
		errGame = adopt(tried, game)
	}
	systems, errSystem := oneOf(library.All[*scoring.System](pack), chosen, e.System.ID)
	taken := slices.Concat(games, systems, Suited(tried, library.PackOf(library.All[*scoring.Scenario](pack)...)))
	if err := cmp.Or(errGame, errSystem); err != nil {
		return nil, err
	}
	if len(taken) == 0 {
		return nil, refuse(Unreadable, "Nothing in the file is for %s.", e.Game.Profile().Name)
	}
	return taken, nil
}

// oneOf picks among definitions of which an event has only one.
func oneOf[T library.Definition](all []T, chosen []string, present string) (library.Pack, error) {
	if len(all) < 2 {
		return library.PackOf(all...), nil
	}
	var ids []string
	for _, d := range all {
		ids = append(ids, library.Identify(d).ID)
	}
	for _, id := range append(slices.Clone(chosen), present) {
		if i := slices.Index(ids, id); i >= 0 {
			return library.Pack{all[i]}, nil
		}
	}
	kind := library.Identify(all[0]).Kind
	return nil, refuse(Unreadable, "An event has one %s, and the file has %d. Choose with --%s from: %s.", kind, len(all),
		kind, strings.Join(ids, ", "))
}

func adopt(e *scoring.Event, d library.Definition) error {
	switch d := d.(type) {
	case *scoring.GameDefinition:
		return e.SetGame(d)
	case *scoring.System:
		e.Settings.Tiebreaks, e.Settings.Unplayed = TiebreaksUnder(e, d), e.Settings.Unplayed.Following(e.System, d)
		e.System = d
	case *scoring.Scenario:
		e.Scenarios[d.ID] = d
	}
	return nil
}

// RulesIn gives the rules for a slip that belongs to no event. Unless the setup names a game, it is the scenario's.
func (m Muster) RulesIn(s Setup, scenario string) (scoring.Rules, error) {
	if scenario == "" {
		return scoring.Rules{}, scoring.Refuse("scenario", "It is missing.")
	}
	game, err := m.gameOf(scenario, s.Own)
	if err != nil {
		return scoring.Rules{}, err
	}
	s.Name, s.Game, s.Scenarios = scenario, cmp.Or(s.Game, game), []string{scenario}
	e, err := m.Plan(s)
	if err != nil {
		return scoring.Rules{}, err
	}
	played, err := e.FindScenario(scenario)
	if err != nil {
		return scoring.Rules{}, err
	}
	return e.RulesFor(played), nil
}

// gameOf gives the id of a scenario's game. One of own goes with its original, a game loaded with it, or its parts.
func (m Muster) gameOf(scenario string, own library.Pack) (string, error) {
	var known []string
	loaded := library.Find[*scoring.Scenario](own, scenario)
	if loaded != nil && len(library.All[*scoring.GameDefinition](own)) == 1 {
		return scoring.OtherID, nil
	}
	for _, game := range m.Games {
		for _, s := range game.Profile().Scenarios {
			known = append(known, s.ID)
			if s.ID == scenario || loaded != nil && s.ID == loaded.BasedOn {
				return game.Profile().ID, nil
			}
		}
	}
	for _, s := range library.All[*scoring.Scenario](own) {
		known = append(known, s.ID)
	}
	if loaded == nil {
		return "", scoring.Refuse("scenario", "There is no scenario %q. Choose from: %s.", scenario,
			strings.Join(known, ", "))
	}
	if slices.ContainsFunc(loaded.Parts, func(p scoring.Part) bool { return p.Kind != scoring.Tally }) {
		return m.Games[0].Profile().ID, nil
	}
	return scoring.OtherID, nil
}

// CautionsWith is Cautions, and those about loaded scenarios that no round plays yet.
func CautionsWith(e *scoring.Event, loaded library.Pack) []string {
	cautions := Cautions(e)
	for _, s := range library.All[*scoring.Scenario](loaded) {
		if err := Suits(e, s); err != nil {
			cautions = append(cautions, fmt.Sprintf("%s was left out. %v", s.Name, err))
		} else if !slices.Contains(e.Settings.Schedule, s.ID) {
			cautions = append(cautions, fmt.Sprintf("No round plays %s until the schedule names %q.", s.Name, s.ID))
			cautions = append(cautions, ScenarioCautions(e, s)...)
		}
	}
	return cautions
}
