package desk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"muster/scoring"
)

var errGone = errors.New("That player is no longer in the event.")

func named(e *scoring.Event) map[string]*scoring.Player {
	players := make(map[string]*scoring.Player, len(e.Players))
	for i := range e.Players {
		players[scoring.Key(e.Players[i].Name)] = &e.Players[i]
	}
	return players
}

// Finder gives a function that finds players by their full names, in any letter case.
func Finder(e *scoring.Event) func(names ...string) ([]scoring.PlayerID, error) {
	players := named(e)
	return func(names ...string) ([]scoring.PlayerID, error) {
		ids := make([]scoring.PlayerID, len(names))
		for i, name := range names {
			p := players[scoring.Key(name)]
			if p == nil {
				hint := ""
				if near := Search(e, name); len(near) > 0 && name != "" {
					hint = " Did you mean " + near[0].Name + "?"
				}
				return nil, fmt.Errorf("There is no player called %q.%s", name, hint)
			}
			ids[i] = p.ID
		}
		return ids, nil
	}
}

var plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "æ", "ae", "œ", "oe", "þ", "th", "ı", "i")

// plain drops case, accents and apostrophes, which nobody types at a desk with a queue.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r) || r == '\'' || r == '’':
			return -1
		case r == '-' || r == '(' || r == ')':
			return ' '
		}
		return r
	}, plainLetters.Replace(norm.NFD.String(scoring.Key(text))))
}

// Search finds players from a few letters: each word typed must be in the name.
// Names whose words begin that way come first, and then the order is alphabetical. Nothing typed finds everyone.
func Search(e *scoring.Event, typed string) []*scoring.Player {
	type match struct {
		player *scoring.Player
		name   string
		loose  int
	}
	words := strings.Fields(plain(typed))
	var matches []match
	for i := range e.Players {
		m := match{player: &e.Players[i], name: " " + plain(e.Players[i].Name)}
		if slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(m.name, word) }) {
			continue
		}
		if slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(m.name, " "+word) }) {
			m.loose = 1
		}
		matches = append(matches, m)
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Or(a.loose-b.loose, strings.Compare(a.name, b.name)) })
	players := make([]*scoring.Player, len(matches))
	for i, m := range matches {
		players[i] = m.player
	}
	return players
}
