// Package teams has a team event's teams as its sides: it adds games up into matches, and matches into a table.
package teams

import (
	"slices"
	"strconv"

	"muster/internal/format"
	"muster/scoring"
)

// On reports whether an event is for teams.
func On(e *scoring.Event) bool { return e.Settings.Teams.Size > 0 }

// Squad is a team with its players, in order of their ids.
type Squad struct {
	scoring.Team
	Players []scoring.PlayerID
	// Present counts those who can play. The team is in the event while it has one.
	Present int
}

// Side gives the team as the formats know it.
func (s Squad) Side() format.Side {
	return format.Side{ID: format.SideID(s.ID), Name: s.Name, Players: s.Players, In: s.Present > 0}
}

// Squads lists the teams, by id.
func Squads(e *scoring.Event) []Squad {
	squads, byID := make([]Squad, len(e.Teams)), make(map[scoring.TeamID]*Squad, len(e.Teams))
	for i, team := range e.Teams {
		squads[i].Team, byID[team.ID] = team, &squads[i]
	}
	teamOf := e.Membership()
	for i := range e.Players {
		p := &e.Players[i]
		if squad := byID[teamOf[p.ID]]; squad != nil {
			squad.Players = append(squad.Players, p.ID)
			if p.Status == scoring.Active {
				squad.Present++
			}
		}
	}
	return squads
}

// Reserves has the players who are named as their teams' reserves.
func Reserves(e *scoring.Event) map[scoring.PlayerID]bool {
	reserves := map[scoring.PlayerID]bool{}
	for _, place := range e.Squads {
		if place.Reserve {
			reserves[place.Player] = true
		}
	}
	return reserves
}

// WalksOver reports whether a table of a published round is a player who faces an empty seat of the other team.
func WalksOver(e *scoring.Event, round int, t scoring.Table) bool {
	if !t.IsBye() || e.AskedBye(t.Players[0], round) != "" {
		return false
	}
	team := Of(e, t.Players[0])
	return team != nil && slices.ContainsFunc(e.Matches, func(m scoring.Match) bool {
		return m.Round == round && m.Teams[1] != 0 && slices.Contains(m.Teams[:], team.ID)
	})
}

// Unattached lists the players who are in no team, but for the ringer and those who have dropped.
func Unattached(e *scoring.Event) (ids []scoring.PlayerID) {
	teamOf := e.Membership()
	for _, p := range e.Players {
		if teamOf[p.ID] == 0 && !p.Spare && p.Status != scoring.Dropped {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// Sides implements format.Sides.
type Sides struct{}

// All implements format.Sides.
func (Sides) All(e *scoring.Event) []format.Side {
	sides := make([]format.Side, len(e.Teams))
	for i, squad := range Squads(e) {
		sides[i] = squad.Side()
	}
	return sides
}

// Matches implements format.Sides.
func (Sides) Matches(e *scoring.Event, round int) (matches []format.Match) {
	for _, m := range Matches(e, round) {
		plain := format.Match{Tables: m.Tables(), Done: m.Done(), Winner: format.SideID(m.Winner())}
		for i, side := range m.Sides {
			plain.Sides[i], plain.Kills[i] = format.SideID(side.ID), side.Kills
			if m.Started() && side.ID != 0 {
				plain.Scores[i] = side.Score.String()
			}
		}
		matches = append(matches, plain)
	}
	return matches
}

// Table implements format.Sides.
func (Sides) Table(e *scoring.Event, after int) []format.Row {
	first, standings := Order(e)[0], Standings(e, after)
	rows := make([]format.Row, len(standings))
	for i, s := range standings {
		rows[i] = format.Row{Side: s.Side(), Rank: s.Rank, Figure: s.Shown(e, first)}
	}
	return rows
}

func signed(n int) string {
	if n < 0 {
		return "− " + strconv.Itoa(-n)
	}
	return "+ " + strconv.Itoa(n)
}
