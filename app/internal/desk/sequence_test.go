package desk

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"muster/app/internal/roster"
	"muster/scoring"
)

func pick[T any](random *rand.Rand, from []T) (one T) {
	if len(from) > 0 {
		one = from[random.IntN(len(from))]
	}
	return one
}

// anyAction has a way to make up each action. Many of them are refused, as they should be.
func anyAction(e *scoring.Event, random *rand.Rand) map[string]func() Action {
	someone := func() scoring.PlayerID { return pick(random, e.Players).ID }
	coin := func() bool { return random.IntN(2) == 0 }
	details := scoring.Details{Name: fmt.Sprint(`Zoë "<'\`, random.IntN(50)), Club: pick(random, []string{"", "Oak", "楢"})}
	round := pick(random, e.Rounds)
	table := pick(random, round.Tables)
	a, b, to := someone(), someone(), 1+random.IntN(9)
	amend := func(change func(Draft) (Draft, error)) Action {
		return PublishFrom(func(e *scoring.Event) (Draft, error) {
			d, err := Reopen(e, round.Number)
			if err != nil {
				return d, err
			}
			return change(d)
		})
	}
	correct := func(change func(*scoring.Slip)) func() Action {
		return func() Action {
			s := scoring.Submission{Round: round.Number}
			if !table.IsBye() {
				s = invented(e, round.Number, table, random)
			}
			change(&s.Slip)
			return Record([]scoring.Submission{s}, "misread")
		}
	}
	return map[string]func() Action{
		"add":        func() Action { return AddPlayer(details, random.IntN(3) == 0) },
		"edit":       func() Action { return EditPlayer(someone(), details, random.IntN(2), random.IntN(4) == 0) },
		"drop":       func() Action { return Drop(someone()) },
		"reinstate":  func() Action { return Reinstate(someone()) },
		"absent":     func() Action { return MarkAbsent(someone()) },
		"disqualify": func() Action { return Disqualify(someone(), coin()) },
		"remove":     func() Action { return RemovePlayer(e.Players[len(e.Players)-1].ID) },
		"check-in":   func() Action { return SetCheckIn(len(e.Rounds) > 0 && !e.Settings.CheckIn) },
		"import": func() Action {
			book := sure(roster.Read(strings.NewReader(fmt.Sprintf("Name,Club\nSam Reed,Oak %d\n", random.IntN(9)))))
			return sure(PlanImport(e, book.Sheets[0], roster.Choices{})).Action()
		},
		"request": func() Action {
			return AddRequest(scoring.Request{Players: [2]scoring.PlayerID{someone(), someone()},
				Round: random.IntN(2) * (len(e.Rounds) + 1)})
		},
		"unrequest": func() Action { return RemoveRequest(pick(random, e.Requests)) },
		"adjust":    func() Action { return Adjust(someone(), random.IntN(7)-3, "late list") },
		"unadjust":  func() Action { return RemoveAdjustment(pick(random, e.Adjustments)) },
		"mark": func() Action {
			return SetMark(someone(), scoring.Paint, pick(random, []*int{nil, new(0), new(12), new(99)}))
		},
		"ballot": func() Action {
			voter := someone()
			return SetBallot(voter, pick(random, e.Opponents(voter)), 0)
		},
		"pair":     PairNext,
		"withdraw": Withdraw,
		"repair":   func() Action { return PublishFrom(Repair) },
		"swap": func() Action {
			return amend(func(d Draft) (Draft, error) { return d.SwapPlayers(a, b) })
		},
		"join": func() Action { return amend(func(d Draft) (Draft, error) { return d.Join(a, b) }) },
		"move": func() Action {
			return amend(func(d Draft) (Draft, error) { return d.MoveTable(table.Number, to) })
		},
		"re-pair":  func() Action { return amend(Draft.PairRest) },
		"host":     func() Action { return SetHost(round.Number, table.Number, details.Name) },
		"play":     func() Action { return missingResults(e, random) },
		"correct":  correct(func(s *scoring.Slip) { s.Provisional = coin() }),
		"no kills": correct(func(s *scoring.Slip) { s.Kills = nil }),
		"concede":  correct(func(s *scoring.Slip) { s.Conceded, s.TimedOut = random.IntN(3), random.IntN(3) }),
		"no-show":  correct(func(s *scoring.Slip) { *s = scoring.Slip{NoShow: 2} }),
		"by hand": correct(func(s *scoring.Slip) {
			*s = scoring.Slip{ByHand: `a "ruling", <final>`, VP: random.Perm(len(table.Players)),
				TP: random.Perm(len(table.Players))}
		}),
		"clear": func() Action { return ClearResult(round.Number, table.Number, "") },
		"configure": func() Action {
			bye, hall, asBye := random.IntN(6), pick(random, []string{"", "2-30"}), coin()
			return Configure("Changed the settings", func(s *scoring.Settings) {
				s.Unplayed.ByeVP, s.Unplayed.RingerAsBye, s.Hall = bye, asBye, sure(ParseHall(hall))
				s.Schedule = append(s.Schedule, s.Schedule[0])
			})
		},
		"system": func() Action { return SetSystem(pick(random, e.Game.Profile().Systems)) },
		"scenario": func() Action {
			s := *pick(random, Scenarios(e))
			s.Rounding = pick(random, []scoring.Rounding{scoring.RoundDown, scoring.RoundUp})
			return SaveScenario(&s, random.Perm(5)[:random.IntN(2)]...)
		},
		"records": func() Action {
			return action(func(e *scoring.Event) (string, error) {
				e.Records = e.Records[min(1, len(e.Records)):]
				return "Struck out a record", nil
			})
		},
	}
}

func TestAnySequenceCanBeReopenedUndoneAndRedone(t *testing.T) {
	t.Parallel()
	worked := map[string]bool{}
	var names []string
	for seed, game := range muster.Games {
		d, random := simulated(t, game.Profile().ID, 9, 0), seeded(seed)
		names = names[:0]
		for name := range anyAction(d.now().Event, random) {
			names = append(names, name)
		}
		slices.Sort(names)
		deck := slices.Concat(names, names, names, slices.Repeat([]string{"pair", "play"}, 4))
		random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
		states := []*scoring.Event{d.now().Event}
		for _, name := range slices.Insert(deck, 0, "pair", "withdraw", "pair", "join", "join", "swap") {
			before, file := d.now().Event, d.bytes()
			a, fork := anyAction(before, random)[name](), before.Clone()
			when := fmt.Sprintf("seed %d, after %s,", seed, name)
			_, previewErr := d.Preview(a)
			d.equal(d.bytes() == file, true)
			words, err := d.Do(a)
			d.sameEvent(when+" in an old snapshot", before, fork)
			if words == "" {
				d.equal(d.bytes() == file, true)
				d.equal(d.now().Event == before, true)
				if err != nil && !strings.HasSuffix(err.Error(), ".") && !strings.HasSuffix(err.Error(), "?") {
					t.Errorf("%s the refusal is no sentence: %v", when, err)
				}
				continue
			}
			d.ok(previewErr)
			worked[name], states = true, append(states, d.now().Event)
			d.sameEvent(when, stored(d.Path), d.now().Event)
			d.ok(errOf(d.Check()))
			d.sameStandings(sure(d.Summary()), d.now().Event)
		}
		d.retrace(states)
	}
	for _, name := range names {
		if !worked[name] {
			t.Errorf("%q never changed anything", name)
		}
	}
}

// retrace undoes everything and redoes it, with restarts on the way.
func (d *day) retrace(states []*scoring.Event) {
	for i := len(states) - 2; i >= 0; i-- {
		if i%20 == 3 {
			d.restart()
		}
		d.equal(d.now().Undo, sure(d.Undo()))
		d.sameEvent(fmt.Sprint("undone to step ", i), d.now().Event, states[i])
	}
	d.fails(errOf(d.Undo()), "nothing to undo")
	for i := 1; i < len(states); i++ {
		if i%20 == 1 {
			d.restart()
		}
		d.equal(d.now().Redo, sure(d.Redo()))
		d.sameEvent(fmt.Sprint("redone to step ", i), d.now().Event, states[i])
	}
	d.fails(errOf(d.Redo()), "nothing to redo")
}

func (d *day) sameStandings(got, want *scoring.Event) {
	d.Helper()
	lines := func(e *scoring.Event) (all []string) {
		for _, s := range e.Standings(len(e.Rounds)) {
			all = append(all, fmt.Sprint(s.Rank, s.Player.Name, s.TP, s.VP, s.Kills, s.Wins, s.Draws, s.Losses, s.AheadOn,
				s.ByHand, s.Provisional))
		}
		return all
	}
	d.equal(lines(got), lines(want))
}

func TestTheViewSumsAsGoDoes(t *testing.T) {
	t.Parallel()
	halves := map[scoring.Rounding]int{}
	for _, game := range muster.Games {
		d := simulated(t, game.Profile().ID, 16, 0)
		d.do(PairNext())
		for seed, scenario := range game.Profile().Scenarios {
			for _, rounding := range []scoring.Rounding{scoring.RoundDown, scoring.RoundUp} {
				var inGo []*scoring.Result
				d.do(action(func(e *scoring.Event) (string, error) {
					own, random := *scenario, seeded(seed)
					own.Rounding = rounding
					e.Scenarios, e.Settings.Schedule = map[string]*scoring.Scenario{own.ID: &own}, []string{own.ID}
					for i, table := range e.Rounds[0].Tables {
						inGo = append(inGo, sure(e.Score(1, table, invented(e, 1, table, random).Slip)))
						e.Rounds[0].Tables[i].Result = inGo[i]
					}
					return "Played " + own.ID, nil
				}))
				for i, table := range stored(d.Path).Rounds[0].Tables {
					if !table.Result.Same(inGo[i]) || !d.latest().Tables[i].Result.Same(inGo[i]) {
						t.Fatalf("%s, rounded %s: the file has %+v, and Go %+v", scenario.ID, rounding, table.Result, inGo[i])
					}
					if strings.Contains(strings.Join(table.Result.Sum(0), " "), "rounded "+string(rounding)) {
						halves[rounding]++
					}
				}
				d.sameStandings(sure(d.Summary()), d.now().Event)
			}
		}
	}
	if len(halves) != 2 {
		t.Errorf("the slips did not try both roundings: %v", halves)
	}
}

func TestANewActionEndsRedoButStaysInTheHistory(t *testing.T) {
	d := newDay(t, "Ana Ben")
	d.do(Drop(1))
	sure(d.Undo())
	d.equal(d.do(Reinstate(1)), "")
	d.equal(d.now().Redo, "Dropped Ana")
	d.do(Drop(2))
	d.fails(errOf(d.Redo()), "nothing to redo")
	var lines []string
	for _, line := range sure(d.History()) {
		lines = append(lines, line.Words+": "+string(line.State))
	}
	d.equal(lines, []string{"Created Cup: note", "Added the players: done", "Dropped Ana: abandoned", "Dropped Ben: done"})
}
