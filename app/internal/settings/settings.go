// Package settings reads and changes an event's settings by their dotted JSON keys. The keys and their types come from
// the structs themselves, so a new setting needs only its line in meanings.go.
package settings

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"muster/internal/say"
	"muster/internal/strict"
	"muster/scoring"
)

// The kinds of refusal. The subject's Field is the key.
const (
	UnknownKey say.Kind = "unknown-setting"
	WrongType  say.Kind = "setting-type"
)

// Values is all that can be set by a key.
type Values struct {
	scoring.Settings
	System string `json:"system"`
	Rounds int    `json:"rounds"`
	Phones Phones `json:"phones"`
}

// Phones are the settings for phones that an organiser types. They are kept outside the history.
type Phones struct {
	Wifi     string `json:"wifi"`
	Password string `json:"password"`
	Message  string `json:"message"`
}

// Of gives an event's values, but for those of its phones.
func Of(e *scoring.Event) Values {
	return Values{Settings: e.Settings.Clone(), System: e.System.ID, Rounds: len(e.Settings.Schedule)}
}

// Setting is one key with its value.
type Setting struct {
	Key     string          `json:"key"`
	Value   json.RawMessage `json:"value"`
	Takes   string          `json:"takes"`
	Meaning string          `json:"meaning"`
}

// leaf is a key, and the way to its field in Values.
type leaf struct {
	key   string
	index []int
	typ   reflect.Type
}

var leaves = leavesOf(reflect.TypeFor[Values](), "", nil)

func readsItself(t reflect.Type) bool {
	return reflect.PointerTo(strict.Bare(t)).Implements(reflect.TypeFor[json.Unmarshaler]())
}

func leavesOf(group reflect.Type, prefix string, index []int) (all []leaf) {
	for _, key := range strict.Keys(group, "json") {
		one := leaf{prefix + key.Name, slices.Concat(index, key.Index), key.Type}
		if inner := strict.Bare(key.Type); inner.Kind() == reflect.Struct && !readsItself(inner) {
			all = append(all, leavesOf(inner, one.key+".", one.index)...)
		} else {
			all = append(all, one)
		}
	}
	return all
}

// Keys lists every key.
func Keys() (keys []string) {
	for _, l := range leaves {
		keys = append(keys, l.key)
	}
	return keys
}

func (l leaf) takes() string {
	switch {
	case l.typ == reflect.TypeFor[scoring.FixedTP]():
		return "a whole number, or null"
	case l.typ.Kind() == reflect.Pointer:
		return strict.Sort(l.typ) + ", or null"
	}
	return strict.Sort(l.typ)
}

// List gives every setting, whether or not it has been set.
func (v Values) List() ([]Setting, error) {
	all := make([]Setting, len(leaves))
	for i, l := range leaves {
		field, err := reflect.ValueOf(v).FieldByIndexErr(l.index)
		if err != nil { // The group that holds it is absent.
			field = reflect.Zero(l.typ)
		}
		if field.Kind() == reflect.Slice && field.IsNil() {
			field = reflect.MakeSlice(l.typ, 0, 0)
		}
		var value strings.Builder
		encoder := json.NewEncoder(&value)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(field.Interface()); err != nil {
			return nil, fmt.Errorf("The setting %q cannot be written as JSON: %w.", l.key, err)
		}
		all[i] = Setting{l.key, json.RawMessage(strings.TrimSpace(value.String())), l.takes(), meanings[l.key]}
	}
	return all, nil
}

// in gives the field to write to. A group behind a pointer is made, or copied, as a snapshot may share it.
func (l leaf) in(v *Values) reflect.Value {
	field := reflect.ValueOf(v).Elem()
	for _, i := range l.index {
		if field.Kind() == reflect.Pointer {
			own := reflect.New(field.Type().Elem())
			if !field.IsNil() {
				own.Elem().Set(field.Elem())
			}
			field.Set(own)
			field = own.Elem()
		}
		field = field.Field(i)
	}
	return field
}
