package roster

import (
	"fmt"

	"muster/internal/say"
)

// identity is what tells two sign-ups apart, without regard to case or spacing.
type identity struct{ name, email, club, faction, team string }

func identify(e Entry) identity {
	return identity{
		say.Key(tidy(e.Name)), spellingKey(e.Email), spellingKey(e.Club), spellingKey(e.Faction), spellingKey(e.Team),
	}
}

func differ(a, b string) bool { return a != "" && b != "" && a != b }

func (a identity) clashes(b identity) bool {
	return differ(a.club, b.club) || differ(a.faction, b.faction) || differ(a.team, b.team)
}

// compare judges two sign-ups of one name. When in doubt about differing
// entries it keeps both, since a spare player is noticed and a lost one is not.
func compare(a, b identity) (same, sure bool) {
	switch {
	case a.email != "" && a.email == b.email:
		// A changed army, or a parent and child of one name.
		return true, !a.clashes(b)
	case differ(a.email, b.email):
		return false, a.clashes(b)
	}
	return !a.clashes(b), false
}

// person is one player of the sheet, on one row or several.
type person struct {
	step  *Step // of the first row
	entry Entry
	id    identity
	// overruled holds details from rows that looked like a namesake's but that
	// the organiser called a repeat. They go to the player and not to Imported,
	// and that difference is how the next import knows the answer.
	overruled Entry
	known     *Known
	asked     bool // whether the row asks about a player already in the event
}

// gathering sorts rows into people.
type gathering struct {
	answers  map[int]bool
	imported map[identity][]*Known
	afresh   map[string]bool // names for which earlier answers no longer hold
	people   []*person
	byName   map[string][]*person
	byEmail  map[identity]*person
	byID     map[identity]*person
	count    map[identity]int
}

// gather returns the sheet's people, and fills in the steps of the other rows.
//
// Earlier answers are inferred, not stored. They are trusted for a name only if
// they give exactly the players who were imported under it.
func gather(list []signUp, steps []Step, known []Known, answers map[int]bool) []*person {
	g := gathering{answers: answers, imported: map[identity][]*Known{}, afresh: map[string]bool{}}
	for i := range known {
		id := identify(known[i].Imported)
		g.imported[id] = append(g.imported[id], &known[i])
	}
	g.sort(list, steps)
	for _, p := range g.people {
		if len(known) > 0 && len(g.imported[p.id]) < g.count[p.id] {
			g.afresh[p.id.name] = true
		}
	}
	if len(g.afresh) > 0 {
		g.sort(list, steps)
	}
	return g.people
}

func (g *gathering) sort(list []signUp, steps []Step) {
	g.people, g.byName, g.count = nil, map[string][]*person{}, map[identity]int{}
	g.byEmail, g.byID = map[identity]*person{}, map[identity]*person{}
	for i, row := range list {
		steps[i] = row.step()
		if row.skip == "" {
			g.place(&steps[i])
		}
	}
}

func (g *gathering) place(step *Step) {
	id := identify(step.Entry)
	if earlier := g.likeliest(id); earlier != nil && g.absorb(earlier, step, id) {
		return
	}
	p := &person{step: step, entry: step.Entry, id: id}
	g.people = append(g.people, p)
	g.byName[id.name] = append(g.byName[id.name], p)
	g.index(p)
}

func (g *gathering) index(p *person) {
	g.count[p.id]++
	g.byID[p.id] = p
	if p.id.email != "" {
		g.byEmail[identity{name: p.id.name, email: p.id.email}] = p
	}
}

// likeliest returns the earlier person whom id most probably repeats, or nil.
func (g *gathering) likeliest(id identity) *person {
	if p := g.byID[id]; p != nil {
		return p
	}
	if p := g.byEmail[identity{name: id.name, email: id.email}]; p != nil {
		return p
	}
	// The cap keeps a wrongly chosen name column from taking quadratic time.
	namesakes := g.byName[id.name]
	var doubtful *person
	for _, p := range namesakes[:min(len(namesakes), 20)] {
		same, sure := compare(p.id, id)
		if same {
			return p
		}
		if !sure && doubtful == nil {
			doubtful = p
		}
	}
	return doubtful
}

// absorb folds the row into p if it is a repeat, and reports whether it was.
func (g *gathering) absorb(p *person, step *Step, id identity) bool {
	looksSame, sure := compare(p.id, id)
	same, answered := looksSame, false
	if !sure {
		if same, answered = g.answers[step.Key()]; !answered {
			same = g.lastAnswer(p, step.Entry, id, looksSame)
		}
		step.Ask, step.SamePerson = true, same
	}
	if !same {
		step.say("Taken as another person than the %s on line %d.", p.entry.Name, p.step.Line)
		return false
	}
	step.Doubtful = false
	step.Note = fmt.Sprintf("A repeat of line %d.", p.step.Line)
	if !sure {
		step.Note = fmt.Sprintf("Taken as a repeat of line %d, not a namesake.", p.step.Line)
	}
	joined := p.entry.with(step.Entry)
	if joined != p.entry {
		step.say("The later details are used.")
	}
	if looksSame {
		g.count[p.id]--
		p.entry, p.id = joined, identify(joined)
		g.index(p)
	} else if answered {
		p.overruled = p.overruled.with(step.Entry)
	}
	return true
}

// lastAnswer recovers from the event how the question was answered at an
// earlier import, so that the same sheet gives the same players.
func (g *gathering) lastAnswer(p *person, row Entry, id identity, otherwise bool) bool {
	first := g.imported[p.id]
	if len(first) == 0 || g.afresh[id.name] {
		return otherwise
	}
	if len(g.imported[id]) > g.count[id] {
		return false
	}
	now := first[0].Now
	return otherwise || identify(now.with(row)) == identify(now)
}
