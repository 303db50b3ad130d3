package desk

import (
	"slices"
	"strings"
	"testing"

	"muster/internal/format"
	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/scoring"
)

// teamsWin records the latest round: the teams that are named win each game 15–5, and the other games are drawn.
func (d *day) teamsWin(winners string) {
	d.Helper()
	for _, t := range d.latest().Tables {
		if t.IsBye() {
			continue
		}
		tp := [2]int{10, 10}
		for seat, name := range d.now().Names(t.Players) {
			if strings.Contains(winners, name[:1]) {
				tp[seat], tp[1-seat] = 15, 5
			}
		}
		d.do(tpSlip(d.latest().Number, t.Number, tp[0], tp[1]))
	}
}

func (d *day) teamTable() []teams.Standing {
	return formats.TeamStandings(d.now().Event, len(d.now().Rounds))
}

func (d *day) teamOrder() (order string) {
	for _, s := range d.teamTable() {
		order += s.Name
	}
	return order
}

func TestACutOfTeamsWithADrawnFinalWhileTheOthersPlayOn(t *testing.T) {
	d := teamDay(t, 2, "A1 A2 B1 B2 C1 C2 D1 D2")
	d.byHand("A1 D1, A2 D2, B1 C1, B2 C2")
	for table, tp := range []int{20, 20, 12, 12} {
		d.do(tpSlip(1, table+1, tp, 20-tp))
	}
	d.do(MakeCut(scoring.Cut{Top: 2, OthersPlayOn: true}))
	d.do(PairNext())
	d.teamsWin("D")
	d.equal(formats.Finished(d.now().Event), false)
	d.do(Advance(format.SideID(d.team("B"))))
	d.equal(formats.Finished(d.now().Event), true)
	d.equal(d.teamOrder(), "BADC")
	table := d.teamTable()
	d.equal([]any{table[0].Reached, table[0].MatchPoints, table[2].MatchPoints}, []any{"Winner", 2, 2})
	d.equal(teams.WhyAhead(d.now().Event, table[0], table[1]),
		"B are ahead of A in the cut: winner, against lost in the final.")
	d.equal(formats.TeamAwards(d.now().Event)[0].Winner.Name, "B")
	d.equal(d.now().Latest()[0].TP.String(), "30")
}

func TestACutFollowsDoublesAndRoundRobins(t *testing.T) {
	for name, s := range map[string]Simulation{
		"doubles":              {Setup: Setup{Doubles: new(true)}, Players: 7, Played: 2},
		"round robin":          {Setup: Setup{Format: scoring.RoundRobin}, Players: 7, Played: 7},
		"part of a robin":      {Setup: Setup{Format: scoring.RoundRobin}, Players: 7, Played: 2},
		"round robin of teams": {Setup: Setup{Format: scoring.RoundRobin, TeamSize: new(2)}, Players: 14, Played: 7},
	} {
		t.Run(name, func(t *testing.T) {
			path := eventPath(t)
			s.Seed = new(int64(7))
			sure(muster.Simulate(path, s))
			d := openDay(t, path)
			d.do(MakeCut(scoring.Cut{Top: 4, OthersPlayOn: true}))
			for round := range 2 {
				d.do(PairNext())
				d.play(round)
				for _, m := range Undecided(d.now().Event) {
					d.do(Advance(m.Proposal().Side))
				}
			}
			d.restart()
			e := d.now().Event
			d.equal(formats.Finished(e), true)
			final, order := formats.Bracket(e).Latest().Matches[0], formats.Of(e).Table(e, len(e.Rounds))
			d.equal([]any{len(order), order[0].ID, order[1].ID}, []any{7, final.Winner().Side, final.Loser().Side})
		})
	}
}

