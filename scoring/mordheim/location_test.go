package mordheim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"muster/scoring"
	"muster/scoring/mordheim"
)

const (
	mercenaries = "Reikland Mercenaries"
	possessed   = "Cult of the Possessed"
	sisters     = "Sisters of Sigmar"
	hunters     = "Witch Hunters"
)

// gains says how a warband differs from itself before exploring, the shards for the total left out.
func gains(before, after *mordheim.Warband, forTotal int) string {
	var parts []string
	note := func(n int, what string) {
		if n != 0 {
			parts = append(parts, fmt.Sprint(n, " ", what))
		}
	}
	note(after.Treasury-before.Treasury, "gc")
	note(after.Hoard-before.Hoard-forTotal, "shards")
	note(after.Heads()-before.Heads(), "heads")
	for _, m := range after.Roster {
		if i := slices.IndexFunc(before.Roster, func(old mordheim.Member) bool { return old.Name == m.Name }); i >= 0 {
			note(m.XP-before.Roster[i].XP, "xp "+m.Name)
		}
	}
	for _, item := range after.Items {
		parts = append(parts, item.String())
	}
	return strings.Join(append(parts, after.Effects()...), "; ")
}

// visits has every branch of every location. A want that ends in … is a prefix.
var visits = []struct{ warband, script, want string }{
	{mercenaries, "11|Otto|3|3", "1 shards"},
	{mercenaries, "11|Otto|3|4", "Otto misses the next game."},
	{mercenaries, "22|1", "1 gc; Lucky Charm"},
	{mercenaries, "22|2", "2 gc"},
	{mercenaries, "33|2|5", "5 gc"},
	{mercenaries, "33|3", "Dagger"},
	{mercenaries, "33|4", "Axe"},
	{mercenaries, "33|5", "Sword"},
	{mercenaries, "33|6", "Light armour"},
	{"Skaven", "44|Sell him|34", "7 gc"},
	{possessed, "44|Sacrifice him", "1 xp Greta"},
	{"Undead", "44|Make a Zombie of him", "1 heads"},
	{sisters, "44|Question him", "The Straggler's tale…"},
	{mercenaries, "55|2|4", "Mordheim Map"},
	{mercenaries, "55|1|5", "Mordheim Map; A Mordheim Map gives 3 re-rolls in the next exploration."},
	{mercenaries, "55|3|66", "12 gc"},
	{mercenaries, "55|5", "Jewelled sword; Jewelled dagger"},
	{mercenaries, "66|4", "4 gc"},
	{mercenaries, "111|8|44|1234", "10 gc"},
	{"Skaven", "111|7|44|2", "2 gc"},
	{"Undead", "111|1111", "4 gc"},
	{hunters, "111|1112", "5 gc"},
	{sisters, "111|1113", "6 gc"},
	{mercenaries, "222|1", "Sword"},
	{mercenaries, "222|2", "Double-handed weapon"},
	{mercenaries, "222|3", "Flail"},
	{mercenaries, "222|4|3", "Halberd × 3"},
	{mercenaries, "222|5", "Lance"},
	{mercenaries, "222|6|25", "7 gc"},
	{possessed, "333|Sacrifice them|3|Otto|Ulla|Otto", "2 xp Otto; 1 xp Ulla"},
	{"Undead", "333|Make Zombies of them|2", "2 heads"},
	{"Skaven", "333|Sell them|456", "15 gc"},
	{mercenaries, "333|Lead them out|11|Join Swordsmen|10", "-8 gc; 1 heads"},
	{hunters, "333|Lead them out|12|Let him go", "3 gc"},
	{"Skaven", "44|Leave him be", ""},
	{mercenaries, "333|Leave them be", ""},
	{sisters, "2222|Leave it be", ""},
	{mercenaries, "444|2|2", "Short bow × 2"},
	{mercenaries, "444|3|1", "Bow"},
	{mercenaries, "444|4|3", "Long bow × 3"},
	{mercenaries, "444|5", "Hunting arrows"},
	{mercenaries, "444|6|2", "Crossbow × 2"},
	{mercenaries, "555|36", "9 gc"},
	{mercenaries, "666|Warlock", "Warlock serves free for one battle."},
	{mercenaries, "1111|1", "Blunderbuss"},
	{mercenaries, "1111|2", "Brace of pistols"},
	{mercenaries, "1111|3", "Brace of duelling pistols"},
	{mercenaries, "1111|4|2", "Handgun × 2"},
	{mercenaries, "1111|5|3", "Flask of superior blackpowder × 3"},
	{mercenaries, "1111|6", "Hochland long rifle"},
	{mercenaries, "2222|Strip it|123", "6 gc"},
	{sisters, "2222|Save its relics|123", "6 gc; One weapon is blessed…"},
	{hunters, "2222|Save its relics|123", "6 gc; One weapon is blessed…"},
	{mercenaries, "3333|666", "18 gc"},
	{mercenaries, "4444|2|2", "Shield or buckler × 2"},
	{mercenaries, "4444|3|2", "Helmet × 2"},
	{mercenaries, "4444|4|2", "Light armour × 2"},
	{mercenaries, "4444|5|2", "Heavy armour × 2"},
	{mercenaries, "4444|6", "Ithilmar armour"},
	{sisters, "5555|2|Ulla|Ulla", "2 xp Ulla"},
	{hunters, "5555|1|Greta", "1 xp Greta"},
	{"Undead", "5555|Loot them, and be hated|4", "40 gc; Hated…"},
	{mercenaries, "5555|Leave them be", ""},
	{mercenaries, "6666", "In the next battle up to three fighters…"},
	{mercenaries, "11111|3", "30 gc"},
	{mercenaries, "22222|112|Ulla", "4 gc; Ulla may take Academic skills."},
	{mercenaries, "33333|2|4|Sell them", "20 gc"},
	{mercenaries, "33333|3|Sell them", "20 gc"},
	{mercenaries, "33333|5|Keep them|Otto", "Gems worth 50 gc; Otto has +1 to find rare items."},
	{mercenaries, "33333|6|3|Sell them", "45 gc"},
	{mercenaries, "44444|34", "35 gc"},
	{mercenaries, "44444|33|Otto", "Freetraders' symbol; Otto has the Haggle skill."},
	{mercenaries, "55555|2|8|26", "2 shards; 1 heads"},
	{mercenaries, "55555|3|8|36", "3 shards"},
	{mercenaries, "66666", "The Entrance to the Catacombs gives 1 re-roll in every exploration."},
	{mercenaries, "111111|Leave it be", ""},
	{mercenaries, "111111|Send a Hero down|Otto|1", "-1 heads"},
	{mercenaries, "111111|Send a Hero down|Otto|2|6", "7 shards"},
	{mercenaries, "222222|11111|3|3|4|4|4|4|4", "25 gc"},
	{
		mercenaries, "222222|12345|4|2|4|3|5|5|5|5|5|3|Ulla",
		"75 gc; 2 shards; Gem worth 10 gc × 3; Holy relic; Heavy armour; Elven cloak; Holy tome; Attila's Plate Mail (Ulla)…",
	},
	{mercenaries, "333333|1|2", "Double-handed axe × 2"},
	{mercenaries, "333333|2|3", "Heavy armour × 3"},
	{mercenaries, "333333|3", "Gromril axe"},
	{mercenaries, "333333|4", "Gromril hammer"},
	{mercenaries, "333333|5", "Double-handed gromril axe"},
	{mercenaries, "333333|6", "Gromril armour"},
	{mercenaries, "444444|111|4|1|1|2|3|3|3|4|4", "15 gc; Dagger × 4"},
	{
		mercenaries, "444444|222|1|2|2|2|3|3|2|4|3|4|1|4|2|5|5|3",
		"30 gc; Dagger; Shield × 2; Helmet × 3; Sword × 2; Light armour × 3; " +
			"Mordheim Map; Bow × 2; Heavy armour; Halberd × 3",
	},
	{mercenaries, "555555|Sell it for 100 gc", "100 gc"},
	{mercenaries, "555555|Give it to a Hero|Otto", "Otto may take Combat skills, and has +1 maximum Weapon Skill."},
	{mercenaries, "666666|2|6", "60 gc"},
	{mercenaries, "666666|4|5", "Vial of Crimson Shade × 5"},
	{mercenaries, "666666|5|1|Otto", "Boots and Rope of Pieter (Otto)…"},
}

