package scoring_test

import (
	"strings"
	"testing"

	"muster/scoring"
)

func TestAnEventThatContradictsItselfIsRefused(t *testing.T) {
	sound := play(play(newEvent(4), "AB 4-3", "CD"), "AC", "B")
	type event = *scoring.Event
	for want, spoil := range map[string]func(event){
		"needs a name":                 func(e event) { e.Settings.Name = " " },
		"The army size must be":        func(e event) { e.Settings.ArmySize = 0 },
		"The table size must be":       func(e event) { e.Settings.TableSize = 3 },
		"tables must rise":             func(e event) { e.Settings.Hall = []int{2, 2} },
		`no tiebreak "luck"`:           func(e event) { e.Settings.Tiebreaks = []scoring.Tiebreak{"luck"} },
		"listed twice":                 func(e event) { e.Settings.Tiebreaks = []scoring.Tiebreak{"vp", "vp"} },
		"A bye counts as":              func(e event) { e.Settings.Unplayed.ByeOutcome = "tie" },
		"A bye's kills":                func(e event) { e.Settings.Unplayed.ByeKills = 101 },
		"highest paint mark":           func(e event) { e.Settings.Judging.MostPaint = 0 },
		`no scenario "loot"`:           func(e event) { e.Settings.Schedule[4] = "loot" },
		"2 rounds have been published": func(e event) { e.Settings.Schedule = e.Settings.Schedule[:1] },
		"The scoring system is faulty": func(e event) { e.System = e.System.Clone(); e.System.Draw = 9 },
		`The scenario "pillage" is faulty`: func(e event) {
			s := e.Scenarios["pillage"].Clone()
			s.Parts[0].Kind = ""
			e.Scenarios["pillage"] = s
		},
		"no part that scores": func(e event) {
			s := e.Scenarios["pillage"].Clone()
			s.Parts = nil
			e.Scenarios["pillage"] = s
		},
		"already a player called a":   func(e event) { e.Players[1].Name = "a" },
		"longer than 160":             func(e event) { e.Players[1].Name = strings.Repeat("é", 161) },
		"unknown status":              func(e event) { e.Players[1].Status = "asleep" },
		"both a ringer and a player":  func(e event) { e.Players[1].Spare = true },
		"out of order or taken":       func(e event) { e.Players[1].ID = 1 },
		"A is seated twice":           func(e event) { e.Rounds[0].Tables[1].Players = []scoring.PlayerID{1, 3} },
		"seats player 9":              func(e event) { e.Rounds[0].Tables[1].Players = []scoring.PlayerID{9, 3} },
		"has 1 player, which":         func(e event) { e.Rounds[0].Tables[1].Players = []scoring.PlayerID{3} },
		"is used twice":               func(e event) { e.Rounds[0].Tables[1].Number = 1 },
		"Round 2 is missing or empty": func(e event) { e.Rounds[1].Tables = nil },
		"two different players":       func(e event) { e.Requests = []scoring.Request{{Players: [2]scoring.PlayerID{1, 1}}} },
		"needs a reason":              func(e event) { e.Adjustments = []scoring.Adjustment{{Player: 1, Points: 1}} },
		"points, not 0":               func(e event) { e.Adjustments = []scoring.Adjustment{{Player: 1, Reason: "None"}} },
		"refers to player 9":          func(e event) { e.Marks = []scoring.Mark{{Player: 9, Kind: scoring.Paint}} },
		"A's paint mark must be": func(e event) {
			e.Marks = []scoring.Mark{{Player: 1, Kind: scoring.Paint, Points: 21}}
		},
		"for two different opponents": func(e event) {
			e.Votes = []scoring.Vote{{Voter: 1, Choice: 1, For: 2}, {Voter: 1, Choice: 2, For: 2}}
		},
	} {
		e := sound.Clone()
		spoil(e)
		says(t, "refusal", e.Validate(), want)
	}
	same(t, "editing a clone leaves the event alone", sound.Validate(), nil)
}

func TestDefinitionsMustSuitTheGame(t *testing.T) {
	for want, spoil := range map[string]func(*scoring.Rules){
		"Loot is not a scenario for Melee": func(r *scoring.Rules) { r.Scenario = must(kingsOfWar.Scenario("loot")) },
		"gives points for kills":           func(r *scoring.Rules) { r.System = must(kingsOfWar.System("bullshroud")) },
		`no house rule "luck"`:             func(r *scoring.Rules) { r.Scenario.HouseRules[0].ID = "luck" },
		"must be from 1 to 9, not 50": func(r *scoring.Rules) {
			r.Scenario.HouseRules[0] = scoring.HouseRule{ID: "turns", Value: 50, Max: 99}
		},
	} {
		r := newMelee().Rules(1)
		spoil(&r)
		says(t, "refusal", r.Suits(), want)
	}
}

func TestSchedules(t *testing.T) {
	e := newEvent(0)
	same(t, "set", e.SetSchedule([]string{"loot", "push"}, 3), nil)
	says(t, "no rounds", e.SetSchedule([]string{"loot"}, 0), "number of rounds")
	says(t, "unknown", e.SetSchedule([]string{"tag"}, 2), `no scenario "tag"`)
	same(t, "a refusal changes nothing", strings.Join(e.Settings.Schedule, " "), "loot push loot")
}

func TestNamesMatchInAnyCaseSpacingAndComposition(t *testing.T) {
	same(t, "key", scoring.Key(" E\u0301mile\tSTRASSE\x00"), scoring.Key("émile straße"))
}
