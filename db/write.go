package db

import (
	"database/sql"
	"errors"

	"muster/scoring"
)

// ErrLocked refuses a change to an event that has been locked.
var ErrLocked = errors.New("The event is locked. Unlock it to change anything.")

// Change is what an edit did.
type Change struct {
	// Words describe it in the history.
	Words string
	// Backup, when set, is the occasion of a backup to take before the change is saved.
	Backup string
}

// Edit changes a private copy of the event. It may be run more than once.
type Edit func(*scoring.Event) (Change, error)

// Written is the outcome of an edit. Before and After are the same when it changed nothing.
type Written struct {
	Before, After *State
	// BackupErr is why the backup that was asked for failed. That never stops the change.
	BackupErr error
}

var errPreview = errors.New("only a preview")

// Write saves an edit, with its journal and its line of history, all or nothing.
func (s *Store) Write(edit Edit) (Written, error) { return s.Amend(edit.amendment()) }

// Amend is Write for an edit that may change the entries too. Those changes are saved only if the event changes.
func (s *Store) Amend(edit Amendment) (w Written, err error) {
	err = s.transaction(false, func(tx *sql.Tx) error {
		w, err = s.write(tx, edit, true)
		return err
	}, func() { s.keep(w.After) })
	return w, err
}

// Preview makes the same write and rolls it back.
func (s *Store) Preview(edit Edit) (w Written, err error) {
	err = s.transaction(false, func(tx *sql.Tx) error {
		if w, err = s.write(tx, edit.amendment(), false); err != nil {
			return err
		}
		return errPreview
	}, nil)
	if errors.Is(err, errPreview) {
		err = nil
	}
	return w, err
}

func (s *Store) write(tx *sql.Tx, edit Amendment, keep bool) (Written, error) {
	before, err := s.current(tx)
	if err != nil {
		return Written{}, err
	}
	w := Written{Before: before, After: before}
	if before.Desk.Locked {
		return w, ErrLocked
	}
	event, entries := before.Event.Clone(), Entries{}
	change, err := edit(before, event, entries)
	if err != nil {
		return w, err
	}
	if err := event.Validate(); err != nil {
		return w, err
	}
	removed, added, err := difference(before.Event, event)
	if err != nil || len(removed)+len(added) == 0 {
		return w, err
	}
	// Facts can still be taken down in a damaged file. Nothing as grave as to need a backup is built on its figures.
	if change.Backup != "" && before.damage != nil {
		return w, before.damage
	}
	if keep && change.Backup != "" {
		// Nothing is written yet and no other writer can start, so another connection sees the event as it was.
		_, w.BackupErr = s.BackUp(change.Backup)
	}
	w.After = new(*before)
	w.After.Event, w.After.Undo, w.After.Redo = event, change.Words, ""
	return w, s.save(tx, w, removed, added, entries)
}

func (s *Store) save(tx *sql.Tx, w Written, removed, added rows, changes Entries) error {
	if err := apply(tx, removed, added); err != nil {
		return err
	}
	if err := rereadVP(tx, w.Before.Event, w.After.Event); err != nil {
		return err
	}
	entries, err := writeEntries(tx, w.Before.Entries, changes)
	if err != nil {
		return err
	}
	if entries != nil {
		w.After.Entries = entries
	}
	return journal(tx, w.After.Undo, s.options.Now(), removed, added)
}

// rereadVP gives each new result the VP of the view, so that the standings never show any other.
func rereadVP(tx *sql.Tx, before, after *scoring.Event) error {
	view, err := tx.Prepare("SELECT vp FROM seat_vp WHERE game = ? AND seat = ?")
	if err != nil {
		return err
	}
	old := gamesOf(before)
	for id, table := range gamesOf(after) {
		if was := old[id]; table.Result == nil || was != nil && was.Result == table.Result {
			continue
		}
		result := *table.Result
		result.Scores = append([]scoring.Score(nil), result.Scores...)
		for seat := range result.Scores {
			if err := view.QueryRow(id, seat+1).Scan(&result.Scores[seat].VP); err != nil {
				return err
			}
		}
		table.Result = &result
	}
	return view.Close()
}
