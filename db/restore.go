package db

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"muster/internal/wholefile"
)

// journalSuffix names SQLite's rollback journal. One left by a crash is part of its file, and would ruin any other.
const journalSuffix = "-journal"

// Restore puts a backup in the place of an event that is not open, and gives the path at which the
// replaced file is kept.
func Restore(path, backup string, options Options) (kept string, err error) {
	options = options.withDefaults()
	options.ReadOnly = false
	if _, err := inspect(backup); err != nil {
		return "", err
	}
	target := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	err = wholefile.Replace(target, func(temp string) error {
		if err := copyWithJournal(backup, temp); err != nil {
			return err
		}
		if err := verify(temp, backup, options); err != nil {
			return fmt.Errorf("The backup cannot be restored, so nothing was changed. %w", err)
		}
		if _, err := os.Stat(target); !errors.Is(err, fs.ErrNotExist) {
			if err := os.MkdirAll(BackupFolder(path), 0o755); err != nil {
				return err
			}
			name := stamped(path, replaced, options.Now())
			if err := copyWithJournal(target, name); err != nil {
				return err
			}
			kept = name
		}
		return unlessMissing(os.Remove(target + journalSuffix))
	})
	if _, renaming := errors.AsType[*os.LinkError](err); renaming && kept != "" {
		// The old file stays, as on Windows when another program has it open, so it needs its journal back.
		err = errors.Join(err, unlessMissing(wholefile.Copy(kept+journalSuffix, target+journalSuffix)))
	}
	return kept, explain(path, err)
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

// verify reads all of a scratch copy, upgrading it if need be. Its errors name the backup that it was made from.
func verify(scratch, backup string, options Options) error {
	s := &Store{path: scratch, name: backup, options: options}
	err := s.Check()
	if err == nil {
		_, err = s.State()
	}
	return errors.Join(err, s.Close(), os.RemoveAll(BackupFolder(scratch)),
		unlessMissing(os.Remove(scratch+journalSuffix)))
}
