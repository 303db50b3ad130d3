package db

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"muster/scoring"
)

func TestWritersTakeTurnsAndNoticeEachOther(t *testing.T) {
	path := created(t, t.TempDir())
	const each = 25
	var stores []*Store
	var writers sync.WaitGroup
	for range 4 {
		s := opened(t, path, usual)
		stores = append(stores, s)
		for range 2 {
			writers.Go(func() {
				for i := range each {
					_, err := s.Write(func(e *scoring.Event) (Change, error) {
						change, err := bonus(fmt.Sprint(len(e.Adjustments)))(e)
						if i%10 == 0 {
							change.Backup = "before a test"
						}
						return change, err
					})
					if err := errors.Join(err, errOf(s.State())); err != nil {
						t.Error(err)
					}
				}
			})
		}
	}
	writers.Wait()
	for _, s := range stores {
		equal(t, bonuses(s), 8*each)
		for i, a := range sure(s.State()).Event.Adjustments {
			equal(t, a.Reason, fmt.Sprint(i))
		}
	}
	sure(stores[0].Undo())
	equal(t, sure(stores[1].State()).Redo, "Gave a bonus")
	ok(t, stores[2].Check())
}

func TestACopyOfTheOpenFileHoldsEverything(t *testing.T) {
	s, copied := opened(t, created(t, t.TempDir()), usual), filepath.Join(t.TempDir(), "copy")
	for n := 1; n <= 20; n++ {
		sure(s.Write(bonus("fair play")))
		ok(t, os.WriteFile(copied, []byte(contents(s.path)), 0o644))
		equal(t, len(sure(read(copied, usual)).Event.Adjustments), n)
	}
}

func TestAViewNoticesAFreshCopyWrittenOverItsFile(t *testing.T) {
	s := opened(t, created(t, t.TempDir()), usual)
	shown := created(t, t.TempDir())
	view := opened(t, shown, Options{Games: usual.Games, ReadOnly: true})
	for n := 1; n <= 3; n++ {
		sure(s.Write(bonus("fair play")))
		ok(t, os.WriteFile(shown, []byte(contents(sure(s.BackUpLatest()))), 0o644))
		ok(t, os.Chtimes(shown, time.Time{}, time.Now().Add(time.Duration(n)*time.Minute)))
		equal(t, bonuses(view), n)
	}
}

func TestOddFileNames(t *testing.T) {
	for _, name := range []string{"a?mode=ro", "a#b", "100%25 %", "Zoë's 楢 & co", "file:x"} {
		if runtime.GOOS == "windows" && strings.ContainsAny(name, "?:") {
			continue
		}
		t.Chdir(t.TempDir())
		ok(t, Create(name+Extension, sample(), "Created", time.Now()))
		s := opened(t, name+Extension, usual)
		sure(s.Write(bonus("fair play")))
		equal(t, len(sure(read(sure(s.BackUp("asked for")), usual)).Event.Adjustments), 1)
		equal(t, fmt.Sprint(sure(os.ReadDir("."))), fmt.Sprintf("[d %s backups/ - %[1]s.muster]", name))
	}
}

func TestAFullDatabaseLosesNothing(t *testing.T) {
	s := opened(t, created(t, t.TempDir()), usual)
	sure(s.Write(bonus("fair play")))
	before, long := contents(s.path), bonus(strings.Repeat("long ", 9000))
	sure(s.conn.Exec("PRAGMA max_page_count = 1"))
	fails(t, errOf(s.Write(long)), s.path, "is full, so nothing was saved")
	equal(t, contents(s.path) == before && bonuses(s) == 1, true)
	sure(s.Write(long))
	equal(t, bonuses(s), 2)
}

func TestALargePreviewLeavesTheFileAlone(t *testing.T) {
	s := opened(t, created(t, t.TempDir()), usual)
	before := contents(s.path)
	sure(s.conn.Exec("PRAGMA cache_size = 1"))
	equal(t, len(sure(s.Preview(bonus(strings.Repeat("long ", 90000)))).After.Event.Adjustments), 1)
	equal(t, contents(s.path) == before && bonuses(s) == 0, true)
}

func TestWhatACrashLeftHalfDoneIsRolledBack(t *testing.T) {
	path := created(t, t.TempDir())
	wreck := func() string { return crashed(t, path, "DELETE FROM line") }
	whole := func(path string, options Options) {
		t.Helper()
		equal(t, sure(read(path, options)).Event.Rounds[0].Tables[0].Result.Same(sample().Rounds[0].Tables[0].Result), true)
	}
	whole(wreck(), Options{Games: usual.Games, ReadOnly: true})
	whole(sure((&Store{path: wreck()}).BackUpLatest()), usual)

	restored := wreck()
	backup := opened(t, created(t, t.TempDir()), usual)
	sure(backup.Write(bonus("fair play")))
	kept := sure(Restore(restored, backup.path, usual))
	equal(t, len(sure(read(restored, usual)).Event.Adjustments), 1)
	sure(Restore(restored, kept, usual))
	whole(restored, usual)

	reused, next := wreck(), sample()
	next.Settings.Name, next.Rounds = "Next year", nil
	ok(t, os.Remove(reused))
	ok(t, Create(reused, next, "Created", time.Now()))
	equal(t, sure(read(reused, usual)).Event.Settings.Name, "Next year")
}

func TestCreateNeverOverwrites(t *testing.T) {
	wreck := crashed(t, created(t, t.TempDir()), "DELETE FROM line")
	before := contents(wreck) + contents(wreck+journalSuffix)
	fails(t, Create(wreck, sample(), "Created", time.Now()), "never overwrites")
	equal(t, contents(wreck)+contents(wreck+journalSuffix) == before, true)
	fails(t, Create(filepath.Join(t.TempDir(), "gone", "a"), sample(), "Created", time.Now()), "cannot be used")
}

func TestOldBackupsArePruned(t *testing.T) {
	s := opened(t, created(t, t.TempDir()), usual)
	asked, oldest := sure(s.BackUp("asked for")), sure(s.BackUp("before pairing"))
	litter := filepath.Join(BackupFolder(s.path), ".muster-1.tmp")
	ok(t, os.WriteFile(litter, nil, 0o644))
	ok(t, os.Chtimes(litter, time.Time{}, time.Now().Add(-2*time.Hour)))
	for range keptBackups {
		// As if the laptop's clock had since been put back.
		ok(t, os.Chtimes(sure(s.BackUp("before pairing")), time.Time{}, time.Now().Add(time.Hour)))
	}
	newest := sure(s.BackUp("before pairing"))
	equal(t, len(sure(os.ReadDir(BackupFolder(s.path)))), keptBackups+1)
	equal(t, [3]bool{IsEvent(asked), IsEvent(oldest), IsEvent(newest)}, [3]bool{true, false, true})
}
