package scoring

import (
	"fmt"
	"slices"
)

// ByeWorth is what a bye that was asked for scores.
type ByeWorth string

// What such a bye can be worth.
const (
	// WorthDraw is the TP of a draw, with no VP and no kills.
	WorthDraw ByeWorth = "draw"
	// WorthWin is scored as any bye that counts as a win.
	WorthWin ByeWorth = "win"
	// WorthNothing is a loss with 0 TP.
	WorthNothing ByeWorth = "nothing"
)

// Words gives "a draw", "a win" or "nothing".
func (w ByeWorth) Words() string {
	if w == WorthNothing {
		return string(w)
	}
	return "a " + string(w)
}

// AskedBye is a player's wish to sit out one round.
type AskedBye struct {
	Player PlayerID `json:"player"`
	Round  int      `json:"round"`
	Worth  ByeWorth `json:"worth"`
}

// AskedBye gives the worth of the bye that a player has asked for in a round, or "".
func (e *Event) AskedBye(id PlayerID, round int) ByeWorth {
	for _, bye := range e.AskedByes {
		if bye.Player == id && bye.Round == round {
			return bye.Worth
		}
	}
	return ""
}

// askedMark is the measure of a bye that was asked for. No field can have its name.
const askedMark = "bye asked for"

// Asked gives the worth of a bye that was asked for, and "" for any other result.
func (r *Result) Asked() ByeWorth {
	if r == nil || r.Ending != Bye || r.Scores[0].Measures[askedMark] == 0 {
		return ""
	}
	if r.Scores[0].Forfeit {
		return WorthNothing
	}
	return ByeWorth(r.Scores[0].Outcome)
}

// byeWorth gives the result of a bye. With no worth, nobody asked for it.
func (r Rules) byeWorth(worth ByeWorth) *Result {
	const words = "Bye asked for"
	score := Score{Lines: []Line{{Words: words}}, Outcome: Draw}
	switch worth {
	case WorthWin:
		score = r.walkover(words, Win)
	case WorthNothing:
		score.Outcome, score.Forfeit = Loss, true
	case WorthDraw:
	default:
		return r.Bye()
	}
	score.Measures = withMeasure(score.Measures, askedMark, 1)
	return &Result{Ending: Bye, Scores: []Score{score}}
}

func (e *Event) validateByes() error {
	seen := map[AskedBye]bool{}
	for _, bye := range e.AskedByes {
		p, key := e.Player(bye.Player), AskedBye{Player: bye.Player, Round: bye.Round}
		switch {
		case p == nil:
			return fmt.Errorf("The event refers to player %d, who is not in it.", bye.Player)
		case !slices.Contains([]ByeWorth{WorthDraw, WorthWin, WorthNothing}, bye.Worth):
			return fmt.Errorf("A bye is worth draw, win or nothing, not %q.", bye.Worth)
		case seen[key]:
			return fmt.Errorf("%s asks twice for a bye in round %d.", p.Name, bye.Round)
		}
		seen[key] = true
		if err := checkRanges(within{"The round of " + p.Name + "'s bye", bye.Round, 1, MaxRounds}); err != nil {
			return err
		}
	}
	return nil
}
