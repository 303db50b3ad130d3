package db

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
)

// Open opens an event. One of an older format is read as it is, and upgraded after a backup by its first change.
// A file that is damaged, foreign or newer is refused and left untouched.
// Damage deep inside shows when it is first read.
func Open(path string, options Options) (*Store, error) {
	s := &Store{path: path, name: path, options: options.withDefaults()}
	if err := s.open(false); err != nil {
		return nil, explain(path, errors.Join(err, s.Close()))
	}
	return s, nil
}

// open connects to the file or, to read it without changing or holding it, to a copy in memory.
func (s *Store) open(toWrite bool) error {
	head, err := readHeader(s.path)
	if err != nil {
		return err
	}
	if _, err := s.isOlder(head.version); err != nil {
		return err
	}
	if s.file, err = os.Stat(s.path); err != nil {
		return err
	}
	// Windows reads a file's identity only when it is first compared, which must be while the path is still this file.
	os.SameFile(s.file, s.file)
	s.header, s.detached = head, false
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
	switch {
	case err != nil:
		return err
	case older && toWrite:
		return s.upgrade()
	case older || s.options.ReadOnly:
		return s.detach()
	}
	return nil
}

func (s *Store) upgrade() error {
	if _, err := s.rollingBackup("before upgrade", false); err != nil {
		return fmt.Errorf("%s is of an older format, and was not upgraded. %w", s.name, err)
	}
	return inTransaction(s.conn, false, s.migrate)
}

// detach goes over to an up-to-date copy in memory. The file stays as it is, and other programs may replace it.
func (s *Store) detach() (err error) {
	if err := s.disconnect(); err != nil {
		return err
	}
	if s.conn, err = sql.Open("sqlite", "file::memory:?_pragma=foreign_keys(1)&_dqs=0"); err != nil {
		return err
	}
	s.conn.SetMaxOpenConns(1)
	s.detached = true
	if err := overwrite(s.conn, s.path, s.options); err != nil {
		return err
	}
	return inTransaction(s.conn, false, s.migrate)
}

// overwrite replaces all that a database holds with a file's pages, in one transaction.
func overwrite(target *sql.DB, from string, options Options) error {
	absolute, err := filepath.Abs(from)
	if err != nil {
		return err
	}
	conn, err := target.Conn(background)
	if err != nil {
		return err
	}
	return errors.Join(holdingLocks(func() error {
		return conn.Raw(func(driver any) error {
			pages, err := driver.(interface {
				NewRestore(string) (*sqlite.Backup, error)
			}).NewRestore(dsn(absolute, true, options.Patience))
			if err != nil {
				return err
			}
			if _, err := pages.Step(-1); err != nil {
				_ = pages.Finish() // It would only give the same error again.
				return err
			}
			return pages.Finish()
		})
	}), conn.Close())
}

// migrate brings a file up to date. One from before checksums gets its id and its sums.
func (s *Store) migrate(tx *sql.Tx) error {
	version, err := formatOf(tx)
	if err != nil {
		return err
	}
	if err := runScripts(tx); err != nil || version >= firstWithStamps {
		return err
	}
	id, err := derivedID(tx)
	if err != nil {
		return s.unreadable(err)
	}
	all := newSums()
	if err := all.scan(tx, summed()...); err != nil {
		return s.unreadable(err)
	}
	// Damage from before there were checksums must not come to look sound.
	if e, _, err := load(source{tx: tx}, s.options.Games, true); err == nil && len(disagreements(e)) > 0 {
		all.of["line"]++
	}
	_, err = tx.Exec("INSERT INTO identity VALUES (1, ?)", id)
	return errors.Join(err, all.save(tx))
}

func (s *Store) readFormat(tx *sql.Tx) (older bool, err error) {
	version, err := formatOf(tx)
	if err != nil {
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
