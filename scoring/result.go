package scoring

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"muster/internal/say"
)

// Line is one step of a seat's sum, such as "2 units across × 1".
type Line struct {
	Words  string
	Halves Halves
}

// String gives the line with its value.
func (l Line) String() string { return l.Words + " = " + l.Halves.String() }

func sumOf(lines []Line) (sum Halves) {
	for _, line := range lines {
		sum += line.Halves
	}
	return sum
}

// Score is what one seat took from a game.
type Score struct {
	Lines []Line
	// VP is the sum of the lines, rounded. A saved event's seat_vp view gives the same.
	VP      int
	Outcome Outcome
	// Place is 1 for the best at the table. Tied seats share the higher place.
	Place int
	Kills int
	// Forfeit marks a seat that takes no points from the system: a no-show, or an overturned game.
	Forfeit bool
	// Measures are further figures by name, for bonuses and tiebreaks.
	Measures map[string]int
}

// handTP is the measure that holds tournament points set by hand.
const handTP = "tp"

func withMeasure(measures map[string]int, name string, value int) map[string]int {
	more := map[string]int{}
	maps.Copy(more, measures)
	more[name] = value
	return more
}

// placeByVP gives a sole leader the win and tied leaders a draw.
func placeByVP(scores []Score) {
	for i := range scores {
		above, level := 0, 0
		for _, other := range scores {
			if other.VP > scores[i].VP {
				above++
			} else if other.VP == scores[i].VP {
				level++
			}
		}
		scores[i].Place, scores[i].Outcome = above+1, Loss
		if above == 0 {
			scores[i].Outcome = Win
		}
		if above == 0 && level > 1 {
			scores[i].Outcome = Draw
		}
	}
}

// Ending says whether a game was played out.
type Ending string

// The ways a game can end.
const (
	Played     Ending = "played"
	Bye        Ending = "bye"
	NoShow     Ending = "no-show"
	Conceded   Ending = "conceded"
	TimedOut   Ending = "timed-out"
	Overturned Ending = "overturned"
)

// Result is a scored slip. It is not changed once made.
type Result struct {
	Slip   Slip
	Ending Ending
	Scores []Score
	// KillsMissing marks a table whose kills are still to be filled in.
	KillsMissing bool
	// Remark replaces the usual verdict.
	Remark string
	// Warnings and Extra are the game's, and are not stored.
	Warnings []string
	Extra    Facts
}

// Met reports whether the players really faced each other.
func (r *Result) Met() bool { return r == nil || r.Ending != Bye && r.Ending != NoShow }

// Flags are the marks that go with the result wherever it is shown.
func (r *Result) Flags() []string {
	var flags []string
	if r.Ending == TimedOut {
		flags = append(flags, "timed out")
	} else if r.Ending != Played && r.Ending != Bye {
		flags = append(flags, string(r.Ending))
	}
	if r.Slip.Provisional {
		flags = append(flags, "provisional")
	}
	if r.Slip.ByHand != "" {
		flags = append(flags, "set by hand")
	}
	if r.AwaitsKills() {
		flags = append(flags, "kills missing")
	}
	return flags
}

// Tally gives the seats' VP as "4–3".
func (r *Result) Tally() string {
	vp := make([]int, len(r.Scores))
	for seat, score := range r.Scores {
		vp[seat] = score.VP
	}
	return strings.Join(say.Numbers(vp), "–")
}

// Verdict reads the result back by name: "Ana wins 4–3".
func (r *Result) Verdict(names []string) string {
	var best []string
	top := 0
	for seat, score := range r.Scores {
		if score.Outcome != Loss {
			best, top = append(best, names[seat]), seat
		}
	}
	switch {
	case r.Asked() != "":
		return names[0] + " asked for a bye, worth " + r.Asked().Words()
	case r.Ending == Bye:
		return names[0] + " has a bye"
	case r.Remark != "":
		return r.Remark
	case r.Ending == NoShow:
		return r.noShowVerdict(names)
	case len(best) == 0 && len(names) == 1:
		return names[0] + " loses"
	case len(best) == 0:
		return "Nobody wins"
	}
	return r.verdictFor(best, top, names)
}

