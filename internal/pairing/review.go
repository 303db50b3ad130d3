package pairing

import (
	"fmt"
	"slices"
	"strconv"

	"muster/internal/say"
)

// Review returns a copy of any round with its causes and warnings worked out afresh. It moves nobody.
func Review(f Field, r Round) Round {
	e, err := newEvent(f)
	if err != nil {
		r = r.bare()
		r.Warnings = []say.Message{refuse(BadField, "%s", err)}
		return r
	}
	return e.review(r)
}

// bare is a copy that shares no memory with r and has no reasons or warnings.
func (r Round) bare() Round {
	tables := slices.Clone(r.Tables)
	for i, t := range tables {
		tables[i] = Table{Number: t.Number, Players: slices.Clone(t.Players)}
	}
	return Round{Tables: tables, Byes: slices.Clone(r.Byes)}
}

// A review reads one round. Its games are the round's tables, in order, and then the byes.
type review struct {
	*event
	games    []game
	tables   int
	gameOf   []int
	sound    bool // everyone is seated once, at a table that the game can have
	warnings []say.Message
	look     *lookout // nil unless later rounds can be searched
	later    int      // how many of them this round leaves
}

// review explains a round. Tables with a result may seat people who have since dropped.
func (e *event) review(r Round, played ...int) Round {
	r = r.bare()
	v := &review{event: e, tables: len(r.Tables), sound: true, warnings: slices.Clone(e.freed)}
	v.read(r, played)
	v.checkFixed()
	for _, g := range v.games[:v.tables] {
		v.checkMeetings(g)
	}
	v.checkByes(played)
	v.checkLaterRounds()
	v.checkShortTables()
	v.checkTables()
	for i, cause := range v.causes() {
		r.Tables[i].Cause, r.Tables[i].Reason = cause, v.sentence(v.games[i], cause)
	}
	r.Warnings = v.warnings
	return r
}

func (v *review) warn(kind say.Kind, about say.Subject, format string, args ...any) {
	v.warnings = append(v.warnings, say.New(kind, about, format, args...))
}

func (v *review) unsound(about say.Subject, format string, args ...any) {
	v.sound = false
	v.warn(Unsound, about, format, args...)
}

func (v *review) readTable(t Table, played []int) {
	players, known := v.ranks(t.Players)
	about := v.about(t.Number, players...)
	switch size := len(t.Players); {
	case !known && slices.Contains(played, t.Number):
		v.sound = false
	case !known:
		v.unsound(about, "Table %d seats someone who is not in the field.", t.Number)
	case size == 0:
		v.unsound(about, "Table %d has no players.", t.Number)
	case size == 1 && v.TableSize > 1:
		v.unsound(about, "%s has no opponent on table %d.", v.name(players[0]), t.Number)
	case size > v.MaxTableSize || size > v.TableSize && (v.swiss() || v.TableSize == 1):
		v.unsound(about, "Table %d has %d players, which is too many for this round.", t.Number, size)
	}
	v.games = append(v.games, game{t.Number, players})
}

func (v *review) readBye(id ID) {
	switch p, known := v.rank[id]; {
	case !known:
		v.unsound(say.Subject{Players: []int64{int64(id)}}, "A bye goes to someone who is not in the field.")
	case p == v.ringer:
		v.unsound(v.about(0, p), "%s is the ringer, and needs no bye.", v.name(p))
	default:
		if !v.swiss() {
			v.unsound(v.about(0, p), "%s has a bye, but this game seats everyone.", v.name(p))
		}
		v.games = append(v.games, game{players: []int{p}})
	}
}

func (v *review) read(r Round, played []int) {
	for _, t := range r.Tables {
		v.readTable(t, played)
	}
	for _, id := range r.Byes {
		v.readBye(id)
	}
	v.gameOf = slices.Repeat([]int{nobody}, len(v.players))
	for i, g := range v.games {
		for _, p := range g.players {
			if v.gameOf[p] != nobody {
				v.unsound(v.about(0, p), "%s is in the round more than once.", v.name(p))
			}
			v.gameOf[p] = i
		}
	}
	if missing, _ := v.without(v.games); len(missing) > 0 {
		v.unsound(v.about(0, missing...), "%s %s not in the round.", v.names(missing), say.Plural(len(missing), "is", "are"))
	}
}