func TestEveryLocation(t *testing.T) {
	visited := map[string]bool{}
	for _, v := range visits {
		t.Run(v.script, func(t *testing.T) {
			c := newClub(t, v.warband, strings.Index(v.script+"|", "|"))
			c.fight(1)
			before, after := c.ana(), c.explore(v.script)
			find := slowFind(after.Aftermath.Dice)
			visited[find.Location] = true
			got := gains(before, after, find.Shards)
			if prefix, cut := strings.CutSuffix(v.want, "…"); !cut || !strings.HasPrefix(got, prefix) {
				same(t, find.Location, got, v.want)
			}
		})
	}
	same(t, "locations", len(visited), 30)
}

func TestWorkedExample(t *testing.T) {
	c := newClub(t, mercenaries, 3)
	must(t, c.enter(mordheim.Recruit{
		Warrior: mordheim.Warrior{Name: "Aenur", Kind: mordheim.HiredSword, Count: 1, Sword: "Elf Ranger"},
	}))
	must(t, c.enter(mordheim.Change{Warrior: "Otto", Traits: mordheim.Traits{Rerolls: 1}}))
	c.fight(1, anaWins)
	w := c.explore("5513|Re-roll a 1|4|Turn a 4 to a 5|23")
	same(t, "story", w.Aftermath.Story, []string{
		"Rolled 5, 5, 1, 3 (3 for the Heroes who were not out of action, 1 for the win).",
		"Re-rolled a 1 to a 4.", "The Elf Ranger turned a 4 to a 5.",
		"Explored with 5, 5, 5, 3: a total of 18 gives 4 shards.",
		"3 dice show 5: Market Hall.", "Gained 5 gc (2D6: 2, 3).",
	})
	same(t, "hoard and treasury", []int{w.Hoard, w.Treasury}, []int{4, 105})
}

