package desk

import (
	"fmt"
	"strings"
	"testing"

	"muster/internal/say"
	"muster/scoring"
)

// Three different slips of Push, none of them odd.
const (
	firstWins  = `{"across":[3,1],"home":[0,0],"kills":[805,1180]}`
	secondWins = `{"across":[1,3],"home":[0,0],"kills":[805,1180]}`
	level      = `{"across":[2,2],"home":[0,0],"kills":[900,900]}`
)

func slipOf(text string) scoring.Slip { return sure(scoring.ReadSlips([]byte(text)))[0].Slip }

func atDesk(table int, text string) Action {
	return Record([]scoring.Submission{{Round: 1, Table: table, Slip: slipOf(text)}}, "the paper says so")
}

// withCards has Ana and Ben at table 1, Cy and Di at table 2, a bye for Ed, and the helpers Hal and Ida.
func withCards(t *testing.T) *day {
	d := paired(t)
	sure(d.Cards())
	d.ok(d.AddHelper("Hal"))
	d.ok(d.AddHelper("Ida"))
	return d
}

func (d *day) codeOf(name string) string {
	d.Helper()
	for _, h := range append(d.now().Cards(), d.now().Helpers()...) {
		if h.Name == name {
			return h.Code
		}
	}
	d.Fatalf("%s has no code", name)
	return ""
}

// ticket is that of a form for round 1 that is opened now.
func (d *day) ticket(name string, table int) Ticket {
	s := d.now()
	return Ticket{Code: d.codeOf(name), Round: 1, Table: table, Stamp: s.Stamp(1, *sure(s.Rounds[0].Table(table)))}
}

// send gives the revision of the slip that it sends.
func (d *day) send(name string, table int, text string) string {
	d.Helper()
	d.ok(d.SendSlip(d.ticket(name, table), slipOf(text)))
	return d.revisionOf(table, text)
}

func (d *day) claim(table int) SlipClaim {
	c, _ := d.now().SlipClaim(1, *sure(d.now().Rounds[0].Table(table)))
	return c
}

func (d *day) revisionOf(table int, text string) string {
	for _, v := range d.claim(table).Versions {
		if sure(v.Slip()).Equal(slipOf(text)) {
			return v.Revision
		}
	}
	return ""
}

func (d *day) agree(table int, text string, names ...string) {
	d.Helper()
	for _, name := range names {
		d.send(name, table, text)
	}
}

// waiting writes the claims as "1 sent, 2 agreed".
func (d *day) waiting() string {
	var all []string
	for _, c := range d.now().SlipClaims() {
		all = append(all, fmt.Sprint(c.Table, " ", c.State()))
	}
	return strings.Join(all, ", ")
}

func (d *day) holds(table int, text string) bool {
	result := sure(stored(d.Path).Rounds[0].Table(table)).Result
	return result != nil && result.Slip.Equal(slipOf(text))
}

// turnsAway also holds the refusal to leaving the file as it was.
func (d *day) turnsAway(kind say.Kind, request func() error) {
	d.Helper()
	before := d.bytes()
	if err := request(); say.KindOf(err) != kind || d.bytes() != before {
		d.Fatalf("got the error %v, want one of the kind %q and no change", err, kind)
	}
}

func (d *day) turnsAwaySlip(kind say.Kind, t Ticket, text string) {
	d.Helper()
	d.turnsAway(kind, func() error { return d.SendSlip(t, slipOf(text)) })
}

func TestAClaimIsOnDiskAndNeverInTheJournal(t *testing.T) {
	t.Parallel()
	d := withCards(t)
	history, undo := sure(d.History()), d.now().Undo
	revision := d.send("Ana", 1, firstWins)
	d.restart()
	d.equal(d.waiting(), "1 sent")
	d.equal(d.claim(1).Standing([]string{"Ana", "Ben"}), "Waiting for Ben to confirm")
	d.equal(sure(d.AcceptAgreed()), "")
	d.ok(d.Confirm(d.ticket("Ben", 1), revision))
	d.equal(d.waiting(), "1 agreed")
	d.equal(len(sure(d.History())), len(history))
	d.equal(d.now().Undo, undo)
	d.refuses(PairNext(), "result")
}

