package desk

import (
	"fmt"
	"slices"

	"muster/internal/format/teams"
	"muster/internal/pairing"
	"muster/internal/say"
	"muster/scoring"
)

// SetMatchups records who plays whom in one or more matches of a round. Each game names two players in seat order, or
// one who has a walkover against an empty seat. When all of a match's open games are named they take its tables in that
// order. Otherwise those who lose their opponents play each other, and a reserve replaces whoever faced their opponent.
// A game that has its result never changes.
func SetMatchups(round int, games [][]scoring.PlayerID) Action {
	return action(func(e *scoring.Event) (string, error) {
		if !teams.On(e) {
			return "", errNoTeams
		}
		r, err := e.Round(round)
		if err != nil {
			return "", err
		}
		lineups, err := readMatchups(e, round, games)
		if err != nil {
			return "", err
		}
		var titles []string
		for _, l := range lineups {
			if err := l.seat(r); err != nil {
				return "", err
			}
			titles = append(titles, l.Title())
		}
		if len(titles) > 3 {
			titles = []string{say.Count(len(titles), "match", "matches")}
		}
		return fmt.Sprintf("Recorded the match-ups of %s in round %d", say.List(titles), round), scoreByes(e, r)
	})
}

// scoreByes gives a result to each bye and walkover that lacks one.
func scoreByes(e *scoring.Event, r *scoring.Round) (err error) {
	for i, t := range r.Tables {
		if t.IsBye() && t.Result == nil && err == nil {
			r.Tables[i].Result, err = e.Score(r.Number, t, scoring.Slip{})
		}
	}
	return err
}

// lineup is one match and the games that were named for it.
type lineup struct {
	teams.Match
	e     *scoring.Event
	games []teams.Game
	named map[scoring.PlayerID]bool
}

// readMatchups sorts games into their matches.
func readMatchups(e *scoring.Event, round int, games [][]scoring.PlayerID) (lineups []*lineup, err error) {
	if err := checkNamed(e, round, games); err != nil {
		return nil, err
	}
	teamOf, byTeam := e.Membership(), map[scoring.TeamID]*lineup{}
	for _, m := range teams.Matches(e, round) {
		l := &lineup{Match: m, e: e, named: map[scoring.PlayerID]bool{}}
		byTeam[m.Sides[0].ID], byTeam[m.Sides[1].ID] = l, l
	}
	for _, players := range games {
		seat := max(slices.IndexFunc(players, func(id scoring.PlayerID) bool { return teamOf[id] != 0 }), 0)
		team := teamOf[players[seat]]
		l := byTeam[team]
		if l == nil || team == 0 {
			return nil, say.New(NotSeated, aboutPlayers(players[seat]), "%s has no match in round %d.",
				e.Player(players[seat]).Name, round)
		}
		if len(l.games) == 0 {
			lineups = append(lineups, l)
		}
		g, err := gameOf(e, round, [2]scoring.TeamID{l.Sides[0].ID, l.Sides[1].ID}, teamOf, players)
		if err != nil {
			return nil, err
		}
		if len(l.Games) > 0 {
			g.Table.Reason = l.Games[0].Table.Reason
		}
		l.games = append(l.games, g)
		for _, id := range players {
			l.named[id] = true
		}
	}
	return lineups, nil
}

// checkNamed refuses games that are not for one or two, or that name someone twice, or who cannot play.
func checkNamed(e *scoring.Event, round int, games [][]scoring.PlayerID) error {
	if len(games) == 0 {
		return refuse(NoGame, "No game is named.")
	}
	seen, rest, in := map[scoring.PlayerID]bool{}, resting(e, round), map[scoring.PlayerID]bool{}
	if round <= len(e.Rounds) {
		in = seated(e.Rounds[round-1])
	}
	for _, players := range games {
		if len(players) < 1 || len(players) > 2 {
			return refuse(OutOfRange, "A game between teams has two players, not %d.", len(players))
		}
		for _, id := range players {
			switch p := e.Player(id); {
			case p == nil:
				return errGone
			case seen[id]:
				return say.New(Clash, aboutPlayers(id), "%s is named twice.", p.Name)
			case rest[id]:
				return errAskedBye(p, round)
			case !CanPlay(p) && !in[id]:
				return say.New(WrongStatus, aboutPlayers(id), "%s is %s, so cannot be in round %d.", p.Name, p.Status, round)
			}
			seen[id] = true
		}
	}
	return nil
}

