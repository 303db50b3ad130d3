// Package sqlfile is what events and leagues share as SQLite files: the header, the connection, transactions,
// and the words for a failure.
package sqlfile

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"muster/internal/say"
)

// DSN always asks for write access, which a reader needs too, to roll back what a killed writer left half done.
// SQLite settles for reading where it cannot write.
func DSN(absolute string, queryOnly bool, patience time.Duration) string {
	path := filepath.ToSlash(absolute)
	if !strings.HasPrefix(path, "/") {
		path = "/" + path // A Windows drive letter.
	}
	// The rollback journal, not WAL, so that a copy of the open file holds every saved result.
	// EXTRA is FULL and also syncs the journal's removal, without which a power cut could take back the last action.
	// On macOS only fullfsync reaches the disk itself.
	query := url.Values{"mode": {"rw"}, "_txlock": {"immediate"}, "_dqs": {"0"},
		"_pragma": {
			fmt.Sprintf("busy_timeout(%d)", patience.Milliseconds()),
			"foreign_keys(1)", "synchronous(EXTRA)", "fullfsync(1)",
		}}
	if queryOnly {
		// Such a connection goes through the file once, in order, and a cache would only take up memory.
		query["_pragma"] = append(query["_pragma"], "query_only(1)", "cache_size(32)")
	} else {
		query.Add("_pragma", "cache_size(-16000)")
	}
	return (&url.URL{Scheme: "file", Path: path, RawQuery: query.Encode()}).String()
}

// Connect gives the one connection to a file that exists.
func Connect(path string, queryOnly bool, patience time.Duration) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	conn, err := sql.Open("sqlite", DSN(absolute, queryOnly, patience))
	if err != nil {
		return nil, err
	}
	conn.SetMaxOpenConns(1)
	return conn, nil
}

// InTransaction commits when work succeeds. Writers wait their turn at the start, never half way.
func InTransaction(conn *sql.DB, readOnly bool, work func(*sql.Tx) error) error {
	return HoldingLocks(func() error { return commitOrRollBack(conn, readOnly, work) })
}

func commitOrRollBack(conn *sql.DB, readOnly bool, work func(*sql.Tx) error) (err error) {
	tx, err := conn.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: readOnly})
	if err != nil {
		return err
	}
	defer func() {
		// SQLite has already rolled back after some failures, and the first error says more than a second would.
		if undone := tx.Rollback(); err == nil && !errors.Is(undone, sql.ErrTxDone) {
			err = undone
		}
	}()
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// CheckPages runs quick_check or integrity_check, and gives the first fault.
func CheckPages(tx *sql.Tx, pragma string) error {
	var verdict string
	if err := tx.QueryRow("PRAGMA " + pragma + "(1)").Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return errors.New("SQLite says: " + say.Tidy(strings.TrimPrefix(verdict, "*** in database main ***")))
}
