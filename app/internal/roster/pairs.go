package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/internal/say"
)

// Person is one person of a doubles entry.
type Person struct{ Name, Faction string }

// Pair is the people of a doubles entry.
type Pair [2]Person

// Names is what a pair with no name of its own is called.
func (p Pair) Names() string { return p[0].Name + " & " + p[1].Name }

func (p Pair) keys() [2]string { return [2]string{say.Key(p[0].Name), say.Key(p[1].Name)} }

// shares counts the people who are in both pairs.
func (p Pair) shares(other Pair) (n int) {
	theirs := other.keys()
	for _, key := range p.keys() {
		if key != "" && slices.Contains(theirs[:], key) {
			n++
		}
	}
	return n
}

// ownName is an entry's name, or "" if that is only the names of its people.
func ownName(name string, pair Pair) string {
	if name == pair.Names() {
		return ""
	}
	return name
}

// planPairs is MakePlan for a doubles event. A pair is known by its people, since its name is optional.
func planPairs(s Sheet, list []signUp, known []Known, factions []string, c Choices) Plan {
	steps, doubts := pairUp(list)
	plan := Plan{Steps: steps}
	for i, step := range plan.Steps {
		if c.LeaveOut[step.Key()] {
			plan.Steps[i].Note = "Left out by choice."
		}
	}
	pairs := matchPairs(gatherPairs(plan.Steps), known)
	var members []*person
	for _, p := range pairs {
		members = append(members, p.takeMembers(s)...)
	}
	plan.Merges = respell(Club, pairs, known, nil, c.Merges)
	plan.Merges = append(plan.Merges, respell(Faction, members, knownMembers(known), factions, c.Merges)...)
	names, claimed := register{holders: map[string]Entry{}, numbers: map[string]int{}}, map[int64]bool{}
	for _, k := range known {
		names.holders[say.Key(k.Now.Name)] = k.Now
	}
	for i, p := range pairs {
		p.concludePair(members[2*i:2*i+2], names)
		claimed[p.step.Player] = true
		if doubt := doubts[p.step.Line]; doubt != "" {
			p.step.Doubtful = true
			p.step.say("%s", doubt)
		}
	}
	for _, k := range known {
		if !claimed[k.ID] && k.Imported.Name != "" {
			plan.Missing = append(plan.Missing, k.Now.Name)
		}
	}
	return plan
}

// pairUp makes a step of each row's people, and of those on rows of their own who have one pair's name.
// It gives the doubts apart, by line, since a note rules a step out.
func pairUp(list []signUp) (steps []Step, doubts map[int]string) {
	width := map[int]int{}
	for _, u := range list {
		width[u.line]++
	}
	var groups [][]signUp
	at := map[string]int{}
	for _, u := range list {
		key := fmt.Sprint("line ", u.line)
		if width[u.line] == 1 && u.entry.Team != "" && u.skip == "" {
			key = "pair " + spellingKey(u.entry.Team)
		}
		if _, found := at[key]; !found {
			at[key], groups = len(groups), append(groups, nil)
		}
		groups[at[key]] = append(groups[at[key]], u)
	}
	doubts = map[int]string{}
	for _, group := range groups {
		steps = append(steps, pairStep(group))
		doubts[group[0].line] = cmp.Or(group[0].doubts, group[len(group)-1].doubts)
	}
	return steps, doubts
}

// pairStep has a note if the people make no pair. Its Entry has the pair's own name, if any, and no faction.
func pairStep(group []signUp) Step {
	first := group[0]
	step := Step{Line: first.line, Fate: Skip, Note: first.skip, Entry: Entry{Name: clip(first.entry.Team, MaxNameLength)}}
	for i, u := range group[:min(len(group), 2)] {
		step.Pair[i], step.Note = Person{u.entry.Name, u.entry.Faction}, cmp.Or(step.Note, u.skip)
		step.Entry.Club = cmp.Or(step.Entry.Club, u.entry.Club)
		for _, role := range []Role{Email, Allies, ListLink} {
			if joined, own := step.Entry.field(role), *u.entry.field(role); own != "" && own != *joined {
				*joined = strings.TrimPrefix(*joined+", "+own, ", ")
			}
		}
	}
	switch keys := step.Pair.keys(); {
	case step.Note != "":
	case len(group) == 1:
		step.say("%s has no partner.", first.entry.Name)
	case len(group) > 2:
		step.say("A pair is two people, and this has %d.", len(group))
	case keys[0] == keys[1]:
		step.say("%s is named twice.", first.entry.Name)
	}
	return step
}

