// Package catacombs scores Catacombs, in which two to four parties raid a dungeon
// that a game master runs, and reads the dice that the game master's helper keeps.
package catacombs

import (
	"embed"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"muster/scoring"
)

//go:embed scenarios/*.toml systems/*.toml
var builtIn embed.FS

// ToBeat is the score that some party must pass, or the GM wins.
const ToBeat = 5

const minParties, maxParties = 2, 4

// Game gives Catacombs.
func Game() scoring.Game { return game{} }

type game struct{}

var profile = sync.OnceValue(func() *scoring.Profile {
	p := &scoring.Profile{
		ID: "catacombs", Name: "Catacombs", FactionWord: "Race", HostWord: "GM",
		Factions: []string{
			"Chaos", "Dark Elves", "Dwarfs", "High Elves", "Humans",
			"Lizardmen", "Orcs and Goblins", "Skaven", "Undead", "Wood Elves",
		},
		MinSeats: minParties, MaxSeats: maxParties, UsualSeats: maxParties, Schedule: []string{"catacombs"},
	}
	p.Scenarios, p.Systems = scoring.MustLoad(builtIn)
	return p
})

func (game) Profile() *scoring.Profile { return profile() }

func (game) Score(r scoring.Rules, slip scoring.Slip, seats int) (scoring.Card, error) {
	raid, err := Read(slip.Facts)
	if err != nil {
		return scoring.Card{}, err
	}
	if err := raid.check(r, seats); err != nil {
		return scoring.Card{}, err
	}
	card := scoring.Card{Scores: make([]scoring.Score, len(raid.Treasure)), Warnings: raid.warnings(r)}
	for seat, hoard := range raid.Treasure {
		card.Scores[seat] = tally(hoard)
	}
	gmWins := decide(r.Scenario, card.Scores)
	if gmWins {
		card.Remark = gmVerdict
	}
	card.Extra = scoring.Facts{"gm_wins": json.RawMessage(strconv.FormatBool(gmWins))}
	card.Facts, err = raid.Facts()
	return card, err
}

var gmVerdict = fmt.Sprintf("The GM wins: no party has more than %d points", ToBeat)

// Decide holds a score set by hand to the GM's win too.
func (game) Decide(r scoring.Rules, result *scoring.Result) {
	if decide(r.Scenario, result.Scores) {
		result.Remark = gmVerdict
	}
}

// tally gives a line for each place that holds treasure. What was dropped is shown, and scores nothing.
func tally(hoard []Treasure) scoring.Score {
	var score scoring.Score
	for _, where := range places {
		held := in(hoard, where)
		if len(held) == 0 {
			continue
		}
		points := 0
		for _, treasure := range held {
			points += treasure.Worth()
		}
		if where == Dropped {
			points = 0
		}
		score.Lines = append(score.Lines,
			scoring.Line{Words: where.title() + ": " + describe(held), Halves: scoring.Halves(2 * points)})
		score.VP += points
	}
	return score
}

// decide gives each seat its place and outcome from the VP, and reports whether the GM won.
func decide(s *scoring.Scenario, scores []scoring.Score) (gmWins bool) {
	gmWins = !slices.ContainsFunc(scores, func(score scoring.Score) bool { return score.VP > ToBeat })
	for seat := range scores {
		own := &scores[seat]
		above, level := 0, 0
		for _, other := range scores {
			if other.VP > own.VP {
				above++
			} else if other.VP == own.VP {
				level++
			}
		}
		own.Place, own.Outcome = above+1, scoring.Loss
		switch {
		case gmWins && s.HouseRule("gm-win-last", 1) == 1:
			own.Place = len(scores)
		case gmWins || above > 0:
		case level > 1 && s.HouseRule("tie-draws", 1) == 1:
			own.Outcome = scoring.Draw
		default:
			own.Outcome = scoring.Win
		}
	}
	return gmWins
}

func (game) Reseat(_ *scoring.Scenario, facts scoring.Facts, order []int) (scoring.Facts, error) {
	raid, err := Read(facts)
	if err != nil {
		return nil, err
	}
	raid.Treasure = scoring.Reorder(raid.Treasure, order)
	for i := range raid.Rolls {
		raid.Rolls[i].Seat = scoring.MovedSeat(raid.Rolls[i].Seat, order)
	}
	return raid.Facts()
}

func (game) Boxes(s *scoring.Scenario, facts scoring.Facts, names []string) []scoring.Box {
	var raid Raid
	if len(facts) > 0 {
		var err error
		if raid, err = Read(facts); err != nil {
			return []scoring.Box{{Label: "Unreadable slip", Cells: []scoring.Cell{{Text: err.Error()}}}}
		}
	}
	var boxes []scoring.Box
	for _, where := range places {
		box := scoring.Box{
			Label: where.title(), Hint: "the total, or each treasure: S if searched, D1 to D3 for the Dragon's",
			PerSeat: true, Cells: make([]scoring.Cell, len(names)),
		}
		if where == Dropped {
			box.Hint = "the same; these score nothing"
		}
		for seat, hoard := range raid.Treasure[:min(len(raid.Treasure), len(names))] {
			box.Cells[seat].Text = describe(in(hoard, where))
		}
		boxes = append(boxes, box)
	}
	sunset := scoring.Box{Label: "Sunset", Hint: "the turn agreed", Cells: []scoring.Cell{{}}}
	if raid.Sunset > 0 {
		sunset.Cells[0] = scoring.NumberCell(raid.Sunset)
	}
	boxes = append(boxes, sunset)
	if len(raid.Rolls) > 0 {
		boxes = append(boxes, scoring.Box{Label: "Dice kept", Cells: []scoring.Cell{{Text: raid.diary(s, names)}}})
	}
	return boxes
}
