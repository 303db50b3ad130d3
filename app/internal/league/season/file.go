// Package season has the use-cases of a league, on its own SQLite file. It only ever reads an event.
package season

import (
	"database/sql"
	_ "embed" // For the schema.
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"
	"time"

	"muster/app/internal/league"
	"muster/db"
	"muster/internal/say"
	"muster/internal/sqlfile"
	"muster/internal/wholefile"
)

// Extension ends the name of a league's file.
const Extension = ".league"

const (
	// applicationID is "MUSL" in the header of every league.
	applicationID = 0x4d55534c
	version       = 1
	patience      = 5 * time.Second
)

//go:embed schema.sql
var schema string

// The kinds of refusal.
const (
	NoFile        say.Kind = "no league file"
	NotALeague    say.Kind = "not a league"
	Newer         say.Kind = "newer league"
	Damaged       say.Kind = "damaged league"
	Exists        say.Kind = "league exists"
	NothingToUndo say.Kind = "nothing to undo or redo"
	Unfinished    say.Kind = "unfinished event"
	NeedsDate     say.Kind = "needs a date"
	BadSheet      say.Kind = "bad sheet of places"
)

func refuse(kind say.Kind, format string, args ...any) error {
	return say.New(kind, say.Subject{}, format, args...)
}

// File is an open league. Any goroutine may use it.
type File struct {
	path string
	now  func() time.Time
	conn *sql.DB

	mu        sync.Mutex
	backupErr error
}

// State is a league as it stands. Nothing changes it.
type State struct {
	*league.League
	Season *league.Season
	// Undo and Redo are the words of the actions that would be taken back and put back, or empty.
	Undo, Redo string
}

// Create writes a new league, whole or not at all. It never overwrites.
func Create(path string, l *league.League, now time.Time) error {
	first, err := partsOf(l, nil)
	if err != nil {
		return err
	}
	err = wholefile.Create(path, func(temp string) error {
		if _, err := os.Lstat(path); err == nil {
			return fs.ErrExist
		}
		// A league of this name may have been deleted after a crash, and its journal left.
		if err := os.Remove(path + "-journal"); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		conn, err := sqlfile.Connect(temp, false, patience)
		if err != nil {
			return err
		}
		return errors.Join(sqlfile.InTransaction(conn, false, func(tx *sql.Tx) error {
			stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d;", applicationID, version)
			if _, err := tx.Exec(schema + stamp); err != nil {
				return err
			}
			return record(tx, "Made the league", now, nil, first)
		}), conn.Close())
	})
	if errors.Is(err, fs.ErrExist) {
		return refuse(Exists, "%s already exists, and Muster never overwrites a league. Choose another name.", path)
	}
	return sqlfile.Explain(path, err)
}

// IsLeague reports whether a file is a league of any version, whatever it is called.
func IsLeague(path string) bool {
	head, err := sqlfile.ReadHeader(path)
	return err == nil && head.Application == applicationID
}

// Open opens a league. A file that is foreign, newer or damaged is refused, and left untouched.
func Open(path string, now func() time.Time) (*File, error) {
	if err := recognise(path); err != nil {
		return nil, err
	}
	conn, err := sqlfile.Connect(path, false, patience)
	if err != nil {
		return nil, sqlfile.Explain(path, err)
	}
	f := &File{path: path, now: now, conn: conn}
	err = f.transaction(true, func(tx *sql.Tx, _ parts) error {
		return sqlfile.Unreadable(path, sqlfile.CheckPages(tx, "quick_check"))
	})
	if err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

func recognise(path string) error {
	head, err := sqlfile.ReadHeader(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return refuse(NoFile, "There is no league file %s.", path)
	case errors.Is(err, sqlfile.ErrSpecial):
		return refuse(NotALeague, "%s is not a Muster league: %v.", path, err)
	case err != nil:
		return sqlfile.Explain(path, err)
	case head.Application == applicationID:
		return checkVersion(path, head.Version)
	case db.IsEvent(path):
		return refuse(NotALeague, "%s is an event, not a league. It has been left untouched.", path)
	}
	return refuse(NotALeague, "%s is not a Muster league, or is damaged beyond recognition. It has been left untouched.",
		path)
}

func checkVersion(path string, found int) error {
	if found > version {
		return refuse(Newer, "%s was written by a newer Muster. Update Muster to open it. It has been left untouched.", path)
	}
	return nil
}

// Close lets go of the file. Every action is on the disk already.
func (f *File) Close() error { return sqlfile.Explain(f.path, f.conn.Close()) }

// transaction runs work on the stored parts, once they are known to be sound.
func (f *File) transaction(readOnly bool, work func(*sql.Tx, parts) error) error {
	err := sqlfile.Explain(f.path, sqlfile.InTransaction(f.conn, readOnly, func(tx *sql.Tx) error {
		// A newer Muster may have upgraded the file since it was opened.
		var found int
		if err := tx.QueryRow("PRAGMA user_version").Scan(&found); err != nil {
			return err
		}
		if err := checkVersion(f.path, found); err != nil {
			return err
		}
		stored, err := readParts(tx)
		if err != nil {
			return sqlfile.Unreadable(f.path, err)
		}
		return work(tx, stored)
	}))
	if errors.Is(err, sqlfile.ErrDamaged) {
		return refuse(Damaged, "%v Any backups are in %s.", err, db.BackupFolder(f.path))
	}
	return err
}

// Read gives the league with its table and ratings.
func (f *File) Read() (*State, error) {
	var s State
	err := f.transaction(true, func(tx *sql.Tx, stored parts) error {
		l, unread := stored.league()
		undo, noUndo := next(tx, backwards)
		redo, noRedo := next(tx, forwards)
		s = State{League: l, Undo: undo.words, Redo: redo.words}
		return sqlfile.Unreadable(f.path, errors.Join(unread, noUndo, noRedo))
	})
	if err != nil {
		return nil, err
	}
	s.Season = s.League.Season()
	return &s, nil
}
