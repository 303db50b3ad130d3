package reports

import (
	"strings"
	"testing"
)

func TestABallotTakesASportsMarkForEachGame(t *testing.T) {
	e := eventful()
	e.Settings.Judging.Votes, e.Settings.Judging.SportsEachGame = false, true
	text := strings.Join(readPDF(t, e, Request{Report: Ballots}), "")
	for _, name := range e.Names(e.Rounds[0].Tables[0].Players) {
		contains(t, text, "Round 1: "+name)
	}
	contains(t, text, "Sports marks", "from 0 to 10", "____")
	same(t, strings.Contains(text, "favourite"), false)
}
