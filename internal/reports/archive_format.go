package reports

import (
	_ "embed" // For the fields of format 1.
	"reflect"
	"strings"
	"sync"

	"muster/scoring"
)

// formatOneFields has a line for each type in an event of the first release: its name, and then its fields.
// It never changes, so whatever is added to an event raises the format of an archive that uses it.
//
//go:embed format-1.txt
var formatOneFields string

type typeField struct{ typeName, field string }

var inFormatOne = sync.OnceValue(func() map[typeField]bool {
	known := map[typeField]bool{}
	for line := range strings.Lines(formatOneFields) {
		names := strings.Fields(line)
		for _, field := range names[1:] {
			known[typeField{names[0], field}] = true
		}
	}
	return known
})

// formatFor gives the oldest format that can hold an event, so that an older Muster can load whatever it understands.
func formatFor(e *scoring.Event) int {
	if fitsFormatOne(reflect.ValueOf(e)) {
		return 1
	}
	return archiveFormat
}

// fitsFormatOne reports whether every field that format 1 lacks is empty, at any depth.
func fitsFormatOne(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Pointer:
		return v.IsNil() || fitsFormatOne(v.Elem())
	case reflect.Slice, reflect.Array, reflect.Map:
		for _, element := range v.Seq2() {
			if !fitsFormatOne(element) {
				return false
			}
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && !fieldFits(typeField{v.Type().Name(), field.Name}, value) {
				return false
			}
		}
	}
	return true
}

func fieldFits(name typeField, v reflect.Value) bool {
	if inFormatOne()[name] {
		return fitsFormatOne(v)
	}
	return v.IsZero() || v.Kind() == reflect.Slice && v.Len() == 0
}
