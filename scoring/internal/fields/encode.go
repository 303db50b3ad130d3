package fields

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"muster/scoring"
)

// Encode writes the struct v as facts that Decode reads back. Equal values give equal bytes: there is no spacing, keys
// follow the struct, optional keys that are zero or empty are left out, and a nil list is [].
func Encode[T any](v T) (scoring.Facts, error) {
	value := reflect.ValueOf(v)
	if value.Kind() != reflect.Struct {
		return nil, fmt.Errorf("A %T cannot be written as a slip.", v)
	}
	facts := scoring.Facts{}
	for _, k := range keysToWrite(value) {
		var out bytes.Buffer
		if err := write(&out, value.FieldByIndex(k.index)); err != nil {
			return nil, scoring.Refuse(k.name, "%v", err)
		}
		facts[k.name] = out.Bytes()
	}
	return facts, nil
}

func keysToWrite(value reflect.Value) []key {
	var keys []key
	for _, k := range keysOf(value.Type()) {
		field := value.FieldByIndex(k.index)
		if blank := field.IsZero() || field.Kind() == reflect.Slice && field.Len() == 0; !blank || !k.optional {
			keys = append(keys, k)
		}
	}
	return keys
}

func write(out *bytes.Buffer, value reflect.Value) error {
	switch kind := value.Kind(); {
	case value.CanInt():
		fmt.Fprint(out, value.Int())
	case kind == reflect.Bool:
		fmt.Fprint(out, value.Bool())
	case kind == reflect.String:
		text, err := json.Marshal(value.String())
		out.Write(text)
		return err
	case kind == reflect.Pointer && value.IsNil():
		return errors.New("It is missing, and a blank is not a zero.")
	case kind == reflect.Pointer:
		return write(out, value.Elem())
	case kind == reflect.Slice:
		return writeEach(out, "[]", value.Len(), func(i int) error { return write(out, value.Index(i)) })
	case kind == reflect.Struct:
		keys := keysToWrite(value)
		return writeEach(out, "{}", len(keys), func(i int) error {
			fmt.Fprintf(out, "%q:", keys[i].name)
			return write(out, value.FieldByIndex(keys[i].index))
		})
	default:
		return fmt.Errorf("A slip cannot hold a %s.", value.Type())
	}
	return nil
}

func writeEach(out *bytes.Buffer, brackets string, count int, writeOne func(int) error) error {
	out.WriteByte(brackets[0])
	for i := range count {
		if i > 0 {
			out.WriteByte(',')
		}
		if err := writeOne(i); err != nil {
			return err
		}
	}
	out.WriteByte(brackets[1])
	return nil
}
