package db

import (
	"database/sql"
	"errors"
	"strings"

	"muster/scoring"
)

// Check goes through every page and every reference of the file, and its history.
func (s *Store) Check() error {
	return s.transaction(true, func(tx *sql.Tx) error {
		if err := checkPages(tx, "integrity_check"); err != nil {
			return s.unreadable(err)
		}
		var broken int
		err := tx.QueryRow("SELECT count(*) FROM pragma_foreign_key_check").Scan(&broken)
		if err == nil && broken > 0 {
			err = errors.New(scoring.Count(broken, "row refers", "rows refer") + " to what is not there")
		}
		if err == nil {
			err = checkJournal(tx)
		}
		return s.unreadable(err)
	}, nil)
}

func checkPages(tx *sql.Tx, pragma string) error {
	var verdict string
	if err := tx.QueryRow("PRAGMA " + pragma + "(1)").Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return errors.New("SQLite says: " + scoring.Tidy(strings.TrimPrefix(verdict, "*** in database main ***")))
}
