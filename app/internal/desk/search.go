package desk

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"muster/internal/doubles"
	"muster/internal/say"
	"muster/scoring"
)

var errGone = refuse(NoSuchPlayer, "That player is no longer in the event.")

func named(e *scoring.Event) map[string]*scoring.Player {
	players := make(map[string]*scoring.Player, len(e.Players))
	for i := range e.Players {
		players[say.Key(e.Players[i].Name)] = &e.Players[i]
	}
	return players
}

// searched is the text in which an entry is looked for: its name, and those of its people.
func searched(e *scoring.Event, p *scoring.Player) string {
	if people := doubles.People(e, p); people != "" {
		return say.Plain(p.Name + " " + people)
	}
	return say.Plain(p.Name)
}

// Finder gives a function that finds players by their full names, in any letter case.
// A pair is also found by either of its people.
func Finder(e *scoring.Event) func(names ...string) ([]scoring.PlayerID, error) {
	players := named(e)
	for _, m := range e.Members {
		key := say.Key(m.Name)
		players[key] = cmp.Or(players[key], e.Player(m.Player))
	}
	return func(names ...string) ([]scoring.PlayerID, error) {
		ids := make([]scoring.PlayerID, len(names))
		for i, name := range names {
			p := players[say.Key(name)]
			if p == nil {
				hint := ""
				if near := Search(e, name); len(near) > 0 && name != "" {
					hint = " Did you mean " + near[0].Name + "?"
				}
				return nil, refuse(NoSuchPlayer, "There is no player called %q.%s", name, hint)
			}
			ids[i] = p.ID
		}
		return ids, nil
	}
}

// Search finds players from a few letters: each word typed must be in the name, or in those of a pair.
// Names whose words begin that way come first, and then the order is alphabetical. Nothing typed finds everyone.
func Search(e *scoring.Event, typed string) []*scoring.Player {
	type match struct {
		player *scoring.Player
		name   string
		loose  int
	}
	words := strings.Fields(say.Plain(typed))
	var matches []match
	for i := range e.Players {
		m := match{player: &e.Players[i], name: " " + searched(e, &e.Players[i])}
		if slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(m.name, word) }) {
			continue
		}
		if slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(m.name, " "+word) }) {
			m.loose = 1
		}
		matches = append(matches, m)
	}
	slices.SortStableFunc(matches, func(a, b match) int {
		return cmp.Or(a.loose-b.loose, strings.Compare(a.name, b.name))
	})
	players := make([]*scoring.Player, len(matches))
	for i, m := range matches {
		players[i] = m.player
	}
	return players
}

// Near offers up to three players for a search that found nobody, the nearest first.
// Each word typed must be within a slip or two of a word of the name, or of its beginning.
func Near(e *scoring.Event, typed string) []*scoring.Player {
	const most, longest = 3, 200
	words := strings.Fields(say.Plain(typed))
	if len(words) == 0 || len(typed) > longest {
		return nil
	}
	var near []*scoring.Player
	away := map[*scoring.Player]int{}
	for i := range e.Players {
		p := &e.Players[i]
		if slips, ok := slipsFrom(words, strings.Fields(searched(e, p))); ok {
			near = append(near, p)
			away[p] = slips
		}
	}
	slices.SortStableFunc(near, func(a, b *scoring.Player) int {
		return cmp.Or(away[a]-away[b], strings.Compare(a.Name, b.Name))
	})
	return near[:min(len(near), most)]
}

// slipsFrom counts the wrong letters in the words typed, and reports whether they are few enough for the name.
func slipsFrom(typed, name []string) (total int, near bool) {
	for _, word := range typed {
		letters := utf8.RuneCountInString(word)
		allowed := min((letters-1)/2, 2)
		least := allowed + 1
		for _, part := range append(name, strings.Join(name, "")) {
			least = min(least, slipsBetween(word, part))
		}
		if least > allowed {
			return 0, false
		}
		total += least
	}
	return total, true
}

// slipsBetween compares a typed word with a word of a name, and with as much of it as was typed.
// Two letters typed in the wrong order are one slip.
func slipsBetween(typed, word string) int {
	letters, whole := []rune(typed), []rune(word)
	start := string(whole[:min(len(whole), len(letters))])
	least := min(levenshtein.ComputeDistance(typed, word), levenshtein.ComputeDistance(typed, start))
	for i := 1; least == 2 && i < len(letters); i++ {
		swapped := slices.Clone(letters)
		slices.Reverse(swapped[i-1 : i+1])
		if string(swapped) == start {
			return 1
		}
	}
	return least
}
