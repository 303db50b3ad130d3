package games_test

import (
	"math/rand/v2"
	"testing"

	"muster/internal/form"
	"muster/internal/games"
	"muster/scoring"
)

// eachInvented gives invented and scored games at every size of table, of the games that have no board.
func eachInvented(t *testing.T, check func(f *form.Form, saved scoring.Slip)) {
	random := rand.New(rand.NewPCG(11, 3))
	names := []string{"Ana", "Ben", "Cy", "Di", "Ed", "Flo"}
	for _, game := range games.All()[1:4] {
		p := game.Profile()
		rules := scoring.Rules{Game: game, Scenario: p.Scenarios[0], System: p.Systems[0]}
		for seats := p.MinSeats; seats <= p.MaxSeats; seats++ {
			f := games.Form(form.Table{Rules: rules, Names: names[:seats]})
			for range 25 {
				result, err := rules.Score(game.Invent(nil, rules, make([]scoring.PlayerID, seats), random), seats)
				if err != nil {
					t.Fatal(err)
				}
				check(f, result.Slip)
			}
		}
	}
}

func TestAnInventedGameOfAnySizeComesBackUnchanged(t *testing.T) {
	eachInvented(t, func(f *form.Form, saved scoring.Slip) {
		v, err := f.Load(&saved)
		if err != nil {
			t.Fatal(err)
		}
		s := f.Evaluate(v)
		if s.Verdict.Standing != form.Ready || !s.Result.Slip.Equal(saved) {
			t.Fatalf("%s came back as %s: %v %v %v", saved.Facts, s.Slip.Facts, s.Blanks(), s.Faults, s.Doubts)
		}
	})
}

func TestAStrayKeyInAnyBoxOfAnInventedGameStopsTheSave(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 8))
	eachInvented(t, func(f *form.Form, saved scoring.Slip) {
		v, err := f.Load(&saved)
		if err != nil {
			t.Fatal(err)
		}
		boxes := f.Evaluate(v).Fields()
		box := boxes[random.IntN(len(boxes))]
		v[box.Key] += "q"
		if s := f.Evaluate(v); s.Result != nil || box.Kind != form.Text && s.Faults[box.Key].Kind != form.Mistyped {
			t.Fatalf("%q in %s gives %v and %v", v[box.Key], box.Key, s.Verdict, s.Faults)
		}
	})
}
