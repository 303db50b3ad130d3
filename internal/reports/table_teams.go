package reports

import (
	"fmt"
	"slices"
	"strings"

	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/internal/matchday"
	"muster/scoring"
)

func (j *job) hasTeams() bool { return teams.On(j.event) }

// teamOf gives the name of a player's team, or nothing.
func (j *job) teamOf(id scoring.PlayerID) string {
	if j.teamNames == nil {
		j.teamNames = matchday.TeamNames(j.event)
	}
	return j.teamNames[id]
}

// teamFields is a column of each item's team, in an event that has teams.
func teamFields[T any](j *job, player func(T) scoring.PlayerID) []field[T] {
	if !j.hasTeams() {
		return nil
	}
	return []field[T]{{column{title: "Team"}, func(item T) cell { return text(j.teamOf(player(item))) }}}
}

func (s *seat) id() scoring.PlayerID { return s.player.ID }

type teamRow = matchday.Rank

var (
	teamRankField = counted("Rank", "#", func(r teamRow) int { return r.Rank })
	teamNameField = field[teamRow]{column{title: "Team", strong: true}, func(r teamRow) cell { return text(r.Name) }}
	teamNoteField = field[teamRow]{notesField.column, func(r teamRow) cell { return text(r.Notes) }}
)

// keyFields are the figures that teams are ranked by.
func keyFields(ranks matchday.Ranks) (fields []field[teamRow]) {
	for i, key := range ranks.Keys {
		heading := column{title: key.Title, short: key.Short, figures: true, strong: i == 0, minor: i > 2}
		fields = append(fields, field[teamRow]{heading, func(r teamRow) cell { return cell{r.Figures[i], true} }})
	}
	return fields
}

func (j *job) teamStandingsTable() table {
	ranks := matchday.RanksAfter(j.event, j.round)
	t := tabulate("Team standings", ranks.Rows, slices.Concat(
		[]field[teamRow]{teamRankField, teamNameField}, keyFields(ranks), []field[teamRow]{
			counted("Wins", "W", func(r teamRow) int { return r.Wins }),
			counted("Draws", "D", func(r teamRow) int { return r.Draws }),
			counted("Losses", "L", func(r teamRow) int { return r.Losses }),
			{column{title: "Players", minor: true}, func(r teamRow) cell {
				return text(strings.Join(j.event.Names(r.Players), ", "))
			}},
			teamNoteField,
		}))
	t.podium, t.pinned, t.note = j.podium(), 2, ranks.Order()
	return t
}

// teamFallbackTable names opponents by rank, as the players' does.
func (j *job) teamFallbackTable() table {
	ranks := matchday.RanksAfter(j.event, j.round)
	places, met := map[scoring.TeamID]string{0: "bye"}, map[scoring.TeamID][]string{}
	for _, row := range ranks.Rows {
		places[row.ID] = fmt.Sprint(row.Rank)
	}
	for round := range j.round {
		for _, m := range matchday.Of(j.event, round+1) {
			for side, team := range m.Sides {
				met[team.ID] = append(met[team.ID], places[m.Sides[1-side].ID])
			}
		}
	}
	t := tabulate("Team standings", ranks.Rows, slices.Concat(
		[]field[teamRow]{teamRankField, teamNameField}, keyFields(ranks), []field[teamRow]{
			{column{title: "Has met"}, func(r teamRow) cell { return text(strings.Join(met[r.ID], ", ")) }},
			teamNoteField,
			{column{title: "Next opponent", blank: true}, func(teamRow) cell { return cell{} }},
			{column{title: "Next tables", blank: true}, func(teamRow) cell { return cell{} }},
		}))
	t.note = ranks.Order() + when(j.round > 0, " “Has met” gives opponents by their rank on this sheet.")
	return t
}

// matchesTable has a row for each match of some rounds.
func (j *job) matchesTable(rounds ...int) table {
	type match = matchday.Match
	var matches []match
	for _, round := range rounds {
		matches = append(matches, matchday.Of(j.event, round)...)
	}
	score := func(side int) field[match] {
		return field[match]{column{title: "Score", figures: true}, func(m match) cell {
			if m.Score() == "" {
				return cell{}
			}
			return cell{m.Sides[side].Score.String(), true}
		}}
	}
	t := tabulate("Matches", matches, []field[match]{
		counted("Round", "", func(m match) int { return m.Round }),
		{column{title: "Team"}, func(m match) cell { return text(m.Sides[0].Name) }}, score(0),
		{column{title: "Against"}, func(m match) cell { return text(m.Sides[1].Name + when(m.IsBye(), "Bye")) }}, score(1),
		{column{title: "Result"}, func(m match) cell { return text(m.State()) }},
		{column{title: "Where", minor: true}, func(m match) cell { return text(m.Where()) }},
	})
	for _, m := range matches {
		t.groups = append(t.groups, m.Round-1)
	}
	return t
}

