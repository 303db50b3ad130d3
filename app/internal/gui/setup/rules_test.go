package setup_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/scoring"
	"muster/scoring/catacombs"
)

func TestABuiltInSystemIsReadAndThenUsed(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Rules")
	o.Tap("Northern Kings")
	o.Sees("Not in use", "A win is 15 TP", "Credit: The Northern Kings", "confirmed only for Pillage")
	o.Tap("Use this system")
	o.Sees("Who moves")
	o.Tap("Make the change")
	same(t, "the system", o.hub.Shown.System.ID, "northern-kings")
	o.SeesNo("Use this system")
}

func TestBlackjackTakesItsBandsFromThePack(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Rules")
	o.Tap("Blackjack")
	o.Sees("enter its bands from the event pack")
	o.Tap("Enter its bands…")
	o.fill("Bands, in VP of lead", "1, 3, 2\n")
	o.Sees("Bonus 1 (vp-lead): in set 1, the bands 1, 3, 2 are out of order", "In set 1, the bands 1, 3, 2")
	o.Type("\b5 7")
	o.fill("Bands, in points of lead", "300/800/1400\n")
	o.Tap("Make the change")
	bonuses := o.hub.Shown.System.Bonuses
	if !slices.Equal(bonuses[0].Bands[0].At, []int{1, 3, 5, 7}) ||
		!slices.Equal(bonuses[1].BandsFor(2300).At, []int{300, 800, 1400}) {
		t.Fatalf("the bonuses are %+v", bonuses)
	}
	o.Sees("Blackjack (ours)", "In use", "Edit the system…")
}

func TestScaledBandsAreConfirmedAndBonusesComeAndGo(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Set-up")
	o.fill("Army size", "4600\n")
	o.Tap("Make the change")
	o.Tap("Rules")
	o.Tap("Northern Kings")
	o.Tap("Copy and edit the system…")
	o.Sees("the bands are 1000, 1800, 2600, 3400, 4200")
	o.Tap("Confirm these bands")
	o.SeesNo("Confirm these bands", "are scaled from")
	o.Tap("Remove bonus")
	o.Tap("Add a bonus")
	o.fill("TP for a win", "20")
	o.Sees("A win is 20 TP", "Bonus 2: TP for each VP")
	o.Tap("Save and use")
	o.Tap("Make the change")
	system := o.hub.Shown.System
	if system.Win != 20 || len(system.Bonuses) != 2 || len(system.Bonuses[0].Bands) != 2 ||
		system.Bonuses[1].Kind != scoring.VPBonus {
		t.Fatalf("the system is %+v", system)
	}
}

func TestACopyOfAScenarioIsTriedSharedAndPlayed(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Rules")
	o.Tap("Plunder")
	o.Tap("Copy and edit a scenario…")
	o.Type("Big Plunder")
	o.fill("How many there are", "99")
	o.Sees("Type a whole number from 1 to 30.")
	o.fill("How many there are", "4")
	o.Tap("Slip")
	o.Focus("Primary counters held")
	o.Type("3100100\t200\n")
	o.Sees("Player 1 wins 6–2")
	o.fill("VP for each", "2.5")
	o.Sees("Player 1 wins 7–2")
	o.Tap("Rounds and details")
	o.Tap("Rounded up")
	o.Sees("Player 1 wins 8–3")
	for _, box := range guitest.Find[*kit.Check](o.User) {
		box.SetChecked(box.Text == "Round 5")
	}
	o.Tap("Save to a file…")
	o.Type("\n")
	o.Tap("Save in the event")
	o.Tap("Make the change")
	o.Sees("Big Plunder", "Played in round 5")
	own := o.hub.Shown.Rules(5).Scenario
	if own.ID == "plunder" || own.BasedOn != "plunder" || own.Parts[0].Count != 4 {
		t.Fatalf("round 5 plays %+v", own)
	}

	path := filepath.Join(o.hub.Folder(), "Big Plunder.toml")
	other := start(t, scoring.KingsOfWar(), "Rules")
	other.Tap("Load a scenario…")
	other.Type("%s\n", path)
	other.Tap("Rounds and details")
	for _, box := range guitest.Find[*kit.Check](other.User) {
		box.SetChecked(false)
	}
	other.Tap("Save in the event")
	other.Tap("Make the change")
	if loaded := other.hub.Shown.Scenarios[own.ID]; !reflect.DeepEqual(loaded, own) {
		t.Fatalf("the file gave %+v, want %+v", loaded, own)
	}
}

func TestAPlayedRoundMovesFromOneCopyToAnother(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Rules")
	original := o.hub.Shown.Settings.Schedule[2]
	for range 2 {
		o.Tap("Copy and edit a scenario…")
		o.Type("\n")
		o.Tap("Make the change")
	}
	same(t, "round 3's scenario", o.hub.Shown.Settings.Schedule[2], original+"-own-2")
	same(t, "what it is based on", o.hub.Shown.Rules(3).Scenario.BasedOn, original)
}

func TestEditingAScaleLeavesTheBuiltInOneAlone(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Rules")
	o.Tap("Invade (balanced)")
	o.Tap("Copy and edit a scenario…")
	o.fill("Score when the loser has none", "6 1")
	o.Type("\x1b")
	o.Sees("Discard your edits?")
	o.Tap("Discard")
	o.Sees("Scoring system")
	builtIn, err := o.hub.Shown.FindScenario("invade-balanced")
	o.Must(err)
	same(t, "the built-in score", builtIn.Parts[0].Scale.None[0], 7)
}

func TestAFaultyFileIsRefusedWithItsPlaceAndNoFileIsReplacedUnasked(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Rules")
	path := filepath.Join(o.hub.Folder(), "club.toml")
	o.Must(os.WriteFile(path, []byte("id = \"club\"\nname = \"Club\"\nwinn = 3\n"), 0o600))
	o.Tap("Load a system…")
	o.Type("club.toml\n")
	o.Sees(`club.toml was not loaded. Line 3: "winn" is not a key`)
	o.Type("\n")
	o.Tap("Save the system to a file…")
	o.Type("club\n")
	o.Sees("club.toml is there already")
	o.Type("\n")
	o.Tap("Load a system…")
	o.Type("club.toml\n")
	o.Sees("Your scoring system", "A win is 5 TP")
}

func TestPlacesAndHouseRulesAreEdited(t *testing.T) {
	o := start(t, catacombs.Game(), "Rules")
	o.Tap("Copy and edit the system…")
	o.fill("At a table of 4", "9 4 2")
	o.Sees("A table of 4 needs 4 figures")
	o.Type(" 0\n")
	o.Tap("Make the change")
	if places := o.hub.Shown.System.Places; !reflect.DeepEqual(places, [][]int{{5, 1}, {5, 3, 1}, {9, 4, 2, 0}}) {
		t.Fatalf("the places are %v", places)
	}
	o.Tap("Copy and edit a scenario…")
	o.Focus(o.hub.Shown.Rules(1).Scenario.HouseRules[0].Label)
	o.Type("20\t \n")
	o.Tap("Make the change")
	own := o.hub.Shown.Rules(1).Scenario
	same(t, "sunset", own.HouseRule("sunset", 0), 20)
	same(t, "the rule for ties", own.HouseRule("tie-draws", 1), 0)
}
