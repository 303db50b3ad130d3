package db

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
)

// largeFile is the size in bytes from which more connections save more time than they take to open.
var largeFile int64 = 512 << 10

// A job reads, and shares nothing that it writes with any other.
type job = func(*sql.Tx) error

// source is a transaction to read from.
type source struct {
	tx *sql.Tx
	// path names a large file in which other connections may find the same. Otherwise it is empty.
	path string
}

// sourceIn gives the source of a transaction on a file of some size, that has written nothing.
func sourceIn(tx *sql.Tx, path string, size int64) source {
	if size < largeFile {
		return source{tx: tx}
	}
	return source{tx, path}
}

// together runs jobs side by side where it can, and gives the error of the first in the list that has one.
// The last has the transaction, whose lock keeps any writer from changing what the others' connections see.
func (s source) together(jobs ...job) error {
	last := len(jobs) - 1
	done, errs := make([]bool, len(jobs)), make([]error, len(jobs))
	if seen, ok := s.shared(); ok {
		var others sync.WaitGroup
		panics := make([]string, last)
		for i, work := range jobs[:last] {
			others.Go(func() {
				defer func() {
					if cause := recover(); cause != nil {
						panics[i] = fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
					}
				}()
				done[i], errs[i] = s.aside(seen, work)
			})
		}
		done[last], errs[last] = true, jobs[last](s.tx)
		others.Wait()
		if cause := cmp.Or(panics...); cause != "" {
			panic(cause) // Only the caller's goroutine has a guard.
		}
	}
	for i, work := range jobs {
		if !done[i] {
			errs[i] = work(s.tx)
		}
		if errs[i] != nil {
			return errs[i]
		}
	}
	return nil
}

// shared gives the state that other connections must find, if any are to be tried.
func (s source) shared() (seen tip, ok bool) {
	if s.path == "" {
		return seen, false
	}
	seen, err := readTip(s.tx)
	return seen, err == nil && seen.stamp.Valid
}

// aside runs a job on a connection of its own, unless the path now names something else or the file is busy.
// It never waits, as a writer who holds it up is itself waiting for the transaction to end.
// A job that is not done is left to the transaction, which will meet any fault of the file for itself.
func (s source) aside(seen tip, work job) (done bool, err error) {
	conn, err := connect(s.path, true, 0)
	if err != nil {
		return false, err
	}
	err = inTransaction(conn, true, func(tx *sql.Tx) error {
		if found, err := readTip(tx); err != nil || found != seen {
			return err
		}
		done = true
		return work(tx)
	})
	return done, errors.Join(err, conn.Close())
}
