package desk

import (
	"testing"

	"muster/scoring"
)

func (d *day) tableOf(draft Draft, name string) scoring.Table {
	t, _ := draft.TableOf(d.id(name))
	return *t
}

func TestADraftIsSwappedLockedAndPairedAgain(t *testing.T) {
	d := newDay(t, "A B C D E F")
	d.byHand("A B, C D, E F")
	d.play(1)
	file := d.bytes()
	best := sure(Pair(d.now().Event))
	was, opponent := d.meetings(best.Round), d.tableOf(best, "A").Players[0]+d.tableOf(best, "A").Players[1]-d.id("A")
	draft := sure(best.SwapPlayers(opponent, d.id("B")))
	d.warns(draft.Round, "rematch")
	d.equal(d.meetings(best.Round), was)
	d.equal(d.meetings(sure(draft.PairRest()).Round), was)

	draft = sure(draft.MoveTable(d.tableOf(draft, "A").Number, 3))
	draft = sure(draft.Lock(d.tableOf(draft, "A"), true).PairRest())
	d.equal(d.tableOf(draft, "B").Number, 3)
	d.equal(d.tableOf(draft, "A").Number, 3)
	d.fails(errOf(draft.MoveTable(9, 1)), "no table 9")
	d.fails(errOf(draft.MoveTable(1, 0)), "numbered from 1")
	d.fails(errOf(draft.SwapPlayers(1, 99)), "must be in the round")
	d.fails(errOf(draft.Join(d.id("C"), d.id("A"))), "does not allow")
	d.equal(d.bytes() == file, true)

	d.do(Publish(draft))
	d.equal(stored(d.Path).Rounds[1], draft.Round)
	d.refuses(Publish(draft), "rounds have changed")
}

func TestARoundByHandSeatsEveryoneOnce(t *testing.T) {
	d := newDay(t, "A B C D")
	d.refuses(d.handMade("A B"), "C is missing")
	d.refuses(d.handMade("A B, C A, D"), "A is seated twice")
	d.refuses(d.handMade("A B C, D"), "has 3 players")
	d.refuses(d.handMade("A B, , C D"), "has 0 players")
	d.refuses(d.handMade("A, B, C, D"), "at least one game")
	d.do(Drop(4))
	d.refuses(d.handMade("A B, C D"), "D is dropped")
	d.byHand("C, B A")
	d.equal(Seating(d.now().Event, d.latest().Tables[0]), "Table 1: B v A")
	d.play(1)
	d.refuses(Withdraw(), "has 1 result")
	d.byHand("A B, C")
	d.warns(d.latest(), "rematch")
	d.equal(d.do(Withdraw()), "Withdrew round 2")
	d.equal(d.standing("C").Wins, 1)
}

func TestAGrudgeLapsesWithAnAbsentPartner(t *testing.T) {
	d := newDay(t, "A B C D E F G")
	for _, pair := range [][2]scoring.PlayerID{{1, 2}, {3, 4}, {5, 6}} {
		d.do(AddRequest(scoring.Request{Players: pair, Round: 1}))
	}
	d.refuses(AddRequest(scoring.Request{Players: [2]scoring.PlayerID{1, 7}, Round: 1}), "clashes")
	d.refuses(AddRequest(scoring.Request{Players: [2]scoring.PlayerID{2, 1}}), "clashes")
	d.do(MarkAbsent(d.id("F")))
	d.do(EditPlayer(d.id("G"), scoring.Details{Name: "G"}, 1, false))
	d.do(PairNext())
	d.equal(d.meetings(d.latest()), "A B, C D, E G")
	d.equal(d.meetings(scoring.Round{Tables: d.latest().Tables[:1]}), "E G")
	d.warns(d.latest(), "F is absent, so E is free")
	d.equal(len(d.now().Latest()), 6)
}

