package desk

import (
	"fmt"
	"slices"

	"muster/internal/format/teams"
	"muster/internal/say"
	"muster/scoring"
)

// The refusals about teams.
const (
	NoTeams    say.Kind = "no teams"
	NoSuchTeam say.Kind = "no such team"
)

var (
	errNoTeams  = refuse(NoTeams, "This is not a team event.")
	errTeamGone = refuse(NoSuchTeam, "That team is no longer in the event.")
)

// onTeam makes an action that changes one team.
func onTeam(id scoring.TeamID, edit func(*scoring.Event, *scoring.Team) (string, error)) Action {
	return action(func(e *scoring.Event) (string, error) {
		team := e.Team(id)
		if team == nil {
			return "", errTeamGone
		}
		return edit(e, team)
	})
}

// AddTeam adds a team that has no players yet.
func AddTeam(name string) Action {
	return action(func(e *scoring.Event) (string, error) {
		if !teams.On(e) {
			return "", errNoTeams
		}
		return "Added the team " + teams.Add(e, name).Name, nil
	})
}

// RenameTeam changes a team's name. Results follow the team.
func RenameTeam(id scoring.TeamID, name string) Action {
	return onTeam(id, func(_ *scoring.Event, team *scoring.Team) (string, error) {
		was := team.Name
		team.Name = say.Tidy(name)
		return fmt.Sprintf("Renamed the team %s to %s", was, team.Name), nil
	})
}

// RemoveTeam deletes a team that has never been paired. Its players stay, in no team.
func RemoveTeam(id scoring.TeamID) Action {
	return onTeam(id, func(e *scoring.Event, team *scoring.Team) (string, error) {
		name := team.Name
		if i := slices.IndexFunc(e.Matches, func(m scoring.Match) bool { return slices.Contains(m.Teams[:], id) }); i >= 0 {
			round := e.Matches[i].Round
			return "", say.New(Seated, aboutRound(round),
				"%s are in round %d, so they can be dropped but not removed.", name, round)
		}
		e.Teams = slices.DeleteFunc(e.Teams, func(t scoring.Team) bool { return t.ID == id })
		e.Squads = slices.DeleteFunc(e.Squads, func(p scoring.SquadPlace) bool { return p.Team == id })
		e.TeamAdjustments = slices.DeleteFunc(e.TeamAdjustments, func(a scoring.TeamAdjustment) bool { return a.Team == id })
		for i := range e.Prizes {
			if e.Prizes[i].Team == id {
				e.Prizes[i].Team = 0
			}
		}
		return "Removed the team " + name, nil
	})
}

// SetTeam puts a player in a team, or with 0 in none. Whoever has played for one team stays in it.
func SetTeam(player scoring.PlayerID, id scoring.TeamID) Action {
	return onPlayer(player, func(e *scoring.Event, p *scoring.Player) (string, error) {
		team := e.Team(id)
		if id != 0 && team == nil {
			return "", errTeamGone
		}
		if err := joinTeam(e, p, id); err != nil || team == nil {
			return "Took " + p.Name + " out of their team", err
		}
		return fmt.Sprintf("Put %s in %s", p.Name, team.Name), nil
	})
}

func joinTeam(e *scoring.Event, p *scoring.Player, id scoring.TeamID) error {
	was := teams.Of(e, p.ID)
	if was != nil && was.ID == id || was == nil && id == 0 {
		return nil
	}
	for i := range e.Rounds {
		if table, _ := e.Rounds[i].TableOf(p.ID); table != nil && table.Result.Asked() == "" {
			return say.New(Seated, aboutPlayers(p.ID), "%s has played in round %d, so cannot change teams.", p.Name, i+1)
		}
	}
	teams.Place(e, p.ID, id)
	return nil
}

// AddToTeam is AddPlayer for someone who joins a team. A team of that name is made if there is none.
func AddToTeam(details scoring.Details, team string) Action {
	return action(func(e *scoring.Event) (string, error) {
		if !teams.On(e) {
			return "", errNoTeams
		}
		change, err := AddPlayer(details, false).edit(e)
		if err != nil {
			return "", err
		}
		joined := teams.Named(e, team)
		if joined == nil {
			joined = teams.Add(e, team)
		}
		teams.Place(e, e.Players[len(e.Players)-1].ID, joined.ID)
		return change.Words + " to " + joined.Name, nil
	})
}

