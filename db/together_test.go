package db

import (
	"database/sql"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

// asIfLarge has every file read by several connections until the test ends.
func asIfLarge(t *testing.T) {
	usually := largeFile
	largeFile = 0
	t.Cleanup(func() { largeFile = usually })
}

func TestAnEventIsTheSameWhenReadSideBySide(t *testing.T) {
	path := created(t, t.TempDir())
	want, summary := sure(read(path, usual)), sure(opened(t, path, usual).Summary())
	asIfLarge(t)
	s := opened(t, path, usual)
	equal(t, reflect.DeepEqual(sure(s.State()).Event.Rounds, want.Event.Rounds), true)
	equal(t, reflect.DeepEqual(sure(s.Summary()).Rounds, summary.Rounds), true)
	sure(s.Write(bonus("fair play")))
	equal(t, len(sure(read(sure(s.BackUpLatest()), usual)).Event.Adjustments), 1)
}

func TestDamageInAnyLaneRefusesTheEventAndItsBackup(t *testing.T) {
	asIfLarge(t)
	for _, statement := range []string{
		"UPDATE fact SET value = value + 5 WHERE field = 'kills'",
		"UPDATE line SET words = 'Other words'",
		"UPDATE seat SET kills = kills + 5",
		"UPDATE player SET club = 'Anvil'",
	} {
		path := created(t, t.TempDir())
		meddle(t, path, statement)
		s := opened(t, path, usual)
		fails(t, errOf(s.State()), "table is not as Muster wrote it")
		equal(t, errors.Is(errOf(s.BackUpLatest()), ErrDamaged), true)
	}
}

func TestAChangedViewIsDamage(t *testing.T) {
	for _, change := range []string{"replace(sql, '/ 2', '/ 3')", "substr(sql, 1, instr(sql, 'WHERE game.ending') - 1)"} {
		path := created(t, t.TempDir())
		meddle(t, path, "PRAGMA writable_schema = 1; UPDATE sqlite_schema SET sql = "+change+" WHERE name = 'seat_vp'")
		s := opened(t, path, usual)
		fails(t, errOf(s.Summary()), "is damaged", "seat_vp")
		fails(t, errOf(s.State()), "is damaged", "seat_vp")
	}
}

func TestAJobKeepsToTheTransactionWhenAnotherConnectionWouldNotSeeTheSame(t *testing.T) {
	for name, c := range map[string]struct {
		meanwhile       string
		replaced, aside bool
	}{
		"nothing":       {meanwhile: "SELECT 1", aside: true},
		"a write":       {meanwhile: "INSERT INTO stamp (stamp, given_up) VALUES (7, 0)"},
		"another event": {meanwhile: "SELECT 1", replaced: true},
		// With no cache to speak of, SQLite takes the whole file long before it commits.
		"a lock": {meanwhile: "PRAGMA cache_size = 1; CREATE TABLE filler AS SELECT zeroblob(200000)"},
	} {
		t.Run(name, func(t *testing.T) {
			path := created(t, t.TempDir())
			conn := sure(connect(path, false, usualPatience))
			if c.replaced {
				path = created(t, t.TempDir())
			}
			var used []*sql.Tx
			ok(t, inTransaction(conn, false, func(tx *sql.Tx) error {
				sure(tx.Exec(c.meanwhile))
				err := source{tx, path}.together(func(own *sql.Tx) error {
					used = append(used, own)
					return nil
				}, func(*sql.Tx) error { return nil })
				equal(t, len(used) == 1 && (used[0] != tx) == c.aside, true)
				return err
			}))
			ok(t, conn.Close())
		})
	}
}

func TestAPanicInAJobReachesTheCaller(t *testing.T) {
	path := created(t, t.TempDir())
	ok(t, peek(path, usual, func(tx *sql.Tx) error {
		defer func() { equal(t, strings.Contains(fmt.Sprint(recover()), "a fault of its own"), true) }()
		return source{tx, path}.together(
			func(*sql.Tx) error { panic("a fault of its own") }, func(*sql.Tx) error { return nil })
	}))
}
