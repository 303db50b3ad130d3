package scoring

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"muster/internal/say"
)

// Person is one half of a pair.
type Person struct {
	Name    string `json:"name"`
	Faction string `json:"faction"`
}

// Pair is the two people of an entry in a doubles event.
type Pair [2]Person

// Member puts a person in an entry.
type Member struct {
	Player PlayerID `json:"player"`
	Person
	// Imported is what the last import said, as it is for a Player.
	Imported Person `json:"imported,omitzero"`
}

// Names reads like "Ana Lee & Ben Ott". It is also what a pair with no name of its own is called.
func (p Pair) Names() string { return both(p[0].Name, p[1].Name) }

// Factions reads like "Elves & Ogres", and is the Faction of the pair's entry.
func (p Pair) Factions() string { return both(p[0].Faction, p[1].Faction) }

func both(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + " & " + second
}

// MembersOf gives the two members of an entry, or none if it is no pair. They are the event's own, not copies.
func (e *Event) MembersOf(id PlayerID) []Member {
	// Members are in order of their entries.
	from, _ := slices.BinarySearchFunc(e.Members, id, func(m Member, id PlayerID) int { return cmp.Compare(m.Player, id) })
	to := from
	for to < len(e.Members) && e.Members[to].Player == id {
		to++
	}
	return e.Members[from:to:to]
}

// PairOf gives the people of an entry, or the zero Pair.
func (e *Event) PairOf(id PlayerID) (pair Pair) {
	if m := e.MembersOf(id); len(m) == len(pair) {
		pair = Pair{m[0].Person, m[1].Person}
	}
	return pair
}

// Fielded gives each faction that an entry fields, once, with who of a pair plays it. A single player has no Name.
func (e *Event) Fielded(p *Player) []Person {
	people := []Person{{Faction: p.Faction}}
	if pair := e.PairOf(p.ID); pair != (Pair{}) {
		people = pair[:]
		if Key(pair[0].Faction) == Key(pair[1].Faction) {
			people = []Person{{pair.Names(), pair[0].Faction}}
		}
	}
	return slices.DeleteFunc(people, func(person Person) bool { return person.Faction == "" })
}

// refusesDoubles says why a game cannot be played in pairs, or is nil if it can.
func refusesDoubles(game Game) error {
	p := game.Profile()
	if !p.ForTwo() {
		return fmt.Errorf("Doubles needs games between two sides, which %s does not have.", p.Name)
	}
	if _, campaign := game.(Campaign); campaign {
		return fmt.Errorf("In %s each player keeps a force from round to round, so it has no doubles.", p.Name)
	}
	return nil
}

func (e *Event) validateDoubles() error {
	switch {
	case !e.Settings.Doubles && len(e.Members) > 0:
		return errors.New("The event has pairs, so it stays a doubles event until they are removed.")
	case !e.Settings.Doubles:
		return nil
	case e.Settings.Teams.Size > 0:
		return errors.New("An event is for teams or for doubles, not both.")
	}
	return cmp.Or(refusesDoubles(e.Game), e.validateMembers())
}

func (e *Event) validateMembers() error {
	if !slices.IsSortedFunc(e.Members, func(a, b Member) int { return cmp.Compare(a.Player, b.Player) }) {
		return errors.New("The members of the pairs are out of order.")
	}
	pairs := make(map[string]*Player, len(e.Members))
	for _, m := range e.Members {
		p, key := e.Player(m.Player), Key(say.Visible(m.Name))
		switch other := pairs[key]; {
		case p == nil:
			return fmt.Errorf("The event refers to player %d, who is not in it.", m.Player)
		case key == "" || len(e.MembersOf(p.ID)) != len(Pair{}):
			return fmt.Errorf("%s needs the names of two people.", p.Name)
		case utf8.RuneCountInString(m.Name) > maxName:
			return fmt.Errorf("The name %q is longer than %d characters.", say.Excerpt(m.Name), maxName)
		case other == p:
			return fmt.Errorf("%s cannot be both halves of a pair.", m.Name)
		case other != nil:
			return fmt.Errorf("%s cannot be in two pairs, %s and %s. Tell a namesake apart with a suffix, such as "+
				"\"%s (club)\".", m.Name, other.Name, p.Name, m.Name)
		}
		pairs[key] = p
	}
	return nil
}
