package strict

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"muster/internal/say"
)

// Key is a field of a struct, as a file names it.
type Key struct {
	Name string
	reflect.StructField
}

// Keys lists a struct's fields under a tag, "json" or "toml". Those of an embedded struct count as its own.
func Keys(t reflect.Type, tag string) (keys []Key) {
	for field := range t.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get(tag), ",")
		switch {
		case field.Anonymous && name == "" && field.Type.Kind() == reflect.Struct:
			for _, inner := range Keys(field.Type, tag) {
				inner.Index = slices.Concat(field.Index, inner.Index)
				keys = append(keys, inner)
			}
		case field.IsExported() && name != "-":
			keys = append(keys, Key{cmp.Or(name, field.Name), field})
		}
	}
	return keys
}

// Bare gives the type behind any pointers.
func Bare(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t
}

// Sort says what a value of a type is, such as "a whole number".
func Sort(t reflect.Type) string {
	switch zero := reflect.Zero(Bare(t)); {
	case zero.Kind() == reflect.Bool:
		return "true or false"
	case zero.Kind() == reflect.String:
		return "text"
	case zero.CanInt(), zero.CanUint():
		return "a whole number"
	case zero.CanFloat():
		return "a number"
	case zero.Kind() == reflect.Slice, zero.Kind() == reflect.Array:
		return "a list"
	}
	return "a group of keys"
}

// member gives the type of what a struct or a map holds under a key, in any letter case as the decoders have it.
// For a key that a struct lacks it gives nil, and the keys that it has.
func member(t reflect.Type, tag, name string) (found reflect.Type, known []string) {
	if t.Kind() == reflect.Map {
		return t.Elem(), nil
	}
	for _, key := range Keys(t, tag) {
		if strings.EqualFold(key.Name, name) {
			return key.Type, nil
		}
		known = append(known, key.Name)
	}
	return nil, known
}

// Suggest gives a question that offers the known keys nearest to a mistyped one, after a space, or "".
func Suggest(typed string, known []string) string {
	const mostOffered, shortestPart = 3, 4
	typed = strings.ReplaceAll(strings.ToLower(say.Excerpt(typed)), "-", "_")
	last := func(key string) string { return key[strings.LastIndex(key, ".")+1:] }
	distance := func(key string) int {
		return min(levenshtein.ComputeDistance(typed, key), levenshtein.ComputeDistance(last(typed), last(key)))
	}
	near := slices.DeleteFunc(slices.Clone(known), func(key string) bool {
		isPart := len(typed) >= shortestPart && strings.Contains(key, typed)
		return !isPart && distance(key) > min(2, len(last(typed))/2)
	})
	if len(near) == 0 {
		return ""
	}
	slices.SortStableFunc(near, func(a, b string) int { return distance(a) - distance(b) })
	return fmt.Sprintf(` Did you mean "%s"?`, strings.Join(near[:min(len(near), mostOffered)], `" or "`))
}

func unknownKey(path []string, known []string) string {
	return fmt.Sprintf("%q is not a key that Muster knows.%s", say.Excerpt(strings.Join(path, ".")),
		Suggest(path[len(path)-1], known))
}

func wrongSort(path []string, want reflect.Type, given string) string {
	if len(path) == 0 {
		return fmt.Sprintf("%s is needed here, not %s.", Sort(want), given)
	}
	return fmt.Sprintf("%q takes %s, not %s.", strings.Join(path, "."), Sort(want), given)
}

// onLine is a refusal that names its line, which is also the subject's Item.
func onLine(kind say.Kind, line int, words string) error {
	return say.New(kind, say.Subject{Item: line}, "Line %d: %s", line, words)
}
