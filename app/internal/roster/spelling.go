package roster

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// maxTargets bounds the search for near spellings to the commonest ones.
const maxTargets = 500

// shape is a club or faction without the differences that are mere habit.
type shape struct {
	letters string
	marks   string // numbers and lone letters: "Oak A" is not a slip for "Oak B"
	length  int
	used    uint64 // a bit for each letter, to rule out most pairs cheaply
}

func shapeOf(text string) shape {
	var s shape
	for _, w := range words(strings.ReplaceAll(clip(text, 60), "'", "")) {
		switch {
		case w == "the", w == "of", w == "and":
		case len(w) == 1 || strings.ContainsFunc(w, unicode.IsDigit):
			s.marks += w
		default:
			s.letters += w
		}
	}
	if stem, ok := strings.CutSuffix(s.letters, "ves"); ok {
		s.letters = stem + "f"
	}
	s.letters = strings.TrimSuffix(s.letters, "s")
	for _, r := range s.letters {
		s.length++
		s.used |= 1 << (r % 64)
	}
	return s
}

// near allows one slip in five letters or more, and two in seven or more.
func (a shape) near(b shape) bool {
	slips := 0
	if longest := max(a.length, b.length); longest >= 7 {
		slips = 2
	} else if longest >= 5 {
		slips = 1
	}
	if bits.OnesCount64(a.used^b.used) > 2*slips || a.length > b.length+slips || b.length > a.length+slips ||
		a.marks != b.marks || a.length+len(a.marks) == 0 {
		return false
	}
	return levenshtein.ComputeDistance(a.letters, b.letters) <= slips
}

// spelling is one way of writing a club or faction, whatever its case and spacing.
type spelling struct {
	text     string
	shape    shape
	official bool
	inEvent  int
	inSheet  int
}

// respell gives the people one spelling for each club or faction, returns the
// merges on offer, and applies those that are accepted.
func respell(role Role, people []*person, known []Known, official []string, accepted map[string]string) []Merge {
	byKey := map[string]*spelling{}
	var all []*spelling
	find := func(text string) *spelling {
		key := spellingKey(text)
		s := byKey[key]
		if s == nil {
			s = &spelling{text: text, shape: shapeOf(text)}
			byKey[key], all = s, append(all, s)
		} else if !s.official && s.inEvent == 0 && !isMixedCase(s.text) && isMixedCase(text) {
			s.text = text
		}
		return s
	}
	for _, text := range official {
		find(text).official = true
	}
	for _, k := range known {
		find(*k.Now.field(role)).inEvent++
	}
	used := make([]*spelling, len(people))
	for i, p := range people {
		used[i] = find(*p.step.Entry.field(role))
		used[i].inSheet++
	}
	merges := offers(role, all)
	to := map[string]string{}
	for _, m := range merges {
		if accepted[m.From] == m.To {
			to[m.From] = m.To
		}
	}
	for i, p := range people {
		value := p.step.Entry.field(role)
		if merged, ok := to[used[i].text]; ok {
			*value = merged
		} else if p.known == nil || *value != *p.known.Now.field(role) {
			*value = used[i].text
		}
	}
	return merges
}

func isMixedCase(s string) bool { return s != strings.ToLower(s) && s != strings.ToUpper(s) }

// offers merges towards the official spelling, else the event's, else the
// commonest. A target is never itself merged, so offers do not form chains.
func offers(role Role, all []*spelling) []Merge {
	var official, rest, targets []*spelling
	for _, s := range all {
		if s.official {
			official = append(official, s)
		} else if s.text != "" {
			rest = append(rest, s)
		}
	}
	slices.SortStableFunc(rest, func(a, b *spelling) int {
		return cmp.Or(cmp.Compare(b.inEvent, a.inEvent), cmp.Compare(b.inSheet, a.inSheet))
	})
	var merges []Merge
	for _, s := range rest {
		target := cmp.Or(nearest(s, official), shortFor(s, official), nearest(s, targets))
		if target != nil && s.inSheet > 0 {
			merges = append(merges, Merge{Role: role, From: s.text, To: target.text, Players: s.inSheet})
		} else if len(targets) < maxTargets {
			targets = append(targets, s)
		}
	}
	return merges
}

func nearest(s *spelling, targets []*spelling) *spelling {
	var best *spelling
	least := 0
	for _, t := range targets {
		if !s.shape.near(t.shape) {
			continue
		}
		if d := levenshtein.ComputeDistance(s.shape.letters, t.shape.letters); best == nil || d < least {
			best, least = t, d
		}
	}
	return best
}

// shortFor finds the only official name that contains s, as in "Trident Realm".
func shortFor(s *spelling, official []*spelling) *spelling {
	var found *spelling
	for _, t := range official {
		if s.shape.length >= 5 && strings.Contains(t.shape.letters, s.shape.letters) {
			if found != nil {
				return nil
			}
			found = t
		}
	}
	return found
}
