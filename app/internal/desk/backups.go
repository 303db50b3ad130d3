package desk

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"muster/db"
	"muster/internal/say"
)

// copyDelay lets the screen redraw, and a burst of changes finish, before the event is copied.
const copyDelay = 400 * time.Millisecond

// entryCopyDelay is longer, since a copy holds up every write, and phones may send many things a second.
const entryCopyDelay = 5 * time.Second

// BackupStatus says how fresh the backups are. A time is zero when there is no such backup.
type BackupStatus struct {
	Local, Second time.Time
	// Trouble is why the last backup failed, or why unsaved work could not be kept, or nil.
	Trouble error
}

// AcknowledgeAsides ends the warnings about the copies that have been set aside so far.
func (d *Desk) AcknowledgeAsides() {
	d.copier.mu.Lock()
	defer d.copier.mu.Unlock()
	d.copier.asides = nil
}

// CopyPath is the event's copy in the second folder. Its seed tells it from another event of the same name.
// A copy that someone has gone on working in has backups of its own, and is never overwritten.
func (d *Desk) CopyPath(s *Snapshot) string {
	name := fmt.Sprintf("%s (copy %04x", strings.TrimSuffix(filepath.Base(d.Path), Extension), uint16(s.Settings.Seed))
	for n, suffix := 2, ""; ; n, suffix = n+1, fmt.Sprint("-", n) {
		path := filepath.Join(s.CopyFolder, name+suffix+")"+Extension)
		if _, err := os.Stat(db.BackupFolder(path)); err != nil {
			return path
		}
	}
}

// FinishBackups waits for the backups that are due, or that failed last time, and says why they failed if they did.
func (d *Desk) FinishBackups() error {
	d.copier.retry(false)
	d.copier.flush()
	d.keeper.flush()
	return cmp.Or(d.copier.trouble(), d.keeper.trouble())
}

// BackupStatus looks at the backups on disk, so it is no call for the UI thread.
// When it finds that the second folder is back, the copy there catches up.
func (d *Desk) BackupStatus(s *Snapshot) BackupStatus {
	backups, err := db.Backups(d.Path)
	status := BackupStatus{Trouble: cmp.Or(d.copier.trouble(), d.keeper.trouble(), err)}
	if len(backups) > 0 {
		status.Local = backups[0].At
	}
	if s.CopyFolder == "" {
		return status
	}
	if _, err := os.Stat(s.CopyFolder); err != nil {
		status.Trouble = refuse(FolderAway, "The second folder %s is not there. Is the stick in?", s.CopyFolder)
		return status
	}
	d.copier.retry(true)
	if info, err := os.Stat(d.CopyPath(s)); err == nil {
		status.Second = info.ModTime()
	}
	return status
}

// SetCopyFolder chooses the second folder, or with "" none.
func (d *Desk) SetCopyFolder(folder string) (err error) {
	note := "Stopped copying to a second folder"
	if folder != "" {
		if info, err := os.Stat(folder); err != nil || !info.IsDir() {
			return refuse(FolderAway, "%s is not a folder that can be reached.", folder)
		}
		if folder, err = filepath.Abs(folder); err != nil {
			return err
		}
		note = "Set the second folder for backups"
	}
	return d.setDesk(note, func(kept *db.Desk) error {
		kept.CopyFolder = folder
		return nil
	})
}

// BackUp takes a backup now, which is never pruned, and gives its path.
func (d *Desk) BackUp() (string, error) {
	if d.ReadOnly {
		return "", refuse(ViewOnly, "%s is open for viewing only.", d.Path)
	}
	d.copier.changed(nil)
	return d.store.BackUp("asked for")
}

// Backups lists an event's backups, the newest first, even when the event is damaged or gone.
func Backups(path string) ([]Backup, error) { return db.Backups(path) }

// BestBackup gives the newest sound backup of an event, and how many newer ones are not sound.
// Its Path is empty when there is none.
func (m Muster) BestBackup(path string) (best Backup, unsound int, err error) {
	return db.BestBackup(path, m.options(true))
}

// Restore puts a backup in the place of an event, and gives the path at which the replaced file is kept.
// The second folder, the lock and the PIN stay as they are.
func (m Muster) Restore(path, backup string) (kept string, err error) {
	if _, err := os.Stat(path); err == nil && !db.IsEvent(path) && filepath.Ext(path) != Extension {
		return "", refuse(WrongFile, "%s is not an event, so no backup is restored over it.", path)
	}
	return db.Restore(path, backup, m.options(false))
}

// Stranger warns of a backup that is of another event than the one at path. It is empty for one of the same event,
// and when either file cannot be read: a restore says itself what is wrong with a backup.
func (m Muster) Stranger(path, backup string) string {
	if !db.OtherEvent(path, backup, m.options(true)) {
		return ""
	}
	return fmt.Sprintf("%s is a different event, and no backup of %s.", filepath.Base(backup), filepath.Base(path))
}

// Age gives how long ago something was, as "just now" or "5 min ago".
func Age(then, now time.Time) string {
	switch age := now.Sub(then); {
	case age < time.Minute:
		return "just now"
	case age < 2*time.Hour:
		return fmt.Sprintf("%d min ago", int(age.Minutes()))
	case age < 48*time.Hour:
		return fmt.Sprintf("%d hours ago", int(age.Hours()))
	default:
		return say.Count(int(age.Hours()/24), "day", "days") + " ago"
	}
}
