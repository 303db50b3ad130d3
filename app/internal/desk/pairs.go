package desk

import (
	"cmp"
	"math/rand/v2"

	"muster/internal/doubles"
	"muster/internal/say"
	"muster/scoring"
)

// OwnName is the name that was chosen for an entry. It is empty for a pair that goes by the names of its people.
func OwnName(e *scoring.Event, p *scoring.Player) string {
	if p.Name == e.PairOf(p.ID).Names() {
		return ""
	}
	return p.Name
}

// PeopleOf gives the names, besides its own, by which an entry is found.
func PeopleOf(e *scoring.Event, id scoring.PlayerID) (names []string) {
	for _, m := range e.MembersOf(id) {
		names = append(names, m.Name)
	}
	return names
}

// pairDetails gives the details of a pair's entry, and the pair tidied.
func pairDetails(details scoring.Details, pair scoring.Pair) (scoring.Details, scoring.Pair) {
	for i, person := range pair {
		pair[i] = scoring.Person{Name: say.Tidy(person.Name), Faction: say.Tidy(person.Faction)}
	}
	details.Name, details.Faction = cmp.Or(say.Tidy(details.Name), pair.Names()), pair.Factions()
	return details, pair
}

// onPair follows an action on an entry by giving it its people. Only the ringer may go without.
func onPair(entry Action, pair scoring.Pair, ringer bool, id func(*scoring.Event) scoring.PlayerID) Action {
	return action(func(e *scoring.Event) (string, error) {
		switch {
		case !e.Settings.Doubles:
			return "", refuse(Clash, "This is not a doubles event, so an entry has no members.")
		case (pair[0].Name == "" || pair[1].Name == "") && (!ringer || pair != scoring.Pair{}):
			return "", refuse(Unreadable, "A pair needs the names of both its people.")
		}
		change, err := entry.edit(e)
		if err == nil {
			doubles.Set(e, id(e), pair)
		}
		return change.Words, err
	})
}

// AddPair adds an entry to a doubles event. With no name in the details it is called after its people.
func AddPair(details scoring.Details, pair scoring.Pair, ringer bool) Action {
	details, pair = pairDetails(details, pair)
	return onPair(AddPlayer(details, ringer), pair, ringer, func(e *scoring.Event) scoring.PlayerID {
		return e.Players[len(e.Players)-1].ID
	})
}

// EditPair is EditPlayer for a doubles event.
func EditPair(id scoring.PlayerID, details scoring.Details, pair scoring.Pair, fixedTable int, ringer bool) Action {
	details, pair = pairDetails(details, pair)
	return onPair(EditPlayer(id, details, fixedTable, ringer), pair, ringer, func(*scoring.Event) scoring.PlayerID {
		return id
	})
}

// admitPairs refuses a change that leaves an entry of a doubles event without its people.
func admitPairs(before, after *scoring.Event) error {
	if !after.Settings.Doubles {
		return nil
	}
	lacks := func(e *scoring.Event, p *scoring.Player) bool {
		return e.Settings.Doubles && p != nil && !p.Spare && len(e.MembersOf(p.ID)) == 0
	}
	for i := range after.Players {
		if p := &after.Players[i]; lacks(after, p) && !lacks(before, before.Player(p.ID)) {
			return say.New(Clash, aboutPlayers(p.ID), "Each entry of a doubles event has two members, and %s has none.", p.Name)
		}
	}
	return nil
}

// inventPairs gives each invented player a partner. Two pairs in three also get a name.
func inventPairs(e *scoring.Event) {
	// The partners have a lot of their own, so that the games are those of the same seed played as singles.
	random := rand.New(rand.NewPCG(uint64(e.Settings.Seed), 1))
	factions := make([]string, len(e.Players))
	taken := map[string]bool{}
	for i, p := range e.Players {
		factions[i], taken[p.Name] = p.Faction, true
	}
	titles := random.Perm(len(clubNames) * len(pairNames))
	for i := range e.Players {
		p := &e.Players[i]
		partner := scoring.Person{Name: p.Name, Faction: factions[random.IntN(len(factions))]}
		for tries := 0; taken[partner.Name]; tries++ {
			partner.Name = firstNames[random.IntN(len(firstNames))] + " " + lastNames[random.IntN(len(lastNames))]
			if tries > 3 {
				partner.Name += "-" + lastNames[random.IntN(len(lastNames))]
			}
		}
		taken[partner.Name] = true
		pair := scoring.Pair{{Name: p.Name, Faction: p.Faction}, partner}
		p.Name, p.Faction = pair.Names(), pair.Factions()
		if i%3 != 2 && i < len(titles) {
			p.Name = clubNames[titles[i]%len(clubNames)] + " " + pairNames[titles[i]/len(clubNames)]
		}
		doubles.Set(e, p.ID, pair)
	}
}

var pairNames = []string{"Crows", "Hounds", "Wardens", "Rovers", "Lancers", "Pilgrims", "Twins", "Irregulars"}

// cardEach gives each person of a pair a card of their own, with the pair's code.
func cardEach(e *scoring.Event, cards []Holder) (each []Holder) {
	for _, card := range cards {
		people := PeopleOf(e, card.Player)
		if len(people) == 0 {
			each = append(each, card)
		}
		for i, name := range people {
			card.Name = name + " · " + cmp.Or(OwnName(e, e.Player(card.Player)), "with "+people[1-i])
			each = append(each, card)
		}
	}
	return each
}
