package desk

import (
	"slices"

	"muster/internal/say"
	"muster/scoring"
)

// Demo is an event of invented players to try Muster on.
type Demo struct {
	// ID is that of a game or of a format.
	ID, Name   string
	simulation Simulation
}

// Demos lists one for each game, and then one of the first game for each format.
func (m Muster) Demos() (demos []Demo) {
	for _, game := range m.Games {
		demos = append(demos, gameDemo(game))
	}
	return append(demos, formatDemos()...)
}

// gameDemo has 25 players, and three of five rounds played.
func gameDemo(game scoring.Game) Demo {
	profile := game.Profile()
	setup := Setup{Game: profile.ID, Rounds: new(5)}
	if _, campaign := game.(scoring.Campaign); campaign {
		// A campaign plays each of its scenarios once, and the first for the rest.
		all := profile.Scenarios
		setup.Scenarios = slices.Repeat([]string{all[0].ID}, *setup.Rounds)
		for round, s := range all[:min(len(all), *setup.Rounds)] {
			setup.Scenarios[round] = s.ID
		}
	}
	if profile.Described() {
		setup.Described = &scoring.GameDefinition{
			ID: "harbour-raid", Name: "Harbour Raid", VPLabel: "Plunder", KillsLabel: "Ships sunk",
			Factions: []string{"Corsairs", "Free Traders", "Navy", "Privateers", "Smugglers", "Wreckers"},
		}
	}
	return Demo{profile.ID, profile.Name, Simulation{Setup: setup, Players: 25, Played: 3}}
}

func formatDemos() []Demo {
	return []Demo{
		{"teams", "Teams", Simulation{Setup: Setup{Rounds: new(5), TeamSize: new(4)}, Players: 36, Played: 3}},
		{"doubles", "Doubles", Simulation{Setup: Setup{Rounds: new(5), Doubles: new(true)}, Players: 24, Played: 3}},
		{"round-robin", "Round robin", Simulation{Setup: Setup{Format: scoring.RoundRobin}, Players: 6, Played: 3}},
		{"top-cut", "Top cut", Simulation{Players: 25, Played: 3, Cut: scoring.Cut{Top: 8}}},
	}
}

// Demo writes the demo with an id, or with none that of the first game.
func (m Muster) Demo(path, id string) (*scoring.Event, error) {
	demos := m.Demos()
	i := slices.IndexFunc(demos, func(d Demo) bool { return d.ID == id || id == "" })
	if i < 0 {
		_, err := m.Game(id)
		return nil, err
	}
	s := demos[i].simulation
	s.Name, s.Seed = demos[i].Name+" demo", new(int64(2027))
	return m.Simulate(path, s)
}

// FormatDemos gives the ids of the demos that show a format.
func FormatDemos() (ids []string) {
	for _, demo := range formatDemos() {
		ids = append(ids, demo.ID)
	}
	return ids
}

// FormatDemo is Demo for a format alone.
func (m Muster) FormatDemo(path, id string) (*scoring.Event, error) {
	if !slices.Contains(FormatDemos(), id) {
		return nil, refuse(OutOfRange, "There is no demo of the format %q. There are %s.", id, say.List(FormatDemos()))
	}
	return m.Demo(path, id)
}