func TestAnEditClearsTheConfirmation(t *testing.T) {
	t.Parallel()
	d := withCards(t)
	old := d.send("Ana", 1, firstWins)
	d.ok(d.Confirm(d.ticket("Ben", 1), old))
	d.send("Ana", 1, level)
	d.equal(d.waiting(), "1 sent")
	d.turnsAway(Stale, func() error { return d.Confirm(d.ticket("Ben", 1), old) })
	d.turnsAway(Stale, func() error { return d.Dispute(d.ticket("Ben", 1), old, "no") })
	d.turnsAway(Stale, func() error { return d.WithdrawSlip(d.ticket("Ana", 1), old) })
	d.send("Ana", 1, firstWins)
	d.turnsAway(Stale, func() error { return d.Confirm(d.ticket("Ben", 1), old) })
}

func TestAnObjectionOutlivesAnothersChangeOfMind(t *testing.T) {
	t.Parallel()
	d := withCards(t)
	helpers := d.send("Hal", 1, firstWins)
	d.ok(d.Dispute(d.ticket("Ana", 1), helpers, " I had\nfour "))
	d.ok(d.WithdrawSlip(d.ticket("Ben", 1), d.send("Ben", 1, level)))
	d.equal(d.waiting(), "1 disputed")
	d.equal(d.claim(1).Objections, []Objection{{Seat: 1, Words: "I had four", Revision: helpers}})
	d.turnsAway(TooLong, func() error { return d.Dispute(d.ticket("Ben", 1), helpers, strings.Repeat("x", 301)) })
	d.ok(d.Confirm(d.ticket("Ana", 1), helpers))
	d.equal(d.waiting(), "1 agreed")
}

func TestARetryAfterALostReplyChangesNothing(t *testing.T) {
	t.Parallel()
	d := withCards(t)
	ana, ben := d.ticket("Ana", 1), d.ticket("Ben", 1)
	twice := func(request func() error) {
		t.Helper()
		d.ok(request())
		before := d.bytes()
		d.ok(request())
		d.equal(d.bytes() == before, true)
	}
	revision := d.send("Ana", 1, level)
	twice(func() error { return d.Dispute(ben, revision, "no") })
	twice(func() error { return d.WithdrawSlip(ana, revision) })
	twice(func() error { return d.SendSlip(ana, slipOf(firstWins)) })
	revision = d.revisionOf(1, firstWins)
	twice(func() error { return d.Confirm(ben, revision) })
	twice(func() error { return d.SendSlip(d.ticket("Hal", 2), slipOf(level)) })
	sure(d.AcceptAgreed())
	accepted := d.bytes()
	d.ok(d.SendSlip(ana, slipOf(firstWins)))
	d.ok(d.Confirm(ben, revision))
	d.equal(d.bytes() == accepted, true)
	d.turnsAwaySlip(Stale, ana, level)
	d.turnsAway(Stale, func() error { return d.Dispute(ben, revision, "too late") })
	d.turnsAway(Stale, func() error { return d.WithdrawSlip(ana, revision) })
}

