package knockout

import (
	"slices"

	"muster/internal/format"
	"muster/scoring"
)

const thirdPlace = "Third place"

// Bracket gives the cut as it stands.
func (f Format) Bracket(e *scoring.Event) *Bracket { return f.asOf(e, len(e.Rounds)) }

// asOf gives the cut without the rounds after the given one.
func (f Format) asOf(e *scoring.Event, after int) *Bracket {
	b := &Bracket{Cut: e.Cuts[0], Settled: len(e.Rounds) > e.Cuts[0].After, Seeds: f.seeds(e)}
	size := 1 << Depth(len(b.Seeds))
	slots := placed(b.Seeds, size)
	for number := b.After + 1; size > 1; number, size = number+1, size/2 {
		p := f.played(e, number, after)
		round := Round{Number: number, Published: p.published}
		var title string
		round.Title, title = titles(size)
		for pair := range slices.Chunk(slots, 2) {
			round.Matches = append(round.Matches, p.match(title, pair[0], pair[1], len(b.Rounds) == 0))
		}
		if size == 2 && b.ThirdPlace && len(b.Seeds) >= 4 {
			semis := b.Rounds[len(b.Rounds)-1].Matches
			round.Third = new(p.match(thirdPlace, semis[0].Loser(), semis[1].Loser(), false))
		}
		b.Rounds, slots = append(b.Rounds, round), survivors(round, b.Reseed)
	}
	if len(b.Rounds) > 0 {
		b.Champion = slots[0]
	}
	return b
}

// seeds gives those that were kept or, until there are any, the best sides that are still in.
func (f Format) seeds(e *scoring.Event) (seeds []Slot) {
	add := func(side format.Side) {
		seeds = append(seeds, Slot{Side: side.ID, Seed: len(seeds) + 1, Name: side.Name, Left: !side.In})
	}
	cut := e.Cuts[0]
	if len(e.Seeds) == 0 || len(e.Rounds) <= cut.After {
		for _, row := range f.Before.Table(upTo(e, cut.After), cut.After) {
			if row.In && len(seeds) < cut.Top {
				add(row.Side)
			}
		}
		return seeds
	}
	all := f.Sides.All(e)
	for _, seed := range e.Seeds {
		side := format.Side{ID: seed.Side}
		if i := slices.IndexFunc(all, func(s format.Side) bool { return s.ID == seed.Side }); i >= 0 {
			side = all[i]
		}
		add(side)
	}
	return seeds
}

// survivors gives the lines of the round that follows. Reseeded ones are empty until all of them are known.
func survivors(round Round, reseed bool) []Slot {
	slots := make([]Slot, len(round.Matches))
	for i, m := range round.Matches {
		slots[i] = m.Winner()
	}
	switch {
	case !reseed:
		return slots
	case slices.ContainsFunc(slots, Slot.Empty):
		return make([]Slot, len(slots))
	}
	slices.SortFunc(slots, func(a, b Slot) int { return a.Seed - b.Seed })
	return placed(slots, len(slots))
}

// played is what the event holds of one round of a cut.
type played struct {
	published bool
	// ahead is true of a round that is still to be published.
	ahead   bool
	matches map[format.SideID]format.Match
	sent    map[format.SideID]bool
}

func (f Format) played(e *scoring.Event, round, after int) played {
	p := played{
		published: round <= min(after, len(e.Rounds)), ahead: after >= len(e.Rounds) && round > len(e.Rounds),
		matches: map[format.SideID]format.Match{}, sent: map[format.SideID]bool{},
	}
	if !p.published {
		return p
	}
	for _, m := range f.Sides.Matches(e, round) {
		p.matches[m.Sides[0]], p.matches[m.Sides[1]] = m, m
	}
	delete(p.matches, 0)
	for _, a := range e.Advances {
		p.sent[a.Side] = p.sent[a.Side] || a.Round == round
	}
	return p
}

// match fills in one box. In the first round an empty slot is a bye, and in any other it is still to be filled.
func (p played) match(title string, a, b Slot, first bool) Match {
	m := Match{Title: title, State: ToPlay}
	for i, s := range []Slot{a, b} {
		m.Slots[i] = Slot{Side: s.Side, Seed: s.Seed, Name: s.Name, Left: s.Left}
	}
	high, low := m.Seated()
	ofHigh, highCame := p.matches[high.Side]
	_, lowCame := p.matches[low.Side]
	switch {
	case low.Empty() && first:
		return m.wonBy(high.Side, Bye)
	case low.Empty():
		m.State = Waiting
	case highCame && lowCame:
		return p.result(m, ofHigh)
	case lowCame:
		return m.wonBy(low.Side, Walkover)
	case p.published, p.ahead && high.Left && low.Left:
		// Where neither came the higher seed keeps the place, so that the order stays total.
		return m.wonBy(high.Side, Walkover)
	}
	return m
}

// result gives a box the scores of its published match, and its winner.
func (p played) result(m Match, match format.Match) Match {
	m.Tables, m.victor = match.Tables, match.Winner
	for i := range m.Slots {
		if seat := slices.Index(match.Sides[:], m.Slots[i].Side); seat >= 0 {
			m.Slots[i].Score, m.Slots[i].Kills = match.Scores[seat], match.Kills[seat]
		}
	}
	for _, slot := range m.Slots {
		if p.sent[slot.Side] {
			return m.wonBy(slot.Side, SentThrough)
		}
	}
	if m.Has(match.Winner) {
		return m.wonBy(match.Winner, Won)
	}
	if match.Done {
		m.State = Undecided
	}
	return m
}

func (m Match) wonBy(side format.SideID, state State) Match {
	m.State = state
	for i := range m.Slots {
		m.Slots[i].Won = m.Slots[i].Side == side
	}
	return m
}