func TestTheRingerStepsInAndOut(t *testing.T) {
	d := newDay(t, "A B C D")
	d.do(AddPlayer(scoring.Details{Name: "R"}, true))
	d.refuses(AddPlayer(scoring.Details{Name: "S"}, true), "one ringer")
	d.byHand("A B, C D")
	d.do(AddPlayer(scoring.Details{Name: "E"}, false))
	d.equal(OutOfStep(d.now().Event), "E has no table")
	draft := sure(Repair(d.now().Event))
	gone, added := draft.Changes()
	d.equal([][]string{gone, added}, [][]string{nil, {"Table 3: E v R"}})
	d.do(Publish(draft))
	d.equal(OutOfStep(d.now().Event), "")

	d.do(slips(`{"table":1,"vp":[4,1]}`, ""))
	d.do(Drop(d.id("A")))
	d.do(Drop(d.id("D")))
	d.equal(OutOfStep(d.now().Event), "D has left")
	d.do(PublishFrom(Repair))
	d.equal(d.meetings(d.latest()), "A B, C E")
	d.equal(d.latest().Warnings, []string{})
	d.equal(d.standing("A").VP, 4)
	d.equal(len(d.now().Latest()), 5)
}

func TestPlayedTablesStayWhoeverHasLeft(t *testing.T) {
	for name, leave := range map[string]func(scoring.PlayerID) Action{"dropped": Drop, "absent": MarkAbsent} {
		t.Run(name, func(t *testing.T) {
			d := newDay(t, "A B C D E")
			d.do(AddPlayer(scoring.Details{Name: "R"}, true))
			d.byHand("A R, B C, D E")
			d.do(slips(`{"table":1,"vp":[4,1]}`, ""))
			d.do(leave(d.id("A")))
			d.do(leave(d.id("R")))
			draft := sure(Reopen(d.now().Event, 1))
			draft = sure(draft.Lock(draft.Tables[0], false).PairRest())
			d.equal(draft.Warnings, []string{})
			d.do(Publish(draft))
			d.equal(d.latest().Tables[0].Result.Tally(), "4–1")
		})
	}
}

func TestWhoReallyPlayedIsPutRight(t *testing.T) {
	d := newDay(t, "A B C D E F")
	d.byHand("A B, C D, E F")
	d.do(SetHost(1, 1, "Gil"))
	d.do(slips(`{"table":3,"vp":[4,1]}`, ""))
	draft := sure(Reopen(d.now().Event, 1))
	d.equal(d.do(Publish(draft)), "")
	d.fails(errOf(draft.SwapPlayers(d.id("A"), d.id("E"))), "Table 3 has a result")
	other := sure(draft.SwapPlayers(d.id("B"), d.id("D")))
	d.do(Publish(sure(sure(draft.SwapPlayers(d.id("B"), d.id("C"))).MoveTable(3, 8))))
	d.equal(d.meetings(d.latest()), "A C, B D, E F")
	d.equal(d.latest().Tables[0].Host, "Gil")
	d.equal(d.latest().Tables[2].Result.Tally(), "4–1")
	d.refuses(Publish(other), "rounds have changed")
	d.play(1)
	d.byHand("A C, B E, D F")
	d.warns(d.latest(), "rematch")
}

func TestADraftFollowsTheEventOrSaysWhyNot(t *testing.T) {
	d := newDay(t, "A B C D E F")
	draft := sure(Pair(d.now().Event))
	d.do(EditPlayer(1, scoring.Details{Name: "Ana"}, 0, false))
	d.equal(d.meetings(sure(draft.Rebased(d.now().Event)).Round), d.meetings(draft.Round))
	d.do(RemovePlayer(6))
	d.fails(errOf(draft.Rebased(d.now().Event)), "not in the event")
	d.byHand("Ana B, C D, E")
	draft = sure(Reopen(d.now().Event, 1))
	swapped := sure(draft.SwapPlayers(2, 3))
	d.do(slips(`{"table":1,"vp":[4,1]}`, ""))
	d.refuses(Publish(swapped), "Table 1 has a result")
	d.equal(sure(draft.Rebased(d.now().Event)).Locked(draft.Tables[0]), true)
	d.refuses(RemovePlayer(1), "dropped but not removed")
}

func TestAPlayerJoinsAnotherTable(t *testing.T) {
	d := simulated(t, "catacombs", 7, 0)
	draft := sure(Pair(d.now().Event))
	four, three := draft.Tables[0], draft.Tables[1]
	d.do(Publish(sure(draft.Join(four.Players[0], three.Players[0]))))
	d.equal(d.latest().Tables[0].Players, four.Players[1:])
	d.equal(d.latest().Tables[1].Players[3], four.Players[0])
}
