package roster

import (
	_ "embed" // for words.toml
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

//go:embed words.toml
var wordsFile string

// languages has each language's lists by their keys.
var languages = func() (all map[string]map[string]string) {
	if _, err := toml.Decode(wordsFile, &all); err != nil {
		panic(err)
	}
	return all
}()

// wordsFor gives the phrases that any language lists under the keys.
func wordsFor(keys ...string) map[string]bool {
	set := map[string]bool{}
	for _, language := range languages {
		for _, key := range keys {
			for item := range strings.SplitSeq(language[key], ",") {
				set[phrase(item)] = true
			}
		}
	}
	delete(set, "")
	return set
}

// headingsFor is wordsFor without the words that do not count in a heading.
func headingsFor(keys ...string) map[string]bool {
	set := map[string]bool{}
	for heading := range wordsFor(keys...) {
		set[strings.Join(without(strings.Fields(heading), fillers), " ")] = true
	}
	delete(set, "")
	return set
}

func without(ws []string, set map[string]bool) []string {
	return slices.DeleteFunc(slices.Clone(ws), func(w string) bool { return set[w] })
}

// mentions reports whether the words include one of a set's phrases, of up to three words.
func mentions(ws []string, set map[string]bool) bool {
	for from := range ws {
		for to := from + 1; to <= min(from+3, len(ws)); to++ {
			if set[strings.Join(ws[from:to], " ")] {
				return true
			}
		}
	}
	return false
}
