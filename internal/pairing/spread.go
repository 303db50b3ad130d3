package pairing

// spreadEffort is how many tables a search for the evenest spread may price.
const spreadEffort = 1_500_000

// A spreader finds the least tally that the later rounds of a small field can add up to,
// when each of them in its turn has the least tally that it can.
type spreader struct {
	e      *event
	tables shape
	effort int
	known  map[prospect]bound
}

type prospect struct {
	ledger
	rounds int
}

// A bound is the least tally of a prospect, or else one that it cannot go below.
type bound struct {
	tally
	exact bool
}

// boundless exceeds every tally.
var boundless = tally{meetings: digit[tallyDigits].Times(tallyBase * 2)}

func (e *event) newSpreader() *spreader {
	return &spreader{e: e, tables: e.shapeFor(e.n), effort: spreadEffort, known: map[prospect]bound{}}
}

// least returns the least tally of some rounds if that is below the limit, and otherwise one that is not below it.
// The answer means nothing once the effort has run out.
func (s *spreader) least(l ledger, rounds int, limit tally) tally {
	key := prospect{l, rounds}
	b, seen := s.known[key]
	if !seen {
		b.tally = l.floor(s.e, s.tables, rounds)
	}
	// A look-up takes about as long as pricing a table for each player.
	s.effort -= s.e.n
	if !b.exact && b.less(limit) && s.effort > 0 {
		b = s.search(l, rounds, b.tally, limit)
		s.known[key] = b
	}
	return b.tally
}

func (s *spreader) search(l ledger, rounds int, floor, limit tally) bound {
	ringerFree := s.e.ringer != nobody
	first := newRanking(func(table set) price {
		s.effort--
		return price{strict: l.tally(s.e, table, ringerFree)}
	}, everyone(s.e.n), s.tables)
	if rounds == 1 {
		return bound{first.strict, true}
	}
	// Repeats only get dearer, so no later round is cheaper than this one.
	if each := first.strict.times(rounds); floor.less(each) {
		floor = each
	}
	if !floor.less(limit) {
		return bound{floor, false}
	}
	best := limit
	for floor.less(best) && s.effort > 0 {
		tables := first.next()
		if tables == nil {
			break
		}
		later := s.least(l.after(s.e, s.e.gamesAt(tables, ringerFree)), rounds-1, best.sub(first.strict))
		if total := first.strict.add(later); total.less(best) {
			best = total
		}
	}
	return bound{best, best.less(limit)}
}

// evenest returns the first of the rounds on offer that leaves the least tally, or nil if there is no time to tell.
// It looks one round further at a time, and keeps the answer of the longest look that it could finish.
func (s *spreader) evenest(start ledger, offer func(int) []game) (chosen []game) {
	for rounds := 1; rounds <= min(s.e.RoundsAfter, longestLook); rounds++ {
		best, least := chosen, boundless
		for i := 0; s.effort > 0; i++ {
			games := offer(i)
			if games == nil {
				break
			}
			next := start.after(s.e, games)
			if t := s.least(next, rounds, least); t.less(least) && s.effort > 0 {
				best, least = games, t
			}
			// Rounds that tie leave the same floor, unless a never-pair pair stands in for a rematch.
			if len(s.e.never) == 0 && least == next.floor(s.e, s.tables, rounds) {
				break
			}
		}
		if s.effort > 0 || rounds == 1 {
			chosen = best
		}
	}
	return chosen
}

// favours reports whether one whole round leaves a lower tally than another, over any number of the later rounds.
func (s *spreader) favours(games, other []game) bool {
	now := s.e.ledger()
	for rounds := 1; rounds <= min(s.e.RoundsAfter, longestLook) && s.effort > 0; rounds++ {
		own := s.least(now.after(s.e, games), rounds, boundless)
		if own.less(s.least(now.after(s.e, other), rounds, own.add(tally{turns: digit[1]}))) && s.effort > 0 {
			return true
		}
	}
	return false
}