func TestTeamsByGamesAndHeadToHeadInALimitedHall(t *testing.T) {
	d := teamDay(t, 3, "A1 A2 A3 B1 B2 B3 C1 C2 C3 D1 D2 D3", "teams.match=games",
		`teams.order=["match-points","head-to-head","tp"]`, "hall=[2,3,4,7,8,9]")
	d.byHand("A1 B1, A2 B2, A3 B3, C1 D1, C2 D2, C3 D3")
	for table, tp := range map[int]int{2: 11, 3: 11, 4: 0, 7: 20, 8: 20, 9: 20} {
		d.do(tpSlip(1, table, tp, 20-tp))
	}
	d.equal(d.match().Winner(), d.team("A"))
	d.do(EditPlayer(d.id("A2"), scoring.Details{Name: "A2"}, 9, false))
	d.do(PairNext())
	var numbers []int
	for _, table := range d.latest().Tables {
		numbers = append(numbers, table.Number)
	}
	d.equal(slices.Sorted(slices.Values(numbers)), []int{2, 3, 4, 7, 8, 9})
	round := d.latest()
	fixed, _ := round.TableOf(d.id("A2"))
	d.equal(fixed.Number, 9)
	d.teamsWin("CB")
	// B have more TP than A, who beat them.
	d.equal(d.teamOrder(), "CABD")
	d.equal(d.teamTable()[1].AheadOn, scoring.TeamHeadToHead)
}

func TestACutIsRepairedWhenFewAreLeftToPair(t *testing.T) {
	for leavers, want := range map[string]string{
		"Cy": "Ana Ben, Di", "Cy Di": "Ana Ben", "Ben Cy": "Ana, Di", "Ben Cy Di": "Ana",
	} {
		t.Run(leavers, func(t *testing.T) {
			d := newDay(t, "Ana Ben Cy Di")
			d.byHand("Ana Di, Ben Cy")
			d.do(slips(cutSlip("Ana", "Di", "[5, 0]", "")+cutSlip("Ben", "Cy", "[4, 1]", ""), ""))
			d.do(MakeCut(scoring.Cut{Top: 2, OthersPlayOn: true}))
			d.do(PairNext())
			for name := range strings.FieldsSeq(leavers) {
				d.do(Drop(d.id(name)))
			}
			d.do(PublishFrom(Repair))
			d.equal(d.meetings(d.latest()), want)
		})
	}
}

func TestACutOfTeamsIsRepairedWhenOneOtherIsLeft(t *testing.T) {
	d := teamDay(t, 2, "A1 A2 B1 B2 C1 C2 D1 D2")
	d.byHand("A1 D1, A2 D2, B1 C1, B2 C2")
	d.teamsWin("AB")
	d.do(MakeCut(scoring.Cut{Top: 2, OthersPlayOn: true}))
	d.do(PairNext())
	d.do(Drop(d.id("C1")))
	d.equal(strings.Contains(d.do(PublishFrom(Repair)), "Walkover: D"), true)
	d.do(Drop(d.id("C2")))
	d.do(PublishFrom(Repair))
	matches := teams.Matches(d.now().Event, 2)
	d.equal([]any{len(matches), matches[1].IsBye(), matches[1].Sides[0].Name}, []any{2, true, "D"})
}

func TestADraftTellsAWalkoverInACutFromABye(t *testing.T) {
	d := newDay(t, "Ana Ben Cy Di")
	d.byHand("Ana Di, Ben Cy")
	d.do(slips(cutSlip("Ana", "Di", "[5, 0]", "")+cutSlip("Ben", "Cy", "[4, 1]", ""), ""))
	d.do(MakeCut(scoring.Cut{Top: 3}))
	d.do(PairNext())
	d.do(Drop(d.id("Cy")))
	draft := sure(Repair(d.now().Event))
	var seatings []string
	for _, table := range draft.Tables {
		seatings = append(seatings, draft.Seating(table))
	}
	slices.Sort(seatings)
	d.equal(seatings, []string{"Bye: Ana", "Walkover: Ben"})
}

func TestADraftTellsATeamsWalkoverInACutFromABye(t *testing.T) {
	d := teamDay(t, 2, "A1 A2 B1 B2 C1 C2 D1 D2")
	d.byHand("A1 D1, A2 D2, B1 C1, B2 C2")
	d.teamsWin("AB")
	d.do(MakeCut(scoring.Cut{Top: 3}))
	d.do(PairNext())
	order := strings.Split(d.teamOrder(), "")
	d.do(Drop(d.id(order[2] + "1")))
	d.do(Drop(d.id(order[2] + "2")))
	draft := sure(Repair(d.now().Event))
	var seatings []string
	for _, table := range draft.Tables {
		seatings = append(seatings, draft.Seating(table))
	}
	slices.Sort(seatings)
	d.equal(seatings, []string{
		"Bye: " + order[0] + "1", "Bye: " + order[0] + "2", "Walkover: " + order[1] + "1", "Walkover: " + order[1] + "2",
	})
}
