package settings

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"muster/internal/say"
	"muster/internal/strict"
)

// Change is a new value for one key, of the right type. Whether it is in range is for the event to say.
type Change struct {
	leaf
	typed string
	value reflect.Value
}

// Changes are made in order, so the last for a key counts.
type Changes []Change

// Parse reads changes written as KEY=VALUE. VALUE is JSON, a bare word, or for a list bare words between commas.
func Parse(pairs ...string) (Changes, error) {
	var all Changes
	for _, pair := range pairs {
		key, typed, assigns := strings.Cut(pair, "=")
		key = strings.TrimSpace(key)
		about := say.Subject{Field: key}
		i := slices.IndexFunc(leaves, func(l leaf) bool { return l.key == key })
		if i < 0 {
			return nil, say.New(UnknownKey, about, "There is no setting %q.%s", say.Excerpt(key),
				cmp.Or(strict.Suggest(key, Keys()), ` "muster settings EVENT" lists them.`))
		}
		if !assigns {
			return nil, say.New(WrongType, about, "The setting %q needs a value, as in %s=VALUE.", key, key)
		}
		value, err := leaves[i].read(strings.TrimSpace(typed))
		if err != nil {
			return nil, err
		}
		all = append(all, Change{leaves[i], typed, value})
	}
	return all, nil
}

func (l leaf) read(typed string) (reflect.Value, error) {
	value, about := reflect.New(l.typ), say.Subject{Field: l.key}
	text := asJSON(typed, l.typ)
	err := strict.Decode([]byte(text), value.Interface())
	// The decoder takes null for any type, and changes nothing.
	noNull := text == "null" && l.typ.Kind() != reflect.Pointer && l.typ.Kind() != reflect.Slice && !readsItself(l.typ)
	switch {
	case err == nil && !noNull:
		return value.Elem(), nil
	case err != nil && strings.IndexAny(typed, `[{"`) == 0:
		return value, say.New(WrongType, about, "The setting %q takes %s. %v", l.key, l.takes(), err)
	case l.typ.Kind() == reflect.Slice:
		return value, say.New(WrongType, about, "The setting %q takes a list in which each item is %s, not %q.", l.key,
			strict.Sort(l.typ.Elem()), say.Excerpt(typed))
	}
	return value, say.New(WrongType, about, "The setting %q takes %s, not %q.", l.key, l.takes(), say.Excerpt(typed))
}

// asJSON gives bare words the quotation marks and brackets that their type needs.
func asJSON(typed string, t reflect.Type) string {
	isQuoted := strings.HasPrefix(typed, `"`) && json.Valid([]byte(typed))
	switch kind := strict.Bare(t).Kind(); {
	case typed == "null":
	case kind == reflect.String && !isQuoted:
		quoted, _ := json.Marshal(typed) // Text always can be.
		return string(quoted)
	case kind == reflect.Int64 && isQuoted:
		// An archive has these in quotation marks, since JavaScript would round them.
		return strings.Trim(typed, `"`)
	case kind == reflect.Slice && !strings.HasPrefix(typed, "["):
		var items []string
		for _, item := range strings.FieldsFunc(typed, func(r rune) bool { return r == ',' }) {
			items = append(items, asJSON(strings.TrimSpace(item), t.Elem()))
		}
		return "[" + strings.Join(items, ",") + "]"
	}
	return typed
}

// Apply makes the changes.
func (all Changes) Apply(v *Values) {
	for _, c := range all {
		c.in(v).Set(c.value)
	}
}

// Under gives the changes to a key, or to the keys of a group.
func (all Changes) Under(key string) Changes {
	return slices.DeleteFunc(slices.Clone(all), func(c Change) bool { return !strings.HasPrefix(c.key+".", key+".") })
}

// listMarks takes the punctuation of JSON out of a list.
var listMarks = strings.NewReplacer("[", "", "]", "", `"`, "", ",", ", ")

// String lists the changes, for the history.
func (all Changes) String() string {
	var words []string
	for _, c := range all {
		typed := c.typed
		if c.typ.Kind() == reflect.Slice {
			typed = listMarks.Replace(typed)
		}
		words = append(words, c.key+" to "+cmp.Or(say.Excerpt(say.Tidy(typed)), "nothing"))
	}
	return say.List(words)
}
