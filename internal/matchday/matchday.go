// Package matchday lays out a round of a team event as people read it: match by match, with each team on its own side.
// The players' pages, the captains' claims and the reports all start from it.
package matchday

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/internal/format/teams"
	"muster/scoring"
)

// Match is the meeting of two teams, or one team's bye, with everyone who belongs to it.
type Match struct {
	teams.Match
	// Squads has all of each side's players, and Reserves those who could play and have no seat.
	Squads, Reserves [2][]scoring.PlayerID
}

// Game is one table of a match.
type Game = teams.Game

// Won gives the side that has won, counted from 1, or 0.
func (m Match) Won() int { return m.SideOf(m.Winner()) + 1 }

// Where reads like "Tables 5–8". It is empty for a match with no table.
func (m Match) Where() string {
	tables := m.Tables()
	switch n := len(tables); {
	case n == 0:
		return ""
	case n == 1:
		return fmt.Sprint("Table ", tables[0])
	case tables[n-1]-tables[0] == n-1:
		return fmt.Sprintf("Tables %d–%d", tables[0], tables[n-1])
	}
	numbers := make([]string, len(tables))
	for i, number := range tables {
		numbers[i] = strconv.Itoa(number)
	}
	return "Tables " + strings.Join(numbers, ", ")
}

// State reads like "2 games to come", "Won by Oaks" or "Drawn".
func (m Match) State() string {
	if m.IsBye() {
		return "Counts as a win"
	}
	return m.Verdict()
}

// Choices lists who may play for one side: those who do, and the reserves.
func (m Match) Choices(side int) (ids []scoring.PlayerID) {
	for _, g := range m.Games {
		if g.Players[side] != 0 {
			ids = append(ids, g.Players[side])
		}
	}
	return append(ids, m.Reserves[side]...)
}

func (m Match) seats(side int, id scoring.PlayerID) bool {
	return slices.ContainsFunc(m.Games, func(g Game) bool { return g.Players[side] == id })
}

// SideOfPlayer gives the side, counted from 0, that a player is in the squad of or plays for, or -1.
func (m Match) SideOfPlayer(id scoring.PlayerID) int {
	for side, squad := range m.Squads {
		if id != 0 && (slices.Contains(squad, id) || m.seats(side, id)) {
			return side
		}
	}
	return -1
}

// Of gives the matches of a published round in the order of their tables. An event without teams has none.
func Of(e *scoring.Event, round int) (matches []Match) {
	if !teams.On(e) {
		return nil
	}
	squads := map[scoring.TeamID][]scoring.PlayerID{}
	for _, squad := range teams.Squads(e) {
		squads[squad.ID] = squad.Players
	}
	for _, scored := range teams.Matches(e, round) {
		m := Match{Match: scored}
		for side, tally := range scored.Sides {
			m.Squads[side] = squads[tally.ID]
			for _, id := range m.Squads[side] {
				if !m.seats(side, id) && e.Player(id).Status == scoring.Active && e.AskedBye(id, round) == "" {
					m.Reserves[side] = append(m.Reserves[side], id)
				}
			}
		}
		matches = append(matches, m)
	}
	return matches
}

// Find gives the match of a player's team among those of a round, and the team's side in it.
func Find(matches []Match, id scoring.PlayerID) (m Match, side int, found bool) {
	for _, m := range matches {
		if side := m.SideOfPlayer(id); side >= 0 {
			return m, side, true
		}
	}
	return Match{}, 0, false
}

// TeamNames gives the name of each player's team.
func TeamNames(e *scoring.Event) map[scoring.PlayerID]string {
	names := make(map[scoring.TeamID]string, len(e.Teams))
	for _, team := range e.Teams {
		names[team.ID] = team.Name
	}
	of := make(map[scoring.PlayerID]string, len(e.Squads))
	for _, place := range e.Squads {
		of[place.Player] = names[place.Team]
	}
	return of
}
