package form

import (
	"slices"
	"strconv"
	"strings"

	"muster/internal/say"
	"muster/scoring"
)

// State is a slip as it now stands.
type State struct {
	Sections []Section
	// Endings say who conceded, timed out or did not show. Ways say how the slip is entered.
	Endings, Ways []Field
	// Shapes are the picture of the board, in games that have one.
	Shapes []scoring.Shape
	// Faults stop the slip from being saved. Doubts need a deliberate yes.
	Faults, Doubts Notes

	// Slip is what the boxes say, with blanks as nothing.
	Slip scoring.Slip
	// SoFar is its score, or nil when it has none. Result is the same, once the slip is whole and has no fault.
	SoFar, Result *scoring.Result
	// Sums has one for each seat.
	Sums    []Sum
	Verdict Verdict

	inPlay string
}

// Sum is one player's points in words.
type Sum struct {
	// Lines are the steps of the VP so far.
	Lines []string
	// VP and TP are blank until there is something to show. Totals say how each was reached, once the slip is whole.
	VP, TP string
	Totals []string
	// Figure is what the game calls VP.
	Figure string
}

// Standing says how far a slip has got.
type Standing int

// How far a slip has got. An Unfinished one has Blanks, or its game is still being played.
const (
	Unfinished Standing = iota
	Faulty
	Doubtful
	Ready
)

// Verdict is the slip read back by name, or what it still needs.
type Verdict struct {
	Standing Standing
	Text     string
	// Winner is the seat of a sole winner, or 0.
	Winner int
}

// take puts a box's value into it, and notes what it cannot hold.
func (s *State) take(field *Field, v Values) {
	if field.Dormant {
		return
	}
	field.Value = v[field.Key]
	if refusal := field.refusal(); refusal != "" {
		s.Faults.Add(Mistyped, refusal, field.Key)
	}
	if field.Value != "" && v[field.Key.ranOn()] != "" {
		s.Doubts.Add(Odd, "“"+Short(field.Value)+"” ran on from the box before. Was a box missed?", field.Key)
	}
}

// require makes the boxes of a field Required, and reports whether it has any.
func (s *State) require(name string) (found bool) {
	for field := range fieldsOf(s.Sections) {
		if field.Key.Field() == name {
			field.Need, found = Required, true
		}
	}
	return found
}

// optionOf gives the value of one of the Endings or Ways. It is blank when the form does not offer that.
func (s State) optionOf(key Key) string {
	for _, field := range slices.Concat(s.Endings, s.Ways) {
		if field.Key == key && field.refusal() == "" {
			return field.Value
		}
	}
	return ""
}

func (s State) seatOf(key Key) int {
	seat, _ := figureOf(s.optionOf(key))
	return seat
}

// Fields lists the boxes that are asked for, in order. Endings and Ways are not among them.
func (s State) Fields() (fields []Field) {
	for field := range fieldsOf(s.Sections) {
		if !field.Dormant {
			fields = append(fields, *field)
		}
	}
	return fields
}

// Asked gives the sections without their dormant boxes, and without the rows and sections that this leaves empty.
func (s State) Asked() (sections []Section) {
	for _, section := range s.Sections {
		rows := section.Rows
		section.Rows = nil
		for _, row := range rows {
			row.Fields = slices.DeleteFunc(slices.Clone(row.Fields), func(f Field) bool { return f.Dormant })
			if len(row.Fields) > 0 {
				section.Rows = append(section.Rows, row)
			}
		}
		if len(section.Rows) > 0 {
			sections = append(sections, section)
		}
	}
	return sections
}

// ToggleTotals gives the values switched between the whole slip and its totals, and false where that is not offered.
func (s State) ToggleTotals(v Values) (Values, bool) {
	v = v.Clone()
	if s.optionOf(EntryKey) == "" {
		v[EntryKey] = TotalsOnly
	} else {
		delete(v, EntryKey)
	}
	return v, len(s.Ways) > 0 && s.Ways[0].Takes(TotalsOnly)
}

func (f Field) blank() bool {
	return f.Value == "" || f.Kind == Text && strings.TrimSpace(f.Value) == ""
}