// gameOf makes a game of the match between two teams. At least one of its players is in one of them.
func gameOf(e *scoring.Event, round int, match [2]scoring.TeamID, teamOf map[scoring.PlayerID]scoring.TeamID,
	players []scoring.PlayerID) (teams.Game, error) {
	g := teams.Game{Table: scoring.Table{Players: slices.Clone(players)}}
	member := slices.IndexFunc(players, func(id scoring.PlayerID) bool { return teamOf[id] != 0 })
	first := slices.Index(match[:], teamOf[players[member]]) + member
	for seat, id := range players {
		side := (first + seat) % 2
		if team := match[side]; team == 0 || match[0] == match[1] || teamOf[id] != team && !e.Player(id).Spare {
			return g, say.New(Clash, aboutPlayers(players...), "%s are not on opposite sides of one match in round %d.",
				say.List(e.Names(players)), round)
		}
		g.Players[side] = id
	}
	return g, nil
}

func hasResult(g teams.Game) bool { return g.Table.Result != nil && !g.Table.IsBye() }

// seat rewrites the match's tables in the round.
func (l *lineup) seat(r *scoring.Round) error {
	var kept []teams.Game
	for _, was := range l.Games {
		touched := l.named[was.Players[0]] || l.named[was.Players[1]]
		same := slices.IndexFunc(l.games, func(g teams.Game) bool { return g.Players == was.Players })
		switch {
		case hasResult(was) && same >= 0:
			l.games = slices.Delete(l.games, same, same+1)
		case hasResult(was) && touched:
			return errHasResult(l.Round, was.Table.Number)
		case touched || was.Table.IsBye():
			continue
		}
		kept = append(kept, was)
	}
	whole := len(l.games)+countFunc(kept, hasResult) >= l.size()
	if whole {
		kept = slices.DeleteFunc(kept, func(g teams.Game) bool { return !hasResult(g) })
	}
	if err := l.fill(kept); err != nil {
		return err
	}
	r.Tables = slices.DeleteFunc(r.Tables, func(t scoring.Table) bool {
		is := func(g teams.Game) bool { return g.Table.Players[0] == t.Players[0] }
		return slices.ContainsFunc(l.Games, is) && !slices.ContainsFunc(kept, is)
	})
	return l.number(r, whole)
}

func countFunc[T any](list []T, is func(T) bool) (n int) {
	for _, item := range list {
		if is(item) {
			n++
		}
	}
	return n
}

// size is how many games the match may have. It keeps those that it has if teams have been made smaller since.
func (l *lineup) size() int { return max(l.e.Settings.Teams.Size, len(l.Games)) }

// fill gives games to those who were in the match, and are neither named nor in a game that is kept.
func (l *lineup) fill(kept []teams.Game) error {
	room := l.size() - len(kept) - len(l.games)
	if room < 0 {
		return refuse(OutOfRange, "%s would have more than %d games. To bring in reserves, name all of its games.",
			l.Title(), l.size())
	}
	loose := [2][]scoring.PlayerID{l.loose(0, kept), l.loose(1, kept)}
	for i := 0; i < room && i < max(len(loose[0]), len(loose[1])); i++ {
		var g teams.Game
		for side, ids := range loose {
			if i < len(ids) {
				g.Players[side], g.Table.Players = ids[i], append(g.Table.Players, ids[i])
			}
		}
		if len(g.Table.Players) == 2 || !l.e.Player(g.Table.Players[0]).Spare {
			l.games = append(l.games, g)
		}
	}
	return nil
}