// SetCaptain names a team's captain, or with 0 leaves it without one.
func SetCaptain(id scoring.TeamID, player scoring.PlayerID) Action {
	return onTeam(id, func(e *scoring.Event, team *scoring.Team) (string, error) {
		team.Captain = player
		if player == 0 {
			return "Left " + team.Name + " without a captain", nil
		}
		if e.Player(player) == nil {
			return "", errGone
		}
		return fmt.Sprintf("Made %s the captain of %s", e.Player(player).Name, team.Name), nil
	})
}

// SetReserve names a player as a reserve of their team, or as a regular again. Published rounds stay as they are.
func SetReserve(player scoring.PlayerID, reserve bool) Action {
	return action(func(e *scoring.Event) (string, error) {
		p, team := e.Player(player), teams.Of(e, player)
		switch {
		case p == nil:
			return "", errGone
		case team == nil:
			return "", errNoTeam(p)
		}
		markReserve(e, player, reserve)
		if reserve {
			return fmt.Sprintf("Made %s a reserve for %s", p.Name, team.Name), nil
		}
		return fmt.Sprintf("Made %s a regular for %s", p.Name, team.Name), nil
	})
}

func markReserve(e *scoring.Event, player scoring.PlayerID, reserve bool) {
	for i, place := range e.Squads {
		if place.Player == player {
			e.Squads[i].Reserve = reserve
		}
	}
}

// DropTeam drops all of a team's players who are present. Its results stand.
func DropTeam(id scoring.TeamID) Action {
	return onTeam(id, func(e *scoring.Event, team *scoring.Team) (string, error) {
		if moveSquad(e, id, scoring.Active, scoring.Dropped) == 0 {
			return "", refuse(WrongStatus, "Nobody of %s is present, so they are already left out of the pairings.", team.Name)
		}
		return "Dropped " + team.Name, nil
	})
}

// ReinstateTeam brings back a team's players who dropped, but for any who are disqualified.
func ReinstateTeam(id scoring.TeamID) Action {
	return onTeam(id, func(e *scoring.Event, team *scoring.Team) (string, error) {
		moveSquad(e, id, scoring.Dropped, scoring.Active)
		return "Reinstated " + team.Name, nil
	})
}

// CheckInTeam checks in all of a team's players who are absent.
func CheckInTeam(id scoring.TeamID) Action {
	return onTeam(id, func(e *scoring.Event, team *scoring.Team) (string, error) {
		moveSquad(e, id, scoring.Absent, scoring.Active)
		return "Checked in " + team.Name, nil
	})
}

func moveSquad(e *scoring.Event, id scoring.TeamID, from, to scoring.Status) (moved int) {
	for _, place := range e.Squads {
		if p := e.Player(place.Player); place.Team == id && p.Status == from && !p.Disqualified {
			p.Status = to
			moved++
		}
	}
	return moved
}

// AdjustTeam gives a team a bonus, or with negative points a penalty. It counts in the team's match of a round,
// before the cap, or with round 0 overall.
func AdjustTeam(id scoring.TeamID, round, points int, reason string) Action {
	return onTeam(id, func(e *scoring.Event, team *scoring.Team) (string, error) {
		a := scoring.TeamAdjustment{Team: id, Round: round, InMatch: round != 0, Points: points, Reason: say.Tidy(reason)}
		if !a.InMatch {
			a.Round = len(e.Rounds)
		} else if _, found := teams.MatchOf(e, round, id); !found {
			return "", say.New(NoSuchRound, aboutRound(round), "%s have no match in round %d.", team.Name, round)
		}
		e.TeamAdjustments = append(e.TeamAdjustments, a)
		return "Gave " + TeamAdjustmentWords(e, a), checkLength("The reason", a.Reason, longestText)
	})
}

// RemoveTeamAdjustment takes a team's bonus or penalty away.
func RemoveTeamAdjustment(a scoring.TeamAdjustment) Action {
	return onTeam(a.Team, func(e *scoring.Event, _ *scoring.Team) (string, error) {
		if i := slices.Index(e.TeamAdjustments, a); i >= 0 {
			e.TeamAdjustments = slices.Delete(e.TeamAdjustments, i, i+1)
		}
		return "Took back from " + TeamAdjustmentWords(e, a), nil
	})
}

// TeamAdjustmentWords gives "Oaks -5 in round 2: late list".
func TeamAdjustmentWords(e *scoring.Event, a scoring.TeamAdjustment) string {
	where := "overall"
	if a.InMatch {
		where = fmt.Sprint("in round ", a.Round)
	}
	return fmt.Sprintf("%s %+d %s: %s", e.Team(a.Team).Name, a.Points, where, a.Reason)
}
