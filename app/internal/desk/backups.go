package desk

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"muster/app/internal/crash"
	"muster/db"
	"muster/internal/say"
	"muster/internal/wholefile"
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

// copier renews the latest backup and the copy in the second folder after every change, away from whoever made it.
type copier struct {
	desk    *Desk
	working sync.Mutex
	swept   []string

	mu                          sync.Mutex
	due                         *time.Timer
	dueBy                       time.Time
	rollingErr, copyErr, asides error
}

func (c *copier) changed(rollingErr error) {
	c.mu.Lock()
	c.rollingErr = rollingErr
	c.mu.Unlock()
	c.soon(copyDelay)
}

// soon makes a copy due within some time.
func (c *copier) soon(delay time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch by := time.Now().Add(delay); {
	case c.due == nil:
		c.due, c.dueBy = time.AfterFunc(delay, c.flush), by
	case by.Before(c.dueBy):
		c.due.Reset(delay)
		c.dueBy = by
	}
}

// flush does what is due now, after waiting for any copy that is under way.
func (c *copier) flush() {
	c.working.Lock()
	defer c.working.Unlock()
	c.mu.Lock()
	due := c.due
	c.due = nil
	c.mu.Unlock()
	if due == nil {
		return
	}
	due.Stop()
	err := crash.Survive(c.copy)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.copyErr = err
}

// retry makes the copy due again if the last one failed. With onlyIfAway it does so only if the second folder was
// missing.
func (c *copier) retry(onlyIfAway bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.copyErr != nil && c.due == nil && (!onlyIfAway || errors.Is(c.copyErr, fs.ErrNotExist)) {
		c.due = time.AfterFunc(copyDelay, c.flush)
	}
}

// copy goes by way of the local backup. Without one, as when the laptop's disk is full,
// the stick matters all the more and is written directly.
func (c *copier) copy() error {
	store := c.desk.store
	defer c.noteAsides()
	s, err := c.desk.Snapshot()
	var local string
	var localErr error
	if err == nil {
		local, localErr = store.BackUpLatest()
	}
	if damage := cmp.Or(err, localErr); errors.Is(damage, db.ErrDamaged) {
		return damagedCopy{c.desk.Path, damage}
	}
	switch {
	case err != nil:
		return err
	case s.CopyFolder == "":
	case localErr == nil:
		err = store.Relay(local, c.desk.CopyPath(s))
	default:
		err = store.Copy(c.desk.CopyPath(s))
	}
	if err != nil {
		err = fmt.Errorf("The copy to %s failed: %w. Is the stick in, and has it room?", s.CopyFolder, wholefile.Cause(err))
	}
	if err = errors.Join(localErr, err); err != nil {
		return err
	}
	return c.sweep(filepath.Dir(c.desk.Path), db.BackupFolder(c.desk.Path), s.CopyFolder)
}

// damagedCopy says that the copies were left alone, because the event is damaged.
type damagedCopy struct {
	path  string
	cause error
}

func (d damagedCopy) Error() string {
	return d.path + " is damaged, so its backups were not renewed and the sound ones stay. Restore the latest."
}

func (d damagedCopy) Unwrap() error { return d.cause }

// sweep clears each folder, once, of what killed programs left.
func (c *copier) sweep(folders ...string) (err error) {
	for _, folder := range folders {
		if folder != "" && !slices.Contains(c.swept, folder) {
			c.swept = append(c.swept, folder)
			err = errors.Join(err, wholefile.Sweep(folder))
		}
	}
	return err
}

// noteAsides keeps a warning of each copy that was set aside, for as long as the event is open.
func (c *copier) noteAsides() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, aside := range c.desk.store.Asides() {
		if !aside.Expected {
			c.asides = errors.Join(c.asides, refuse(SetAside, "%s held something that this event lacks: another "+
				"event, or work done on another copy. It has been set aside as %s.", aside.From, filepath.Base(aside.To)))
		}
	}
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

func (c *copier) trouble() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return errors.Join(cmp.Or(c.copyErr, c.rollingErr), c.asides)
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
