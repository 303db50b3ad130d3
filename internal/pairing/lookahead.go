package pairing

import "slices"

// Whether later rounds exist is a hard question in general, so each search has a fixed number of steps.
// Steps, unlike seconds, are the same on every machine.
const (
	pairEffort   = 3_000_000
	reviewEffort = 200_000
)

// An outlook is all that later rounds of a small field depend on.
type outlook struct {
	open  [smallField]set // whom each player may still meet
	byes  [smallField]int8
	byeOK set // who may still have the bye: with a ringer, those who may still meet them
}

func (e *event) present() (o outlook) {
	fewest := slices.MinFunc(e.Entrants, func(a, b Entrant) int { return a.Byes - b.Byes }).Byes
	for a := range e.n {
		for b := range e.n {
			if a != b && !e.barred.has(a, b) {
				o.open[a] |= only(b)
			}
		}
		// Nobody this far ahead on byes can be due another before the pairs run out.
		o.byes[a] = int8(min(uint(e.players[a].Byes-fewest), 2*smallField))
		if e.ringer == nobody || !e.barred.has(a, e.ringer) {
			o.byeOK |= only(a)
		}
	}
	return o
}

// after is the outlook once these games have been played.
func (o outlook) after(e *event, games []game) outlook {
	for _, g := range games {
		switch last := g.players[len(g.players)-1]; {
		case last == e.ringer:
			o.byes[g.players[0]]++
			o.byeOK &^= only(g.players[0])
		case len(g.players) == 1:
			o.byes[last]++
		default:
			o.meet(setOf(g.players))
		}
	}
	return o
}

func (o *outlook) meet(table set) {
	for s := table; s != 0; s = s.rest() {
		o.open[s.first()] &^= table
	}
}

// allows reports whether a whole round is one that the search would count: the usual tables,
// nobody meeting again, and a fair bye.
func (o outlook) allows(e *event, games []game) bool {
	var sizes shape
	for _, g := range games {
		table := setOf(slices.DeleteFunc(slices.Clone(g.players), func(p int) bool { return p == e.ringer }))
		sizes[table.len()]++
		if table.len() == 1 && o.dueBye(e.n)&o.byeOK&table == 0 {
			return false
		}
		for s := table; s != 0; s = s.rest() {
			if s.rest()&^o.open[s.first()] != 0 {
				return false
			}
		}
	}
	return sizes == e.shapeFor(e.n)
}

// dueBye is the players with the fewest byes.
func (o *outlook) dueBye(n int) (due set) {
	fewest := slices.Min(o.byes[:n])
	for p, byes := range o.byes[:n] {
		if byes == fewest {
			due |= only(p)
		}
	}
	return due
}

// A lookout searches for later rounds. When its effort runs out it answers no.
type lookout struct {
	n        int
	ringer   bool
	tables   shape
	smallest int // table, the bye aside
	pairs    int // who meet in one round
	effort   int
	known    map[question]bool
}

type question struct {
	outlook
	rounds int
}

func (e *event) newLookout(effort int) *lookout {
	l := &lookout{
		n: e.n, ringer: e.ringer != nobody, tables: e.shapeFor(e.n), smallest: 2, effort: effort, known: map[question]bool{},
	}
	for size := largestTable; size >= 2; size-- {
		if l.tables[size] > 0 {
			l.smallest = size
			l.pairs += int(l.tables[size]) * size * (size - 1) / 2
		}
	}
	return l
}

// depth is how many rounds, up to most, can follow with nobody meeting again and fair byes.
func (l *lookout) depth(o outlook, most int) (rounds int) {
	for rounds < most && l.possible(o, rounds+1) {
		rounds++
	}
	return rounds
}

func (l *lookout) possible(o outlook, rounds int) bool {
	if rounds == 0 {
		return true
	}
	if l.effort -= l.n; l.effort <= 0 || !l.plausible(&o, rounds) {
		return false
	}
	q := question{o, rounds}
	answer, ok := l.known[q]
	if !ok {
		a := attempt{lookout: l, question: q, began: l.effort}
		answer = a.begin()
		l.known[q] = answer
	}
	return answer
}

// mostByes is the most byes that p could fairly have in some rounds.
func (l *lookout) mostByes(o *outlook, p, rounds int) (count int) {
	if l.tables[1] == 0 || o.byeOK&only(p) == 0 {
		return 0
	}
	for ; !l.ringer || count == 0; count++ {
		wait := count
		for other, byes := range o.byes[:l.n] {
			if other != p {
				wait += max(int(o.byes[p])+count-int(byes), 0)
			}
		}
		if wait >= rounds {
			break
		}
	}
	return count
}

