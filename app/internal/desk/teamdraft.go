package desk

import (
	"cmp"
	"maps"
	"slices"

	"muster/internal/format"
	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/internal/pairing"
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

// planned adds to some matches those that the format fixes for other teams.
func (r *teamRound) planned(bouts []bout) []bout {
	in := teamsIn(bouts)
	for _, meeting := range r.plan.Fixed {
		if pair := teamsOf(meeting); !in[pair[0]] && !in[pair[1]] {
			bouts = append(bouts, bout{teams: pair, reason: meeting.Reason})
		}
	}
	return bouts
}

// unfixed gives the matches that the engine has a say in.
func (r *teamRound) unfixed(bouts []bout) []bout {
	return slices.DeleteFunc(slices.Clone(bouts), func(b bout) bool {
		return r.fixed[b.teams[0]].Sides[0] != 0 || r.fixed[b.teams[1]].Sides[0] != 0
	})
}

// pairTeams is PairRest for teams. A match is kept whole if any of its tables is locked.
func (d Draft) pairTeams() (Draft, error) {
	r := newTeamRound(d.event, d.Number)
	kept := slices.DeleteFunc(d.bouts(), func(b bout) bool {
		locked := slices.ContainsFunc(b.games, func(g teams.Game) bool { return d.Locked(g.Table) })
		return !d.started(b) && (!locked || !r.allows(b))
	})
	bouts := r.planned(kept)
	r.leadersFirst(bouts[len(kept):])
	r.lodge(bouts)
	drawn, err := r.draw(bouts)
	if err != nil {
		return d, err
	}
	bouts = append(bouts, drawn...)
	stays := teamsIn(kept)
	r.fillAll(bouts, d.played, func(b bout) bool { return stays[b.teams[0]] })
	return d.withBouts(r, bouts)
}

// allows reports whether a match can be in the round, as far as the format goes.
func (r *teamRound) allows(b bout) bool {
	return r.fixes(b.teams) || r.pooled[b.teams[0]] && (b.isBye() || r.pooled[b.teams[1]])
}

// draw has the engine pair the teams that are in none of the given matches.
func (r *teamRound) draw(given []bout) ([]bout, error) {
	standing, placed := r.unfixed(given), teamsIn(given)
	f, held := r.field(standing), r.held(given)
	if len(f.Entrants) < 2 {
		return r.tooFew(f, placed)
	}
	// The matches that the format fixes have had the first of the top tables.
	f.TopTables = max(f.TopTables-(countFunc(given, isMatch)-countFunc(standing, isMatch)), 0)
	r.offerBlocks(&f, held, max((len(f.Entrants)-len(teamsIn(standing)))/2, 1))
	f.Fixed = slices.DeleteFunc(f.Fixed, func(grudge pairing.Table) bool {
		return placed[scoring.TeamID(grudge.Players[0])] || placed[scoring.TeamID(grudge.Players[1])]
	})
	for i, b := range standing {
		// They have their tables, so they are numbered beyond every block.
		f.Fixed = append(f.Fixed, b.forEngine(scoring.MaxTable+1+i))
	}
	round, err := pairing.Pair(f)
	return slices.DeleteFunc(r.boutsOf(round), func(b bout) bool { return placed[b.teams[0]] }), err
}

// tooFew deals with a field of one team or none, which is enough only beside the format's own matches.
func (r *teamRound) tooFew(f pairing.Field, placed map[scoring.TeamID]bool) ([]bout, error) {
	switch {
	case len(r.plan.Fixed) == 0:
		return nil, refuse(pairing.NobodyToPlay, "A round needs at least two teams with players who are present, and "+
			"there %s.", say.Plural(len(f.Entrants), "is only one", "are none"))
	case len(f.Entrants) == 0 || placed[scoring.TeamID(f.Entrants[0].ID)]:
		return nil, nil
	}
	return []bout{{teams: [2]scoring.TeamID{scoring.TeamID(f.Entrants[0].ID)}}}, nil
}

// repairTeams is Repair for teams. A match that has a result keeps its teams. In every match, whoever has left gives
// way to a reserve, or else to the ringer, or else leaves a walkover.
func (d Draft) repairTeams() (Draft, error) {
	r, published := newTeamRound(d.event, d.Number), d.bouts()
	pool := r.unfixed(published)
	inPool := teamsIn(pool)
	bouts := r.planned(slices.DeleteFunc(slices.Clone(published), func(b bout) bool {
		return inPool[b.teams[0]] || !d.started(b) && !r.fixes(b.teams)
	}))
	mended, err := d.mend(r, pool, teamsIn(bouts))
	if err != nil {
		return d, err
	}
	bouts = append(bouts, mended...)
	r.lodge(bouts)
	r.fillAll(bouts, d.played, func(bout) bool { return false })
	return d.withBouts(r, bouts)
}

// mend has the engine make the least change to some published matches, for the teams that are not placed elsewhere.
func (d Draft) mend(r *teamRound, pool []bout, placed map[scoring.TeamID]bool) ([]bout, error) {
	started := slices.DeleteFunc(slices.Clone(pool), func(b bout) bool { return !d.started(b) })
	f := r.field(started)
	f.Entrants = slices.DeleteFunc(f.Entrants, func(team pairing.Entrant) bool { return placed[scoring.TeamID(team.ID)] })
	if len(f.Entrants) < 2 {
		return r.tooFew(f, placed)
	}
	var finished []int
	was := map[[2]scoring.TeamID]bout{}
	for i, b := range pool {
		was[b.teams], was[[2]scoring.TeamID{b.teams[1], b.teams[0]}] = b, b
		if d.started(b) {
			finished = append(finished, i+1)
		}
	}
	round, err := pairing.Repair(f, engineRound(pool, func(i int) int { return i + 1 }), finished)
	mended := r.boutsOf(round)
	for i, b := range mended {
		mended[i].block = nil
		if old, stands := was[b.teams]; stands {
			mended[i] = old
		}
	}
	return mended, err
}

func engineRound(bouts []bout, number func(index int) int) (round pairing.Round) {
	for i, b := range bouts {
		if b.isBye() {
			round.Byes = append(round.Byes, pairing.ID(b.teams[0]))
		} else {
			round.Tables = append(round.Tables, b.forEngine(number(i)))
		}
	}
	return round
}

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

func errNoTeam(p *scoring.Player) error {
	return say.New(NoSuchTeam, aboutPlayers(p.ID), "%s is in no team.", p.Name)
}

// check refuses a new round whose matches are not those that are due, or that seats someone who cannot play.
func (r *teamRound) check(d Draft) error {
	if err := cmp.Or(r.e.ValidateRound(d.Round), r.e.ValidateMatches(d.Round, d.meetings)); err != nil {
		return err
	}
	d.event = r.e
	bouts := d.bouts()
	for _, b := range bouts {
		if err := r.checkBout(b); err != nil {
			return err
		}
	}
	in := teamsIn(bouts)
	for _, team := range r.e.Teams {
		if r.due(team.ID) && !in[team.ID] {
			return say.New(NotSeated, aboutRound(r.number),
				"%s are missing from round %d: every team that is due must be in it.",
				team.Name, r.number)
		}
	}
	inCut := formats.Of(r.e).Plan(r.e, r.number).Stage == format.CutStage
	if games, _ := d.Progress(); games == 0 && !inCut {
		return say.New(NoGame, aboutRound(r.number), "A round needs at least one game.")
	}
	return nil
}

func (r *teamRound) checkBout(b bout) error {
	for side, id := range b.teams {
		switch _, fixed := r.fixed[id]; {
		case id == 0:
		case fixed && !r.fixes(b.teams):
			return r.errPlanned(id)
		case !r.due(id):
			return say.New(Planned, aboutRound(r.number), "%s are not due to play in round %d.", r.e.Team(id).Name, r.number)
		case len(b.games) > r.e.Settings.Teams.Size:
			return refuse(OutOfRange, "A team fields %d players, and the match of %s has %d seats.",
				r.e.Settings.Teams.Size, r.e.Team(id).Name, len(b.games))
		}
		for _, g := range b.games {
			if p := r.e.Player(g.Players[side]); p != nil && p.ID != r.ringer && !slices.Contains(r.ready[id], p.ID) {
				return r.errNotReady(p)
			}
		}
	}
	return nil
}

func (r *teamRound) errNotReady(p *scoring.Player) error {
	switch {
	case !CanPlay(p):
		return say.New(WrongStatus, aboutPlayers(p.ID), "%s is %s, so cannot be in round %d.", p.Name, p.Status, r.number)
	case r.teamOf[p.ID] == 0:
		return errNoTeam(p)
	}
	return errAskedBye(p, r.number)
}

func (r *teamRound) errPlanned(id scoring.TeamID) error {
	return say.New(Planned, aboutRound(r.number), "The event's format fixes whom %s meet in this round. %s",
		r.e.Team(id).Name, r.fixed[id].Reason)
}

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

// checkMatches refuses a change to a published round that the teams no longer fit.
func checkMatches(e *scoring.Event, d Draft) error {
	if !teams.On(e) {
		return nil
	}
	return e.ValidateMatches(d.Round, d.meetings)
}

// facesEmptySeat reports whether a lone player faces an empty seat, their team having a match.
func (d Draft) facesEmptySeat(t scoring.Table) bool {
	return slices.ContainsFunc(d.bouts(), func(b bout) bool { return !b.isBye() && b.has(t.Players[0]) })
}
