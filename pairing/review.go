package pairing

import (
	"fmt"
	"slices"
	"strconv"
)

// Review returns a copy of the round with its reasons and warnings worked out afresh. It moves nobody,
// takes any round however wrong, and is quick enough to run after every swap.
func Review(f Field, r Round) Round {
	e, err := newEvent(f)
	if err != nil {
		r = r.bare()
		r.Warnings = []string{err.Error()}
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
	warnings []string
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
	for i, reason := range v.reasons() {
		r.Tables[i].Reason = reason
	}
	r.Warnings = v.warnings
	return r
}

func (v *review) warn(format string, args ...any) {
	v.warnings = append(v.warnings, fmt.Sprintf(format, args...))
}

func (v *review) unsound(format string, args ...any) {
	v.sound = false
	v.warn(format, args...)
}

func (v *review) read(r Round, played []int) {
	for _, t := range r.Tables {
		players, known := v.ranks(t.Players)
		switch size := len(t.Players); {
		case !known && slices.Contains(played, t.Number):
			v.sound = false
		case !known:
			v.unsound("Table %d seats someone who is not in the field.", t.Number)
		case size == 0:
			v.unsound("Table %d has no players.", t.Number)
		case size == 1 && v.TableSize > 1:
			v.unsound("%s has no opponent on table %d.", v.name(players[0]), t.Number)
		case size > v.MaxTableSize || size > v.TableSize && (v.swiss() || v.TableSize == 1):
			v.unsound("Table %d has %d players, which is too many for this round.", t.Number, size)
		}
		v.games = append(v.games, game{t.Number, players})
	}
	for _, id := range r.Byes {
		switch p, known := v.rank[id]; {
		case !known:
			v.unsound("A bye goes to someone who is not in the field.")
		case p == v.ringer:
			v.unsound("%s is the ringer, and needs no bye.", v.name(p))
		default:
			if !v.swiss() {
				v.unsound("%s has a bye, but this game seats everyone.", v.name(p))
			}
			v.games = append(v.games, game{players: []int{p}})
		}
	}
	v.gameOf = slices.Repeat([]int{nobody}, len(v.players))
	for i, g := range v.games {
		for _, p := range g.players {
			if v.gameOf[p] != nobody {
				v.unsound("%s is in the round more than once.", v.name(p))
			}
			v.gameOf[p] = i
		}
	}
	if missing, _ := v.without(v.games); len(missing) > 0 {
		v.unsound("%s %s not in the round.", v.names(missing), plural(len(missing), "is", "are"))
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
			v.warn("%s was given a bye, but does not have it.", v.names(g.players))
		case !v.keeps(g):
			v.warn("The fixed pairing of %s is broken.", v.names(g.players))
		case g.number != 0 && v.games[v.gameOf[g.players[0]]].number != g.number:
			v.warn("The game of %s was locked to table %d, but is not on it.", v.names(g.players), g.number)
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
	return plural(len(rounds), "in round ", "in rounds ") + list(rounds, strconv.Itoa)
}

func (v *review) checkMeetings(g game) {
	for i, a := range g.players {
		for _, b := range g.players[i+1:] {
			if a == b {
				continue
			}
			if when := v.metIn(a, b); when != "" {
				v.warn("%s and %s have a rematch on table %d: they met %s.", v.name(a), v.name(b), g.number, when)
			}
			if v.never[[2]int{a, b}] {
				v.warn("%s and %s meet on table %d, but are on the never-pair list.", v.name(a), v.name(b), g.number)
			}
			if v.clubmates(a, b) {
				v.warn("%s and %s, on table %d, are clubmates at %s.", v.name(a), v.name(b), g.number, v.players[a].Club)
			}
			for _, pair := range [][2]int{{a, b}, {b, a}} {
				if v.hasFaced(pair[0], pair[1]) {
					v.warn("%s faces %s again, on table %d.", v.name(pair[0]), v.players[pair[1]].Faction, g.number)
				}
			}
		}
	}
}

// resting returns the player who has a bye or plays the ringer in game i, or nobody.
func (v *review) resting(i int) int {
	if players := v.games[i].players; i >= v.tables || len(players) == 2 && players[1] == v.ringer && players[0] != v.ringer {
		return players[0]
	}
	return nobody
}

func (v *review) checkByes(played []int) {
	if !v.swiss() {
		return
	}
	due := nobody
	free, _ := v.without(v.fixed)
	for _, p := range free {
		if at := v.gameOf[p]; at != nobody && v.resting(at) == nobody && (due == nobody || v.players[p].Byes <= v.players[due].Byes) {
			due = p
		}
	}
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
			v.warn("%s %s after %d %s already, while %s has had fewer.", v.name(p), what, byes, plural(byes, "bye", "byes"), v.name(due))
		}
		// Once the ringer's game is over, its player cannot take on a late arrival.
		if _, isFree := slices.BinarySearch(free, p); isFree && !slices.Contains(played, v.games[i].number) {
			unpaired = append(unpaired, p)
		}
	}
	if len(unpaired) > 1 {
		v.warn("%s each have a bye or the ringer, where one at most is needed.", v.names(unpaired))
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
	v.warn("This round forces %s %s. Another pairing leaves %d more %s without one.", trouble, when, best, plural(best, "round", "rounds"))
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
			v.warn("%s %s at a short table again, on table %d.", v.names(again), plural(len(again), "is", "are"), g.number)
		}
	}
}

func (v *review) checkTables() {
	used := make(map[int]bool, v.tables)
	for _, g := range v.games[:v.tables] {
		_, inHall := slices.BinarySearch(v.Hall, g.number)
		switch {
		case g.number < 1:
			v.warn("A game has no table number.")
			continue
		case used[g.number]:
			v.warn("Table %d is used for more than one game.", g.number)
		case len(v.Hall) > 0 && !inHall:
			v.warn("Table %d is not one of the hall's usable tables.", g.number)
		}
		used[g.number] = true
		var again []int
		for _, p := range g.players {
			player := v.players[p]
			if player.FixedTable > 0 && player.FixedTable != g.number {
				v.warn("%s needs table %d, but is on table %d.", v.name(p), player.FixedTable, g.number)
			}
			if player.FixedTable != g.number && slices.Contains(player.Tables, g.number) {
				again = append(again, p)
			}
		}
		if len(again) > 0 {
			v.warn("%s %s played on table %d before.", v.names(again), plural(len(again), "has", "have"), g.number)
		}
	}
}
