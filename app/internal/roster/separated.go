package roster

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
)

// maxLineBytes keeps one endless line from being split into millions of cells.
const maxLineBytes = 256 << 10

// headingWeight makes any row of headings outweigh a sample's other rows.
const headingWeight = 1000

var (
	surnameFirst  = regexp.MustCompile(`^[^\s,"]+, (\pL[^,@]*)$`)
	separatorHint = regexp.MustCompile(`(?i)^"?sep=([,;|\t:~^])"?[,;\t ]*\n`)
	// typedGaps are what people put between columns in a message or a text editor.
	typedGaps = []*regexp.Regexp{regexp.MustCompile(`([^\s•*.)]) +[-–—] +`), regexp.MustCompile(`([^\s•*.)-]) {2,}`)}
)

// splitText finds the separator and returns the rows that hold anything.
func splitText(text string) ([]Row, error) {
	sample, err := sampleOf(text)
	if err != nil {
		return nil, err
	}
	if hint := separatorHint.FindStringSubmatch(text); hint != nil {
		return split("\n"+text[len(hint[0]):], rune(hint[1][0]))
	}
	// A tab is in no name, so it also serves for a list of one column.
	separator, best := '\t', 0
	for _, candidate := range "\t;,|" {
		if score := fit(sample, candidate); score > best {
			separator, best = candidate, score
		}
	}
	if separator == ',' && best < headingWeight && isSurnamesFirst(sample) {
		return split(text, '\t')
	}
	if best > 0 {
		return split(text, separator)
	}
	for _, gap := range typedGaps {
		if fit(gap.ReplaceAllString(sample, "$1\t"), '\t') > 0 && !strings.Contains(sample, "\t") {
			return split(gap.ReplaceAllString(text, "$1\t"), '\t')
		}
	}
	return split(text, separator)
}

// sampleOf gives the first lines that hold anything, and refuses a text with a line that is too long.
func sampleOf(text string) (string, error) {
	var sample strings.Builder
	line, sampled := 0, 0
	for l := range strings.Lines(text) {
		line++
		if len(l) > maxLineBytes {
			return "", fmt.Errorf("Line %d is too long to be a row of a sign-up sheet. Put each player on a line of their own.",
				line)
		}
		if sampled < 200 && sample.Len() < maxLineBytes && strings.Trim(l, ",;\t \n") != "" {
			sample.WriteString(l)
			sampled++
		}
	}
	return sample.String(), nil
}

// isSurnamesFirst recognises a bare list of "Bell, Ana", as against players
// with their factions, or with their clubs, which repeat.
func isSurnamesFirst(sample string) bool {
	var firstNames column
	for line := range strings.Lines(sample) {
		if m := surnameFirst.FindStringSubmatch(strings.TrimSpace(line)); m != nil {
			firstNames = append(firstNames, m[1])
		}
	}
	return 2*len(firstNames) > strings.Count(sample, "\n") && !firstNames.mostly(isArmy) &&
		3*firstNames.distinct() > 2*len(firstNames)
}

// fit scores a separator: by the headings it reveals, then by how many rows it
// splits. It is 0 if the separator is only punctuation in a few cells.
func fit(sample string, separator rune) int {
	var rows []Row
	divided, total := 0, 0
	for reader := newRecords(sample, separator); ; {
		// A fault only ends the sample: split reports it if this separator wins.
		line, cells, err := reader.next()
		if err == nil {
			rows, err = appendRow(rows, line, cells)
			total++
		}
		if len(cells) > 1 {
			divided++
		}
		if err != nil {
			break
		}
	}
	if at, score := findHeader(rows); at >= 0 && len(rows[at].Cells) > 1 {
		return headingWeight*score + divided
	} else if at >= 0 && divided < total {
		// Under a lone heading such as "Name", a comma is part of the name.
		return 0
	}
	if 2*divided <= total {
		return 0
	}
	return divided
}

func split(text string, separator rune) ([]Row, error) {
	var rows []Row
	for reader := newRecords(text, separator); ; {
		line, cells, err := reader.next()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return nil, err
		}
		if rows, err = appendRow(rows, line, cells); err != nil {
			return nil, err
		}
	}
}

// records reads strict CSV, and falls back on splitTyped for a line that breaks
// its rules. csv.Reader's own LazyQuotes would let one stray quotation mark
// swallow the players below it.
type records struct {
	text      string // what csv is reading
	skipped   int    // lines before text
	separator rune
	csv       *csv.Reader
}

func newRecords(text string, separator rune) *records {
	r := &records{text: text, separator: separator}
	r.restart()
	return r
}

func (r *records) restart() {
	r.csv = csv.NewReader(strings.NewReader(r.text))
	r.csv.Comma = r.separator
	r.csv.FieldsPerRecord = -1
	// Trimming would take the tabs of empty cells too.
	r.csv.TrimLeadingSpace = r.separator != '\t'
}

func (r *records) next() (line int, cells []string, err error) {
	cells, err = r.csv.Read()
	if err == nil {
		line, _ = r.csv.FieldPos(0)
		return r.skipped + line, cells, nil
	}
	fault, ok := errors.AsType[*csv.ParseError](err)
	if !ok {
		return 0, nil, err
	}
	var typed string
	for range fault.StartLine {
		typed, r.text, _ = strings.Cut(r.text, "\n")
	}
	r.skipped += fault.StartLine
	r.restart()
	if cells, ok = splitTyped(typed, string(r.separator)); !ok {
		return 0, nil, fmt.Errorf("Line %d has a quotation mark that is never closed. "+
			"Remove or close it, and import the sheet again.", r.skipped)
	}
	return r.skipped, cells, nil
}

// splitTyped splits one line in which quotation marks may be ordinary text, as
// in `"Big" Tom`. It fails if a cell opens a quotation that the line never closes.
func splitTyped(line, separator string) (cells []string, ok bool) {
	for parts := strings.Split(line, separator); len(parts) > 0; {
		cell, used := strings.TrimSpace(parts[0]), 1
		if strings.HasPrefix(cell, `"`) {
			marks := 0
			used = 1 + slices.IndexFunc(parts, func(part string) bool {
				marks += strings.Count(part, `"`)
				return marks%2 == 0
			})
			if used == 0 {
				return nil, false
			}
			cell = strings.TrimSpace(strings.Join(parts[:used], separator))
			if strings.HasSuffix(cell, `"`) {
				cell = strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`)
			}
		}
		cells, parts = append(cells, cell), parts[used:]
	}
	return cells, true
}
