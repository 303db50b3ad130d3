package desk

import (
	"fmt"
	"slices"

	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/internal/pairing"
	"muster/internal/say"
	"muster/scoring"
)

// The warnings that only a team event has.
const (
	EmptySeat say.Kind = "empty seat"
	Teamless  say.Kind = "in no team"
)

// teamsReviewed is reviewed for teams.
func (d Draft) teamsReviewed(r *teamRound) Draft {
	d.Tables = slices.Clone(withAskedByes(d.event, d.Round))
	sortTables(d.Tables)
	bouts := d.bouts()
	d.flags = slices.Concat(lapsedGrudges(d.event, d.Round), d.unasked(d.meetingFlags(r, r.unfixed(bouts))))
	for _, b := range bouts {
		d.flags = slices.Concat(d.flags, r.seatFlags(b))
	}
	for _, id := range teams.Unattached(d.event) {
		if p := d.event.Player(id); p.Status == scoring.Active && d.Number >= len(d.event.Rounds) {
			d.flags = append(d.flags, say.New(Teamless, aboutPlayers(id), "%s is in no team, so has no game.", p.Name))
		}
	}
	d.Warnings = say.Texts(d.flags)
	return d
}

// meetingFlags has the engine's warnings about who meets whom. It knows each match by its first table, and each
// warning comes to be about the players of its teams.
func (d Draft) meetingFlags(r *teamRound, bouts []bout) []say.Message {
	if len(bouts) == 0 {
		return nil
	}
	round := engineRound(bouts, func(i int) int { return append(bouts[i].block, 0)[0] })
	flags := slices.DeleteFunc(pairing.Review(r.field(bouts), round).Warnings, func(w say.Message) bool {
		return w.Kind == pairing.BadTable
	})
	for i, flag := range flags {
		var players []scoring.PlayerID
		for _, team := range flag.About.Players {
			players = append(players, r.ready[scoring.TeamID(team)]...)
		}
		flags[i].About.Players = convert[int64](players)
	}
	return flags
}

// seatFlags warns of a match's empty seats, and of tables that do not suit.
func (r *teamRound) seatFlags(b bout) (flags []say.Message) {
	for side, id := range b.teams {
		var seated []scoring.PlayerID
		for _, g := range b.games {
			p := r.e.Player(g.Players[side])
			if p == nil {
				continue
			}
			seated = append(seated, p.ID)
			if table := g.Table.Number; p.FixedTable != 0 && table != 0 && p.FixedTable != table {
				flags = append(flags, say.New(pairing.NeedsTable, aboutPlayers(p.ID), "%s needs table %d, but is on table %d.",
					p.Name, p.FixedTable, table))
			}
		}
		if empty := r.e.Settings.Teams.Size - len(seated); id != 0 && empty > 0 {
			flags = append(flags, say.New(EmptySeat, aboutPlayers(seated...), "%s have %s.", r.e.Team(id).Name,
				say.Count(empty, "empty seat", "empty seats")))
		}
	}
	for _, table := range b.block {
		if r.blockAt(table) < 0 {
			flags = append(flags, say.New(pairing.BadTable, aboutTable(r.number, table),
				"Table %d is not one of the hall's usable tables.", table))
		}
	}
	return flags
}

// teamFaults lists the teams that the round being played has no match for, and the empty seats that could be filled.
func teamFaults(e *scoring.Event) (faults []string) {
	d := Draft{Round: e.Rounds[len(e.Rounds)-1], event: e, meetings: meetingsOf(e, len(e.Rounds))}
	r, bouts := newTeamRound(e, d.Number), d.bouts()
	in := teamsIn(bouts)
	for _, team := range e.Teams {
		if r.due(team.ID) && !in[team.ID] {
			faults = append(faults, team.Name+" have no match")
		}
	}
	for _, b := range bouts {
		for side, id := range b.teams {
			taken := countFunc(b.games, func(g teams.Game) bool { return g.Players[side] != 0 })
			if bench := r.bench(b, side); len(bench) > 0 && taken < e.Settings.Teams.Size {
				faults = append(faults, fmt.Sprintf("%s can fill an empty seat of %s", e.Player(bench[0]).Name, e.Team(id).Name))
			}
		}
	}
	return faults
}

// teamMoves lists the teams whose rank or points differ between two states of an event.
func teamMoves(before, after *scoring.Event) (moves []Move) {
	was := map[scoring.TeamID]teams.Standing{}
	for _, s := range formats.TeamStandings(before, len(before.Rounds)) {
		was[s.ID] = s
	}
	for _, s := range formats.TeamStandings(after, len(after.Rounds)) {
		old := was[s.ID]
		if old.Rank == s.Rank && old.TP == s.TP && old.Points == s.Points && old.MatchPoints == s.MatchPoints {
			continue
		}
		name := s.Name + " (team)"
		if old.MatchPoints != s.MatchPoints {
			name = fmt.Sprintf("%s (team, %d to %d match points)", s.Name, old.MatchPoints, s.MatchPoints)
		}
		moves = append(moves, Move{Name: name, From: old.Rank, To: s.Rank, FromTP: old.TP, ToTP: s.TP})
	}
	return moves
}

// looseTeams lists the players who are in no team, and the teams that only the lot parts.
func looseTeams(s *Snapshot) (all []Loose) {
	if !teams.On(s.Event) {
		return nil
	}
	for _, id := range teams.Unattached(s.Event) {
		if p := s.Player(id); p.Status == scoring.Active {
			all = append(all, looseEnd(Teamless, p.Name))
		}
	}
	table := formats.TeamStandings(s.Event, len(s.Rounds))
	for i, team := range table {
		if team.AheadOn == teams.ByLot && s.Scored() > 0 {
			words := say.Ordinal(team.Rank) + " team: " + teams.WhyAhead(s.Event, team, table[i+1])
			all = append(all, looseEnd(TieByLot, words).ranked(team.Rank))
		}
	}
	return all
}
