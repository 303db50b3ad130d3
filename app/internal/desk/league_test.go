package desk

import (
	"fmt"
	"slices"
	"testing"

	"muster/app/internal/league"
	"muster/scoring"
)

// ladder rates Ana 1531, Ben 1516, Dee 1484 and Cy 1469.
func ladder() *league.League {
	e := league.Event{Key: "1", Name: "Day", Date: "2026-01-01", Players: 4}
	for i, name := range []string{"Ana", "Ben", "Cy", "Dee"} {
		e.Places = append(e.Places, league.Place{Name: name, Place: i + 1})
	}
	for round, seats := range [][2]int{{0, 2}, {1, 3}, {0, 2}} {
		e.Games = append(e.Games, league.Game{Round: round, Seats: seats, Outcome: scoring.Win})
	}
	return &league.League{Settings: league.Usual("Ladder", league.ByTP), Events: []league.Event{e}}
}

func TestALeagueGivesPlayersAndSeedsRoundOne(t *testing.T) {
	d := newDay(t, "Ana Eve Fay")
	before := d.now().Event
	d.refuses(FromLeague(ladder(), []string{"Ben", "Zed"}, true), "Nobody in the league is called Zed")
	d.refuses(FromLeague(ladder(), []string{"Ana"}, false), "Nobody new")
	d.equal(d.do(FromLeague(ladder(), []string{"cy", "Ana", "Dee", "Ben", "Cy"}, true)),
		"Added 3 players from Ladder and seeded round 1 by rating")
	d.restart()
	draft := sure(Pair(d.now().Event))
	var got []string
	for _, table := range draft.Tables {
		got = append(got, draft.Explain(table))
	}
	slices.Sort(got)
	d.equal(fmt.Sprint(got), "[Seeded by rating: 1484 and 1469. Seeded by rating: 1500 (unrated) and 1500 (unrated). "+
		"Seeded by rating: 1531 and 1516.]")
	sure(d.Undo())
	d.sameEvent("after undo", d.now().Event, before)
}

func TestSeedingCanBeTakenOffAndComesBeforeRoundOne(t *testing.T) {
	d := newDay(t, "Ana Ben Cy Dee Eve Fay")
	byLot := d.meetings(sure(Pair(d.now().Event)).Round)
	d.do(FromLeague(ladder(), nil, true))
	d.equal(d.do(FromLeague(ladder(), nil, false)), "Left round 1 to the lot")
	d.equal(d.meetings(sure(Pair(d.now().Event)).Round), byLot)
	d.do(FromLeague(ladder(), nil, true))
	d.do(RemovePlayer(d.id("Dee")))
	d.equal(len(d.now().Ratings), 4)
	d.do(PairNext())
	d.refuses(FromLeague(ladder(), nil, true), "already paired")
	d.equal(d.do(FromLeague(ladder(), []string{"Dee"}, false)), "Added 1 player from Ladder")
	d.equal(len(d.now().Ratings), 4)
}
