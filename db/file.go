package db

import (
	"bytes"
	"crypto/rand"
	"database/sql"
	"embed"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"muster/internal/wholefile"
	"muster/scoring"
)

// applicationID is "MUST" in the header of every event file.
const applicationID = 0x4d555354

//go:embed migrations/*.sql
var embedded embed.FS

// migrations holds one script for each version of the format, in order of their names.
var migrations fs.FS = embedded

func scripts() ([]string, error) { return fs.Glob(migrations, "migrations/*.sql") }

// header is what the start of a file says. SQLite counts its writes there.
type header struct {
	version int
	writes  uint32
}

func inspect(path string) (version int, err error) {
	head, err := readHeader(path)
	return head.version, err
}

// special are the kinds of file that hold no event. A file in the cloud is irregular on Windows, and may well hold one.
const special = fs.ModeType &^ fs.ModeIrregular

// readHeader does without SQLite, so that a file that is not ours is never opened as a database.
func readHeader(path string) (header, error) {
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return header{}, missing(path)
	} else if err == nil && info.Mode()&special != 0 {
		return header{}, fmt.Errorf("%s %w: it is a folder or a device.", path, ErrForeign)
	}
	file, err := os.Open(path)
	if err != nil {
		return header{}, explain(path, err)
	}
	defer closeKeepingLocks(file)
	start, err := io.ReadAll(io.LimitReader(file, 100))
	if err != nil {
		return header{}, explain(path, err)
	}
	if len(start) < 100 || !bytes.HasPrefix(start, []byte("SQLite format 3\x00")) ||
		binary.BigEndian.Uint32(start[68:]) != applicationID {
		const sentence = "%s %w, or is damaged beyond recognition. It has been left untouched."
		return header{}, fmt.Errorf(sentence, path, ErrForeign)
	}
	return header{int(binary.BigEndian.Uint32(start[60:])), binary.BigEndian.Uint32(start[24:])}, nil
}

// IsEvent reports whether a file is an event of any version, whatever it is called.
func IsEvent(path string) bool {
	_, err := inspect(path)
	return err == nil
}

// dsn always asks for write access, which a reader needs too, to roll back what a killed writer left half done.
// SQLite settles for reading where it cannot write.
func dsn(absolute string, queryOnly bool, patience time.Duration) string {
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
			"foreign_keys(1)", "synchronous(EXTRA)", "fullfsync(1)", "cache_size(-16000)",
		}}
	if queryOnly {
		query.Add("_pragma", "query_only(1)")
	}
	return (&url.URL{Scheme: "file", Path: path, RawQuery: query.Encode()}).String()
}

func connect(path string, queryOnly bool, patience time.Duration) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	conn, err := sql.Open("sqlite", dsn(absolute, queryOnly, patience))
	if err != nil {
		return nil, err
	}
	conn.SetMaxOpenConns(1)
	return conn, nil
}

// inTransaction commits when work succeeds. Writers wait their turn at the start, never half way.
func inTransaction(conn *sql.DB, readOnly bool, work func(*sql.Tx) error) error {
	return holdingLocks(func() error { return commitOrRollBack(conn, readOnly, work) })
}

func commitOrRollBack(conn *sql.DB, readOnly bool, work func(*sql.Tx) error) (err error) {
	tx, err := conn.BeginTx(background, &sql.TxOptions{ReadOnly: readOnly})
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

// runScripts runs the migrations that the file has not had yet.
func runScripts(tx *sql.Tx) error {
	names, err := scripts()
	if err != nil {
		return err
	}
	version, err := formatOf(tx)
	if err != nil {
		return err
	}
	for ; version < len(names); version++ {
		script, err := fs.ReadFile(migrations, names[version])
		if err != nil {
			return err
		}
		stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d;", applicationID, version+1)
		if _, err := tx.Exec(string(script) + "\n" + stamp); err != nil {
			return err
		}
	}
	return nil
}

// begin gives an empty file its tables and its id.
func begin(tx *sql.Tx) error {
	if err := runScripts(tx); err != nil {
		return err
	}
	first := newSums()
	_, err := tx.Exec("INSERT INTO identity VALUES (1, ?)", rand.Text())
	return errors.Join(err, first.scan(tx, deskTable), first.save(tx))
}

// Create writes a new event file, whole or not at all. It never overwrites. words begin its history.
func Create(path string, e *scoring.Event, words string, now time.Time) error {
	if err := e.Validate(); err != nil {
		return err
	}
	err := wholefile.Create(path, func(temp string) error {
		if _, err := os.Lstat(path); err == nil {
			return fs.ErrExist
		}
		// An event of this name may have been deleted after a crash, and its journal left.
		if err := unlessMissing(os.Remove(path + journalSuffix)); err != nil {
			return err
		}
		conn, err := connect(temp, false, usualPatience)
		if err != nil {
			return err
		}
		return errors.Join(inTransaction(conn, false, func(tx *sql.Tx) error {
			if err := begin(tx); err != nil {
				return err
			}
			_, added, err := difference(nil, e)
			if err != nil {
				return err
			}
			if err := apply(tx, nil, added); err != nil {
				return err
			}
			_, err = addAction(tx, words, Noted, now)
			return err
		}), conn.Close())
	})
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and Muster never overwrites an event. Choose another name.", path)
	}
	return explain(path, err)
}