func TestWhoMaySendAndAnswer(t *testing.T) {
	t.Parallel()
	d := withCards(t)
	revision := d.send("Ana", 1, firstWins)
	for _, name := range []string{"Ana", "Cy", "Ed", "Hal"} {
		d.turnsAway(NotYours, func() error { return d.Confirm(d.ticket(name, 1), revision) })
		d.turnsAway(NotYours, func() error { return d.Dispute(d.ticket(name, 1), revision, "no") })
	}
	for _, name := range []string{"Ben", "Cy", "Hal"} {
		d.turnsAway(NotYours, func() error { return d.WithdrawSlip(d.ticket(name, 1), revision) })
	}
	d.turnsAwaySlip(NotYours, d.ticket("Cy", 1), level)
	bye, _ := d.now().Rounds[0].TableOf(d.id("Ed"))
	d.turnsAwaySlip(NotYours, Ticket{Code: d.codeOf("Ed"), Round: 1}, level)
	d.turnsAwaySlip(Stale, Ticket{Code: d.codeOf("Ed"), Round: 1, Stamp: d.now().Stamp(1, *bye)}, level)
	d.turnsAwaySlip(NotYours, Ticket{Code: d.codeOf("Ana"), Round: -1, Table: 1}, level)
	d.turnsAwaySlip(Stale, Ticket{Code: d.codeOf("Ana"), Round: 1, Table: 1}, level)
	d.turnsAwaySlip(NoSuchCode, Ticket{Round: 1, Table: 1, Stamp: d.ticket("Ana", 1).Stamp}, level)

	// Someone who drops still has a game to report.
	d.do(Drop(d.id("Ben")))
	d.ok(d.Confirm(d.ticket("Ben", 1), revision))
	d.equal(sure(d.AcceptAgreed()), "Accepted 1 slip from phones")
}

func TestAPhoneSendsOnlyAWholeOrdinarySlip(t *testing.T) {
	t.Parallel()
	d := withCards(t)
	for _, text := range []string{
		`{"no_show":2}`, `{"vp":[3,1],"by_hand":"mine"}`, `{"vp":[3,1]}`, `{"across":[3,1],"home":[0,0],"tp":[9,0]}`,
		`{"across":[3,1],"home":[0,0],"provisional":true}`, `{"across":[9,9],"home":[0,0]}`, `{"loot":[1,2]}`,
		`{"across":[3,1],"home":[0,0],"vp":[1,1]}`,
	} {
		d.turnsAwaySlip(FaultySlip, d.ticket("Ana", 1), text)
		d.turnsAwaySlip(FaultySlip, d.ticket("Hal", 1), text)
	}
	// Totals given as a check make it no other slip.
	d.send("Ana", 1, `{"across":[3,1],"home":[0,0],"conceded":2,"vp":[3,1]}`)
	d.send("Ben", 1, `{"conceded":2,"home":[0,0],"across":[3,1]}`)
	d.equal(d.waiting(), "1 agreed")
}

func TestARevokedHelperTakesOnlyTheirOwnWord(t *testing.T) {
	t.Parallel()
	d := withCards(t)
	hal := d.ticket("Hal", 1)
	d.ok(d.Dispute(d.ticket("Ana", 1), d.send("Hal", 1, firstWins), "no"))
	d.agree(2, level, "Hal", "Di")
	d.ok(d.SendMark(hal.Code, 1, "Ana", 12))
	d.ok(d.RevokeHelper(hal.Code))
	d.turnsAwaySlip(NoSuchCode, hal, level)
	d.equal(d.waiting(), "2 sent")
	d.equal(d.claim(2).Versions[0].By, "Di")
	d.equal(d.now().Acceptable(), "")
	d.send("Ben", 1, level)
	d.send("Cy", 2, level)
	d.equal(d.waiting(), "1 sent, 2 agreed")
}

func TestTwoHelpersWhoDifferMakeADispute(t *testing.T) {
	t.Parallel()
	d := withCards(t)
	d.agree(1, firstWins, "Hal", "Ida")
	d.equal(d.waiting(), "1 agreed")
	d.send("Ida", 1, level)
	d.equal(d.waiting(), "1 disputed")
	d.send("Ida", 1, firstWins)
	d.equal(d.waiting(), "1 agreed")
}

func swapped(a, b scoring.PlayerID) Action {
	return PublishFrom(func(e *scoring.Event) (Draft, error) { return sure(Reopen(e, 1)).SwapPlayers(a, b) })
}

func scenarioOf(id string) Action {
	return Configure("Changed the scenario", func(s *scoring.Settings) { s.Schedule[0] = id })
}

