// Package strict reads JSON and TOML without the usual decoders' silences: it refuses a key given twice, a key that
// nobody asked for, and a figure that is not a whole number in range. A fault in a whole file names its line.
// For one in a single value, callers say where it lies.
package strict

import (
	"bytes"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strconv"

	"muster/internal/say"
)

// The kinds of refusal.
const (
	// Twice is a key given twice. The subject's Field is the key.
	Twice say.Kind = "json-twice"
	// Misfit is a value that is not of the sort asked for.
	Misfit say.Kind = "json-misfit"
	// Malformed is text that is not JSON, or not TOML.
	Malformed say.Kind = "malformed"
	// Unknown is a key that nobody asked for.
	Unknown say.Kind = "unknown-key"
)

func misfit(raw json.RawMessage, fault string) error {
	return say.New(Misfit, say.Subject{}, "%s %s.", say.Excerpt(raw), fault)
}

// Object reads an object, and refuses a key given twice.
func Object(raw json.RawMessage) (map[string]json.RawMessage, error) {
	const malformed = "is not an object in braces"
	decoder := json.NewDecoder(bytes.NewReader(raw))
	if token, err := decoder.Token(); err != nil || token != json.Delim('{') {
		return nil, misfit(raw, malformed)
	}
	object := map[string]json.RawMessage{}
	for decoder.More() {
		token, err := decoder.Token()
		key, isKey := token.(string)
		var value json.RawMessage
		if err != nil || !isKey || decoder.Decode(&value) != nil {
			return nil, misfit(raw, malformed)
		}
		if _, twice := object[key]; twice {
			return nil, say.New(Twice, say.Subject{Field: key}, "It is given twice.")
		}
		object[key] = value
	}
	return object, nil
}

// RepeatedKey gives the key for which Object refused, if that was the fault.
func RepeatedKey(err error) (key string, repeated bool) {
	return say.SubjectOf(err).Field, say.KindOf(err) == Twice
}

// UnknownKey gives the first key of an object, in alphabetical order, that is not among those known.
func UnknownKey(object map[string]json.RawMessage, known []string) (key string, found bool) {
	for _, key := range slices.Sorted(maps.Keys(object)) {
		if !slices.Contains(known, key) {
			return key, true
		}
	}
	return "", false
}

// List reads a list, leaving its items unread.
func List(raw json.RawMessage) ([]json.RawMessage, error) {
	var items []json.RawMessage
	if json.Unmarshal(raw, &items) != nil || items == nil {
		return nil, misfit(raw, "is not a list in square brackets")
	}
	return items, nil
}

// Figure reads a whole number from 0 to most.
func Figure(raw json.RawMessage, most int) (int, error) {
	value, err := strconv.ParseFloat(string(bytes.TrimSpace(raw)), 64)
	switch {
	case err != nil && !math.IsInf(value, 0), math.IsNaN(value):
		return 0, misfit(raw, "is not a number")
	case value < 0:
		return 0, misfit(raw, "is negative")
	case value != math.Trunc(value):
		return 0, misfit(raw, "is not a whole number")
	case value > float64(most):
		return 0, misfit(raw, "is far too large")
	}
	return int(value), nil
}

// Text reads text. Null is no text.
func Text(raw json.RawMessage) (string, error) {
	var text string
	if json.Unmarshal(raw, &text) != nil {
		return "", misfit(raw, "is not text in quotes")
	}
	return text, nil
}

// Flag reads true or false. Null is false.
func Flag(raw json.RawMessage) (bool, error) {
	var flag bool
	if json.Unmarshal(raw, &flag) != nil {
		return false, misfit(raw, "is neither true nor false")
	}
	return flag, nil
}
