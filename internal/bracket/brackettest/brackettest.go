// Package brackettest plays invented top cuts, for the tests of all that draws one.
package brackettest

import (
	"math/rand/v2"

	"muster/internal/formats"
	"muster/scoring"
)

// Play cuts an event of single players after its latest round, plays some rounds of the cut with a winner at every
// table, and publishes the next if there is one.
func Play(e *scoring.Event, cut scoring.Cut, played int) error {
	cut.After = len(e.Rounds)
	random := rand.New(rand.NewPCG(3, 4))
	err := followed(e, func() error {
		e.Cuts = []scoring.Cut{cut}
		return nil
	})
	for n := 0; err == nil && n <= played && formats.ToPair(e) > 0; n++ {
		err = followed(e, func() error { return publish(e, n < played, random) })
	}
	return err
}

func followed(e *scoring.Event, change func() error) error {
	before := e.Clone()
	if err := change(); err != nil {
		return err
	}
	return formats.Of(e).Follow(before, e)
}

func publish(e *scoring.Event, played bool, random *rand.Rand) (err error) {
	round := scoring.Round{Number: len(e.Rounds) + 1}
	var byes []scoring.Table
	for _, meeting := range formats.Of(e).Plan(e, round.Number).Fixed {
		t := scoring.Table{Players: []scoring.PlayerID{scoring.PlayerID(meeting.Sides[0])}}
		if meeting.Sides[1] == 0 {
			if t.Result, err = e.Score(round.Number, t, scoring.Slip{}); err != nil {
				return err
			}
			byes = append(byes, t)
			continue
		}
		t.Number, t.Players = len(round.Tables)+1, append(t.Players, scoring.PlayerID(meeting.Sides[1]))
		for played && (t.Result == nil || t.Result.Scores[0].Outcome == scoring.Draw) {
			slip := e.Game.Invent(e, e.Rules(round.Number), t.Players, random)
			if t.Result, err = e.Score(round.Number, t, slip); err != nil {
				return err
			}
		}
		round.Tables = append(round.Tables, t)
	}
	round.Tables = append(round.Tables, byes...)
	e.Rounds = append(e.Rounds, round)
	return nil
}
