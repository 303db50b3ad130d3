package gui

import (
	"slices"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/library"
	"muster/scoring"
)

// gameChoices names the built-in games, and then the library's.
func (f *eventForm) gameChoices() []string {
	kept := library.All[*scoring.GameDefinition](f.kept)
	return append(gameNames(f.shell.muster), kit.Labels(kept, func(g *scoring.GameDefinition) string { return g.Name })...)
}

// chosenGame gives the game that is chosen, and its definition when it is one of the library's.
func (f *eventForm) chosenGame() (*scoring.Profile, *scoring.GameDefinition) {
	games, i := f.shell.muster.Games, f.game.SelectedIndex()
	if i < len(games) {
		return games[i].Profile(), nil
	}
	return scoring.Other().Profile(), library.All[*scoring.GameDefinition](f.kept)[i-len(games)]
}

// offerKept adds the library's systems and scenarios that suit the chosen game.
func (f *eventForm) offerKept(game string) {
	var offered library.Pack
	// The form has an army size, or can be given one. If no event can be planned, describe says why.
	if e, err := f.shell.muster.Plan(desk.Setup{Name: "Event", Game: game, Like: f.like, ArmySize: new(1)}); err == nil {
		offered = f.shell.muster.Offered(e)
	}
	f.offered = offered
	f.systems = slices.Concat(f.systems, library.All[*scoring.System](offered))
	scenarios := kit.Labels(library.All[*scoring.Scenario](offered), func(s *scoring.Scenario) string {
		return s.Name + " in every round"
	})
	f.scenario.Offer(append([]string{"The usual ones"}, scenarios...), 0)
	kit.Reveal(len(scenarios) > 0, f.scenarioRow)
}

// withKept gives a setup what was chosen from the library.
func (f *eventForm) withKept(setup desk.Setup) desk.Setup {
	if system := library.Find[*scoring.System](f.offered, setup.System); system != nil {
		setup.Own = append(setup.Own, system)
	}
	if i := f.scenario.SelectedIndex(); i > 0 {
		scenario := library.All[*scoring.Scenario](f.offered)[i-1]
		setup.Own, setup.Scenarios = append(setup.Own, scenario), []string{scenario.ID}
	}
	return setup
}
