package pairing_test

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"muster/pairing"
)

// The checker reads the rules afresh and shares no code with the engine. It scores a round as a list,
// one entry for each priority, and finds the best by trying everything.

// A plan is a round as groups of ranks. A group of one has the bye, or plays the ringer.
type plan [][]int

type checker struct {
	Field
	met        [][]int // how often, with the ringer in the last column
	never      [][]bool
	ringerFree bool
	forecasts  map[string]score
}

func same(a, b string) bool {
	squash := func(s string) string { return strings.Join(strings.Fields(s), "") }
	return squash(a) != "" && strings.EqualFold(squash(a), squash(b))
}

func newChecker(f Field) *checker {
	c := &checker{Field: f, ringerFree: f.Ringer != nil, forecasts: map[string]score{}}
	for _, a := range f.Entrants {
		var met []int
		var never []bool
		for _, b := range append(slices.Clone(f.Entrants), pairing.Entrant{ID: ringerID}) {
			others := slices.DeleteFunc(slices.Clone(a.Met), func(m pairing.Meeting) bool { return m.Opponent == b.ID })
			met = append(met, len(a.Met)-len(others))
			never = append(never, slices.Contains(f.Never, [2]ID{a.ID, b.ID}) || slices.Contains(f.Never, [2]ID{b.ID, a.ID}))
		}
		c.met, c.never = append(c.met, met), append(c.never, never)
	}
	return c
}

// planOf fails unless everyone is in the round once and every game has its own table.
func planOf(t *testing.T, f Field, r Round) (p plan) {
	t.Helper()
	rank, numbers := map[ID]int{}, map[int]bool{}
	for i, player := range f.Entrants {
		rank[player.ID] = i
	}
	add := func(ids []ID) {
		var group []int
		for _, id := range ids {
			if at, ok := rank[id]; ok {
				group = append(group, at)
				delete(rank, id)
			} else if id != ringerID || f.Ringer == nil {
				t.Fatalf("%d is seated twice or is a stranger: %s", id, layout(r))
			}
		}
		p = append(p, group)
	}
	for _, table := range r.Tables {
		if table.Number < 1 || numbers[table.Number] || len(table.Players) < min(2, f.TableSize) {
			t.Fatalf("table %d is wrong: %s", table.Number, layout(r))
		}
		numbers[table.Number] = true
		add(table.Players)
	}
	for _, id := range r.Byes {
		add([]ID{id})
	}
	if len(rank) > 0 {
		t.Fatalf("%v are left out: %s", rank, layout(r))
	}
	return p
}

// sizes follows the rule for tables of three to six, and gives a bye as a table of one.
func (c *checker) sizes(n int) []int {
	if c.TableSize == 2 {
		sizes := slices.Repeat([]int{2}, n/2)
		if n%2 == 1 && c.NoByes {
			sizes[0] = 3
		} else if n%2 == 1 {
			sizes = append(sizes, 1)
		}
		return sizes
	}
	if n == c.TableSize+1 && n <= c.MaxTableSize {
		return []int{n}
	}
	sizes := make([]int, (n+c.TableSize-1)/c.TableSize)
	for i := range n {
		sizes[i%len(sizes)]++
	}
	return sizes
}

// plans visits every way to seat the players whose groups pass the test, until visit returns false.
func plans(players, sizes []int, made plan, test func([]int) bool, visit func(plan) bool) bool {
	if len(players) == 0 {
		return visit(made)
	}
	for i, size := range sizes {
		if slices.Contains(sizes[:i], size) {
			continue
		}
		for chosen := 1; chosen < 1<<len(players); chosen += 2 {
			if bits.OnesCount(uint(chosen)) != size {
				continue
			}
			var group, rest []int
			for at, p := range players {
				if chosen>>at&1 == 1 {
					group = append(group, p)
				} else {
					rest = append(rest, p)
				}
			}
			if test(group) && !plans(rest, slices.Delete(slices.Clone(sizes), i, i+1), append(made, group), test, visit) {
				return false
			}
		}
	}
	return true
}

func anyGroup([]int) bool { return true }

func upTo(n int) (all []int) {
	for i := range n {
		all = append(all, i)
	}
	return all
}

func (c *checker) short(group []int) bool {
	return len(group) > 1 && len(group) < c.TableSize || c.TableSize == 2 && len(group) == 3
}

