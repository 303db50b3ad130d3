package strict_test

import (
	"strings"
	"testing"

	"muster/internal/strict"
)

type document struct {
	Name  string `json:"name" toml:"name"`
	Seed  int64  `json:"seed,string" toml:"seed"`
	Parts []struct {
		Count int   `json:"count" toml:"count"`
		At    []int `json:"at" toml:"at"`
	} `json:"part" toml:"part"`
}

func TestAFaultInJSONNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                                       "Line 1: there is nothing",
		"\n\n{\n\"name\": \"a\",\n}":             `Line 4: there is a comma too many before "}"`,
		"{\n\"name\": \"a\"\n\"seed\": 1}":       `Line 3: a comma or a colon is missing before "seed"`,
		"{\n\"name\": “a”}":                      "Line 2: text needs straight",
		"{\n\"name\": tom}":                      "Line 2: text and keys need double quotation marks, at tom",
		"{\n\"name\": \"a\n}":                    "Line 2: a word or a quotation is left unfinished",
		"{\n\"part\": [\n\n":                     "Line 2: it ends before",
		"{}\n\n}":                                `Line 3: "}" does not belong`,
		"{}\n{}":                                 "Line 2: {} follows",
		"\n7":                                    "Line 2: a group of keys is needed here, not 7",
		"{\"part\": [{},\n{\"cont\": 1}]}":       `Line 2: "part.cont" is not a key that Muster knows. Did you mean "count"?`,
		"{\"seed\": \"1\",\n\"name\": 1}":        `Line 2: "name" takes text, not 1`,
		"{\"part\": [{\"at\": [1,\n\n2.5]},{}]}": `Line 3: "part.at" takes a whole number, not 2.5`,
	} {
		if err := strict.Decode([]byte(text), new(document)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

func TestAFaultInTOMLNamesItsLine(t *testing.T) {
	const head, tail = "name = \"\"\"two [\nlines\"\"\" # it's\n[[part]]\n", "\n[[part]]\ncount = 1\nat = [1,\n2]\n"
	for text, want := range map[string]string{
		`count = "3"`:          `Line 4: "part.count" takes a whole number, not "3"`,
		"at = [1,\n2]\ncont=1": `Line 6: "part.cont" is not a key that Muster knows. Did you mean "count"?`,
		"at = 1":               `Line 4: "part.at" takes a list, not 1`,
		"count = 2027-01-02":   `Line 4: "part.count" takes a whole number, not a date`,
		"count = 1\ncount = 2": "Line 5: count = 2 gives a key that has been given already",
		"count =":              "Line 4: a value is missing",
		"count = three":        "Line 4: count = three cannot be read",
		"count 3":              "Line 4: count 3 is neither",
		`count = "3`:           "Line 4: a quotation mark is not closed",
		"count = “3”":          "Line 4: text needs straight",
		"at = [1, 2":           "Line 4: its brackets do not match",
		"# caf\xe9":            "Line 4: it is not UTF-8",
	} {
		if err := strict.TOML(head+text+tail, new(document)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}
