package desk

import (
	"slices"

	"muster/internal/format/teams"
	"muster/internal/say"
	"muster/scoring"
)

// Matches gives the draft's matches in the order of their tables, and then the byes. It is empty but in a team event.
func (d Draft) Matches() []teams.Match { return teams.MatchesOf(d.event, d.Round, d.meetings) }

// meetingsOf gives the matches of a published round.
func meetingsOf(e *scoring.Event, round int) []scoring.Match {
	return slices.DeleteFunc(slices.Clone(e.Matches), func(m scoring.Match) bool { return m.Round != round })
}

// setMeetings replaces the matches of a round.
func setMeetings(e *scoring.Event, round int, meetings []scoring.Match) {
	e.Matches = append(slices.DeleteFunc(e.Matches, func(m scoring.Match) bool { return m.Round == round }), meetings...)
	slices.SortStableFunc(e.Matches, func(a, b scoring.Match) int { return a.Round - b.Round })
}

func (d Draft) bouts() (bouts []bout) {
	for _, m := range d.Matches() {
		b := bout{teams: [2]scoring.TeamID{m.Sides[0].ID, m.Sides[1].ID}, games: m.Games, block: m.Tables()}
		if len(m.Games) > 0 {
			b.cause, b.reason = d.causes[m.Games[0].Table.Players[0]], m.Games[0].Table.Reason
		}
		bouts = append(bouts, b)
	}
	return bouts
}

// started reports whether a game of a match has its result.
func (d Draft) started(b bout) bool {
	return slices.ContainsFunc(b.games, func(g teams.Game) bool { return d.played[g.Table.Players[0]] })
}

// withBouts gives the draft with just these matches.
func (d Draft) withBouts(r *teamRound, bouts []bout) (Draft, error) {
	if err := r.giveTables(bouts); err != nil {
		return d, err
	}
	d.Round, d.meetings, d.causes = scoring.Round{Number: d.Number}, nil, map[scoring.PlayerID]say.Message{}
	for _, b := range bouts {
		d.meetings = append(d.meetings, scoring.Match{Round: d.Number, Teams: b.teams})
		for _, g := range b.games {
			d.Tables = append(d.Tables, g.Table)
			if b.cause.Kind != "" {
				d.causes[g.Table.Players[0]] = say.Message{Kind: b.cause.Kind, Text: b.cause.Text}
			}
		}
	}
	return d.teamsReviewed(r), nil
}

// lockedWith lists the players whose lock goes with a table's: those of its whole match.
func (d Draft) lockedWith(t scoring.Table) []scoring.PlayerID {
	players := slices.Clone(t.Players)
	for _, b := range d.bouts() {
		if b.has(t.Players[0]) {
			for _, g := range b.games {
				players = append(players, g.Table.Players...)
			}
		}
	}
	return players
}
