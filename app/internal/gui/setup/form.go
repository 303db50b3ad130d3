package setup

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/internal/say"
)

// field ties a control to one value of a T.
// Values are compared as text, which is how a field knows that it has been edited.
type field[T any] struct {
	label   string
	control kit.Control
	fault   *kit.Text
	// get gives the value in a T, typed the value in the control, and put changes the control.
	get   func(*T) string
	typed func() string
	put   func(string)
	// parse gives the change that a text asks for.
	parse func(string) (func(*T), error)
	// spell, when set, words a text for the history.
	spell func(string) string
	saved string
}

func (f *field[T]) edited() bool { return f.typed() != f.saved }

// form is a set of fields that edit one T.
type form[T any] struct {
	fields  []*field[T]
	changed func()
	// vet, when set, checks one field's change, so that its fault can be shown at that field.
	vet     func(func(*T)) error
	loading bool
}

func (f *form[T]) touch() {
	if !f.loading {
		f.changed()
	}
}

// add takes in a field, and gives its line with room for a fault underneath.
func (f *form[T]) add(one *field[T], line fyne.CanvasObject) *fyne.Container {
	one.fault, one.saved = kit.Paragraph("", kit.Bad), one.typed()
	one.fault.Style.Size = kit.Small
	f.fields = append(f.fields, one)
	return kit.Spaced(2, line, one.fault)
}

// load shows a value. Unless all is set, a field that is being edited keeps what is typed.
func (f *form[T]) load(value *T, all bool) {
	f.loading = true
	for _, one := range f.fields {
		now := one.get(value)
		if (all || !one.edited()) && one.typed() != now {
			one.put(now)
		}
		one.saved = now
	}
	f.loading = false
}

// fill types a value into the fields, as edits that are still to be applied.
func (f *form[T]) fill(value *T) {
	f.loading = true
	for _, one := range f.fields {
		one.put(one.get(value))
	}
	f.loading = false
	f.changed()
}

func (f *form[T]) edited() bool { return slices.ContainsFunc(f.fields, (*field[T]).edited) }

// read gives one change made of all the edited fields, and marks those at fault. The error is the first of them.
func (f *form[T]) read() (func(*T), error) {
	var changes []func(*T)
	var first error
	for _, one := range f.fields {
		if !one.edited() {
			one.fault.Set("")
			continue
		}
		change, err := one.parse(one.typed())
		if err == nil && f.vet != nil {
			err = f.vet(change)
		}
		one.fault.SetError(err)
		if err == nil {
			changes = append(changes, change)
		}
		first = cmp.Or(first, err)
	}
	return func(value *T) {
		for _, change := range changes {
			change(value)
		}
	}, first
}

// into makes the changes in a value.
func (f *form[T]) into(value *T) error {
	change, err := f.read()
	change(value)
	return err
}

// focusFault puts the keyboard in the first field at fault.
func (f *form[T]) focusFault() {
	if i := slices.IndexFunc(f.fields, func(one *field[T]) bool { return one.fault.Text != "" }); i >= 0 {
		kit.Focus(f.fields[i].control)
	}
}

// words lists the edits, for the history.
func (f *form[T]) words() string {
	var edits []string
	for _, one := range f.fields {
		if one.edited() {
			text := one.typed()
			if one.spell != nil {
				text = one.spell(text)
			}
			edits = append(edits, one.label+": "+cmp.Or(strings.TrimSpace(text), "none"))
		}
	}
	return strings.Join(edits, "; ")
}

// wide sets a label before a control that wants room.
func wide(label string, control fyne.CanvasObject) fyne.CanvasObject {
	return kit.Row(kit.Share(2, kit.Paragraph(label, kit.Muted)), kit.Share(3, centred(control)))
}

// short sets a label of one word before its control.
func short(label string, control fyne.CanvasObject) fyne.CanvasObject {
	return kit.NarrowField(52, label, control)
}

// narrow sets a label before a figure.
func narrow(label string, control fyne.CanvasObject) fyne.CanvasObject {
	return kit.Row(kit.Grow(kit.Paragraph(label, kit.Muted)), kit.Sized(84, 0, centred(control)))
}

// above sets a label over its control.
func above(label string, control fyne.CanvasObject) fyne.CanvasObject {
	return kit.Spaced(2, kit.Paragraph(label, kit.Muted), control)
}

// centred keeps a control at its own height beside a label of several lines.
func centred(control fyne.CanvasObject) fyne.CanvasObject {
	return kit.Spaced(0, kit.Space(), control, kit.Space())
}

func note(words string) *kit.Text { return kit.Note(words, kit.Muted) }

func subheading(words string) *kit.Text {
	text := kit.Paragraph(words, kit.Ink)
	text.Bold = true
	return text
}

