package mordheim

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"muster/internal/dice"
	"muster/scoring"
)

// takes reports whether the warband takes what a location offers, asking where the rules let it decline.
func (s *search) takes(place location) bool {
	if place.May == nil || s.Aftermath.edition == firstEdition {
		return true
	}
	options := []string{cmp.Or(place.May[s.ExploresAs()], place.May["any"]), place.Decline}
	i, ok := s.choose("take", place.Name+": what does the warband do?", options)
	if ok {
		s.tell("Chose: %s.", options[i])
	}
	return ok && i == 0
}

// resolve gives each yield in turn. The hero is the one picked by an enclosing yield, if any.
func (s *search) resolve(yields []yield, hero string) {
	word := s.ExploresAs()
	for _, y := range yields {
		if s.halted() {
			return
		}
		if y.For != nil && !slices.Contains(y.For, word) || slices.Contains(y.NotFor, word) || y.On > 0 && !s.chance(y) {
			continue
		}
		picked, ok := hero, true
		if y.Leader {
			picked, ok = s.leader()
		} else if y.Hero != "" {
			picked, ok = s.pickHero("hero", y.Hero)
		}
		if ok {
			s.goods(y, picked)
			s.effect(y, picked)
			s.branch(y, picked)
		}
	}
}

// subject names what a yield's own die is rolled for.
func (y yield) subject() string {
	return cmp.Or(y.Item, map[string]string{"map": MapItem, "artefact": "Artefact"}[y.Special], "Shards")
}

func (s *search) chance(y yield) bool {
	die, ok := s.d6("chance of "+y.subject(), fmt.Sprintf("%s: roll a D6, needing %d or more.", y.subject(), y.On))
	if ok && die < y.On {
		s.tell("%s: none, as %d is below %d.", y.subject(), die, y.On)
	}
	return ok && die >= y.On
}

// pickHero asks only when there is a choice. It gives false when the search halts, or when no Hero is left.
func (s *search) pickHero(id, words string) (string, bool) {
	switch heroes := s.named(Hero); {
	case s.halted():
	case len(heroes) == 0:
		s.tell("The warband has no Hero for this.")
	case len(heroes) == 1:
		return heroes[0], true
	default:
		if i, ok := s.choose(id, words, heroes); ok {
			return heroes[i], true
		}
	}
	return "", false
}

// leader gives the leader, first having one chosen if the last has fallen.
func (s *search) leader() (string, bool) {
	if i := slices.IndexFunc(s.Roster, func(m Member) bool { return m.Leader }); i >= 0 {
		return s.Roster[i].Name, true
	}
	name, ok := s.pickHero("leader", "The warband has no leader. Who takes over?")
	if ok {
		s.appoint(name)
		s.yielded(0, 0, "%s takes over as leader.", name)
	}
	return name, ok
}

// rolled is an amount once its dice have fallen.
type rolled struct {
	figure int
	dice   []int
	// working shows the dice, as " (2D6×5: 3, 4)", or is empty for a fixed amount.
	working string
}

// amount gives false for the zero amount, and when the search halts.
func (s *search) amount(a amount, what string) (rolled, bool) {
	if !a.given() || s.halted() || a.dice == 0 {
		return rolled{figure: a.plus}, a.given() && !s.halted()
	}
	words := fmt.Sprintf("%s: roll %s.", what, a.text)
	if a.sides == 3 {
		words += " Give " + dice.AskD3 + "."
	}
	answer, ok := s.ask(Question{step: what + " " + a.text, Words: words, Dice: a.dice, Sides: a.sides})
	fell, shown := slices.Clone(answer.Dice), faces(answer.Dice)
	if answer.Halve {
		shown += ", halved"
		for i, die := range fell {
			fell[i] = dice.D3(die)
		}
	}
	return rolled{a.of(fell), fell, fmt.Sprintf(" (%s: %s)", a.text, shown)}, ok
}

func (s *search) goods(y yield, hero string) {
	if n, ok := s.amount(y.Gold, "Gold"); ok {
		s.gold(y, n, hero)
	}
	if n, ok := s.amount(y.Shards, "Shards"); ok {
		s.yielded(0, n.figure, "Found %s%s.", shards(n.figure), n.working)
	}
	if n, ok := s.amount(y.Gems, "The gems' worth"); ok {
		s.gems(n)
	}
	if n, ok := s.amount(y.Experience, "Experience"); ok {
		s.share(n, hero)
	}
	if n, ok := s.amount(y.Zombies, "Zombies"); ok {
		s.raise(n)
	}
	if n, ok := s.amount(cmp.Or(y.Count, amount{text: "1", plus: 1}), y.Item); ok && y.Item != "" {
		s.gain(y.Item, n.figure)
		s.yielded(0, 0, "Gained %s%s.", Item{Name: y.Item, Count: n.figure}, n.working)
	}
}