func (c *checker) after(p plan) *checker {
	next := *c
	next.Entrants, next.met = slices.Clone(c.Entrants), nil
	for _, row := range c.met {
		next.met = append(next.met, slices.Clone(row))
	}
	for _, group := range p {
		for _, a := range group {
			for _, b := range group {
				next.met[a][b]++
			}
			if c.short(group) {
				next.Entrants[a].ShortTables++
			}
			if len(group) == 1 {
				next.Entrants[a].Byes++
				next.met[a][len(c.Entrants)]++
			}
		}
	}
	return &next
}

// ahead counts the rounds, up to most, that can be played with no rematch and fair byes.
func (c *checker) ahead(most int) (best int) {
	if most <= 0 {
		return 0
	}
	fair := func(group []int) bool {
		return c.repeats(group).rematches() == 0 && (len(group) > 1 ||
			!slices.ContainsFunc(c.Entrants, func(p pairing.Entrant) bool { return p.Byes < c.Entrants[group[0]].Byes }))
	}
	plans(upTo(len(c.Entrants)), c.sizes(len(c.Entrants)), nil, fair, func(p plan) bool {
		best = max(best, 1+c.after(p).ahead(most-1))
		return best < most
	})
	return best
}

// repeats scores a group's meetings, and its turns at a short table or with the bye.
func (c *checker) repeats(group []int) (s score) {
	meet := func(a, b int) {
		if times := c.met[a][b]; times > 0 || c.never[a][b] {
			s[meetings+mostTimes-max(times, 1)]++
		}
	}
	for i, a := range group {
		for _, b := range group[:i] {
			meet(a, b)
		}
		times := 0
		if c.short(group) {
			times = c.Entrants[a].ShortTables
		} else if len(group) == 1 {
			times = c.Entrants[a].Byes
		}
		if times > 0 {
			s[turns+mostTimes-times]++
		}
	}
	if len(group) == 1 && c.ringerFree {
		meet(group[0], len(c.Entrants))
	}
	return s
}

// forecast is the fewest repeats that some rounds can add up to, when each in its turn has the fewest that it can.
func (c *checker) forecast(rounds int) score {
	if rounds == 0 {
		return score{}
	}
	key := fmt.Sprint(rounds, c.met)
	for _, p := range c.Entrants {
		key += fmt.Sprint(" ", p.Byes, p.ShortTables)
	}
	if known, ok := c.forecasts[key]; ok {
		return known
	}
	var ties []plan
	least, best := score{math.MaxInt64}, score{math.MaxInt64}
	plans(upTo(len(c.Entrants)), c.sizes(len(c.Entrants)), nil, anyGroup, func(p plan) bool {
		var s score
		for _, group := range p {
			s = s.plus(c.repeats(group))
		}
		if s.less(least) {
			least, ties = s, nil
		}
		if s == least {
			ties = append(ties, slices.Clone(p))
		}
		return true
	})
	for _, p := range ties {
		if s := least.plus(c.after(p).forecast(rounds - 1)); s.less(best) {
			best = s
		}
	}
	c.forecasts[key] = best
	return best
}

// hasRepeat reports whether anyone meets again, or is at a short table again while others are not at one.
func (c *checker) hasRepeat(p plan) bool {
	uneven := slices.ContainsFunc(p, func(group []int) bool { return !c.short(group) })
	return slices.ContainsFunc(p, func(group []int) bool {
		s := c.repeats(group)
		return s.rematches() > 0 || uneven && c.short(group) && s.turnsAgain() > 0
	})
}

// mostTimes is the most earlier meetings, or turns, that a score has an entry for.
const mostTimes = 12

// Repeats have an entry for each number of earlier times, the highest first.
const (
	meetings     = 0
	turns        = meetings + mostTimes
	roundsLost   = turns + mostTimes
	laterRepeats = roundsLost + 1
)

// The priorities that follow, in order. Swiss and seating each leave the other's at zero.
const (
	highBye = laterRepeats + 2*mostTimes + iota
	clubmates
	pointGaps
	factionsOrHighShort
	rankGaps
	priorities
)

type score [priorities]int64

func (s score) less(other score) bool { return slices.Compare(s[:], other[:]) < 0 }

func (s score) sum(from int) (count int64) {
	for _, entry := range s[from : from+mostTimes] {
		count += entry
	}
	return count
}

func (s score) rematches() int64 { return s.sum(meetings) }

