package db

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"muster/scoring"
)

var usual = Options{Games: []scoring.Game{scoring.KingsOfWar()}}

// sure gives a value that the test cannot go on without. Its panic fails the test, and shows the line.
func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func errOf[T any](_ T, err error) error { return err }

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fails(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, w := range words {
		if err == nil || !strings.Contains(err.Error(), w) {
			t.Fatalf("got the error %v, want one with %q", err, w)
		}
	}
}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %.300s, want %.300s", fmt.Sprint(got), fmt.Sprint(want))
	}
}

// sample is 20 players after a round of Push.
func sample() *scoring.Event {
	e, random := sure(scoring.NewEvent(scoring.KingsOfWar(), "Cup", 1)), rand.New(rand.NewPCG(1, 1))
	e.Settings.Schedule[0], e.Rounds = "push", []scoring.Round{{Number: 1}}
	for id := range scoring.PlayerID(20) {
		e.Players = append(e.Players,
			scoring.Player{ID: id + 1, Details: scoring.Details{Name: fmt.Sprint("Player ", id+1)}, Status: scoring.Active})
		if id%2 == 1 {
			table := scoring.Table{Number: int(id+1) / 2, Players: []scoring.PlayerID{id, id + 1}}
			table.Result = sure(e.Score(1, table, e.Game.Invent(e, e.Rules(1), table.Players, random)))
			e.Rounds[0].Tables = append(e.Rounds[0].Tables, table)
		}
	}
	return e
}

func created(t *testing.T, folder string) string {
	path := filepath.Join(folder, "Cup"+Extension)
	ok(t, Create(path, sample(), "Created", time.Now()))
	return path
}

func opened(t *testing.T, path string, options Options) *Store {
	t.Helper()
	s, err := Open(path, options)
	ok(t, err)
	t.Cleanup(func() { ok(t, s.Close()) })
	return s
}

func bonus(reason string) Edit {
	return func(e *scoring.Event) (Change, error) {
		e.Adjustments = append(e.Adjustments, scoring.Adjustment{Player: 1, Points: 1, Reason: reason})
		return Change{Words: "Gave a bonus"}, nil
	}
}

func bonuses(s *Store) int { return len(sure(s.State()).Event.Adjustments) }

func contents(path string) string { return string(sure(os.ReadFile(path))) }

// read opens a file afresh, goes through all of it and closes it.
func read(path string, options Options) (*State, error) {
	s, err := Open(path, options)
	if err != nil {
		return nil, err
	}
	state, err := s.State()
	if err == nil {
		err = s.Check()
	}
	return state, errors.Join(err, s.Close())
}

// meddle runs SQL as another program would.
func meddle(t *testing.T, path, statement string) {
	conn := sure(connect(path, false, usualPatience))
	ok(t, errors.Join(errOf(conn.Exec(statement)), conn.Close()))
}

// crashed gives a copy of an event as it would be if the program died in the middle of a statement.
func crashed(t *testing.T, path, statement string) string {
	conn, wreck := sure(connect(path, false, usualPatience)), filepath.Join(t.TempDir(), "Wreck"+Extension)
	// With no cache to speak of, SQLite writes to the file long before it commits.
	sure(conn.Exec("PRAGMA cache_size = 1; BEGIN; " + statement + "; CREATE TABLE filler AS SELECT zeroblob(200000)"))
	ok(t, errors.Join(copyWithJournal(path, wreck), conn.Close()))
	equal(t, contents(wreck) != contents(path) && contents(wreck + journalSuffix)[0] != 0, true)
	return wreck
}
