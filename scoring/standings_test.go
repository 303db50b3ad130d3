package scoring_test

import (
	"fmt"
	"strings"
	"testing"

	"muster/scoring"
)

func TestEachTiebreak(t *testing.T) {
	// A and C win. A has more VP and kills; C has the better differences and lost less.
	for tiebreak, want := range map[scoring.Tiebreak]string{
		scoring.ByVP: "A is ahead of C on VP, 4 to 3.", scoring.ByKills: "A is ahead of C on Kills, 1000 to 900.",
		scoring.ByVPDiff:     "C is ahead of A on VP difference, 3 to 1.",
		scoring.ByKillsDiff:  "C is ahead of A on Kills difference, 800 to -200.",
		scoring.ByPointsLost: "C is ahead of A on Points lost, 100 to 1200.",
	} {
		e := play(newEvent(4, scoring.ByWins, tiebreak), "AB 4-3 1000-1200", "CD 3-0 900-100")
		standings := e.Standings(1)
		same(t, string(tiebreak), e.WhyAhead(standings[0], standings[1]), want)
	}
}

func TestTiebreaksGoInTheirOrder(t *testing.T) {
	games := []string{"AB 4-3 100-0", "CD 3-0 900-100"}
	same(t, "VP first", ranking(play(newEvent(4, scoring.ByVP, scoring.ByKills), games...).Standings(1)),
		"A vp C tp B vp D")
	same(t, "kills first", ranking(play(newEvent(4, scoring.ByKills, scoring.ByVP), games...).Standings(1)),
		"C kills A tp D kills B")
}

func TestWins(t *testing.T) {
	e := play(play(newEvent(4, scoring.ByWins), "AB 1-0", "CD 1-1"), "AD 0-1", "CB 1-1")
	same(t, "a win and a loss beat two draws", ranking(e.Standings(2)), "D tp A wins C tp B")
	a := standingOf(e, 'A')
	same(t, "record", fmt.Sprint(a.Wins, a.Draws, a.Losses), "1 0 1")
}

func TestStrengthOfScheduleIsOverGamesReallyPlayed(t *testing.T) {
	e := play(play(newEvent(3, scoring.BySOS), "AB 4-3", "C"), "AC 4-3", "B")
	for name, want := range map[rune]string{'A': "3.00", 'B': "5.00", 'C': "5.00"} {
		same(t, string(name), standingOf(e, name).Figure(scoring.BySOS), want)
	}
	e.Adjustments = []scoring.Adjustment{{Player: id('A'), Points: 9, Reason: "Painted"}}
	same(t, "a bonus is no strength", standingOf(e, 'B').Figure(scoring.BySOS), "5.00")

	e = play(play(newEvent(4, scoring.BySOS), "AB 4-3", `CD "no_show":2`), "AC 3-3", "BD 4-3")
	same(t, "a no-show is no opponent", standingOf(e, 'C').Figure(scoring.BySOS), "4.00")
	same(t, "ranking", ranking(e.Standings(2)), "C sos A tp B tp D")
	same(t, "opponents", fmt.Sprint(e.Names(e.Opponents(id('C')))), "[A]")
}

func TestHeadToHeadIsAmongThoseStillTied(t *testing.T) {
	circle := func(tiebreaks ...scoring.Tiebreak) string {
		e := newEvent(3, tiebreaks...)
		return ranking(play(play(play(e, "AB 1-0", "C"), "BC 1-0", "A"), "CA 5-0", "B").Standings(3))
	}
	same(t, "once VP have taken C out", circle(scoring.ByVP, scoring.ByHeadToHead), "C vp A head-to-head B")
	says(t, "a circle parts nobody", circle(scoring.ByHeadToHead, scoring.ByVP), "C vp")
	says(t, "and is not asked again", circle(scoring.ByHeadToHead, scoring.ByVP), " lot ")
}

func TestHeadToHeadGoesByPlaceAtALargerTable(t *testing.T) {
	e := newMelee()
	e.Settings.Tiebreaks = []scoring.Tiebreak{scoring.ByHeadToHead}
	play(e, `ABCD "by_hand":"Test","vp":[4,2,3,1],"tp":[1,1,1,1]`)
	same(t, "ranking", ranking(e.Standings(1)), "A head-to-head C head-to-head B head-to-head D")
}

// Saved events depend on the lot, so this order must never change.
func TestTheLotIsFixedByTheSeed(t *testing.T) {
	e := newEvent(6)
	same(t, "seed 1", strings.ReplaceAll(ranking(e.Standings(0)), " lot ", ""), "EBCFAD")
	e.Settings.Seed = 2
	same(t, "seed 2", strings.ReplaceAll(ranking(e.Standings(0)), " lot ", ""), "ACEDBF")
	says(t, "why", e.WhyAhead(e.Standings(0)[0], e.Standings(0)[1]), "by lot")
}

func TestStandingsAsOfARound(t *testing.T) {
	e := play(play(newEvent(2, scoring.ByVP), "AB 1-0"), "AB 0-7")
	same(t, "after 1", ranking(e.Standings(1)), "A tp B")
	same(t, "after 2", ranking(e.Standings(2)), "B vp A")
	e.Adjustments = []scoring.Adjustment{{Player: id('A'), Round: 2, Points: -9, Reason: "Late list"}}
	same(t, "a later penalty", e.Ranks(1)[id('A')], 1)
	same(t, "the penalty", standingOf(e, 'A').TP.String(), "-3")
	same(t, "the latest round scored", play(e, "AB").Scored(), 2)
}

