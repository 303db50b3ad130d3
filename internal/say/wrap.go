package say

import (
	"strings"

	"github.com/rivo/uniseg"
)

// Wrap breaks text into lines that fit, where Unicode allows a break and at each line end that it has.
// A word too long for any line is cut between two letters. Spaces at a break are dropped.
func Wrap(text string, fits func(line string) bool) []string {
	var lines []string
	for paragraph := range strings.Lines(text) {
		lines = append(lines, wrapParagraph(strings.TrimRight(paragraph, "\r\n"), fits)...)
	}
	return lines
}

func wrapParagraph(rest string, fits func(string) bool) (lines []string) {
	trimmed := func(line string) string { return strings.TrimRight(line, " ") }
	var line, word string
	for state := -1; rest != ""; {
		word, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		if line != "" && !fits(trimmed(line+word)) {
			lines, line = append(lines, trimmed(line)), ""
		}
		for line == "" {
			head := longestStart(trimmed(word), fits)
			if head == trimmed(word) {
				break
			}
			lines, word = append(lines, head), word[len(head):]
		}
		line += word
	}
	return append(lines, trimmed(line))
}

// longestStart gives as many letters of a word as fit, and at least one.
func longestStart(word string, fits func(string) bool) string {
	const short = 40 // A longer word is never measured whole, as it may be very long.
	if len(word) <= short && fits(word) {
		return word
	}
	var letter string
	end := 0
	for rest, state := word, -1; rest != ""; end += len(letter) {
		letter, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
		if end > 0 && !fits(word[:end+len(letter)]) {
			break
		}
	}
	return word[:end]
}
