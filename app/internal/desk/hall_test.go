package desk

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"muster/scoring"
)

func TestThePINIsHashedAndCanBeReset(t *testing.T) {
	d := newDay(t, "Ana")
	d.fails(d.SetPIN("123"), "at least four")
	d.ok(d.SetPIN("griffon"))
	d.restart()
	d.equal(strings.Contains(d.bytes(), "griffon"), false)
	d.fails(d.CheckPIN(""), "not the PIN")
	sure(d.Undo())
	d.fails(d.CheckPIN("Griffon"), "not the PIN")
	d.ok(d.CheckPIN("griffon"))
	d.ok(d.ResetPIN())
	d.ok(d.CheckPIN(""))
	d.equal(d.now().HasPIN, false)
}

func TestTheClockRunsOnWhileMusterIsClosed(t *testing.T) {
	d, start := paired(t), time.Now()
	d.Now = func() time.Time { return start }
	after := func(passed time.Duration) string { return fmt.Sprint(d.now().TimeLeft(start.Add(passed))) }
	d.equal(after(time.Hour), "2h0m0s false")
	d.ok(d.SetClock(90*time.Minute, true))
	d.equal(strings.Contains(d.now().Clock.Ends.String(), "m="), false)
	d.restart()
	d.equal([]string{after(time.Hour), after(2 * time.Hour)}, []string{"30m0s true", "-30m0s true"})
	d.ok(d.SetClock(time.Minute, false))
	d.equal(after(time.Hour), "1m0s false")
	d.play(1)
	d.do(PairNext())
	d.equal(after(time.Hour), "2h0m0s false")
}

func TestQueriesOutliveUndoUntilSettled(t *testing.T) {
	d := paired(t)
	d.play(1)
	d.ok(d.Flag("Ana", 1, 1, ""))
	old := d.now()
	d.ok(d.Flag("Ana", 1, 1, "It was\n4–3"))
	d.ok(d.Flag("Cy", 1, 2, ""))
	d.fails(d.Flag("Cy", 1, 2, strings.Repeat("a", 301)), "under 300")
	d.equal(old.Queries[0].Words, "Please check this result.")
	sure(d.Undo())
	d.ok(d.Settle(1, 2))
	d.restart()
	d.equal(looseQueries(d.now()), []Loose{looseEnd(OpenQuery, "Ana, round 1, table 1: It was 4–3").at(1, 1)})
}

func TestALockedEventRefusesEveryChange(t *testing.T) {
	d := paired(t)
	d.do(Configure("Hid the last round", func(s *scoring.Settings) { s.HideLastRound, s.Schedule = true, s.Schedule[:1] }))
	d.equal(d.now().StandingsHidden(), true)
	d.ok(d.Lock(true))
	d.restart()
	file := d.bytes()
	d.ok(d.Lock(true))
	d.refuses(Drop(1), "is locked")
	d.fails(errOf(d.Undo()), "is locked")
	d.fails(errOf(d.Redo()), "is locked")
	d.equal([]bool{d.bytes() == file, d.now().StandingsHidden()}, []bool{true, false})
	d.ok(d.Lock(false))
	d.equal(d.do(Drop(1)), "Dropped Ana")
}

func TestAViewFollowsTheEventAndChangesNothing(t *testing.T) {
	d := paired(t)
	view := sure(muster.View(d.Path))
	first := sure(view.Snapshot())
	d.equal(sure(view.Snapshot()) == first, true)
	d.play(1)
	d.sameEvent("in the view", sure(view.Snapshot()).Event, d.now().Event)
	file := d.bytes()
	for _, err := range []error{errOf(view.Do(Drop(1))), errOf(view.Undo()), errOf(view.BackUp()), view.Lock(true),
		view.Flag("Ana", 1, 1, "")} {
		d.fails(err, "viewing only")
	}
	d.ok(view.Close())
	d.fails(errOf(view.Snapshot()), "has been closed")
	d.equal(d.bytes() == file, true)
}

func TestTheLastLookListsWhatIsUnresolved(t *testing.T) {
	d := newDay(t, "A B C D E F G H")
	d.byHand("A B, C D, E F, G H")
	d.do(slips(`{"table":1,"vp":[2,2]} {"table":2,"vp":[4,1],"kills":[9,5],"provisional":true}
		{"table":3,"vp":[9,0],"kills":[1,2],"by_hand":"a ruling"}`, ""))
	d.ok(d.Flag("A", 1, 1, ""))
	d.do(SetMark(1, scoring.Paint, new(0)))
	d.do(Configure("Switched votes on", func(s *scoring.Settings) { s.Judging.Votes = true }))
	d.refuses(SetBallot(1, 3, 0), "only for someone they have played")
	d.do(SetBallot(1, 2, 0))
	found := map[string]int{}
	for _, loose := range LastLook(d.now()) {
		found[loose.Heading]++
	}
	d.equal(found, map[string]int{
		"Still to play": 1, "Missing result": 1, "Provisional result": 1, "Missing kills": 1, "Set by hand": 1,
		"Open query": 1, "Missing paint mark": 7, "Missing ballot": 7, "Tie settled by lot": 2, "Possible but odd": 2,
	})
	d.equal(len(sure(d.Check())), 5)
}

func TestProgressLeadsThroughTheDay(t *testing.T) {
	d := newDay(t, "")
	at := func(next Step, line string) {
		t.Helper()
		d.equal([]any{d.now().Progress().Next, d.now().Progress().Line}, []any{next, line})
	}
	d.do(Configure("Kept one round", func(s *scoring.Settings) { s.Schedule = s.Schedule[:1] }))
	at(AddPlayers, "0 players · 1 round to play")
	d.do(AddPlayer(scoring.Details{Name: "Ana"}, false))
	d.do(AddPlayer(scoring.Details{Name: "Ben"}, false))
	d.do(SetCheckIn(true))
	d.equal(d.do(Reinstate(1)), "Checked in Ana")
	at(CheckIn, "1 of 2 checked in")
	d.do(SetCheckIn(false))
	at(PairRound, "2 players · 1 round to play")
	d.do(PairNext())
	at(EnterResults, "Round 1 of 1 · 0 of 1 results in")
	d.play(1)
	at(Finish, "Round 1 of 1 · 1 of 1 results in")
	d.ok(d.Lock(true))
	at(Finished, "Round 1 of 1 · 1 of 1 results in · locked")
}
