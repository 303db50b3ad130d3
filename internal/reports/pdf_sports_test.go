package reports

import (
	"strings"
	"testing"

	"muster/scoring"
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

func TestRubricMarksAloneBringTheOverallTable(t *testing.T) {
	e := eventful()
	e.Marks, e.Votes = nil, nil
	overall := func() bool {
		return strings.Contains(strings.Join(readPDF(t, e, Request{Report: Standings}), ""), "Overall")
	}
	same(t, overall(), false)
	e.Rubric = []scoring.Criterion{{Name: "Painting", Most: e.Settings.Judging.MostPaint}}
	e.RubricMarks = []scoring.RubricMark{{Player: e.Players[0].ID, Judge: "Hal", Criterion: 1, Points: 9}}
	same(t, overall(), true)
}

func TestThePodiumIsReadFromOnePage(t *testing.T) {
	pages := readPDF(t, eventful(), Request{Report: Awards})
	contains(t, pages[len(pages)-1], "3rd place", "2nd place", "1st place")
}
