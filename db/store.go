// Package db keeps an event in one SQLite file. Every change is one
// transaction that also journals its rows, so any change can be undone.
package db

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"muster/scoring"
)

var background = context.Background()

// Options say how an event is opened.
type Options struct {
	Games    []scoring.Game
	ReadOnly bool
	// Now is the clock for the history and for backups. It defaults to time.Now.
	Now func() time.Time
	// Patience is how long to wait for another program that has the file locked, before ErrBusy.
	// It defaults to 20 seconds.
	Patience time.Duration
}

const usualPatience = 20 * time.Second

// State is everything in an event file at one moment. It is never changed once handed out.
type State struct {
	Event *scoring.Event
	Desk  Desk
	// Undo and Redo are the words of the actions that would be taken back and put back, or empty.
	Undo, Redo string
}

// Store is an open event file. It is safe for concurrent use, and other programs may have the file open too.
type Store struct {
	// name is what errors call the file.
	path, name string
	options    Options

	mu     sync.Mutex
	closed bool
	// conn is nil when the next transaction has to open the file afresh.
	conn *sql.DB
	// file is the file as this store last left it.
	file    os.FileInfo
	state   *State
	version int64
	checked bool
}

func (o Options) withDefaults() Options {
	if o.Now == nil {
		o.Now = time.Now
	}
	o.Patience = cmp.Or(o.Patience, usualPatience)
	return o
}

// Close closes the file. Everything confirmed is on disk already.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	return explain(s.name, s.disconnect())
}

func (s *Store) disconnect() error {
	conn := s.conn
	s.conn, s.state = nil, nil
	if conn == nil {
		return nil
	}
	return conn.Close()
}

// refresh connects to the file that now has the event's name. A restore may have replaced it,
// or a fresh copy been written over it, which SQLite cannot tell from the old one.
func (s *Store) refresh() error {
	now, err := os.Stat(s.path)
	same := err == nil && s.file != nil && os.SameFile(now, s.file)
	if same && s.conn != nil && now.Size() == s.file.Size() && now.ModTime().Equal(s.file.ModTime()) {
		return nil
	}
	s.checked = s.checked && same && now.Size() >= s.file.Size()
	if err := s.disconnect(); err != nil {
		return err
	}
	if err := s.open(); err != nil {
		return errors.Join(err, s.disconnect())
	}
	return nil
}

// transaction runs work alone. saved runs once the work is committed, before anyone else can look.
func (s *Store) transaction(readOnly bool, work func(*sql.Tx) error, saved func()) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return fmt.Errorf("%s has been closed.", s.name)
	}
	if !readOnly && s.options.ReadOnly {
		return fmt.Errorf("%s is open for viewing only.", s.name)
	}
	err := s.attempt(readOnly, work)
	if fault, ok := errors.AsType[*sqlite.Error](err); ok && fault.Code()&0xff == codes.SQLITE_READONLY {
		// The connection may date from when the file was read-only.
		err = s.attempt(readOnly, work)
	}
	if err == nil && saved != nil {
		saved()
	}
	// If the file cannot be looked at now, the next transaction finds out why.
	if now, gone := os.Stat(s.path); !readOnly && gone == nil && os.SameFile(now, s.file) {
		s.file = now
	}
	return explain(s.name, err)
}

func (s *Store) attempt(readOnly bool, work func(*sql.Tx) error) error {
	if err := s.refresh(); err != nil {
		return err
	}
	err := inTransaction(s.conn, readOnly, work)
	if _, failed := errors.AsType[*sqlite.Error](err); failed {
		// A connection stays read-only, or tied to a stick that was pulled out, after the fault is put right.
		s.checked = false
		return errors.Join(err, s.disconnect())
	}
	return err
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
	// A newer Muster may have upgraded the file since it was opened.
	if _, err := s.readFormat(tx); err != nil {
		return nil, err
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
	return state, s.unreadable(readEnds(tx, state))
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
