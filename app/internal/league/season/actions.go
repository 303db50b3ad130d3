package season

import (
	"fmt"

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
