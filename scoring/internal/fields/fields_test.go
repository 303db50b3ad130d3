package fields_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"muster/scoring"
	"muster/scoring/internal/fields"
)

type bearer struct {
	Seat int    `json:"seat"`
	Name string `json:"name,omitempty"`
}

type chest struct {
	Roll   int     `json:"roll"`
	Killed bool    `json:"killed,omitempty"`
	By     *bearer `json:"by,omitempty"`
}

type sample struct {
	Turn   int       `json:"turn"`
	Chests [][]chest `json:"chests"`
	Notes  []string  `json:"notes,omitzero"`
}

func facts(t *testing.T, text string) scoring.Facts {
	t.Helper()
	var f scoring.Facts
	if err := json.Unmarshal([]byte(text), &f); err != nil {
		t.Fatal(err)
	}
	return f
}

func TestFaultsAreRefusedByName(t *testing.T) {
	for _, c := range []struct{ slip, field, says string }{
		{`{"chests":[]}`, "turn", "missing"},
		{`{"turn":1,"chests":[],"trun":2}`, "trun", "no such field"},
		{`{"turn":null,"chests":[]}`, "turn", "null"},
		{`{"turn":"1","chests":[]}`, "turn", "not a number"},
		{`{"turn":-1,"chests":[]}`, "turn", "negative"},
		{`{"turn":1.5,"chests":[]}`, "turn", "whole"},
		{`{"turn":1e400,"chests":[]}`, "turn", "too large"},
		{`{"turn":1,"chests":{}}`, "chests", "not a list"},
		{`{"turn":1,"chests":[null]}`, "chests", "entry 1: It is null"},
		{`{"turn":1,"chests":[[3]]}`, "chests", "not an object"},
		{`{"turn":1,"chests":[[],[{}]]}`, "chests", `entry 2, entry 1, "roll": It is missing`},
		{`{"turn":1,"chests":[[{"roll":1,"Killed":true}]]}`, "chests", `"Killed": There is no such`},
		{`{"turn":1,"chests":[[{"roll":1,"killed":1}]]}`, "chests", "neither true nor false"},
		{`{"turn":1,"chests":[[{"roll":1,"roll":2}]]}`, "chests", "twice"},
		{`{"turn":1,"chests":[[{"roll":1,"by":{"seat":1,"name":3}}]]}`, "chests", `"by", "name": 3 is not text`},
	} {
		_, err := fields.Decode[sample](facts(t, c.slip))
		fault, ok := errors.AsType[*scoring.FieldError](err)
		if !ok || fault.Field != c.field || !strings.Contains(fault.Sentence, c.says) {
			t.Errorf("%s: got %v, want field %q saying %q", c.slip, err, c.field, c.says)
		}
	}
}

func TestOneStandardForm(t *testing.T) {
	read, err := fields.Decode[sample](facts(t,
		`{"notes": [], "turn": 2.0, "chests": [[ {"by": {"seat": 0}, "killed": false, "roll": 5} ]]}`))
	if err != nil {
		t.Fatal(err)
	}
	read.Chests = append(read.Chests, nil)
	got, err := fields.Encode(read)
	if want := facts(t, `{"turn":2,"chests":[[{"roll":5,"by":{"seat":0}}],[]]}`); err != nil || !got.Equal(want) {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}
