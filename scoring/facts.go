package scoring

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"muster/internal/say"
	"muster/internal/strict"
)

// MaxFigure bounds every figure on a slip or in a definition, so that no sum can overflow.
const MaxFigure = 1_000_000

// Facts are named fields as the slip format writes them. Each game reads them into its own types.
type Facts map[string]json.RawMessage

// Equal reports whether both hold the same fields, written the same way.
func (f Facts) Equal(other Facts) bool {
	return maps.EqualFunc(f, other, func(a, b json.RawMessage) bool { return bytes.Equal(a, b) })
}

func (f Facts) names() []string {
	names := slices.AppendSeq(make([]string, 0, len(f)), maps.Keys(f))
	slices.Sort(names)
	return names
}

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

// inField lays a fault of the reader, if there is one, on a field.
func inField(field string, err error) error {
	if err == nil {
		return nil
	}
	return Refuse(field, "%v", err)
}

func readObject(raw json.RawMessage) (Facts, error) {
	fields, err := strict.Object(raw)
	if key, repeated := strict.RepeatedKey(err); repeated {
		return nil, inField(key, err)
	}
	return fields, err
}

func readFigure(field string, raw json.RawMessage) (int, error) {
	// On these slips a figure beyond any float, such as 1e400, counts as no number.
	if _, err := strconv.ParseFloat(string(bytes.TrimSpace(raw)), 64); err != nil {
		return 0, Refuse(field, "%s is not a number.", say.Excerpt(raw))
	}
	figure, err := strict.Figure(raw, MaxFigure)
	return figure, inField(field, err)
}

func readList(field string, raw json.RawMessage) ([]json.RawMessage, error) {
	items, err := strict.List(raw)
	return items, inField(field, err)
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
	if figures, ok := readWrittenFigures(raw); ok {
		return figures, nil
	}
	return readEach(field, raw, readFigure)
}

// readWrittenFigures is the quick reverse of writeFigures, for the many thousands of lists in a large event's file.
func readWrittenFigures(raw json.RawMessage) (figures []int, ok bool) {
	for item := range bytes.SplitSeq(bytes.Trim(raw, "[]"), []byte(",")) {
		figure, err := strconv.Atoi(string(item))
		if err != nil || figure < 0 || figure > MaxFigure {
			return nil, false
		}
		figures = append(figures, figure)
	}
	return figures, bytes.Equal(raw, writeFigures(figures))
}

func readText(field string, raw json.RawMessage) (string, error) {
	text, err := strict.Text(raw)
	return text, inField(field, err)
}

func readFlag(field string, raw json.RawMessage) (bool, error) {
	flag, err := strict.Flag(raw)
	return flag, inField(field, err)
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
