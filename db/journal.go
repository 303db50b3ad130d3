package db

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"
)

// apply is the one way in which an event's rows are written: by an edit, by undo and by redo.
// Every removal comes before any addition, so unique columns can trade values.
func apply(tx *sql.Tx, removed, added rows) error {
	changes := newSums()
	for _, t := range journalled {
		if err := t.remove(tx, changes, removed[t.name]); err != nil {
			return err
		}
	}
	for _, t := range journalled {
		if err := t.insert(tx, changes, added[t.name]...); err != nil {
			return err
		}
	}
	return errors.Join(changes.save(tx), stamp(tx))
}

// remove takes out the rows with the same keys as those given, and takes what they held off the sums.
func (t table) remove(tx *sql.Tx, changes *sums, all []row) error {
	statement := fmt.Sprintf("DELETE FROM %s WHERE %s = ? RETURNING *", t.name, strings.Join(t.key, " = ? AND "))
	for _, r := range all {
		if err := changes.query(tx, t.name, -1, statement, r[:min(len(t.key), len(r))]...); err != nil {
			return err
		}
	}
	return nil
}

func (t table) insert(tx *sql.Tx, changes *sums, all ...row) error {
	if len(all) == 0 {
		return nil
	}
	marks := strings.Repeat(", ?", max(len(all[0])-1, 0))
	if err := execEach(tx, fmt.Sprintf("INSERT INTO %s VALUES (?%s)", t.name, marks), all); err != nil {
		return err
	}
	for _, r := range all {
		changes.add(t.name, r, 1)
	}
	return nil
}

func execEach(tx *sql.Tx, statement string, all []row) error {
	prepared, err := tx.Prepare(statement)
	if err != nil {
		return err
	}
	for _, r := range all {
		if _, err := prepared.Exec(r...); err != nil {
			return err
		}
	}
	return prepared.Close()
}

// ActionState says whether an action is in force.
type ActionState string

// The states of an action.
const (
	Done   ActionState = "done"
	Undone ActionState = "undone"
	// Abandoned actions were undone and then overtaken by a new one, so they cannot be redone.
	Abandoned ActionState = "abandoned"
	// Noted actions are in the history but not in the journal, such as the making of the event.
	Noted ActionState = "note"
)

// Action is one line of the history.
type Action struct {
	Number int64
	At     time.Time
	Words  string
	State  ActionState
}

func addAction(tx *sql.Tx, words string, state ActionState, now time.Time) (int64, error) {
	result, err := tx.Exec("INSERT INTO action (at, words, state) VALUES (?, ?, ?)",
		now.Format(time.RFC3339), words, string(state))
	if err != nil {
		return 0, err
	}
	return result.LastInsertId()
}

func journal(tx *sql.Tx, words string, now time.Time, removed, added rows) error {
	changes := newSums()
	const overtaken = "DELETE FROM journal WHERE action IN (SELECT id FROM action WHERE state = 'undone') RETURNING *"
	if err := changes.query(tx, journalTable.name, -1, overtaken); err != nil {
		return err
	}
	if _, err := tx.Exec("UPDATE action SET state = 'abandoned' WHERE state = 'undone'"); err != nil {
		return err
	}
	id, err := addAction(tx, words, Done, now)
	if err != nil {
		return err
	}
	out, errOut := json.Marshal(removed)
	in, errIn := json.Marshal(added)
	if err := errors.Join(errOut, errIn); err != nil {
		return err
	}
	if err := journalTable.insert(tx, changes, row{id, string(out), string(in)}); err != nil {
		return err
	}
	return changes.save(tx)
}

func readRows(text string) (rows, error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	var all rows
	err := decoder.Decode(&all)
	for _, table := range all {
		for _, r := range table {
			for i, value := range r {
				if number, ok := value.(json.Number); ok && err == nil {
					r[i], err = number.Int64()
				}
			}
		}
	}
	return all, err
}

const (
	latestDone     = "(SELECT max(id) FROM action WHERE state = 'done')"
	earliestUndone = "(SELECT min(id) FROM action WHERE state = 'undone')"
)

func readEnds(tx *sql.Tx, state *State) error {
	words := func(id string) string { return "coalesce((SELECT words FROM action WHERE id = " + id + "), '')" }
	return tx.QueryRow("SELECT "+words(latestDone)+", "+words(earliestUndone)).Scan(&state.Undo, &state.Redo)
}

// Undo takes back the latest action, and gives its words.
func (s *Store) Undo() (string, error) {
	return s.replay("SELECT id, words, added, removed", latestDone, Undone, "There is nothing to undo.")
}

// Redo puts back the action that was undone last, and gives its words.
func (s *Store) Redo() (string, error) {
	return s.replay("SELECT id, words, removed, added", earliestUndone, Done, "There is nothing to redo.")
}

func (s *Store) replay(columns, which string, becomes ActionState, none string) (words string, err error) {
	var after *State
	err = s.transaction(false, func(tx *sql.Tx) error {
		before, err := s.current(tx)
		if err != nil {
			return err
		}
		if before.Desk.Locked {
			return ErrLocked
		}
		// Rows from a damaged journal would go into the event with sound checksums.
		if err := cmp.Or(before.damage, s.unreadable(verifyTables(tx, journalTable))); err != nil {
			return err
		}
		var id int64
		var out, in string
		err = tx.QueryRow(columns+" FROM action JOIN journal ON action = id WHERE id = "+which).Scan(&id, &words, &out, &in)
		if errors.Is(err, sql.ErrNoRows) {
			return errors.New(none)
		}
		if err != nil {
			return err
		}
		removed, errOut := readRows(out)
		added, errIn := readRows(in)
		if err := errors.Join(errOut, errIn); err != nil {
			return damaged(s.name, err)
		}
		if err := apply(tx, removed, added); err != nil {
			return s.unreadable(err)
		}
		if _, err := tx.Exec("UPDATE action SET state = ? WHERE id = ?", string(becomes), id); err != nil {
			return err
		}
		after, err = s.readState(source{tx: tx})
		return err
	}, func() { s.keep(after) })
	return words, err
}

// History lists every action, the oldest first.
func (s *Store) History() (actions []Action, err error) {
	err = s.transaction(true, func(tx *sql.Tx) error {
		actions, err = readHistory(tx)
		return s.unreadable(err)
	}, nil)
	return actions, err
}

func readHistory(tx *sql.Tx) (actions []Action, err error) {
	var a Action
	var at string
	const query = "SELECT id, at, words, state FROM action ORDER BY id"
	err = each(tx, query, row{&a.Number, &at, &a.Words, &a.State}, func() (err error) {
		a.At, err = time.Parse(time.RFC3339, at)
		actions = append(actions, a)
		return err
	})
	return actions, err
}

// checkJournal sees that the history can be read, and that each step of undo and redo has its rows.
func checkJournal(tx *sql.Tx) error {
	_, err := readHistory(tx)
	var out, in string
	const query = `SELECT coalesce(removed, ''), coalesce(added, '')
		FROM action LEFT JOIN journal ON action = id WHERE state IN ('done', 'undone')`
	return errors.Join(err, each(tx, query, row{&out, &in}, func() error {
		_, errOut := readRows(out)
		_, errIn := readRows(in)
		return errors.Join(errOut, errIn)
	}))
}
