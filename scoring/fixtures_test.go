package scoring_test

import (
	"fmt"
	"strings"
	"testing"

	"muster/scoring"
)

var kingsOfWar = scoring.KingsOfWar().Profile()

// must is for a test's own fixtures, where an error is a mistake in the test.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func rulesOf(scenario, system string) scoring.Rules {
	return scoring.Rules{
		Game: scoring.KingsOfWar(), ArmySize: 2300, Unplayed: scoring.UsualUnplayed(),
		Scenario: must(kingsOfWar.Scenario(scenario)), System: must(kingsOfWar.System(system)),
	}
}

// slipOf reads a slip from its fields, written without the braces.
func slipOf(fields string) scoring.Slip {
	return must(scoring.ReadSlips([]byte("{" + fields + "}")))[0].Slip
}

// summary gives each seat as "VP outcome TP".
func summary(r scoring.Rules, result *scoring.Result) string {
	var seats []string
	for seat, s := range result.Scores {
		seats = append(seats, fmt.Sprint(s.VP, " ", s.Outcome, " ", r.Points(result, seat).Total()))
	}
	return strings.Join(seats, ", ")
}

// answer gives the summary of a slip, or its refusal.
func answer(r scoring.Rules, fields string) string {
	slips, err := scoring.ReadSlips([]byte("{" + fields + "}"))
	if err != nil {
		return err.Error()
	}
	result, err := r.Score(slips[0].Slip, 0)
	if err != nil {
		return err.Error()
	}
	return summary(r, result)
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

func says(t *testing.T, what string, got any, want string) {
	t.Helper()
	if !strings.Contains(fmt.Sprint(got), want) {
		t.Errorf("%s:\n got %v\nwant it to contain %s", what, got, want)
	}
}

// newEvent gives an event of Pillage whose players are named A, B, C and so on.
func newEvent(players int, tiebreaks ...scoring.Tiebreak) *scoring.Event {
	e := must(scoring.NewEvent(scoring.KingsOfWar(), "Test", 1))
	e = must(e, e.SetSchedule([]string{"pillage"}, 5))
	e.Settings.Tiebreaks = tiebreaks
	for i := range players {
		e.Players = append(e.Players, scoring.Player{
			ID: scoring.PlayerID(i + 1), Details: scoring.Details{Name: string(rune('A' + i))}, Status: scoring.Active,
		})
	}
	return e
}

func id(name rune) scoring.PlayerID { return scoring.PlayerID(name - 'A' + 1) }

// play adds a round. A game is "AB 4-3", "AB 4-3 900-700" with kills, "AB" with no result yet,
// `AB "no_show":2` with a slip's fields, or "A" for a bye.
func play(e *scoring.Event, games ...string) *scoring.Event {
	round := scoring.Round{Number: len(e.Rounds) + 1}
	for i, game := range games {
		names, fields, scored := strings.Cut(game, " ")
		table := scoring.Table{Number: i + 1}
		for _, name := range names {
			table.Players = append(table.Players, id(name))
		}
		if len(names) == 1 {
			table.Number, scored = 0, true
		}
		if fields != "" && fields[0] != '"' {
			fields = `"vp":[` + strings.NewReplacer("-", ",", " ", `],"kills":[`).Replace(fields) + "]"
		}
		if scored {
			table.Result = must(e.Score(round.Number, table, slipOf(fields)))
		}
		round.Tables = append(round.Tables, table)
	}
	e.Rounds = append(e.Rounds, round)
	return must(e, e.Validate())
}

// ranking gives the standings as "A vp B tp C", with what parts each player from the next.
func ranking(standings []scoring.Standing) string {
	var words []string
	for _, s := range standings {
		words = append(words, s.Player.Name, string(s.AheadOn))
	}
	return strings.TrimSpace(strings.Join(words, " "))
}

func standingOf(e *scoring.Event, name rune) *scoring.Standing {
	for _, s := range e.Standings(len(e.Rounds)) {
		if s.Player.ID == id(name) {
			return &s
		}
	}
	return nil
}
