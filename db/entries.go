package db

import (
	"database/sql"
	"errors"
	"maps"

	"muster/scoring"
)

// Entries are texts by key that are kept outside the journal, and carry over a restore. Their keeper gives them
// meaning. Among changes to them, an empty text removes its key.
type Entries map[string]string

func readEntries(tx *sql.Tx, read *sums) (Entries, error) {
	var key, value string
	entries := Entries{}
	read.of[entryTable.name] = 0
	return entries, each(tx, entryTable.selectAll(), row{&key, &value}, func() error {
		read.add(entryTable.name, row{key, value}, 1)
		entries[key] = value
		return nil
	})
}

// writeEntries saves changes, and gives the entries as they then are, or nil if they were so already.
func writeEntries(tx *sql.Tx, before, changes Entries) (Entries, error) {
	var out, in []row
	for key, value := range changes {
		if before[key] == value {
			continue
		}
		out = append(out, row{key})
		if value != "" {
			in = append(in, row{key, value})
		}
	}
	if len(out) == 0 {
		return nil, nil
	}
	after := Entries{}
	maps.Copy(after, before)
	for key, value := range changes {
		after[key] = value
		if value == "" {
			delete(after, key)
		}
	}
	sums := newSums()
	if err := entryTable.remove(tx, sums, out); err != nil {
		return nil, err
	}
	return after, errors.Join(entryTable.insert(tx, sums, in...), sums.save(tx), stamp(tx))
}

// Put changes the entries alone, in one transaction with the state that change is shown. It reports whether any did.
func (s *Store) Put(change func(before *State, changes Entries) error) (changed bool, err error) {
	var after *State
	err = s.transaction(false, func(tx *sql.Tx) error {
		before, err := s.current(tx)
		if err != nil {
			return err
		}
		after, changed = before, false
		if before.damage != nil {
			return before.damage
		}
		changes := Entries{}
		if err := change(before, changes); err != nil {
			return err
		}
		entries, err := writeEntries(tx, before.Entries, changes)
		if entries != nil {
			after, changed = new(*before), true
			after.Entries = entries
		}
		return err
	}, func() { s.keep(after) })
	return changed && err == nil, err
}

// Amendment is an Edit that also sees the state, and may change the entries along with the event.
type Amendment func(before *State, e *scoring.Event, changes Entries) (Change, error)

func (edit Edit) amendment() Amendment {
	return func(_ *State, e *scoring.Event, _ Entries) (Change, error) { return edit(e) }
}
