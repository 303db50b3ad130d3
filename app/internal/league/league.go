// Package league is a season of events: its people, its table and its ratings. It only reads events.
package league

import (
	"cmp"
	"slices"

	"muster/internal/say"
	"muster/scoring"
)

// League is one season. One that has been handed out is never changed: edit a Clone.
type League struct {
	Settings Settings
	// Events are in the order in which they were added. Each is replaced whole, and never changed in place.
	Events []Event
	Merges []Merge
	Splits []Split
	// Distinct has the near spellings that the organiser has said are two people.
	Distinct [][2]string
}

// Settings are the organiser's choices for a league.
type Settings struct {
	Name   string  `json:"name"`
	Points Formula `json:"points"`
	// Best is how many of a player's events count, or 0 for all.
	Best int `json:"best"`
	Elo  Elo `json:"elo"`
}

// Event is all that a league keeps of an event, or of a sheet of places.
type Event struct {
	// Key is an event's id, or a sheet's file name and date.
	Key  string `json:"key"`
	Name string `json:"name"`
	// Date reads like 2027-03-06.
	Date string `json:"date"`
	// Players is the size of the field, which a sheet may list only in part.
	Players int `json:"players"`
	// TwoDay is true of five or more games over two days.
	TwoDay bool    `json:"two_day,omitempty"`
	Places []Place `json:"places"`
	Games  []Game  `json:"games,omitempty"`
}

// Place is where one person finished. Level players, and the two of a pair, share a place.
type Place struct {
	Name    string `json:"name"`
	Club    string `json:"club,omitempty"`
	Faction string `json:"faction,omitempty"`
	Place   int    `json:"place"`
	// Sixtieths are the TP, exactly.
	Sixtieths int64 `json:"sixtieths,omitempty"`
}

// Game was really played by two people.
type Game struct {
	Round int `json:"round"`
	// Seats are indexes of the event's Places, and Outcome is that of the first.
	Seats   [2]int          `json:"seats"`
	Outcome scoring.Outcome `json:"outcome"`
}

// Merge says that one spelling is another's person, in every event.
type Merge struct{ Alias, Name string }

// Split says that a name in one event is a namesake, who is known as As.
type Split struct{ Event, Name, As string }

// The kinds of refusal.
const (
	BadSettings  say.Kind = "bad league settings"
	BadPlace     say.Kind = "bad place"
	NoSuchPerson say.Kind = "no such person"
	NoSuchEvent  say.Kind = "no such event"
	TwoPeople    say.Kind = "two people"
)

func refuse(kind say.Kind, format string, args ...any) error {
	return say.New(kind, say.Subject{}, format, args...)
}

// Clone gives a copy that can be edited.
func (l *League) Clone() *League {
	c := *l
	c.Events, c.Merges = slices.Clone(l.Events), slices.Clone(l.Merges)
	c.Splits, c.Distinct = slices.Clone(l.Splits), slices.Clone(l.Distinct)
	return &c
}

func (l *League) indexOf(key string) int {
	return slices.IndexFunc(l.Events, func(e Event) bool { return e.Key == key })
}

// Add takes in an event, in place of any with its key, and reports whether there was one.
func (l *League) Add(e Event) (replaced bool, err error) {
	if err := cmp.Or(e.checkPlaces(), l.checkPeople(e)); err != nil {
		return false, err
	}
	if i := l.indexOf(e.Key); i >= 0 {
		l.Events[i] = e
		return true, nil
	}
	l.Events = append(l.Events, e)
	return false, nil
}

// Remove takes an event out.
func (l *League) Remove(key string) error {
	i := l.indexOf(key)
	if i < 0 {
		return refuse(NoSuchEvent, "That event is not in the league.")
	}
	l.Events = slices.Delete(l.Events, i, i+1)
	return nil
}

func (e Event) checkPlaces() error {
	if len(e.Places) == 0 {
		return refuse(BadPlace, "%s has no places.", e.Name)
	}
	for _, p := range e.Places {
		if p.Place < 1 || p.Place > e.Players {
			return refuse(BadPlace, "%s has place %d, and %s had %s.", p.Name, p.Place, e.Name,
				say.Count(e.Players, "player", "players"))
		}
	}
	return nil
}
