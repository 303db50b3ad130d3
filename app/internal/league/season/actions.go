package season

import (
	"fmt"
	"slices"

	"muster/app/internal/league"
	"muster/internal/say"
)

// Add takes in an event, in place of any with its key. It gives the action's words, or none when nothing changed.
func (f *File) Add(e league.Event) (string, error) {
	return f.act(func(l *league.League) (string, error) {
		replaced, err := l.Add(e)
		verb := "Added"
		if replaced {
			verb = "Replaced"
		}
		return fmt.Sprintf("%s %s (%s, %s)", verb, e.Name, e.Date, say.Count(e.Players, "player", "players")), err
	})
}

// Merge joins a spelling to a person, and gives the action's words.
func (f *File) Merge(alias, name string) (string, error) {
	return f.act(func(l *league.League) (string, error) {
		return fmt.Sprintf("Merged %s into %s", say.Tidy(alias), say.Tidy(name)), l.Merge(alias, name)
	})
}

// NearSpellings names those who may be one person, where one of the two has a place in an event.
func (s *State) NearSpellings(e league.Event) (names [][2]string) {
	played := func(p *league.Person) bool {
		return slices.ContainsFunc(p.Results, func(r league.Result) bool { return r.Event.Key == e.Key })
	}
	for _, pair := range s.Season.NearSpellings() {
		if played(pair[0]) || played(pair[1]) {
			names = append(names, [2]string{pair[0].Name, pair[1].Name})
		}
	}
	return names
}

// Doubts are what the organiser should know about an event's points in this league.
func (s *State) Doubts(e league.Event) (doubts []string) {
	if caution := s.Settings.Points.Caution(e); caution != "" {
		doubts = append(doubts, caution)
	}
	hasTP := slices.ContainsFunc(e.Places, func(p league.Place) bool { return p.Sixtieths != 0 })
	if s.Settings.Points == league.ByTP && !hasTP {
		doubts = append(doubts, "This league goes by TP, and "+e.Name+" gives none. A sheet needs a TP column.")
	}
	return doubts
}
