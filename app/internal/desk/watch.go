package desk

import (
	"sync"
	"time"

	"muster/app/internal/crash"
)

// pollEvery is how often a desk with watchers looks for the writes of other programs.
const pollEvery = time.Second

// watchers are those who are told of each change.
type watchers struct {
	mu    sync.Mutex
	wakes map[chan struct{}]bool
	// poll is set while there are any.
	poll *time.Timer
	// seen is what the poll last found: nil when the file could not be read.
	seen *Snapshot
}

// Watch gives a channel that is sent a value after each change: at once for this desk's own, and within a second for
// another program's. Changes that come faster than they are taken count as one. It is closed by stop, or with the desk.
func (d *Desk) Watch() (changes <-chan struct{}, stop func()) {
	w, wake := &d.watchers, make(chan struct{}, 1)
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.wakes == nil {
		w.wakes = map[chan struct{}]bool{}
	}
	w.wakes[wake] = true
	if w.poll == nil {
		w.poll = time.AfterFunc(pollEvery, d.poll)
	}
	return wake, func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.drop(wake)
	}
}

func (w *watchers) drop(wake chan struct{}) {
	if w.wakes[wake] {
		delete(w.wakes, wake)
		close(wake)
	}
	if len(w.wakes) == 0 && w.poll != nil {
		w.poll.Stop()
		w.poll = nil
	}
}

func (w *watchers) close() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for wake := range w.wakes {
		w.drop(wake)
	}
}

func (w *watchers) tell() {
	for wake := range w.wakes {
		select {
		case wake <- struct{}{}:
		default:
		}
	}
}

func (d *Desk) poll() {
	var now *Snapshot
	// A failure is a change like any other: each watcher meets it when it asks for the snapshot.
	_ = crash.Survive(func() (err error) {
		now, err = d.Snapshot()
		return err
	})
	w := &d.watchers
	w.mu.Lock()
	defer w.mu.Unlock()
	if now != w.seen {
		w.seen = now
		w.tell()
	}
	if w.poll != nil {
		w.poll.Reset(pollEvery)
	}
}

// changed follows each of this desk's own writes.
func (d *Desk) changed(backupErr error) {
	d.copier.changed(backupErr)
	d.watchers.tellAll()
}

func (w *watchers) tellAll() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.tell()
}
