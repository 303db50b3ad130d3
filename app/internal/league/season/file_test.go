package season

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"muster/app/internal/league"
	"muster/db"
	"muster/internal/say"
)

func sure[T any](value T, err error) T {
	must(err)
	return value
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func refused(t *testing.T, err error, kind say.Kind, words string) {
	t.Helper()
	if say.KindOf(err) != kind || !strings.Contains(fmt.Sprint(err), words) {
		t.Errorf("got %v (%s), want %s with %q", err, say.KindOf(err), kind, words)
	}
}

func noon() time.Time { return time.Date(2027, 3, 6, 12, 0, 0, 0, time.UTC) }

func opened(t *testing.T, path string) *File {
	f := sure(Open(path, noon))
	t.Cleanup(func() { must(f.Close()) })
	return f
}

func fresh(t *testing.T) *File {
	path := filepath.Join(t.TempDir(), "Club #1?"+Extension)
	must(Create(path, &league.League{Settings: league.Usual("Club", league.ByPlace(10))}, noon()))
	return opened(t, path)
}

func finish(key string, names ...string) league.Event {
	e := league.Event{Key: key, Name: key, Date: "2027-03-06", Players: len(names)}
	for i, name := range names {
		e.Places = append(e.Places, league.Place{Name: name, Place: i + 1})
	}
	return e
}

func table(f *File) string {
	var lines []string
	for _, p := range sure(f.Read()).Season.Table {
		lines = append(lines, p.Name+" "+p.Points.String())
	}
	return strings.Join(lines, ", ")
}

func tamper(path, statement string) {
	conn := sure(sql.Open("sqlite", path))
	sure(conn.Exec(statement))
	must(conn.Close())
}

func TestUndoAndRedoPassThroughEveryState(t *testing.T) {
	f := fresh(t)
	states := []*league.League{sure(f.Read()).League}
	for i, edit := range []func(*league.League) error{
		func(l *league.League) error { _, err := l.Add(finish("z", "Ana", "Ben")); return err },
		func(l *league.League) error { _, err := l.Add(finish("a", "Anna", "Ben")); return err },
		func(l *league.League) error { return l.Merge("Anna", "Ana") },
		func(l *league.League) error { return l.Split("a", "Ben", "Ben (Elms)") },
		func(l *league.League) error { l.KeepApart("Ben", "Ben (Elms)"); return nil },
		func(l *league.League) error { return l.Remove("z") },
		func(l *league.League) error { l.Settings.Best = 1; return nil },
	} {
		want := states[i].Clone()
		must(errors.Join(edit(want), f.Change(fmt.Sprint("Step ", i), edit)))
		equal(t, sure(f.Read()).League, want)
		states = append(states, want)
	}
	f = opened(t, f.path)
	for i := len(states) - 2; i >= 0; i-- {
		equal(t, sure(f.Undo()), fmt.Sprint("Step ", i))
		equal(t, sure(f.Read()).League, states[i])
	}
	_, err := f.Undo()
	refused(t, err, NothingToUndo, "nothing to undo")
	for _, want := range states[1:] {
		equal(t, sure(f.Read()).Redo, sure(f.Redo()))
		equal(t, sure(f.Read()).League, want)
	}
	sure(f.Undo())
	sure(f.Add(finish("b", "Cy")))
	_, err = f.Redo()
	refused(t, err, NothingToUndo, "nothing to redo")
}

func TestAddingAgainReplacesAndJournalsThatEventAlone(t *testing.T) {
	f := fresh(t)
	sure(f.Add(finish("a", "Ana", "Ben")))
	sure(f.Add(finish("b", "Cy")))
	equal(t, sure(f.Add(finish("a", "Ana", "Ben"))), "")
	equal(t, sure(f.Add(finish("a", "Ben", "Ana"))), "Replaced a (2027-03-06, 2 players)")
	equal(t, table(f), "Ben 9, Cy 9, Ana 8")
	var journalled string
	must(f.conn.QueryRow("SELECT group_concat(name) FROM journal WHERE action = 4").Scan(&journalled))
	equal(t, journalled, "event a,event a")
}

func TestAMergeHoldsForLaterEvents(t *testing.T) {
	f := fresh(t)
	sure(f.Add(finish("a", "Ana")))
	sure(f.Add(finish("b", "Anna")))
	sure(f.Merge("Anna", "Ana"))
	f = opened(t, f.path)
	sure(f.Add(finish("c", "ANNA")))
	equal(t, table(f), "Ana 27")
}

func TestARefusedChangeWritesNothing(t *testing.T) {
	f := fresh(t)
	sure(f.Add(finish("a", "Ana", "Ben")))
	before := sure(os.ReadFile(f.path))
	_, err := f.Merge("Ana", "Ben")
	refused(t, err, league.TwoPeople, "cannot be one person")
	stray := finish("b", "Cy")
	stray.Games = []league.Game{{Seats: [2]int{0, 1}}}
	_, err = f.Add(stray)
	refused(t, err, league.BadPlace, "no place")
	err = f.Change("Bad", func(l *league.League) error { l.Settings.Best = -1; return nil })
	refused(t, err, league.BadSettings, "-1")
	refused(t, Create(f.path, sure(f.Read()).League, noon()), Exists, "never overwrites")
	equal(t, bytes.Equal(sure(os.ReadFile(f.path)), before), true)
	equal(t, table(f), "Ana 9, Ben 8")
}

func copyOfFormatOne(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "copy"+Extension)
	must(os.WriteFile(path, sure(os.ReadFile("../../../../testdata/format-2/club.league")), 0o600))
	return path
}