func TestEffectsCarryAndExpire(t *testing.T) {
	c := newClub(t, mercenaries, 5)
	c.fight(1)
	c.explore("44123|Question him")
	must(t, c.enter(mordheim.Trade{Note: "A map", MapDie: 2}))
	c.fight(2, anaWins)
	w := c.explore("6666123|Discard a 1|Re-roll a 2|6")
	same(t, "dice", w.Aftermath.Dice, []int{6, 6, 6, 6, 6, 3})
	c.fight(3)
	same(t, "effects", c.explore("66666|Keep the dice").Effects(),
		[]string{"The Entrance to the Catacombs gives 1 re-roll in every exploration."})
	c.fight(4)
	c.explore("11234|Keep the dice|Otto|3|6")
	c.fight(5)
	c.explore("6661|Keep the dice|Elf Ranger")
	c.Settings.Schedule = slices.Repeat(c.Settings.Schedule, 2)
	c.fight(6)
	w = c.explore("12345|Keep the dice|Turn a 5 to a 6|He leaves")
	same(t, "former", w.Former[0].Name+": "+w.Former[0].Fate, "Elf Ranger: Left after round 6")
	c.wantTasks()
}

func TestHatredLastsUntilTheZealotsAreMet(t *testing.T) {
	c := newClub(t, mercenaries, 4)
	c.fight(1)
	c.explore("5555|Loot them, and be hated|1")
	c.fight(2)
	same(t, "effects", len(c.ana().Effects()), 1)
	must(t, mordheim.Enter(c.Event, ben, 0, mordheim.Founding{Name: "Zeal", Type: hunters}))
	same(t, "effects", len(c.ana().Effects()), 0)
}

func TestArtefactsAreUnique(t *testing.T) {
	c := newClub(t, mercenaries, 6)
	c.fight(1)
	c.explore("666666|5|6|Otto")
	c.play(ben, 1, "6666661|Discard a 1|5|6|6|1|Otto")
	same(t, "Ben's find", mordheim.After(c.Event, ben, 1).Items[0].String(), "Boots and Rope of Pieter (Otto)")
	refused(t, c.enter(mordheim.Trade{Note: "Bought", Gains: "bow of seeking"}), "once in an event")
	for round := 2; round <= 5; round++ {
		c.fight(round)
		c.explore(fmt.Sprintf("6666662|Discard a 2|6|%d|Ulla", round))
	}
	c.play(ben, 2, "6666661|Discard a 1|5|Carry on")
	must(t, mordheim.StepBack(c.Event, ana, 5, 2))
	same(t, "Ben's second", slices.Contains(mordheim.After(c.Event, ben, 2).Aftermath.Story,
		"No artefact is left in the city."), true)
	c.explore("5|Ulla")

	must(t, c.enter(mordheim.Handover{Artefact: "All-seeing Eye of Numas", Hero: "Greta"}))
	must(t, c.enter(mordheim.Dismissal{Warrior: "Greta", Count: 1}))
	same(t, "the Eye", c.ana().Items[0].String(), "All-seeing Eye of Numas")
	c.fight(5, func(b *mordheim.Battle) { b.Warriors[0][2].Survived = false })
	same(t, "items after their bearer's death", len(c.ana().Items), 1)
}

func TestNoHeroNoDice(t *testing.T) {
	c := newClub(t, mercenaries, 1)
	c.fight(1, func(b *mordheim.Battle) { b.Warriors[0][0].OutOfAction = true })
	c.wantTasks()
	same(t, "hoard", c.ana().Hoard, 0)
	refused(t, mordheim.Reply(c.Event, ana, 1, mordheim.Answer{Dice: []int{1}}), "finished")
	refused(t, mordheim.Reply(c.Event, ben, 1, mordheim.Answer{Dice: []int{1, 7}}), "1 to 6")
	refused(t, mordheim.Reply(c.Event, scoring.PlayerID(9), 1, mordheim.Answer{}), "no player 9")
}
