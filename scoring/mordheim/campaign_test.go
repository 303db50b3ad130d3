package mordheim_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"muster/internal/sequel"
	"muster/scoring"
	"muster/scoring/mordheim"
)

func TestRatingAndAdvances(t *testing.T) {
	c := newClub(t, mercenaries, 1)
	for _, w := range []mordheim.Warrior{
		{Name: "Veteran", Kind: mordheim.Hero, Count: 1, StartingXP: 20},
		{Name: "Ogre", Kind: mordheim.Henchmen, Count: 1, Traits: mordheim.Traits{Large: true}},
		{Name: "Bruno", Kind: mordheim.HiredSword, Count: 1, Sword: "Pit Fighter"},
	} {
		must(t, c.enter(mordheim.Recruit{Warrior: w}))
	}
	same(t, "rating and advances", []int{c.ana().Rating(), c.ana().AdvancesDue()}, []int{5 + 25 + 15 + 20 + 22, 0})
	c.fight(1, anaWins, func(b *mordheim.Battle) { b.Warriors[0][0].EnemiesOut = 2 })
	c.fight(2)
	var got []string
	for _, m := range c.ana().Roster {
		got = append(got, fmt.Sprint(m.Name, " ", m.XP, m.Rating(), m.AdvancesDue()))
	}
	same(t, "roster", got, []string{"Greta 5 10 2", "Veteran 22 27 0", "Swordsmen 2 21 1", "Ogre 2 22 1", "Bruno 2 24 1"})
	must(t, c.enter(mordheim.Advance{Warrior: "Ogre", Note: "+1 Attack"}))
	refused(t, c.enter(mordheim.Advance{Warrior: "Ogre", Note: "+1 Attack"}), "No advance is due")
}

func TestSaleCountsHeadsAfterDeathsAndBeforeHiring(t *testing.T) {
	c := newClub(t, mercenaries, 4)
	must(t, c.enter(mordheim.Recruit{
		Warrior: mordheim.Warrior{Name: "Bruno", Kind: mordheim.HiredSword, Count: 1, Sword: "Warlock"},
	}))
	refused(t, c.enter(mordheim.Sale{}), "after a battle")
	c.fight(1, func(b *mordheim.Battle) {
		b.Chests = []mordheim.Chest{{Roll: 1, Killed: true, CarriedOff: &mordheim.Bearer{Seat: 1, Warrior: "Otto"}}}
	})
	refused(t, c.enter(mordheim.Sale{Shards: 1}), "Finish exploring")
	c.explore("1234")
	must(t, c.enter(swordsmen(3, 0)))
	refused(t, c.enter(mordheim.Sale{Shards: 4}), "the hoard holds 3")
	must(t, c.enter(mordheim.Sale{Shards: 3}))
	same(t, "treasury with 7", c.ana().Treasury, 165)
	must(t, c.enter(mordheim.Death{Warrior: "Swordsmen", Count: 1}))
	same(t, "treasury with 6", c.ana().Treasury, 170)
	must(t, c.enter(mordheim.Sale{Shards: 1}))
	same(t, "after selling again instead", []int{c.ana().Treasury, c.ana().Hoard}, []int{140, 2})
}

func TestRefusedEntriesLeaveNoRecord(t *testing.T) {
	c := newClub(t, mercenaries, 2)
	before := c.Clone().Records
	for says, entry := range map[string]mordheim.Entry{
		"treasury holds 100":   mordheim.Trade{Note: "Armour", Gold: -101},
		"costs 150":            swordsmen(1, 150),
		"needs a note":         mordheim.Trade{Gold: -1},
		"has no Lance":         mordheim.Trade{Note: "Sold", Loses: "Lance"},
		"Roll a D6":            mordheim.Trade{Note: "Bought", Gains: "mordheim map"},
		"already a warrior":    mordheim.Recruit{Warrior: mordheim.Warrior{Name: "greta", Kind: mordheim.Hero, Count: 1}},
		"which Hired Sword":    mordheim.Recruit{Warrior: mordheim.Warrior{Name: "Bo", Kind: mordheim.HiredSword, Count: 1}},
		"Only a Hero":          mordheim.Change{Warrior: "Swordsmen", Traits: mordheim.Traits{Leader: true}},
		"from 1 to 3, not 4":   mordheim.Dismissal{Warrior: "Swordsmen", Count: 4},
		"not on the roster":    mordheim.Advance{Warrior: "Nobody", Note: "x"},
		"before the first":     mordheim.Death{Warrior: "Otto", Count: 1},
		"needs a type":         mordheim.Founding{Name: "Nameless"},
		"no artefact called X": mordheim.Handover{Artefact: "X", Hero: "Otto"},
	} {
		refused(t, c.enter(entry), says)
		same(t, "records", c.Records, before)
	}
}

func TestACorrectionCorrectsWhatFollowedOrSaysWhatToRedo(t *testing.T) {
	c := newClub(t, mercenaries, 3)
	c.fight(1, anaWins)
	c.wantTasks("Ana, after round 1: Explore. Roll 4 dice: 3 for the Heroes who were not out of action, 1 for the win.")
	c.explore("5556|66")
	must(t, c.enter(mordheim.Sale{Shards: 4}))
	must(t, c.enter(mordheim.Advance{Warrior: "Greta", Note: "+1 Strength"}))
	must(t, c.enter(mordheim.Trade{Note: "Armour", Gold: -190}))
	c.wantTasks()

	c.fight(1, anaWins, func(b *mordheim.Battle) { b.Warriors[0][3].Survived = false })
	c.wantTasks()
	same(t, "treasury with fewer to feed", c.ana().Treasury, 12)

	c.fight(1)
	c.wantTasks(
		"Ana, after round 1: Redo the exploration from step 1, as what was recorded no longer fits. "+
			"This step takes 3 dice, not 4.",
		"Ana, after round 1: Redo or strike the sale of 4 shards. That takes 4 shards, and the hoard holds 0.",
		"Ana, after round 1: Redo or strike the advance of Greta. No advance is due to Greta, at 1 experience.",
		`Ana, after round 1: Redo or strike the ledger line "Armour". That costs 190 gc, and the treasury holds 100.`)
	c.explore("666|Warlock")
	tasks := c.ana().Tasks
	must(t, mordheim.Strike(c.Event, tasks[0].Record))
	must(t, c.enter(mordheim.Sale{Shards: 4}))
	c.wantTasks(
		`Ana, after round 1: Redo or strike the ledger line "Armour". That costs 190 gc, and the treasury holds 180.`)
}

