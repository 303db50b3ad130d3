package pairing

import (
	"slices"

	"muster/internal/say"
)

// mendTables mends a round of larger tables. A table that has lost someone plays on if two are left.
// Those with no table fill its empty seats first, since it has changed anyway, and then make new tables.
func (r *repair) mendTables() ([]game, error) {
	_, w, err := r.graded(func(e *event) (weights, error) { return e.seatingWeights(e.n) })
	if err != nil {
		return nil, err
	}
	loose := slices.Clone(r.arrivals)
	var changed []game
	empty := 0
	for _, g := range r.broken {
		if len(g.players) < 2 {
			loose = append(loose, g.players...)
			continue
		}
		changed = append(changed, game{players: slices.Clone(g.players)})
		empty += max(r.TableSize-len(g.players), 0)
	}
	slices.Sort(loose)

	filling := min(empty, len(loose))
	if len(loose)-filling == 1 && filling > 0 && r.MaxTableSize == r.TableSize {
		filling-- // two can make a new table, and one cannot
	}
	for range filling {
		who, where := r.bestSeat(&w, loose, changed, func(g game) bool { return len(g.players) < r.TableSize })
		changed[where] = changed[where].with(loose[who])
		loose = slices.Delete(loose, who, who+1)
	}
	if len(loose) == 1 {
		return r.seatOne(&w, loose[0], changed)
	}
	fresh, err := r.seatApart(loose)
	return slices.Concat(r.intact, changed, fresh), err
}

func (g game) with(p int) game {
	players := append(slices.Clone(g.players), p)
	slices.Sort(players)
	return game{players: players}
}

// bestSeat returns the indexes of the player and the game that suit each other best,
// among the games that pass the test. The game is nobody if none does.
func (r *repair) bestSeat(w *weights, players []int, games []game, test func(game) bool) (who, where int) {
	var least cost
	where = nobody
	for at, g := range games {
		if !test(g) {
			continue
		}
		for i, p := range players {
			var c cost
			for _, other := range g.players {
				c = c.Add(r.pairCost(w, p, other))
			}
			if where == nobody || c.Less(least) {
				least, who, where = c, i, at
			}
		}
	}
	return who, where
}

// seatOne finds a place for a single player: an empty seat, or else a share of a full table's players.
func (r *repair) seatOne(w *weights, p int, changed []game) ([]game, error) {
	games := slices.Concat(changed, r.intact)
	below := func(size int) func(game) bool {
		return func(g game) bool { return len(g.players) < size && !r.isFixed(g) }
	}
	type choice struct {
		among []game
		test  func(game) bool
	}
	choices := []choice{
		{changed, below(r.MaxTableSize)},
		{games, below(r.TableSize)},
		{games, below(r.MaxTableSize)},
		{changed, below(largestTable + 1)},
		{games, below(largestTable + 1)},
	}
	if r.TableSize == 2 {
		// A table of three and one more make two proper games, which beats a second table of three.
		three := func(g game) bool { return len(g.players) == 3 && !r.isFixed(g) }
		choices = []choice{{games, three}, {changed, below(3)}, {games, below(3)}}
	}
	for _, c := range choices {
		_, at := r.bestSeat(w, []int{p}, c.among, c.test)
		if at == nobody {
			continue
		}
		joined := games[at].with(p)
		if size := len(joined.players); size <= r.MaxTableSize && (r.TableSize > 2 || size == 3) {
			games[at] = joined
			return games, nil
		}
		split, err := r.seatApart(joined.players)
		return append(slices.Delete(games, at, at+1), split...), err
	}
	return nil, say.New(NobodyToPlay, r.about(0, p),
		"%s has nobody to play, because every other table has a result or is locked.", r.name(p))
}

// seatApart seats some players among themselves by the usual rules.
func (r *repair) seatApart(players []int) ([]game, error) {
	if len(players) == 0 {
		return nil, nil
	}
	f := r.Field
	f.Entrants, f.Fixed, f.RoundsAfter = nil, nil, 0
	for _, p := range players {
		f.Entrants = append(f.Entrants, *r.players[p])
	}
	few, err := newEvent(f)
	if err != nil {
		return nil, err
	}
	games, err := few.arrange()
	for _, g := range games {
		for i, p := range g.players {
			g.players[i] = players[p]
		}
	}
	return games, err
}
