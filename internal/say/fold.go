package say

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Tidy gives text as it is stored: it collapses spaces, drops control characters and composes accents.
func Tidy(text string) string {
	gap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	words := strings.FieldsFunc(strings.ToValidUTF8(text, "\ufffd"), gap)
	return norm.NFC.String(strings.Join(words, " "))
}

// Key gives the form in which two names are the same name: any letter case and any spacing.
func Key(name string) string {
	name = Tidy(name)
	if utf8.RuneCountInString(name) == len(name) {
		return strings.ToLower(name) // The same for ASCII, and far quicker.
	}
	return cases.Fold().String(name)
}

// Visible drops the characters that show as nothing, such as a zero-width space.
func Visible(text string) string {
	const blankBraille = '\u2800'
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) ||
			r == blankBraille {
			return -1
		}
		return r
	}, text)
}

// Unaccented takes the accents off letters.
func Unaccented(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(text))
}

var asTyped = strings.NewReplacer(
	"ø", "o", "ł", "l", "đ", "d", "æ", "ae", "œ", "oe", "þ", "th", "ı", "i",
	"'", "", "’", "",
	"-", " ", "(", " ", ")", " ",
)

// Plain gives the form in which text is searched. It drops case, accents and apostrophes, which nobody types at a
// desk with a queue, and puts a space for each hyphen or bracket.
func Plain(text string) string { return asTyped.Replace(Unaccented(Key(text))) }
