package desk

import (
	"maps"
	"slices"

	"muster/internal/pairing"
	"muster/internal/say"
	"muster/scoring"
)

// fieldFor describes those who are still in to the pairing engine, with their record before a round.
func fieldFor(e *scoring.Event, round int) pairing.Field {
	s, profile, plan := e.Settings, e.Game.Profile(), planFor(e, round)
	f := pairing.Field{
		RoundsAfter: plan.RoundsAfter, AvoidClubs: round <= s.ClubRounds, AvoidFactions: s.AvoidFactions,
		TableSize: s.TableSize, MaxTableSize: profile.MaxSeats, NoByes: profile.MaxSeats > 2, Hall: s.Hall, Seed: s.Seed +
			int64(round),
	}
	f.TopTables, f.Leading = topTables(e, round), leading(plan.Plan)
	// An earlier round is judged by who was in it, not by who is in now.
	var wasIn map[scoring.PlayerID]bool
	if round < len(e.Rounds) {
		wasIn, f.RoundsAfter = seated(e.Rounds[round-1]), 0
	}
	isIn := inRound(wasIn, played(e, round), resting(e, round), plan)
	entrants := records(e, round)
	f.Entrants = slices.Grow(f.Entrants, len(entrants))
	for _, standing := range orderFor(e, round) {
		if isIn(standing.Player) {
			entrant := entrants[standing.Player.ID]
			entrant.Points, entrant.Rank = int64(standing.TP), standing.Rank
			f.Entrants = append(f.Entrants, *entrant)
			delete(entrants, standing.Player.ID)
		}
	}
	for i := range e.Players {
		switch p := &e.Players[i]; {
		case entrants[p.ID] == nil || !isIn(p):
		case p.Status == scoring.Ringer || p.Spare && wasIn != nil && f.Ringer == nil:
			if f.Ringer != nil {
				f.Entrants = append(f.Entrants, *f.Ringer)
			}
			f.Ringer = entrants[p.ID]
		default:
			// They have no rank, having been marked absent or having left as the ringer, but they have a seat.
			f.Entrants = append(f.Entrants, *entrants[p.ID])
		}
	}
	f.Never, f.Fixed = requests(e, round, func(p *scoring.Player) bool {
		_, fixed := plan.fixed[p.ID]
		return isIn(p) && !fixed
	})
	f.Fixed = append(plan.games(), f.Fixed...)
	return f
}

// inRound tells who is in a round. Whoever has finished their game is, even if they have left since.
func inRound(wasIn, finished, rest map[scoring.PlayerID]bool, plan roundPlan) func(*scoring.Player) bool {
	return func(p *scoring.Player) bool {
		return !rest[p.ID] && !plan.hasBye(p.ID) &&
			(wasIn[p.ID] || finished[p.ID] || wasIn == nil && CanPlay(p) && plan.due(p))
	}
}

// CanPlay reports whether a player may be seated in a new round.
func CanPlay(p *scoring.Player) bool { return p.Status == scoring.Active || p.Status == scoring.Ringer }

// requests gives the pairs to keep apart, and the grudges of a round whose players are both in.
func requests(e *scoring.Event, round int, isIn func(*scoring.Player) bool) (never [][2]pairing.ID,
	fixed []pairing.Table) {
	for _, r := range e.Requests {
		pair := [2]pairing.ID{pairing.ID(r.Players[0]), pairing.ID(r.Players[1])}
		if r.Round == 0 {
			never = append(never, pair)
		} else if r.Round == round && isIn(e.Player(r.Players[0])) && isIn(e.Player(r.Players[1])) {
			fixed = append(fixed, pairing.Table{Players: pair[:]})
		}
	}
	return never, fixed
}

// lapsedGrudges names the grudges of a round that cannot be played.
func lapsedGrudges(e *scoring.Event, round scoring.Round) []say.Message {
	var warnings []say.Message
	rest := resting(e, round.Number)
	for _, r := range e.Requests {
		for i, id := range r.Players {
			p, other := e.Player(id), e.Player(r.Players[1-i])
			why := "asked for a bye"
			if r.Round != round.Number {
				break
			} else if table, _ := round.TableOf(id); table == nil && !CanPlay(p) {
				why = "is " + string(p.Status)
			} else if !rest[id] {
				continue
			}
			warnings = append(warnings, say.New(GrudgeLapsed, aboutPlayers(id, other.ID),
				"%s %s, so %s is free of their grudge.", p.Name, why, other.Name))
			break
		}
	}
	return warnings
}

func seated(round scoring.Round) map[scoring.PlayerID]bool {
	in := map[scoring.PlayerID]bool{}
	for _, table := range round.Tables {
		for _, id := range table.Players {
			in[id] = true
		}
	}
	return in
}

