package mordheim_test

import (
	"testing"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/mordheim"
	"muster/scoring"
	rules "muster/scoring/mordheim"
)

func TestTheChecklistFromBattleToDone(t *testing.T) {
	u := guitest.NewWindow(t)
	hub := club(u)
	sword := rules.Recruit{Warrior: rules.Warrior{Name: "Bruno", Kind: rules.HiredSword, Count: 1, Sword: "Warlock"}}
	hire := func(e *scoring.Event) error { return rules.Enter(e, 1, 0, sword) }
	u.Must(hub.After("", hub.Desk.EditRecords("Hire", hire)))
	u.Must(hub.Do(desk.PairNext()))
	facts, err := rules.Battle{
		Standing: []bool{false, true}, Warriors: [][]rules.Fighter{rules.After(hub.Shown.Event, 1, 0).Fighters(), nil},
		Chests: []rules.Chest{{Roll: 6, CarriedOff: &rules.Bearer{Seat: 1, Warrior: "Otto"}}},
	}.Facts()
	u.Must(err)
	table := scoring.Submission{Players: []string{"Ana", "Ben"}, Slip: scoring.Slip{Facts: facts}}
	u.Must(hub.Do(desk.Record([]scoring.Submission{table}, "")))
	u.Show(hub, mordheim.NewPage(hub))
	u.Type("ana\n")
	u.Sees("Still to do: treasure, exploration, advances, sale, upkeep and recruits.", "explores as Other humans")
	u.Type("222\n4\n5\n")
	u.Sees("Gained Halberd × 3 (D3: 5, halved).")
	u.Type("0\n\n")
	u.Sees("What is in chest 1 of 1?")
	u.Type("\n\n+1 Strength\n\n\n")
	u.Sees("Type the upkeep")
	u.Type("15\n")
	u.Sees("Still to do: recruits.", "95 gold crowns")
	u.Tap("Done hiring")
	u.Sees("All done.")
	u.Type("\n")
	u.Sees("Ben · Reikland", "Still to do: casualties")
}

func TestAFamilyIsChosenWhereTheTypeDoesNotTell(t *testing.T) {
	u := guitest.NewWindow(t)
	hub := newEvent(u)
	u.Show(hub, mordheim.NewPage(hub))
	u.Type("ben\n\n\tClan Eshin\n")
	u.Sees("Choose what the warband explores as")
	u.Type("sk\n")
	u.Sees("Clan Eshin · explores as Skaven", "warp tokens")
}

func TestAFamilyWithTheNameOfItsTypeIsNotSaidTwice(t *testing.T) {
	u := guitest.NewWindow(t)
	hub := newEvent(u)
	u.Show(hub, mordheim.NewPage(hub))
	u.Type("ben\n\n\tSkaven\n")
	u.Sees("Ben · Skaven", "warp tokens")
	u.SeesNo("explores as")
}
