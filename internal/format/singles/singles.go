// Package singles has each entry of an event as a side of its own: a player, or in doubles a pair.
package singles

import (
	"strconv"

	"muster/internal/format"
	"muster/scoring"
)

// Sides implements format.Sides.
type Sides struct{}

func sideOf(p *scoring.Player) format.Side {
	return format.Side{
		ID: format.SideID(p.ID), Name: p.Name, Players: []scoring.PlayerID{p.ID}, In: p.Status == scoring.Active,
	}
}

// All implements format.Sides.
func (Sides) All(e *scoring.Event) []format.Side {
	sides := make([]format.Side, 0, len(e.Players))
	for i := range e.Players {
		if p := &e.Players[i]; !p.Spare {
			sides = append(sides, sideOf(p))
		}
	}
	return sides
}

// Matches implements format.Sides. A table of more than two is no match.
func (Sides) Matches(e *scoring.Event, round int) (matches []format.Match) {
	for _, t := range e.Rounds[round-1].Tables {
		if len(t.Players) <= 2 {
			matches = append(matches, matchOf(e, t))
		}
	}
	return matches
}

func matchOf(e *scoring.Event, t scoring.Table) format.Match {
	m, at := format.Match{Done: t.Result != nil}, 0
	if !t.IsBye() {
		m.Tables = []int{t.Number}
	}
	for seat, id := range t.Players {
		if e.Player(id).Spare {
			continue
		}
		m.Sides[at] = format.SideID(id)
		if m.Done {
			score := t.Result.Scores[seat]
			m.Scores[at], m.Kills[at] = strconv.Itoa(score.VP), score.Kills
			if score.Outcome == scoring.Win || t.IsBye() {
				m.Winner = m.Sides[at]
			}
		}
		at++
	}
	return m
}

// Table implements format.Sides.
func (Sides) Table(e *scoring.Event, after int) []format.Row {
	standings := e.Standings(after)
	rows := make([]format.Row, len(standings))
	for i, s := range standings {
		rows[i] = format.Row{Side: sideOf(s.Player), Rank: s.Rank, Figure: s.TP.String() + " TP"}
	}
	return rows
}