func TestOnlyTheGamesReachPairing(t *testing.T) {
	e := play(newEvent(2), "AB 1-0")
	e.Adjustments = []scoring.Adjustment{{Player: id('B'), Round: 1, Points: 5, Reason: "Painted"}}
	same(t, "battle", ranking(e.Standings(1)), "B tp A")
	same(t, "pairing", ranking(e.PairingOrder(1)), "A tp B")
	e.Settings.PairOnBattle = true
	e.Marks = []scoring.Mark{{Player: id('A'), Kind: scoring.Paint, Points: 20}}
	same(t, "pairing on battle", ranking(e.PairingOrder(1)), "B tp A")
}

func TestWhoIsRankedAndMarked(t *testing.T) {
	e := play(newEvent(5, scoring.ByVP), `AB "vp":[2,1],"by_hand":"Ruling"`, `CD "vp":[3,0],"provisional":true`)
	e.Players[0].Status, e.Players[1].Status, e.Players[4].Status = scoring.Dropped, scoring.Absent, scoring.Absent
	same(t, "ranking", ranking(e.Standings(1)), "C vp A tp B vp D")
	a, c := standingOf(e, 'A'), standingOf(e, 'C')
	same(t, "marks", fmt.Sprint(a.ByHand, a.Provisional, c.ByHand, c.Provisional), "true false false true")
}

func overall(e *scoring.Event) string {
	var rows []string
	for _, o := range e.Overall() {
		rows = append(rows, o.Battle.Player.Name+" "+o.Total.String())
	}
	return strings.Join(rows, ", ")
}

func TestOverall(t *testing.T) {
	e := play(newEvent(4, scoring.ByVP), "AB 4-3", "CD 3-0")
	e.Marks = []scoring.Mark{
		{Player: id('B'), Kind: scoring.Paint, Points: 4}, {Player: id('D'), Kind: scoring.Sports, Points: 7},
		{Player: id('C'), Kind: scoring.Paint, Points: 0},
	}
	e.Votes = []scoring.Vote{{Voter: id('A'), Choice: 1, For: id('B')}, {Voter: id('D'), Choice: 2, For: id('C')}}
	same(t, "marks, with ties in Battle order", overall(e), "D 8, A 5, C 5, B 5")
	same(t, "unjudged is not zero", e.Overall()[1].Paint == nil && *e.Overall()[2].Paint == 0, true)
	e.Settings.Judging.Votes, e.Settings.Judging.VotePoints = true, 3
	same(t, "votes", overall(e), "B 11, C 8, A 5, D 1")
	e.Player(id('B')).Disqualified = true
	same(t, "disqualified", overall(e), "C 8, A 5, D 1, B 11")
}

func awards(e *scoring.Event) string {
	var lines []string
	for _, a := range e.Awards() {
		lines = append(lines, fmt.Sprintf("%s: %s, %s", a.Title, a.Winner.Name, a.Detail))
	}
	return strings.Join(lines, "\n")
}

func TestAwards(t *testing.T) {
	e := newEvent(7, scoring.ByVP)
	same(t, "before any game", awards(e), "")
	e.Players[0].Faction, e.Players[3].Faction, e.Players[5].Faction = "Elves", "ELVES", "Orcs"
	play(e, "AB 5-2 900-100", "CD 4-1 100-800", "EF 3-0 100-100")
	e.Adjustments = []scoring.Adjustment{{Player: id('C'), Points: 1, Reason: "Painted"}}
	e.Marks = []scoring.Mark{
		{Player: id('A'), Kind: scoring.Paint, Points: 18}, {Player: id('B'), Kind: scoring.Paint, Points: 18},
		{Player: id('F'), Kind: scoring.Sports, Points: 9},
	}
	same(t, "usual", awards(e), `1st place: C, 6 TP
2nd place: A, 5 TP
3rd place: E, 5 TP
Best general: A, 5 TP from games, ahead of C on tiebreaks
Best painted: A, 18 points, ahead of B on rank
Most sporting: F, 9 points
Most kills: A, 900 points
Best of Elves: A, 2nd with 5 TP
Best of Orcs: F, 6th with 1 TP
Wooden spoon: F, 6th with 1 TP`)

	e.Settings.Judging.OneAwardEach, e.Settings.Judging.OverallPodium = true, true
	same(t, "one each, by Overall", awards(e), `1st place: A, 23 points overall
2nd place: B, 19 points overall
3rd place: F, 10 points overall
Best general: C, 5 TP from games, passed down from A, ahead of E on tiebreaks
Most kills: D, 800 points, passed down from A`)

	e.Settings.Judging.OneAwardEach = false
	e.Players[0].Disqualified, e.Players[5].Status = true, scoring.Dropped
	same(t, "the disqualified win nothing", strings.Contains(awards(e), ": A,"), false)
	says(t, "the spoon skips leavers", awards(e), "Wooden spoon: D")
}
