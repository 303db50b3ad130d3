package db

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"muster/internal/wholefile"
)

// Extension ends the name of an event file.
const Extension = ".muster"

const (
	keptBackups = 30
	stampLayout = "2006-01-02 15.04.05.000"
	latest      = "latest"
	replaced    = "replaced by a restore"
)

// Backup is one copy of an event in its backup folder.
type Backup struct {
	Path     string
	At       time.Time
	Occasion string
}

// BackupFolder is where an event's backups go: beside it.
func BackupFolder(path string) string { return strings.TrimSuffix(path, Extension) + " backups" }

// Backups lists an event's backups, the newest first. It works when the event itself is damaged or gone.
func Backups(path string) ([]Backup, error) {
	entries, err := os.ReadDir(BackupFolder(path))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var backups []Backup
	for _, entry := range entries {
		name, isEvent := strings.CutSuffix(entry.Name(), Extension)
		// A file that has gone since the listing was pruned by another Muster.
		if info, gone := entry.Info(); isEvent && gone == nil {
			b := Backup{Path: filepath.Join(BackupFolder(path), entry.Name()), At: info.ModTime(), Occasion: name}
			if _, notStamped := time.Parse(stampLayout, name[:min(len(name), len(stampLayout))]); notStamped == nil {
				b.Occasion = strings.TrimSpace(name[len(stampLayout):])
			}
			backups = append(backups, b)
		}
	}
	slices.SortFunc(backups, func(a, b Backup) int { return cmp.Or(b.At.Compare(a.At), strings.Compare(b.Path, a.Path)) })
	return backups, explain(BackupFolder(path), err)
}

// stamped gives a name in the backup folder that no earlier backup has.
func stamped(path, occasion string, now time.Time) string {
	for ; ; now = now.Add(time.Millisecond) {
		name := filepath.Join(BackupFolder(path), now.Format(stampLayout)+" "+occasion+Extension)
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}

// BackUp adds a rolling backup, named for its time and occasion, and removes the oldest beyond those kept.
func (s *Store) BackUp(occasion string) (string, error) {
	to := stamped(s.path, occasion, s.options.Now())
	if err := s.copyTo(to); err != nil {
		return "", err
	}
	return to, s.prune()
}

// BackUpLatest renews the one backup that follows every change, and gives its path.
func (s *Store) BackUpLatest() (string, error) {
	to := filepath.Join(BackupFolder(s.path), latest+Extension)
	return to, s.copyTo(to)
}

// copyTo reads through a connection of its own, so it can run while the store is in a transaction.
func (s *Store) copyTo(to string) error {
	err := os.Mkdir(filepath.Dir(to), 0o755)
	if err == nil || errors.Is(err, fs.ErrExist) {
		err = wholefile.Replace(to, func(temp string) error {
			conn, err := connect(s.path, "ro")
			if err != nil {
				return err
			}
			// An absolute path cannot be taken for a "file:" address.
			if temp, err = filepath.Abs(temp); err == nil {
				_, err = conn.Exec("VACUUM INTO ?", temp)
			}
			return errors.Join(err, conn.Close())
		})
	}
	if err != nil {
		return fmt.Errorf("No backup could be made in %s: %w.", filepath.Dir(to), wholefile.Cause(err))
	}
	return nil
}

func (s *Store) prune() error {
	backups, err := Backups(s.path)
	errs := []error{err}
	remove := func(path string) {
		if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
			errs = append(errs, explain(path, err))
		}
	}
	// Only backups taken before a change roll. What a restore replaced, and what the organiser asked for, stay.
	rolling := slices.DeleteFunc(backups, func(b Backup) bool { return !strings.HasPrefix(b.Occasion, "before ") })
	for _, old := range rolling[min(keptBackups, len(rolling)):] {
		remove(old.Path)
	}
	entries, err := os.ReadDir(BackupFolder(s.path))
	for _, entry := range entries {
		temporary, _ := filepath.Match(wholefile.Pattern+"*", entry.Name()) // The pattern is sound.
		if info, gone := entry.Info(); temporary && gone == nil && time.Since(info.ModTime()) > time.Hour {
			remove(filepath.Join(BackupFolder(s.path), entry.Name()))
		}
	}
	return errors.Join(append(errs, err)...)
}

// Restore puts a backup in the place of an event that is not open, and gives the path at which the replaced file is kept.
func Restore(path, backup string, options Options) (kept string, err error) {
	options.ReadOnly = false
	if _, err := inspect(backup); err != nil {
		return "", err
	}
	err = wholefile.Replace(path, func(temp string) error {
		if err := wholefile.Copy(backup, temp); err != nil {
			return err
		}
		if err := verify(temp, options); err != nil {
			return fmt.Errorf("The backup %s cannot be restored, so nothing was changed. %w", backup, err)
		}
		if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
			return os.RemoveAll(path + "-journal")
		}
		kept = stamped(path, replaced, time.Now())
		if err := os.MkdirAll(BackupFolder(path), 0o755); err != nil {
			return err
		}
		if err := wholefile.Copy(path, kept); err != nil {
			return err
		}
		// A journal left by a crash belongs to the old file, and would be played into the restored one.
		if err := os.Rename(path+"-journal", kept+"-journal"); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	})
	return kept, explain(path, err)
}

func verify(path string, options Options) error {
	s, err := Open(path, options)
	if err != nil {
		return err
	}
	_, err = s.State()
	return errors.Join(err, s.Close(), os.RemoveAll(BackupFolder(path)))
}
