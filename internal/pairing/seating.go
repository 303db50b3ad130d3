package pairing

import "slices"

// A seating is a large field at tables of three or more, improved by swapping players.
type seating struct {
	e      *event
	w      weights
	pool   []int
	tables [][]int // of places in the pool
	at     []int   // each place's table
	pairs  []cost  // every pair's cost, if the pool is small enough to keep them
	dirty  []int   // places whose swaps have not been tried since their table changed
	queued []bool
	swaps  [][2]int // since the last kick, so that it can be undone
	gain   cost     // the change in cost over those swaps
	effort int
	random uint64
}

const (
	swapReach       = 14 // how far in rank a player with no fault looks for a swap
	effortPerPlayer = 5000
	leastEffort     = 300_000
	mostEffort      = 3_000_000
	pairsKeptUpTo   = 320
)

// seat starts from the standings and improves on them. If that leaves a third meeting or a third turn
// at a short table, it carries on with graded prices.
func (e *event) seat(pool []int) ([]game, error) {
	weigh := func(e *event) (weights, error) { return e.seatingWeights(len(pool)) }
	w, err := weigh(e)
	if err != nil {
		return nil, err
	}
	s := e.newSeating(pool)
	games := s.improve(w)
	if e.worstRepeat(games) >= 2 {
		if _, w, err = e.graded(weigh); err != nil {
			return nil, err
		}
		games = s.improve(w)
	}
	if e.TableSize != 2 {
		return games, nil
	}
	// Once the table of three is chosen, the others can be paired exactly.
	three := games[len(games)-1]
	rest := slices.DeleteFunc(slices.Clone(pool), func(p int) bool { return slices.Contains(three.players, p) })
	games, err = e.match(rest, false, nil)
	return append(games, three), err
}

// improve swaps until no swap helps. Then, for a fixed number of steps,
// it shakes a few tables, settles them again and keeps the result unless it is worse.
func (s *seating) improve(w weights) []game {
	s.w = w
	n := len(s.pool)
	if n <= pairsKeptUpTo {
		s.pairs = make([]cost, n*n)
		for i := range s.pairs {
			s.pairs[i] = s.e.pairCost(&s.w, s.pool[i/n], s.pool[i%n])
		}
	}
	for _, table := range s.tables {
		s.touch(table)
	}
	s.effort = 10 * mostEffort
	s.settle()
	for s.effort = min(max(effortPerPlayer*n, leastEffort), mostEffort); s.effort > 0 && len(s.tables) > 1; {
		s.swaps, s.gain = s.swaps[:0], cost{}
		s.kick()
		s.settle()
		if (cost{}).Less(s.gain) {
			for _, swap := range slices.Backward(s.swaps) {
				s.exchange(swap[0], swap[1])
			}
		}
	}

	games := make([]game, len(s.tables))
	for i, table := range s.tables {
		for _, v := range slices.Sorted(slices.Values(table)) {
			games[i].players = append(games[i].players, s.pool[v])
		}
	}
	return games
}

func (e *event) newSeating(pool []int) *seating {
	n := len(pool)
	s := &seating{e: e, pool: pool, at: make([]int, n), queued: make([]bool, n), random: uint64(e.Seed)}
	sizes, next := e.shapeFor(n), 0
	for _, size := range []int{6, 5, 4, 3, 2} {
		if e.TableSize == 2 && size <= 3 {
			size = 5 - size // the table of three goes last
		}
		for range sizes[size] {
			table := make([]int, size)
			for i := range table {
				table[i], s.at[next] = next, len(s.tables)
				next++
			}
			s.tables = append(s.tables, table)
		}
	}
	return s
}

// draw returns a number below n. It is SplitMix64, written out so that no Go release can change a round.
func (s *seating) draw(n int) int {
	s.random += 0x9e3779b97f4a7c15
	z := (s.random ^ s.random>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return int((z ^ z>>31) % uint64(n))
}

// share is what v would cost in the seat that holder has now.
func (s *seating) share(v, holder int) (c cost) {
	table := s.tables[s.at[holder]]
	for _, other := range table {
		switch {
		case other == holder:
		case s.pairs != nil:
			c = c.Add(s.pairs[v*len(s.pool)+other])
		default:
			c = c.Add(s.e.pairCost(&s.w, s.pool[v], s.pool[other]))
		}
	}
	if s.e.isShort(len(table)) {
		c = c.Add(s.e.shortCost(&s.w, s.pool[v]))
	}
	return c
}

// faulty reports whether v's seat breaks a priority that outranks points.
func (s *seating) faulty(v int) bool {
	lightest := s.w.shortAgain.at(1)
	if s.e.AvoidClubs {
		lightest = s.w.club
	}
	return !s.share(v, v).Less(lightest)
}

func (s *seating) change(u, v int) cost {
	return s.share(u, v).Add(s.share(v, u)).Sub(s.share(u, u)).Sub(s.share(v, v))
}

func (s *seating) exchange(u, v int) {
	tu, tv := s.tables[s.at[u]], s.tables[s.at[v]]
	tu[slices.Index(tu, u)], tv[slices.Index(tv, v)] = v, u
	s.at[u], s.at[v] = s.at[v], s.at[u]
}

func (s *seating) swap(u, v int) {
	s.gain, s.swaps = s.gain.Add(s.change(u, v)), append(s.swaps, [2]int{u, v})
	s.exchange(u, v)
	s.touch(s.tables[s.at[u]])
	s.touch(s.tables[s.at[v]])
}

func (s *seating) touch(table []int) {
	for _, v := range table {
		if !s.queued[v] {
			s.queued[v], s.dirty = true, append(s.dirty, v)
		}
	}
}

// settle makes each waiting player's best swap, until none helps. A player with a fault
// looks further and further afield.
func (s *seating) settle() {
	for i := 0; i < len(s.dirty); i++ {
		u := s.dirty[i]
		s.queued[u] = false
		best, with := cost{}, nobody
		for reach := swapReach; s.effort > 0; reach *= 4 {
			for v := max(u-reach, 0); v <= min(u+reach, len(s.pool)-1); v++ {
				s.effort--
				if s.at[v] == s.at[u] {
					continue
				}
				if change := s.change(u, v); change.Less(best) {
					best, with = change, v
				}
			}
			if with != nobody || reach >= len(s.pool) || !s.faulty(u) {
				break
			}
		}
		if with != nobody {
			s.swap(u, with)
		}
	}
	s.dirty = s.dirty[:0]
}

// kick makes a few swaps at random in one part of the standings: near a fault, if it comes on one.
func (s *seating) kick() {
	n := len(s.pool)
	centre := s.draw(n)
	for tries := s.draw(2) * 16; tries > 0 && !s.faulty(centre); tries-- {
		centre = s.draw(n)
	}
	low, high := max(centre-swapReach, 0), min(centre+swapReach+1, n)
	for u, left := centre, 2+s.draw(3); left > 0; left-- {
		v := low + s.draw(high-low)
		s.effort--
		if s.at[u] != s.at[v] {
			s.swap(u, v)
		}
		table := s.tables[s.at[v]]
		u = table[s.draw(len(table))]
	}
}
