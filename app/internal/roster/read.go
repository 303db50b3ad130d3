package roster

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

const (
	maxColumns = 1000
	// headRoom is how many filled rows from the top the headings may be.
	headRoom = 30
	saveAs   = "Save the sheet as .xlsx or CSV and import that."
)

var (
	errTooBig = errors.New("The file is larger than 20 MB, which is more than Muster reads. " +
		"Copy the players to a new sheet and import that.")
	errTooBigUnzip = errors.New("The workbook is larger than 100 MB when unzipped, " +
		"which is more than Muster reads. Copy the players to a new workbook and import that.")
	errTooManyRows = errors.New("The sheet has more than 20,000 rows, which is more than Muster reads. " +
		"Keep only this event's players and import it again.")
	errTooWide = errors.New("The sheet has more than 1,000 columns, which is more than Muster reads. " +
		"Put each player on a row of their own.")
	errEmpty = errors.New("There is nothing to import: the sheet is empty.")
)

// Read reads an .xlsx workbook, separated text or pasted rows, telling them
// apart by content. Its errors are sentences for the organiser.
func Read(r io.Reader) (Book, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return Book{}, fmt.Errorf("The sign-up sheet could not be read: %w.", err)
	}
	if len(data) > MaxBytes {
		return Book{}, errTooBig
	}
	if isArchive(data) {
		return readWorkbook(data)
	}
	if err := refuseBinary(data); err != nil {
		return Book{}, err
	}
	return readText(data)
}

func isArchive(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

func readText(data []byte) (Book, error) {
	text, notes, err := decode(data)
	if err != nil {
		return Book{}, err
	}
	if err := refuseMarkup(text); err != nil {
		return Book{}, err
	}
	rows, err := splitText(text)
	if err != nil {
		return Book{}, err
	}
	if len(rows) == 0 {
		return Book{}, errEmpty
	}
	sheet, err := layOut("Sheet 1", rows)
	if err != nil {
		return Book{}, err
	}
	sheet.Notes = append(notes, sheet.Notes...)
	return Book{Sheets: []Sheet{sheet}, guessed: strings.Join(notes, " ")}, nil
}

func errFormat(what string) error {
	return fmt.Errorf("This is %s, which Muster cannot read as a sign-up sheet. %s", what, saveAs)
}

func refuseBinary(data []byte) error {
	// A locked .xlsx is wrapped in the container of the old Office formats.
	const oldOffice = "\xD0\xCF\x11\xE0"
	if bytes.HasPrefix(data, []byte(oldOffice)) &&
		bytes.Contains(data, []byte("E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00")) {
		return errors.New("The workbook is protected by a password. Save a copy without one and import that.")
	}
	for _, format := range []struct{ start, what string }{
		{oldOffice, "an old Excel (.xls) or Word file"},
		{"%PDF-", "a PDF"},
		{"\x89PNG", "a picture"},
		{"\xFF\xD8\xFF", "a picture"},
		{"GIF8", "a picture"},
		{"\x1F\x8B", "a compressed archive"},
		{"SQLite format 3\x00", "an event or another database"},
	} {
		if bytes.HasPrefix(data, []byte(format.start)) {
			return errFormat(format.what)
		}
	}
	return nil
}

func refuseMarkup(text string) error {
	start := strings.ToLower(strings.Join(strings.Fields(clip(text, 200)), ""))
	for _, format := range []struct {
		starts []string
		what   string
	}{
		{[]string{"<!doctype", "<html", "<table", "<meta"}, "a web page"},
		{[]string{"<?xml"}, "an XML file"},
		{[]string{`{\rtf`}, "a rich text (.rtf) document"},
		{[]string{`{"`, `[{`, `["`, `[["`}, "a JSON file"},
	} {
		for _, s := range format.starts {
			if strings.HasPrefix(start, s) {
				return errFormat(format.what)
			}
		}
	}
	return nil
}

// appendRow tidies cells and keeps them unless they are empty or only draw a
// rule. It enforces the limits as rows arrive, so a huge file is refused early.
func appendRow(rows []Row, line int, cells []string) ([]Row, error) {
	end, content := 0, false
	for i, c := range cells {
		if c == "" {
			continue
		}
		if cells[i] = tidy(c); cells[i] != "" {
			end = i + 1
			content = content || strings.Trim(cells[i], "-=:+|`,; ") != ""
		}
	}
	switch {
	case !content:
		return rows, nil
	case end > maxColumns:
		return nil, errTooWide
	case len(rows) >= MaxRows+headRoom:
		return nil, errTooManyRows
	}
	return append(rows, Row{Line: line, Cells: slices.Clone(cells[:end])}), nil
}