// keeps reports whether the round has a fixed game.
func (v *review) keeps(fixed game) bool {
	at := v.gameOf[fixed.players[0]]
	return at != nobody && slices.Equal(v.games[at].players, fixed.players)
}

func (v *review) checkFixed() {
	for _, g := range v.fixed {
		switch {
		case !v.keeps(g) && v.isBye(g):
			v.warn(FixedBroken, v.about(0, g.players...), "%s was given a bye, but does not have it.", v.names(g.players))
		case !v.keeps(g):
			v.warn(FixedBroken, v.about(0, g.players...), "The fixed pairing of %s is broken.", v.names(g.players))
		case g.number != 0 && v.games[v.gameOf[g.players[0]]].number != g.number:
			v.warn(FixedBroken, v.about(0, g.players...), "The game of %s was locked to table %d, but is not on it.",
				v.names(g.players), g.number)
		}
	}
}

// metIn says when two players met, as in "in rounds 1 and 4". It is empty if they have not.
func (e *event) metIn(a, b int) string {
	if !e.barred.has(a, b) {
		return ""
	}
	var rounds []int
	for _, pair := range [][2]int{{a, b}, {b, a}} {
		for _, m := range e.players[pair[0]].Met {
			if m.Opponent == e.players[pair[1]].ID {
				rounds = append(rounds, m.Round)
			}
		}
	}
	slices.Sort(rounds)
	switch rounds = slices.Compact(rounds); {
	case len(rounds) == 0:
		return ""
	case rounds[0] < 1:
		return "before"
	}
	return say.Plural(len(rounds), "in round ", "in rounds ") + list(rounds, strconv.Itoa)
}

func (v *review) checkMeetings(g game) {
	for i, a := range g.players {
		for _, b := range g.players[i+1:] {
			if a == b {
				continue
			}
			if when := v.metIn(a, b); when != "" {
				v.warn(Rematch, v.about(g.number, a, b),
					"%s and %s have a rematch on table %d: they met %s. This is their %s meeting.",
					v.name(a), v.name(b), g.number, when, say.Ordinal(v.timesMet(a, b)+1))
			}
			if v.never[[2]int{a, b}] {
				v.warn(NeverPair, v.about(g.number, a, b), "%s and %s meet on table %d, but are on the never-pair list.",
					v.name(a), v.name(b), g.number)
			}
			if v.clubmates(a, b) {
				v.warn(Clubmates, v.about(g.number, a, b), "%s and %s, on table %d, are clubmates at %s.", v.name(a), v.name(b),
					g.number, v.players[a].Club)
			}
			for _, pair := range [][2]int{{a, b}, {b, a}} {
				if v.hasFaced(pair[0], pair[1]) {
					v.warn(FactionAgain, v.about(g.number, pair[0]), "%s faces %s again, on table %d.", v.name(pair[0]),
						v.players[pair[1]].Faction, g.number)
				}
			}
		}
	}
}

// resting returns the player who has a bye or plays the ringer in game i, or nobody.
func (v *review) resting(i int) int {
	players := v.games[i].players
	if i >= v.tables || len(players) == 2 && players[1] == v.ringer && players[0] != v.ringer {
		return players[0]
	}
	return nobody
}

// dueBye gives the lowest-ranked of the free players who have a game and the fewest byes, or nobody.
func (v *review) dueBye(free []int) int {
	due := nobody
	for _, p := range free {
		at := v.gameOf[p]
		if at != nobody && v.resting(at) == nobody && (due == nobody || v.players[p].Byes <= v.players[due].Byes) {
			due = p
		}
	}
	return due
}