func (s *search) gold(y yield, n rolled, hero string) {
	if y.InsteadOnDouble != nil && n.dice[0] == n.dice[1] {
		s.tell("A double%s: no gold.", n.working)
		s.resolve(y.InsteadOnDouble, hero)
		return
	}
	s.yielded(n.figure, 0, "Gained %d gc%s.", n.figure, n.working)
	if sum(n.dice) == 1 {
		s.resolve(y.AlsoOnOne, hero)
	}
}

func (s *search) gems(n rolled) {
	name := fmt.Sprintf("Gems worth %d gc", n.figure)
	i, ok := s.choose("gems", name+n.working+". Kept, they give a Hero +1 to find rare items.",
		[]string{"Sell them", "Keep them"})
	switch {
	case !ok:
	case i == 0:
		s.yielded(n.figure, 0, "Sold the gems for %d gc%s.", n.figure, n.working)
	default:
		s.resolve([]yield{
			{Item: name}, {Hero: "Which Hero wears the gems?", Lasting: "{hero} has +1 to find rare items.", WhileHeld: name},
		}, "")
	}
}

func (s *search) share(n rolled, hero string) {
	if n.working != "" {
		s.tell("The Heroes share %d experience%s.", n.figure, n.working)
	}
	for point := range n.figure {
		name, ok := hero, true
		if hero == "" {
			name, ok = s.pickHero("share", fmt.Sprintf("Which Hero takes point %d of %d?", point+1, n.figure))
		}
		if !ok {
			return
		}
		s.member(name).XP++
		s.yielded(0, 0, "%s earns 1 experience.", name)
	}
}

// enlist adds heads to the Henchman group of a name, or starts one. Those who earn no experience never join a group
// that does, so they take the name's next number.
func (s *search) enlist(name string, count int) {
	free := name
	for n := 2; ; n++ {
		switch group := s.member(free); {
		case group == nil:
			s.enrol(Member{Warrior: Warrior{Name: free, Kind: Henchmen, Count: count, Traits: Traits{NoExperience: true}}})
			return
		case group.Kind == Henchmen && group.NoExperience:
			group.Count += count
			return
		}
		free = fmt.Sprintf("%s %d", name, n)
	}
}

// raise adds Zombies to the roster.
func (s *search) raise(n rolled) {
	const name = "Zombies"
	switch group := s.member(name); {
	case s.Aftermath.edition != firstEdition:
		s.enlist(name, n.figure)
	case group != nil && group.Kind == Henchmen:
		group.Count += n.figure
	default:
		s.enrol(Member{Warrior: Warrior{Name: s.freeName(name), Kind: Henchmen, Count: n.figure}})
	}
	s.yielded(0, 0, "%s the warband%s.", scoring.Count(n.figure, "Zombie joins", "Zombies join"), n.working)
}

func (s *search) effect(y yield, hero string) {
	if s.halted() {
		return
	}
	if y.Lasting != "" {
		s.carry(effect{words: y.Lasting, hero: hero, item: y.WhileHeld})
	}
	if y.NextBattle != "" {
		s.carry(effect{words: y.NextBattle, until: afterBattle})
	}
	if y.Special != "" {
		specials[y.Special](s, hero)
	}
}

func (s *search) carry(e effect) {
	s.effects = append(s.effects, e)
	s.yielded(0, 0, "%s", e.sentence())
}

func (s *search) branch(y yield, hero string) {
	switch {
	case y.Test != "" && s.passes(y.Test, hero):
		s.resolve(y.Pass, hero)
	case y.Test != "":
		s.resolve(y.Fail, hero)
	case y.Table != nil:
		die, ok := s.d6("table", "Roll a D6 to see what it holds.")
		for _, row := range y.Table {
			if ok && die <= row.UpTo {
				s.tell("Rolled %d for what it holds.", die)
				s.resolve(row.Yields, hero)
				return
			}
		}
	case y.Choose != nil:
		var labels []string
		for _, option := range y.Choose {
			labels = append(labels, option.Label)
		}
		if i, ok := s.choose("choice", y.Ask, labels); ok {
			s.tell("Chose: %s.", labels[i])
			s.resolve(y.Choose[i].Yields, hero)
		}
	}
}

// passes asks for the characteristic each time, since advances and injuries change it. A warband with no Hero fails.
func (s *search) passes(characteristic, hero string) bool {
	count, name := 1, "a D6"
	if characteristic == "Leadership" {
		var led bool
		if hero, led = s.leader(); !led {
			return false
		}
		count, name = 2, "2D6"
	}
	values := make([]string, 10)
	for i := range values {
		values[i] = strconv.Itoa(i + 1)
	}
	i, _ := s.choose(characteristic, fmt.Sprintf("What is the %s of %s?", characteristic, hero), values)
	roll, ok := s.roll("test", fmt.Sprintf("Roll %s for %s, needing %d or less.", name, hero, i+1), count)
	passed := sum(roll) <= i+1
	if ok {
		s.tell("%s rolled %s against %s %d, and %s.",
			hero, faces(roll), characteristic, i+1, map[bool]string{true: "passed", false: "failed"}[passed])
	}
	return ok && passed
}
