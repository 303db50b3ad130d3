package pairing

import (
	"cmp"
	"slices"
	"strings"

	"muster/internal/say"
)

const (
	largestTable = 6
	nobody       = -1
	// maxSpread keeps a squared gap in points within 64 bits.
	maxSpread = 1 << 31
)

var errSpread = refuse(BadField,
	"The players' tournament points are too far apart to pair exactly. "+
		"Check the scoring system and any points set by hand.")

// event is a checked Field with its look-ups. A player is known by their rank, counted from 0.
// The ringer, if one can play, comes after the last.
type event struct {
	Field
	n       int // players, without the ringer
	ringer  int // n, or nobody
	players []*Entrant
	rank    map[ID]int
	traits  []traits
	spread  uint64 // the greatest of the scaled points
	barred  bitMatrix
	faced   bitMatrix
	never   map[[2]int]bool
	tiers   tiers
	fixed   []game
	freed   []say.Message // warnings about entries of Fixed that cannot be kept
}

// traits are what a pair's cost depends on. Club and faction are 0 when blank or not avoided.
type traits struct {
	points        int64 // above the lowest, divided by the common factor
	club, faction int32
}

// A game is a table being worked on, its players in rank order. A lone player in a Swiss round has a bye.
type game struct {
	number  int
	players []int
}

func newEvent(f Field) (*event, error) {
	if err := checkSettings(f); err != nil {
		return nil, err
	}
	e := &event{Field: f, n: len(f.Entrants), ringer: nobody, rank: make(map[ID]int, len(f.Entrants)+1)}
	e.tiers = flat()
	e.MaxTableSize = min(max(f.MaxTableSize, f.TableSize), largestTable)
	if f.TableSize == 2 && f.NoByes {
		e.MaxTableSize = max(e.MaxTableSize, 3)
	}
	e.Hall = slices.Compact(slices.Sorted(slices.Values(f.Hall)))
	for i := range f.Entrants {
		e.players = append(e.players, &f.Entrants[i])
	}
	if f.Ringer != nil && e.swiss() {
		e.ringer, e.players = e.n, append(e.players, f.Ringer)
	}
	for p, player := range e.players {
		if _, twice := e.rank[player.ID]; twice {
			return nil, say.New(BadField, e.about(0, p), "%s is in the field twice.", e.name(p))
		}
		e.rank[player.ID] = p
	}
	e.traits = make([]traits, len(e.players))
	if err := e.scalePoints(); err != nil {
		return nil, err
	}
	e.readHistory()
	e.readAllegiances()
	e.readFixed()
	return e, nil
}

func checkSettings(f Field) error {
	switch {
	case len(f.Entrants) > MaxEntrants:
		return refuse(BadField, "There are %d players, and a round takes at most %d.", len(f.Entrants), MaxEntrants)
	case f.TableSize < 1 || f.TableSize > largestTable:
		return refuse(BadField, "A table seats from 1 to %d players, not %d.", largestTable, f.TableSize)
	case f.MaxTableSize != 0 && f.TableSize > f.MaxTableSize:
		return refuse(BadField, "Tables of %d were asked for, but this game seats at most %d.", f.TableSize, f.MaxTableSize)
	case len(f.Hall) > 0 && slices.Min(f.Hall) < 1:
		return refuse(BadField, "The hall lists table %d, but table numbers start at 1.", slices.Min(f.Hall))
	}
	return nil
}

// swiss reports whether the round has two-player tables with a bye or the ringer for an odd field.
func (e *event) swiss() bool { return e.TableSize == 2 && !e.NoByes }

func (e *event) isBye(g game) bool { return e.swiss() && len(g.players) == 1 }

func (e *event) enough() error {
	switch {
	case e.n == 0:
		return refuse(NobodyToPlay, "There is nobody to pair: no players are active.")
	case len(e.players) == 1 && e.TableSize > 1:
		return say.New(NobodyToPlay, e.about(0, 0), "A round needs at least two players, and only %s is active.", e.name(0))
	}
	return nil
}

func (e *event) scalePoints() error {
	if e.n == 0 || e.TableSize == 1 {
		return nil
	}
	lowest := e.Entrants[0].Points
	for _, player := range e.players[:e.n] {
		lowest = min(lowest, player.Points)
	}
	// Unsigned subtraction is exact even when the signed difference would overflow.
	above := func(p int) uint64 { return uint64(e.Entrants[p].Points) - uint64(lowest) }
	var factor uint64
	for p := range e.n {
		for rest := above(p); rest != 0; {
			factor, rest = rest, factor%rest
		}
	}
	for p := range e.n {
		scaled := above(p) / max(factor, 1)
		if scaled > maxSpread {
			return errSpread
		}
		e.traits[p].points, e.spread = int64(scaled), max(e.spread, scaled)
	}
	return nil
}

// readHistory bars a pair if either player's record says that they met.
func (e *event) readHistory() {
	e.barred = newBitMatrix(len(e.players), len(e.players))
	bar := func(a, b int) {
		if a != b {
			e.barred.set(a, b)
			e.barred.set(b, a)
		}
	}
	for p, player := range e.players {
		for _, m := range player.Met {
			if other, ok := e.rank[m.Opponent]; ok {
				bar(p, other)
			}
		}
	}
	e.never = make(map[[2]int]bool, len(e.Never))
	for _, ids := range e.Never {
		if pair, ok := e.ranks(ids[:]); ok {
			bar(pair[0], pair[1])
			e.never[[2]int(pair)] = true
		}
	}
}

