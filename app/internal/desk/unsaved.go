package desk

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"muster/app/internal/crash"
	"muster/db"
	"muster/internal/wholefile"
)

// Unsaved is a kind of work that is not in the event file, and yet must survive closing and a crash.
type Unsaved string

// The kinds of unsaved work.
const (
	UnsavedSlips Unsaved = "slips"
	UnsavedDraft Unsaved = "draft"
)

// Keep sets unsaved work aside in the backups folder, in place of what was kept before. With nil it forgets the work.
// It never waits for the disk: a failure shows in BackupStatus. A read-only desk keeps nothing.
func (d *Desk) Keep(what Unsaved, content []byte) {
	if !d.ReadOnly {
		d.keeper.keep(what, slices.Clone(content))
	}
}

// Kept gives the work that was last kept, in this run or an earlier one, or nil. A read-only desk has none.
func (d *Desk) Kept(what Unsaved) ([]byte, error) {
	if d.ReadOnly {
		return nil, nil
	}
	return d.keeper.kept(what)
}

// keeper writes unsaved work away from whoever typed it.
type keeper struct {
	folder  string
	working sync.Mutex

	mu sync.Mutex
	// due holds the work that is not known to be on disk. An entry stays until it has been written.
	due     map[Unsaved]*[]byte
	waiting bool
	err     error
}

func newKeeper(event string) *keeper {
	return &keeper{folder: db.BackupFolder(event), due: map[Unsaved]*[]byte{}}
}

// path does not end as an event's does, so the file is never listed as a backup.
func (k *keeper) path(what Unsaved) string {
	return filepath.Join(k.folder, "unsaved "+string(what)+".json")
}

func (k *keeper) keep(what Unsaved, content []byte) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.due[what] = &content
	if !k.waiting {
		k.waiting = true
		go k.flush()
	}
}

func (k *keeper) kept(what Unsaved) ([]byte, error) {
	k.mu.Lock()
	due := k.due[what]
	k.mu.Unlock()
	if due != nil {
		return slices.Clone(*due), nil
	}
	content, err := os.ReadFile(k.path(what))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("The unsaved %s in %s could not be read: %w.", what, k.folder, wholefile.Cause(err))
	}
	return content, nil
}

// flush writes what is due, after waiting for any write that is under way.
func (k *keeper) flush() {
	k.working.Lock()
	defer k.working.Unlock()
	k.mu.Lock()
	due := maps.Clone(k.due)
	k.waiting = false
	k.mu.Unlock()

	var failures []error
	for what, content := range due {
		if err := crash.Survive(func() error { return k.write(what, *content) }); err != nil {
			failures = append(failures,
				fmt.Errorf("The unsaved %s could not be kept in %s: %w.", what, k.folder, wholefile.Cause(err)))
			delete(due, what)
		}
	}

	k.mu.Lock()
	defer k.mu.Unlock()
	maps.DeleteFunc(k.due, func(what Unsaved, content *[]byte) bool { return due[what] == content })
	k.err = errors.Join(failures...)
}

func (k *keeper) write(what Unsaved, content []byte) error {
	if content == nil {
		if err := os.Remove(k.path(what)); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	if err := os.MkdirAll(k.folder, 0o755); err != nil {
		return err
	}
	return wholefile.Write(k.path(what), func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

func (k *keeper) trouble() error {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.err
}