func TestAStaleFormIsRefusedAndItsClaimIsVoid(t *testing.T) {
	t.Parallel()
	for name, change := range map[string]func(*day){
		"a swap":          func(d *day) { d.do(swapped(2, 3)) },
		"a swap of seats": func(d *day) { d.do(swapped(1, 2)) },
		"a moved table": func(d *day) {
			d.do(PublishFrom(func(e *scoring.Event) (Draft, error) { return sure(Reopen(e, 1)).MoveTable(1, 2) }))
		},
		"a re-pairing": func(d *day) {
			d.do(Withdraw())
			d.byHand("Ana Cy, Ben Di, Ed")
		},
		"an undo":          func(d *day) { sure(d.Undo()) },
		"a restore":        func(d *day) { sure(d.Restore(d.Path, d.backupOf("before pairing"))) },
		"another scenario": func(d *day) { d.do(scenarioOf("push-book")) },
		"an edited scenario": func(d *day) {
			edited := *d.now().Rules(1).Scenario
			edited.Name = "Shove"
			d.do(SaveScenario(&edited))
		},
		"the desk's own slip": func(d *day) { d.do(atDesk(1, secondWins)) },
	} {
		t.Run(name, func(t *testing.T) {
			d := withCards(t)
			ana, ben, revision := d.ticket("Ana", 1), d.ticket("Ben", 1), d.send("Ana", 1, firstWins)
			d.ok(d.Confirm(ben, revision))
			change(d)
			d.turnsAwaySlip(Stale, ana, firstWins)
			d.turnsAway(Stale, func() error { return d.Confirm(ben, revision) })
			d.equal(d.waiting(), "")
			d.equal(sure(d.AcceptAgreed()), "")
		})
	}
}

func (d *day) backupOf(occasion string) string {
	d.ok(d.FinishBackups())
	for _, b := range sure(Backups(d.Path)) {
		if b.Occasion == occasion {
			return b.Path
		}
	}
	d.Fatalf("there is no backup %q", occasion)
	return ""
}

func TestAVoidClaimStaysVoid(t *testing.T) {
	t.Parallel()
	both := func(first, second Action) func(*day) {
		return func(d *day) {
			d.do(first)
			d.do(second)
		}
	}
	for name, change := range map[string]func(*day){
		"swapped and swapped back":   both(swapped(2, 3), swapped(2, 3)),
		"a scenario changed back":    both(scenarioOf("loot"), scenarioOf("push")),
		"overruled and then cleared": both(atDesk(1, level), ClearResult(1, 1, "")),
		"accepted and then cleared":  both(atDesk(1, firstWins), ClearResult(1, 1, "")),
		"overruled and then undone": func(d *day) {
			d.do(atDesk(1, level))
			sure(d.Undo())
		},
		"undone and paired the same": func(d *day) {
			sure(d.Undo())
			d.byHand("Ana Ben, Cy Di, Ed")
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := withCards(t)
			d.agree(1, firstWins, "Ana", "Ben")
			change(d)
			d.equal(d.waiting(), "")
		})
	}
}

func TestAClaimOutlivesWhatDoesNotTouchItsGame(t *testing.T) {
	t.Parallel()
	d := withCards(t)
	d.agree(1, firstWins, "Ana", "Ben")
	sure(d.Undo())
	sure(d.Redo())
	for _, a := range []Action{
		swapped(3, 5), atDesk(2, level), SaveScenario(d.now().Rules(1).Scenario),
		EditPlayer(1, scoring.Details{Name: "Anna"}, 0, false),
		Configure("Changed round 2", func(s *scoring.Settings) { s.Schedule[1] = "loot" }),
	} {
		d.do(a)
		d.equal(d.waiting(), "1 agreed")
	}
}