func (s score) turnsAgain() int64 { return s.sum(turns) }

func (s score) plus(other score) score {
	for i := range s {
		s[i] += other[i]
	}
	return s
}

func (c *checker) scoreGroup(group []int) (s score) {
	s = c.repeats(group)
	above := func(p int) int64 { return int64(len(c.Entrants) - p) }
	if len(group) == 1 {
		s[highBye] = above(group[0])
		return s
	}
	for _, i := range group {
		a := c.Entrants[i]
		if c.short(group) {
			s[factionsOrHighShort] += above(i)
		}
		for _, j := range group {
			b := c.Entrants[j]
			if i != j && c.AvoidFactions && slices.ContainsFunc(a.Faced, func(f string) bool { return same(f, b.Faction) }) {
				s[factionsOrHighShort]++
			}
			if i >= j {
				continue
			}
			if c.AvoidClubs && same(a.Club, b.Club) {
				s[clubmates]++
			}
			s[pointGaps] += (a.Points - b.Points) * (a.Points - b.Points)
			s[rankGaps] += int64((i - j) * (i - j))
		}
	}
	return s
}

// scoreNow leaves out the look-ahead.
func (c *checker) scoreNow(p plan) (s score) {
	for _, group := range p {
		s = s.plus(c.scoreGroup(group))
	}
	return s
}

// score scores a whole round. One that must have a repeat looks ahead to the later repeats too.
func (c *checker) score(p, fixed plan) score {
	s := c.scoreNow(p)
	s[roundsLost] = int64(c.RoundsAfter - c.after(p).ahead(c.RoundsAfter))
	free := slices.DeleteFunc(slices.Clone(p), func(group []int) bool {
		return slices.Contains(slices.Concat(fixed...), group[0])
	})
	if c.hasRepeat(free) {
		later := c.after(p).forecast(c.RoundsAfter)
		copy(s[laterRepeats:], later[:roundsLost])
	}
	return s
}

// best tries every round that keeps the fixed groups.
func (c *checker) best(fixed plan) score {
	free := slices.DeleteFunc(upTo(len(c.Entrants)), func(p int) bool {
		return slices.Contains(slices.Concat(fixed...), p)
	})
	best := score{math.MaxInt64}
	plans(free, c.sizes(len(free)), fixed, anyGroup, func(p plan) bool {
		if c.scoreNow(p).less(best) {
			if s := c.score(p, fixed); s.less(best) {
				best = s
			}
		}
		return true
	})
	return best
}

// bestPairs is best for two-player fields too large to list, with no look-ahead.
func (c *checker) bestPairs() score {
	n := len(c.Entrants)
	groups := map[[2]int]score{}
	for a := range n {
		groups[[2]int{a, n}] = c.scoreGroup([]int{a})
		for b := a + 1; b < n; b++ {
			groups[[2]int{a, b}] = c.scoreGroup([]int{a, b})
		}
	}
	known := map[uint]score{0: {}}
	var finish func(left uint) score
	finish = func(left uint) score {
		best, ok := known[left]
		if ok {
			return best
		}
		best = score{math.MaxInt64}
		a := bits.TrailingZeros(left)
		for b := a + 1; b <= n; b++ {
			if left>>b&1 == 1 {
				if s := groups[[2]int{a, b}].plus(finish(left &^ (1<<a | 1<<b))); s.less(best) {
					best = s
				}
			}
		}
		known[left] = best
		return best
	}
	return finish(1<<(n+n%2) - 1)
}

// bestNumbers tries every way to give tables to games listed in rank order. Trying them in
// rising order makes the first of the best the one with better games lower.
func bestNumbers(f Field, games [][]ID, hall []int) (best []int) {
	least := math.MaxInt
	var try func(given []int, faults int)
	try = func(given []int, faults int) {
		if faults >= least {
			return
		}
		if len(given) == len(games) {
			best, least = slices.Clone(given), faults
			return
		}
		for _, number := range hall {
			more := 0
			for _, id := range games[len(given)] {
				p := entrant(f, id)
				if p.FixedTable != 0 && p.FixedTable != number {
					more += 1000
				}
				if p.FixedTable != number && slices.Contains(p.Tables, number) {
					more++
				}
			}
			if !slices.Contains(given, number) {
				try(append(given, number), faults+more)
			}
		}
	}
	try(nil, 0)
	return best
}
