package desk

import (
	"slices"
	"strings"
	"testing"

	"muster/internal/format/teams"
	"muster/internal/matchday"
	"muster/internal/say"
	"muster/scoring"
)

func (d *day) kinds(messages []say.Message) (kinds []say.Kind) {
	for _, m := range messages {
		kinds = append(kinds, m.Kind)
	}
	return kinds
}

func TestADraftWarnsOfWhatMayChangeAndPublishesNoneOfIt(t *testing.T) {
	d := newDay(t, "Ana Ben Cy Di Ed Flo")
	d.do(Configure("Tiebreaks", func(s *scoring.Settings) {
		s.Tiebreaks = []scoring.Tiebreak{scoring.ByVP, scoring.ByKills}
	}))
	d.byHand("Ana Ben, Cy Di, Ed Flo")
	d.do(slips(`[{"table":1,"across":[3,2],"home":[0,0]},
		{"table":2,"across":[3,2],"home":[0,0],"kills":[800,600],"provisional":true},
		{"table":3,"across":[1,1],"home":[0,0]}]`, ""))
	d.ok(d.Flag("Ben", 1, 1, "Ana cheated"))
	checks := sure(Pair(d.now().Event)).Checks(d.now().OpenQueries())
	d.equal(d.kinds(checks), []say.Kind{OpenQuery, ProvisionalResult, MissingKills, MissingKills})
	d.equal([]string{d.standing("Ana").Missing, d.standing("Cy").Missing}, []string{"kills missing", "kills missing"})

	d.do(slips(`[{"table":2,"across":[4,1],"home":[0,0],"kills":[800,600]}]`, "misread"))
	d.equal([]string{d.standing("Ana").Missing, d.standing("Ed").Missing}, []string{"", "kills missing"})
	d.equal(d.kinds(sure(Pair(d.now().Event)).Checks(nil)), []say.Kind{MissingKills})
	d.do(PairNext())
	d.equal(strings.Contains(strings.Join(d.latest().Warnings, " "), "cheated"), false)
}

func TestAWideGapIsWarnedOf(t *testing.T) {
	d := simulated(t, "", 64, 3)
	e := d.now().Event
	draft, order := sure(Pair(e)), e.PairingOrder(3)
	d.equal(slices.Contains(d.kinds(draft.Checks(nil)), WideGap), false)
	table, seat := draft.TableOf(order[8].Player.ID)
	draft = sure(draft.SwapPlayers(table.Players[1-seat], order[60].Player.ID))
	table, _ = draft.TableOf(order[8].Player.ID)
	d.equal(slices.Contains(draft.Tags(*table, draft.Checks(nil)), "wide gap"), true)
}

func TestARepairWarnsOfTheWideGapThatItMakes(t *testing.T) {
	d := simulated(t, "", 64, 3)
	order := d.now().PairingOrder(3)
	d.do(PairNext())
	d.equal(len(sure(Reopen(d.now().Event, 4)).Checks(nil)), 0)
	d.do(Drop(order[0].Player.ID))
	d.do(Drop(order[63].Player.ID))
	d.equal(d.kinds(sure(Repair(d.now().Event)).Checks(nil)), []say.Kind{WideGap})
}

func TestTopTablesSeatTheLeadersInOrder(t *testing.T) {
	d := simulated(t, "", 16, 3)
	d.do(Configure("Top tables", func(s *scoring.Settings) { s.TopTables = 3 }))
	leaders := func() (numbers []int) {
		draft := sure(Pair(d.now().Event))
		for _, s := range d.now().PairingOrder(3) {
			if table, _ := draft.TableOf(s.Player.ID); !slices.Contains(numbers, table.Number) {
				numbers = append(numbers, table.Number)
			}
		}
		return numbers[:3]
	}
	d.equal(leaders(), []int{1, 2, 3})
	last := d.now().PairingOrder(3)[15].Player
	d.do(EditPlayer(last.ID, last.Details, 2, false))
	d.equal(leaders(), []int{1, 3, 4})
}

func TestTheFinalIsOnTheTopTable(t *testing.T) {
	d := simulated(t, "", 16, 2)
	d.do(Configure("Top tables", func(s *scoring.Settings) { s.TopTables = 1 }))
	d.do(action(func(e *scoring.Event) (string, error) {
		return "Cut", inventCut(e, scoring.Cut{Top: 8, ThirdPlace: true, OthersPlayOn: true}, seeded(3))
	}))
	draft := sure(Pair(d.now().Event))
	final := planFor(d.now().Event, draft.Number).tables()[0]
	d.equal(draft.Tables[0].Players, final.Players)
	d.equal(draft.Tables[0].Number, 1)
}

