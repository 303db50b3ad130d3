package desk

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"muster/app/internal/crash"
	"muster/db"
	"muster/internal/wholefile"
)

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

func (c *copier) trouble() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return errors.Join(cmp.Or(c.copyErr, c.rollingErr), c.asides)
}