func TestALockedEventTakesNothingFromPhones(t *testing.T) {
	t.Parallel()
	d := withCards(t)
	d.agree(2, level, "Cy", "Di")
	revision := d.send("Ana", 1, firstWins)
	d.ok(d.Lock(true))
	d.turnsAwaySlip(Stale, d.ticket("Ana", 1), level)
	d.turnsAway(Stale, func() error { return d.Confirm(d.ticket("Ben", 1), revision) })
	d.turnsAway(Stale, func() error { return d.SendMark(d.codeOf("Hal"), 1, "Ana", 3) })
	d.fails(errOf(d.AcceptAgreed()), "locked")
	d.ok(d.Lock(false))
	d.equal(d.waiting(), "1 sent, 2 agreed")
}

func TestAnotherEventKnowsNeitherTheCodeNorTheForm(t *testing.T) {
	t.Parallel()
	d, other := withCards(t), withCards(t)
	foreign := other.ticket("Ana", 1)
	d.turnsAwaySlip(NoSuchCode, foreign, level)
	foreign.Code = d.codeOf("Ana")
	d.turnsAwaySlip(Stale, foreign, level)
}

func TestAcceptingIsOneActionThatUndoTakesBack(t *testing.T) {
	t.Parallel()
	d := withCards(t)
	d.do(Configure("Votes", func(s *scoring.Settings) { s.Judging.Votes = true }))
	d.do(AddPlayer(scoring.Details{Name: "Fay"}, false))
	d.do(MarkAbsent(6))
	d.agree(1, firstWins, "Ana", "Ben")
	d.send("Hal", 2, level)
	d.ok(d.SendCheckIn(d.codeOf("Hal"), 6, "Fay"))
	d.ok(d.SendMark(d.codeOf("Hal"), 1, "Ana", 0))
	d.ok(d.SendBallot(d.codeOf("Ana"), 2, 0))
	const all = "2 slips, 1 check-in, 1 ballot and 1 paint mark"
	before, lines := d.now().Event, len(sure(d.History()))
	d.equal(sure(d.AcceptAgreed()), "Accepted "+all+" from phones")
	d.equal(len(sure(d.History())), lines+1)
	d.equal(d.holds(1, firstWins) && d.holds(2, level), true)
	after := stored(d.Path)
	d.equal(after.Player(6).Status, scoring.Active)
	d.equal(after.Votes, []scoring.Vote{{Voter: 1, Choice: 1, For: 2}})
	d.equal(after.Marks, []scoring.Mark{{Player: 1, Kind: scoring.Paint}})
	d.equal(sure(d.AcceptAgreed()), "")

	d.do(atDesk(1, secondWins))
	sure(d.Undo())
	sure(d.Undo())
	d.sameEvent("after the undo", stored(d.Path), before)
	d.equal(d.waiting(), "1 agreed, 2 agreed")
	d.equal(d.now().Acceptable(), all)
	sure(d.Redo())
	d.equal(d.waiting()+d.now().Acceptable(), "")
}

func TestAnOddSlipIsLeftForTheOrganiser(t *testing.T) {
	t.Parallel()
	d := withCards(t)
	d.agree(1, `{"across":[3,1],"home":[0,0],"kills":[803,1180]}`, "Ana", "Ben")
	d.agree(2, level, "Cy", "Di")
	d.equal(sure(d.AcceptAgreed()), "Accepted 1 slip from phones")
	d.equal(d.waiting(), "1 agreed")
	d.equal(d.claim(1).Singly(), true)
	d.equal(len(looseClaims(d.now())), 1)
}

func TestATableOfOneIsLeftForTheOrganiser(t *testing.T) {
	t.Parallel()
	d := simulated(t, "final-ritual", 4, 0)
	d.do(PairNext())
	sure(d.Cards())
	s := d.now()
	slip := invented(s.Event, 1, s.Rounds[0].Tables[0], seeded(1)).Slip
	d.ok(d.SendSlip(d.ticket(s.Names(s.Rounds[0].Tables[0].Players)[0], 1), slip))
	d.equal(sure(d.AcceptAgreed()), "")
	d.equal(d.waiting(), "1 agreed")
	d.equal(d.claim(1).Singly(), true)
}

