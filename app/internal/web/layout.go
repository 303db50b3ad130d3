package web

import (
	"cmp"
	"maps"
	"slices"

	"muster/internal/form"
	"muster/internal/say"
	"muster/scoring"
)

// slipControls is a form's state, laid out as the controls of a page.
type slipControls struct {
	Sections []section
	Endings  []row
	// Ended is true when someone conceded or timed out.
	Ended bool
	// Carried are the values that no box has.
	Carried []carried
	Loose   []string
	Board   []scoring.Shape
	Sums    []form.Sum
	Verdict form.Verdict
}

type carried struct {
	Key   form.Key
	Value string
}

type section struct {
	Title, Hint string
	Seat        int
	Rows        []row
	// Folded is true of a section that can be left alone, and so far has been.
	Folded bool
}

type row struct {
	ID, Label, Hint, Note string
	Boxes                 []box
	Faults, Doubts        []string
}

// control names the template that draws a box.
type control string

const (
	stepper  control = "stepper"
	figure   control = "figure"
	segments control = "segments"
	menu     control = "menu"
	tick     control = "tick"
	words    control = "words"
)

// mostSegments is how many options are shown all at once.
const mostSegments = 6

type box struct {
	form.Field
	Control control
	// Caption stands over the box, and Name is what a screen reader calls it.
	Caption, Name string
	Wrong         bool
}

// layOut lays a slip out. Once it has been refused, its blanks are marked as well as its faults.
func layOut(f *form.Form, values form.Values, refused bool) slipControls {
	state := f.Evaluate(values)
	l := layout{state: state, names: f.FirstNames()}
	if refused {
		l.blanks = state.Blanks()
	}
	s := slipControls{Loose: say.Texts(state.LooseFaults()), Board: state.Shapes, Sums: state.Sums, Verdict: state.Verdict}
	for _, asked := range state.Asked() {
		part := section{Title: asked.Title, Hint: asked.Hint, Seat: asked.Seat, Folded: asked.Title != ""}
		for _, r := range asked.Rows {
			part.Rows = append(part.Rows, l.row(r))
			part.Folded = part.Folded && !slices.ContainsFunc(r.Fields, func(f form.Field) bool {
				return f.Need != form.Optional || f.Value != ""
			})
		}
		s.Sections = append(s.Sections, part)
	}
	for _, ending := range state.Endings {
		label := "Who " + ending.Label + "?"
		ending.Label, ending.Options = "", append([]form.Option{{Label: "Nobody"}}, ending.Options...)
		s.Endings = append(s.Endings, l.row(form.Row{Label: label, Fields: []form.Field{ending}}))
		s.Ended = s.Ended || ending.Value != ""
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if key.IsCarried() {
			s.Carried = append(s.Carried, carried{key, values[key]})
		}
	}
	return s
}

type layout struct {
	state  form.State
	names  []string
	blanks []form.Key
}

func (l layout) row(r form.Row) row {
	laid := row{
		ID: "row-" + string(r.Fields[0].Key), Label: r.Label, Hint: r.Hint, Note: r.Note,
		Faults: say.Texts(l.state.Faults.At(r.Fields)), Doubts: say.Texts(l.state.Doubts.At(r.Fields)),
	}
	blank := false
	for _, field := range r.Fields {
		b := box{Field: field, Control: controlOf(field), Caption: field.Label}
		if len(l.names) > 1 && r.PerSeat(len(l.names)) {
			b.Caption = l.names[field.Seat-1]
		}
		b.Name = cmp.Or(b.Caption, r.Label)
		if b.Caption != "" && r.Label != "" {
			b.Name = b.Caption + ": " + r.Label
		}
		if field.Kind == form.Choice && (field.Need != form.Required || b.Control == menu) && !offersBlank(field) {
			b.Options = append([]form.Option{{Label: "–"}}, field.Options...)
		}
		missed := slices.Contains(l.blanks, field.Key)
		b.Wrong, blank = missed || l.state.Faults[field.Key].Kind != "", blank || missed
		laid.Boxes = append(laid.Boxes, b)
	}
	if blank {
		laid.Faults = append(laid.Faults, "Fill this in. A blank is not a 0.")
	}
	return laid
}

func offersBlank(f form.Field) bool {
	return slices.ContainsFunc(f.Options, func(o form.Option) bool { return o.Value == "" })
}

func controlOf(f form.Field) control {
	switch {
	case f.Stepped():
		return stepper
	case f.Kind == form.Figure:
		return figure
	case f.Kind == form.Tick:
		return tick
	case f.Kind == form.Choice && len(f.Options) <= mostSegments:
		return segments
	case f.Kind == form.Choice:
		return menu
	}
	return words
}

// sums are each seat's points beside their name, under the verdict.
type sums struct {
	Seats   []namedSum
	Verdict form.Verdict
}

type namedSum struct {
	form.Sum
	Name string
	Seat int
}

func sumsOf(names []string, each []form.Sum, verdict form.Verdict) sums {
	s := sums{Verdict: verdict}
	for i, sum := range each {
		s.Seats = append(s.Seats, namedSum{sum, names[i], i + 1})
	}
	return s
}

// Mood is the class that colours the verdict.
func (s sums) Mood() string {
	return map[form.Standing]string{
		form.Unfinished: "unfinished", form.Faulty: "bad", form.Doubtful: "warn", form.Ready: "good",
	}[s.Verdict.Standing]
}
