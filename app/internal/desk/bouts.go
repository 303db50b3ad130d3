package desk

import (
	"cmp"
	"slices"

	"muster/internal/format/teams"
	"muster/internal/pairing"
	"muster/internal/say"
	"muster/scoring"
)

// A bout is a match being worked on in a draft.
type bout struct {
	teams [2]scoring.TeamID
	games []teams.Game
	// block has the tables that its games are to have, as far as they are free.
	block  []int
	cause  say.Message
	reason string
}

func (b bout) isBye() bool { return b.teams[1] == 0 }

// forEngine gives the match as a table of the pairing engine.
func (b bout) forEngine(number int) pairing.Table {
	sides := b.teams[:]
	if b.isBye() {
		sides = sides[:1]
	}
	return pairing.Table{Number: number, Players: convert[pairing.ID](sides), Cause: b.cause, Reason: b.reason}
}

func (b bout) has(player scoring.PlayerID) bool {
	return slices.ContainsFunc(b.games, func(g teams.Game) bool { return slices.Contains(g.Table.Players, player) })
}

func teamsIn(bouts []bout) map[scoring.TeamID]bool {
	in := make(map[scoring.TeamID]bool, 2*len(bouts))
	for _, b := range bouts {
		in[b.teams[0]], in[b.teams[1]] = true, true
	}
	delete(in, 0)
	return in
}

// boutsOf reads the engine's answer. Each match has the block that it is numbered after.
func (r *teamRound) boutsOf(round pairing.Round) (bouts []bout) {
	for _, t := range round.Tables {
		pair := [2]scoring.TeamID(convert[scoring.TeamID](t.Players))
		bouts = append(bouts, bout{teams: pair, block: r.block(t.Number - 1), cause: t.Cause, reason: t.Reason})
	}
	for _, id := range round.Byes {
		bouts = append(bouts, bout{teams: [2]scoring.TeamID{scoring.TeamID(id)}})
	}
	return bouts
}

// held gives the blocks in which some matches have, or are to have, a table.
func (r *teamRound) held(bouts []bout) map[int]bool {
	held := map[int]bool{}
	for _, b := range bouts {
		for _, table := range b.block {
			held[r.blockAt(table)] = true
		}
	}
	return held
}

// lodge gives each match that has no block one that its players need, or else the first that is free.
func (r *teamRound) lodge(bouts []bout) {
	held, next := r.held(bouts), 0
	homeless := func(b bout) bool { return !b.isBye() && len(b.block) == 0 }
	for i, b := range bouts {
		if block := max(r.needs(b.teams[0]), r.needs(b.teams[1])); homeless(b) && block >= 0 && !held[block] {
			bouts[i].block, held[block] = r.block(block), true
		}
	}
	for i, b := range bouts {
		if !homeless(b) {
			continue
		}
		for held[next] {
			next++
		}
		bouts[i].block, held[next] = r.block(next), true
	}
}

// fill seats a match's players by rank, around those who have a game and can still play it. Games of the players
// in done stay as they are. It reports whether the ringer took a seat.
func (r *teamRound) fill(b *bout, done map[scoring.PlayerID]bool, ringerFree bool) (tookRinger bool) {
	var finished, open []teams.Game
	for _, g := range b.games {
		if done[g.Table.Players[0]] {
			finished = append(finished, g)
			continue
		}
		for side, id := range g.Players {
			if !slices.Contains(r.ready[b.teams[side]], id) {
				g.Players[side] = 0
			}
		}
		open = append(open, g)
	}
	open = append(open, make([]teams.Game, max(r.e.Settings.Teams.Size-len(b.games), 0))...)
	for side := range b.teams {
		seatFrom(r.bench(*b, side), open, side)
	}
	open = closeUp(open)
	if i := slices.IndexFunc(open, isWalkover); i >= 0 && ringerFree && !b.isBye() {
		open[i].Players[slices.Index(open[i].Players[:], 0)], tookRinger = r.ringer, true
	}
	for i := range open {
		open[i].Table = reseated(open[i], b.reason)
	}
	b.games = slices.Concat(finished, open)
	return tookRinger
}

// bench lists the players of one side who can play and have no game. Whoever has a grudge in the match is first.
func (r *teamRound) bench(b bout, side int) []scoring.PlayerID {
	bench := slices.DeleteFunc(slices.Clone(r.ready[b.teams[side]]), b.has)
	for _, request := range r.e.Requests {
		for i, id := range request.Players {
			at := slices.Index(bench, id)
			if at >= 0 && request.Round == r.number && !b.isBye() && r.teamOf[request.Players[1-i]] == b.teams[1-side] {
				bench = slices.Insert(slices.Delete(bench, at, at+1), 0, id)
			}
		}
	}
	return bench
}

