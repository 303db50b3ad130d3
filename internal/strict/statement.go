package strict

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
)

// maxNesting bounds the parts of a key and the depth of brackets. The TOML reader takes memory by the square of each.
const maxNesting = 16

// quoted matches TOML's four kinds of string, and its comments.
var quoted = regexp.MustCompile(`(?s)"""(?:[^\\]|\\.)*?"{3,5}|'{3}.*?'{3,5}|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#[^\n]*`)

// statement is a line of TOML, or the several over which a list or a text runs.
type statement struct {
	// bare is the text with each string blanked to a run of zeros, and each comment to spaces.
	text, bare string
	// line is where it starts, and end the offset just after it.
	line, end int
}

// split cuts a text into statements, and refuses one that is nested too deeply to read.
func split(text string) (all []statement, err error) {
	bare := quoted.ReplaceAllStringFunc(text, func(s string) string {
		if s[0] == '#' {
			return strings.Repeat(" ", len(s))
		}
		return strings.Repeat("0", len(s))
	})
	start, startLine, line, parts, depth := 0, 1, 1, 1, 0
	for i := range len(bare) {
		switch bare[i] {
		case '\n', ',', '=':
			parts = 1
		case '.':
			parts++
		case '[', '{':
			depth++
		case ']', '}':
			depth = max(depth-1, 0)
		}
		if max(parts, depth) > maxNesting {
			return nil, onLine(Malformed, line, fmt.Sprintf("keys and brackets go at most %d deep.", maxNesting))
		}
		if text[i] == '\n' {
			line++
		}
		if bare[i] == '\n' && depth == 0 || i == len(bare)-1 {
			all = append(all, statement{text[start : i+1], strings.TrimSpace(bare[start : i+1]), startLine, i + 1})
			start, startLine = i+1, line
		}
	}
	return all, nil
}

// malformed says what is wrong with the first statement that cannot be TOML.
func (s statement) malformed() error {
	_, alone := toml.Decode(s.text, new(map[string]any))
	_, value, assigns := strings.Cut(s.bare, "=")
	shown := restOfLine([]byte(s.text))
	count := func(marks ...string) int { return strings.Count(s.bare, marks[0]) + strings.Count(s.bare, marks[1]) }
	var words string
	switch {
	case alone == nil:
		return onLine(Twice, s.line, shown+" gives a key that has been given already.")
	case !utf8.ValidString(s.text):
		words = "it is not UTF-8 text. Save the file as UTF-8."
	case strings.ContainsAny(s.bare, "‘’“”„"):
		words = straightQuotes
	case strings.ContainsAny(s.bare, `"'`):
		words = "a quotation mark is not closed."
	case count("[", "{") != count("]", "}"):
		words = "its brackets do not match."
	case !assigns:
		words = fmt.Sprintf("%s is neither key = value nor a heading such as [[part]].", shown)
	case strings.TrimSpace(value) == "":
		words = "a value is missing after the =."
	case strings.Contains(s.text, `\`):
		words = fmt.Sprintf(`%s cannot be read. A backslash in text is written twice, as \\.`, shown)
	default:
		words = fmt.Sprintf("%s cannot be read. Text needs quotation marks, and a list commas between its items.",
			shown)
	}
	return onLine(Malformed, s.line, words)
}
