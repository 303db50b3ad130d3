package teams

import (
	"slices"

	"muster/internal/say"
	"muster/scoring"
)

// Named finds a team by its name, in any case and spacing, or gives nil.
func Named(e *scoring.Event, name string) *scoring.Team {
	key := say.Key(name)
	if i := slices.IndexFunc(e.Teams, func(t scoring.Team) bool { return say.Key(t.Name) == key }); i >= 0 {
		return &e.Teams[i]
	}
	return nil
}

// Of gives a player's team, or nil. For many players, use Event.Membership.
func Of(e *scoring.Event, id scoring.PlayerID) *scoring.Team {
	if i := slices.IndexFunc(e.Squads, func(p scoring.SquadPlace) bool { return p.Player == id }); i >= 0 {
		return e.Team(e.Squads[i].Team)
	}
	return nil
}

// Add adds a team with no players.
func Add(e *scoring.Event, name string) *scoring.Team {
	team := scoring.Team{ID: 1, Name: say.Tidy(name)}
	if len(e.Teams) > 0 {
		team.ID = e.Teams[len(e.Teams)-1].ID + 1
	}
	e.Teams = append(e.Teams, team)
	return &e.Teams[len(e.Teams)-1]
}

// Place puts a player in a team, or with 0 in none. They stop being the captain of any other.
func Place(e *scoring.Event, player scoring.PlayerID, id scoring.TeamID) {
	if was := Of(e, player); was != nil && was.ID == id {
		return
	} else if was != nil && was.Captain == player {
		was.Captain = 0
	}
	e.Squads = slices.DeleteFunc(e.Squads, func(p scoring.SquadPlace) bool { return p.Player == player })
	if id != 0 {
		e.Squads = append(e.Squads, scoring.SquadPlace{Player: player, Team: id})
	}
}
