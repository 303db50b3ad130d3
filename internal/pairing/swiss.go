package pairing

import (
	"cmp"
	"slices"

	"muster/internal/pairing/blossom"
	"muster/internal/say"
)

// arrange decides who plays whom, and returns the games with the best-ranked first.
func (e *event) arrange() ([]game, error) {
	pool, ringerFree := e.without(e.fixed)
	var games []game
	var err error
	switch {
	case len(pool) == 0:
	case e.TableSize == 1:
		for _, p := range pool {
			games = append(games, game{players: []int{p}})
		}
	case len(pool) == 1 && !e.swiss():
		err = say.New(NobodyToPlay, e.about(0, pool[0]),
			"The fixed tables leave %s with nobody to play. Unlock one of them.", e.name(pool[0]))
	case e.n <= smallField:
		games, err = e.arrangeSmall(pool, ringerFree)
	case e.swiss() || e.TableSize == 2 && len(pool)%2 == 0:
		games, err = e.match(pool, ringerFree, nil)
	default:
		games, err = e.seat(pool)
	}
	games = append(games, e.fixed...)
	sortGames(games)
	return games, err
}

func sortGames(games []game) {
	slices.SortFunc(games, func(a, b game) int { return cmp.Compare(a.players[0], b.players[0]) })
}

// standing holds what is left of a published round, for Repair: each player's opponent at an unbroken
// table, the player themselves for a bye, or nobody. It is nil when a round is paired afresh.
type standing []int

func (s standing) holds(a, b int) bool { return s != nil && s[a] == b }

// match pairs a pool exactly. If it is odd, one player has a bye or plays the ringer.
func (e *event) match(pool []int, ringerFree bool, was standing) ([]game, error) {
	weigh := func(e *event) (weights, error) { return e.swissWeights(len(pool), false, was != nil) }
	w, err := weigh(e)
	if err != nil {
		return nil, err
	}
	games := e.matchBy(w, pool, ringerFree, was)
	made := slices.DeleteFunc(slices.Clone(games), func(g game) bool {
		return was.holds(g.players[0], g.players[len(g.players)-1])
	})
	if e.worstRepeat(made) < 2 {
		return games, nil
	}
	fine, w, err := e.graded(weigh)
	if err != nil {
		return nil, err
	}
	return fine.matchBy(w, pool, ringerFree, was), nil
}

func (e *event) matchBy(w weights, pool []int, ringerFree bool, was standing) []game {
	games := make([]game, 0, len(pool)/2+1)
	if len(pool)%2 == 1 {
		at := e.oddOneOut(pool, ringerFree, was)
		games = append(games, e.byeGame(pool[at], ringerFree))
		pool = slices.Delete(slices.Clone(pool), at, at+1)
	}
	for u, v := range newPairGraph(e, pool, w, was).solve() {
		if u < v {
			games = append(games, game{players: []int{pool[u], pool[v]}})
		}
	}
	return games
}

func (e *event) byeGame(p int, ringerFree bool) game {
	if ringerFree {
		return game{players: []int{p, e.ringer}}
	}
	return game{players: []int{p}}
}

// byeOrder lists the places in the pool by their claim to the bye: fewest byes, then lowest rank.
func (e *event) byeOrder(pool []int) []int {
	order := make([]int, len(pool))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(e.players[pool[a]].Byes, e.players[pool[b]].Byes), b-a)
	})
	return order
}

// oddOneOut returns the place in the pool of the bye holder. No two players have an equal claim,
// so the priorities below the bye's have no say and it can be settled before them.
func (e *event) oddOneOut(pool []int, ringerFree bool, was standing) int {
	order := e.byeOrder(pool)
	// By Dirac's theorem, if everyone may play half of the others, any one can be left out with no rematch.
	if was == nil && !slices.ContainsFunc(pool, func(p int) bool { return e.barred.count(p) > len(pool)/2-1 }) {
		for _, at := range order {
			if !ringerFree || !e.barred.has(pool[at], e.ringer) {
				return at
			}
		}
	}
	return blossom.Solve(newByeGraph(e, pool, order, ringerFree, was))[len(pool)]
}
