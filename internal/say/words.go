package say

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Plural gives the word that goes with a number.
func Plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// Count gives "1 table" or "3 tables".
func Count(n int, one, many string) string { return strconv.Itoa(n) + " " + Plural(n, one, many) }

// Ordinal gives 1st, 2nd, 11th and so on.
func Ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + suffix
}

// List joins words as a sentence does: "Ana, Ben and Cy".
func List(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}

// Numbers gives each figure in digits.
func Numbers(figures []int) []string {
	words := make([]string, len(figures))
	for i, figure := range figures {
		words[i] = strconv.Itoa(figure)
	}
	return words
}

// Capital starts words that Muster wrote with a capital letter.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// Excerpt gives as much of someone's text as a sentence can quote.
func Excerpt[Text ~string | ~[]byte](text Text) string {
	const most = 40
	if letters := []rune(string(text)); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return string(text)
}
