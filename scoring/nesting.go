package scoring

import (
	"fmt"
	"regexp"
	"strings"
)

// maxNesting bounds the parts of a key and the depth of brackets. The TOML reader takes memory by the square of each.
const maxNesting = 16

// quoted matches TOML's four kinds of string, and its comments.
var quoted = regexp.MustCompile(`(?s)"""(?:[^\\]|\\.)*?"{3,5}|'''.*?'{3,5}|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#[^\n]*`)

func checkNesting(text string) error {
	bare := quoted.ReplaceAllStringFunc(text, func(s string) string {
		return strings.Repeat("\n", strings.Count(s, "\n"))
	})
	line, parts, depth := 1, 1, 0
	for _, r := range bare {
		switch r {
		case '\n':
			line, parts = line+1, 1
		case ',', '=':
			parts = 1
		case '.':
			parts++
		case '[', '{':
			depth++
		case ']', '}':
			depth = max(depth-1, 0)
		}
		if max(parts, depth) > maxNesting {
			return fmt.Errorf("Line %d: keys and brackets go at most %d deep.", line, maxNesting)
		}
	}
	return nil
}
