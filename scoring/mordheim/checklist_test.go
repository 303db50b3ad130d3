package mordheim_test

import (
	"fmt"
	"testing"

	"muster/scoring"
	"muster/scoring/mordheim"
)

func (c club) wantUnfinished(want string) {
	c.t.Helper()
	same(c.t, "unfinished", fmt.Sprint(c.ana().Unfinished()), want)
}

func TestTheChecklistEmptiesStageByStage(t *testing.T) {
	c := newClub(t, mercenaries, 2)
	sword := mordheim.Warrior{Name: "Bruno", Kind: mordheim.HiredSword, Count: 1, Sword: "Warlock"}
	must(t, c.enter(mordheim.Recruit{Warrior: sword}))
	c.wantUnfinished("[]")
	refused(t, c.enter(mordheim.Upkeep{Warrior: "Bruno"}), "No upkeep is owed")
	c.fight(1, func(b *mordheim.Battle) {
		b.Chests = []mordheim.Chest{{Roll: 6, CarriedOff: &mordheim.Bearer{Seat: 1, Warrior: "Otto"}}}
	})
	c.wantUnfinished("[treasure exploration advances sale upkeep recruits]")
	same(t, "gold before the chest is opened", []int{c.ana().Treasury, c.ana().Aftermath.ChestGold}, []int{100, 10})
	c.explore("12")
	must(t, c.enter(mordheim.Spoils{Gold: 7, Shards: 1, Item: "Lantern"}))
	refused(t, c.enter(mordheim.Spoils{Gold: 7}), "no unopened treasure")
	must(t, c.enter(mordheim.Sale{Shards: 2}))
	must(t, c.enter(mordheim.Advance{Warrior: "Otto", Note: "+1 Strength"}))
	sword.Name = "Newcomer"
	must(t, c.enter(mordheim.Recruit{Warrior: sword}))
	refused(t, c.enter(mordheim.Upkeep{Warrior: "Bruno", Gold: 999}), "the treasury holds 162")
	must(t, c.enter(mordheim.Upkeep{Warrior: "Bruno", Gold: 15}))
	refused(t, c.enter(mordheim.Upkeep{Warrior: "Bruno", Gold: 15}), "No upkeep is owed")
	c.wantUnfinished("[recruits]")
	refused(t, c.enter(mordheim.Tick{Stage: mordheim.SaleStage}), "can be ticked off")
	must(t, c.enter(mordheim.Tick{Stage: mordheim.RecruitStage}))
	c.wantUnfinished("[]")
	c.fight(2)
	same(t, "upkeep", c.ana().UpkeepDue(), []mordheim.Upkeep{{Warrior: "Bruno", Gold: 15}, {Warrior: "Newcomer"}})
}

func TestAChosenFamilyPays(t *testing.T) {
	c := newClub(t, "Clan Eshin", 2)
	refused(t, c.enter(mordheim.Founding{Name: "Tails", Type: "Clan Eshin", Family: "rats"}), "no family")
	must(t, c.enter(mordheim.Founding{Name: "Tails", Type: "Clan Eshin", Family: mordheim.Skaven}))
	c.fight(1)
	same(t, "gold", c.explore("44|Sell him|34").Treasury, 7)
}

func TestAPrisonerJoinsOnlyHumans(t *testing.T) {
	c := newClub(t, hunters, 3)
	for name, traits := range map[string]mordheim.Traits{"Hounds": {NoExperience: true}, "Ogre": {Large: true}} {
		group := mordheim.Warrior{Name: name, Kind: mordheim.Henchmen, Count: 1, Traits: traits}
		must(t, c.enter(mordheim.Recruit{Warrior: group}))
	}
	c.fight(1)
	c.play(ana, 1, "333|Lead them out|11")
	same(t, "options", c.ana().Aftermath.Next.Options, []string{"Join Swordsmen", "Let him go"})
	must(t, c.enter(mordheim.Founding{Name: "Beards", Type: "Dwarfs", Family: mordheim.NonHumans}))
	same(t, "asked of Dwarfs", c.ana().Aftermath.Next == nil, true)
}

func TestZombiesEarnExperienceOnlyUnderReleasedRecords(t *testing.T) {
	for released, want := range map[bool]int{true: 1, false: 0} {
		c := newClub(t, "Undead", 2)
		c.fight(1)
		if released {
			data := []byte(`{"steps":[{"step":"dice","dice":[4,4]}]}`)
			c.Records = append(c.Records, scoring.Record{Player: ana, Round: 1, Kind: "exploration", Data: data})
		} else {
			c.explore("44|Make a Zombie of him")
		}
		c.fight(2)
		zombies := c.ana().Roster[3]
		same(t, "zombies", fmt.Sprint(zombies.Name, zombies.XP), fmt.Sprint("Zombies", want))
	}
}

func TestAD3IsTheD6Halved(t *testing.T) {
	for d6, want := range map[int]int{1: 1, 2: 1, 3: 2, 4: 2, 5: 3, 6: 3} {
		c := newClub(t, mercenaries, 3)
		c.fight(1)
		c.play(ana, 1, "222|4")
		must(t, mordheim.Reply(c.Event, ana, 1, c.ana().Aftermath.Next.Fell([]int{d6})))
		same(t, "halberds", c.ana().Items[0].Count, want)
	}
}

func BenchmarkInventedCampaign(b *testing.B) {
	for _, rounds := range []int{2, 20} {
		b.Run(fmt.Sprint(rounds, " rounds"), func(b *testing.B) {
			for b.Loop() {
				inventedEvent(b, 1, 20, rounds)
			}
		})
	}
}
