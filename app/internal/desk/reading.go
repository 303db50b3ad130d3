package desk

import (
	"maps"

	"muster/app/internal/roster"
	"muster/db"
)

const readingShelf shelf[roster.Reading] = "import/"

// Reading gives the columns and the encoding that were chosen at earlier imports.
func (s *Snapshot) Reading() roster.Reading {
	reading, _ := readingShelf.get(s.entries, "")
	return reading
}

// RememberReading keeps for the next import what was chosen about a sheet. Undo leaves it alone.
func (d *Desk) RememberReading(sheet roster.Sheet, encoding string) error {
	return d.put(func(s *Snapshot, changes db.Entries) error {
		last := s.Reading()
		next := last.With(sheet, encoding)
		if next.Encoding == last.Encoding && maps.Equal(next.Columns, last.Columns) {
			return nil
		}
		return readingShelf.put(changes, "", next)
	})
}
