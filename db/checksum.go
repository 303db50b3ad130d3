package db

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strconv"
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// sums adds up the CRC of each row, by table. A sum does not depend on the order of the rows,
// so a write need only add what it puts in and subtract what it takes out.
type sums struct {
	of     map[string]int64
	buffer []byte
}

func newSums() *sums { return &sums{of: map[string]int64{}} }

// add counts a row once, or with a sign of -1 takes it off.
func (s *sums) add(table string, values row, sign int64) {
	s.buffer = s.buffer[:0]
	for _, value := range values {
		s.buffer = append(appendValue(s.buffer, value), 0xff)
	}
	crc := sign * int64(crc32.Checksum(s.buffer, castagnoli))
	s.of[table] += crc
	if table == factTable {
		s.buffer = appendValue(s.buffer[:0], values[1])
		if slices.Contains(flagFields, string(s.buffer)) {
			s.of[flagIndex] += crc
		}
	}
}

// appendValue writes a column for its checksum. The usual pointers have cases of their own, as plain allocates.
func appendValue(to []byte, value any) []byte {
	switch v := value.(type) {
	case nil, float64, []byte: // Only damage puts a float or a blob in a column.
		return append(to, 0xfe)
	case int64:
		return strconv.AppendInt(to, v, 10)
	case *int64:
		return strconv.AppendInt(to, *v, 10)
	case string:
		return append(to, v...)
	case *string:
		return append(to, *v...)
	case *sql.NullString:
		if v.Valid {
			return append(to, v.String...)
		}
	case *sql.NullInt64:
		if v.Valid {
			return strconv.AppendInt(to, v.Int64, 10)
		}
	case *any:
		return appendValue(to, *v)
	}
	return appendValue(to, plain(value))
}

// addAll counts every row that a query gives.
func (s *sums) addAll(table string, result *sql.Rows, sign int64) (err error) {
	defer func() { err = errors.Join(err, result.Close()) }()
	columns, err := result.Columns()
	if err != nil {
		return err
	}
	into := make(row, len(columns))
	for i := range into {
		into[i] = new(any)
	}
	for result.Next() {
		if err := result.Scan(into...); err != nil {
			return err
		}
		s.add(table, into, sign)
	}
	return result.Err()
}

// scan counts the whole of some tables.
func (s *sums) scan(tx *sql.Tx, tables ...table) error {
	for _, t := range tables {
		s.of[t.name] += 0
		if err := s.query(tx, t.name, 1, "SELECT * FROM "+t.name); err != nil {
			return err
		}
	}
	return nil
}

// query counts the rows that a statement gives.
func (s *sums) query(tx *sql.Tx, table string, sign int64, statement string, args ...any) error {
	result, err := tx.Query(statement, args...) //nolint:rowserrcheck // addAll asks.
	if err != nil {
		return err
	}
	return s.addAll(table, result, sign)
}

// save adds the sums to those in the file. It never works one out afresh, so damage stays known.
func (s *sums) save(tx *sql.Tx) error {
	for name, sum := range s.of {
		const statement = "INSERT INTO checksum VALUES (?, ?) ON CONFLICT DO UPDATE SET sum = sum + excluded.sum"
		if _, err := tx.Exec(statement, name, sum); err != nil {
			return err
		}
	}
	return nil
}

// compare gives as fault the first table whose sum is not the one in the file.
func (s *sums) compare(tx *sql.Tx) (fault, err error) {
	var name string
	var sum int64
	stored := map[string]int64{}
	err = each(tx, "SELECT name, sum FROM checksum", row{&name, &sum}, func() error {
		stored[name] = sum
		return nil
	})
	for _, name := range slices.Sorted(maps.Keys(s.of)) {
		if stored[name] != s.of[name] {
			return fmt.Errorf("its %s table is not as Muster wrote it", name), err
		}
	}
	return nil, err
}

// verifyTables refuses tables that do not have their sums.
func verifyTables(tx *sql.Tx, tables ...table) error {
	s := newSums()
	if err := s.scan(tx, tables...); err != nil {
		return err
	}
	fault, err := s.compare(tx)
	return errors.Join(fault, err)
}

// verifyAll refuses a file with a faulty page, or any table that does not have its sum.
func verifyAll(from source) error {
	pages := func(tx *sql.Tx) error { return checkPages(tx, "quick_check") }
	return from.together(pages, func(tx *sql.Tx) error {
		all, err := from.sumLanes(wholeLanes, func(tx *sql.Tx, into *sums, t table) error { return into.scan(tx, t) })
		if err != nil {
			return err
		}
		fault, err := all.compare(tx)
		return cmp.Or(errors.Join(fault, err), verifyTables(tx, summed()[len(journalled):]...))
	})
}
