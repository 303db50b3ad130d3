package desk

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"muster/db"
)

func (d *day) backups(occasion string) []Backup {
	return slices.DeleteFunc(sure(Backups(d.Path)), func(b Backup) bool { return b.Occasion != occasion })
}

func TestBackupsComeBeforePairingAndCorrection(t *testing.T) {
	d := newDay(t, "Ana Ben")
	unpaired := d.now().Event
	sure(d.Preview(PairNext()))
	d.equal(len(d.backups("before pairing")), 0)
	d.byHand("Ana Ben")
	d.sameEvent("before pairing", stored(d.backups("before pairing")[0].Path), unpaired)
	d.do(slips(anaWins, ""))
	d.equal(len(d.backups(beforeCorrection)), 0)
	first := d.now().Event
	d.do(slips(`{"table":1,"vp":[1,4]}`, "misread"))
	d.sameEvent("before the correction", stored(d.backups(beforeCorrection)[0].Path), first)
	d.restart()
	d.sameEvent("in the latest backup", stored(sure(Backups(d.Path))[0].Path), d.now().Event)
	status := d.BackupStatus(d.now())
	d.ok(status.Trouble)
	d.equal(status.Local.IsZero(), false)
}

// waitFor is for the copier, which works in its own time.
func (d *day) waitFor(path string) {
	for start := time.Now(); !db.IsEvent(path); time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > 30*time.Second {
			d.Fatal(path, " never came")
		}
	}
}

func TestTheSecondFolderWarnsAndCatchesUp(t *testing.T) {
	t.Parallel()
	d, stick := paired(t), filepath.Join(t.TempDir(), "stick")
	d.fails(d.SetCopyFolder(stick), "not a folder")
	d.ok(os.Mkdir(stick, 0o755))
	d.ok(d.SetCopyFolder(stick))
	copied := d.CopyPath(d.now())
	d.waitFor(copied)
	d.ok(d.FinishBackups())

	d.ok(os.RemoveAll(stick))
	d.do(slips(anaWins, ""))
	d.fails(d.FinishBackups(), "Is the stick in")
	d.fails(d.BackupStatus(d.now()).Trouble, "is not there")

	d.ok(os.Mkdir(stick, 0o755))
	d.BackupStatus(d.now())
	d.waitFor(copied)
	d.ok(d.FinishBackups())
	d.sameEvent("on the stick", stored(copied), d.now().Event)
	d.equal(d.BackupStatus(d.now()).Second.IsZero(), false)

	spare := openDay(t, copied)
	spare.do(Drop(1))
	spare.restart()
	d.play(1)
	d.ok(d.FinishBackups())
	d.sameEvent("in a copy that was worked in", stored(copied), spare.now().Event)
	d.sameEvent("in the next copy", stored(d.CopyPath(d.now())), d.now().Event)
}

func TestTheStickIsKeptUpWhenLocalBackupsFail(t *testing.T) {
	path := eventPath(t)
	sure(muster.Demo(path, ""))
	d := openDay(t, path)
	d.ok(os.WriteFile(db.BackupFolder(path), nil, 0o644))
	d.ok(d.SetCopyFolder(t.TempDir()))
	d.equal(d.do(PairNext()), "Published round 4")
	d.fails(d.FinishBackups(), "No backup could be made")
	d.sameEvent("on the stick", stored(d.CopyPath(d.now())), d.now().Event)
}

func TestRestoringKeepsWhatItReplaces(t *testing.T) {
	d := paired(t)
	early, backup := d.now().Event, sure(d.BackUp())
	d.play(1)
	d.ok(d.FinishBackups())
	late := d.now().Event
	d.ok(d.Close())
	d.sameEvent("in the kept file", stored(sure(muster.Restore(d.Path, backup))), late)
	d.Desk = sure(muster.Open(d.Path))
	d.sameEvent("once restored", d.now().Event, early)
	d.equal(d.now().Undo, "Published round 1")

	d.ok(d.Close())
	d.ok(os.Truncate(d.Path, 5000))
	broken := d.bytes()
	d.equal(Unusable(errOf(muster.Open(d.Path))), true)
	kept := sure(muster.Restore(d.Path, sure(Backups(d.Path))[0].Path))
	d.equal(string(sure(os.ReadFile(kept))) == broken, true)
	d.sameEvent("from the latest backup", stored(d.Path), late)
	d.equal(sure(Backups(d.Path))[0].Occasion, "latest")

	err := errOf(muster.Restore(d.Path, kept))
	d.fails(err, kept+" is damaged")
	d.equal(strings.Contains(err.Error(), ".tmp"), false)
	d.sameEvent("after a refused restore", stored(d.Path), late)

	d.ok(os.Remove(d.Path))
	d.equal(sure(muster.Restore(d.Path, backup)), "")
	d.equal(len(sure(os.ReadDir(filepath.Dir(d.Path)))), 2)
	letter := filepath.Join(t.TempDir(), "letter.txt")
	d.ok(os.WriteFile(letter, []byte("Dear all"), 0o644))
	d.fails(errOf(muster.Restore(letter, backup)), "not an event")
}

func TestAgesAreRounded(t *testing.T) {
	now := time.Now()
	for age, want := range map[time.Duration]string{-time.Hour: "just now", 5 * time.Minute: "5 min ago",
		3 * time.Hour: "3 hours ago", 50 * time.Hour: "2 days ago"} {
		if got := Age(now.Add(-age), now); got != want {
			t.Errorf("%v is %q, want %q", age, got, want)
		}
	}
}
