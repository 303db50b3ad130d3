package workshop

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/sketch"
)

// line is one field on the screen.
type line struct {
	control kit.Control
	fault   *kit.Text
	content *fyne.Container
	// put shows a field without calling back, and leaves alone a box that has its text already.
	put func(sketch.Field)
}

// fieldList draws the fields of a sketch.FieldSet.
type fieldList struct {
	model sketch.FieldSet
	lines []*line
}

func newFieldList(model sketch.FieldSet, changed func()) *fieldList {
	s := &fieldList{model: model}
	for _, f := range model.Fields() {
		s.lines = append(s.lines, newLine(f, func(text string) {
			model.Set(f.Key, text)
			changed()
		}))
	}
	return s
}

func (s *fieldList) objects() (objects []fyne.CanvasObject) {
	for _, l := range s.lines {
		objects = append(objects, l.content)
	}
	return objects
}

func (s *fieldList) show() {
	for i, f := range s.model.Fields() {
		s.lines[i].put(f)
		s.lines[i].fault.SetError(f.Fault)
		kit.Reveal(!f.Hidden, s.lines[i].content)
	}
}

func (s *fieldList) focus(key sketch.Key) {
	if i := slices.IndexFunc(s.model.Fields(), func(f sketch.Field) bool { return f.Key == key }); i >= 0 {
		kit.Focus(s.lines[i].control)
	}
}

func newLine(f sketch.Field, set func(string)) *line {
	l := &line{fault: kit.Note("", kit.Bad)}
	switch f.Control {
	case sketch.Tick:
		l.tick(f, set)
	case sketch.Choice:
		l.choice(set)
	default:
		l.entry(f, set)
	}
	label, middle := kit.Paragraph(f.Label, kit.Muted), kit.Spaced(0, kit.Space(), l.control, kit.Space())
	row := kit.Row(kit.Share(2, label), kit.Share(3, middle))
	switch f.Control {
	case sketch.Tick:
		row = kit.Row(kit.Grow(l.control))
		if len(f.Label) > longestTick {
			row = kit.Row(middle, kit.Grow(kit.Paragraph(f.Label, kit.Ink)))
		}
	case sketch.Figure:
		row = kit.Row(kit.Grow(label), kit.Sized(84, 0, middle))
	case sketch.Paragraphs:
		row = kit.Spaced(2, label, l.control)
	}
	l.content = kit.Spaced(2, row, l.fault)
	return l
}

// longestTick is the most that a tick box can say for itself. Its own label cannot wrap.
const longestTick = 36

func (l *line) tick(f sketch.Field, set func(string)) {
	if len(f.Label) > longestTick {
		f.Label = ""
	}
	box := kit.NewCheck(f.Label, func(on bool) { set(map[bool]string{true: sketch.Ticked}[on]) })
	l.control, l.put = box, func(f sketch.Field) { box.Set(f.Value == sketch.Ticked) }
}

func (l *line) choice(set func(string)) {
	var options []sketch.Option
	box := kit.NewSelect(nil, func(i int) { set(options[i].Value) })
	l.control, l.put = box, func(f sketch.Field) {
		chosen := slices.IndexFunc(f.Options, func(o sketch.Option) bool { return o.Value == f.Value })
		if !slices.Equal(options, f.Options) || chosen != box.SelectedIndex() {
			options = f.Options
			box.Offer(kit.Labels(options, func(o sketch.Option) string { return o.Label }), chosen)
		}
	}
}

func (l *line) entry(f sketch.Field, set func(string)) {
	box := kit.NewEntry(f.Hint)
	if f.Control == sketch.Paragraphs {
		box.MultiLine, box.Wrapping = true, fyne.TextWrapWord
		box.SetMinRowsVisible(4)
	}
	box.OnChanged = set
	l.control, l.put = box, func(f sketch.Field) {
		if box.Text != f.Value {
			box.OnChanged = nil
			box.SetText(f.Value)
			box.OnChanged = set
		}
	}
}
