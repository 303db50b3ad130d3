package desk

import (
	"fmt"
	"os"
	"testing"

	"muster/db"
)

func TestUnsavedWorkSurvivesClosingAndLeavesTheEventAlone(t *testing.T) {
	d := newDay(t, "Ana Ben")
	d.ok(d.FinishBackups())
	file, backups := d.bytes(), len(sure(Backups(d.Path)))
	for i := range 200 {
		d.Keep(UnsavedSlips, fmt.Append(nil, i))
		d.equal(string(sure(d.Kept(UnsavedSlips))), fmt.Sprint(i))
	}
	d.Keep(UnsavedDraft, []byte("draft"))
	d.restart()
	d.equal(string(sure(d.Kept(UnsavedSlips))), "199")
	d.equal(d.bytes() == file, true)
	d.equal(len(sure(Backups(d.Path))), backups)

	viewer := sure(muster.View(d.Path))
	viewer.Keep(UnsavedDraft, nil)
	d.equal(sure(viewer.Kept(UnsavedSlips)) == nil, true)
	d.ok(viewer.Close())

	d.Keep(UnsavedSlips, nil)
	d.restart()
	d.equal(sure(d.Kept(UnsavedSlips)) == nil, true)
	d.equal(string(sure(d.Kept(UnsavedDraft))), "draft")
}

func TestUnsavedWorkThatCannotBeKeptShowsAndIsTriedAgain(t *testing.T) {
	d := newDay(t, "Ana Ben")
	d.ok(d.FinishBackups())
	folder := db.BackupFolder(d.Path)
	d.ok(os.RemoveAll(folder))
	d.ok(os.WriteFile(folder, nil, 0o600))
	d.Keep(UnsavedSlips, []byte("12"))
	d.fails(d.FinishBackups(), "The unsaved slips could not be kept")
	d.fails(d.BackupStatus(d.now()).Trouble, "The unsaved slips could not be kept")
	d.ok(os.Remove(folder))
	d.restart()
	d.equal(string(sure(d.Kept(UnsavedSlips))), "12")
}
