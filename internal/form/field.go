// Package form is a slip being filled in: its boxes, what is in them, what is blank, at fault or odd, and the verdict.
// The window, the printed slip and the phones all draw the same boxes in the same order, and decide nothing.
//
// A Form has what every slip has: kills, totals, endings and a score set by hand. A Game adds the scenario's own boxes.
package form

import (
	"iter"
	"strconv"
	"strings"
)

// Key names a box by the slip's field and then its seat or item, counted from 1: "loot.1".
type Key string

// KeyOf makes a key.
func KeyOf(field string, items ...int) Key {
	for _, item := range items {
		field += "." + strconv.Itoa(item)
	}
	return Key(field)
}

// Field gives the field of the slip that a box belongs to.
func (k Key) Field() string {
	field, _, _ := strings.Cut(string(k), ".")
	return field
}

// Carried gives a key that no box has, for something that a saved slip said and the form does not ask.
// It is kept among the values, so that opening a slip never changes it.
func (k Key) Carried(what string) Key { return "_" + k + "." + Key(what) }

// IsCarried reports whether the key is one that no box has.
func (k Key) IsCarried() bool { return strings.HasPrefix(string(k), "_") }

// Kind says what a box takes.
type Kind int

// The kinds of box.
const (
	// Figure takes a whole number from 0 to Most.
	Figure Kind = iota
	// Choice takes the Value of one of its Options.
	Choice
	// Tick takes Ticked.
	Tick
	// Letters takes any run of its Alphabet, up to Most long.
	Letters
	// Text takes words.
	Text
)

// Ticked is the value of a Tick that is on.
const Ticked = "yes"

// Need says whether a box may stay blank.
type Need int

// How much a box is needed.
const (
	// Required boxes must be filled in: a blank is not a zero.
	Required Need = iota
	// Wanted boxes may stay blank, but Enter stops at them.
	Wanted
	// Optional boxes are skipped by Enter.
	Optional
)

// Mood says how an option that belongs to no seat is coloured.
type Mood int

// The moods.
const (
	Plain Mood = iota
	Good
	Wary
	Bad
)

// Option is one answer of a Choice.
type Option struct {
	Value, Label string
	// Seat gives the option a player's colour. With 0 it has that of its Mood.
	Seat int
	Mood Mood
}

// Field is one box.
type Field struct {
	Key  Key
	Kind Kind
	Need Need
	// Seat is the player whose column the box is in, or 0.
	Seat int
	// Label tells the box from the others of its row where Seat does not, such as "Turn 2".
	Label string
	// Hint shows while the box is blank.
	Hint     string
	Most     int
	Alphabet string
	// Keys are the runs of its Alphabet that a phone offers as buttons.
	Keys    []string
	Options []Option
	// Dormant boxes are not asked for as the slip now stands. Only paper shows them, and their values count for nothing.
	Dormant bool
	// Value is what is in the box. The Form sets it.
	Value string
}

// OneKey reports whether a single key fills the box: a figure up to 9, or a choice whose values are one character each.
func (f Field) OneKey() bool {
	for _, option := range f.Options {
		if len(option.Value) != 1 {
			return false
		}
	}
	return f.Kind == Choice || f.Kind == Figure && f.Most <= 9
}

// Stepped reports whether the box holds a count, which goes up by ones. Kills do not.
func (f Field) Stepped() bool { return f.Kind == Figure && f.Key.Field() != killsField }

// Keyed gives text as the box holds it, whichever case the keyboard was in.
func (f Field) Keyed(text string) string {
	if f.Kind == Letters {
		return strings.ToLower(strings.ReplaceAll(text, " ", ""))
	}
	return text
}

// Chosen gives the option in the box, and false when it has none.
func (f Field) Chosen() (Option, bool) {
	for _, option := range f.Options {
		if option.Value == f.Value {
			return option, true
		}
	}
	return Option{}, false
}

// Row is one line of a slip.
type Row struct {
	Label string
	// Hint says what to write, and what it is worth.
	Hint   string
	Fields []Field
	// Note is what follows from the row as it is filled in, such as a warrior's experience.
	Note string
}

// PerSeat reports whether the row is a box for each player, under their names.
func (r Row) PerSeat(seats int) bool {
	for i, f := range r.Fields {
		if f.Seat != i+1 {
			return false
		}
	}
	return len(r.Fields) == seats
}

// Section is a run of rows. The first of a slip needs no title.
type Section struct {
	Title, Hint string
	// Seat gives the title a player's colour, or is 0.
	Seat int
	// Apart lets a screen keep the section on a tab of its own.
	Apart bool
	Rows  []Row
}

// fieldsOf goes through every box in order, dormant ones too.
func fieldsOf(sections []Section) iter.Seq[*Field] {
	return func(yield func(*Field) bool) {
		for _, section := range sections {
			for _, row := range section.Rows {
				for i := range row.Fields {
					if !yield(&row.Fields[i]) {
						return
					}
				}
			}
		}
	}
}

// SeatFigures makes a row with a figure for each seat.
func SeatFigures(field, label, hint string, seats, most int, need Need) Row {
	row := Row{Label: label, Hint: hint}
	for seat := 1; seat <= seats; seat++ {
		row.Fields = append(row.Fields, Field{Key: KeyOf(field, seat), Seat: seat, Most: most, Need: need})
	}
	return row
}
