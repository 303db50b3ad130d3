package form

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// The ways in which a game can fail to be played out. Each is a Choice of a seat, and blank for nobody.
const (
	Conceded Key = "conceded"
	TimedOut Key = "timed_out"
	NoShow   Key = "no_show"
)

func (f *Form) endingFields() (fields []Field) {
	if len(f.Names) != 2 {
		return nil
	}
	var seats []Option
	for i, name := range f.FirstNames() {
		seats = append(seats, Option{Value: strconv.Itoa(i + 1), Label: name, Seat: i + 1})
	}
	add := func(key Key, label string) {
		fields = append(fields, Field{Key: key, Kind: Choice, Need: Optional, Label: label, Options: seats})
	}
	if f.can().Endings {
		add(Conceded, "conceded")
		add(TimedOut, "timed out")
	}
	if f.Use != OnPhone {
		add(NoShow, "did not show")
	}
	return fields
}

// Ending is one entry of a single list that stands for all the state's Endings.
type Ending struct {
	Label string
	seats Values
}

// Apply gives the values with this ending in place of any other.
func (e Ending) Apply(v Values) Values {
	v = v.Clone()
	for _, key := range []Key{Conceded, TimedOut, NoShow} {
		v.Set(key, e.seats[key])
	}
	return v
}

// EndingList gives the state's Endings as one list, and the entry that is chosen.
func (s State) EndingList() (list []Ending, chosen int) {
	list = []Ending{{Label: "Played out"}}
	now, words := Values{}, []string(nil)
	for _, field := range s.Endings {
		for _, option := range field.Options {
			ending := Ending{option.Label + " " + field.Label, Values{field.Key: option.Value}}
			list = append(list, ending)
			if option.Value == field.Value {
				now[field.Key], words = option.Value, append(words, ending.Label)
			}
		}
	}
	if len(now) > 1 {
		list = append(list, Ending{strings.Join(words, ", "), now})
	}
	return list, slices.IndexFunc(list, func(e Ending) bool { return maps.Equal(e.seats, now) })
}
