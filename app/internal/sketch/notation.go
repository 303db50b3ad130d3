package sketch

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"muster/internal/say"
	"muster/scoring"
)

// The limits of a definition, which scoring.Scenario.Validate has the last word on.
const (
	mostParts  = 16
	mostPieces = 30
	mostFaces  = 8
	mostWorth  = scoring.Halves(40)
)

func words(key Key, label string, at *string) binding {
	return bind(Field{Key: key, Label: label}, at, func(s string) string { return s },
		func(s string) (string, error) { return strings.TrimSpace(s), nil })
}

// needed is a line that may not be blank.
func needed(key Key, label string, at *string, plea string) binding {
	return words(key, label, at).vetted(func() error { return unless(*at != "", plea) })
}

func unless(sound bool, fault string) error {
	if sound {
		return nil
	}
	return errors.New(fault)
}

func whole(key Key, label string, at *int, least, most int) binding {
	return bind(Field{Key: key, Control: Figure, Label: label}, at, strconv.Itoa, func(text string) (int, error) {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("Type a whole number from %d to %d.", least, most)
		}
		return n, nil
	})
}

func parseWorth(text string) (scoring.Halves, error) {
	value, err := scoring.ParseHalves(text)
	if err != nil || value < 0 || value > mostWorth {
		return 0, fmt.Errorf("Type a whole number or a half up to %s, such as 2 or 1.5.", mostWorth)
	}
	return value, nil
}

// figures reads whole numbers from 0 to most, with any of the separators between them.
func figures(text, separators string, most int) (list []int, ok bool) {
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		n, err := strconv.Atoi(word)
		if err != nil || n < 0 || n > most {
			return nil, false
		}
		list = append(list, n)
	}
	return list, true
}

func listed(list []int) string { return strings.Join(say.Numbers(list), ", ") }

// list is a line of figures that sound must accept.
func list(key Key, label string, at *[]int, most int, sound func([]int) bool, plea string) binding {
	return bind(Field{Key: key, Label: label}, at, listed, func(text string) ([]int, error) {
		read, ok := figures(text, ",; ", most)
		return read, unless(ok && sound(read), plea)
	})
}

func formatPlaces(places [][]int) string {
	texts := make([]string, len(places))
	for i, place := range places {
		texts[i] = listed(place)
	}
	return strings.Join(texts, "; ")
}

func parsePlaces(text string) (places [][]int, _ error) {
	for one := range strings.SplitSeq(text, ";") {
		if strings.TrimSpace(one) == "" {
			continue
		}
		place, ok := figures(one, ", ", scoring.BoardWidth)
		if !ok || len(place) != 2 || place[1] > scoring.BoardDepth {
			return nil, fmt.Errorf("“%s” is not a place on a board of %d by %d inches. Write places like this: 12, 24; 60, 24.",
				strings.TrimSpace(one), scoring.BoardWidth, scoring.BoardDepth)
		}
		places = append(places, place)
	}
	return places, unless(len(places) <= mostPieces, fmt.Sprintf("A part has at most %d places.", mostPieces))
}

func paragraphs(key Key, label string, at *[]string) binding {
	format := func(all []string) string { return strings.Join(all, "\n\n") }
	return bind(Field{Key: key, Control: Paragraphs, Label: label}, at, format, func(text string) (all []string, _ error) {
		for line := range strings.Lines(text) {
			if line = strings.TrimSpace(line); line != "" {
				all = append(all, line)
			}
		}
		return all, nil
	})
}
