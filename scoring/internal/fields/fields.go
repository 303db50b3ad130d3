// Package fields reads a slip's facts into a game's own struct, strictly, and writes them back in one standard form.
//
// A struct may hold whole numbers, flags, text, lists, structs and pointers to these. Its keys are its json tags,
// and a key is required unless its tag says omitempty or omitzero.
package fields

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"muster/internal/strict"
	"muster/scoring"
)

// Decode reads facts into the struct T. A fault at any depth is a scoring.FieldError for the top-level field that
// holds it, whose sentence names the place within.
func Decode[T any](facts scoring.Facts) (T, error) {
	var value, zero T
	if reflect.TypeFor[T]().Kind() != reflect.Struct {
		return zero, fmt.Errorf("A slip cannot be read into a %T.", value)
	}
	if err := readStruct(place{}, facts, reflect.ValueOf(&value).Elem()); err != nil {
		return zero, err
	}
	return value, nil
}

// place is a top-level field and the steps from it to a value.
type place struct {
	field string
	steps []string
}

func (p place) key(name string) place {
	if p.field == "" {
		return place{field: name}
	}
	return p.step(strconv.Quote(name))
}

func (p place) step(words string) place { return place{p.field, append(slices.Clip(p.steps), words)} }

func (p place) refuse(format string, args ...any) error {
	sentence := fmt.Sprintf(format, args...)
	if len(p.steps) > 0 {
		sentence = "At " + strings.Join(p.steps, ", ") + ": " + sentence
	}
	return scoring.Refuse(p.field, "%s", sentence)
}

// blame lays a fault of the reader, if there is one, on the place.
func (p place) blame(err error) error {
	if err == nil {
		return nil
	}
	if name, repeated := strict.RepeatedKey(err); repeated {
		p = p.key(name)
	}
	return p.refuse("%v", err)
}

// key is one field of a struct, as the slip format names it.
type key struct {
	name     string
	index    []int
	optional bool
}

// knownKeys has the []key of each struct type met so far, as finding them costs more than reading a slip.
var knownKeys sync.Map

func keysOf(t reflect.Type) []key {
	known, _ := knownKeys.Load(t)
	if keys, found := known.([]key); found {
		return keys
	}
	var keys []key
	for _, field := range reflect.VisibleFields(t) {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if !field.IsExported() || name == "-" || field.Anonymous && name == "" {
			continue
		}
		if name == "" {
			name = field.Name
		}
		optional := strings.Contains(options, "omitempty") || strings.Contains(options, "omitzero")
		keys = append(keys, key{name, field.Index, optional})
	}
	knownKeys.Store(t, keys)
	return keys
}

func readStruct(at place, given scoring.Facts, into reflect.Value) error {
	keys := keysOf(into.Type())
	names := make([]string, len(keys))
	for i, k := range keys {
		names[i] = k.name
	}
	if name, found := strict.UnknownKey(given, names); found {
		return at.key(name).refuse("There is no such field. Choose from: %s.", strings.Join(names, ", "))
	}
	for _, k := range keys {
		raw, present := given[k.name]
		if !present && !k.optional {
			return at.key(k.name).refuse("It is missing, and a blank is not a zero.")
		}
		if present {
			if err := read(at.key(k.name), bytes.TrimSpace(raw), into.FieldByIndex(k.index)); err != nil {
				return err
			}
		}
	}
	return nil
}

func read(at place, raw json.RawMessage, into reflect.Value) error {
	if string(raw) == "null" {
		return at.refuse("It is null. Give it a value, or leave it out if it may be.")
	}
	switch kind := into.Kind(); {
	case into.CanInt():
		most := min(scoring.MaxFigure, int64(math.MaxInt64)>>(64-into.Type().Bits()))
		figure, err := strict.Figure(raw, int(most))
		into.SetInt(int64(figure))
		return at.blame(err)
	case kind == reflect.Bool:
		flag, err := strict.Flag(raw)
		into.SetBool(flag)
		return at.blame(err)
	case kind == reflect.String:
		text, err := strict.Text(raw)
		into.SetString(text)
		return at.blame(err)
	case kind == reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return read(at, raw, into.Elem())
	case kind == reflect.Slice:
		return readList(at, raw, into)
	case kind == reflect.Struct:
		given, err := strict.Object(raw)
		if err != nil {
			return at.blame(err)
		}
		return readStruct(at, given, into)
	}
	return at.refuse("A slip cannot hold a %s.", into.Type())
}

func readList(at place, raw json.RawMessage, into reflect.Value) error {
	items, err := strict.List(raw)
	if err != nil {
		return at.blame(err)
	}
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		if err := read(at.step("entry "+strconv.Itoa(i+1)), item, into.Index(i)); err != nil {
			return err
		}
	}
	return nil
}
