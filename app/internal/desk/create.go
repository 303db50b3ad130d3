package desk

import (
	"cmp"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"muster/app/internal/library"
	"muster/app/internal/settings"
	"muster/db"
	"muster/internal/format/teams"
	"muster/internal/reports"
	"muster/internal/say"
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
	Format             scoring.FormatID
	// TeamSize is 0 for an event without teams.
	TeamSize *int
	Doubles  *bool
	// Described says what the game is, when it is scoring.Other.
	Described *scoring.GameDefinition
	// Own are definitions whose ids the setup may name. The event keeps the scenarios among them that suit it.
	Own library.Pack
	// Set is applied last.
	Set settings.Changes
	// Like is an earlier event whose settings and rules are the defaults.
	Like *scoring.Event
}

// Game finds a game by its id, or gives the default one.
func (m Muster) Game(id string) (scoring.Game, error) {
	return scoring.FindGame(m.Games, cmp.Or(id, m.Games[0].Profile().ID))
}

// Plan gives the event that a setup describes, without saving it.
func (m Muster) Plan(s Setup) (*scoring.Event, error) {
	e, err := m.begin(s)
	if err == nil {
		err = s.arrange(e)
	}
	if err == nil && len(s.Set) > 0 {
		_, err = Set(s.Set, s.Own).admitted(e)
	}
	if err != nil {
		return nil, err
	}
	for _, own := range library.All[*scoring.Scenario](Suited(e, s.Own)) {
		e.Scenarios[own.ID] = own
	}
	return e, e.Validate()
}

// begin gives an event of the setup's game, with the usual settings or those of the earlier event.
func (m Muster) begin(s Setup) (*scoring.Event, error) {
	if own := library.Find[*scoring.GameDefinition](s.Own, s.Game); own != nil {
		s.Game, s.Described = scoring.OtherID, own
	} else if games := library.All[*scoring.GameDefinition](s.Own); s.Game == scoring.OtherID && len(games) == 1 {
		s.Described = cmp.Or(s.Described, games[0])
	}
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
	e.Settings.Judging.FactionLeast = 2
	if s.Like != nil {
		like := s.Like.Clone()
		e = &scoring.Event{Game: like.Game, Settings: like.Settings, System: like.System, Scenarios: like.Scenarios}
		e.Rubric, e.Prizes = like.Rubric, like.Prizes
		for i := range e.Prizes {
			e.Prizes[i].Player, e.Prizes[i].Team = 0, 0
		}
		e.Settings.Name, e.Settings.Seed, e.Settings.RankingsID = name, seed, ""
		e.Settings.Date, e.Settings.Lists.Due, e.Settings.Lists.Revealed, e.Logos = "", "", false, like.Logos
		e.Settings.Unplayed.Capped, e.Settings.Unplayed.ConcederNeverLeads = true, true
	}
	if s.Described != nil {
		err = e.SetGame(s.Described)
	}
	return e, err
}

// arrange gives a new event the setup's system, figures and schedule.
func (s Setup) arrange(e *scoring.Event) error {
	if err := chooseSystem(e, cmp.Or(s.System, e.System.ID), s.Own); err != nil {
		return err
	}
	settings := &e.Settings
	if s.Tiebreaks != nil {
		settings.Tiebreaks = s.Tiebreaks
	}
	settings.ArmySize, settings.ClubRounds = *cmp.Or(s.ArmySize, &settings.ArmySize), *cmp.Or(s.ClubRounds,
		&settings.ClubRounds)
	settings.TableSize, settings.CheckIn = *cmp.Or(s.TableSize, &settings.TableSize), s.CheckIn
	settings.Format, settings.Doubles = cmp.Or(s.Format, settings.Format), *cmp.Or(s.Doubles, &settings.Doubles)
	if settings.Format == scoring.Swiss {
		settings.Format = ""
	}
	settings.Teams = sized(settings.Teams, *cmp.Or(s.TeamSize, &settings.Teams.Size))
	scenarios, rounds := s.Scenarios, *cmp.Or(s.Rounds, new(len(settings.Schedule)))
	if scenarios == nil {
		scenarios = settings.Schedule
	}
	if s.Like == nil {
		clear(e.Scenarios)
	}
	borrowScenarios(e, scenarios, s.Own)
	e.FitGame()
	return e.SetSchedule(scenarios, rounds)
}

// sized gives team rules another size. An event that had no teams gets the usual rules.
func sized(rules scoring.TeamRules, size int) scoring.TeamRules {
	switch {
	case size == 0:
		return scoring.TeamRules{}
	case rules.Size == 0:
		rules = teams.Usual(size)
	}
	rules.Size = size
	return rules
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
