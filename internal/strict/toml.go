package strict

import (
	"encoding"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"muster/internal/say"
)

// TOML reads a document into a value, and refuses a key that a struct lacks, at any depth. A refusal names the line.
func TOML(text string, into any) error {
	statements, err := split(text)
	if err != nil {
		return err
	}
	meta, err := toml.Decode(text, into)
	_, loose := into.(*map[string]any)
	if err == nil && (loose || len(meta.Undecoded()) == 0) {
		return nil
	}
	// The decoder knows no line for an unknown key, and takes every [[table]] for the last of its name.
	// So the fault is sought as the first statement with which the text has one.
	t := reflect.TypeOf(into)
	first := sort.Search(len(statements), func(i int) bool {
		kind, _ := faultIn(text[:statements[i].end], t)
		return kind != ""
	})
	if first == len(statements) {
		return onLine(Misfit, 1, "the file does not have the shape that Muster expects.")
	}
	s := statements[first]
	kind, words := faultIn(text[:s.end], t)
	if kind == Malformed {
		return s.malformed()
	}
	return onLine(kind, s.line, words)
}

func faultIn(text string, t reflect.Type) (kind say.Kind, words string) {
	var document map[string]any
	if _, err := toml.Decode(text, &document); err != nil {
		return Malformed, ""
	}
	return misfitIn(document, t, nil)
}

// misfitIn holds a value of a document against the type that it is to be read into.
func misfitIn(value any, t reflect.Type, path []string) (say.Kind, string) {
	t = Bare(t)
	var err error
	switch reader := reflect.New(t).Interface().(type) {
	case toml.Unmarshaler:
		err = reader.UnmarshalTOML(value)
	case encoding.TextUnmarshaler:
		err = reader.UnmarshalText(fmt.Append(nil, value))
	case *any:
	default:
		return misfitInPlain(value, t, path)
	}
	if err != nil {
		return Misfit, strings.TrimSuffix(err.Error(), ".") + "."
	}
	return "", ""
}

func misfitInPlain(value any, t reflect.Type, path []string) (say.Kind, string) {
	given := reflect.ValueOf(value)
	widened := given.CanInt() && reflect.Zero(t).CanFloat()
	if Sort(given.Type()) != Sort(t) && !widened || given.Kind() == reflect.Struct {
		return Misfit, wrongSort(path, t, inWords(given))
	}
	if table, ok := value.(map[string]any); ok {
		return misfitInTable(table, t, path)
	}
	if given.Kind() != reflect.Slice {
		return "", ""
	}
	if t.Kind() == reflect.Array && t.Len() != given.Len() {
		return Misfit, fmt.Sprintf("%q takes a list of %d, not of %d.", strings.Join(path, "."), t.Len(), given.Len())
	}
	for i := range given.Len() {
		if kind, words := misfitIn(given.Index(i).Interface(), t.Elem(), path); kind != "" {
			return kind, words
		}
	}
	return "", ""
}

func misfitInTable(table map[string]any, t reflect.Type, path []string) (say.Kind, string) {
	for _, key := range slices.Sorted(maps.Keys(table)) {
		path := append(slices.Clip(path), key)
		inner, known := member(t, "toml", key)
		if inner == nil {
			return Unknown, unknownKey(path, known)
		}
		if kind, words := misfitIn(table[key], inner, path); kind != "" {
			return kind, words
		}
	}
	return "", ""
}

func inWords(given reflect.Value) string {
	switch given.Kind() {
	case reflect.String:
		return strconv.Quote(say.Excerpt(given.String()))
	case reflect.Slice:
		return "a list"
	case reflect.Map:
		return "a single table"
	case reflect.Struct:
		return "a date"
	case reflect.Float64:
		return "the decimal " + fmt.Sprint(given)
	}
	return fmt.Sprint(given)
}
