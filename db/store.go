// Package db keeps an event in one SQLite file. Every change is one
// transaction that also journals its rows, so any change can be undone.
package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"muster/scoring"
)

var background = context.Background()

// Options say how an event is opened.
type Options struct {
	Games    []scoring.Game
	ReadOnly bool
	// Now is the clock for the history and for backups. It defaults to time.Now.
	Now func() time.Time
}

// State is everything in an event file at one moment. It is never changed once handed out.
type State struct {
	Event *scoring.Event
	Desk  Desk
	// Undo and Redo are the words of the actions that would be taken back and put back, or empty.
	Undo, Redo string
}

// Store is an open event file. It is safe for concurrent use, and other programs may have the file open too.
type Store struct {
	path    string
	options Options

	mu      sync.Mutex
	conn    *sql.DB
	file    os.FileInfo
	state   *State
	version int64
	checked bool
}

// Open opens an event, after a backup and a migration if it is of an older format.
// A file that is damaged, foreign or newer is refused and left untouched.
func Open(path string, options Options) (*Store, error) {
	if options.Now == nil {
		options.Now = time.Now
	}
	s := &Store{path: path, options: options}
	if err := s.open(); err != nil {
		return nil, explain(path, errors.Join(err, s.Close()))
	}
	return s, nil
}

func (s *Store) open() error {
	version, err := inspect(s.path)
	if err != nil {
		return err
	}
	known, err := scripts()
	if err != nil {
		return err
	}
	mode := "rw"
	switch {
	case version > len(known):
		return fmt.Errorf("%s %w. Update Muster to open it. It has been left untouched.", s.path, ErrNewer)
	case version < 1:
		return damaged(s.path, errors.New("it has no format version"))
	case s.options.ReadOnly && version < len(known):
		return fmt.Errorf("%s is of an older format. Open it once in Muster's main window to bring it up to date.", s.path)
	case s.options.ReadOnly:
		mode = "ro"
	}
	if s.file, err = os.Stat(s.path); err != nil {
		return err
	}
	// Windows reads a file's identity only when it is first compared, which must be while the path is still this file.
	os.SameFile(s.file, s.file)
	s.state, s.checked = nil, false
	if s.conn, err = connect(s.path, mode); err != nil || version == len(known) {
		return err
	}
	if _, err := s.BackUp("before upgrade"); err != nil {
		return fmt.Errorf("The event was not upgraded. %w", err)
	}
	return inTransaction(s.conn, false, migrate)
}

// Close closes the file. Everything confirmed is on disk already.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.conn == nil {
		return nil
	}
	return s.conn.Close()
}

// transaction runs work alone, on the file that now has the event's name: a restore or a fresh copy may have replaced it.
// saved runs once the work is committed, before anyone else can look.
func (s *Store) transaction(readOnly bool, work func(*sql.Tx) error, saved func()) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !readOnly && s.options.ReadOnly {
		return fmt.Errorf("%s is open for viewing only.", s.path)
	}
	now, err := os.Stat(s.path)
	if err == nil && !os.SameFile(now, s.file) {
		if err = s.conn.Close(); err == nil {
			err = s.open()
		}
	}
	if err == nil {
		err = inTransaction(s.conn, readOnly, work)
	}
	if err == nil && saved != nil {
		saved()
	}
	return explain(s.path, err)
}

// current gives the state of the file, reading it again only when another connection has written to it.
func (s *Store) current(tx *sql.Tx) (*State, error) {
	var version int64
	if err := tx.QueryRow("SELECT data_version FROM pragma_data_version, desk").Scan(&version); err != nil {
		return nil, s.unreadable(err)
	}
	if s.state != nil && version == s.version {
		return s.state, nil
	}
	if !s.checked {
		if err := checkPages(tx, "quick_check"); err != nil {
			return nil, s.unreadable(err)
		}
		s.checked = true
	}
	state, err := s.readState(tx)
	if err == nil {
		s.state, s.version = state, version
	}
	return state, err
}

func (s *Store) readState(tx *sql.Tx) (*State, error) {
	event, err := load(tx, s.options.Games, true)
	if err != nil {
		return nil, s.unreadable(err)
	}
	state := &State{Event: event}
	if state.Desk, err = readDesk(tx); err != nil {
		return nil, s.unreadable(err)
	}
	return state, readEnds(tx, state)
}

// State gives the event as it now is. The same pointer comes back until something changes.
func (s *Store) State() (state *State, err error) {
	err = s.transaction(true, func(tx *sql.Tx) error {
		state, err = s.current(tx)
		return err
	}, nil)
	return state, err
}

// Summary reads only what standings and pairing need, which is several times quicker:
// its results have their scores and flags, but neither the facts of their boards nor their lines.
func (s *Store) Summary() (event *scoring.Event, err error) {
	err = s.transaction(true, func(tx *sql.Tx) error {
		event, err = load(tx, s.options.Games, false)
		return s.unreadable(err)
	}, nil)
	return event, err
}

// Check goes through every page and every reference of the file.
func (s *Store) Check() error {
	return s.transaction(true, func(tx *sql.Tx) error {
		if err := checkPages(tx, "integrity_check"); err != nil {
			return s.unreadable(err)
		}
		var broken int
		err := tx.QueryRow("SELECT count(*) FROM pragma_foreign_key_check").Scan(&broken)
		if err == nil && broken > 0 {
			err = fmt.Errorf("%d rows refer to rows that are not there", broken)
		}
		return s.unreadable(err)
	}, nil)
}

func checkPages(tx *sql.Tx, pragma string) error {
	var verdict string
	if err := tx.QueryRow("PRAGMA " + pragma + "(1)").Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return errors.New(scoring.Tidy(verdict))
}