// Blanks lists the boxes that must still be filled in.
func (s State) Blanks() (keys []Key) {
	for _, field := range s.Fields() {
		if field.Need == Required && field.blank() {
			keys = append(keys, field.Key)
		}
	}
	return keys
}

// Next gives the box that Enter goes to from another: the next blank one, going round. It is false when none is left.
// Enter never leaves a blank that must be filled in, and from a blank that is only Wanted it gives up on all such.
func (s State) Next(from Key) (Key, bool) {
	fields := s.Fields()
	at := max(slices.IndexFunc(fields, func(f Field) bool { return f.Key == from }), 0)
	last := Wanted
	if at < len(fields) && fields[at].Key == from && fields[at].blank() && fields[at].Need == Wanted {
		last = Required
	}
	for _, field := range slices.Concat(fields[at:], fields[:at]) {
		if field.blank() && field.Need <= last {
			return field.Key, true
		}
	}
	return "", false
}

// Trouble gives the first box with a fault, or else the first with a doubt. It is false when no box has either.
func (s State) Trouble() (Key, bool) {
	fields := s.Fields()
	mistyped := func(f Field) bool { return s.Faults[f.Key].Kind == Mistyped }
	faulty := func(f Field) bool { return s.Faults[f.Key].Kind != "" }
	odd := func(f Field) bool { return s.Doubts[f.Key].Kind != "" }
	for _, is := range []func(Field) bool{mistyped, faulty, odd} {
		if i := slices.IndexFunc(fields, is); i >= 0 {
			return fields[i].Key, true
		}
	}
	return "", false
}

// AllFaults lists every fault once, in the order of the boxes.
func (s State) AllFaults() []say.Message { return s.Faults.At(s.everyBox()) }

// LooseFaults lists the faults that are at none of the Fields.
func (s State) LooseFaults() []say.Message { return s.Faults.At(s.everyBox()[len(s.Fields()):]) }

// AllDoubts lists every doubt once, in the order of the boxes.
func (s State) AllDoubts() []say.Message { return s.Doubts.At(s.everyBox()) }

func (s State) everyBox() []Field {
	return slices.Concat(s.Fields(), s.Endings, s.Ways, []Field{{Key: WholeSlip}})
}

// judge gives the state its result, its sums and its verdict.
func (f *Form) judge(s *State) {
	blanks := len(s.Blanks())
	switch {
	case len(s.Faults) > 0:
		s.SoFar = nil
		s.Verdict = Verdict{Standing: Faulty, Text: "That cannot be right"}
	case s.inPlay != "":
		s.Verdict = Verdict{Standing: Unfinished, Text: s.inPlay}
	case blanks > 0 || s.SoFar == nil:
		s.Verdict = Verdict{Standing: Unfinished, Text: say.Count(blanks, "box", "boxes") + " to fill in"}
	default:
		s.Result = s.SoFar
		s.Verdict = Verdict{Standing: Ready, Text: s.Result.Verdict(f.ShortNames()), Winner: soleWinner(s.Result)}
		if len(s.Doubts) > 0 {
			s.Verdict.Standing = Doubtful
		}
	}
	s.Sums = make([]Sum, len(f.Names))
	for seat := range s.Sums {
		if s.SoFar != nil {
			s.Sums[seat] = f.sum(s.SoFar, seat, s.Result != nil)
		}
	}
}

func (f *Form) sum(result *scoring.Result, seat int, whole bool) Sum {
	score := result.Scores[seat]
	words := f.Rules.Explain(result, seat)
	sum := Sum{Lines: words[:len(score.Lines)], VP: strconv.Itoa(score.VP), Figure: f.Say("VP")}
	if whole {
		sum.Totals, sum.TP = words[len(score.Lines):], f.Rules.Points(result, seat).Total().String()
	}
	return sum
}

func soleWinner(result *scoring.Result) (winner int) {
	for seat, score := range result.Scores {
		if score.Outcome == scoring.Win && winner != 0 {
			return 0
		}
		if score.Outcome == scoring.Win {
			winner = seat + 1
		}
	}
	return winner
}
