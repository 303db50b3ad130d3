package db

import (
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"muster/internal/wholefile"
)

// journalSuffix names SQLite's rollback journal. One left by a crash is part of its file, and would ruin any other.
const journalSuffix = "-journal"

// Restore puts a backup in the place of an event, and gives the path at which the replaced file is kept.
// The backup is scored again first. What is outside undo carries over: see inheritance.
func Restore(path, backup string, options Options) (kept string, err error) {
	r := restorer{path: path, target: path, backup: backup, options: options.withDefaults()}
	r.options.ReadOnly = false
	if _, err := inspect(backup); err != nil {
		return "", err
	}
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		r.target = linked
	}
	err = wholefile.Replace(r.target, r.restore)
	if errors.Is(err, errInPlace) {
		err = nil
	}
	if _, renaming := errors.AsType[*os.LinkError](err); renaming && r.kept != "" {
		// The old file stays, as on Windows when another program has it open, so it needs its journal back.
		err = errors.Join(err, unlessMissing(wholefile.Copy(r.kept+journalSuffix, r.target+journalSuffix)))
	}
	return r.kept, explain(path, err)
}

type restorer struct {
	path, target, backup, kept string
	options                    Options
}

var errInPlace = errors.New("restored through SQLite, with no file to rename")

// restore writes through SQLite, under the event's own lock, so that another program's write comes wholly before
// or wholly after. Only a file that SQLite cannot open, and so nobody can write to, is replaced by temp.
func (r *restorer) restore(temp string) error {
	if err := copyWithJournal(r.backup, temp); err != nil {
		return err
	}
	if err := checkFile(temp, r.backup, r.options); err != nil {
		return fmt.Errorf("The backup cannot be restored, so nothing was changed. %w", err)
	}
	conn, err := r.lock()
	if err != nil {
		return err
	}
	if conn == nil {
		if err := errors.Join(r.inherit(temp, nil), r.keep()); err != nil {
			return err
		}
		return unlessMissing(os.Remove(r.target + journalSuffix))
	}
	return holdingLocks(func() error {
		err := r.inherit(temp, conn)
		if err == nil {
			err = r.keep()
		}
		if err == nil {
			err = overwrite(conn, temp, r.options)
		}
		if err = errors.Join(err, conn.Close()); err != nil {
			return err
		}
		return errInPlace
	})
}

// lock gives a connection that holds the event's lock until it is closed, or nil for a file that is no database.
func (r *restorer) lock() (*sql.DB, error) {
	if !IsEvent(r.target) {
		return nil, nil
	}
	conn, err := connect(r.target, false, r.options.Patience)
	if err != nil {
		return nil, err
	}
	err = holdingLocks(func() error {
		// The lock is kept only once it has been had, or two who waited for it would wait for each other.
		_, err := conn.Exec("BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE; COMMIT")
		return err
	})
	if err == nil {
		return conn, nil
	}
	if fault, ok := errors.AsType[*sqlite.Error](err); ok && fault.Code()&0xff != codes.SQLITE_BUSY {
		return nil, conn.Close()
	}
	return nil, errors.Join(err, conn.Close())
}

// keep copies the file that is about to be replaced, byte for byte, into the backups.
func (r *restorer) keep() error {
	file, err := os.Open(r.target)
	if err != nil {
		return unlessMissing(err)
	}
	defer closeKeepingLocks(file)
	if err := os.MkdirAll(BackupFolder(r.path), 0o755); err != nil {
		return err
	}
	name := stampedIn(BackupFolder(r.path), replaced, r.options.Now())
	err = wholefile.Write(name, func(w io.Writer) error {
		_, err := io.Copy(w, file)
		return err
	})
	if err != nil {
		return err
	}
	r.kept = name
	return unlessMissing(wholefile.Copy(r.target+journalSuffix, name+journalSuffix))
}

// inherit brings the restored copy up to date, and gives it what outlives a restore. That comes from the event
// or, if that cannot be read, from the newest backup that can.
func (r *restorer) inherit(temp string, event *sql.DB) error {
	var heritage *inheritance
	read := func(tx *sql.Tx) (err error) {
		heritage, err = readInheritance(tx)
		return err
	}
	if event == nil || inTransaction(event, true, read) != nil {
		backups, err := Backups(r.path)
		if err != nil {
			return err
		}
		for _, b := range backups {
			if peek(b.Path, r.options, read) == nil {
				break
			}
		}
	}
	conn, err := connect(temp, false, r.options.Patience)
	if err != nil {
		return err
	}
	s := &Store{name: r.backup, options: r.options}
	return errors.Join(inTransaction(conn, false, func(tx *sql.Tx) error {
		if err := s.migrate(tx); err != nil || heritage == nil {
			return err
		}
		return heritage.passTo(tx)
	}), conn.Close())
}

func copyWithJournal(from, to string) error {
	if err := wholefile.Copy(from, to); err != nil {
		return err
	}
	return unlessMissing(wholefile.Copy(from+journalSuffix, to+journalSuffix))
}

func unlessMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// BestBackup gives the newest backup that is sound, and how many newer ones are not. While the event's id can still
// be read, the backups of any other event in the same folder are passed over. The path is empty when there is none.
func BestBackup(path string, options Options) (best Backup, unsound int, err error) {
	options = options.withDefaults()
	backups, err := Backups(path)
	own, unknown := tipOf(path, options)
	for _, b := range backups {
		if t, err := tipOf(b.Path, options); unknown == nil && err == nil && t.event != own.event {
			continue
		}
		if checkFile(b.Path, b.Path, options) == nil {
			return b, unsound, nil
		}
		unsound++
	}
	return Backup{}, unsound, err
}

// OtherEvent reports whether two files can both be read, and are not copies of one event.
func OtherEvent(path, other string, options Options) bool {
	options = options.withDefaults()
	own, ownErr := tipOf(path, options)
	theirs, err := tipOf(other, options)
	return ownErr == nil && err == nil && own.event != theirs.event
}
