package reports

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strings"
)

func standingsCSV(j *job, file *bytes.Buffer) error {
	return writeCSV(file, sheet{table: j.standingsTable()})
}

func pairingsCSV(j *job, file *bytes.Buffer) error {
	return writeCSV(file, sheet{table: j.pairingsTable()})
}

func writeCSV(file *bytes.Buffer, s sheet) error {
	// Without the byte-order mark Excel misreads accents.
	file.WriteString("\ufeff")
	headings := make([]cell, len(s.columns))
	for c, col := range s.columns {
		headings[c] = text(col.title)
	}
	var records [][]string
	for _, rows := range [][][]cell{s.above, {headings}, s.rows} {
		for _, row := range rows {
			record := make([]string, len(s.columns))
			for c, value := range row {
				record[c] = defused(value)
			}
			records = append(records, record)
		}
	}
	w := csv.NewWriter(file)
	w.UseCRLF = true
	if err := w.WriteAll(records); err != nil {
		return fmt.Errorf("The CSV file could not be made: %w.", err)
	}
	return nil
}

// defused puts an apostrophe before text that a spreadsheet would run as a formula.
func defused(c cell) string {
	if start := strings.TrimSpace(c.text); !c.figure && start != "" && strings.ContainsRune("=+-@", rune(start[0])) {
		return "'" + c.text
	}
	return c.text
}
