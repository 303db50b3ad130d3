package mordheim

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"muster/scoring"
)

// flavour is the names from which a family's demo warbands are made.
type flavour struct {
	heroes, groups []string
	large          string
}

var flavours = map[Family]flavour{
	Humans: {
		[]string{"Greta", "Dieter", "Ulla", "Kaspar", "Liesl", "Otto", "Renate", "Wendel"},
		[]string{"Swordsmen", "Marksmen"}, "",
	},
	Skaven: {
		[]string{"Skrit", "Vreek", "Snikkit", "Queel", "Tikch", "Rasknit", "Fesk"},
		[]string{"Verminkin", "Giant Rats"}, "Rat Ogre",
	},
	Possessed: {
		[]string{"Malachi", "Hesper", "Gorm", "Ysolde", "Crake", "Vesna", "Orlo"}, []string{"Brethren", "Darksouls"}, "",
	},
	Undead: {
		[]string{"Radu", "Morwen", "Igor", "Casimir", "Petra", "Lazlo", "Nadja"}, []string{"Zombies", "Ghouls"}, "",
	},
	WitchHunters: {
		[]string{"Matthias", "Brandt", "Elsbeth", "Konrad", "Tobias", "Agnes", "Volker"},
		[]string{"Zealots", "Flagellants"}, "",
	},
	Sisters: {
		[]string{"Berthe", "Hildegard", "Adelheid", "Irmgard", "Odile", "Walburga", "Ottilie"},
		[]string{"Sisters", "Novices"}, "",
	},
}

// flavourOf gives human names to a family that has none of its own.
func flavourOf(family Family) flavour {
	if f, found := flavours[family]; found {
		return f
	}
	return flavours[Humans]
}

// inventor makes up one warband's records. After a refusal it enters nothing more, and keeps the error.
type inventor struct {
	*campaign
	random *rand.Rand
	player scoring.PlayerID
	round  int
	err    error
}

// simulation is the game for one event that only grows, so that it need not read again the rounds that are over.
type simulation struct {
	game
	soFar *campaign
}

func newSimulation() simulation {
	c := newCampaign(new(scoring.Event))
	c.settled = map[scoring.PlayerID]*replay{}
	return simulation{soFar: c}
}

func (game) Simulation() scoring.Game { return newSimulation() }

func (s simulation) campaign(e *scoring.Event) *campaign {
	s.soFar.event = e
	s.soFar.fileNew()
	return s.soFar
}

func (game) InventRecords(e *scoring.Event, random *rand.Rand) ([]scoring.Record, error) {
	return newSimulation().InventRecords(e, random)
}

func (s simulation) InventRecords(e *scoring.Event, random *rand.Rand) ([]scoring.Record, error) {
	c := s.campaign(e.Clone())
	// What was read of the rounds that are about to be settled would only take up memory.
	clear(c.battles)
	clear(c.entries)
	for _, p := range e.Players {
		v := &inventor{campaign: c, random: random, player: p.ID, round: len(e.Rounds)}
		if v.round > 0 {
			c.settled[p.ID] = c.replay(p.ID, v.round-1)
		}
		switch w := c.warband(p.ID, v.round); {
		case w == nil && v.round == 0:
			v.found(p)
		case w != nil && w.Aftermath != nil && w.Aftermath.Sold == nil && c.find(p.ID, v.round, explorationKind) < 0:
			v.aftermath()
		}
		if v.err != nil {
			return nil, fmt.Errorf("The warband of %s could not be made up. %w", p.Name, v.err)
		}
	}
	return c.event.Records[len(e.Records):], nil
}

func (v *inventor) add(entry Entry) {
	if v.err == nil {
		v.err = v.enter(v.player, v.round, entry)
	}
}

func (v *inventor) now() *Warband { return v.warband(v.player, v.round) }

