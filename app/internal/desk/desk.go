// Package desk is the organiser's desk: every use-case, free of any window or
// terminal. A change is an Action, which a Desk can preview or do.
package desk

import (
	"errors"
	"sync"
	"time"

	"muster/db"
	"muster/internal/formats"
	"muster/internal/matchday"
	"muster/scoring"
)

// Extension ends the name of an event file.
const Extension = db.Extension

// The parts of an event file that the window and the commands show.
type (
	// Query is a player's doubt about a result.
	Query = db.Query
	// Clock is the round clock.
	Clock = db.Clock
	// Backup is one copy of an event.
	Backup = db.Backup
	// HistoryLine is one line of the history.
	HistoryLine = db.Action
)

// Muster makes and opens events.
type Muster struct {
	// Games starts with the default one.
	Games []scoring.Game
	Now   func() time.Time
	// Patience is how long to wait for another program that has an event locked, or 0 for the usual time.
	Patience time.Duration
	// LibraryPath is the folder of the user's own definitions. Without one there is no library.
	LibraryPath string
}

// Desk is one open event. It is safe for concurrent use.
type Desk struct {
	Muster
	// Path is the event's file.
	Path     string
	ReadOnly bool

	store    *db.Store
	copier   *copier
	keeper   *keeper
	watchers watchers
	putting  sync.Mutex

	mu   sync.Mutex
	from *db.State
	snap *Snapshot
}

// Open opens an event for work.
func (m Muster) Open(path string) (*Desk, error) { return m.open(path, false) }

// View opens an event so that nothing can change it.
func (m Muster) View(path string) (*Desk, error) { return m.open(path, true) }

func (m Muster) options(readOnly bool) db.Options {
	return db.Options{Games: m.Games, ReadOnly: readOnly, Now: m.Now, Patience: m.Patience}
}

func (m Muster) open(path string, readOnly bool) (*Desk, error) {
	store, err := db.Open(path, m.options(readOnly))
	if err != nil {
		return nil, err
	}
	d := &Desk{Muster: m, Path: path, ReadOnly: readOnly, store: store, keeper: newKeeper(path)}
	d.copier = &copier{desk: d}
	return d, nil
}

// Close finishes any backup that is due, writes the unsaved work that was kept, and closes the file.
func (d *Desk) Close() error {
	d.watchers.close()
	d.keeper.flush()
	d.copier.flush()
	return d.store.Close()
}

// Snapshot is the event at one moment. Nothing changes it, so it can be read from any goroutine.
type Snapshot struct {
	*scoring.Event
	// ID tells the event from every other.
	ID             string
	Locked, HasPIN bool
	CopyFolder     string
	Clock          Clock
	Queries        []Query
	Phones         PhoneSettings
	// Undo and Redo are the words of the actions that would be taken back and put back, or empty.
	Undo, Redo string
	// Latest gives the standings with every result so far, worked out once.
	Latest func() []scoring.Standing

	tracked []db.Tracked
	// odd lists the odd slips, worked out once and only if asked for, since that scores every slip again.
	odd func() []Loose

	entries db.Entries
	// These too are worked out once.
	hashes     func() []string
	claims     func() []SlipClaim
	errands    func() []Errand
	lineup     func() []matchday.Match
	matchups   func() []Captaincy
	acceptable func() string
}

// Snapshot gives the event as it now is, whoever changed it. The same pointer comes back until something does.
func (d *Desk) Snapshot() (*Snapshot, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	state, err := d.store.State()
	if err != nil {
		return nil, err
	}
	if state != d.from {
		s := snapshotOf(state)
		if old := d.snap; old != nil && old.Event == s.Event {
			s.Latest, s.odd, s.hashes = old.Latest, old.odd, old.hashes
		}
		d.from, d.snap = state, s
	}
	return d.snap, nil
}

