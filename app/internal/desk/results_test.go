package desk

import (
	"errors"
	"slices"
	"testing"

	"muster/scoring"
)

const anaWins = `{"players":["Ana","Ben"],"across":[3,2],"home":[0,1],"kills":[805,1180]}`

func paired(t *testing.T) *day {
	d := newDay(t, "Ana Ben Cy Di Ed")
	d.byHand("Ana Ben, Cy Di, Ed")
	return d
}

func TestTheSameFactsInAnySeatOrderChangeNothing(t *testing.T) {
	t.Parallel()
	for _, game := range muster.Games {
		for seed, scenario := range game.Profile().Scenarios {
			e, random := sure(muster.Plan(Setup{Name: "Cup", Game: game.Profile().ID,
				Scenarios: []string{scenario.ID}})), seeded(seed)
			inventPlayers(e, 12, random)
			if err := inventRound(e, e.Game, random); err != nil {
				t.Fatal(err)
			}
			for _, table := range e.Rounds[0].Tables {
				order := random.Perm(len(table.Players))
				again := scoring.Submission{
					Players: scoring.Reorder(e.Names(table.Players), order), Slip: sure(e.Rules(1).Reseat(table.Result.Slip, order)),
				}
				if change, err := Record([]scoring.Submission{again}, "").edit(e.Clone()); err != nil || change.Words != "" {
					t.Errorf("%s, in the order %v: %q, %v", scenario.ID, order, change.Words, err)
				}
			}
		}
	}
}

func TestSeatOneIsTheFirstNameGiven(t *testing.T) {
	d := paired(t)
	d.equal(d.do(slips(`{"players":["BEN","ana"],"across":[2,3],"home":[1,0],"kills":[1180,805]}`, "")),
		"Recorded round 1, table 1: Ana wins 3–2")
	d.equal(d.standing("Ben").Kills, 1180)
	file := d.bytes()
	d.equal(d.do(slips(anaWins, "")), "")
	d.equal(d.do(slips(anaWins, "no need")), "")
	d.equal(d.bytes() == file, true)
}

func TestFillingInKillsIsNoCorrection(t *testing.T) {
	d := paired(t)
	const bare = `{"table":1,"across":[3,2],"home":[0,1]}`
	d.do(slips(bare, ""))
	d.equal(stored(d.Path).Rounds[0].Tables[0].Result.Flags(), []string{"kills missing"})
	d.refuses(slips(`{"table":1,"across":[4,2],"home":[0,1],"kills":[805,1180]}`, ""), "correction")
	d.equal(d.do(slips(anaWins, "")), "Completed round 1, table 1: Ana wins 3–2")
	d.equal(d.do(slips(bare, "")), "")
	d.equal(d.standing("Ana").Kills, 805)
	_, err := d.Do(slips(`{"table":1,"across":[3,2],"home":[0,1],"kills":[1180,805]}`, " "))
	d.equal(errors.Is(err, ErrCorrection), true)
}

func TestSlipsAreSavedAllOrNone(t *testing.T) {
	d := paired(t)
	for slip, words := range map[string]string{
		`{"table":2,"vp":[4,1],"kills":[23000,0]}`:     `Slip 2 of 2: Field "kills"`,
		`{"table":3,"vp":[4,1]}`:                       "no table 3",
		`{"vp":[4,1]}`:                                 `needs "table" or "players"`,
		`{"table":1,"vp":[1,4]}`:                       "already a different result",
		`{"round":2,"table":2,"vp":[4,1]}`:             "no round 2",
		`{"table":2,"scenario":"loot","vp":[4,1]}`:     "plays push, not loot",
		`{"players":["Cy","Ana"],"vp":[4,1]}`:          "do not make a table",
		`{"players":["Cy","Cy"],"vp":[4,1]}`:           "do not make a table",
		`{"players":["Ed"],"vp":[4]}`:                  "a bye needs no slip",
		`{"players":["Cy","D"],"vp":[4,1]}`:            "Did you mean Di?",
		`{"table":1,"players":["Cy","Di"],"vp":[4,1]}`: "are at table 2",
		`{"players":["Di","Cy"],"conceded":3}`:         "no seat 3",
	} {
		d.refuses(slips(anaWins+slip, ""), words)
	}
	d.equal(d.do(slips(anaWins+anaWins+`{"players":["Di","Cy"],"no_show":1}`, "")), "Recorded 2 slips")
	d.equal(d.standing("Cy").Wins, 1)
	sure(d.Undo())
	d.equal(d.now().Progress().Out, []int{1, 2})
}

