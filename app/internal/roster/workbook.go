package roster

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// maxCells bounds the memory for a workbook of many sparse sheets.
const maxCells = 5_000_000

func errDamaged(cause any) error {
	return fmt.Errorf("The workbook is damaged or incomplete (%v). Download or save it again.", cause)
}

func readWorkbook(data []byte) (book Book, err error) {
	if data, err = unpack(data); err != nil {
		return Book{}, err
	}
	// excelize indexes by numbers that it finds in the file.
	defer func() {
		if cause := recover(); cause != nil {
			book, err = Book{}, errDamaged(cause)
		}
	}()
	// With equal limits nothing is unzipped to disk, where emails could linger.
	f, err := excelize.OpenReader(bytes.NewReader(data),
		excelize.Options{UnzipSizeLimit: MaxUnzipped, UnzipXMLSizeLimit: MaxUnzipped})
	if err != nil {
		return Book{}, errDamaged(err)
	}
	book, err = readSheets(f)
	if closeErr := f.Close(); closeErr != nil && err == nil {
		return Book{}, errDamaged(closeErr)
	}
	return book, err
}

// unpack gives a workbook in its regular form. It trusts the declared sizes because
// archive/zip refuses an entry that outgrows its own.
func unpack(data []byte) ([]byte, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errDamaged(err)
	}
	var size uint64
	what, folder := "a zip archive", ""
	for _, f := range archive.File {
		if size += min(f.UncompressedSize64, MaxUnzipped+1); size > MaxUnzipped {
			return nil, errTooBigUnzip
		}
		switch name := strings.ToLower(partName(f)); {
		case workbookPart.MatchString(name) && folder != "xl/":
			folder = workbookPart.FindStringSubmatch(partName(f))[1]
		case name == "xl/workbook.bin":
			what = "a binary Excel workbook (.xlsb)"
		case name == "content.xml":
			what = "an OpenDocument file (.ods)"
		case name == "word/document.xml":
			what = "a Word document"
		case strings.HasSuffix(name, ".iwa"):
			what = "an Apple Numbers file"
		}
	}
	if folder == "" {
		return nil, errFormat(what)
	}
	if data, err = regularise(archive, folder); err != nil {
		return nil, errDamaged(err)
	}
	return data, nil
}

func readSheets(f *excelize.File) (Book, error) {
	var book Book
	var ranks [][]int
	cells := 0
	for _, name := range f.GetSheetList() {
		marks := map[int]string{}
		rows, err := readRows(f, name, marks)
		if err != nil {
			return Book{}, err
		}
		if len(rows) == 0 {
			continue
		}
		if cells += len(rows) * widthOf(rows); cells > maxCells {
			return Book{}, errors.New("The workbook has more than five million cells, which is more than Muster reads. " +
				"Copy the players to a new workbook and import that.")
		}
		sheet, err := layOut(name, rows)
		if err != nil {
			return Book{}, err
		}
		sheet.Marks = marks
		visible, err := f.GetSheetVisible(name)
		if err != nil {
			return Book{}, errDamaged(err)
		}
		book.Sheets, ranks = append(book.Sheets, sheet), append(ranks, rank(sheet, visible))
		if last := len(ranks) - 1; slices.Compare(ranks[last], ranks[book.Best]) > 0 {
			book.Best = last
		}
	}
	if len(book.Sheets) == 0 {
		return Book{}, errEmpty
	}
	best := &book.Sheets[book.Best]
	for i, other := range book.Sheets {
		if i != book.Best && other.hasNames() && (other.HasHeader || !best.HasHeader) {
			best.Notes = append(best.Notes,
				fmt.Sprintf("The sheet “%s” was chosen, but “%s” may list players too.", best.Name, other.Name))
		}
	}
	return book, nil
}

func readRows(f *excelize.File, name string, marks map[int]string) ([]Row, error) {
	source, err := f.Rows(name)
	if err != nil {
		return nil, errDamaged(err)
	}
	var rows []Row
	for line := 1; source.Next(); line++ {
		hidden := source.GetRowOpts().Hidden
		cells, err := source.Columns()
		if err != nil {
			return nil, errDamaged(err)
		}
		if hidden {
			marks[line] = "is hidden"
		}
		if rows, err = appendRow(rows, line, cells); err != nil {
			return nil, err
		}
	}
	if err := errors.Join(source.Close(), markStruck(f, name, rows, marks)); err != nil {
		return nil, errDamaged(err)
	}
	return rows, nil
}

var (
	playersTab = setOf("players, player, entries, entrants, attendees, " +
		"participants, roster, responses, signups, sign, registrations, tickets")
	asideTab = setOf("waiting, waitlist, reserve, reserves, refunds, refunded, cancelled, " +
		"old, notes, read, readme, instructions, staff, results, standings, pairings, round")
)

// rank orders sheets by how much they look like the list of players; earlier
// items outweigh later ones.
func rank(s Sheet, visible bool) []int {
	tab := words(s.Name)
	var order []int
	for _, good := range []bool{
		s.hasNames() && len(s.Rows) > 0, visible, !anyIn(tab, asideTab), s.HasHeader, anyIn(tab, playersTab),
	} {
		if good {
			order = append(order, 1)
		} else {
			order = append(order, 0)
		}
	}
	details := 0
	for _, r := range detailRoles {
		if s.has(r) {
			details++
		}
	}
	return append(order, details, len(s.Rows))
}
