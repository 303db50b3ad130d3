package season

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"muster/db"
	"muster/internal/sqlfile"
	"muster/internal/wholefile"
)

const (
	keptBackups = 30
	// backupName is a layout of time, so that names sort by age.
	backupName = "2006-01-02 15.04.05.000" + Extension
)

// BackupErr says why the backup of the latest action failed, or is nil. That never stops the action.
func (f *File) BackupErr() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.backupErr
}

// backUp copies the league, as an action has just left it, into the folder beside it.
func (f *File) backUp() {
	f.mu.Lock()
	defer f.mu.Unlock()
	folder := db.BackupFolder(f.path)
	f.backupErr = f.copyInto(folder)
	if f.backupErr != nil {
		f.backupErr = fmt.Errorf("The league is saved, but its backups in %s could not be kept up: %w.", folder,
			wholefile.Cause(f.backupErr))
	}
}

func (f *File) copyInto(folder string) error {
	// An absolute path cannot be taken for a "file:" address.
	folder, err := filepath.Abs(folder)
	if err != nil {
		return err
	}
	if err := os.Mkdir(folder, 0o755); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	earlier, err := backupsIn(folder)
	if err != nil {
		return err
	}
	// A backup is never named before an earlier one, even when the clock has been put back.
	name := f.now().Format(backupName)
	if len(earlier) > 0 && name <= slices.Max(earlier) {
		last, _ := time.Parse(backupName, slices.Max(earlier)) // backupsIn has parsed it.
		name = last.Add(time.Millisecond).Format(backupName)
	}
	err = wholefile.Create(filepath.Join(folder, name), func(temp string) error {
		return sqlfile.HoldingLocks(func() error {
			_, err := f.conn.Exec("VACUUM INTO ?", temp)
			return err
		})
	})
	if err != nil {
		return err
	}
	for _, old := range earlier[:max(len(earlier)+1-keptBackups, 0)] {
		err = errors.Join(err, os.Remove(filepath.Join(folder, old)))
	}
	return errors.Join(err, wholefile.Sweep(folder))
}

// backupsIn names a folder's backups, the oldest first.
func backupsIn(folder string) (names []string, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if _, other := time.Parse(backupName, entry.Name()); other == nil {
			names = append(names, entry.Name())
		}
	}
	return names, err
}
