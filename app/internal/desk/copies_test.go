package desk

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"muster/db"
	"muster/internal/say"
	"muster/internal/wholefile"
	"muster/scoring"
)

func (d *day) add(name string) error {
	d.do(AddPlayer(scoring.Details{Name: name}, false))
	return d.FinishBackups()
}

func has(path, name string) bool {
	return slices.ContainsFunc(stored(path).Players, func(p scoring.Player) bool { return p.Name == name })
}

// holders counts the events in a folder that have a player.
func holders(folder, name string) (n int) {
	for _, path := range sure(filepath.Glob(filepath.Join(folder, "*"+Extension))) {
		if has(path, name) {
			n++
		}
	}
	return n
}

func TestTheSecondFolderTheLockAndThePINOutliveARestore(t *testing.T) {
	for _, gone := range []bool{false, true} {
		d, stick := paired(t), t.TempDir()
		early := sure(d.BackUp())
		d.ok(d.SetCopyFolder(stick))
		d.ok(d.SetPIN("2468"))
		d.ok(d.add("Later"))
		d.ok(d.Lock(true))
		d.ok(d.Close())
		if gone {
			d.ok(os.Remove(d.Path))
		}
		sure(muster.Restore(d.Path, early))
		d.Desk = sure(muster.Open(d.Path))
		d.equal(d.now().Locked, true)
		d.fails(d.CheckPIN("1111"), "not the PIN")
		d.ok(d.Lock(false))
		d.ok(d.add("Latest")) // What a restore gave up is set aside without a warning.
		d.equal(has(d.CopyPath(d.now()), "Latest"), true)
		d.equal(holders(stick, "Later"), 1)
	}
}

func TestACopyThatHoldsSomethingElseIsSetAside(t *testing.T) {
	// Each gives the event that comes to write where the first one's copies are.
	for name, supplant := range map[string]func(d *day, older string) string{
		"a new event of the same name": func(d *day, _ string) string {
			d.ok(os.Remove(d.Path))
			sure(muster.Create(d.Path, Setup{Seed: new(stored(db.BackupFolder(d.Path) + "/latest.muster").Settings.Seed)}))
			return d.Path
		},
		"an older copy in its place": func(d *day, older string) string {
			d.ok(wholefile.Copy(older, d.Path))
			return d.Path
		},
		"a second laptop": func(d *day, older string) string {
			path := eventPath(d)
			d.ok(wholefile.Copy(older, path))
			return path
		},
		"a name without the extension": func(d *day, older string) string {
			path := strings.TrimSuffix(d.Path, Extension)
			d.ok(wholefile.Copy(older, path))
			return path
		},
	} {
		t.Run(name, func(t *testing.T) {
			d, stick := paired(t), t.TempDir()
			d.ok(d.SetCopyFolder(stick))
			older := sure(d.BackUp())
			d.ok(d.add("Precious"))
			d.ok(d.Close())
			next := openDay(t, supplant(d, older))
			next.ok(next.SetCopyFolder(stick))
			warning := next.add("Other")
			next.equal(say.KindOf(warning), SetAside)
			next.equal(holders(stick, "Precious"), 1)
			next.equal(holders(db.BackupFolder(d.Path), "Precious"), 1)
			next.equal(has(next.CopyPath(next.now()), "Other"), true)
			next.AcknowledgeAsides()
			next.ok(next.add("Another"))
		})
	}
}

func TestTwoLaptopsThatTakeTurnsDoNotFillTheStick(t *testing.T) {
	one, stick, path := paired(t), t.TempDir(), eventPath(t)
	one.ok(one.SetCopyFolder(stick))
	one.ok(wholefile.Copy(sure(one.BackUp()), path))
	one.ok(one.FinishBackups())
	two := openDay(t, path)
	for i := range 6 {
		_ = []*day{one, two}[i%2].add(fmt.Sprint("Player ", i)) // Each warns of the other.
	}
	one.equal(len(sure(os.ReadDir(stick))), 3)
	one.equal([]int{holders(stick, "Player 4"), holders(stick, "Player 5")}, []int{1, 1})
}