// loose lists a side's players who need a game, with those who are the first to give way to a reserve last.
func (l *lineup) loose(side int, kept []teams.Game) (ids []scoring.PlayerID) {
	var replaced []scoring.PlayerID
	for _, was := range l.Games {
		id := was.Players[side]
		if id == 0 || l.named[id] || slices.ContainsFunc(kept, func(g teams.Game) bool { return g.Players[side] == id }) {
			continue
		}
		byReserve := slices.ContainsFunc(l.games, func(g teams.Game) bool {
			return g.Players[1-side] == was.Players[1-side] &&
				!slices.ContainsFunc(l.Games, func(old teams.Game) bool { return old.Players[side] == g.Players[side] })
		})
		switch {
		case !CanPlay(l.e.Player(id)) && l.Round == len(l.e.Rounds):
		case byReserve:
			replaced = append(replaced, id)
		default:
			ids = append(ids, id)
		}
	}
	return append(ids, replaced...)
}

// number puts the games on the match's free tables, and any more on the nearest that nobody has.
func (l *lineup) number(r *scoring.Round, inOrder bool) error {
	used := map[int]bool{}
	for _, t := range r.Tables {
		used[t.Number] = true
	}
	var games []scoring.Table
	for _, g := range l.games {
		if len(g.Table.Players) == 1 {
			r.Tables = append(r.Tables, g.Table)
			continue
		}
		// An unchanged game keeps its table, unless the captains have given the order of them all.
		if i := slices.IndexFunc(l.Games, func(was teams.Game) bool { return was.Players == g.Players }); i >= 0 && !inOrder {
			g.Table.Number = l.Games[i].Table.Number
		}
		games = append(games, g.Table)
	}
	free := slices.DeleteFunc(l.Tables(), func(n int) bool { return used[n] })
	for len(free) < len(games) {
		n := nearestFree(l.e.Settings.Hall, l.Tables(), func(n int) bool { return used[n] || slices.Contains(free, n) })
		if n == 0 {
			return refuse(pairing.HallTooSmall, "The hall has no free table for another game of %s.", l.Title())
		}
		free = append(free, n)
	}
	slices.Sort(free)
	r.Tables = append(r.Tables, onTables(l.e, games, free)...)
	sortTables(r.Tables)
	return nil
}

// onTables numbers games from a list of tables, in order. First come the tables that games already have, and then
// those that their players need.
func onTables(e *scoring.Event, games []scoring.Table, free []int) []scoring.Table {
	free = slices.Clone(free)
	take := func(t *scoring.Table, number int) {
		if i := slices.Index(free, number); i >= 0 && t.Number == 0 {
			t.Number, free = number, slices.Delete(free, i, i+1)
		}
	}
	for i, t := range games {
		games[i].Number = 0
		take(&games[i], t.Number)
	}
	for i, t := range games {
		for _, id := range t.Players {
			take(&games[i], e.Player(id).FixedTable)
		}
	}
	for i := range games {
		if len(free) > 0 {
			take(&games[i], free[0])
		}
	}
	return games
}

// nearestFree gives the hall's table that is nearest to the end of a block and not taken, or 0.
func nearestFree(hall, block []int, taken func(int) bool) int {
	from := 0
	if len(block) > 0 {
		from = block[len(block)-1]
	}
	for gap := 1; gap <= scoring.MaxTable; gap++ {
		for _, n := range []int{from + gap, from - gap} {
			_, listed := slices.BinarySearch(hall, n)
			if n >= 1 && n <= scoring.MaxTable && !taken(n) && (listed || len(hall) == 0) {
				return n
			}
		}
	}
	return 0
}

// sortTables puts games in order of their numbers, and byes after them.
func sortTables(tables []scoring.Table) {
	at := func(t scoring.Table) int {
		if t.IsBye() {
			return scoring.MaxTable + 1
		}
		return t.Number
	}
	slices.SortStableFunc(tables, func(a, b scoring.Table) int { return at(a) - at(b) })
}
