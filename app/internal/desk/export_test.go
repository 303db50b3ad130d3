package desk

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"muster/internal/reports"
)

func TestNoExportOverwritesAnEvent(t *testing.T) {
	d, folder := paired(t), t.TempDir()
	in := func(name string) string { return filepath.Join(folder, name) }
	sure(muster.Create(in("renamed.csv"), Setup{}))
	d.ok(os.Link(d.Path, in("hard.csv")))
	targets := []string{
		d.Path, d.Path + "-journal", in("new.MUSTER"), in("renamed.csv"), in("renamed.csv-journal"), in("hard.csv"),
	}
	// Windows lets only some users make symbolic links.
	if os.Symlink(d.Path, in("soft.csv")) == nil {
		targets = append(targets, in("soft.csv"))
	}
	file := d.bytes()
	for _, target := range targets {
		d.fails(errOf(d.Export(target, reports.Request{Format: "csv"})), "never overwrites an event")
		d.fails(SaveFile(target, nil), "never overwrites an event")
	}
	d.equal(d.bytes() == file, true)
}

func TestAnExportSaysWhyItCannotBeWritten(t *testing.T) {
	d, folder := paired(t), t.TempDir()
	target := filepath.Join(folder, "out.CSV")
	export := func(path string) error { return errOf(d.Export(path, reports.Request{})) }
	d.ok(os.WriteFile(target, []byte("old"), 0o444))
	d.equal(errors.Is(export(target), ErrInUse), true)
	d.ok(os.Chmod(target, 0o644))
	for _, lock := range []string{"~$out.CSV", ".~lock.out.CSV#"} {
		d.ok(os.WriteFile(filepath.Join(folder, lock), nil, 0o644))
		d.fails(export(target), "another name such as out 2.CSV")
		d.ok(os.Remove(filepath.Join(folder, lock)))
	}
	d.equal(string(sure(os.ReadFile(target))), "old")
	d.fails(export(folder), "is a folder")
	d.fails(export(filepath.Join(folder, "gone", "out.csv")), "could not be written")
	d.fails(export(filepath.Join(folder, "out.doc")), "doc")
	d.ok(export(target))
	d.equal(strings.Contains(string(sure(os.ReadFile(target))), "Ana"), true)
	d.equal(len(sure(os.ReadDir(folder))), 1)
}
