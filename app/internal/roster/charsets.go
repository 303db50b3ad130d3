package roster

import (
	"bytes"
	"fmt"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Charset is an encoding to offer, under the name that browsers give it.
type Charset struct{ Name, Label string }

// Charsets lists the usual encodings of files that do not give their own. The first leaves it to be guessed.
var Charsets = []Charset{
	{"", "guess"}, {"windows-1252", "Western European"}, {"macintosh", "Western European, Mac"},
	{"iso-8859-15", "Western European, ISO"}, {"windows-1250", "Central European"},
	{"iso-8859-2", "Central European, ISO"}, {"windows-1257", "Baltic"}, {"windows-1251", "Cyrillic"},
	{"koi8-r", "Cyrillic, KOI8"}, {"windows-1253", "Greek"}, {"windows-1254", "Turkish"}, {"windows-1255", "Hebrew"},
	{"windows-1256", "Arabic"}, {"windows-874", "Thai"}, {"shift_jis", "Japanese"}, {"gbk", "Chinese, simplified"},
	{"big5", "Chinese, traditional"}, {"euc-kr", "Korean"},
}

// NeedsEncoding reports whether a file is text that does not say what encoding it is in.
func NeedsEncoding(data []byte) bool {
	return len(data) <= MaxBytes && !isArchive(data) && refuseBinary(data) == nil && !looksBinary(data) &&
		wideEncoding(data) == nil && !utf8.Valid(data)
}

// Open reads a file for an event of a shape. Text is taken to be in the chosen encoding; with none chosen, in the
// remembered one if it needs one and fits it; and otherwise as Read guesses.
func Open(data []byte, shape Shape, chosen, remembered string) (Book, error) {
	var notes []string
	if chosen == "" && remembered != "" && NeedsEncoding(data) {
		if _, err := recode(data, remembered); err == nil {
			chosen = remembered
			notes = []string{fmt.Sprintf("The file was read in the encoding %s, as you chose at an earlier import.", chosen)}
		}
	}
	text, err := recode(data, chosen)
	if err != nil {
		return Book{}, err
	}
	book, err := Read(bytes.NewReader(text))
	if err == nil {
		book, err = book.For(shape)
	}
	if err != nil {
		return Book{}, err
	}
	book.Encoding = chosen
	book.Sheets[0].Notes = slices.Concat(notes, book.Sheets[0].Notes)
	return book, nil
}

// recode turns text into UTF-8. It leaves other files alone, and a byte-order mark outranks the name.
func recode(data []byte, name string) ([]byte, error) {
	if name == "" {
		return data, nil
	}
	charset, err := htmlindex.Get(name)
	if err != nil {
		return nil, fmt.Errorf("There is no encoding called %q. Use a name that browsers do, such as windows-1250.", name)
	}
	isText := len(data) <= MaxBytes && !isArchive(data) && refuseBinary(data) == nil
	if !isText {
		return data, nil
	}
	text, _, err := transform.Bytes(utf16.BOMOverride(charset.NewDecoder()), data)
	if err != nil || bytes.Count(text, []byte("\uFFFD")) > bytes.Count(data, []byte("\uFFFD")) || !utf8.Valid(text) {
		return nil, fmt.Errorf("The file is not in the encoding %s, so names would be garbled. Choose another.", name)
	}
	return text, nil
}
