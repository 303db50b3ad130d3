package desk

import (
	"slices"

	"muster/scoring"
)

// teamsByHand is ByHand for teams: the games name the matches. Lone players are their team's bye or, if it has
// games, walkovers. A bye is made up to the size of a team from those who are left out.
func (d Draft) teamsByHand(tables [][]scoring.PlayerID) (Draft, error) {
	r, rest := newTeamRound(d.event, d.Number), resting(d.event, d.Number)
	tables = slices.DeleteFunc(slices.Clone(tables), func(t []scoring.PlayerID) bool { return len(t) == 1 && rest[t[0]] })
	if err := checkNamed(d.event, d.Number, tables); err != nil {
		return d, err
	}
	bouts, err := r.boutsNamed(tables)
	if err != nil {
		return d, err
	}
	bouts = append(bouts, slices.DeleteFunc(r.planned(bouts)[len(bouts):], func(b bout) bool { return !b.isBye() })...)
	games := 0
	for i, b := range bouts {
		if b.isBye() {
			r.fill(&bouts[i], nil, false)
		}
		for _, t := range b.unnumbered() {
			if block := r.block(games / d.event.Settings.Teams.Size); games%d.event.Settings.Teams.Size < len(block) {
				t.Number = block[games%d.event.Settings.Teams.Size]
			}
			games++
		}
	}
	if d, err = d.withBouts(r, bouts); err != nil {
		return d, err
	}
	return d, r.check(d)
}

// boutsNamed sorts games into the matches that they name, in order of their first games.
func (r *teamRound) boutsNamed(tables [][]scoring.PlayerID) ([]bout, error) {
	var bouts []bout
	at := map[scoring.TeamID]int{}
	for _, players := range tables {
		pair := [2]scoring.TeamID{r.teamOf[players[0]], r.teamOf[players[len(players)-1]]}
		if len(players) == 2 && pair[0] != 0 && pair[1] != 0 && at[pair[0]]+at[pair[1]] == 0 {
			bouts = append(bouts, bout{teams: pair})
			at[pair[0]], at[pair[1]] = len(bouts), len(bouts)
		}
	}
	for _, players := range tables {
		seat := max(slices.IndexFunc(players, func(id scoring.PlayerID) bool { return r.teamOf[id] != 0 }), 0)
		team := r.teamOf[players[seat]]
		if team == 0 {
			return nil, errNoTeam(r.e.Player(players[seat]))
		}
		if at[team] == 0 {
			bouts = append(bouts, bout{teams: [2]scoring.TeamID{team}})
			at[team] = len(bouts)
		}
		b := &bouts[at[team]-1]
		g, err := gameOf(r.e, r.number, b.teams, r.teamOf, players)
		if err != nil {
			return nil, err
		}
		b.reason = byOrganiser
		if r.fixes(b.teams) {
			b.reason = r.fixed[team].Reason
		}
		g.Table.Reason = b.reason
		b.games = append(b.games, g)
	}
	return bouts, nil
}