func TestLaterSlipsThatNoLongerFit(t *testing.T) {
	c := newClub(t, mercenaries, 1)
	c.fight(1)
	c.explore("3")
	c.fight(2)
	c.explore("4")
	c.fight(1, func(b *mordheim.Battle) { b.Warriors[0][0].Survived = false })
	c.wantTasks(
		"Ana, after round 1: Finish exploring. After a correction, 1 recorded step is no longer needed.",
		"Ana, after round 2: The slip of table 1 lists Greta, who was not on the roster. "+
			"Correct the slip, or hire Greta after round 1.",
		"Ana, after round 2: Finish exploring. After a correction, 1 recorded step is no longer needed.")
	c.play(ana, 1, "Discard")
	c.Rounds = c.Rounds[:1]
	c.wantTasks("Ana, after round 2: Strike the exploration: the warband has fought no battle in round 2.")
}

func TestDamagedRecordsBecomeTasks(t *testing.T) {
	c := newClub(t, mercenaries, 1)
	c.fight(1)
	c.Records = append(c.Records,
		scoring.Record{Player: ana, Round: 1, Kind: "feast", Data: json.RawMessage(`{}`)},
		scoring.Record{Player: ana, Round: 1, Kind: "trade", Data: json.RawMessage(`{"note":"x","map_die":9}`)},
		scoring.Record{Player: ana, Round: 1, Kind: "exploration", Data: json.RawMessage(`[`)})
	same(t, "tasks", len(c.explore("2").Tasks), 2)
}

func TestAScoreSetByHandStillLetsHeroesExplore(t *testing.T) {
	c := newClub(t, mercenaries, 2)
	c.fight(1)
	var err error
	table := &c.Rounds[0].Tables[0]
	table.Result, err = c.Score(1, *table, scoring.Slip{ByHand: "Slip lost", VP: []int{2, 1}})
	must(t, err)
	same(t, "dice", c.ana().Aftermath.Next.Dice, 3)
}

func inventedEvent(t testing.TB, seed uint64, players, rounds int) *scoring.Event {
	return inventedBy(t, mordheim.Game().(sequel.Simulator).Simulation(), seed, players, rounds)
}

func TestASimulationInventsWhatWholeReplaysDo(t *testing.T) {
	same(t, "records", inventedEvent(t, 3, 8, 10).Records, inventedBy(t, mordheim.Game(), 3, 8, 10).Records)
}

func inventedBy(t testing.TB, game scoring.Game, seed uint64, players, rounds int) *scoring.Event {
	random := seeded(seed)
	e, err := scoring.NewEvent(mordheim.Game(), "Demo", 1)
	must(t, err)
	for len(e.Settings.Schedule) < rounds {
		e.Settings.Schedule = append(e.Settings.Schedule, e.Settings.Schedule[0])
	}
	for i := range players {
		e.Players = append(e.Players, scoring.Player{
			ID: scoring.PlayerID(i + 1), Details: scoring.Details{Name: fmt.Sprint("P", i)}, Status: scoring.Active,
		})
	}
	for round := 0; round <= rounds; round++ {
		if round > 0 {
			e.Rounds = append(e.Rounds, scoring.Round{Number: round})
			for i := range players / 4 {
				first := scoring.PlayerID(4 * i)
				table := scoring.Table{Number: i + 1, Players: []scoring.PlayerID{first + 1, first + 2, first + 3, first + 4}}
				table.Result, err = e.Score(round, table, game.Invent(e, e.Rules(round), table.Players, random))
				must(t, err)
				e.Rounds[round-1].Tables = append(e.Rounds[round-1].Tables, table)
			}
		}
		records, err := game.(scoring.Campaign).InventRecords(e, random)
		must(t, err)
		e.Records = append(e.Records, records...)
	}
	return e
}

func TestInventedCampaignsAddUp(t *testing.T) {
	for seed := range uint64(4) {
		e := inventedEvent(t, seed, 16, 5)
		must(t, e.Validate())
		campaign := e.Game.(scoring.Campaign)
		same(t, "unresolved", campaign.Unresolved(e), nil)
		sheets := campaign.Sheets(e)
		gold := map[string]int{}
		for _, row := range sheets[2].Rows {
			if gold[row[0].Text] += row[3].Number; gold[row[0].Text] != row[5].Number || row[5].Number < 0 || row[6].Number < 0 {
				t.Fatalf("the ledger does not add up at %v", row)
			}
		}
		same(t, "warbands", len(sheets[0].Rows), 16)
		for _, row := range sheets[0].Rows {
			same(t, "treasury", row[5].Number, gold[row[0].Text])
		}
	}
}

func BenchmarkWarbands(b *testing.B) {
	e := inventedEvent(b, 1, 256, 5)
	for b.Loop() {
		mordheim.Warbands(e)
	}
}
