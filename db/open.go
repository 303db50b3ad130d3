package db

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
)

// Open opens an event, after a backup and a migration if it is of an older format.
// A file that is damaged, foreign or newer is refused and left untouched.
// Damage deep inside shows when it is first read.
func Open(path string, options Options) (*Store, error) {
	s := &Store{path: path, name: path, options: options.withDefaults()}
	if err := s.open(); err != nil {
		return nil, explain(path, errors.Join(err, s.Close()))
	}
	return s, nil
}

func (s *Store) open() error {
	version, err := inspect(s.path)
	if err != nil {
		return err
	}
	if _, err := s.isOlder(version); err != nil {
		return err
	}
	if s.file, err = os.Stat(s.path); err != nil {
		return err
	}
	// Windows reads a file's identity only when it is first compared, which must be while the path is still this file.
	os.SameFile(s.file, s.file)
	if s.conn, err = connect(s.path, s.options.ReadOnly, s.options.Patience); err != nil {
		return err
	}
	// The header is ahead of the truth when an upgrade was cut short, and SQLite has yet to roll it back.
	var older bool
	err = inTransaction(s.conn, true, func(tx *sql.Tx) (err error) {
		if older, err = s.readFormat(tx); older {
			err = s.unreadable(checkPages(tx, "quick_check"))
		}
		return err
	})
	if err != nil || !older {
		return err
	}
	if s.options.ReadOnly {
		return fmt.Errorf("%s is of an older format. Open it once in Muster's main window to bring it up to date.", s.name)
	}
	if _, err := s.BackUp("before upgrade"); err != nil {
		return fmt.Errorf("The event was not upgraded. %w", err)
	}
	return inTransaction(s.conn, false, migrate)
}

func (s *Store) readFormat(tx *sql.Tx) (older bool, err error) {
	var version int
	if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return false, s.unreadable(err)
	}
	return s.isOlder(version)
}

// isOlder refuses a version of the format that this Muster does not know.
func (s *Store) isOlder(version int) (bool, error) {
	known, err := scripts()
	switch {
	case err != nil:
		return false, err
	case version > len(known):
		return false, fmt.Errorf("%s %w. Update Muster to open it. It has been left untouched.", s.name, ErrNewer)
	case version < 1:
		return false, damaged(s.name, errors.New("it has no format version"))
	}
	return version < len(known), nil
}
