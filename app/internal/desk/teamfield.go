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

// teamRound is what a round of a team event is made from.
type teamRound struct {
	e      *scoring.Event
	number int
	plan   format.Plan
	teamOf map[scoring.PlayerID]scoring.TeamID
	// fixed has the meeting that the format gives a team, and pooled the teams that it leaves to the engine.
	fixed  map[scoring.TeamID]format.Meeting
	pooled map[scoring.TeamID]bool
	// ready has each team's players who can be seated, in the order in which they are.
	ready map[scoring.TeamID][]scoring.PlayerID
	// ringer is 0 if there is none.
	ringer scoring.PlayerID
}

func newTeamRound(e *scoring.Event, number int) *teamRound {
	r := &teamRound{
		e: e, number: number, plan: formats.Of(e).Plan(e, number), teamOf: e.Membership(),
		fixed: map[scoring.TeamID]format.Meeting{}, pooled: map[scoring.TeamID]bool{},
		ready: map[scoring.TeamID][]scoring.PlayerID{},
	}
	r.lineUp()
	if i := slices.IndexFunc(e.Players, func(p scoring.Player) bool { return p.Status == scoring.Ringer }); i >= 0 {
		r.ringer = e.Players[i].ID
	}
	for _, meeting := range r.plan.Fixed {
		for _, id := range teamsOf(meeting) {
			r.fixed[id] = meeting
		}
	}
	delete(r.fixed, 0)
	for _, side := range r.plan.Pool {
		// A team whose players have all asked for a bye sits the round out.
		r.pooled[scoring.TeamID(side)] = len(r.ready[scoring.TeamID(side)]) > 0
	}
	return r
}

// lineUp lists who can be seated: each team's regulars by rank, and then its reserves.
func (r *teamRound) lineUp() {
	rest, reserves, order := resting(r.e, r.number), teams.Reserves(r.e), r.e.PairingOrder(r.number-1)
	for _, reserve := range []bool{false, true} {
		for _, s := range order {
			p, team := s.Player, r.teamOf[s.Player.ID]
			if p.Status == scoring.Active && !rest[p.ID] && team != 0 && reserves[p.ID] == reserve {
				r.ready[team] = append(r.ready[team], p.ID)
			}
		}
	}
}

func teamsOf(m format.Meeting) [2]scoring.TeamID {
	return [2]scoring.TeamID(convert[scoring.TeamID](m.Sides[:]))
}

// due reports whether the format gives a team a place in the round.
func (r *teamRound) due(id scoring.TeamID) bool {
	_, fixed := r.fixed[id]
	return fixed || r.pooled[id]
}

// fixes reports whether a meeting is one of the format's, in either order.
func (r *teamRound) fixes(pair [2]scoring.TeamID) bool {
	planned := teamsOf(r.fixed[pair[0]])
	return planned == pair || planned == [2]scoring.TeamID{pair[1], pair[0]}
}

// squadsDue is roundPlan.pooled for a team event: the players whose teams have a place in a plan.
func squadsDue(e *scoring.Event, plan format.Plan) map[scoring.PlayerID]bool {
	sides, due := map[format.SideID]bool{}, map[scoring.PlayerID]bool{}
	for _, side := range plan.Pool {
		sides[side] = true
	}
	for _, meeting := range plan.Fixed {
		sides[meeting.Sides[0]], sides[meeting.Sides[1]] = true, true
	}
	for _, place := range e.Squads {
		due[place.Player] = sides[format.SideID(place.Team)]
	}
	return due
}

