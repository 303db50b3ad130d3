package scoring

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"muster/internal/say"
)

// MaxFigure bounds every figure on a slip or in a definition, so that no sum can overflow.
const MaxFigure = 1_000_000

// Facts are named fields as the slip format writes them. Each game reads them into its own types.
type Facts map[string]json.RawMessage

// Equal reports whether both hold the same fields, written the same way.
func (f Facts) Equal(other Facts) bool {
	return maps.EqualFunc(f, other, func(a, b json.RawMessage) bool { return bytes.Equal(a, b) })
}

func (f Facts) names() []string { return slices.Sorted(maps.Keys(f)) }

// FieldError refuses a slip and names the field at fault, so that a form can mark it.
type FieldError struct {
	Field    string
	Sentence string
}

func (e *FieldError) Error() string { return fmt.Sprintf("Field %q: %s", e.Field, e.Sentence) }

// Refuse makes a FieldError.
func Refuse(field, format string, args ...any) error {
	return &FieldError{Field: field, Sentence: fmt.Sprintf(format, args...)}
}

// readObject reads a JSON object, refusing a key given twice: the usual decoder would keep the last in silence.
func readObject(raw json.RawMessage) (Facts, error) {
	decoder := json.NewDecoder(bytes.NewReader(raw))
	if token, err := decoder.Token(); err != nil || token != json.Delim('{') {
		return nil, fmt.Errorf("%s is not an object in braces.", say.Excerpt(raw))
	}
	fields := Facts{}
	for decoder.More() {
		token, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		name, _ := token.(string)
		var value json.RawMessage
		if err := decoder.Decode(&value); err != nil {
			return nil, err
		}
		if _, twice := fields[name]; twice {
			return nil, Refuse(name, "It is given twice.")
		}
		fields[name] = value
	}
	return fields, nil
}

func readFigure(field string, raw json.RawMessage) (int, error) {
	value, err := strconv.ParseFloat(string(bytes.TrimSpace(raw)), 64)
	switch {
	case err != nil:
		return 0, Refuse(field, "%s is not a number.", say.Excerpt(raw))
	case value < 0:
		return 0, Refuse(field, "%s is negative.", say.Excerpt(raw))
	case value != math.Trunc(value):
		return 0, Refuse(field, "%s is not a whole number.", say.Excerpt(raw))
	case value > MaxFigure:
		return 0, Refuse(field, "%s is far too large.", say.Excerpt(raw))
	}
	return int(value), nil
}

func readList(field string, raw json.RawMessage) ([]json.RawMessage, error) {
	var items []json.RawMessage
	if err := json.Unmarshal(raw, &items); err != nil || items == nil {
		return nil, Refuse(field, "%s is not a list in square brackets.", say.Excerpt(raw))
	}
	return items, nil
}

func readEach[T any](field string, raw json.RawMessage, read func(string, json.RawMessage) (T, error)) ([]T, error) {
	items, err := readList(field, raw)
	if err != nil {
		return nil, err
	}
	values := make([]T, len(items))
	for i, item := range items {
		if values[i], err = read(field, item); err != nil {
			return nil, err
		}
	}
	return values, nil
}

func readFigures(field string, raw json.RawMessage) ([]int, error) {
	return readEach(field, raw, readFigure)
}

func readText(field string, raw json.RawMessage) (string, error) {
	var text string
	if err := json.Unmarshal(raw, &text); err != nil {
		return "", Refuse(field, "%s is not text in quotes.", say.Excerpt(raw))
	}
	return text, nil
}

func readFlag(field string, raw json.RawMessage) (bool, error) {
	var flag bool
	if err := json.Unmarshal(raw, &flag); err != nil {
		return false, Refuse(field, "%s is neither true nor false.", say.Excerpt(raw))
	}
	return flag, nil
}

func checkPerSeat(field string, figures []int, seats int) error {
	if len(figures) != seats {
		return Refuse(field, "It needs one figure for each of the %d seats, and has %d.", seats, len(figures))
	}
	if slices.Min(figures) < 0 || slices.Max(figures) > MaxFigure {
		return Refuse(field, "Figures run from 0 to %d.", MaxFigure)
	}
	return nil
}

func writeList[T any](values []T, write func(T) json.RawMessage) json.RawMessage {
	out := []byte{'['}
	for i, value := range values {
		if i > 0 {
			out = append(out, ',')
		}
		out = append(out, write(value)...)
	}
	return append(out, ']')
}

func writeFigure(figure int) json.RawMessage { return strconv.AppendInt(nil, int64(figure), 10) }

func writeFigures(figures []int) json.RawMessage { return writeList(figures, writeFigure) }

func writeText(text string) json.RawMessage {
	raw, _ := json.Marshal(text) // A string always encodes.
	return raw
}