// pairingsByMatch has a row for each game and one for any reserves, with each team on its own side.
func (j *job) pairingsByMatch() table {
	t := table{title: "Pairings by match", columns: []column{
		tableField.column, {title: "Team"}, {title: "Player", strong: true}, {title: "Opponent", strong: true},
		{title: "Their team"},
	}}
	names := func(ids ...scoring.PlayerID) cell {
		return text(strings.Join(j.event.Names(slices.DeleteFunc(slices.Clone(ids), isNobody)), ", "))
	}
	for i, m := range matchday.Of(j.event, j.round) {
		add := func(where, first, second cell) {
			t.rows = append(t.rows, []cell{where, text(m.Sides[0].Name), first, second, text(m.Sides[1].Name)})
			t.groups = append(t.groups, i)
		}
		for _, g := range m.Games {
			add(placeOf(m, g), names(g.Players[0]), names(g.Players[1]))
		}
		if first, second := m.Reserves[0], m.Reserves[1]; len(first)+len(second) > 0 {
			add(text("Reserve"), names(first...), names(second...))
		}
	}
	return t
}

// reserveSeats gives each of the round's reserves a place, so that they find their name among the others.
func (j *job) reserveSeats() (seats []*seat) {
	for _, m := range matchday.Of(j.event, j.round) {
		for _, id := range slices.Concat(m.Reserves[:]...) {
			alone, player := &scoring.Table{Players: []scoring.PlayerID{id}}, j.event.Player(id)
			seats = append(seats, &seat{table: alone, player: player, names: []string{player.Name}, noGame: "Reserve"})
		}
	}
	return seats
}

func isNobody(id scoring.PlayerID) bool { return id == 0 }

func placeOf(m matchday.Match, g matchday.Game) cell {
	switch {
	case m.IsBye():
		return text("Bye")
	case g.Table.IsBye():
		return text("Walkover")
	}
	return number(g.Table.Number)
}

// pairingsTable is the round as the hall looks for it: by match in a team event, and otherwise by table.
func (j *job) pairingsTable() table {
	if j.hasTeams() {
		return j.pairingsByMatch()
	}
	return j.pairingsByTable()
}

func (j *job) teamAdjustmentsTable() table {
	type adjustment = scoring.TeamAdjustment
	names := map[scoring.TeamID]string{}
	for _, team := range j.event.Teams {
		names[team.ID] = team.Name
	}
	return tabulate("Team bonuses and penalties", j.event.TeamAdjustments, []field[adjustment]{
		{teamNameField.column, func(a adjustment) cell { return text(names[a.Team]) }},
		counted("Points", "", func(a adjustment) int { return a.Points }),
		counted("Round", "", func(a adjustment) int { return a.Round }),
		{column{title: "Counts"}, func(a adjustment) cell {
			return text(when(a.InMatch, "In the match") + when(!a.InMatch, "Overall"))
		}},
		{column{title: "Reason"}, func(a adjustment) cell { return text(a.Reason) }},
	})
}

// teamSheets are those that lead a team event's workbook.
func (j *job) teamSheets() []sheet {
	if !j.hasTeams() {
		return nil
	}
	var rounds []int
	for _, round := range j.event.Rounds {
		rounds = append(rounds, round.Number)
	}
	return []sheet{{table: j.teamStandingsTable()}, {table: j.matchesTable(rounds...)}}
}

// teamAwardsTable is empty but in a team event.
func (j *job) teamAwardsTable() table {
	type award = teams.Award
	awards := formats.TeamAwards(j.event)
	t := tabulate("Team awards", awards, []field[award]{
		{column{title: "Award"}, func(a award) cell { return text(a.Title) }},
		{column{title: "Winner", strong: true}, func(a award) cell { return text(a.Winner.Name) }},
		{column{title: "Players", minor: true}, func(a award) cell {
			return text(strings.Join(j.event.Names(a.Winner.Players), ", "))
		}},
		{column{title: "Won with"}, func(a award) cell { return text(a.Detail) }},
	})
	t.podium = len(slices.DeleteFunc(awards, func(a award) bool { return !a.Podium }))
	return t
}

// byMatch puts a round's seats in the order of its matches, and gives each match's heading by its first player.
func (j *job) byMatch(round int, seats []*seat) ([]*seat, map[scoring.PlayerID]string) {
	matches := matchday.Of(j.event, round)
	headings, fromEnd := map[scoring.PlayerID]string{}, map[scoring.PlayerID]int{}
	for i, m := range matches {
		for n, g := range m.Games {
			fromEnd[g.Table.Players[0]] = i - len(matches)
			headings[g.Table.Players[0]] = when(n == 0, joined(" · ", m.Title(), m.Score(), m.State()))
		}
	}
	slices.SortStableFunc(seats, func(a, b *seat) int { return fromEnd[a.table.Players[0]] - fromEnd[b.table.Players[0]] })
	return seats, headings
}