func (v *review) checkByes(played []int) {
	if !v.swiss() {
		return
	}
	free, _ := v.without(v.fixed)
	due := v.dueBye(free)
	var unpaired []int
	for i := range v.games {
		p := v.resting(i)
		if p == nobody {
			continue
		}
		what := "has a bye"
		if i < v.tables {
			what = "plays the ringer"
		}
		if byes := v.players[p].Byes; due != nobody && byes > v.players[due].Byes {
			v.warn(UnfairBye, v.about(v.games[i].number, p), "%s %s after %d %s already, while %s has had fewer.", v.name(p),
				what, byes, say.Plural(byes, "bye", "byes"), v.name(due))
		}
		// Once the ringer's game is over, its player cannot take on a late arrival.
		if _, isFree := slices.BinarySearch(free, p); isFree && !slices.Contains(played, v.games[i].number) {
			unpaired = append(unpaired, p)
		}
	}
	if len(unpaired) > 1 {
		v.warn(ExtraBye, v.about(0, unpaired...), "%s each have a bye or the ringer, where one at most is needed.",
			v.names(unpaired))
	}
}

// checkLaterRounds warns of a dead end only when it is proved, and another round is known to avoid it.
func (v *review) checkLaterRounds() {
	if !v.sound || v.n > smallField || v.n < 2 || v.TableSize == 1 || v.RoundsAfter <= 0 {
		return
	}
	now, look := v.present(), v.newLookout(reviewEffort)
	v.look, v.later = look, look.depth(now.after(v.event, v.games), v.RoundsAfter)
	if v.later == v.RoundsAfter || look.effort <= 0 {
		return
	}
	best := v.newLookout(reviewEffort).depth(now, min(v.RoundsAfter, smallField)+1) - 1
	if best <= v.later {
		return
	}
	trouble, when := "a rematch", "in the next round"
	if look.tables[1] > 0 {
		trouble = "a rematch or an unfair bye"
	}
	if v.later > 0 {
		when = fmt.Sprintf("within the next %d rounds", v.later+1)
	}
	v.warn(LaterRematch, say.Subject{}, "This round forces %s %s. Another pairing leaves %d more %s without one.",
		trouble, when, best, say.Plural(best, "round", "rounds"))
}

// turn says which turn at a short table a player is having: "Ana's 2nd turn".
func (e *event) turn(p int) string {
	return e.name(p) + "'s " + say.Ordinal(e.players[p].ShortTables+1) + " turn"
}

func (v *review) checkShortTables() {
	if v.TableSize < 3 {
		return
	}
	// Where every table is short, nobody is worse off than anyone else.
	if !slices.ContainsFunc(v.games, func(g game) bool { return len(g.players) >= v.TableSize }) {
		return
	}
	for _, g := range v.games[:v.tables] {
		again := slices.DeleteFunc(slices.Clone(g.players), func(p int) bool { return v.players[p].ShortTables == 0 })
		if len(g.players) < v.TableSize && len(again) > 0 {
			v.warn(ShortAgain, v.about(g.number, again...), "%s %s at a short table again, on table %d. This is %s.",
				v.names(again), say.Plural(len(again), "is", "are"), g.number, list(again, v.turn))
		}
	}
}

func (v *review) checkTables() {
	used := make(map[int]bool, v.tables)
	top := v.topGames(v.games[:v.tables])
	for i, g := range v.games[:v.tables] {
		_, inHall := slices.BinarySearch(v.Hall, g.number)
		switch {
		case g.number < 1:
			v.warn(BadTable, v.about(0, g.players...), "A game has no table number.")
			continue
		case used[g.number]:
			v.warn(BadTable, v.about(g.number), "Table %d is used for more than one game.", g.number)
		case len(v.Hall) > 0 && !inHall:
			v.warn(BadTable, v.about(g.number), "Table %d is not one of the hall's usable tables.", g.number)
		}
		used[g.number] = true
		var again []int
		for _, p := range g.players {
			player := v.players[p]
			if player.FixedTable > 0 && player.FixedTable != g.number {
				v.warn(NeedsTable, v.about(g.number, p), "%s needs table %d, but is on table %d.", v.name(p), player.FixedTable,
					g.number)
			}
			if player.FixedTable != g.number && slices.Contains(player.Tables, g.number) {
				again = append(again, p)
			}
		}
		if len(again) > 0 && !slices.Contains(top, &v.games[i]) {
			v.warn(TableAgain, v.about(g.number, again...), "%s %s played on table %d before.", v.names(again),
				say.Plural(len(again), "has", "have"), g.number)
		}
	}
}