func (v *inventor) found(p scoring.Player) {
	warbandType := cmp.Or(p.Faction, pick(v.random, profile().Factions))
	// The lists' lengths share no factor, so the first 110 players all get different names.
	first := []string{
		"Ashen", "Gilded", "Ragged", "Silent", "Crooked", "Comet's", "Hollow", "Scarlet", "Midnight", "Drowned",
	}
	second := []string{
		"Lanterns", "Knives", "Company", "Pilgrims", "Crows", "Bells", "Vigil", "Hand", "Wake", "Tithe", "Masks",
	}
	name := fmt.Sprintf("The %s %s", first[uint(p.ID)%uint(len(first))], second[uint(p.ID)%uint(len(second))])
	family, _ := FamilyOf(warbandType)
	v.add(Founding{Name: name, Type: warbandType, Gold: StartingGold, Family: family})
	f := flavourOf(family)
	for i, n := range v.random.Perm(len(f.heroes))[:4+v.random.IntN(2)] {
		hero := Warrior{
			Name: f.heroes[n], Kind: Hero, Count: 1, StartingXP: []int{20, 8, 8, 0, 0}[i], Traits: Traits{Leader: i == 0},
		}
		v.add(Recruit{hero, []int{80, 45, 45, 25, 25}[i]})
	}
	for _, group := range f.groups {
		count := 2 + v.random.IntN(3)
		traits := Traits{NoExperience: group == "Zombies" || group == "Giant Rats"}
		v.add(Recruit{Warrior{Name: group, Kind: Henchmen, Count: count, Traits: traits}, 25 * count})
	}
	switch {
	case f.large != "":
		v.add(Recruit{Warrior{Name: f.large, Kind: Henchmen, Count: 1, Traits: Traits{Large: true}}, 80})
	case v.random.IntN(2) == 0:
		sword := pick(v.random, append(HiredSwords(), "Elf Ranger", "Elf Ranger"))
		v.add(Recruit{
			Warrior{Name: pick(v.random, []string{"Aenur", "Brannoc", "Tamsin"}), Kind: HiredSword, Count: 1, Sword: sword}, 40,
		})
	}
}

func (v *inventor) aftermath() {
	a := v.now().Aftermath
	for range a.Chests - a.Opened {
		v.add(Spoils{Gold: a.ChestGold})
	}
	for _, m := range v.now().Roster {
		if m.Kind == Henchmen && m.Count > 1 && v.random.IntN(4) == 0 {
			v.add(Death{Warrior: m.Name, Count: 1})
		}
	}
	w := v.now()
	for ; w.Aftermath.Next != nil && v.err == nil; w = v.now() {
		v.err = v.reply(v.player, v.round, w.Aftermath, v.answer(w.Aftermath.Next))
	}
	if w.Heads() > 0 {
		v.add(Sale{Shards: min(max(w.Hoard-v.random.IntN(2), 0), BestLot)})
	}
	v.advance(w)
	v.shop()
	v.add(Tick{RecruitStage})
}

func (v *inventor) advance(w *Warband) {
	leaderless := !slices.ContainsFunc(w.Roster, func(m Member) bool { return m.Leader })
	for _, m := range w.Roster {
		if leaderless && m.Kind == Hero {
			m.Leader, leaderless = true, false
			v.add(Change{Warrior: m.Name, Traits: m.Traits})
		}
		// Some advances are left due, so that the demo has them to show.
		if m.AdvancesDue() > 0 && v.random.IntN(4) > 0 {
			gains := []string{"Weapon Skill", "Ballistic Skill", "Strength", "Initiative", "Attack", "Leadership"}
			v.add(Advance{m.Name, "+1 " + pick(v.random, gains)})
		}
	}
}

func (v *inventor) answer(q *Question) Answer {
	switch {
	case q.Dice > 0:
		return q.Roll(v.random)
	case q.Options == nil:
		return Answer{Gold: min(10, q.mostGold)}
	case q.Options[0] == "1":
		return Answer{Choice: map[bool]string{true: "3", false: "8"}[q.step == "Well: Toughness"]}
	}
	return Answer{Choice: pick(v.random, q.Options)}
}

func (v *inventor) shop() {
	w := v.now()
	buy := func(cost int, entry Entry) {
		if w.Treasury >= cost {
			w.Treasury -= cost
			v.add(entry)
		}
	}
	if heroes := w.named(Hero); len(heroes) < 5 {
		name := w.freeName(pick(v.random, flavourOf(w.ExploresAs()).heroes))
		buy(35, Recruit{Warrior{Name: name, Kind: Hero, Count: 1, Traits: Traits{Leader: len(heroes) == 0}}, 35})
	}
	for _, due := range w.UpkeepDue() {
		buy(15, Upkeep{Warrior: due.Warrior, Gold: 15})
	}
	if groups := w.named(Henchmen); len(groups) > 0 && w.Heads() < 15 {
		buy(25, Recruit{Warrior{Name: pick(v.random, groups), Kind: Henchmen, Count: 1}, 25})
	}
	if v.random.IntN(4) == 0 {
		buy(35, Trade{Note: "A pedlar's map", Gold: -35, MapDie: 1 + v.random.IntN(6)})
	} else {
		buy(20, Trade{
			Note: "The trading post", Gold: -20,
			Gains: pick(v.random, []string{"Light armour", "Long bow", "Pistol", "Healing herbs"}),
		})
	}
}
