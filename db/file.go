package db

import (
	"crypto/rand"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"muster/internal/sqlfile"
	"muster/internal/wholefile"
	"muster/scoring"
)

// applicationID is "MUST" in the header of every event file.
const applicationID = 0x4d555354

// What an event shares with any other SQLite file of ours.
var (
	dsn, connect, inTransaction     = sqlfile.DSN, sqlfile.Connect, sqlfile.InTransaction
	holdingLocks, closeKeepingLocks = sqlfile.HoldingLocks, sqlfile.CloseKeepingLocks
	explain, damaged, checkPages    = sqlfile.Explain, sqlfile.Damaged, sqlfile.CheckPages
)

//go:embed migrations/*.sql
var embedded embed.FS

// migrations holds one script for each version of the format, in order of their names.
var migrations fs.FS = embedded

func scripts() ([]string, error) { return fs.Glob(migrations, "migrations/*.sql") }

// header is what the start of a file says. SQLite counts its writes there.
type header struct {
	version int
	writes  uint32
}

func inspect(path string) (version int, err error) {
	head, err := readHeader(path)
	return head.version, err
}

// readHeader refuses a file that is no event.
func readHeader(path string) (header, error) {
	head, err := sqlfile.ReadHeader(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return header{}, missing(path)
	case errors.Is(err, sqlfile.ErrSpecial):
		return header{}, fmt.Errorf("%s %w: %w.", path, ErrForeign, err)
	case err != nil:
		return header{}, explain(path, err)
	case head.Application != applicationID:
		const sentence = "%s %w, or is damaged beyond recognition. It has been left untouched."
		return header{}, fmt.Errorf(sentence, path, ErrForeign)
	}
	return header{head.Version, head.Writes}, nil
}

// IsEvent reports whether a file is an event of any version, whatever it is called.
func IsEvent(path string) bool {
	_, err := inspect(path)
	return err == nil
}

// runScripts runs the migrations that the file has not had yet.
func runScripts(tx *sql.Tx) error {
	names, err := scripts()
	if err != nil {
		return err
	}
	version, err := formatOf(tx)
	if err != nil {
		return err
	}
	for ; version < len(names); version++ {
		script, err := fs.ReadFile(migrations, names[version])
		if err != nil {
			return err
		}
		stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d;", applicationID, version+1)
		if _, err := tx.Exec(string(script) + "\n" + stamp); err != nil {
			return err
		}
	}
	return nil
}

// begin gives an empty file its tables and its id.
func begin(tx *sql.Tx) error {
	if err := runScripts(tx); err != nil {
		return err
	}
	first := newSums()
	_, err := tx.Exec("INSERT INTO identity VALUES (1, ?)", rand.Text())
	return errors.Join(err, first.scan(tx, deskTable), first.save(tx))
}

// Create writes a new event file, whole or not at all. It never overwrites. words begin its history.
func Create(path string, e *scoring.Event, words string, now time.Time) error {
	if err := e.Validate(); err != nil {
		return err
	}
	err := wholefile.Create(path, func(temp string) error {
		if _, err := os.Lstat(path); err == nil {
			return fs.ErrExist
		}
		// An event of this name may have been deleted after a crash, and its journal left.
		if err := unlessMissing(os.Remove(path + journalSuffix)); err != nil {
			return err
		}
		conn, err := connect(temp, false, usualPatience)
		if err != nil {
			return err
		}
		return errors.Join(inTransaction(conn, false, func(tx *sql.Tx) error {
			if err := begin(tx); err != nil {
				return err
			}
			_, added, err := difference(nil, e)
			if err != nil {
				return err
			}
			if err := apply(tx, nil, added); err != nil {
				return err
			}
			_, err = addAction(tx, words, Noted, now)
			return err
		}), conn.Close())
	})
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and Muster never overwrites an event. Choose another name.", path)
	}
	return explain(path, err)
}
