package mordheim

import (
	"bytes"
	"fmt"
	"slices"
)

// specials are the yields that have a rule of their own, by their names in locations.toml.
var specials = map[string]func(s *search, hero string){
	"misses-game": func(s *search, hero string) {
		s.member(hero).MissesGame = true
		s.yielded(0, 0, "%s falls ill, and misses the next game.", hero)
	},
	"lost": func(s *search, hero string) {
		s.remove(s.member(hero), 1, "Lost in the Pit "+When(s.round), true)
		s.yielded(0, 0, "%s is never seen again.", hero)
	},
	"straggler": func(s *search, _ string) {
		s.carry(effect{
			words: "The Straggler's tale: in the next exploration, roll one more die and discard one.",
			until: afterExploring, straggler: true,
		})
	},
	"hated": func(s *search, _ string) {
		s.carry(effect{words: "Hated in the next game against Sisters of Sigmar or Witch Hunters.", until: afterZealots})
	},
	"entrance": func(s *search, _ string) {
		if slices.ContainsFunc(s.effects, func(e effect) bool { return e.entrance }) {
			s.yielded(0, 0, "The warband knows an entrance already, and a second gives nothing more.")
		} else {
			s.carry(effect{
				words:   "The Entrance to the Catacombs gives 1 re-roll in every exploration.",
				rerolls: 1, entrance: true,
			})
		}
	},
	"map": func(s *search, _ string) {
		if die, ok := s.d6("map", "A Mordheim Map: roll a D6 to see how good it is."); ok {
			s.yielded(0, 0, "Gained a Mordheim Map, and rolled %d. %s", die, s.gainMap(die))
		}
	},
	"hired-sword": func(s *search, _ string) {
		swords := HiredSwords()
		if i, ok := s.choose("hired sword", "Which Hired Sword returns the favour?", swords); ok {
			name := s.freeName(swords[i])
			s.enrol(Member{Warrior: Warrior{Name: name, Kind: HiredSword, Count: 1, Sword: swords[i]}, favour: true})
			s.yielded(0, 0, "%s joins, free for the next battle.", name)
		}
	},
	"wardog": func(s *search, _ string) {
		const name = "Wardog"
		if s.Aftermath.edition == firstEdition {
			s.gain(name, 1)
			s.yielded(0, 0, "Gained %s.", name)
		} else {
			s.enlist(name, 1)
			s.yielded(0, 0, "A wardog joins the warband.")
		}
	},
	"captive":  func(s *search, _ string) { s.captive() },
	"artefact": func(s *search, _ string) { s.artefact() },
}

// humanGroups leaves out the large, and those who earn no experience, such as beasts.
func (s *search) humanGroups() []string {
	return slices.DeleteFunc(s.named(Henchmen), func(name string) bool {
		m := s.member(name)
		return s.Aftermath.edition != firstEdition && (s.ExploresAs() == NonHumans || m.Large || m.NoExperience)
	})
}

func (s *search) captive() {
	groups := s.humanGroups()
	if len(groups) == 0 {
		s.tell("The warband has no human Henchman group for a prisoner to join.")
		return
	}
	var options []string
	for _, name := range groups {
		options = append(options, "Join "+name)
	}
	i, ok := s.choose("captive", "A prisoner may join a human group, if the warband pays for his equipment.",
		append(options, "Let him go"))
	if !ok || i == len(groups) {
		return
	}
	cost := Question{step: "equipment", Words: "What does his equipment cost, in gold crowns?", mostGold: s.Treasury}
	if paid, ok := s.ask(cost); ok {
		s.member(groups[i]).Count++
		s.yielded(-paid.Gold, 0, "A prisoner joins %s, equipped for %d gc.", groups[i], paid.Gold)
	}
}

// claims gives the index of the first record that claims each artefact. A claim holds until its step is taken back,
// even while a correction leaves the step in doubt, so that no two warbands can ever come to hold one artefact.
func (c *campaign) claims() map[string]int {
	claims := map[string]int{}
	for i, record := range slices.Backward(c.event.Records) {
		if record.Kind != explorationKind || !bytes.Contains(record.Data, []byte(`"claims"`)) {
			continue
		}
		// A damaged record claims nothing, and is a task of its own warband.
		if read, err := readData[exploration](record.Data); err == nil {
			for _, step := range read.Steps {
				claims[step.Claims] = i
			}
		}
	}
	return claims
}

func (s *search) artefact() {
	all, claims := tables().Artefacts, s.claims()
	unclaimed, left := make([]string, len(all)), false
	for i, a := range all {
		if by, claimed := claims[a.Name]; !claimed || by == s.index {
			unclaimed[i], left = a.Name, true
		}
	}
	// That none was left is itself recorded, so that it still holds if another warband's find is taken back.
	if next := s.upcoming().Step; next == s.place+": no artefact" || !left {
		if _, ok := s.choose("no artefact", "All six artefacts have been found already.", []string{"Carry on"}); ok {
			s.yielded(s.house.noArtefactGold, 0, "No artefact is left in the city.")
		}
		return
	}
	for {
		roll, ok := s.ask(Question{
			step: "artefact", Words: "An artefact: roll a D6 to see which.", Dice: 1, Sides: len(all), unclaimed: unclaimed,
		})
		if !ok {
			return
		}
		found := all[roll.Dice[0]-1]
		if roll.Claims != found.Name || !slices.Contains(unclaimed, found.Name) {
			s.tell("Rolled %d: the %s had been found already, so roll again.", roll.Dice[0], found.Name)
			continue
		}
		s.yielded(0, 0, "Rolled %d, and found the %s.", roll.Dice[0], found.Name)
		bearer, _ := s.pickHero("bearer", fmt.Sprintf("Which Hero bears the %s?", found.Name))
		s.Items = append(s.Items, Item{Name: found.Name, Count: 1, Artefact: true, Bearer: bearer})
		return
	}
}