func TestDamageNeverReachesASoundCopy(t *testing.T) {
	d, stick := paired(t), t.TempDir()
	d.play(1)
	d.ok(d.SetCopyFolder(stick))
	d.ok(d.FinishBackups())
	sound, copied := d.now().Event, d.CopyPath(d.now())
	shell := sure(sql.Open("sqlite", d.Path))
	sure(shell.Exec("UPDATE line SET halves = halves + 40 WHERE game = 100001 AND seat = 1 AND position = 1"))
	d.ok(shell.Close())

	d.fails(d.add("Late"), "is damaged, so its backups were not renewed")
	d.equal(Unusable(errOf(d.Snapshot())) && Unusable(errOf(d.Summary())), true)
	d.equal(Unusable(errOf(d.Do(PairNext()))) && Unusable(errOf(d.BackUp())), true)
	d.sameEvent("on the stick", stored(copied), sound)

	newest := filepath.Join(db.BackupFolder(d.Path), "dropped in"+Extension)
	d.ok(wholefile.Copy(d.Path, newest))
	d.fails(errOf(muster.Restore(d.Path, newest)), "VP total is stored as")
	best, unsound, err := muster.BestBackup(d.Path)
	d.ok(err)
	d.equal(unsound, 1)
	sure(muster.Restore(d.Path, best.Path))
	d.sameEvent("once restored", d.now().Event, sound)
}

func TestWhatKillsLeftIsSweptOnceItIsOld(t *testing.T) {
	d, stick := paired(t), t.TempDir()
	var old, fresh []string
	for _, folder := range []string{filepath.Dir(d.Path), stick} {
		old = append(old, filepath.Join(folder, ".muster-OLD.tmp"), filepath.Join(folder, ".muster-OLD.tmp-journal"))
		fresh = append(fresh, filepath.Join(folder, ".muster-LIVE.tmp"))
	}
	for _, path := range slices.Concat(old, fresh) {
		d.ok(os.WriteFile(path, nil, 0o644))
	}
	for _, path := range old {
		d.ok(os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour)))
	}
	d.restart()
	d.ok(d.SetCopyFolder(stick))
	d.ok(d.FinishBackups())
	for _, path := range slices.Concat(old, fresh) {
		d.equal(errOf(os.Stat(path)) == nil, slices.Contains(fresh, path))
	}
}

func TestAWriteThatRacesARestoreIsInSomeFile(t *testing.T) {
	d := paired(t)
	backup := sure(d.BackUp())
	var work sync.WaitGroup
	confirmed := make(chan string, 100)
	for writer := range 3 {
		work.Go(func() {
			for i := range 12 {
				name, desk := fmt.Sprint("Racer ", writer, i), sure(muster.Open(d.Path))
				if _, err := desk.Do(AddPlayer(scoring.Details{Name: name}, false)); err != nil {
					t.Error(err)
				}
				confirmed <- name
				sure(0, desk.Close())
			}
		})
	}
	files := []string{d.Path}
	for range 8 {
		files = append(files, sure(muster.Restore(d.Path, backup)))
	}
	work.Wait()
	close(confirmed)
	found := map[string]bool{}
	for _, path := range files {
		for _, p := range stored(path).Players {
			found[p.Name] = true
		}
	}
	for name := range confirmed {
		if !found[name] {
			t.Errorf("%s was confirmed, and is in no file", name)
		}
	}
}

func TestUnseenAndEndlessTextsAreRefusedButOldOnesStay(t *testing.T) {
	d := newDay(t, "Ana Ben")
	add := func(details scoring.Details) Action { return AddPlayer(details, false) }
	endless := strings.Repeat("x", 100_000)
	d.refuses(add(scoring.Details{Name: "\u200b"}), "a name that can be seen")
	d.refuses(add(scoring.Details{Name: "\u3164\u2060"}), "a name that can be seen")
	d.refuses(add(scoring.Details{Name: "An\u200ba"}), "already a player called Ana")
	d.refuses(EditPlayer(2, scoring.Details{Name: "ana\ufe0f"}, 0, false), "already a player called Ana")
	d.refuses(add(scoring.Details{Name: "Cy", Club: endless}), "Cy's club has 100000 characters, and the most is 160")
	d.refuses(Adjust(1, 1, endless), "The reason has")
	d.refuses(Configure("Renamed", func(s *scoring.Settings) { s.Name = endless }), "The event's name has")
	d.do(add(scoring.Details{Name: "علی\u200cرضا"}))

	e, path := d.now().Clone(), eventPath(t)
	e.Players[1].Details = scoring.Details{Name: "Ana\u200b", Club: endless}
	d.ok(db.Create(path, e, "Created", time.Now()))
	old := openDay(t, path)
	old.do(EditPlayer(2, scoring.Details{Name: "Ana\u200b", Club: endless, Faction: "Orcs"}, 0, false))
	old.do(add(scoring.Details{Name: "Di"}))
	old.do(PairNext())
}
