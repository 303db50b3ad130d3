package knockout

import (
	"cmp"
	"slices"
	"strings"

	"muster/internal/format"
	"muster/scoring"
)

// Placing is how far one side of the cut has got.
type Placing struct {
	Slot
	// Reached is such as "Winner", "Lost in the semi-finals" or "In the final".
	Reached string
	height  int
}

// Placings orders the cut by how far each side has got, and those who are level by seed.
func (b *Bracket) Placings() []Placing {
	placings := make([]Placing, len(b.Seeds))
	for i, seed := range b.Seeds {
		placings[i].Slot = seed
	}
	// Each round has four steps: knocked out, fourth, third or playing for it, and still in.
	set := func(s Slot, round, step int, reached string) {
		if !s.Empty() {
			placings[s.Seed-1].height, placings[s.Seed-1].Reached = 4*round+step, reached
		}
	}
	for i, round := range b.Rounds {
		stage := "the " + strings.ToLower(round.Title)
		for _, m := range round.Matches {
			set(m.Slots[0], i, 3, "In "+stage)
			set(m.Slots[1], i, 3, "In "+stage)
			set(m.Loser(), i, 0, "Lost in "+stage)
			if i+1 < len(b.Rounds) {
				set(m.Winner(), i+1, 3, "In the "+strings.ToLower(b.Rounds[i+1].Title))
			}
		}
		if third := round.Third; third != nil {
			set(third.Slots[0], i-1, 2, "Playing for third")
			set(third.Slots[1], i-1, 2, "Playing for third")
			set(third.Winner(), i-1, 2, "Won for third place")
			set(third.Loser(), i-1, 1, "Lost for third place")
		}
	}
	set(b.Champion, len(b.Rounds), 0, "Winner")
	slices.SortStableFunc(placings, func(x, y Placing) int { return cmp.Compare(y.height, x.height) })
	return placings
}

// Table has the cut by how far each side got, and then everyone else by the latest Swiss.
// The disqualified stay last.
func (f Format) Table(e *scoring.Event, after int) []format.Row {
	if min(after, len(e.Rounds)) <= e.Cuts[0].After {
		return f.Before.Table(e, after)
	}
	rest := f.Before.Table(f.Swiss(e), after)
	var rows []format.Row
	for _, p := range f.asOf(e, after).Placings() {
		i := slices.IndexFunc(rest, func(r format.Row) bool { return r.ID == p.Side })
		if i >= 0 && !disqualified(e, rest[i].Side) {
			rows = append(rows, format.Row{Side: rest[i].Side, Reached: p.Reached, Figure: p.Reached})
			rest = slices.Delete(rest, i, i+1)
		}
	}
	rows = append(rows, rest...)
	for i := range rows {
		rows[i].Rank = i + 1
	}
	return rows
}

func disqualified(e *scoring.Event, side format.Side) bool {
	return !slices.ContainsFunc(side.Players, func(id scoring.PlayerID) bool { return !e.Player(id).Disqualified })
}

// Swiss gives the event without the games of its cut, for reading only. Its standings are the latest Swiss.
func (f Format) Swiss(e *scoring.Event) *scoring.Event {
	cut := e.Cuts[0]
	if !cut.OthersPlayOn {
		return upTo(e, cut.After)
	}
	seeded, players := map[format.SideID]bool{}, map[scoring.PlayerID]bool{}
	for _, seed := range e.Seeds {
		seeded[seed.Side] = true
	}
	for _, side := range f.Sides.All(e) {
		for _, id := range side.Players {
			players[id] = seeded[side.ID]
		}
	}
	swiss := without(e, func(round int, team scoring.TeamID) bool {
		return round > cut.After && seeded[format.SideID(team)]
	})
	swiss.Rounds = slices.Clone(e.Rounds)
	for i := cut.After; i < len(e.Rounds); i++ {
		swiss.Rounds[i].Tables = slices.DeleteFunc(slices.Clone(e.Rounds[i].Tables), func(t scoring.Table) bool {
			return slices.ContainsFunc(t.Players, func(id scoring.PlayerID) bool { return players[id] })
		})
	}
	return swiss
}

// upTo gives the event as if it had ended with a round, for reading only.
func upTo(e *scoring.Event, last int) *scoring.Event {
	short := without(e, func(round int, _ scoring.TeamID) bool { return round > last })
	short.Rounds = e.Rounds[:min(last, len(e.Rounds))]
	return short
}

// without gives a shallow copy of an event that has no cut, and lacks some matches of teams.
func without(e *scoring.Event, gone func(round int, team scoring.TeamID) bool) *scoring.Event {
	c := *e
	c.Cuts, c.Seeds, c.Advances = nil, nil, nil
	c.Matches = slices.DeleteFunc(slices.Clone(e.Matches), func(m scoring.Match) bool {
		return gone(m.Round, m.Teams[0])
	})
	c.TeamAdjustments = slices.DeleteFunc(slices.Clone(e.TeamAdjustments), func(a scoring.TeamAdjustment) bool {
		return a.InMatch && gone(a.Round, a.Team)
	})
	return &c
}
