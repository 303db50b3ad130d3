package form

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"muster/internal/say"
	"muster/scoring"
)

// Values are what is in the boxes, as it was typed, right or wrong. An absent key is a blank.
type Values map[Key]string

// Clone gives a copy that can be edited. It is never nil.
func (v Values) Clone() Values {
	clone := Values{}
	maps.Copy(clone, v)
	return clone
}

// Set fills a box in, or with "" blanks it.
func (v Values) Set(key Key, value string) {
	if value == "" {
		delete(v, key)
		return
	}
	v[key] = value
}

// Typed gives a copy with what has been typed into a box. ranOn says that it spilled over from the box before,
// against the typist's habit, which makes it a doubt.
func (v Values) Typed(key Key, text string, ranOn bool) Values {
	v = v.Clone()
	v.Set(key, text)
	delete(v, key.ranOn())
	if ranOn {
		v[key.ranOn()] = Ticked
	}
	return v
}

func (k Key) ranOn() Key { return k.Carried("ran-on") }

// SetFigure is Set for a number.
func (v Values) SetFigure(key Key, n int) { v[key] = strconv.Itoa(n) }

// SetFigures fills in a field's box for each seat.
func (v Values) SetFigures(field string, figures []int) {
	for i, figure := range figures {
		v.SetFigure(KeyOf(field, i+1), figure)
	}
}

// Figure gives the number in a box. It is 0 and false for a blank, and for anything but digits.
func (v Values) Figure(key Key) (int, bool) { return figureOf(v[key]) }

func figureOf(text string) (int, bool) {
	n, err := strconv.ParseUint(text, 10, 32)
	if err != nil || n > scoring.MaxFigure {
		return 0, false
	}
	return int(n), true
}

// Figures gives a field's number for each seat, with blanks as 0, and whether anything is in any of its boxes.
func (v Values) Figures(field string, seats int) (figures []int, begun bool) {
	for seat := 1; seat <= seats; seat++ {
		key := KeyOf(field, seat)
		figure, _ := v.Figure(key)
		figures, begun = append(figures, figure), begun || v[key] != ""
	}
	return figures, begun
}

// The kinds of fault and doubt that any form can have.
const (
	// Mistyped is a box that holds what it does not take.
	Mistyped say.Kind = "mistyped"
	// Impossible is a slip that the rules refuse.
	Impossible say.Kind = "impossible"
	// Odd is a doubt: possible, but more likely a slip of the finger.
	Odd say.Kind = "odd"
)

// WholeSlip is the key of a fault that belongs to no box.
const WholeSlip Key = ""

// Notes are faults or doubts, by box. One that is about several boxes stands at each.
type Notes map[Key]say.Message

// Add puts a note at some boxes, unless they have one.
func (n Notes) Add(kind say.Kind, text string, keys ...Key) {
	for _, key := range keys {
		if _, has := n[key]; !has {
			n[key] = say.Message{Kind: kind, About: say.Subject{Field: key.Field()}, Text: text}
		}
	}
}

// At gives the notes of some boxes in their order, each once.
func (n Notes) At(fields []Field) (notes []say.Message) {
	for _, f := range fields {
		note, has := n[f.Key]
		same := func(other say.Message) bool { return other.Kind == note.Kind && other.Text == note.Text }
		if has && !slices.ContainsFunc(notes, same) {
			notes = append(notes, note)
		}
	}
	return notes
}

const longestText = 200

// Takes reports whether a box can hold some text. What it cannot hold is a fault until it is typed again.
func (f Field) Takes(text string) bool {
	f.Value = text
	return f.refusal() == ""
}

// refusal says why a box cannot hold its value, or is empty when it can.
func (f Field) refusal() string {
	if f.Value == "" {
		return ""
	}
	typed := "“" + Short(f.Value) + "”"
	switch f.Kind {
	case Figure:
		return f.figureRefusal(typed)
	case Choice:
		if _, chosen := f.Chosen(); !chosen {
			return typed + " is not one of the choices."
		}
	case Tick:
		if f.Value != Ticked {
			return typed + " is not a tick."
		}
	case Letters:
		if strings.Trim(f.Value, f.Alphabet) != "" || len(f.Value) > f.Most {
			return typed + " is not a run of the keys " + say.List(strings.Split(strings.ToUpper(f.Alphabet), "")) + "."
		}
	case Text:
		if utf8.RuneCountInString(f.Value) > longestText {
			return "Keep it under " + strconv.Itoa(longestText) + " characters."
		}
	}
	return ""
}

func (f Field) figureRefusal(typed string) string {
	if strings.Trim(f.Value, "0123456789") != "" {
		return typed + " is not a whole number."
	}
	if len(f.Value) > 1 && f.Value[0] == '0' {
		return typed + " starts with a 0."
	}
	switch n, fits := figureOf(f.Value); {
	case fits && n <= f.Most:
		return ""
	case f.Most >= scoring.MaxFigure:
		// This limit is only the file's, and says nothing of what a game can reach.
		return typed + " is far too many. Have two figures run together?"
	}
	return typed + " is too many: the most is " + strconv.Itoa(f.Most) + "."
}