// field describes to the pairing engine the teams that are left to it, and those of some matches that stand.
// An earlier round is judged by who was in it.
func (r *teamRound) field(standing []bout) pairing.Field {
	s, over := r.e.Settings, r.number < len(r.e.Rounds)
	f := pairing.Field{
		RoundsAfter: r.plan.RoundsAfter, AvoidClubs: r.number <= s.ClubRounds, TableSize: 2, MaxTableSize: 2,
		Seed: s.Seed + int64(r.number), TopTables: topTables(r.e, r.number),
	}
	if over {
		f.RoundsAfter = 0
	}
	stands, in := teamsIn(standing), map[scoring.TeamID]bool{}
	records, key := r.records(), teams.Order(r.e)[0]
	for _, team := range teams.PairingOrder(r.e, r.number-1) {
		if stands[team.ID] || r.pooled[team.ID] && !over {
			entrant := records[team.ID]
			entrant.ID, entrant.Name, entrant.Points = pairing.ID(team.ID), team.Name, int64(team.Value(key))
			entrant.Rank, entrant.Club, in[team.ID] = team.Rank, clubOf(r.e, team.Players), true
			f.Entrants = append(f.Entrants, entrant)
		}
	}
	// What is asked for two players holds for their teams.
	for _, request := range r.e.Requests {
		a, b := r.teamOf[request.Players[0]], r.teamOf[request.Players[1]]
		pair := [2]pairing.ID{pairing.ID(a), pairing.ID(b)}
		switch {
		case a == b || !in[a] || !in[b]:
		case request.Round == 0:
			f.Never = append(f.Never, pair)
		case request.Round == r.number:
			f.Fixed = append(f.Fixed, pairing.Table{Players: pair[:]})
		}
	}
	return f
}

// records gives each team's opponents and byes before the round.
func (r *teamRound) records() map[scoring.TeamID]pairing.Entrant {
	records := make(map[scoring.TeamID]pairing.Entrant, len(r.e.Teams))
	for _, m := range r.e.Matches {
		for side, id := range m.Teams {
			record, other := records[id], m.Teams[1-side]
			switch {
			case m.Round >= r.number:
			case other == 0:
				record.Byes++
			default:
				record.Met = append(record.Met, pairing.Meeting{Opponent: pairing.ID(other), Round: m.Round})
			}
			records[id] = record
		}
	}
	return records
}

// clubOf gives the club that more than half of a squad are from, or "".
func clubOf(e *scoring.Event, squad []scoring.PlayerID) string {
	members := map[string]int{}
	for _, id := range squad {
		club := e.Player(id).Club
		if club == "" {
			continue
		}
		key := say.Key(club)
		members[key]++
		if 2*members[key] > len(squad) {
			return club
		}
	}
	return ""
}

// block gives the tables of the hall's block with an index counted from 0, or those of them that the hall has.
func (r *teamRound) block(index int) (tables []int) {
	size, hall := r.e.Settings.Teams.Size, r.e.Settings.Hall
	if len(hall) > 0 {
		return hall[min(index*size, len(hall)):min((index+1)*size, len(hall))]
	}
	for n := index*size + 1; n <= min((index+1)*size, scoring.MaxTable); n++ {
		tables = append(tables, n)
	}
	return tables
}

// blockAt gives the index of the block that has a table, or -1.
func (r *teamRound) blockAt(table int) int {
	at, listed := table-1, table > 0
	if hall := r.e.Settings.Hall; len(hall) > 0 {
		at, listed = slices.BinarySearch(hall, table)
	}
	if !listed {
		return -1
	}
	return at / r.e.Settings.Teams.Size
}

// needs gives the block that has a table which one of a team's players needs, or -1.
func (r *teamRound) needs(id scoring.TeamID) int {
	for _, player := range r.ready[id] {
		if block := r.blockAt(r.e.Player(player).FixedTable); block >= 0 {
			return block
		}
	}
	return -1
}

// offerBlocks has the engine number its matches by block, counted from 1, so that teams move about the hall as
// players do. It offers as many as are needed of those that are not held.
func (r *teamRound) offerBlocks(f *pairing.Field, held map[int]bool, needed int) {
	for block := 0; len(f.Hall) < needed; block++ {
		if !held[block] {
			f.Hall = append(f.Hall, block+1)
		}
	}
	before := map[scoring.TeamID][]int{}
	for _, round := range r.e.Rounds[:r.number-1] {
		for _, t := range round.Tables {
			for _, id := range t.Players {
				team, number := r.teamOf[id], r.blockAt(t.Number)+1
				if number > 0 && !slices.Contains(before[team], number) {
					before[team] = append(before[team], number)
				}
			}
		}
	}
	for i, entrant := range f.Entrants {
		id := scoring.TeamID(entrant.ID)
		f.Entrants[i].Tables = before[id]
		if block := r.needs(id); block >= 0 && !held[block] {
			f.Entrants[i].FixedTable, f.Hall = block+1, append(f.Hall, block+1)
		}
	}
}
