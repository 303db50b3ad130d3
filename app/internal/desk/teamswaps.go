package desk

import (
	"maps"
	"slices"

	"muster/internal/format/teams"
	"muster/internal/say"
	"muster/scoring"
)

// SwapTeams puts each of two teams in the other's match, and fills both matches afresh.
func (d Draft) SwapTeams(a, b scoring.TeamID) (Draft, error) {
	if !teams.On(d.event) {
		return d, errNoTeams
	}
	r, bouts := newTeamRound(d.event, d.Number), d.bouts()
	var places [2]*scoring.TeamID
	var changed []*bout
	for n, id := range []scoring.TeamID{a, b} {
		i := slices.IndexFunc(bouts, func(b bout) bool { return id != 0 && slices.Contains(b.teams[:], id) })
		switch {
		case i < 0:
			return d, refuse(NotSeated, "Both teams must be in the round.")
		case d.started(bouts[i]):
			return d, say.New(HasResult, aboutRound(d.Number),
				"The match of %s has a result, so its teams cannot change. Clear its results first.", d.event.Team(id).Name)
		case r.fixes(bouts[i].teams):
			return d, r.errPlanned(id)
		}
		places[n], changed = &bouts[i].teams[slices.Index(bouts[i].teams[:], id)], append(changed, &bouts[i])
	}
	*places[0], *places[1] = b, a
	next := d
	for _, b := range changed {
		if len(b.games) > 0 {
			next = next.Lock(b.games[0].Table, false)
		}
		*b = bout{teams: b.teams, block: b.block, reason: byOrganiser}
	}
	r.fillAll(bouts, d.played, func(b bout) bool { return len(b.games) > 0 })
	next, err := next.withBouts(r, bouts)
	if err != nil {
		return d, err
	}
	return next, nil
}

// swapTeamPlayers is SwapPlayers for teams: two of one team change opponents, or a reserve takes a team-mate's seat.
func (d Draft) swapTeamPlayers(a, b scoring.PlayerID) (Draft, error) {
	r, next := newTeamRound(d.event, d.Number), d
	next.Tables, next.causes, next.locked = slices.Clone(d.Tables), maps.Clone(d.causes), maps.Clone(d.locked)
	for _, pair := range [][2]scoring.PlayerID{{a, b}, {b, a}} {
		t, seat := d.TableOf(pair[0])
		switch p := d.event.Player(pair[0]); {
		case p == nil:
			return d, errGone
		case d.played[p.ID]:
			return d, errHasResult(d.Number, t.Number)
		case resting(d.event, d.Number)[p.ID],
			t == nil && p.ID != r.ringer && !slices.Contains(r.ready[r.teamOf[p.ID]], p.ID):
			return d, r.errNotReady(p)
		case t != nil:
			next.replace(slices.IndexFunc(d.Tables, func(o scoring.Table) bool { return o.Players[0] == t.Players[0] }),
				seat, pair[1], d)
		}
	}
	first, _ := d.TableOf(a)
	second, _ := d.TableOf(b)
	mates := r.teamOf[a] == r.teamOf[b] || r.teamOf[a] == 0 || r.teamOf[b] == 0
	if first == nil && second == nil || !mates && first != second ||
		d.event.ValidateMatches(next.Round, d.meetings) != nil {
		return d, say.New(Clash, aboutPlayers(a, b),
			"A player can change seats only with a team-mate. To change who meets whom, swap two teams.")
	}
	return next.teamsReviewed(r), nil
}

// replace puts a player in a seat of a copy of a draft. The table keeps the cause and the lock that it had.
func (d Draft) replace(table, seat int, id scoring.PlayerID, was Draft) {
	t, first := &d.Tables[table], was.Tables[table].Players[0]
	t.Players = slices.Clone(t.Players)
	t.Players[seat] = id
	if cause, known := was.causes[first]; known {
		d.causes[t.Players[0]] = cause
	} else {
		delete(d.causes, t.Players[0])
	}
	if d.locked != nil {
		d.locked[id] = was.locked[first]
	}
}