func card(title string, objects ...fyne.CanvasObject) *fyne.Container {
	return kit.Card(kit.Column(append([]fyne.CanvasObject{kit.Caption(title)}, objects...)...))
}

// notation is how a V is typed, and where its field's label goes.
type notation[V any] struct {
	format func(V) string
	parse  func(string) (V, error)
	line   func(string, fyne.CanvasObject) fyne.CanvasObject
	hint   string
	// rows is set for a field of several lines.
	rows int
}

func (n notation[V]) hinted(hint string) notation[V] {
	n.hint = hint
	return n
}

var (
	asText = notation[string]{line: wide, format: func(s string) string { return s },
		parse: func(s string) (string, error) { return strings.TrimSpace(s), nil }}
	asName  = notation[string]{line: short, format: asText.format, parse: asText.parse}
	asWhole = notation[int]{line: narrow, format: strconv.Itoa, parse: parseWhole}
	// asOptional shows 0 as a blank.
	asOptional = notation[int]{line: narrow, format: func(n int) string {
		if n == 0 {
			return ""
		}
		return strconv.Itoa(n)
	}, parse: func(s string) (int, error) { return parseWhole(cmp.Or(strings.TrimSpace(s), "0")) }}
	asList = notation[[]int]{line: wide, format: formatList, parse: parseList}
)

func parseWhole(text string) (int, error) {
	text = strings.TrimSpace(text)
	n, err := strconv.Atoi(text)
	switch {
	case text == "":
		return 0, errors.New("Type a whole number here.")
	case err != nil:
		return 0, fmt.Errorf("%q is not a whole number.", text)
	}
	return n, nil
}

func formatList(figures []int) string { return strings.Join(say.Numbers(figures), ", ") }

func parseList(text string) ([]int, error) {
	var figures []int
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",;/ ", r) }) {
		figure, err := parseWhole(word)
		if err != nil {
			return nil, err
		}
		figures = append(figures, figure)
	}
	return figures, nil
}

// entry adds a text field for the value that at points to.
func entry[T, V any](f *form[T], label string, as notation[V], at func(*T) *V) *fyne.Container {
	box := kit.NewEntry(as.hint)
	box.OnChanged = func(string) { f.touch() }
	if as.rows > 0 {
		box.MultiLine, box.Wrapping = true, fyne.TextWrapWord
		box.SetMinRowsVisible(as.rows)
	}
	return f.add(&field[T]{label: label, control: box, typed: func() string { return box.Text }, put: box.SetText,
		get: func(t *T) string { return as.format(*at(t)) },
		parse: func(text string) (func(*T), error) {
			value, err := as.parse(text)
			return func(t *T) { *at(t) = value }, err
		}}, as.line(label, box))
}

// whole adds a field for a whole number.
func whole[T any](f *form[T], label string, at func(*T) *int) *fyne.Container {
	return entry(f, label, asWhole, at)
}

// tick adds a tick box.
func tick[T any](f *form[T], label string, at func(*T) *bool) *fyne.Container {
	return toggle(f, label, true, at)
}

// toggle adds a tick box that gives a value when it is ticked, and the opposite when it is clear.
func toggle[T any](f *form[T], label string, ticked bool, at func(*T) *bool) *fyne.Container {
	box := kit.NewCheck(label, func(bool) { f.touch() })
	word := map[bool]string{true: "yes", false: "no"}
	return f.add(&field[T]{label: label, control: box,
		typed: func() string { return word[box.Checked] }, put: func(text string) { box.Set(text == word[true]) },
		get: func(t *T) string { return word[*at(t) == ticked] },
		parse: func(text string) (func(*T), error) {
			return func(t *T) { *at(t) = (text == word[true]) == ticked }, nil
		}}, box)
}

// option is one value that a drop-down list offers.
type option[V comparable] struct {
	label string
	value V
}

// choice adds a drop-down list.
func choice[T any, V comparable](f *form[T], label string, options []option[V], at func(*T) *V) *fyne.Container {
	labels := kit.Labels(options, func(o option[V]) string { return o.label })
	box := kit.NewSelect(labels, func(int) { f.touch() })
	return f.add(&field[T]{label: label, control: box,
		typed: func() string { return box.Selected },
		put:   func(text string) { box.Offer(labels, slices.Index(labels, text)) },
		get: func(t *T) string {
			return labels[max(slices.IndexFunc(options, func(o option[V]) bool { return o.value == *at(t) }), 0)]
		},
		parse: func(text string) (func(*T), error) {
			return func(t *T) { *at(t) = options[slices.Index(labels, text)].value }, nil
		}}, wide(label, box))
}
