package web

import (
	"strings"
	"sync"
	"testing"

	"muster/app/internal/desk"
	"muster/scoring"
)

func TestADisputeIsSettledOnThePhones(t *testing.T) {
	v := newVenue(t)
	v.filled("Ana", 2, 1).send().is(200)
	long := strings.Repeat("x", 301)
	v.slip("Ben").form("Dispute it").set("words", long).send().is(422, long)
	v.slip("Ben").form("Dispute it").set("words", "<i>I had two</i>").send().is(200, "Disputed")
	v.get(v.card("Ana")).follow("See what is disputed").is(200, "Ben says that it is wrong: “<i>I had two</i>”")
	v.filled("Ben", 1, 2).send().is(200, "Ana 2, Ben 1", "Ana 1, Ben 2", "(differs)")
	v.slip("Ana").form("Confirm: Ben wins").send().is(200, "Agreed by")
	sure(v.AcceptAgreed())
	v.equal(v.loot(), "[1,2]")
}

func TestOnlyTheOtherSeatAnswersAndOnlyTheSenderWithdraws(t *testing.T) {
	v := newVenue(t)
	page := v.filled("Ana", 2, 1).send()
	own := page.form("Withdraw")
	for who, deeds := range map[string][]string{
		"Ana": {"/confirm", "/dispute"}, "Ben": {"/withdraw"},
		"Cy": {"", "/confirm", "/dispute", "/withdraw", "/query"}, "Eve": {"", "/confirm"},
	} {
		for _, deed := range deeds {
			own.action = v.card(who) + "/r/1/t/1" + deed
			own.send().is(403)
		}
	}
	v.equal(v.claims(), "Waiting for Ben to confirm")
	page.form("Withdraw").send().is(200).lacks("Your slip")
	v.equal(v.claims(), "")
}

func TestAPlayerWithNoPhoneConfirmsWithTheirCode(t *testing.T) {
	v := newVenue(t)
	v.ok(v.AddHelper("Hal"))
	f := v.filled("Ana", 2, 1).send().form("Hand it to Ben")
	f.set("code", "WRONG111").send().is(404).lacks("WRONG111").follow("Look again").is(200)
	f.set("code", v.holder("Ana").Code).send().is(403)
	for _, name := range []string{"Cy", "Hal"} {
		f.set("code", v.holder(name).Code).send().is(403).lacks(v.holder(name).Code)
	}
	v.equal(v.claims(), "Waiting for Ben to confirm")

	code := v.holder("Ben").Code
	page := f.set("code", strings.ToLower(code)).send().is(200, "Agreed by").lacks(code)
	v.equal(page.url.RequestURI(), v.card("Ana")+"/r/1/t/1")
	v.filled("Ana", 3, 0).send().is(200, "Waiting for Ben")
	f.send().is(409).lacks(code)
	v.equal(v.server.Status().Opened[code], false)
}

func TestRepeatsAreHarmless(t *testing.T) {
	v := newVenue(t)
	again := func(f *webForm, words string) {
		t.Helper()
		before := v.file()
		f.send().is(200, words)
		v.equal(v.file() == before, true)
	}
	slip := v.filled("Ana", 2, 1)
	slip.send()
	again(slip, "Waiting for Ben")
	dispute, confirm := v.slip("Ben").form("Dispute it"), v.slip("Ben").form("Confirm:")
	dispute.send()
	again(dispute, "Disputed")
	confirm.send()
	again(confirm, "Agreed by")
	again(slip, "Agreed by")
	sure(v.AcceptAgreed())
	again(slip, "Recorded")
	again(confirm, "Recorded")
}

func TestAByeHasNoSlipAndATableIsItsPlayers(t *testing.T) {
	v := newVenue(t)
	v.get(v.card("Eve")).is(200, "Bye").lacks("Enter the result")
	for _, table := range []string{"/r/1/t/0", "/r/1/t/1", "/r/2/t/1", "/r/0/t/1", "/r/-1/t/x"} {
		v.get(v.card("Eve") + table).is(403).follow("Back to my card").is(200)
	}
}

func TestAReplacedCardStopsAndKeepsWhatWasTyped(t *testing.T) {
	v := newVenue(t)
	old, slip, tag := v.card("Ana"), v.filled("Ana", 2, 1), v.get(v.card("Ana")).header.Get("ETag")
	v.ok(v.ReplaceCard(v.id("Ana")))
	v.get(old, "If-None-Match", tag).is(404, "new card")
	slip.send().is(404, "Kills Ana 900").lacks(v.holder("Ana").Code)
	v.equal(v.claims(), "")
	v.filled("Ana", 2, 1).send().is(200, "Waiting for Ben")
}

func TestADroppedPlayerStillSendsTheGameThatTheyPlayed(t *testing.T) {
	v := newVenue(t)
	v.do(desk.Drop(v.id("Ana")))
	v.filled("Ana", 2, 1).send().is(200, "Waiting for Ben")
	v.record(1, 2, 1)
	v.record(2, 2, 1)
	v.do(desk.PairNext())
	v.get(v.card("Ana")).is(200).lacks("Enter the result")
	v.get(v.card("Ana") + "/r/2/t/1").is(403)
}

