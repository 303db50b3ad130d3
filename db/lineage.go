package db

import (
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"math/rand/v2"
)

// firstWithStamps is the first format whose files have an id, stamps and checksums.
const firstWithStamps = 2

// tip says which event a file holds, and how far it has got.
type tip struct {
	event string
	// stamp is that of the last write. A file of format 1 has none, and its last line of history stands in.
	stamp     sql.NullInt64
	action    int64
	at, words string
}

func formatOf(tx *sql.Tx) (version int, err error) {
	err = tx.QueryRow("PRAGMA user_version").Scan(&version)
	return version, err
}

// derivedID is the id of an event that was made without one. Every copy of it gets the same.
func derivedID(tx *sql.Tx) (string, error) {
	var origin string
	err := tx.QueryRow(`SELECT json_extract(settings, '$.seed') || ' ' || at || ' ' || words
		FROM event, action ORDER BY action.id LIMIT 1`).Scan(&origin)
	sum := sha256.Sum256([]byte(origin))
	return hex.EncodeToString(sum[:16]), err
}

func readID(tx *sql.Tx) (id string, err error) {
	err = tx.QueryRow("SELECT event FROM identity").Scan(&id)
	return id, err
}

func readTip(tx *sql.Tx) (t tip, err error) {
	version, err := formatOf(tx)
	if err != nil {
		return t, err
	}
	err = tx.QueryRow("SELECT id, at, words FROM action ORDER BY id DESC LIMIT 1").Scan(&t.action, &t.at, &t.words)
	if err != nil {
		return t, err
	}
	if version < firstWithStamps {
		t.event, err = derivedID(tx)
		return t, err
	}
	if t.event, err = readID(tx); err != nil {
		return t, err
	}
	err = tx.QueryRow("SELECT (SELECT stamp FROM stamp WHERE NOT given_up ORDER BY id DESC LIMIT 1)").Scan(&t.stamp)
	return t, err
}

// kinship says what a file knows of another copy.
type kinship int

const (
	// stranger is another event, or this one with changes that the file lacks.
	stranger kinship = iota
	// givenUp has changes that the file lacks because a restore took them back.
	givenUp
	// ancestor holds nothing that the file lacks.
	ancestor
)

// kin compares another copy's tip with the file of a transaction.
func kin(tx *sql.Tx, other tip) (kinship, error) {
	own, err := readTip(tx)
	if err != nil || own.event != other.event {
		return stranger, err
	}
	var gone bool
	switch {
	case !other.stamp.Valid:
		const query = "SELECT 0 FROM action WHERE id = ? AND at = ? AND words = ?"
		err = tx.QueryRow(query, other.action, other.at, other.words).Scan(&gone)
	case !own.stamp.Valid:
		return stranger, nil
	default:
		err = tx.QueryRow("SELECT given_up FROM stamp WHERE stamp = ? ORDER BY id DESC LIMIT 1", other.stamp).Scan(&gone)
	}
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return stranger, nil
	case gone:
		return givenUp, err
	}
	return ancestor, err
}

// stamp marks a write.
func stamp(tx *sql.Tx) error {
	_, err := tx.Exec("INSERT INTO stamp (stamp, given_up) VALUES (?, 0)", rand.Int64())
	return err
}

// peek reads a file of any format that is not open as a Store, and lets go of it at once.
func peek(path string, options Options, read func(*sql.Tx) error) error {
	if _, err := inspect(path); err != nil {
		return err
	}
	conn, err := connect(path, true, options.Patience)
	if err != nil {
		return err
	}
	return errors.Join(inTransaction(conn, true, read), conn.Close())
}

func tipOf(path string, options Options) (t tip, err error) {
	err = peek(path, options, func(tx *sql.Tx) error {
		t, err = readTip(tx)
		return err
	})
	return t, err
}

func kinOf(path string, other tip, options Options) (k kinship, err error) {
	err = peek(path, options, func(tx *sql.Tx) error {
		k, err = kin(tx, other)
		return err
	})
	return k, err
}