func TestASlipFromAPhoneReplacesAStandIn(t *testing.T) {
	t.Parallel()
	d := withCards(t)
	d.send("Ana", 1, firstWins)
	d.do(atDesk(1, `{"vp":[0,0],"provisional":true,"by_hand":"late"}`))
	d.send("Ben", 1, firstWins)
	sure(d.AcceptAgreed())
	d.equal(d.holds(1, firstWins), true)
	d.equal(stored(d.backupOf(beforeCorrection)).Rounds[0].Tables[0].Result.Slip.Provisional, true)
	sure(d.Undo())
	d.equal(d.waiting(), "1 agreed")
}

func TestEveryGamesSlipsAreAgreedSeatBySeat(t *testing.T) {
	t.Parallel()
	for _, game := range muster.Games {
		d := simulated(t, game.Profile().ID, 12, 0)
		d.do(PairNext())
		sure(d.Cards())
		s, random := d.now(), seeded(3)
		for _, table := range s.Rounds[0].Tables {
			if table.IsBye() {
				continue
			}
			slip := invented(s.Event, 1, table, random).Slip
			for seat, name := range s.Names(table.Players) {
				d.ok(d.SendSlip(d.ticket(name, table.Number), slip))
				d.equal(len(d.claim(table.Number).Awaited()), len(table.Players)-seat-1)
			}
			d.equal(d.claim(table.Number).State(), Agreed)
			d.do(Record([]scoring.Submission{{Table: table.Number, Slip: sure(d.claim(table.Number).Versions[0].Slip())}}, ""))
			d.equal(d.do(Record([]scoring.Submission{{Table: table.Number, Slip: slip}}, "")), "")
			sure(d.Undo())
			d.equal(d.claim(table.Number).State(), Agreed)
		}
	}
}

func TestErrandsAreCheckedAndTheDeskOverrulesThem(t *testing.T) {
	t.Parallel()
	d := withCards(t)
	d.play(1)
	ana, hal := d.codeOf("Ana"), d.codeOf("Hal")
	d.turnsAway(Stale, func() error { return d.SendBallot(ana, 2, 0) })
	d.do(Configure("Votes", func(s *scoring.Settings) { s.Judging.Votes = true }))
	for _, choices := range [][2]scoring.PlayerID{{1, 0}, {3, 0}, {2, 2}, {0, 2}, {2, 99}} {
		d.turnsAway(FaultySlip, func() error { return d.SendBallot(ana, choices[0], choices[1]) })
	}
	d.turnsAway(NotYours, func() error { return d.SendBallot(hal, 2, 0) })
	d.turnsAway(NotYours, func() error { return d.SendMark(ana, 1, "Ana", 20) })
	d.turnsAway(FaultySlip, func() error { return d.SendMark(hal, 1, "Ana", 21) })
	d.turnsAway(Stale, func() error { return d.SendMark(hal, 1, "Ben", 5) })
	d.ok(d.SendMark(hal, 1, "Ana", 5))
	d.do(SetMark(1, scoring.Paint, new(9)))
	d.do(Disqualify(3, false))
	d.ok(d.SendCheckIn(hal, 3, "Cy"))
	d.equal(sure(d.AcceptAgreed()), "")
}

func TestTappingOtherMarkersForTheSameCountIsNoDispute(t *testing.T) {
	t.Parallel()
	d := withCards(t)
	sure(d.Do(Configure("Pillage", func(s *scoring.Settings) { s.Schedule[0] = "pillage" })))
	d.send("Ana", 1, `{"objectives":[1,1,2,0,0,0,0]}`)
	d.send("Ben", 1, `{"objectives":[0,0,0,1,2,0,1]}`)
	d.send("Cy", 2, `{"objectives":[1,1,2,0,0,0,0]}`)
	d.send("Di", 2, `{"objectives":[1,1,2,2,0,0,0]}`)
	d.equal(d.waiting(), "1 agreed, 2 disputed")
}
