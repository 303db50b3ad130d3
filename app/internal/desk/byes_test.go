package desk

import (
	"fmt"
	"testing"

	"muster/scoring"
)

func (d *day) askBye(name string, round int, worth scoring.ByeWorth) Action {
	return AskBye(scoring.AskedBye{Player: d.id(name), Round: round, Worth: worth})
}

func TestByesThatAreAskedFor(t *testing.T) {
	d := newDay(t, "Ana Ben Cy Di Ed Flo")
	d.equal(d.do(d.askBye("Ana", 1, scoring.WorthDraw)), "Gave Ana a bye in round 1, worth a draw")
	d.do(d.askBye("Ben", 1, scoring.WorthWin))
	d.do(d.askBye("Cy", 1, scoring.WorthNothing))
	d.do(MarkAbsent(d.id("Ana")))
	d.refuses(d.askBye("Di", 9, scoring.WorthWin), "no round 9")
	d.refuses(d.askBye("Di", 1, "half"), "draw, win or nothing")
	draft := sure(Pair(d.now().Event))
	d.fails(errOf(draft.SwapPlayers(d.id("Ben"), d.id("Di"))), "Ben asked for a bye")
	draft = sure(draft.Lock(d.tableOf(draft, "Ben"), true).PairRest())
	d.do(Publish(draft))
	d.equal(len(d.latest().Tables), 5)
	d.equal(len(d.latest().Warnings), 0)
	d.equal(OutOfStep(d.now().Event), "")
	d.restart()
	totals := func(name string) string {
		s := d.standing(name)
		return fmt.Sprint(s.TP, s.VP, s.AskedByes)
	}
	d.equal([]string{totals("Ana"), totals("Ben"), totals("Cy")}, []string{"3 0 1", "5 4 1", "0 0 1"})
	d.refuses(AskBye(scoring.AskedBye{Player: d.latest().Tables[0].Players[0], Round: 1, Worth: "win"}), "has a game")

	d.do(d.askBye("Cy", 1, scoring.WorthDraw))
	d.equal(totals("Cy"), "3 0 1")
	d.do(TakeBackBye(d.id("Cy"), 1))
	d.equal(OutOfStep(d.now().Event), "Cy has no table")
	d.do(PublishFrom(Repair))
	games, _ := d.now().Rounds[0].Progress()
	d.equal([]int{games, len(d.latest().Tables)}, []int{2, 4})
	sure(d.Undo())
	sure(d.Undo())
	d.equal(totals("Cy"), "3 0 1")

	d.do(Reinstate(d.id("Ana")))
	d.play(1)
	d.do(PairNext())
	d.equal(len(d.latest().Tables), 3)
}

func TestAskedByesAndOtherWishes(t *testing.T) {
	d := newDay(t, "Ana Ben Cy Di")
	d.do(AddRequest(scoring.Request{Players: [2]scoring.PlayerID{d.id("Ana"), d.id("Ben")}, Round: 1}))
	d.do(d.askBye("Ana", 1, scoring.WorthNothing))
	draft := sure(Pair(d.now().Event))
	d.warns(draft.Round, "Ana asked for a bye, so Ben is free")
	d.do(TakeBackBye(d.id("Ana"), 1))
	d.refuses(Publish(draft), "byes asked for have changed")
	d.refuses(TakeBackBye(d.id("Ana"), 1), "has not asked")

	d.do(d.askBye("Ana", 1, scoring.WorthDraw))
	d.do(d.askBye("Di", 1, scoring.WorthWin))
	d.do(Drop(d.id("Di")))
	d.refuses(d.handMade("Ana Ben, Cy"), "Ana asked for a bye")
	d.byHand("Ben Cy")
	d.equal(d.meetings(d.latest()), "Ana, Ben Cy")
	d.do(RemovePlayer(d.id("Di")))
	d.equal(len(d.now().AskedByes), 1)
}

func TestTheWalkoverFollowsTheSystem(t *testing.T) {
	e := sure(muster.Plan(Setup{Name: "Cup", System: "twenty-nil-vp"}))
	d := newDay(t, "Ana Ben")
	d.equal(e.Settings.Unplayed.WalkoverTP, scoring.Fixed(15))
	first := d.now().System
	d.do(SetSystem(e.System))
	d.equal(d.now().Settings.Unplayed.WalkoverTP, scoring.Fixed(15))
	d.do(SetSystem(first))
	d.equal(d.now().Settings.Unplayed.WalkoverTP, scoring.FixedTP{})
}

func TestEndingsForBothSeatsAreKept(t *testing.T) {
	d := newDay(t, "Ana Ben Cy Di")
	d.byHand("Ana Ben, Cy Di")
	d.do(slips(`{"table":1,"no_show":[1,2]} {"table":2,"vp":[4,3],"timed_out":[2,1]}`, ""))
	d.restart()
	tables := d.latest().Tables
	d.equal([]bool{tables[0].Result.Slip.NeitherCame, tables[1].Result.Slip.BothTimedOut}, []bool{true, true})
	d.do(PairNext())
}