// played gives those whose game in a round has a result. A bye is no game.
func played(e *scoring.Event, round int) map[scoring.PlayerID]bool {
	if round > len(e.Rounds) {
		return nil
	}
	tables := slices.Clone(e.Rounds[round-1].Tables)
	return seated(scoring.Round{Tables: slices.DeleteFunc(tables, func(t scoring.Table) bool {
		return t.Result == nil || t.IsBye()
	})})
}

// records gives every player's history before a round.
func records(e *scoring.Event, before int) map[scoring.PlayerID]*pairing.Entrant {
	entrants := make(map[scoring.PlayerID]*pairing.Entrant, len(e.Players))
	for _, p := range e.Players {
		entrants[p.ID] = &pairing.Entrant{ID: pairing.ID(p.ID), Name: p.Name, Club: p.Club, Faction: p.Faction,
			FixedTable: p.FixedTable, Tables: slices.Grow([]int(nil), before-1),
			Met: slices.Grow([]pairing.Meeting(nil), before-1), Faced: slices.Grow([]string(nil), before-1)}
	}
	for _, round := range e.Rounds[:before-1] {
		for _, table := range round.Tables {
			for _, id := range table.Players {
				entrant := entrants[id]
				if table.IsBye() {
					entrant.Byes++
				}
				if !table.Result.Met() {
					// A ringer who does not come leaves the opponent with a bye in all but name.
					if leftByRinger(e, table) {
						entrant.Byes++
					}
					continue
				}
				entrant.Tables = append(entrant.Tables, table.Number)
				// Where tables are of two, the odd one of three is what nobody should get twice.
				if seats, usual := len(table.Players), e.Settings.TableSize; seats < usual || usual == 2 && seats == 3 {
					entrant.ShortTables++
				}
				for _, other := range table.Players {
					if other != id {
						opponent := e.Player(other)
						entrant.Met = append(entrant.Met, pairing.Meeting{Opponent: pairing.ID(other), Round: round.Number})
						entrant.Faced = append(entrant.Faced, opponent.Faction)
						if opponent.Spare {
							entrant.Byes++
						}
					}
				}
			}
		}
	}
	return entrants
}

func leftByRinger(e *scoring.Event, t scoring.Table) bool {
	slip := t.Result.Slip
	return slip.NoShow != 0 && !slip.NeitherCame && e.Player(t.Players[slip.NoShow-1]).Spare
}

func convert[To, From ~int64](ids []From) []To {
	converted := make([]To, len(ids))
	for i, id := range ids {
		converted[i] = To(id)
	}
	return converted
}

func (d Draft) toEngine() pairing.Round {
	var r pairing.Round
	rest, plan := resting(d.event, d.Number), planFor(d.event, d.Number)
	for _, t := range d.Tables {
		if t.IsBye() && (rest[t.Players[0]] || plan.hasBye(t.Players[0])) {
			continue
		}
		players := convert[pairing.ID](t.Players)
		if t.IsBye() {
			r.Byes = append(r.Byes, players...)
		} else {
			r.Tables = append(r.Tables, pairing.Table{Number: t.Number, Players: players, Cause: d.Cause(t), Reason: t.Reason})
		}
	}
	return r
}

// drawn gives the draft with the tables, the causes and the warnings of a round from the engine.
func (d Draft) drawn(r pairing.Round) Draft {
	d.Round = scoring.Round{Number: d.Number}
	d.causes = map[scoring.PlayerID]say.Message{}
	for _, t := range r.Tables {
		players := convert[scoring.PlayerID](t.Players)
		d.Tables = append(d.Tables, scoring.Table{Number: t.Number, Players: players, Reason: t.Reason})
		if t.Cause.Kind != "" {
			d.causes[players[0]] = t.Cause
		}
	}
	slices.SortStableFunc(d.Tables, func(a, b scoring.Table) int { return a.Number - b.Number })
	for _, id := range r.Byes {
		d.Tables = append(d.Tables, scoring.Table{Players: []scoring.PlayerID{scoring.PlayerID(id)}})
	}
	plan := planFor(d.event, d.Number)
	d.Tables = plan.impose(d.Round, d.played)
	maps.DeleteFunc(d.causes, func(id scoring.PlayerID, _ say.Message) bool { return plan.fixed[id].Players != nil })
	d.Tables = withAskedByes(d.event, d.Round)
	d.flags = append(lapsedGrudges(d.event, d.Round), d.unasked(plan.chosen(r.Warnings))...)
	d.Warnings = say.Texts(d.flags)
	return d
}
