package pairing

import (
	"slices"

	"muster/internal/say"
)

// Repair mends a published round after drops and late arrivals, changing the fewest tables and none that is played.
func Repair(f Field, published Round, played []int) (Round, error) {
	e, err := newEvent(f)
	if err != nil {
		return Round{}, err
	}
	r, err := e.newRepair(published, played)
	if err != nil {
		return Round{}, err
	}
	var games []game
	switch {
	case e.swiss():
		games, err = r.mendPairs()
	case e.TableSize == 1:
		games = r.intact
		for _, p := range r.arrivals {
			games = append(games, game{players: []int{p}})
		}
	default:
		games, err = r.mendTables()
	}
	if err != nil {
		return Round{}, err
	}
	return r.finish(games)
}

// A repair sorts a published round by what may happen to each part. Games hold only players still in the field.
type repair struct {
	*event
	published Round
	played    []int
	finished  []game // have a result
	intact    []game // have lost nobody, and may stay
	broken    []game // have lost someone
	byes      []int
	arrivals  []int // have no table, in a game with no byes
}

func (e *event) newRepair(published Round, played []int) (*repair, error) {
	r := &repair{event: e, published: published.bare(), played: played}
	numbers := map[int]bool{}
	for _, number := range played {
		numbers[number] = true
	}
	used := map[int]bool{}
	for i, t := range published.Tables {
		if t.Number < 1 || used[t.Number] {
			return nil, say.New(Unsound, e.about(t.Number),
				"The round cannot be mended until each game has a table of its own. Look at table %d.", t.Number)
		}
		used[t.Number] = true
		r.published.Tables[i].Cause, r.published.Tables[i].Reason = t.Cause, t.Reason
		players, whole := e.ranks(t.Players)
		switch g := (game{t.Number, players}); {
		case numbers[t.Number]:
			r.finished = append(r.finished, g)
		case whole && len(players) > 0 && e.seatable(players) && !e.isBye(g):
			r.intact = append(r.intact, g)
		default:
			r.broken = append(r.broken, g)
		}
	}
	byes, _ := e.ranks(published.Byes)
	r.byes = slices.DeleteFunc(byes, func(p int) bool { return p == e.ringer })

	all := slices.Concat(r.finished, r.intact, r.broken, []game{{players: r.byes}})
	seen := make([]bool, len(e.players))
	for _, g := range all {
		for _, p := range g.players {
			if seen[p] {
				return nil, say.New(Unsound, e.about(0, p), "The round cannot be mended while %s is in it more than once.",
					e.name(p))
			}
			seen[p] = true
		}
	}
	if e.swiss() {
		return r, nil
	}
	// Where there are no byes, a bye holder is someone to seat, as is anyone left alone at a table.
	r.broken = slices.DeleteFunc(r.broken, func(g game) bool {
		return e.TableSize == 1 || len(g.players) > e.MaxTableSize
	})
	r.byes = nil
	r.arrivals, _ = e.without(slices.Concat(r.finished, r.intact, r.broken))
	return r, nil
}

// isFixed reports whether the organiser fixed exactly this game.
func (r *repair) isFixed(g game) bool {
	return slices.ContainsFunc(r.fixed, func(fixed game) bool { return slices.Equal(fixed.players, g.players) })
}

// mendPairs matches everyone who has no result, where a pair that already stands costs nothing.
func (r *repair) mendPairs() ([]game, error) {
	was := standing(slices.Repeat([]int{nobody}, len(r.players)))
	games := slices.Clone(r.intact)
	for _, g := range r.intact {
		was[g.players[0]], was[g.players[1]] = g.players[1], g.players[0]
	}
	for _, p := range r.byes {
		was[p], games = p, append(games, game{players: []int{p}})
	}
	if loose, _ := r.without(slices.Concat(r.finished, games)); len(loose) == 0 {
		return games, nil
	}

	// A fixed pairing stays if it stands, and is made if that breaks no table.
	busy := make([]bool, len(r.players))
	for _, g := range slices.Concat(r.finished, r.intact) {
		for _, p := range g.players {
			busy[p] = true
		}
	}
	games = nil
	for _, g := range r.fixed {
		stands := was.holds(g.players[0], g.players[len(g.players)-1])
		if stands || !slices.ContainsFunc(g.players, func(p int) bool { return busy[p] }) {
			games = append(games, game{players: g.players})
		}
	}
	pool, ringerFree := r.without(slices.Concat(r.finished, games))
	matched, err := r.match(pool, ringerFree, was)
	return append(games, matched...), err
}

// seats gives the table at which each player with no result was sitting.
func (r *repair) seats() map[int]int {
	sat := map[int]int{}
	for _, g := range slices.Concat(r.intact, r.broken) {
		for _, p := range g.players {
			if p != r.ringer {
				sat[p] = g.number
			}
		}
	}
	return sat
}

// finish puts back the tables that stand as they were published, and finds numbers for the others.
func (r *repair) finish(games []game) (Round, error) {
	before := map[int]game{} // by best-ranked player
	mend := &mending{sat: r.seats()}
	for _, g := range r.intact {
		before[g.players[0]] = g
	}
	stands := map[int]bool{}
	for _, g := range r.finished {
		stands[g.number] = true
	}
	var changed []game
	for _, g := range games {
		if old := before[g.players[0]]; slices.Equal(old.players, g.players) {
			stands[old.number] = true
		} else {
			changed = append(changed, game{players: g.players})
		}
	}
	var kept []Table
	explained := map[int]Table{}
	for _, t := range r.published.Tables {
		if stands[t.Number] {
			kept = append(kept, t)
			mend.standing = append(mend.standing, t.Number)
			explained[t.Number] = t
		} else {
			mend.vacated = append(mend.vacated, t.Number)
		}
	}
	sortGames(changed)
	if err := r.number(changed, mend); err != nil {
		return Round{}, err
	}
	for _, g := range changed {
		if len(g.players) > 1 {
			cause := r.because(Mended, "the round was mended after a drop or a late arrival", g.players...)
			explained[g.number] = Table{Cause: cause, Reason: r.sentence(g, cause)}
		}
	}
	round := r.round(changed)
	if round.Tables = append(round.Tables, kept...); len(round.Tables) == 0 {
		if err := r.enough(); err != nil {
			return Round{}, err
		}
	}
	sortTables(round.Tables)
	round = r.review(round, r.played...)
	// Ranks shift when the field changes, so a fresh reason for an old table would mislead.
	for i, t := range round.Tables {
		round.Tables[i].Cause, round.Tables[i].Reason = explained[t.Number].Cause, explained[t.Number].Reason
	}
	return round, nil
}
