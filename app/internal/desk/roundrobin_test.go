package desk

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"muster/internal/format/roundrobin"
	"muster/internal/formats"
	"muster/internal/games"
	"muster/internal/say"
	"muster/scoring"
)

// robin is a round robin held in memory, and changed by the desk's own actions.
type robin struct {
	*testing.T
	e      *scoring.Event
	random *rand.Rand
}

func newRobin(t *testing.T, players int, seed int64) *robin {
	setup := Setup{Name: "Robin", Seed: &seed, Format: scoring.RoundRobin, Scenarios: []string{"loot", "push"}}
	r := &robin{t, sure(Muster{Games: games.All()}.Plan(setup)), rand.New(rand.NewPCG(uint64(seed), 2))}
	inventPlayers(r.e, players, r.random)
	return r
}

func (r *robin) try(a Action) error {
	e := r.e.Clone()
	_, err := a.admitted(e)
	if err == nil {
		r.e, err = e, e.Validate()
	}
	return err
}

func (r *robin) do(a Action) {
	r.Helper()
	if err := r.try(a); err != nil {
		r.Fatal(err)
	}
}

func (r *robin) play() {
	round := r.e.Rounds[len(r.e.Rounds)-1]
	for _, t := range round.Tables {
		if t.Result == nil {
			slip := r.e.Game.Invent(r.e, r.e.Rules(round.Number), t.Players, r.random)
			r.do(Record([]scoring.Submission{{Round: round.Number, Table: t.Number, Slip: slip}}, ""))
		}
	}
}

// meetings counts how often each two have met, with a bye as a meeting with 0.
func (r *robin) meetings() map[[2]scoring.PlayerID]int {
	met := map[[2]scoring.PlayerID]int{}
	for _, round := range r.e.Rounds {
		for _, t := range round.Tables {
			var pair [2]scoring.PlayerID
			copy(pair[:], t.Players)
			met[[2]scoring.PlayerID{min(pair[0], pair[1]), max(pair[0], pair[1])}]++
		}
	}
	return met
}

func TestEveryoneMeetsEveryoneOnceInTheFewestRounds(t *testing.T) {
	t.Parallel()
	for _, n := range []int{2, 3, 4, 5, 6, 7, 8, 9, 12, 13, 49, 50} {
		r := newRobin(t, n, int64(n))
		for !formats.Finished(r.e) {
			sure(0, inventRound(r.e, r.e.Game, r.random))
		}
		met, rounds := r.meetings(), n-1+n%2
		if len(r.e.Rounds) != rounds || len(r.e.Settings.Schedule) != rounds || len(met) != n*(n-1)/2+n%2*n {
			t.Errorf("%d players had %d different meetings in %d rounds", n, len(met), len(r.e.Rounds))
		}
		for i, round := range r.e.Rounds {
			if id := r.e.Settings.Schedule[i]; id != []string{"loot", "push"}[i%5%2] || len(round.Warnings) > 0 {
				t.Fatalf("%d players: round %d is %s, with the warnings %q", n, i+1, id, round.Warnings)
			}
		}
	}
}

func TestDropsAndALateEntrantNeverRepeatOrLoseAGame(t *testing.T) {
	t.Parallel()
	for seed := range int64(60) {
		n := 3 + int(seed)%7
		r, late := newRobin(t, n, seed), 0
		for !formats.Finished(r.e) {
			r.do(PairNext())
			switch r.random.IntN(5) {
			case 0:
				if in := formats.Of(r.e).Plan(r.e, len(r.e.Rounds)).Fixed; len(in) > 1 && in[1].Sides[1] != 0 {
					r.do(Drop(scoring.PlayerID(in[0].Sides[0])))
				}
			case 1:
				err := r.try(AddPlayer(scoring.Details{Name: fmt.Sprint("Late ", len(r.e.Rounds))}, false))
				if room := n%2 == 1 && late == 0; room != (err == nil) {
					t.Fatalf("seed %d: a late entrant among %d gave %v", seed, n+late, err)
				} else if room {
					late = len(r.e.Rounds)
				}
			}
			if OutOfStep(r.e) != "" {
				r.do(PublishFrom(Repair))
			}
			r.play()
		}
		r.checkStayers(n)
	}
}

func (r *robin) checkStayers(starters int) {
	met := r.meetings()
	for i, a := range r.e.Players {
		for j, b := range r.e.Players[:i] {
			times, stayed := met[[2]scoring.PlayerID{b.ID, a.ID}], a.Status == scoring.Active && b.Status == scoring.Active
			if times > 1 || times == 0 && stayed && max(i, j) < starters {
				r.Errorf("seed %d: %s and %s met %d times", r.e.Settings.Seed, a.Name, b.Name, times)
			}
		}
	}
}

func TestWhatARoundRobinRefuses(t *testing.T) {
	t.Parallel()
	r := newRobin(t, 6, 1)
	draft := sure(Pair(r.e))
	_, swapped := draft.SwapPlayers(draft.Tables[0].Players[0], draft.Tables[1].Players[0])
	r.do(Publish(draft))
	_, crowded := Pair(newRobin(t, 51, 1).e)
	longer := Configure("Longer", func(s *scoring.Settings) { s.Schedule = append(s.Schedule, "loot") })
	for what, c := range map[string]struct {
		err  error
		kind say.Kind
	}{
		"a swap":       {swapped, Planned},
		"51 players":   {crowded, roundrobin.Refused},
		"a round more": {r.try(longer), roundrobin.Refused},
		"an asked bye": {r.try(AskBye(scoring.AskedBye{Player: 1, Round: 2, Worth: scoring.WorthWin})), roundrobin.Refused},
		"a Swiss now":  {r.try(Configure("Swiss", func(s *scoring.Settings) { s.Format = scoring.Swiss })), Planned},
	} {
		if say.KindOf(c.err) != c.kind {
			t.Errorf("%s gave %v", what, c.err)
		}
	}
	raid := Setup{Name: "Raid", Game: "catacombs", Format: scoring.RoundRobin}
	if _, err := (Muster{Games: games.All()}).Plan(raid); err == nil {
		t.Error("Catacombs took a round robin")
	}
}