// gatherPairs gives the steps that are pairs, and notes the others: a repeat, or someone's second pair.
func gatherPairs(steps []Step) (pairs []*person) {
	in := map[string]*person{}
	for i := range steps {
		step := &steps[i]
		keys := step.Pair.keys()
		switch earlier := cmp.Or(in[keys[0]], in[keys[1]]); {
		case step.Note != "":
		case earlier == nil:
			p := &person{step: step, entry: step.Entry}
			pairs, in[keys[0]], in[keys[1]] = append(pairs, p), p, p
		case in[keys[0]] == in[keys[1]]:
			step.say("A repeat of line %d. The later details are used.", earlier.step.Line)
			earlier.entry = earlier.entry.with(step.Entry)
			earlier.entry.Name = cmp.Or(step.Entry.Name, earlier.entry.Name)
			for n, m := range step.Pair.alignedTo(earlier.step.Pair) {
				earlier.step.Pair[n].Faction = cmp.Or(m.Faction, earlier.step.Pair[n].Faction)
			}
		default:
			who := step.Pair[slices.IndexFunc(keys[:], func(key string) bool { return in[key] == earlier })]
			step.say("%s is already in the pair on line %d.", who.Name, earlier.step.Line)
		}
	}
	return pairs
}

// alignedTo turns the pair round if that puts someone where other has them.
func (p Pair) alignedTo(other Pair) Pair {
	if own, theirs := p.keys(), other.keys(); own[0] == theirs[1] || own[1] == theirs[0] {
		return Pair{p[1], p[0]}
	}
	return p
}

// takeMembers merges the sheet's details and people into those of the event, and gives a person for each member.
func (p *person) takeMembers(s Sheet) (members []*person) {
	offered := p.step.Pair
	if k := p.known; k != nil {
		// An entry's faction is only those of its people.
		p.entry.Faction = k.Imported.Faction
		offered = offered.alignedTo(k.Pair).alignedTo(k.ImportedPair)
	}
	p.takeDetails(s)
	for i, m := range offered {
		member := &person{step: &Step{}, entry: Entry{Name: m.Name, Faction: m.Faction}}
		if k := p.known; k != nil {
			now, base := k.Pair[i], k.ImportedPair[i]
			if key := say.Key(m.Name); key == say.Key(now.Name) || key == say.Key(base.Name) {
				member.known = &Known{Now: now.entry(), Imported: base.entry()}
			}
		}
		member.takeDetails(s)
		members = append(members, member)
	}
	return members
}

func (m Person) entry() Entry { return Entry{Name: m.Name, Faction: m.Faction} }

func knownMembers(known []Known) (members []Known) {
	for _, k := range known {
		members = append(members, Known{Now: k.Pair[0].entry()}, Known{Now: k.Pair[1].entry()})
	}
	return members
}

// concludePair gives the pair its people and its name, and says what changes.
func (p *person) concludePair(members []*person, names register) {
	step, own := p.step, p.entry.Name
	for i, m := range members {
		step.Pair[i] = Person{m.step.Entry.Name, m.step.Entry.Faction}
		step.ImportedPair[i] = Person{m.step.Imported.Name, m.step.Imported.Faction}
		step.say("%s", m.step.Note)
	}
	k := cmp.Or(p.known, &Known{})
	base, now := ownName(k.Imported.Name, k.ImportedPair), ownName(k.Now.Name, k.Pair)
	step.Imported.Name = cmp.Or(own, base, step.ImportedPair.Names())
	if own == "" || own == base || now != base {
		own = now
	}
	step.Entry.Name = cmp.Or(own, clip(step.Pair.Names(), 160))
	if say.Key(step.Entry.Name) != say.Key(k.Now.Name) && !names.claim(step.Entry.Name, step.Entry) {
		step.Entry.Name = names.distinguish(step.Entry)
		step.say("Another pair has this name, so this one is %s.", step.Entry.Name)
	}
	p.conclude()
	if p.known != nil {
		step.compareMembers(k.Pair)
	}
}

func (s *Step) compareMembers(before Pair) {
	for i, was := range before {
		switch is := s.Pair[i]; {
		case was == is:
			continue
		case was.Name != is.Name:
			s.say("%s takes the place of %s.", is.Name, cmp.Or(was.Name, "nobody"))
		default:
			s.say("Changes %s's faction from %s to %s.", is.Name, cmp.Or(was.Faction, "none"), cmp.Or(is.Faction, "none"))
		}
		s.Fate = Update
	}
}