func TestALeagueOfFormatOneOpensWithItsHistory(t *testing.T) {
	f := opened(t, copyOfFormatOne(t))
	equal(t, table(f), "Ana Nowak 30, Orla Lowe 30, Ben 29, Cy 29, Nia Winter 29")
	equal(t, sure(f.Read()).Season.Ratings[0].Rating, 1516)
	equal(t, sure(f.Undo()), "Merged Ana Novak into Ana Nowak")
	equal(t, len(sure(f.Read()).Season.Table), 6)
}

func TestABadFileIsRefusedByCauseAndLeftAlone(t *testing.T) {
	by := func(statement string) func(string) { return func(path string) { tamper(path, statement) } }
	for name, c := range map[string]struct {
		spoil func(path string)
		kind  say.Kind
	}{
		"newer":     {by("PRAGMA user_version = 2"), Newer},
		"foreign":   {by("PRAGMA application_id = 7"), NotALeague},
		"altered":   {by("UPDATE part SET body = replace(body, 'Ben', 'Bem')"), Damaged},
		"row lost":  {by("DELETE FROM part WHERE position = 1"), Damaged},
		"no table":  {by("DROP TABLE part"), Damaged},
		"cut short": {func(path string) { must(os.Truncate(path, 5000)) }, Damaged},
		"empty":     {func(path string) { must(os.Truncate(path, 0)) }, NotALeague},
	} {
		t.Run(name, func(t *testing.T) {
			path := copyOfFormatOne(t)
			c.spoil(path)
			before := sure(os.ReadFile(path))
			_, err := Open(path, noon)
			refused(t, err, c.kind, "left untouched")
			equal(t, bytes.Equal(sure(os.ReadFile(path)), before), true)
			equal(t, len(sure(os.ReadDir(filepath.Dir(path)))), 1)
		})
	}
	_, err := Open(filepath.Join(t.TempDir(), "gone"), noon)
	refused(t, err, NoFile, "no league file")
	_, err = Open(t.TempDir(), noon)
	refused(t, err, NotALeague, "folder")
}

func TestADamagedJournalIsNotReplayed(t *testing.T) {
	path := copyOfFormatOne(t)
	tamper(path, "UPDATE journal SET body = '[]' WHERE NOT added")
	f := opened(t, path)
	before := table(f)
	_, err := f.Undo()
	refused(t, err, Damaged, "checksum")
	equal(t, table(f), before)
}

func TestBackupsRollAndTheNewestHasEverything(t *testing.T) {
	f := fresh(t)
	for i := range keptBackups + 2 {
		sure(f.Add(finish(fmt.Sprint(i), "Ana")))
		must(f.BackupErr())
	}
	folder := db.BackupFolder(f.path)
	names := sure(backupsIn(folder))
	equal(t, len(sure(os.ReadDir(folder))), keptBackups)
	equal(t, table(opened(t, filepath.Join(folder, names[len(names)-1]))), table(f))
}

func TestAFailedBackupDoesNotStopAnAction(t *testing.T) {
	f := fresh(t)
	must(os.WriteFile(db.BackupFolder(f.path), nil, 0o600))
	sure(f.Add(finish("a", "Ana")))
	refused(t, f.BackupErr(), "", "The league is saved")
	equal(t, table(f), "Ana 9")
}