func TestAReasonGivesTheRankOfTheList(t *testing.T) {
	d := simulated(t, "", 17, 4)
	d.do(Drop(d.now().PairingOrder(4)[0].Player.ID))
	named := 0
	for _, table := range sure(Pair(d.now().Event)).Tables {
		for _, s := range d.now().PairingOrder(4) {
			if strings.Contains(table.Reason, s.Player.Name+" (") {
				named++
				d.equal(strings.Contains(table.Reason, s.Player.Name+" ("+say.Ordinal(s.Rank)+")"), true)
			}
		}
	}
	d.equal(named > 0, true)
}

func TestAGrudgeBetweenClubmatesIsNoWarning(t *testing.T) {
	d := newDay(t, "Ana Ben Cy Di")
	for _, name := range []string{"Ana", "Ben"} {
		d.do(EditPlayer(d.id(name), scoring.Details{Name: name, Club: "Leeds"}, 0, false))
	}
	d.do(AddRequest(scoring.Request{Round: 1, Players: [2]scoring.PlayerID{d.id("Ana"), d.id("Ben")}}))
	d.equal(len(sure(Pair(d.now().Event)).Flags()), 0)
}

func TestAConcessionAwaitsNoKills(t *testing.T) {
	d := newDay(t, "Ana Ben")
	d.byHand("Ana Ben")
	d.do(slips(`[{"table":1,"conceded":2}]`, ""))
	d.equal(d.latest().Tables[0].Result.Flags(), []string{"conceded"})
	d.equal(slices.ContainsFunc(LastLook(d.now()), func(l Loose) bool { return l.Kind == MissingKills }), false)
}

func TestACorrectionGivesAnUnchangedVerdictOnce(t *testing.T) {
	d := newDay(t, "Ana Ben")
	d.byHand("Ana Ben")
	d.do(slips(`[{"table":1,"across":[3,2],"home":[0,0],"kills":[1500,600]}]`, ""))
	words := d.do(slips(`[{"table":1,"across":[3,2],"home":[0,0],"kills":[600,1500]}]`, "swapped"))
	d.equal(strings.Count(words, "wins"), 1)
	d.equal(strings.HasSuffix(words, "(changed kills 1500–600 to 600–1500)"), true)
}

func TestTheLastLookPutsWhatDecidesAPrizeFirst(t *testing.T) {
	d := simulated(t, "", 32, 5)
	standings, last := d.now().Latest(), d.latest()
	for _, s := range []scoring.Standing{standings[31], standings[30], standings[0]} {
		table, _ := last.TableOf(s.Player.ID)
		d.ok(d.Flag(s.Player.Name, 5, table.Number, ""))
	}
	var titles []string
	for _, g := range LastLookGroups(d.now()) {
		if g.Ends[0].Kind == OpenQuery {
			titles = append(titles, g.Title())
		}
	}
	d.equal(titles, []string{"Open query (1)", "Open query (2)"})
	d.equal(strings.Contains(StillOpen(d.now()), "Open query (3)"), true)
}

func TestTopTablesSeatTheLeadingMatchesInOrder(t *testing.T) {
	for _, format := range []string{"swiss", "round-robin"} {
		d := teamDay(t, 2, "A1 A2 B1 B2 C1 C2 D1 D2 E1 E2 F1 F2", "top_tables=3", "format="+format)
		d.do(PairNext())
		for round := 1; round < 3; round++ {
			d.play(round)
			d.do(PairNext())
			var firsts []int
			for _, team := range teams.PairingOrder(d.now().Event, round) {
				latest := d.latest()
				table, _ := latest.TableOf(team.Players[0])
				if block := (table.Number + 1) / 2; !slices.Contains(firsts, block) {
					firsts = append(firsts, block)
				}
			}
			d.equal(firsts, []int{1, 2, 3})
		}
	}
}

func TestATeamsPlaceOnAProvisionalResultIsMarked(t *testing.T) {
	d := teamDay(t, 2, "A1 A2 B1 B2")
	d.do(PairNext())
	d.do(slips(`[{"table":1,"across":[3,2],"home":[0,0],"kills":[800,600],"provisional":true}]`, ""))
	d.equal(matchday.RanksAfter(d.now().Event, 1).Rows[0].Notes, "provisional")
}
