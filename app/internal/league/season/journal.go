package season

import (
	"database/sql"
	"errors"
	"maps"
	"time"

	"muster/app/internal/league"
	"muster/internal/sqlfile"
)

// Change saves an edit of a private copy as one action. A refusal, or an edit that changes nothing, writes nothing.
func (f *File) Change(words string, edit func(*league.League) error) error {
	_, err := f.act(func(l *league.League) (string, error) { return words, edit(l) })
	return err
}

// act is Change for an edit that finds its own words. It gives them back, or none when nothing changed.
func (f *File) act(edit func(*league.League) (string, error)) (done string, err error) {
	err = f.transaction(false, func(tx *sql.Tx, before parts) error {
		l, err := before.league()
		if err != nil {
			return sqlfile.Damaged(f.path, err)
		}
		words, err := edit(l)
		if err != nil {
			return err
		}
		after, err := partsOf(l, before)
		if err != nil || maps.Equal(before, after) {
			return err
		}
		done = words
		return record(tx, words, f.now(), before, after)
	})
	if err != nil || done == "" {
		return "", err
	}
	f.backUp()
	return done, nil
}

// record journals the parts that differ as a new action, and carries it out. What was undone can no longer be redone.
func record(tx *sql.Tx, words string, now time.Time, before, after parts) error {
	if _, err := tx.Exec("DELETE FROM action WHERE undone"); err != nil {
		return err
	}
	var id int64
	err := tx.QueryRow("INSERT INTO action (at, words, seal) VALUES (?, ?, ?) RETURNING id",
		now.Format(time.RFC3339), words, after.seal()).Scan(&id)
	if err != nil {
		return err
	}
	sides := [2]parts{before, after}
	for added, side := range sides {
		for name, row := range side {
			if sides[1-added][name] == row {
				continue
			}
			_, err := tx.Exec("INSERT INTO journal VALUES (?, ?, ?, ?, ?)", id, added, name, row.position, row.body)
			if err != nil {
				return err
			}
		}
	}
	return replay(tx, id, forwards)
}

// direction is a way through the journal.
type direction struct {
	verb string
	// adds picks the side of the journal that is put in place, and query finds the action that is next.
	adds  bool
	query string
}

var (
	backwards = direction{"undo", false, "SELECT id, words FROM action WHERE id > 1 AND NOT undone ORDER BY id DESC"}
	forwards  = direction{"redo", true, "SELECT id, words FROM action WHERE undone ORDER BY id"}
)

type historyLine struct {
	id    int64
	words string
}

// next gives the action that would be undone or redone, which is zero when there is none.
func next(tx *sql.Tx, way direction) (a historyLine, err error) {
	err = tx.QueryRow(way.query+" LIMIT 1").Scan(&a.id, &a.words)
	if errors.Is(err, sql.ErrNoRows) {
		return a, nil
	}
	return a, err
}

func replay(tx *sql.Tx, id int64, way direction) error {
	for _, statement := range []string{
		"DELETE FROM part WHERE name IN (SELECT name FROM journal WHERE action = ?1 AND added <> ?2)",
		"INSERT INTO part SELECT name, position, body FROM journal WHERE action = ?1 AND added = ?2",
		"UPDATE action SET undone = NOT ?2 WHERE id = ?1",
	} {
		if _, err := tx.Exec(statement, id, way.adds); err != nil {
			return err
		}
	}
	return nil
}

// Undo takes back the latest action, and gives its words.
func (f *File) Undo() (string, error) { return f.step(backwards) }

// Redo puts back the action that was undone last, and gives its words.
func (f *File) Redo() (string, error) { return f.step(forwards) }

func (f *File) step(way direction) (string, error) {
	var a historyLine
	err := f.transaction(false, func(tx *sql.Tx, _ parts) (err error) {
		if a, err = next(tx, way); err == nil && a.id == 0 {
			return refuse(NothingToUndo, "There is nothing to %s.", way.verb)
		}
		if err == nil {
			err = replay(tx, a.id, way)
		}
		if err == nil {
			// A damaged journal must not spoil a sound league.
			_, err = readParts(tx)
		}
		return sqlfile.Unreadable(f.path, err)
	})
	if err != nil {
		return "", err
	}
	f.backUp()
	return a.words, nil
}
