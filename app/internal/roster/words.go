package roster

import (
	_ "embed" // for words.toml
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
)

//go:embed words.toml
var wordsFile string

// languages gives each language's lists by their keys.
var languages = sync.OnceValue(func() (all map[string]map[string]string) {
	if _, err := toml.Decode(wordsFile, &all); err != nil {
		panic(err)
	}
	return all
})

// A wordSet is made when it is first used, since most runs of Muster read no sheet. A nil one is empty.
type wordSet func() map[string]bool

func (s wordSet) has(said string) bool { return s != nil && s()[said] }

// setOf makes a set from a list with commas between its items.
func setOf(list string) wordSet {
	return sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for item := range strings.SplitSeq(list, ",") {
			set[strings.TrimSpace(item)] = true
		}
		return set
	})
}

// wordsFor gives the phrases that any language lists under the keys.
func wordsFor(keys ...string) wordSet {
	return sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for _, language := range languages() {
			for _, key := range keys {
				for item := range strings.SplitSeq(language[key], ",") {
					set[phrase(item)] = true
				}
			}
		}
		delete(set, "")
		return set
	})
}

// headingsFor is wordsFor without the words that do not count in a heading.
func headingsFor(keys ...string) wordSet {
	return sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for heading := range wordsFor(keys...)() {
			set[strings.Join(without(strings.Fields(heading), fillers), " ")] = true
		}
		delete(set, "")
		return set
	})
}

func without(ws []string, set wordSet) []string {
	return slices.DeleteFunc(slices.Clone(ws), set.has)
}

// mentions reports whether the words include one of a set's phrases, of up to three words.
func mentions(ws []string, set wordSet) bool {
	for from := range ws {
		for to := from + 1; to <= min(from+3, len(ws)); to++ {
			if set.has(strings.Join(ws[from:to], " ")) {
				return true
			}
		}
	}
	return false
}
