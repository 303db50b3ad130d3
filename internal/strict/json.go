package strict

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"muster/internal/say"
)

// Value is one JSON value, with the line of its file on which it starts.
type Value struct {
	Raw  json.RawMessage
	Line int
	// key is its name in the object that holds it.
	key string
}

func lineAt(data []byte, offset int) int { return 1 + bytes.Count(data[:offset], []byte("\n")) }

// values reads the values that follow one another in a decoder, each after its key if keyed.
func values(decoder *json.Decoder, data []byte, line int, keyed bool) (all []Value, err error) {
	for counted := 0; decoder.More(); {
		var v Value
		if keyed {
			token, err := decoder.Token()
			if err != nil {
				return all, err
			}
			v.key, _ = token.(string)
		}
		if err := decoder.Decode(&v.Raw); err != nil {
			return all, err
		}
		start := int(decoder.InputOffset()) - len(v.Raw)
		line += bytes.Count(data[counted:start], []byte("\n"))
		v.Line, counted = line, start
		all = append(all, v)
	}
	return all, nil
}

// Stream reads values that follow one another. With a refusal it gives those that came before the fault.
func Stream(data []byte) ([]Value, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	all, err := values(decoder, data, 1, false)
	if err == nil {
		// All that can be left is a bracket that closes nothing.
		if err = decoder.Decode(new(json.RawMessage)); errors.Is(err, io.EOF) {
			return all, nil
		}
	}
	// A decoder's own offsets leave out the space between values, so the rest is read afresh.
	start := int(decoder.InputOffset())
	at := len(data)
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(data[start:], new(json.RawMessage))); ok &&
		!errors.Is(err, io.ErrUnexpectedEOF) {
		at = start + max(int(syntax.Offset)-1, 0)
	}
	return all, malformedJSON(data, at)
}

// Inside gives the items of a list, or the members of an object.
func (v Value) Inside() ([]Value, error) {
	decoder := json.NewDecoder(bytes.NewReader(v.Raw))
	opening, err := decoder.Token()
	if err != nil {
		return nil, err
	}
	return values(decoder, v.Raw, v.Line, opening == json.Delim('{'))
}

// malformedJSON says what is wrong at the first byte that cannot be JSON.
func malformedJSON(data []byte, at int) error {
	before := bytes.TrimRight(data[:at], " \t\r\n")
	if at == len(data) {
		return onLine(Malformed, lineAt(data, len(before)), "it ends before every bracket and quotation mark is closed.")
	}
	found, _ := utf8.DecodeRune(data[at:])
	last, _ := utf8.DecodeLastRune(before)
	words := fmt.Sprintf("%q does not belong here.", string(found))
	switch {
	case strings.ContainsRune("'‘’“”„", found):
		words = straightQuotes
	case found == '\n' || found == '\r':
		words = "a word or a quotation is left unfinished."
	case last == ',' && strings.ContainsRune("]}", found):
		at, words = len(before), fmt.Sprintf("there is a comma too many before %q.", string(found))
	case last == '\\':
		words = `a backslash in text is written twice, as \\.`
	case strings.ContainsRune(`"]}0123456789el`, last) && strings.ContainsRune(`"[{-0123456789`, found):
		words = fmt.Sprintf("a comma or a colon is missing before %s.", restOfLine(data[at:]))
	case unicode.IsLetter(found):
		start := len(bytes.TrimRightFunc(data[:at], unicode.IsLetter))
		words = fmt.Sprintf("text and keys need double quotation marks, at %s.", restOfLine(data[start:]))
	}
	return onLine(Malformed, lineAt(data, at), words)
}

const straightQuotes = `text needs straight double quotation marks, as in "text".`

func restOfLine(data []byte) string {
	line, _, _ := bytes.Cut(data, []byte("\n"))
	return say.Excerpt(bytes.TrimSpace(line))
}

// One reads a file that holds a single value.
func One(data []byte) (Value, error) {
	all, err := Stream(data)
	switch {
	case err != nil:
		return Value{}, err
	case len(all) == 0:
		return Value{}, onLine(Malformed, 1, "there is nothing to read.")
	case len(all) > 1:
		return Value{}, onLine(Malformed, all[1].Line, restOfLine(all[1].Raw)+" follows what should be the end.")
	}
	return all[0], nil
}

// Decode reads a document into a value, and refuses a key that a struct lacks, at any depth. A refusal names the line.
// Of a key given twice the last counts, as files of format 1 are read so.
func Decode(data []byte, into any) error {
	err := decodeJSON(data, into)
	if err == nil {
		return nil
	}
	whole, malformed := One(data)
	if malformed != nil {
		return malformed
	}
	return blame(whole, reflect.TypeOf(into), nil, err)
}

func decodeJSON(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return err
	}
	if len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0 {
		return errors.New("more follows the end")
	}
	return nil
}

// blame finds the innermost part of a value that does not fit its type, since the decoder does not always say where.
func blame(v Value, t reflect.Type, path []string, cause error) error {
	t = Bare(t)
	_, mismatch := errors.AsType[*json.UnmarshalTypeError](cause)
	if reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]()) && !mismatch {
		return onLine(Misfit, v.Line, strings.TrimSuffix(cause.Error(), ".")+".")
	}
	opening := map[reflect.Kind]byte{reflect.Struct: '{', reflect.Map: '{', reflect.Slice: '[', reflect.Array: '['}
	if opening[t.Kind()] == v.Raw[0] {
		parts, err := v.Inside()
		if err != nil {
			return err
		}
		for _, part := range parts {
			if err := blamePart(part, t, path); err != nil {
				return err
			}
		}
	}
	return onLine(Misfit, v.Line, wrongSort(path, t, restOfLine(v.Raw)))
}

// blamePart tries one part of a value alone in its holder.
func blamePart(part Value, holder reflect.Type, path []string) error {
	var alone any = []json.RawMessage{part.Raw}
	keyed := holder.Kind() == reflect.Struct || holder.Kind() == reflect.Map
	if keyed {
		alone = map[string]json.RawMessage{part.key: part.Raw}
	}
	data, err := json.Marshal(alone)
	if err == nil {
		err = decodeJSON(data, reflect.New(holder).Interface())
	}
	if err == nil {
		return nil
	}
	if !keyed {
		return blame(part, holder.Elem(), path, err)
	}
	path = append(slices.Clip(path), part.key)
	inner, known := member(holder, "json", part.key)
	if inner == nil {
		return onLine(Unknown, part.Line, unknownKey(path, known))
	}
	return blame(part, inner, path, err)
}
