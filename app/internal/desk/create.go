package desk

import (
	"cmp"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"muster/db"
	"muster/internal/say"
	"muster/reports"
	"muster/scoring"
)

// Setup describes a new event. What is nil or empty takes the game's default.
type Setup struct {
	Name, Game, System string
	Scenarios          []string
	Tiebreaks          []scoring.Tiebreak
	Rounds, ArmySize   *int
	ClubRounds         *int
	TableSize          *int
	Seed               *int64
	CheckIn            bool
	// Described says what the game is, when it is scoring.Other.
	Described *scoring.GameDefinition
	// Like is an earlier event whose settings and rules are the defaults.
	Like *scoring.Event
}

// Game finds a game by its id, or gives the default one.
func (m Muster) Game(id string) (scoring.Game, error) {
	return scoring.FindGame(m.Games, cmp.Or(id, m.Games[0].Profile().ID))
}

// Plan gives the event that a setup describes, without saving it.
func (m Muster) Plan(s Setup) (*scoring.Event, error) {
	game, err := m.Game(s.Game)
	if err != nil {
		return nil, err
	}
	name, seed := say.Tidy(s.Name), *cmp.Or(s.Seed, new(rand.Int64N(1<<40)))
	if err := checkLength("The event's name", name, longestName); err != nil {
		return nil, err
	}
	e, err := scoring.NewEvent(game, name, seed)
	if err != nil {
		return nil, err
	}
	if s.Like != nil {
		like := s.Like.Clone()
		e = &scoring.Event{Game: like.Game, Settings: like.Settings, System: like.System, Scenarios: like.Scenarios}
		e.Settings.Name, e.Settings.Seed, e.Settings.RankingsID = name, seed, ""
		e.Settings.Unplayed.Capped, e.Settings.Unplayed.ConcederNeverLeads = true, true
	}
	if s.Described != nil {
		if err := e.SetGame(s.Described); err != nil {
			return nil, err
		}
	}
	if old := e.System; s.System != "" && s.System != old.ID {
		if e.System, err = e.Game.Profile().System(s.System); err != nil {
			return nil, err
		}
		e.Settings.Tiebreaks, e.Settings.Unplayed = e.System.Tiebreaks, e.Settings.Unplayed.Following(old, e.System)
	}
	settings := &e.Settings
	if s.Tiebreaks != nil {
		settings.Tiebreaks = s.Tiebreaks
	}
	settings.ArmySize, settings.ClubRounds = *cmp.Or(s.ArmySize, &settings.ArmySize), *cmp.Or(s.ClubRounds,
		&settings.ClubRounds)
	settings.TableSize, settings.CheckIn = *cmp.Or(s.TableSize, &settings.TableSize), s.CheckIn
	scenarios, rounds := s.Scenarios, *cmp.Or(s.Rounds, new(len(settings.Schedule)))
	if scenarios == nil {
		scenarios = settings.Schedule
	}
	if s.Like == nil {
		clear(e.Scenarios)
	}
	if err := e.SetSchedule(scenarios, rounds); err != nil {
		return nil, err
	}
	e.FitGame()
	return e, e.Validate()
}

// Create writes a new event, named after its file unless the setup has a name. It never overwrites.
func (m Muster) Create(path string, s Setup) (*scoring.Event, error) {
	s.Name = cmp.Or(say.Tidy(s.Name), strings.TrimSuffix(filepath.Base(path), Extension))
	e, err := m.Plan(s)
	if err != nil {
		return nil, err
	}
	return e, db.Create(path, e, "Created "+e.Settings.Name, m.Now())
}

// Load writes a new event from its JSON export.
func (m Muster) Load(path string, archive []byte) (*scoring.Event, error) {
	e, err := reports.ReadArchive(archive, m.Games)
	if err != nil {
		return nil, err
	}
	return e, db.Create(path, e, "Loaded "+e.Settings.Name+" from JSON", m.Now())
}

// Rules gives the built-in rules for a slip that belongs to no event. With no system it is the game's default.
func (m Muster) Rules(scenario, system string, armySize int) (scoring.Rules, error) {
	var known []string
	for _, game := range m.Games {
		for _, s := range game.Profile().Scenarios {
			known = append(known, s.ID)
			if s.ID != scenario {
				continue
			}
			e, err := m.Plan(Setup{Name: s.Name, Game: game.Profile().ID, System: system, Scenarios: []string{s.ID},
				ArmySize: &armySize})
			if err != nil {
				return scoring.Rules{}, err
			}
			return e.Rules(1), nil
		}
	}
	if scenario == "" {
		return scoring.Rules{}, scoring.Refuse("scenario", "It is missing.")
	}
	return scoring.Rules{}, scoring.Refuse("scenario", "There is no scenario %q. Choose from: %s.", scenario,
		strings.Join(known, ", "))
}
