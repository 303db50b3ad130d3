package scoring

import "strconv"

// presenter is a Game with a measure that ranks by one figure, and is better read as another.
type presenter interface {
	// Shown gives the figure that people read for one game. It is summed, as the measure is.
	Shown(measure Tiebreak, score Score) int
	// Favours is a sentence that says what a measure rewards. It is empty when more is simply better.
	Favours(measure Tiebreak) string
}

// Shown gives the player's figure for a tiebreak as people read it. Figure gives the one that ranks.
func (s *Standing) Shown(t Tiebreak) string {
	if figure, differs := s.shown[string(t)]; differs {
		return strconv.Itoa(figure)
	}
	return s.Figure(t)
}

func (s *Standing) countShown(game Game, result *Result, seat int) {
	if p, presents := game.(presenter); presents {
		for _, m := range game.Profile().Measures {
			figure := p.Shown(m.ID, onTheBoard(result.Scores)[seat])
			s.shown = withMeasure(s.shown, string(m.ID), s.shown[string(m.ID)]+figure)
		}
	}
}

// favours is what follows the figures of a tiebreak in a sentence, or nothing.
func (e *Event) favours(t Tiebreak) string {
	if p, presents := e.Game.(presenter); presents && p.Favours(t) != "" {
		return " " + p.Favours(t)
	}
	return ""
}
