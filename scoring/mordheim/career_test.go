package mordheim_test

import (
	"fmt"
	"strings"
	"testing"

	"muster/scoring/mordheim"
)

func (c club) careers() (lines []string) {
	w := c.ana()
	for _, task := range w.Tasks {
		if task.Record >= 0 || strings.Contains(task.Words, "slip") {
			c.t.Errorf("something no longer fits: %s", task.Words)
		}
	}
	for _, m := range w.Roster {
		lines = append(lines, fmt.Sprintf("%s, %s, %d xp, %d due", m.Name, m.Role(), m.XP, m.AdvancesDue()))
	}
	return lines
}

func TestSlipsUnderEitherNameCountForARenamedWarrior(t *testing.T) {
	c := newClub(t, "Reikland Mercenaries", 1)
	c.fight(1)
	c.fight(2)
	must(t, mordheim.Enter(c.Event, ana, 1, mordheim.Renaming{Warrior: "Greta", Name: "Margarete"}))
	c.fight(3)
	must(t, c.enter(mordheim.Renaming{Warrior: "Swordsmen", Name: "Blades"}))
	must(t, c.enter(mordheim.Death{Warrior: "Blades", Count: 1}))
	same(t, "roster", c.careers(), []string{"Margarete, Hero, leader, 3 xp, 1 due", "Blades, 2 Henchmen, 3 xp, 1 due"})
}

func TestAPromotedHenchmanKeepsHisCareerAndGoesOnAsAHero(t *testing.T) {
	c := newClub(t, "Reikland Mercenaries", 0)
	must(t, c.enter(mordheim.Change{Warrior: "Swordsmen", XP: 10}))
	must(t, c.enter(mordheim.Outfit{Warrior: "Swordsmen", Equipment: "Sword"}))
	for range 2 {
		must(t, c.enter(mordheim.Advance{Warrior: "Swordsmen", Note: "+1 WS"}))
	}
	must(t, c.enter(mordheim.Promotion{Group: "Swordsmen", Name: "Hans"}))
	same(t, "rating", c.ana().Rating(), 45)
	same(t, "equipment", c.ana().Roster[0].Equipment, "Sword")
	same(t, "promoted", c.careers(), []string{"Hans, Hero, 10 xp, 1 due", "Swordsmen, 2 Henchmen, 10 xp, 1 due"})
	c.fight(1)
	same(t, "a game on", c.careers(), []string{"Hans, Hero, 11 xp, 2 due", "Swordsmen, 2 Henchmen, 11 xp, 1 due"})
	must(t, c.enter(mordheim.Promotion{Group: "Swordsmen", Name: "Ida"}))
	must(t, c.enter(mordheim.Promotion{Group: "Swordsmen", Name: "Jan"}))
	same(t, "rows, heads and fallen", []int{len(c.ana().Roster), c.ana().Heads(), len(c.ana().Former)}, []int{3, 3, 0})
}

func TestAnInjuryCostsOneGameAndItsNoteStays(t *testing.T) {
	c := newClub(t, "Reikland Mercenaries", 1)
	c.fight(1)
	must(t, c.enter(mordheim.Injury{Warrior: "Greta", Note: "Leg wound", MissesGame: true}))
	c.fight(2)
	c.fight(3)
	same(t, "roster", c.careers(), []string{"Greta, Hero, leader, 2 xp, 1 due", "Swordsmen, 3 Henchmen, 3 xp, 1 due"})
	same(t, "notes", c.ana().Roster[0].Notes(), []string{"Leg wound"})
}

func TestAnUnfitCareerEntryIsRefused(t *testing.T) {
	c := newClub(t, "Reikland Mercenaries", 2)
	for want, entry := range map[string]mordheim.Entry{
		"already a warrior called Otto":  mordheim.Renaming{Warrior: "Greta", Name: "otto"},
		"name":                           mordheim.Renaming{Warrior: "Greta", Name: " "},
		"Only a Henchman":                mordheim.Promotion{Group: "Greta", Name: "Hans"},
		"already a warrior called Sword": mordheim.Promotion{Group: "Swordsmen", Name: "Swordsmen"},
		"Note the injury":                mordheim.Injury{Warrior: "Greta"},
		"not on the roster":              mordheim.Injury{Warrior: "Nobody", MissesGame: true},
		"at most 300":                    mordheim.Outfit{Warrior: "Greta", Equipment: strings.Repeat("x", 301)},
	} {
		if err := c.enter(entry); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v, not %q", entry, err, want)
		}
	}
}

func TestALastingFindFollowsItsHeroToANewName(t *testing.T) {
	c := newClub(t, mercenaries, 5)
	c.fight(1)
	c.explore("44444|33|Otto")
	must(t, c.enter(mordheim.Renaming{Warrior: "Otto", Name: "Ottokar"}))
	same(t, "effects", c.ana().Effects(), []string{"Ottokar has the Haggle skill."})
}
