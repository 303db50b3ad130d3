package desk

import (
	"fmt"
	"strings"
	"testing"

	"muster/scoring"
)

// The tests of this file are faults that other tools have shipped.

func TestTheThirdRoundOfFourIsWhatIsLeft(t *testing.T) {
	for seed := range 4 {
		d := newDay(t, "A B C D")
		d.byHand("A B, C D")
		d.play(seed)
		d.byHand("A C, B D")
		d.play(seed + 10)
		d.do(PairNext())
		d.equal(d.meetings(d.latest()), "A D, B C")
	}
}

func TestThreePlayersOverSixRoundsShareTheByes(t *testing.T) {
	d := newDay(t, "A B C")
	d.do(Configure("Added a round", func(s *scoring.Settings) { s.Schedule = append(s.Schedule, "push") }))
	byes := map[scoring.PlayerID]int{}
	for round := 1; round <= 6; round++ {
		d.do(PairNext())
		byes[d.latest().Tables[1].Players[0]]++
		d.equal(strings.Contains(strings.Join(d.latest().Warnings, " "), "rematch"), round > 3)
		d.play(round)
	}
	d.equal(byes, map[scoring.PlayerID]int{1: 2, 2: 2, 3: 2})
	d.refuses(PairNext(), "Round 6 was the last")
}

func TestARoundOfDrawsIsFollowedAtOnce(t *testing.T) {
	d := newDay(t, "A B C D")
	d.do(PairNext())
	first := d.meetings(d.latest())
	d.refuses(PairNext(), "missing the result of tables 1 and 2")
	d.do(slips(`{"table":1,"vp":[2,2]} {"table":2,"vp":[2,2]}`, ""))
	d.equal(d.do(PairNext()), "Published round 2")
	d.equal(d.meetings(d.latest()) != first, true)
}

func TestAResultStandsAfterADropAndARestart(t *testing.T) {
	d := newDay(t, "A B C D")
	d.byHand("A B, C D")
	d.do(slips(`{"table":1,"vp":[4,1]} {"table":2,"vp":[3,2]}`, ""))
	d.do(Drop(d.id("B")))
	d.restart()
	d.do(PairNext())
	d.equal(d.meetings(d.latest()), "A C, D")
	d.equal([]int{d.standing("A").VP, d.standing("B").VP, d.standing("B").Losses}, []int{4, 1, 1})
}

func TestAFailedPairingLeavesNoRound(t *testing.T) {
	d := newDay(t, "A B C D")
	d.do(Configure("Shrank the hall", func(s *scoring.Settings) { s.Hall = []int{3} }))
	d.refuses(PairNext(), "table")
	d.refuses(d.handMade("A B, C D"), "The hall has only 1 table")
	d.refuses(Publish(Draft{}), "no draft")
	for id := range scoring.PlayerID(4) {
		d.do(Drop(id + 1))
	}
	d.refuses(PairNext(), "player")
	d.equal(len(stored(d.Path).Rounds), 0)
}

func TestALateEntrantTakesTheBye(t *testing.T) {
	d := newDay(t, "A B C")
	d.byHand("A B, C")
	d.equal(d.standing("C").Wins, 1)
	d.do(AddPlayer(scoring.Details{Name: "D"}, false))
	d.do(PublishFrom(Repair))
	d.equal(d.meetings(d.latest()), "A B, C D")
	d.equal(d.standing("C").Wins, 0)
	d.play(1)
	c := records(d.now().Event, 2)[3]
	d.equal(fmt.Sprint(c.Byes, c.Met), "0 [{4 1}]")
}

func TestUndoingARoundLeavesNothingOnRecord(t *testing.T) {
	d := newDay(t, "A B C")
	before := d.now().Event
	d.do(PairNext())
	d.play(1)
	sure(d.Undo())
	d.equal(sure(d.Undo()), "Published round 1")
	d.sameEvent("after undo", stored(d.Path), before)
	for _, s := range d.now().Latest() {
		d.equal(int(s.TP)+s.Wins+len(GamesOf(d.now().Event, s.Player.ID)), 0)
	}
}

func TestAByeIsNoOpponentForStrengthOfSchedule(t *testing.T) {
	d := newDay(t, "A B C")
	d.do(Configure("Chose a tiebreak", func(s *scoring.Settings) { s.Tiebreaks = []scoring.Tiebreak{scoring.BySOS} }))
	d.byHand("A B, C")
	d.do(slips(`{"table":1,"vp":[4,1]}`, ""))
	d.byHand("A C, B")
	d.do(slips(`{"table":1,"vp":[4,1]}`, ""))
	// C has met only A, who won twice, so the figure is what a win is worth.
	c := d.standing("C")
	d.equal(strings.TrimSuffix(c.Figure(scoring.BySOS), ".00"), (d.standing("A").TP / 2).String())
}

func TestTheFewestPlayersRepeatATable(t *testing.T) {
	for seed := range 4 {
		d := newDay(t, "A B C D E F G H")
		d.do(PairNext())
		d.play(seed)
		d.do(PairNext())
		for _, table := range d.latest().Tables {
			for _, id := range table.Players {
				if was, _ := d.now().Rounds[0].TableOf(id); was.Number == table.Number {
					t.Errorf("seed %d: player %d is at table %d again", seed, id, table.Number)
				}
			}
		}
	}
}

func TestARingerWhoDoesNotComeCountsAsABye(t *testing.T) {
	d := newDay(t, "A B C")
	d.do(AddPlayer(scoring.Details{Name: "R"}, true))
	d.byHand("A B, C R")
	d.do(slips(`{"table":2,"no_show":2}`, ""))
	c := records(d.now().Event, 2)[3]
	d.equal(fmt.Sprint(c.Byes, c.Met), "1 []")
}

func TestDroppingSomeoneAbsentGivesThemNoRank(t *testing.T) {
	d := newDay(t, "A B C")
	d.do(SetCheckIn(true))
	d.refuses(Drop(d.id("A")), "has not checked in")
	d.equal(len(d.now().Latest()), 0)
}