// plausible counts opponents: each player needs enough, and so does the field as a whole.
func (l *lookout) plausible(o *outlook, rounds int) bool {
	ends, mustRest := 0, 0
	for p, open := range o.open[:l.n] {
		ends += open.len()
		if lack := rounds*(l.smallest-1) - open.len(); lack > 0 {
			mustRest += lack
			if lack > l.mostByes(o, p, rounds) {
				return false
			}
		}
	}
	return ends >= 2*l.pairs*rounds && mustRest <= rounds
}

// oddCutsHold checks what two-player rounds need of every odd set of players: in each round,
// one of them plays outside the set or has the bye.
func (l *lookout) oddCutsHold(o *outlook, rounds int) bool {
	var reach [smallField]int
	for p := range l.n {
		reach[p] = o.open[p].len() + l.mostByes(o, p, rounds)
	}
	l.effort -= 1 << l.n / 8
	// A Gray code visits every set by adding or removing one player at a time.
	var inside set
	leaving := 0
	for step := 1; step < 1<<l.n; step++ {
		p := set(step).first()
		change := reach[p] - 2*(o.open[p]&inside).len()
		if inside ^= only(p); inside&only(p) == 0 {
			change = -change
		}
		if leaving += change; step%2 == 1 && leaving < rounds {
			return false
		}
	}
	return true
}

// An attempt builds the first of some rounds in every way, and asks whether the others can follow.
type attempt struct {
	*lookout
	question
	began    int // the effort left at the start
	checked  bool
	hopeless bool
}

// begin uses the fact that rounds can be played in any order, so far as the byes allow: if something
// cannot happen in the first round it cannot happen in any, and is struck out.
func (a *attempt) begin() bool {
	all, tables := everyone(a.n), a.tables
	if tables[1] > 0 {
		tables[1] = 0
		due := a.dueBye(a.n)
		for s := due; s != 0 && !a.hopeless; s = s.rest() {
			p := s.first()
			if a.byeOK&only(p) != 0 {
				next := a.outlook
				next.byes[p]++
				if a.ringer {
					next.byeOK &^= only(p)
				}
				if a.fill(&next, all&^only(p), tables) {
					return true
				}
			}
			if a.rounds >= due.len() {
				break // all who are due must have their bye
			}
			a.byeOK &^= only(p)
		}
		return false
	}
	p := tightest(&a.outlook, all)
	for a.open[p].len() >= a.rounds*(a.smallest-1) && !a.hopeless {
		pair := only(p) | only(a.open[p].first())
		next := a.outlook
		if a.seat(&next, pair, next.open[p]&next.open[next.open[p].first()], all, tables) {
			return true
		}
		a.meet(pair)
	}
	return false
}

// tightest is the player with the fewest possible opponents among those left.
func tightest(o *outlook, left set) (player int) {
	fewest := smallField
	for s := left; s != 0; s = s.rest() {
		if choices := (o.open[s.first()] & left).len(); choices < fewest {
			player, fewest = s.first(), choices
		}
	}
	return player
}

func (a *attempt) fill(o *outlook, left set, tables shape) bool {
	if left != 0 {
		p := tightest(o, left)
		return a.seat(o, only(p), o.open[p]&left, left, tables)
	}
	if a.possible(*o, a.rounds-1) {
		return true
	}
	// The check of odd sets is too slow for every step, and pays only once a search is in trouble.
	const trouble = 5000
	if !a.checked && a.tables[3] == 0 && a.smallest == 2 && a.began-a.effort > trouble {
		a.checked, a.hopeless = true, !a.oddCutsHold(&a.outlook, a.rounds)
	}
	return false
}

// seat closes a table if one of its size is wanted, or else adds to it from those who may meet all at it.
func (a *attempt) seat(o *outlook, table, from, left set, tables shape) bool {
	a.effort--
	if a.effort <= 0 {
		a.hopeless = true
	}
	size := table.len()
	if tables[size] > 0 && !a.hopeless {
		fewer, before := tables, o.open
		fewer[size]--
		o.meet(table)
		if a.fill(o, left&^table, fewer) {
			return true
		}
		o.open = before
	}
	if !slices.ContainsFunc(tables[size+1:], func(count int16) bool { return count > 0 }) {
		return false
	}
	for ; from != 0 && !a.hopeless; from = from.rest() {
		if p := from.first(); a.seat(o, table|only(p), from.rest()&o.open[p], left, tables) {
			return true
		}
	}
	return false
}