func (e *event) readAllegiances() {
	clubs, factions := newLabels(), newLabels()
	for p, player := range e.players[:e.n] {
		if e.AvoidClubs {
			e.traits[p].club = clubs.number(player.Club)
		}
		if e.AvoidFactions && e.TableSize == 2 {
			e.traits[p].faction = factions.number(player.Faction)
		}
	}
	inPlay := factions.count
	e.faced = newBitMatrix(len(e.players), int(inPlay)+1)
	if inPlay == 0 {
		return
	}
	for p, player := range e.players[:e.n] {
		for _, name := range player.Faced {
			if faction := factions.number(name); faction != 0 && faction <= inPlay {
				e.faced.set(p, int(faction))
			}
		}
	}
}

// readFixed keeps the fixed tables that can stand. Of two that clash, the earlier wins.
func (e *event) readFixed() {
	holder := map[int]int{} // player to index in e.fixed
	numbers := map[int]bool{}
	for _, t := range e.Fixed {
		players, known := e.ranks(t.Players)
		if len(t.Players) == 0 {
			continue
		}
		if !known {
			e.release(players, "it names someone who is no longer in the field")
			continue
		}
		if !e.seatable(players) {
			e.release(players, "it is not a table that this game can have")
			continue
		}
		at := len(e.fixed)
		if i := slices.IndexFunc(players, func(p int) bool { _, held := holder[p]; return held }); i >= 0 {
			// A grudge whose table is then locked comes twice, and is no clash.
			if at = holder[players[i]]; !slices.Equal(e.fixed[at].players, players) {
				e.release(players, e.name(players[i])+" is in another one")
				continue
			}
		} else {
			e.fixed = append(e.fixed, game{players: players})
		}
		for _, p := range players {
			holder[p] = at
		}
		if g := &e.fixed[at]; t.Number > 0 && g.number == 0 && !e.isBye(*g) {
			if numbers[t.Number] {
				e.freed = append(e.freed, say.New(FixedBroken, e.about(0, players...),
					"Table %d is locked twice, so the game of %s goes elsewhere.", t.Number, e.names(players)))
				continue
			}
			g.number, numbers[t.Number] = t.Number, true
		}
	}
}

func (e *event) release(players []int, why string) {
	whose := "A fixed pairing"
	if len(players) > 0 {
		whose = "The fixed pairing of " + e.names(players)
	}
	e.freed = append(e.freed, say.New(FixedBroken, e.about(0, players...), "%s is set aside: %s.", whose, why))
}

// seatable reports whether sorted players can make one table, or one bye.
func (e *event) seatable(players []int) bool {
	switch {
	case len(slices.Compact(slices.Clone(players))) < len(players):
		return false
	case e.TableSize == 1:
		return len(players) == 1
	case e.swiss():
		return len(players) <= 2 && players[0] != e.ringer
	}
	return len(players) >= 2 && len(players) <= e.MaxTableSize
}

// ranks returns the known players among ids in rank order, and whether that is all of them.
func (e *event) ranks(ids []ID) (players []int, all bool) {
	players = make([]int, 0, len(ids))
	for _, id := range ids {
		if p, ok := e.rank[id]; ok {
			players = append(players, p)
		}
	}
	slices.Sort(players)
	return players, len(players) == len(ids)
}

// without lists the players who are in none of the games, and says whether the ringer is free too.
func (e *event) without(games []game) (pool []int, ringerFree bool) {
	taken := make([]bool, len(e.players))
	for _, g := range games {
		for _, p := range g.players {
			taken[p] = true
		}
	}
	for p := range e.n {
		if !taken[p] {
			pool = append(pool, p)
		}
	}
	return pool, e.ringer != nobody && !taken[e.ringer]
}

func (e *event) clubmates(a, b int) bool {
	return e.traits[a].club != 0 && e.traits[a].club == e.traits[b].club
}

// hasFaced reports whether a has already played against b's faction.
func (e *event) hasFaced(a, b int) bool { return e.faced.has(a, int(e.traits[b].faction)) }

func (e *event) round(games []game) Round {
	r := Round{Tables: slices.Grow([]Table(nil), len(games))}
	for _, g := range games {
		ids := make([]ID, len(g.players))
		for i, p := range g.players {
			ids[i] = e.players[p].ID
		}
		if e.isBye(g) {
			r.Byes = append(r.Byes, ids[0])
		} else {
			r.Tables = append(r.Tables, Table{Number: g.number, Players: ids})
		}
	}
	sortTables(r.Tables)
	return r
}

func sortTables(tables []Table) {
	slices.SortStableFunc(tables, func(a, b Table) int { return cmp.Compare(a.Number, b.Number) })
}

// labels numbers names from 1, ignoring case and spacing. A blank name is 0.
type labels struct {
	typed, folded map[string]int32
	count         int32
}

func newLabels() *labels { return &labels{typed: map[string]int32{}, folded: map[string]int32{"": 0}} }

func (l *labels) number(name string) int32 {
	if number, ok := l.typed[name]; ok {
		return number
	}
	// Upper case first, so that letters with two lower-case forms agree.
	key := strings.ToLower(strings.ToUpper(strings.Join(strings.Fields(name), "")))
	number, ok := l.folded[key]
	if !ok {
		l.count++
		number, l.folded[key] = l.count, l.count
	}
	l.typed[name] = number
	return number
}