func snapshotOf(state *db.State) *Snapshot {
	e, kept := state.Event, state.Desk
	s := &Snapshot{
		Event: e, ID: state.ID, Undo: state.Undo, Redo: state.Redo, entries: state.Entries,
		Locked: kept.Locked, HasPIN: kept.PIN != "", CopyFolder: kept.CopyFolder, Clock: kept.Clock,
		Queries: kept.Queries, tracked: kept.Tracked,
		Latest: sync.OnceValue(func() []scoring.Standing { return formats.Standings(e, len(e.Rounds)) }),
		odd:    sync.OnceValue(func() []Loose { return oddSlips(e) }),
		hashes: sync.OnceValue(func() []string { return scenarioHashes(e) }),
	}
	s.Phones, _ = settingShelf.get(state.Entries, "")
	s.claims, s.errands = sync.OnceValue(s.findClaims), sync.OnceValue(s.findErrands)
	s.lineup = sync.OnceValue(func() []matchday.Match { return matchday.Of(e, len(e.Rounds)) })
	s.matchups = sync.OnceValue(s.findMatchClaims)
	s.acceptable = sync.OnceValue(s.countAcceptable)
	return s
}

// Summary reads only what standings and pairing need, for a command that needs no more. Its results have no boards
// and no sums.
func (d *Desk) Summary() (*scoring.Event, error) { return d.store.Summary() }

// Action is one change to an event: one line of history, and one step of undo.
type Action struct{ edit db.Edit }

// action makes an Action of a function that changes the event and says what it did.
func action(edit func(*scoring.Event) (string, error)) Action {
	return Action{func(e *scoring.Event) (db.Change, error) {
		words, err := edit(e)
		return db.Change{Words: words}, err
	}}
}

// backedUp has a backup taken before the action is saved.
func (a Action) backedUp(occasion string) Action {
	return Action{func(e *scoring.Event) (db.Change, error) {
		change, err := a.edit(e)
		change.Backup = occasion
		return change, err
	}}
}

// Do saves an action, all or nothing. It gives the action's line of history, which is empty when nothing changed.
func (d *Desk) Do(a Action) (string, error) {
	return d.amend(func(before *db.State, e *scoring.Event, changes db.Entries) (db.Change, error) {
		change, err := a.admitted(e)
		if err != nil || len(before.Entries) == 0 {
			return change, err
		}
		s := snapshotOf(before)
		followClaims(s, e, changes)
		followErrands(s, e, changes)
		followMatchups(s, e, changes)
		followExplorations(s, e, changes)
		return change, followPlayers(s, e, changes)
	})
}

func (d *Desk) amend(edit db.Amendment) (string, error) {
	w, err := d.store.Amend(edit)
	if err != nil || w.After == w.Before {
		return "", err
	}
	d.changed(w.BackupErr)
	return w.After.Undo, nil
}

// EditRecords saves a change to a campaign's records. change sees the whole event, and only its Records are kept.
func (d *Desk) EditRecords(words string, change func(*scoring.Event) error) error {
	_, err := d.Do(action(func(e *scoring.Event) (string, error) {
		draft := e.Clone()
		err := change(draft)
		e.Records = draft.Records
		return words, err
	}))
	return err
}

// Undo takes back the latest action, and gives its words.
func (d *Desk) Undo() (string, error) { return d.replayed(d.store.Undo()) }

// Redo puts back the action that was undone last, and gives its words.
func (d *Desk) Redo() (string, error) { return d.replayed(d.store.Redo()) }

func (d *Desk) replayed(words string, err error) (string, error) {
	if err == nil {
		d.changed(nil)
	}
	return words, err
}

// History lists every action, the oldest first.
func (d *Desk) History() ([]HistoryLine, error) { return d.store.History() }

// Unusable reports whether an error refuses the event's file itself, so that a backup is worth offering.
func Unusable(err error) bool {
	return errors.Is(err, db.ErrDamaged) || errors.Is(err, db.ErrForeign) || errors.Is(err, db.ErrNewer)
}

// Busy reports whether an error says that another program has the event locked.
func Busy(err error) bool { return errors.Is(err, db.ErrBusy) }
