package roster

import (
	"html"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"muster/internal/say"
)

var (
	colourCode = regexp.MustCompile("\x1b\\[[0-9;]*m")
	// The semicolon is required so that "&copy=1" in a link survives.
	htmlEntity = regexp.MustCompile(`&([A-Za-z]{2,8}|#[0-9]{2,5}|#[xX][0-9A-Fa-f]{2,5});`)
)

// tidy gives text as it is stored: NFC, single spaces, straight apostrophes,
// and nothing invisible.
func tidy(s string) string {
	if strings.Contains(s, "&") {
		s = htmlEntity.ReplaceAllStringFunc(s, unescape)
	}
	if !isPlain(s) {
		s = colourCode.ReplaceAllString(undoDoubleEncoding(s), "")
		s = norm.NFC.String(strings.Map(tidyRune, s))
	}
	return strings.Join(strings.Fields(s), " ")
}

// unescape leaves alone what only starts like an entity, as "&notes;" does.
func unescape(entity string) string {
	if text := html.UnescapeString(entity); utf8.RuneCountInString(text) == 1 {
		return text
	}
	return entity
}

func tidyRune(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r), unicode.Is(unicode.Cf, r):
		return -1
	case r == '’', r == '‘':
		return '\''
	}
	if p := width.LookupRune(r); p.Kind() == width.EastAsianFullwidth && p.Narrow() != 0 {
		return p.Narrow()
	}
	return r
}

func isPlain(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}

// undoDoubleEncoding repairs "ZoÃ«", which Excel makes of UTF-8 that has no
// byte-order mark. Real words almost never form valid UTF-8 this way.
func undoDoubleEncoding(s string) string {
	if !strings.ContainsAny(s, "ÃÂÄÅâ") {
		return s
	}
	raw := make([]byte, 0, len(s))
	for _, r := range s {
		b, ok := charmap.Windows1252.EncodeRune(r)
		if !ok && r > 0xFF {
			return s
		}
		if !ok {
			b = byte(r)
		}
		raw = append(raw, b)
	}
	if !utf8.Valid(raw) {
		return s
	}
	return string(raw)
}

// spellingKey is equal for texts that differ only in case and spacing.
func spellingKey(s string) string { return strings.ReplaceAll(say.Key(s), " ", "") }

// words splits text into runs of letters and digits, without case or accents.
func words(s string) []string {
	if !isPlain(s) {
		s = say.Unaccented(s)
	}
	return strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !isAlphanumeric(r) })
}

func phrase(s string) string { return strings.Join(words(s), " ") }

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func hasLetter(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) }

// clip cuts s to at most n characters.
func clip(s string, n int) string {
	for i := range s {
		if n == 0 {
			return strings.TrimSpace(s[:i])
		}
		n--
	}
	return s
}
