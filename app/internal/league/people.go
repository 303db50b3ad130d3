package league

import (
	"cmp"
	"slices"
	"strings"

	"muster/internal/say"
)

// keyOf is the same for a name in any case and spacing.
func keyOf(name string) string { return strings.ReplaceAll(say.Key(name), " ", "") }

// directory says who a name in an event is.
type directory struct {
	merged map[string]string
	split  map[[2]string]string
}

func (l *League) directory() directory {
	d := directory{map[string]string{}, map[[2]string]string{}}
	for _, m := range l.Merges {
		d.merged[keyOf(m.Alias)] = m.Name
	}
	for _, s := range l.Splits {
		d.split[[2]string{s.Event, keyOf(s.Name)}] = s.As
	}
	return d
}

// who gives the person's name and key. A merge always points straight at a name that is not itself merged.
func (d directory) who(event, name string) (person, key string) {
	key = keyOf(name)
	if as, is := d.split[[2]string{event, key}]; is {
		name, key = as, keyOf(as)
	}
	if into, is := d.merged[key]; is {
		name, key = into, keyOf(into)
	}
	return name, key
}

// checkPeople refuses an event in which one person would have two places.
func (l *League) checkPeople(events ...Event) error {
	d := l.directory()
	for _, e := range events {
		seen := make(map[string]string, len(e.Places))
		for _, p := range e.Places {
			_, key := d.who(e.Key, p.Name)
			if other, twice := seen[key]; twice {
				return refuse(TwoPeople, "%s and %s both have a place in %s, so they cannot be one person.", other, p.Name, e.Name)
			}
			seen[key] = p.Name
		}
	}
	return nil
}

// Merge joins a spelling to a person, in these events and later ones. A refusal may leave the league half changed.
func (l *League) Merge(alias, name string) error {
	season := l.Season()
	from, into := season.Person(alias), season.Person(name)
	switch {
	case from == nil:
		return refuse(NoSuchPerson, "Nobody in the league is called %s.", say.Excerpt(alias))
	case into == nil:
		return refuse(NoSuchPerson, "Nobody in the league is called %s.", say.Excerpt(name))
	case from == into:
		return refuse(TwoPeople, "%s and %s are already one person.", alias, name)
	}
	for i, m := range l.Merges {
		if keyOf(m.Name) == keyOf(from.Name) {
			l.Merges[i].Name = into.Name
		}
	}
	l.Merges = append(l.Merges, Merge{from.Name, into.Name})
	return l.checkPeople(l.Events...)
}

// Unmerge makes a spelling its own person again.
func (l *League) Unmerge(alias string) error {
	i := slices.IndexFunc(l.Merges, func(m Merge) bool { return keyOf(m.Alias) == keyOf(alias) })
	if i < 0 {
		return refuse(NoSuchPerson, "%s has not been merged.", say.Excerpt(alias))
	}
	l.Merges = slices.Delete(l.Merges, i, i+1)
	return nil
}

// Split gives a person's place in one event to a namesake. A refusal may leave the league half changed.
func (l *League) Split(event, person, as string) error {
	at, d, as := l.indexOf(event), l.directory(), say.Tidy(as)
	if at < 0 {
		return refuse(NoSuchEvent, "That event is not in the league.")
	}
	if keyOf(as) == "" || keyOf(as) == keyOf(person) {
		return refuse(TwoPeople, "A namesake needs a name of their own, such as “%s (club)”.", person)
	}
	for _, p := range l.Events[at].Places {
		if _, key := d.who(event, p.Name); key == keyOf(person) {
			l.Splits = slices.DeleteFunc(l.Splits, func(s Split) bool {
				return s.Event == event && keyOf(s.Name) == keyOf(p.Name)
			})
			l.Splits = append(l.Splits, Split{event, p.Name, as})
			return l.checkPeople(l.Events[at])
		}
	}
	return refuse(NoSuchPerson, "%s has no place in %s.", say.Excerpt(person), l.Events[at].Name)
}

// KeepApart says that two near spellings are two people, so that they are not offered again.
func (l *League) KeepApart(a, b string) { l.Distinct = append(l.Distinct, [2]string{a, b}) }

func pairKey(a, b string) [2]string {
	a, b = keyOf(a), keyOf(b)
	return [2]string{min(a, b), max(a, b)}
}

// NearSpellings lists those who may be one person, the one with fewer events first. Two who met in an event are not.
func (s *Season) NearSpellings() (pairs [][2]*Person) {
	settled, alike := map[[2]string]bool{}, map[string][]*Person{}
	for _, names := range s.league.Distinct {
		settled[pairKey(names[0], names[1])] = true
	}
	for _, p := range s.Table {
		for _, form := range nearForms(p.Name) {
			for _, other := range alike[form] {
				key := pairKey(p.Name, other.Name)
				if other != p && !settled[key] && !p.sharesEventWith(other) {
					pair := [2]*Person{p, other}
					slices.SortStableFunc(pair[:], func(a, b *Person) int { return cmp.Compare(len(a.Results), len(b.Results)) })
					pairs = append(pairs, pair)
				}
				settled[key] = true
			}
			alike[form] = append(alike[form], p)
		}
	}
	return pairs
}

// nearForms gives what two names have in common when they differ by accents, the order of their words, or one letter.
func nearForms(name string) []string {
	words := strings.Fields(say.Plain(name))
	letters := []rune(strings.Join(words, ""))
	forms := []string{string(letters), strings.Join(slices.Sorted(slices.Values(words)), " ")}
	for i := range letters {
		if len(letters) > 5 {
			forms = append(forms, string(letters[:i])+string(letters[i+1:]))
		}
	}
	return forms
}

func (p *Person) sharesEventWith(other *Person) bool {
	return slices.ContainsFunc(p.Results, func(mine Result) bool {
		return slices.ContainsFunc(other.Results, func(theirs Result) bool { return theirs.Event == mine.Event })
	})
}