func TestACorrectionIsPreviewedAndLeavesPairingsAlone(t *testing.T) {
	d := paired(t)
	d.do(slips(anaWins+`{"table":2,"vp":[2,2],"provisional":true}`, ""))
	d.do(PairNext())
	second, before := d.meetings(d.latest()), d.standing("Ben")
	correction := slips(`{"round":1,"players":["Ben","Ana"],"across":[3,2],"home":[0,1],"kills":[805,1180]}`,
		"sides reversed")
	moves := sure(d.Preview(correction))
	d.equal(d.do(correction),
		`Corrected round 1, table 1 from "Ana wins 3–2" to "Ben wins 3–2": sides reversed `+
			`(changed across 3–2 to 2–3, home 0–1 to 1–0 and kills 805–1180 to 1180–805)`)
	after := d.standing("Ben")
	d.equal(slices.Contains(moves, Move{"Ben", before.Rank, after.Rank, before.TP, after.TP}), true)
	d.equal(after.Wins, before.Wins+1)
	d.equal(d.meetings(d.latest()), second)
	d.equal(d.standing("Cy").Provisional, true)
	d.do(slips(`{"round":1,"table":2,"vp":[2,2]}`, ""))
	d.equal(d.standing("Cy").Provisional, false)
	d.equal(d.do(ClearResult(1, 1, "")), `Cleared round 1, table 1, which was "Ben wins 3–2"`)
}

func TestAPreviewNamesThoseWhoLoseTheirRank(t *testing.T) {
	d := newDay(t, "Ana")
	d.equal(sure(d.Preview(MarkAbsent(1))), []Move{{Name: "Ana", From: 1, To: 0}})
}

func TestOverturnedGamesComeBack(t *testing.T) {
	d := paired(t)
	d.do(slips(anaWins, ""))
	before := d.now().Event
	d.do(Disqualify(d.id("Ana"), true))
	d.equal([]int{d.standing("Ana").Rank, d.standing("Ben").Wins}, []int{5, 1})
	d.do(Reinstate(d.id("Ana")))
	d.sameEvent("after reinstating", stored(d.Path), before)
}

func TestTheEventSharesNothingWithAnEditor(t *testing.T) {
	d := paired(t)
	typed := sure(scoring.ReadSlips([]byte(anaWins)))
	d.do(Record(typed, ""))
	typed[0].Slip.Kills[0] = 5
	scenario := *d.now().Scenarios["push"]
	scenario.Name = "Shove"
	d.do(SaveScenario(&scenario))
	scenario.Rounding = scoring.RoundUp
	d.sameEvent("after the forms were edited", d.now().Event, stored(d.Path))
	d.do(SaveScenario(&scenario))
	d.equal(d.latest().Tables[0].Result.Tally(), "3–3")
	d.refuses(Configure("Changed the scenario", func(s *scoring.Settings) {
		s.Schedule[0] = "loot"
	}), "Round 1 has results")
	d.refuses(Configure("Shrank the armies", func(s *scoring.Settings) { s.ArmySize = 1000 }), "does not fit these rules")
}

func TestACorrectionSaysWhatItChanges(t *testing.T) {
	d := paired(t)
	d.do(slips(anaWins, ""))
	d.equal(d.do(slips(`{"table":1,"across":[3,2],"home":[0,1]}`, "sent again")), "")
	const other = `{"table":1,"across":[3,2],"home":[1,1]}`
	d.refuses(slips(other, ""), "changes home 0–1 to 1–1")
	d.equal(d.do(slips(other, "typo")),
		`Corrected round 1, table 1, still "Ana wins 3–2": typo `+
			`(changed home 0–1 to 1–1 and kills 805–1180 to blank)`)
}

func TestAPreviewLeadsWithWhoMovesMost(t *testing.T) {
	d := simulated(t, "", 16, 2)
	leader := d.now().Latest()[0].Player
	moves := sure(d.Foresee(Disqualify(leader.ID, false))).GreatestFirst()
	d.equal([]any{len(moves), moves[0].Name}, []any{16, leader.Name})
}
