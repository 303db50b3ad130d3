package roster

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"
)

var (
	workbookPart   = regexp.MustCompile(`(?i)^([^/]+/)workbook[^/]*\.xml$`)
	emptyAttribute = regexp.MustCompile(`(<(?:\w+:)?(?:c|row)\b[^<>]*?)(?: \w+="")+`)
)

func partName(f *zip.File) string { return strings.ReplaceAll(f.Name, `\`, "/") }

// regularise packs a workbook again as excelize needs it: with its parts moved from folder to xl/, and without
// the empty attributes at which excelize drops the rest of a row.
func regularise(archive *zip.Reader, folder string) ([]byte, error) {
	var out bytes.Buffer
	packed := zip.NewWriter(&out)
	moved := strings.NewReplacer(`"/`+folder, `"/xl/`, `"`+folder, `"xl/`)
	for _, f := range archive.File {
		name := partName(f)
		part, err := readPart(f)
		if err != nil {
			return nil, err
		}
		if rest, inside := strings.CutPrefix(name, folder); inside {
			name = "xl/" + rest
		}
		if strings.HasSuffix(name, ".rels") || name == "[Content_Types].xml" {
			part = []byte(moved.Replace(string(part)))
		} else if strings.HasSuffix(name, ".xml") && bytes.Contains(part, []byte(`=""`)) {
			part = emptyAttribute.ReplaceAll(part, []byte("$1"))
		}
		w, err := packed.CreateHeader(&zip.FileHeader{Name: name})
		if err == nil && len(part) > 0 {
			_, err = w.Write(part)
		}
		if err != nil {
			return nil, err
		}
	}
	err := packed.Close()
	return out.Bytes(), err
}

func readPart(f *zip.File) ([]byte, error) {
	r, err := f.Open()
	if err != nil {
		return nil, err
	}
	part, err := io.ReadAll(r)
	return part, errors.Join(err, r.Close())
}

// markStruck adds to marks the rows that have a cell struck through.
func markStruck(f *excelize.File, sheet string, rows []Row, marks map[int]string) error {
	struck := struckStyles(f)
	if len(struck) == 0 {
		return nil
	}
	for _, row := range rows {
		for c, text := range row.Cells {
			cell, err := excelize.CoordinatesToCellName(c+1, row.Line)
			if err != nil {
				return err
			}
			style, err := f.GetCellStyle(sheet, cell)
			if err != nil {
				return err
			}
			if text != "" && struck[style] {
				marks[row.Line] = "has a cell struck through"
			}
		}
	}
	return nil
}

func struckStyles(f *excelize.File) map[int]bool {
	struck := map[int]bool{}
	for id := 0; ; id++ {
		// The styles end at the first number that is refused.
		style, err := f.GetStyle(id)
		if err != nil {
			return struck
		}
		if style.Font != nil && style.Font.Strike {
			struck[id] = true
		}
	}
}
