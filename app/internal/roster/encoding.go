package roster

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

var (
	errNotText = errors.New("The file is neither text nor an .xlsx workbook. " + saveAs)
	lineEnds   = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
)

// decode returns UTF-8 with \n line ends, and a note if the encoding was a guess.
func decode(data []byte) (text string, notes []string, err error) {
	if wide := wideEncoding(data); wide != nil {
		if data, err = wide.NewDecoder().Bytes(data); err != nil {
			return "", nil, errNotText
		}
	}
	if looksBinary(data) {
		return "", nil, errNotText
	}
	text = lineEnds.Replace(strings.ReplaceAll(string(data), "\uFEFF", ""))
	if utf8.ValidString(text) {
		return text, nil, nil
	}
	return decodeLegacy(text)
}

// wideEncoding recognises UTF-16 and UTF-32, and returns nil for anything else.
func wideEncoding(data []byte) encoding.Encoding {
	sample := data[:min(len(data), 2000)]
	var zeros [2]int
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case starts("\xFF\xFE\x00\x00"), starts("\x00\x00\xFE\xFF"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xFF\xFE"), starts("\xFE\xFF"), zeros[1] > len(sample)/5 && zeros[1] > 4*zeros[0]:
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM)
	case zeros[0] > len(sample)/5 && zeros[0] > 4*zeros[1]:
		return utf16.UTF16(utf16.BigEndian, utf16.UseBOM)
	}
	return nil
}

// looksBinary allows NUL, with which some exports pad their fields.
func looksBinary(data []byte) bool {
	sample := data[:min(len(data), 4000)]
	controls := 0
	for _, b := range sample {
		if b > 0 && b < ' ' && !unicode.IsSpace(rune(b)) && b != '\x1b' {
			controls++
		}
	}
	return controls > 2+len(sample)/50
}

// codePage is an old one-byte encoding, with the letters that are common in
// the languages written in it.
type codePage struct {
	name    string
	table   *charmap.Charmap
	letters string
}

const western = "àáâãäåæçèéêëíîïñòóôõöøùúûüßìšžðþ"

// codePages are in order of likelihood, which settles a tie.
var codePages = []codePage{
	{"Western European (Windows)", charmap.Windows1252, western},
	{"Western European (Mac)", charmap.Macintosh, western},
	{"Central European (Windows)", charmap.Windows1250, "áäąăâćčďéęěíîłńňóöőřśšşťţúůüűýźżž"},
	{"Western European (DOS)", charmap.CodePage850, western},
	{"Cyrillic (Windows)", charmap.Windows1251, "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїє"},
}

// decodeLegacy picks the code page in which the words look most like words.
// Lines that are already UTF-8 stay so: files get joined together.
func decodeLegacy(text string) (string, []string, error) {
	var sample strings.Builder
	firstLine, line := 0, 0
	for l := range strings.Lines(text) {
		line++
		if utf8.ValidString(l) {
			continue
		}
		if firstLine == 0 {
			firstLine = line
		}
		sample.WriteString(l[:min(len(l), 4000)])
		if sample.Len() > 20_000 {
			break
		}
	}
	var best codePage
	var least, foreign int
	for i, page := range codePages {
		if odd, n := page.oddness(sample.String()); i == 0 || odd < least {
			best, least, foreign = page, odd, n
		}
	}
	if 2*least > foreign+1 {
		return "", nil, fmt.Errorf("Line %d is in a text encoding that Muster cannot identify, so names would be garbled. "+
			"Choose its encoding, or save the sheet as “CSV UTF-8” or .xlsx and import that.", firstLine)
	}
	var out strings.Builder
	for l := range strings.Lines(text) {
		if utf8.ValidString(l) {
			out.WriteString(l)
		} else {
			out.WriteString(best.decode(l))
		}
	}
	note := fmt.Sprintf("The file does not give its encoding and was read as %s. "+
		"If accents look wrong, choose another or save it as “CSV UTF-8”.", best.name)
	return out.String(), []string{note}, nil
}

func (p codePage) decode(raw string) string {
	var out strings.Builder
	for i := range len(raw) {
		out.WriteRune(p.table.DecodeByte(raw[i]))
	}
	return out.String()
}

// oddness scores how unlike writing raw is in this code page, and counts its
// characters outside ASCII.
func (p codePage) oddness(raw string) (odd, foreign int) {
	text := []rune("  " + p.decode(raw) + " ")
	for i, r := range text {
		if r < utf8.RuneSelf {
			continue
		}
		foreign++
		before, after := text[i-1], text[i+1]
		if !unicode.IsLetter(r) {
			odd += symbolOddness(before, r, after)
			continue
		}
		if !strings.ContainsRune(p.letters, unicode.ToLower(r)) {
			odd++
		}
		cyrillic := unicode.Is(unicode.Cyrillic, r)
		switch {
		case unicode.IsUpper(r) && unicode.IsLower(before),
			unicode.IsLower(r) && unicode.IsUpper(after),
			unicode.IsUpper(r) && unicode.IsUpper(before) && unicode.IsLower(after),
			cyrillic && (unicode.Is(unicode.Latin, before) || unicode.Is(unicode.Latin, after)),
			!cyrillic && before >= utf8.RuneSelf && text[i-2] >= utf8.RuneSelf:
			odd += 2
		}
	}
	return odd, foreign
}

func symbolOddness(before, r, after rune) int {
	left, right := unicode.IsLetter(before), unicode.IsLetter(after)
	switch {
	case r == '\u00A0' && unicode.IsLower(after) && left:
		return 1
	case r == '\u00A0', r == '’' && left, r == '´' && left && right,
		strings.ContainsRune("“‘«", r) && !left, strings.ContainsRune("”»…", r) && !right,
		strings.ContainsRune("–—£€•°·©", r) && !left && !right:
		return 0
	case left || right || r == utf8.RuneError:
		return 2
	}
	return 1
}
