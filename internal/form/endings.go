package form

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"muster/scoring"
)

// The ways in which a game can fail to be played out. Each is a Choice of a seat, and blank for nobody.
const (
	Conceded Key = "conceded"
	TimedOut Key = "timed_out"
	NoShow   Key = "no_show"
)

// bothSeats is the value of an ending that is for both players.
const bothSeats = "both"

func (f *Form) endingFields() (fields []Field) {
	if len(f.Names) != 2 {
		return nil
	}
	var seats []Option
	for i, name := range f.FirstNames() {
		seats = append(seats, Option{Value: strconv.Itoa(i + 1), Label: name, Seat: i + 1})
	}
	add := func(key Key, label string) {
		options := slices.Clone(seats)
		// On paper each player has a box, and both can be ticked.
		if key != Conceded && f.Use != OnPaper {
			options = append(options, Option{Value: bothSeats, Label: "Both"})
		}
		fields = append(fields, Field{Key: key, Kind: Choice, Need: Optional, Label: label, Options: options})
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

// loadEndings sets the values that show how a saved game ended.
func loadEndings(v Values, saved *scoring.Slip) {
	for key, seat := range map[Key]int{Conceded: saved.Conceded, TimedOut: saved.TimedOut, NoShow: saved.NoShow} {
		if seat != 0 {
			v.SetFigure(key, seat)
		}
	}
	for key, both := range map[Key]bool{TimedOut: saved.BothTimedOut, NoShow: saved.NeitherCame} {
		if both {
			v.Set(key, bothSeats)
		}
	}
}

// seatsOf gives the first seat that an ending is chosen for, and whether it is for both.
func (s State) seatsOf(key Key) (seat int, both bool) {
	if s.optionOf(key) == bothSeats {
		return 1, true
	}
	return s.seatOf(key), false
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