func (r *Result) noShowVerdict(names []string) string {
	absent := r.Slip.NoShow - 1
	switch {
	case r.Slip.NeitherCame:
		return "Neither " + names[0] + " nor " + names[1] + " came"
	case r.Scores[1-absent].Outcome == Win:
		return fmt.Sprintf("%s wins: %s did not show", names[1-absent], names[absent])
	}
	return names[absent] + " did not show"
}

// verdictFor words a game that those in best won or drew. top is the seat of one of them.
func (r *Result) verdictFor(best []string, top int, names []string) string {
	switch byTP := len(names) == 2 && r.Scores[top].decidedByTP(); {
	case byTP && len(best) == 1:
		return fmt.Sprintf("%s wins on TP, with %d VP to %d", best[0], r.Scores[top].VP, r.Scores[1-top].VP)
	case byTP:
		return List(best) + " draw on TP, with " + r.Tally() + " in VP"
	case len(names) != 2 && len(best) == 1:
		return fmt.Sprintf("%s wins with %d VP", best[0], r.Scores[top].VP)
	case len(best) > 1 && r.Scores[top].Outcome == Win:
		return List(best) + " share the win"
	case len(best) > 1 && len(names) == 2:
		return List(best) + " draw " + r.Tally()
	case len(best) > 1:
		return List(best) + " draw"
	}
	verdict := fmt.Sprintf("%s wins %d–%d", best[0], r.Scores[top].VP, r.Scores[1-top].VP)
	if r.Ending == Conceded {
		verdict += ": " + names[1-top] + " conceded"
	} else if r.Scores[top].VP <= r.Scores[1-top].VP {
		// Some games are won by staying on the table, whatever the loot.
		verdict = fmt.Sprintf("%s wins, with %d VP to %d", best[0], r.Scores[top].VP, r.Scores[1-top].VP)
	}
	return verdict
}

// Sum gives a seat's victory points in words, a sentence for each line and then the total.
func (r *Result) Sum(seat int) []string {
	score := r.Scores[seat]
	var words []string
	for _, line := range score.Lines {
		words = append(words, line.String())
	}
	exact := sumOf(score.Lines)
	switch {
	case len(words) == 0:
		words = append(words, "Nothing scored: 0 VP")
	case exact == Halves(2*score.VP):
		words = append(words, fmt.Sprintf("Total %d VP", score.VP))
	case exact > Halves(2*score.VP):
		words = append(words, fmt.Sprintf("Total %s, rounded down to %d VP", exact, score.VP))
	default:
		words = append(words, fmt.Sprintf("Total %s, rounded up to %d VP", exact, score.VP))
	}
	if len(r.Scores) == 2 && score.Outcome == Draw && r.Scores[1-seat].VP == score.VP {
		if other := sumOf(r.Scores[1-seat].Lines); other != exact {
			words = append(words, fmt.Sprintf("Rounding makes %s against %s a draw", exact, other))
		}
	}
	return append(words, score.whyOutcome()...)
}

// Same reports whether two results would be stored alike.
func (r *Result) Same(other *Result) bool {
	if r == nil || other == nil || r == other {
		return r == other
	}
	sameScore := func(a, b Score) bool {
		return a.VP == b.VP && a.Outcome == b.Outcome && a.Place == b.Place && a.Kills == b.Kills && a.Forfeit == b.Forfeit &&
			slices.Equal(a.Lines, b.Lines) && maps.Equal(a.Measures, b.Measures)
	}
	return r.Ending == other.Ending && r.KillsMissing == other.KillsMissing && r.Remark == other.Remark &&
		slices.EqualFunc(r.Scores, other.Scores, sameScore) && r.Slip.Equal(other.Slip)
}

// Term is one part of a seat's tournament points.
type Term struct {
	Label string
	TP    TP
}

// Terms are a seat's tournament points, part by part.
type Terms []Term

// Total adds the terms up.
func (t Terms) Total() (total TP) {
	for _, term := range t {
		total += term.TP
	}
	return total
}

// String gives the sum in words: "win 15 + scenario 4 + kills 3 = 22".
func (t Terms) String() string {
	if len(t) == 1 {
		return t[0].Label + " = " + t[0].TP.String()
	}
	var text strings.Builder
	for i, term := range t {
		switch {
		case term.TP < 0:
			text.WriteString(" – ")
			term.TP = -term.TP
		case i > 0:
			text.WriteString(" + ")
		}
		text.WriteString(term.Label + " " + term.TP.String())
	}
	return text.String() + " = " + t.Total().String()
}
