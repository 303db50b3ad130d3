package strict_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"muster/internal/strict"
)

// answer gives what a reader makes of some JSON, or its refusal.
func answer[T any](read func(json.RawMessage) (T, error), text string) string {
	value, err := read(json.RawMessage(text))
	if err != nil {
		return err.Error()
	}
	written, _ := json.Marshal(value)
	return string(written)
}

func TestValuesAreReadOrRefused(t *testing.T) {
	figure := func(raw json.RawMessage) (int, error) { return strict.Figure(raw, 100) }
	for _, c := range [][2]string{
		{answer(figure, " 1e2 "), "100"},
		{answer(figure, "101"), "101 is far too large."},
		{answer(figure, "1e400"), "1e400 is far too large."},
		{answer(figure, "-1"), "-1 is negative."},
		{answer(figure, "1.5"), "1.5 is not a whole number."},
		{answer(figure, `"1"`), `"1" is not a number.`},
		{answer(strict.Text, `"\u00e9"`), `"é"`},
		{answer(strict.Text, "3"), "3 is not text in quotes."},
		{answer(strict.Flag, "true"), "true"},
		{answer(strict.Flag, "1"), "1 is neither true nor false."},
		{answer(strict.List, "[]"), "[]"},
		{answer(strict.List, "null"), "null is not a list in square brackets."},
		{answer(strict.Object, `{"a":1,"A":[2]}`), `{"A":[2],"a":1}`},
		{answer(strict.Object, "[1]"), "[1] is not an object in braces."},
		{answer(strict.Object, `{"a":}`), `{"a":} is not an object in braces.`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

func TestAKeyGivenTwiceIsNamed(t *testing.T) {
	for text, want := range map[string]string{`{"a":1,"b":2,"\u0061":3}`: "a true", `{"a":1}`: " false", "3": " false"} {
		_, err := strict.Object(json.RawMessage(text))
		key, repeated := strict.RepeatedKey(err)
		if got := fmt.Sprintf("%s %t", key, repeated); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestUnknownKeysAreRefused(t *testing.T) {
	object := map[string]json.RawMessage{"turn": nil, "trun": nil, "zone": nil}
	if key, found := strict.UnknownKey(object, []string{"turn"}); !found || key != "trun" {
		t.Errorf("got %q, want trun", key)
	}
	var into struct{ By struct{ Seat int } }
	if err := strict.Decode([]byte(`{"by":{"seat":2}}`), &into); err != nil || into.By.Seat != 2 {
		t.Errorf("got %v, %v", into, err)
	}
	if strict.Decode([]byte(`{"by":{"saet":2}}`), &into) == nil {
		t.Error("a misspelt key was taken")
	}
}
