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
	"sync/atomic"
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
	// ID tells the event from every other, and is the same in all its copies.
	ID      string
	Entries Entries

	// damage is why the event's figures cannot be trusted, or nil.
	damage error
}

// Store is an open event file. It is safe for concurrent use, and other programs may have the file open too.
type Store struct {
	// name is what errors call the file.
	path, name string
	options    Options

	// last is the state that was last read or written, for readers who come while a write is under way.
	last atomic.Pointer[State]
	// reading keeps readers of the state from taking each other for a writer.
	reading sync.Mutex

	asideMu sync.Mutex
	asides  []Aside

	mu     sync.Mutex
	closed bool
	// conn is nil when the next transaction has to open the file afresh.
	conn *sql.DB
	// detached is true while conn is a copy in memory.
	detached bool
	// file is the file as this store last left it, and header as it was opened.
	header  header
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
	s.last.Store(nil)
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
func (s *Store) refresh(toWrite bool) error {
	now, err := os.Stat(s.path)
	same := err == nil && s.file != nil && os.SameFile(now, s.file)
	unchanged := same && s.conn != nil && now.Size() == s.file.Size() && now.ModTime().Equal(s.file.ModTime())
	if unchanged && s.detached {
		head, err := readHeader(s.path)
		unchanged = !toWrite && err == nil && head == s.header
	}
	if unchanged {
		return nil
	}
	s.checked = s.checked && same && now.Size() >= s.file.Size()
	if err := s.disconnect(); err != nil {
		return err
	}
	if err := s.open(toWrite); err != nil {
		return errors.Join(err, s.disconnect())
	}
	return nil
}

// transaction runs work alone. saved runs once the work is committed, before anyone else can look.
func (s *Store) transaction(readOnly bool, work func(*sql.Tx) error, saved func()) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.alone(readOnly, work, saved)
}

// alone is transaction for whoever holds the store's mutex.
func (s *Store) alone(readOnly bool, work func(*sql.Tx) error, saved func()) error {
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
	if err := s.refresh(!readOnly); err != nil {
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
	var state *State
	from := s.source(tx)
	read := func(*sql.Tx) (err error) {
		state, err = s.readState(from)
		return err
	}
	jobs := []job{read}
	if !s.checked {
		jobs = []job{func(tx *sql.Tx) error { return s.unreadable(checkPages(tx, "quick_check")) }, read}
	}
	if err := from.together(jobs...); err != nil {
		return nil, err
	}
	s.keep(state)
	s.version, s.checked = version, true
	return state, nil
}

// source is for a transaction that has written nothing yet.
func (s *Store) source(tx *sql.Tx) source {
	if s.detached {
		return source{tx: tx}
	}
	return sourceIn(tx, s.path, s.file.Size())
}

func (s *Store) keep(state *State) {
	s.state = state
	s.last.Store(state)
}

func (s *Store) readState(from source) (*State, error) {
	e, read, err := load(from, s.options.Games, true)
	if err != nil {
		return nil, s.unreadable(err)
	}
	state, tx := &State{Event: e}, from.tx
	if state.Desk, err = readDesk(tx, read); err != nil {
		return nil, s.unreadable(err)
	}
	if state.ID, err = readID(tx); err != nil {
		return nil, s.unreadable(err)
	}
	if state.Entries, err = readEntries(tx, read); err != nil {
		return nil, s.unreadable(err)
	}
	fault, err := read.compare(tx)
	if fault != nil {
		state.damage = damaged(s.name, fault)
	}
	return state, s.unreadable(errors.Join(err, readEnds(tx, state)))
}

// State gives the event as it now is. The same pointer comes back until something changes.
// It never waits behind this store's own write: it then gives the event as it was before that.
func (s *Store) State() (state *State, err error) {
	s.reading.Lock()
	defer s.reading.Unlock()
	if !s.mu.TryLock() {
		if state = s.last.Load(); state != nil {
			return sound(state)
		}
		s.mu.Lock()
	}
	defer s.mu.Unlock()
	err = s.alone(true, func(tx *sql.Tx) error {
		state, err = s.current(tx)
		return err
	}, nil)
	if err != nil {
		s.last.Store(nil)
		return nil, err
	}
	s.last.Store(state)
	return sound(state)
}

func sound(state *State) (*State, error) {
	if state.damage != nil {
		return nil, state.damage
	}
	return state, nil
}

// Summary reads only what standings and pairing need, which is quicker:
// its results have their scores and flags, but neither the facts of their boards nor their lines.
func (s *Store) Summary() (event *scoring.Event, err error) {
	err = s.transaction(true, func(tx *sql.Tx) error {
		e, read, err := load(s.source(tx), s.options.Games, false)
		if err != nil {
			return s.unreadable(err)
		}
		fault, err := read.compare(tx)
		if err = errors.Join(fault, err); err == nil {
			event = e
		}
		return s.unreadable(err)
	}, nil)
	return event, err
}
