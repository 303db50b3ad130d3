package roster

import (
	"slices"

	"muster/internal/say"
)

// pairTests say whether a row is a pair of the event, from the strongest evidence to the weakest.
var pairTests = []func(*person, *Known) bool{
	func(p *person, k *Known) bool { return p.step.Pair.shares(k.ImportedPair) == 2 },
	func(p *person, k *Known) bool { return p.step.Pair.shares(k.Pair) == 2 },
	func(p *person, k *Known) bool { return p.isCalled(k) && p.overlaps(k) },
	(*person).overlaps,
	// Two new people under an old name would inherit its games.
	func(p *person, k *Known) bool { return p.isCalled(k) && !k.Played },
}

func (p *person) isCalled(k *Known) bool {
	key := say.Key(p.entry.Name)
	return key != "" && (key == say.Key(k.Imported.Name) || key == say.Key(k.Now.Name))
}

func (p *person) overlaps(k *Known) bool {
	return p.step.Pair.shares(k.Pair)+p.step.Pair.shares(k.ImportedPair) > 0
}

// matchPairs sets each row's known pair, and gives the rows that can be imported.
func matchPairs(pairs []*person, known []Known) []*person {
	byName := map[string][]*Known{}
	for i, k := range known {
		for _, name := range []string{
			k.Now.Name, k.Imported.Name, k.Pair[0].Name, k.Pair[1].Name, k.ImportedPair[0].Name, k.ImportedPair[1].Name,
		} {
			if name != "" {
				byName[say.Key(name)] = append(byName[say.Key(name)], &known[i])
			}
		}
	}
	claimed := map[*Known]*person{}
	for _, test := range pairTests {
		for _, p := range pairs {
			keys := p.step.Pair.keys()
			for _, k := range slices.Concat(byName[keys[0]], byName[keys[1]], byName[say.Key(p.entry.Name)]) {
				if p.known == nil && claimed[k] == nil && test(p, k) {
					p.known, claimed[k] = k, p
				}
			}
		}
	}
	return withoutDoubleBookings(pairs, known)
}

// outcome is who the pair's people will be: a member whom the sheet has not changed stays as the event has them.
func (p *person) outcome() Pair {
	k := p.known
	if k == nil {
		return p.step.Pair
	}
	pair := p.step.Pair.alignedTo(k.Pair).alignedTo(k.ImportedPair)
	for i, key := range pair.keys() {
		if key == say.Key(k.ImportedPair[i].Name) {
			pair[i] = k.Pair[i]
		}
	}
	return pair
}

// withoutDoubleBookings skips each row that would put someone into a second pair.
// A skipped row leaves its pair as it was, which can rule out another, so it looks until nothing changes.
func withoutDoubleBookings(pairs []*person, known []Known) []*person {
	for {
		staying, before := whoStays(pairs, known), len(pairs)
		pairs = slices.DeleteFunc(pairs, func(p *person) bool {
			for _, m := range p.outcome() {
				if k := staying[say.Key(m.Name)]; k != nil && k != p.known {
					p.step.say("%s is already in the event, in the pair %s.", m.Name, k.Now.Name)
					return true
				}
			}
			return false
		})
		if len(pairs) == before {
			return pairs
		}
	}
}

// whoStays gives the pair of each person in the event whom the rows leave where they are, by say.Key.
func whoStays(pairs []*person, known []Known) map[string]*Known {
	staying := map[string]*Known{}
	for i, k := range known {
		for _, key := range k.Pair.keys() {
			staying[key] = &known[i]
		}
	}
	for _, p := range pairs {
		if p.known == nil {
			continue
		}
		after := p.outcome().keys()
		for _, key := range p.known.Pair.keys() {
			if !slices.Contains(after[:], key) {
				delete(staying, key)
			}
		}
	}
	return staying
}
