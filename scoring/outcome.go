package scoring

import (
	"cmp"
	"fmt"
	"slices"
)

// Decider is what the record of wins, draws and losses follows.
type Decider string

// The deciders. Under either, the points for a win, a draw and a loss follow the board.
const (
	BoardDecides Decider = "board"
	TPDecides    Decider = "tp"
)

// Where TP have changed a seat's outcome, these measures keep what the board gave it. No field can have their names.
const (
	boardOutcome = "board outcome"
	boardPlace   = "board place"
)

// worstFirst has the outcomes in order of worth. Saved measures hold positions in it, so it must never change.
var worstFirst = []Outcome{Loss, Draw, Win}

// followTP gives a game for two the outcomes of its TP, if the system says so.
// Whoever concedes has lost, whatever the TP.
func (r Rules) followTP(result *Result) {
	if r.System.Outcome != TPDecides || len(result.Scores) != 2 || result.Ending == Conceded {
		return
	}
	lead := cmp.Compare(r.Points(result, 0).Total(), r.Points(result, 1).Total())
	for seat, lead := range []int{lead, -lead} {
		score := &result.Scores[seat]
		if score.Outcome == worstFirst[lead+1] {
			continue
		}
		score.Measures = withMeasure(score.Measures, boardOutcome, slices.Index(worstFirst, score.Outcome))
		score.Measures[boardPlace] = score.Place
		score.Outcome, score.Place = worstFirst[lead+1], 1
		if lead < 0 {
			score.Place = 2
		}
	}
}

// onTheBoard gives the scores with the outcomes and places that they had before followTP.
func onTheBoard(scores []Score) []Score {
	if !slices.ContainsFunc(scores, Score.decidedByTP) {
		return scores
	}
	scores = slices.Clone(scores)
	for seat, score := range scores {
		if score.decidedByTP() {
			scores[seat].Outcome, scores[seat].Place = worstFirst[score.Measures[boardOutcome]], score.Measures[boardPlace]
		}
	}
	return scores
}

func (s Score) decidedByTP() bool {
	worth, kept := s.Measures[boardOutcome]
	return kept && worth >= 0 && worth < len(worstFirst)
}

// whyOutcome explains an outcome that the board did not give, and is otherwise empty.
func (s Score) whyOutcome() []string {
	if !s.decidedByTP() {
		return nil
	}
	return []string{fmt.Sprintf("A %s on the board, and a %s on TP", worstFirst[s.Measures[boardOutcome]], s.Outcome)}
}
