package desk

import (
	"slices"

	"muster/internal/format"
	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/internal/pairing"
	"muster/internal/say"
	"muster/scoring"
)

// Planned refuses a change to a game that the format itself has fixed.
const Planned say.Kind = "planned"

// roundPlan is the format's plan for a round in which each side is one entry, by player.
type roundPlan struct {
	format.Plan
	// fixed has the table that the format gives a player, with no number. One with a single player is a bye.
	fixed  map[scoring.PlayerID]scoring.Table
	pooled map[scoring.PlayerID]bool
	// settled is true of an earlier round, which is judged by who was in it.
	settled bool
}

func planFor(e *scoring.Event, round int) roundPlan {
	p := roundPlan{
		Plan: formats.Of(e).Plan(e, round), settled: round < len(e.Rounds),
		fixed: map[scoring.PlayerID]scoring.Table{},
	}
	if teams.On(e) {
		// No player is fixed, and a teamRound has the rest.
		p.pooled = squadsDue(e, p.Plan)
		return p
	}
	p.pooled = make(map[scoring.PlayerID]bool, len(p.Pool))
	for _, side := range p.Pool {
		p.pooled[scoring.PlayerID(side)] = true
	}
	finished := played(e, round)
	for _, meeting := range p.Fixed {
		table := tableFor(meeting)
		// A game that has its result stands, whoever has left since.
		if first := table.Players[0]; finished[first] {
			table.Players = publishedTable(e, first, round).Players
		}
		for _, id := range table.Players {
			p.fixed[id] = table
		}
	}
	return p
}

func tableFor(m format.Meeting) scoring.Table {
	sides := m.Sides[:]
	if sides[1] == 0 {
		sides = sides[:1]
	}
	return scoring.Table{Players: convert[scoring.PlayerID](sides), Reason: m.Reason}
}

// tables lists the games and byes that the format fixes, in its order.
func (p roundPlan) tables() (tables []scoring.Table) {
	for _, meeting := range p.Fixed {
		tables = append(tables, p.fixed[scoring.PlayerID(meeting.Sides[0])])
	}
	return tables
}

// due reports whether a player who is in the event has a place in the round. The ringer has one only in a pool.
func (p roundPlan) due(player *scoring.Player) bool {
	_, fixed := p.fixed[player.ID]
	return fixed || p.pooled[player.ID] || player.Spare && (len(p.Pool) > 0 || len(p.Fixed) == 0)
}

// hasBye reports whether the format gives a player a bye. The pairing engine never hears of them.
func (p roundPlan) hasBye(id scoring.PlayerID) bool {
	return !p.settled && len(p.fixed[id].Players) == 1
}

// fixes reports whether a table is one of the format's, in either order of its seats.
func (p roundPlan) fixes(t scoring.Table) bool {
	planned := p.fixed[t.Players[0]].Players
	return len(planned) == len(t.Players) &&
		slices.Equal(slices.Sorted(slices.Values(planned)), slices.Sorted(slices.Values(t.Players)))
}

// games gives the format's games as the engine takes them.
func (p roundPlan) games() (games []pairing.Table) {
	for _, t := range p.tables() {
		if len(t.Players) > 1 && !p.settled {
			games = append(games, pairing.Table{Players: convert[pairing.ID](t.Players)})
		}
	}
	return games
}

// impose gives the format's tables their seats and reasons, and adds its byes.
func (p roundPlan) impose(round scoring.Round, finished map[scoring.PlayerID]bool) []scoring.Table {
	for i, t := range round.Tables {
		if len(t.Players) == 0 {
			// An empty table made by hand is refused when the round is checked.
			continue
		}
		planned := p.fixed[t.Players[0]]
		if p.fixes(t) && !finished[t.Players[0]] {
			round.Tables[i].Players, round.Tables[i].Reason = planned.Players, planned.Reason
		} else if p.fixes(t) {
			round.Tables[i].Reason = planned.Reason
		}
	}
	for _, t := range p.tables() {
		if seat, _ := round.TableOf(t.Players[0]); seat == nil && p.hasBye(t.Players[0]) {
			round.Tables = append(round.Tables, t)
		}
	}
	return round.Tables
}

var meetingKinds = []say.Kind{pairing.Rematch, pairing.NeverPair, pairing.Clubmates, pairing.FactionAgain}

// chosen keeps the warnings that the organiser could do something about. Who meets in a fixed game is not one,
// nor a table played on before in a round robin, which has more rounds than tables.
func (p roundPlan) chosen(warnings []say.Message) []say.Message {
	return slices.DeleteFunc(warnings, func(w say.Message) bool {
		if w.Kind == pairing.TableAgain {
			return p.Stage == format.RoundRobinStage
		}
		ids := w.About.Players
		return len(ids) == 2 && p.fixes(scoring.Table{Players: convert[scoring.PlayerID](ids)}) &&
			slices.Contains(meetingKinds, w.Kind)
	})
}

// check refuses a round that lacks one of the format's games or byes.
func (p roundPlan) check(e *scoring.Event, round scoring.Round) error {
	for _, planned := range p.tables() {
		if t, _ := round.TableOf(planned.Players[0]); t == nil || !p.fixes(*t) {
			return errPlanned(e, planned)
		}
	}
	return nil
}

func errPlanned(e *scoring.Event, t scoring.Table) error {
	what := "the game of " + say.List(e.Names(t.Players))
	if len(t.Players) == 1 {
		what = "the bye of " + e.Player(t.Players[0]).Name
	}
	return say.New(Planned, aboutPlayers(t.Players...), "The event's format fixes %s in this round. %s", what, t.Reason)
}

// replanned mends a published round for a plan that has changed: it loses the fixed games that are no longer planned,
// and all those that still are must stay.
func (d Draft) replanned(p roundPlan) Draft {
	d.Tables = slices.DeleteFunc(slices.Clone(d.Tables), func(t scoring.Table) bool {
		return !d.Locked(t) && !p.fixes(t) && !slices.ContainsFunc(t.Players, func(id scoring.PlayerID) bool {
			return p.pooled[id]
		})
	})
	for _, t := range d.Tables {
		if p.fixes(t) && !t.IsBye() {
			d = d.Lock(t, true)
		}
	}
	return d
}
