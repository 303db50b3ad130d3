package db

import (
	"database/sql"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"time"

	"muster/scoring"
)

// Desk is what an event file keeps outside the journal, where undo does not reach it.
type Desk struct {
	Locked bool `json:"locked,omitempty"`
	// PIN is a salted hash, or empty.
	PIN string `json:"pin,omitempty"`
	// CopyFolder is the second folder for backups, or empty.
	CopyFolder string    `json:"copy_folder,omitempty"`
	Clock      Clock     `json:"clock,omitzero"`
	Queries    []Query   `json:"queries,omitempty"`
	Tracked    []Tracked `json:"tracked,omitempty"`
}

// Tracked is a game that is being followed move by move, and has no result yet.
type Tracked struct {
	Round   int                `json:"round"`
	Players []scoring.PlayerID `json:"players"`
	// Progress means something only to the game's tracker.
	Progress json.RawMessage `json:"progress"`
}

// Clock is the round clock. It keeps the time at which it runs out, so it goes on while Muster is closed.
type Clock struct {
	// Round is the round that the clock was set for.
	Round int `json:"round"`
	// Ends is zero while the clock is stopped, and Left is then the time on it.
	Ends time.Time     `json:"ends,omitzero"`
	Left time.Duration `json:"left"`
}

// Query is a player's doubt about a result. It keeps the name as text, so that it outlives any undo.
type Query struct {
	At      time.Time `json:"at"`
	Player  string    `json:"player"`
	Round   int       `json:"round"`
	Table   int       `json:"table"`
	Words   string    `json:"words"`
	Settled bool      `json:"settled,omitempty"`
}

func readDesk(tx *sql.Tx, read *sums) (desk Desk, err error) {
	var id int64
	var text string
	if err := tx.QueryRow("SELECT id, state FROM desk").Scan(&id, &text); err != nil {
		return desk, err
	}
	read.add(deskTable.name, row{id, text}, 1)
	err = json.Unmarshal([]byte(text), &desk)
	return desk, err
}

func writeDesk(tx *sql.Tx, desk Desk) error {
	text, err := json.Marshal(desk)
	if err != nil {
		return err
	}
	changes, stored := newSums(), row{int64(1), string(text)}
	if err := deskTable.remove(tx, changes, []row{stored}); err != nil {
		return err
	}
	if err := deskTable.insert(tx, changes, stored); err != nil {
		return err
	}
	return changes.save(tx)
}

// SetDesk changes what is kept outside the journal. A note, if given, goes into the history, unless nothing changed.
func (s *Store) SetDesk(note string, change func(*Desk) error) error {
	var after *State
	return s.transaction(false, func(tx *sql.Tx) error {
		before, err := s.current(tx)
		if err != nil {
			return err
		}
		after = new(*before)
		after.Desk.Queries, after.Desk.Tracked = slices.Clone(after.Desk.Queries), slices.Clone(after.Desk.Tracked)
		if err := change(&after.Desk); err != nil {
			return err
		}
		if reflect.DeepEqual(after.Desk, before.Desk) {
			after = before
			return nil
		}
		if err = errors.Join(writeDesk(tx, after.Desk), stamp(tx)); err == nil && note != "" {
			_, err = addAction(tx, note, Noted, s.options.Now())
		}
		return err
	}, func() { s.keep(after) })
}