func TestAHelperWorksUntilRevoked(t *testing.T) {
	v := newVenue(t)
	v.ok(v.AddHelper("Hal"))
	v.do(desk.AddPlayer(scoring.Details{Name: "Flo"}, false))
	v.do(desk.MarkAbsent(v.id("Flo")))
	home := v.get(v.card("Hal")).is(200, "Ana", "Cy")
	v.get("/p/" + v.holder("Hal").Code).is(404)
	v.get("/h/" + v.holder("Ana").Code).is(404)

	slip, mark := v.filled("Hal", 2, 1), home.follow("Paint").form("Ben")
	slip.send().is(200, "Sent by Hal")
	home.follow("Check-in").form("Flo").send().is(200, "Sent")
	for _, wrong := range []string{"", "x", "-1", "9999"} {
		mark.set("mark", wrong).send().is(422, wrong)
	}
	v.equal(mark.set("mark", "7").send().is(200).form("Ben").values.Get("mark"), "7")
	v.equal(v.now().Acceptable(), "1 slip, 1 check-in and 1 paint mark")
	home.follow("Paint").form("Ben").set("mark", "3").with("name=Zed").send().is(409)

	v.ok(v.RevokeHelper(v.holder("Hal").Code))
	v.equal(v.now().Acceptable(), "")
	slip.send().is(404, "Kills Ana 900")
	mark.send().is(404)
	v.slip("Ana").lacks("Sent by")
}

func TestABallotIsCastAndNeverShown(t *testing.T) {
	v := newVenue(t)
	v.get(v.card("Ana")+"/ballot").is(200, "no ballot")
	v.do(desk.Configure("Votes", func(s *scoring.Settings) { s.Judging.Votes = true }))
	v.record(1, 2, 1)
	ballot := v.get(v.card("Ana")).follow("Vote").form("#ballot")
	ballot.send().is(422)
	ballot.with("first=Cy").send().is(409, "Cy")
	page := ballot.set("first", "Ben").send().is(200).follow("Your ballot is in")
	v.equal(page.form("#ballot").values.Get("first"), "")
	sure(v.AcceptAgreed())
	v.equal(v.now().Votes, []scoring.Vote{{Voter: v.id("Ana"), Choice: 1, For: v.id("Ben")}})
}

func TestAQueryIsTakenOnlyWhereThePageOffersIt(t *testing.T) {
	v := newVenue(t)
	v.record(1, 2, 1)
	v.get(v.card("Cy") + "/rounds/1/1").is(200).lacks("Flag this result")
	query := v.slip("Ben").form("Flag this result").set("words", "I had two")
	sure(v.Undo())
	query.send().is(409, "I had two")
	sure(v.Redo())
	v.ok(v.Lock(true))
	v.slip("Ben").lacks("Flag this result")
	query.send().is(409, "I had two")
	v.equal(len(v.now().Queries), 0)

	v.ok(v.Lock(false))
	query.send().is(200, "Queried")
	query.send().is(200, "Queried")
	v.equal(len(v.now().Queries), 1)
	v.get("/rounds/1/1").lacks("I had two")
}

func atOnce(deeds ...func()) {
	var all sync.WaitGroup
	for _, deed := range deeds {
		all.Go(deed)
	}
	all.Wait()
}

// races runs a race several times, each with table 1 as it was at first.
func races(t *testing.T, race func(v *venue)) {
	v := newVenue(t)
	for range 6 {
		race(v)
		v.record(1, 0, 0)
		v.do(desk.ClearResult(1, 1, "Again"))
	}
}

func TestRaceBothPlayersSend(t *testing.T) {
	for second, standing := range map[int]string{1: "Agreed by Ana and Ben", 0: "Disputed"} {
		races(t, func(v *venue) {
			ana, ben := v.filled("Ana", 2, 1), v.filled("Ben", 2, second)
			var got [3]int
			atOnce(func() { got[0] = ana.send().status }, func() { got[1] = ben.send().status },
				func() { got[2] = ana.send().status }, func() { v.server.Status() })
			v.equal(got, [3]int{200, 200, 200})
			v.equal(v.claims(), standing)
		})
	}
}

func TestRaceAConfirmationAndAnEdit(t *testing.T) {
	races(t, func(v *venue) {
		v.filled("Ana", 2, 1).send().is(200)
		edit, confirm := v.filled("Ana", 3, 0), v.slip("Ben").form("Confirm:")
		var edited, confirmed int
		atOnce(func() { edited = edit.send().status }, func() { confirmed = confirm.send().status })
		v.equal(edited == 200 && (confirmed == 200 || confirmed == 409), true)
		v.equal(v.claims(), "Waiting for Ben to confirm")
		v.slip("Ben").is(200, "Ana 3, Ben 0").lacks("Ana 2, Ben 1")
	})
}

func TestRaceAConfirmationAndTheDesk(t *testing.T) {
	races(t, func(v *venue) {
		v.filled("Ana", 2, 1).send().is(200)
		confirm, confirmed := v.slip("Ben").form("Confirm:"), 0
		atOnce(func() { confirmed = confirm.send().status }, func() { sure(v.Do(lootAtDesk(1, 0, 3))) })
		v.equal(confirmed == 200 || confirmed == 409, true)
		v.equal([]string{v.loot(), v.claims(), v.now().Acceptable()}, []string{"[0,3]", "", ""})
	})
}
