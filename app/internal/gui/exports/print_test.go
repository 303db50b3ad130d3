//go:build !windows

package exports_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// standIn makes a script the only lp on the path.
func standIn(t *testing.T, script string) (folder string) {
	folder = t.TempDir()
	t.Setenv("PATH", folder)
	t.Setenv("TMPDIR", folder)
	if err := os.WriteFile(filepath.Join(folder, "lp"), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestPrintSendsOnePDFForADoublePress(t *testing.T) {
	user, _ := start(t)
	folder := standIn(t, `read -r first < "$3"; echo "$first" >> "$TMPDIR/jobs"`)
	user.Sees("Page 1 of")
	user.Tap("Next")
	user.Sees("Page 2 of")
	user.Tap("Print")
	user.Tap("Print")
	user.Sees("Sent to the printer")
	jobs, err := os.ReadFile(filepath.Join(folder, "jobs"))
	if err != nil || strings.Count(string(jobs), "%PDF") != 1 {
		t.Errorf("lp was given %q: %v", jobs, err)
	}
}

func TestARefusedPrintSaysWhy(t *testing.T) {
	user, _ := start(t)
	standIn(t, "echo No default destination >&2; exit 1")
	user.Tap("Print")
	user.Sees("Not printed: No default destination", "being opened")
}
