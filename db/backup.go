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
// Files that a restore replaced or that were set aside come last, as they must not be taken for the latest backup.
func Backups(path string) ([]Backup, error) { return backupsIn(BackupFolder(path)) }

func backupsIn(folder string) ([]Backup, error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var backups []Backup
	for _, entry := range entries {
		name, isEvent := strings.CutSuffix(entry.Name(), Extension)
		// A file that has gone since the listing was pruned by another Muster.
		if info, gone := entry.Info(); isEvent && gone == nil && !info.IsDir() {
			b := Backup{Path: filepath.Join(folder, entry.Name()), At: info.ModTime(), Occasion: name}
			if _, notStamped := time.Parse(stampLayout, name[:min(len(name), len(stampLayout))]); notStamped == nil {
				b.Occasion = strings.TrimSpace(name[len(stampLayout):])
			}
			backups = append(backups, b)
		}
	}
	last := map[string]int{setAside: 1, replaced: 2}
	slices.SortFunc(backups, func(a, b Backup) int {
		return cmp.Or(last[a.Occasion]-last[b.Occasion], b.At.Compare(a.At), strings.Compare(b.Path, a.Path))
	})
	return backups, explain(folder, err)
}

// stampedIn gives a name in a folder that no earlier backup has.
func stampedIn(folder, occasion string, now time.Time) string {
	for ; ; now = now.Add(time.Millisecond) {
		name := filepath.Join(folder, now.Format(stampLayout)+" "+occasion+Extension)
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}

// BackUp adds a rolling backup, named for its time and occasion, and removes the oldest beyond those kept.
func (s *Store) BackUp(occasion string) (string, error) { return s.rollingBackup(occasion, true) }

func (s *Store) rollingBackup(occasion string, onlyIfSound bool) (string, error) {
	to := stampedIn(BackupFolder(s.path), occasion, s.options.Now())
	if err := s.copyTo(to, onlyIfSound); err != nil {
		return "", err
	}
	if !onlyIfSound {
		return to, nil // A copy that may be damaged pushes no sound one out.
	}
	return to, s.prune(to)
}

// BackUpLatest renews the one backup that follows every change, and gives its path.
func (s *Store) BackUpLatest() (string, error) {
	to := filepath.Join(BackupFolder(s.path), latest+Extension)
	return to, s.copyTo(to, true)
}

// copyTo also makes the backup folder.
func (s *Store) copyTo(to string, onlyIfSound bool) error {
	err := os.Mkdir(filepath.Dir(to), 0o755)
	if err == nil || errors.Is(err, fs.ErrExist) {
		err = s.place(to, func(temp string) error { return s.fill(temp, onlyIfSound) })
	}
	if err != nil && !errors.Is(err, ErrDamaged) {
		return fmt.Errorf("No backup could be made in %s: %w.", filepath.Dir(to), wholefile.Cause(err))
	}
	return err
}

// prune spares the backup just made, which looks the oldest when the clock has been put back.
func (s *Store) prune(made string) error {
	backups, err := Backups(s.path)
	errs := []error{err}
	remove := func(path string) {
		if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
			errs = append(errs, explain(path, err))
		}
	}
	// Only backups taken before a change roll. What a restore replaced, and what the organiser asked for, stay.
	rolling := slices.DeleteFunc(backups, func(b Backup) bool {
		return b.Path == made || !strings.HasPrefix(b.Occasion, "before ")
	})
	for _, old := range rolling[min(keptBackups-1, len(rolling)):] {
		remove(old.Path)
	}
	return errors.Join(append(errs, wholefile.Sweep(BackupFolder(s.path)))...)
}
