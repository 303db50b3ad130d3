package pairing

import "muster/internal/pairing/blossom"

// A tally counts repeats in a small field: meetings, and then turns at a short table or with the bye.
// Each is a number with a digit for every count of earlier times, so that one fourth meeting outweighs all thirds.
type tally struct{ meetings, turns cost }

const (
	tallyDigits = 12
	tallyBase   = 1 << 10
	// longestLook keeps a digit from overflowing: a round of a small field has at most 40 pairs.
	longestLook = 25
)

// digit is what one repeat adds, by the number of earlier times.
var digit = func() (d [tallyDigits + 1]cost) {
	d[1] = blossom.From(1)
	for i := 2; i < len(d); i++ {
		d[i] = d[i-1].Times(tallyBase)
	}
	return d
}()

func (a tally) add(b tally) tally { return tally{a.meetings.Add(b.meetings), a.turns.Add(b.turns)} }

func (a tally) sub(b tally) tally { return tally{a.meetings.Sub(b.meetings), a.turns.Sub(b.turns)} }

func (a tally) times(k int) tally {
	return tally{a.meetings.Times(uint64(k)), a.turns.Times(uint64(k))}
}

func (a tally) less(b tally) bool {
	return a.meetings.Less(b.meetings) || a.meetings == b.meetings && a.turns.Less(b.turns)
}

// A ledger is how often each pair of a small field has met, and how many turns each player has had.
// Both are counted from the fewest in the field, which changes no comparison, and stop at tallyDigits.
type ledger struct {
	met   [smallField + 1][smallField]uint8 // by the lower-ranked player, or the ringer, and then the other
	never [smallField + 1]set               // pairs that count as having met, though met says not
	turns [smallField]uint8
}

func (e *event) ledger() (l ledger) {
	turns := func(p int) int {
		if e.swiss() {
			return e.players[p].Byes
		}
		return max(e.players[p].ShortTables, 0)
	}
	fewestMet, fewestTurns := e.timesMet(0, 1), turns(0)
	for a := range e.n {
		fewestTurns = min(fewestTurns, turns(a))
		for b := a + 1; b < len(e.players); b++ {
			fewestMet = min(fewestMet, e.timesMet(a, b))
		}
	}
	for a := range e.n {
		l.turns[a] = uint8(min(uint(turns(a)-fewestTurns), tallyDigits))
		for b := a + 1; b < len(e.players); b++ {
			l.met[b][a] = uint8(min(e.timesMet(a, b)-fewestMet, tallyDigits))
			if fewestMet == 0 && e.never[[2]int{a, b}] {
				l.never[b] |= only(a)
			}
		}
	}
	return l
}

// takesTurn reports whether a table of this size is a short one or the bye.
func (e *event) takesTurn(size int) bool { return size == 1 || e.isShort(size) }

func (l *ledger) meeting(a, b int) cost {
	if l.never[b]&only(a) != 0 {
		return digit[max(l.met[b][a], 1)]
	}
	return digit[l.met[b][a]]
}

// tally counts the repeats at one table. A lone player has the bye, or plays the ringer if that is free.
func (l *ledger) tally(e *event, table set, ringerFree bool) (t tally) {
	size := table.len()
	if size == 1 && ringerFree {
		t.meetings = l.meeting(table.first(), e.ringer)
	}
	turn := e.takesTurn(size)
	for s := table; s != 0; s = s.rest() {
		a := s.first()
		for others := s.rest(); others != 0; others = others.rest() {
			t.meetings = t.meetings.Add(l.meeting(a, others.first()))
		}
		if turn {
			t.turns = t.turns.Add(digit[l.turns[a]])
		}
	}
	return t
}

// after is the ledger once these games have been played.
func (l ledger) after(e *event, games []game) ledger {
	for _, g := range games {
		turn := e.takesTurn(len(g.players)) || g.players[len(g.players)-1] == e.ringer
		for i, a := range g.players {
			for _, b := range g.players[i+1:] {
				l.met[b][a] = min(l.met[b][a]+1, tallyDigits)
			}
			if turn && a != e.ringer {
				l.turns[a] = min(l.turns[a]+1, tallyDigits)
			}
		}
	}
	return l
}

// floor is the tally of some rounds if their meetings and turns could be shared out with perfect evenness.
func (l *ledger) floor(e *event, tables shape, rounds int) tally {
	var met, metRinger, turns counts
	for b := range e.n {
		turns[l.turns[b]]++
		metRinger[l.met[e.n][b]]++
		for a := range b {
			met[l.met[b][a]]++
		}
	}
	pairs, seats := 0, 0
	for size, count := range tables {
		pairs += int(count) * size * (size - 1) / 2
		if e.takesTurn(size) {
			seats += int(count) * size
		}
	}
	t := tally{met.fill(pairs * rounds), turns.fill(seats * rounds)}
	if e.ringer != nobody {
		t.meetings = t.meetings.Add(metRinger.fill(seats * rounds))
	}
	return t
}

// counts is how many pairs, or players, have had each number of times.
type counts [tallyDigits + 1]int

// fill prices some more times, each given to whoever has had the fewest.
func (c *counts) fill(more int) (sum cost) {
	level := 0
	for times, count := range c[:tallyDigits] {
		level += count
		given := min(level, more)
		sum = sum.Add(digit[times].Times(uint64(given)))
		more -= given
	}
	return sum.Add(digit[tallyDigits].Times(uint64(more)))
}
