package roster

import (
	"cmp"
	"strings"

	"github.com/agnivade/levenshtein"
)

// matching finds the sheet's people among the event's players.
type matching struct {
	people  []*person
	players []*player
	answers map[int]bool
}

type player struct {
	*Known
	now, imported identity
	claimed       bool
}

// view picks the parts of an identity that one pass compares, or reports that
// the identity lacks them.
type view func(identity) (identity, bool)

// views run from the strongest evidence to the weakest, so that namesakes find
// their own player whatever the order of the rows.
var views = []view{
	func(i identity) (identity, bool) { return i, true },
	func(i identity) (identity, bool) { return identity{name: i.name, email: i.email}, i.email != "" },
	func(i identity) (identity, bool) { return identity{name: i.name, team: i.team}, i.team != "" },
	func(i identity) (identity, bool) {
		return identity{name: i.name, club: i.club, faction: i.faction}, true
	},
	func(i identity) (identity, bool) { return identity{name: i.name, club: i.club}, i.club != "" },
	func(i identity) (identity, bool) { return identity{name: i.name, faction: i.faction}, i.faction != "" },
	func(i identity) (identity, bool) { return identity{name: i.name}, true },
	func(i identity) (identity, bool) {
		bare := phrase(i.name)
		return identity{name: bare}, bare != ""
	},
}

// match sets each person's known player, and returns the names of the players
// who were imported before and are now unaccounted for.
func match(people []*person, list []signUp, known []Known, answers map[int]bool) (missing []string) {
	m := matching{people: people, answers: answers}
	for i, k := range known {
		m.players = append(m.players, &player{Known: &known[i], now: identify(k.Now), imported: identify(k.Imported)})
	}
	for _, v := range views {
		m.pass(v, func(k *player) identity { return k.imported })
		m.pass(v, func(k *player) identity { return k.now })
	}
	m.matchRenamed(list)
	for _, k := range m.players {
		if !k.claimed && k.Imported.Name != "" {
			missing = append(missing, k.Now.Name)
		}
	}
	return missing
}

func (m *matching) pass(v view, side func(*player) identity) {
	waiting := map[identity][]*player{}
	for _, k := range m.players {
		if id := side(k); !k.claimed && id.name != "" {
			if key, ok := v(id); ok {
				waiting[key] = append(waiting[key], k)
			}
		}
	}
	if len(waiting) == 0 {
		return
	}
	for _, p := range m.people {
		if p.known != nil {
			continue
		}
		key, ok := v(p.id)
		if queue := waiting[key]; ok && len(queue) > 0 {
			same, sure := recognise(p.id, side(queue[0]), queue[0])
			if m.settle(p, queue[0], same, sure) {
				waiting[key] = queue[1:]
			}
		}
	}
}

// recognise judges whether a person is the player k, whose name they share.
// It leans to yes, because details do change between imports.
func recognise(row, theirs identity, k *player) (same, sure bool) {
	switch {
	case row.email != "" && (row.email == k.imported.email || row.email == k.now.email):
		return true, true
	case differ(row.email, cmp.Or(k.imported.email, k.now.email)):
		return !row.clashes(theirs), false
	}
	return true, row.name == theirs.name && !differ(row.club, theirs.club) && !differ(row.team, theirs.team)
}

// settle makes p the player k if they are the same person, asking when unsure.
// A row has room for one question, so a second takes the likelier answer.
func (m *matching) settle(p *person, k *player, same, sure bool) bool {
	if !sure && !p.step.Ask {
		if answer, ok := m.answers[p.step.Key()]; ok {
			same = answer
		}
		p.step.Ask, p.step.SamePerson, p.asked = true, same, true
		if same {
			p.step.say("Taken as the %s who is already in the event.", k.Now.Name)
		} else {
			p.step.say("Taken as another person than the %s who is already in the event.", k.Now.Name)
		}
	} else if p.asked {
		// The answer was "another person", and weaker evidence cannot undo it.
		return false
	}
	if same {
		p.known, k.claimed = k.Known, true
	}
	return same
}

// matchRenamed finds players whose name was corrected in the sheet, by an email
// that nobody else uses. Families share emails, so this is always a question.
func (m *matching) matchRenamed(list []signUp) {
	rows, owners := map[string]int{}, map[string][]*player{}
	for _, row := range list {
		rows[spellingKey(row.entry.Email)]++
	}
	for _, k := range m.players {
		email := cmp.Or(k.imported.email, k.now.email)
		owners[email] = append(owners[email], k)
	}
	for _, p := range m.people {
		email := p.id.email
		if p.known != nil || email == "" || rows[email] != 1 || len(owners[email]) != 1 {
			continue
		}
		if k := owners[email][0]; !k.claimed {
			m.settle(p, k, isCorrection(cmp.Or(k.imported.name, k.now.name), p.id.name), false)
		}
	}
}

// isCorrection reports whether two name keys differ by a slip, an added word or a short form of the first name.
func isCorrection(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	first, rest, _ := strings.Cut(a, " ")
	filledOut := rest != "" && strings.HasPrefix(b, first) && strings.HasSuffix(b, " "+rest)
	return filledOut || strings.HasPrefix(b, a+" ") || levenshtein.ComputeDistance(a, b) <= 2
}
