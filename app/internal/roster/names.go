package roster

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"muster/internal/say"
)

const maxSuffixLength = 40

// giveNames makes every name unique. Plain names are handed out first, so that
// a suffix never takes a name that the sheet itself uses.
func giveNames(people []*person, known []Known) {
	r := register{holders: map[string]Entry{}, numbers: map[string]int{}}
	imported := map[string]int{}
	for _, k := range known {
		imported[say.Key(k.Imported.Name)]++
		r.holders[say.Key(k.Now.Name)] = k.Now
	}
	var namesakes []*person
	for _, p := range people {
		if k := p.known; k != nil {
			if k.Imported.Name == "" || p.entry.Name == k.Imported.Name || p.entry.Name == k.Now.Name {
				continue
			}
			if k.Now.Name != k.Imported.Name {
				p.step.say("The name in the event is kept, though the sheet now says %s.", p.entry.Name)
				continue
			}
			if key := say.Key(p.entry.Name); key == say.Key(k.Now.Name) {
				// Among namesakes, a change of case may only be the other's row.
				if imported[key] == 1 {
					p.step.Entry.Name = p.entry.Name
				}
				continue
			}
			p.step.Entry.Name = p.entry.Name
		}
		if !r.claim(p.step.Entry.Name, p.step.Entry) {
			namesakes = append(namesakes, p)
		}
	}
	for _, p := range namesakes {
		p.step.Entry.Name = r.distinguish(p.step.Entry)
		p.step.say("Another player has this name, so this one is %s.", p.step.Entry.Name)
	}
}

// register holds the names in use, by say.Key.
type register struct {
	holders map[string]Entry
	numbers map[string]int // the last number tried for each name
}

func (r register) claim(name string, e Entry) bool {
	key := say.Key(name)
	if _, taken := r.holders[key]; taken {
		return false
	}
	r.holders[key] = e
	return true
}

// distinguish claims e's name with a suffix. A club or faction that both
// players share would not tell them apart, and names are shown in public.
func (r register) distinguish(e Entry) string {
	key := say.Key(e.Name)
	holder := r.holders[key]
	for _, role := range []Role{Team, Club, Faction} {
		v := *e.field(role)
		if v == "" || strings.Contains(v, "@") || sameDetail(role, v, *holder.field(role)) {
			continue
		}
		if name := suffixed(e.Name, v); r.claim(name, e) {
			return name
		}
	}
	for {
		r.numbers[key]++
		if name := suffixed(e.Name, strconv.Itoa(r.numbers[key]+1)); r.claim(name, e) {
			return name
		}
	}
}

func suffixed(name, suffix string) string {
	suffix = " (" + clip(suffix, maxSuffixLength) + ")"
	return clip(name, MaxNameLength-utf8.RuneCountInString(suffix)) + suffix
}