// seatFrom fills one side's empty seats from a bench, starting with those that have an opponent.
func seatFrom(bench []scoring.PlayerID, games []teams.Game, side int) {
	for _, opposed := range []bool{true, false} {
		for i, g := range games {
			if len(bench) > 0 && g.Players[side] == 0 && (g.Players[1-side] != 0) == opposed {
				games[i].Players[side], bench = bench[0], bench[1:]
			}
		}
	}
}

func isWalkover(g teams.Game) bool { return (g.Players[0] == 0) != (g.Players[1] == 0) }

// closeUp has players of the two sides who both lack an opponent play each other, and drops the games with nobody.
func closeUp(games []teams.Game) []teams.Game {
	for i, g := range games {
		if g.Players[0] == 0 || g.Players[1] != 0 {
			continue
		}
		if j := slices.IndexFunc(games, func(o teams.Game) bool { return isWalkover(o) && o.Players[0] == 0 }); j >= 0 {
			games[i].Players[1], games[j].Players[1] = games[j].Players[1], 0
		}
	}
	return slices.DeleteFunc(games, func(g teams.Game) bool { return g.Players == [2]scoring.PlayerID{} })
}

// reseated gives the table of a game whose players may have changed.
func reseated(g teams.Game, reason string) scoring.Table {
	players := slices.DeleteFunc(slices.Clone(g.Players[:]), func(id scoring.PlayerID) bool { return id == 0 })
	switch {
	case slices.Equal(slices.Sorted(slices.Values(players)), slices.Sorted(slices.Values(g.Table.Players))):
		return g.Table
	case len(players) == 1:
		return scoring.Table{Players: players, Reason: reason}
	}
	return scoring.Table{Number: g.Table.Number, Players: players, Reason: reason}
}

// fillAll fills the matches that are not to be left alone. The ringer stays in the match that has them, if needed.
func (r *teamRound) fillAll(bouts []bout, done map[scoring.PlayerID]bool, leave func(bout) bool) {
	former := slices.IndexFunc(bouts, func(b bout) bool { return b.has(r.ringer) })
	free := r.ringer != 0 && !done[r.ringer]
	if former >= 0 && (leave(bouts[former]) || r.fill(&bouts[former], done, free)) {
		free = false
	}
	for i, b := range bouts {
		if i != former && !leave(b) && r.fill(&bouts[i], done, free) {
			free = false
		}
	}
}

// giveTables gives each game that has no table one of its match's block, or else the nearest that is free.
func (r *teamRound) giveTables(bouts []bout) error {
	taken := map[int]bool{}
	for _, b := range bouts {
		for _, g := range b.games {
			taken[g.Table.Number] = true
		}
	}
	isTaken := func(table int) bool { return taken[table] }
	for _, b := range bouts {
		waiting := b.unnumbered()
		games := make([]scoring.Table, len(waiting))
		for i, t := range waiting {
			games[i] = *t
		}
		for i, t := range onTables(r.e, games, slices.DeleteFunc(r.wholeBlock(b), isTaken)) {
			waiting[i].Number, taken[t.Number] = t.Number, true
		}
	}
	for _, b := range bouts {
		for _, t := range b.unnumbered() {
			if t.Number = nearestFree(r.e.Settings.Hall, b.block, isTaken); t.Number == 0 {
				return refuse(pairing.HallTooSmall, "The round needs more than the hall's %s. Add tables to the hall's list.",
					say.Count(cmp.Or(len(r.e.Settings.Hall), scoring.MaxTable), "table", "tables"))
			}
			taken[t.Number] = true
		}
	}
	return nil
}

func (b bout) unnumbered() (tables []*scoring.Table) {
	for i, g := range b.games {
		if len(g.Table.Players) == 2 && g.Table.Number == 0 {
			tables = append(tables, &b.games[i].Table)
		}
	}
	return tables
}

// wholeBlock gives a match's tables, and then any others of the hall's block in which they start.
func (r *teamRound) wholeBlock(b bout) []int {
	tables := slices.Clone(b.block)
	if len(tables) == 0 || r.blockAt(tables[0]) < 0 {
		return tables
	}
	for _, table := range r.block(r.blockAt(tables[0])) {
		if !slices.Contains(tables, table) {
			tables = append(tables, table)
		}
	}
	return tables
}
