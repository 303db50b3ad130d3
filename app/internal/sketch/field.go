package sketch

import (
	"slices"
)

// Key names a field within its part, or within the scenario's details.
type Key string

// Control says how a field is filled in.
type Control int

// The controls.
const (
	Line Control = iota
	Figure
	Paragraphs
	Tick
	Choice
)

// Ticked is the value of a Tick that is ticked. A clear one is blank.
const Ticked = "yes"

// Option is one thing that a Choice offers.
type Option struct{ Label, Value string }

// Field is one thing to fill in, as it stands.
type Field struct {
	Key         Key
	Control     Control
	Label, Hint string
	Options     []Option
	// Value is what was typed, whether or not it is sound.
	Value string
	Fault error
	// Hidden fields do not apply at present. They keep what was typed in them.
	Hidden bool
}

// FieldSet is a set of fields. Their number and order never change.
type FieldSet interface {
	Fields() []Field
	Set(key Key, text string)
}

// binding ties a field to a value.
type binding struct {
	Field
	get func() string
	// set leaves the value as it was when it refuses the text, so that there is always a board to draw.
	set func(string) error
	// vet finds a fault that depends on other fields. It may be nil.
	vet func() error
}

func (b binding) when(applies bool) binding {
	b.Hidden = b.Hidden || !applies
	return b
}

func (b binding) hinted(hint string) binding {
	b.Hint = hint
	return b
}

func (b binding) vetted(vet func() error) binding {
	b.vet = vet
	return b
}

// typing is what has been typed into a field set, and why any of it was refused.
type typing map[Key]struct {
	text  string
	fault error
}

func (t typing) fields(bindings []binding) []Field {
	fields := make([]Field, len(bindings))
	for i, b := range bindings {
		b.Value = b.get()
		if typed, ok := t[b.Key]; ok {
			b.Value, b.Fault = typed.text, typed.fault
		}
		if b.Fault == nil && b.vet != nil {
			b.Fault = b.vet()
		}
		if b.Hidden {
			b.Fault = nil
		}
		fields[i] = b.Field
	}
	return fields
}

func (t typing) set(bindings []binding, key Key, text string) {
	i := slices.IndexFunc(bindings, func(b binding) bool { return b.Key == key })
	if i < 0 {
		return
	}
	typed := t[key]
	typed.text, typed.fault = text, bindings[i].set(text)
	if control := bindings[i].Control; control != Tick && control != Choice {
		t[key] = typed
	}
}

// FirstFault gives the first field of a field set that is at fault.
func FirstFault(s FieldSet) (Field, bool) {
	for _, f := range s.Fields() {
		if f.Fault != nil {
			return f, true
		}
	}
	return Field{}, false
}

func bind[V any](f Field, at *V, format func(V) string, parse func(string) (V, error)) binding {
	return binding{Field: f, get: func() string { return format(*at) }, set: func(text string) error {
		value, err := parse(text)
		if err == nil {
			*at = value
		}
		return err
	}}
}

func tick(key Key, label string, ticked bool, set func(bool)) binding {
	return binding{
		Field: Field{Key: key, Control: Tick, Label: label},
		get:   func() string { return map[bool]string{true: Ticked}[ticked] },
		set: func(text string) error {
			set(text == Ticked)
			return nil
		},
	}
}

func flag(key Key, label string, at *bool) binding {
	return tick(key, label, *at, func(on bool) { *at = on })
}

func choice[V ~string](key Key, label string, at *V, options ...Option) binding {
	return bind(Field{Key: key, Control: Choice, Label: label, Options: options}, at,
		func(v V) string { return string(v) }, func(text string) (V, error) { return V(text), nil })
}

// then runs after whenever the field takes a text.
func (b binding) then(after func()) binding {
	set := b.set
	b.set = func(text string) error {
		err := set(text)
		if err == nil {
			after()
		}
		return err
	}
	return b
}
