package db

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"muster/internal/apart"
	"muster/internal/sqlfile"
	"muster/scoring"
)

// These tests change limits of the whole process, so no test of this package runs in parallel.

func TestAFullDiskLosesNothing(t *testing.T) {
	if apart.Done(t) {
		return
	}
	s := opened(t, created(t, t.TempDir()), usual)
	before, long := contents(s.path), bonus(strings.Repeat("long ", 9000))
	var limit syscall.Rlimit
	ok(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	// The first is too little even for the journal.
	for _, room := range []int{1000, len(before)} {
		ok(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(room), Max: limit.Max}))
		_, err := s.Write(long)
		state, errState := s.State()
		_, errBackup := s.BackUp("asked for")
		ok(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
		fails(t, err, s.path, "is full", "nothing was saved")
		ok(t, errState)
		equal(t, contents(s.path) == before && len(state.Event.Adjustments) == 0, true)
		if room < len(before) {
			fails(t, errBackup, "No backup could be made")
			equal(t, len(sure(os.ReadDir(BackupFolder(s.path)))), 0)
		}
	}
	sure(s.Write(long))
	equal(t, len(sure(read(s.path, usual)).Event.Adjustments), 1)
}

// unprivileged gives a folder, and runs the rest of the test as a user whom permissions bind.
func unprivileged(t *testing.T) string {
	if os.Geteuid() == 0 {
		const nobody = 65534
		ok(t, syscall.Seteuid(nobody))
		t.Cleanup(func() { ok(t, syscall.Seteuid(0)) })
	}
	folder := sure(os.MkdirTemp("/tmp", "muster"))
	t.Cleanup(func() { ok(t, errors.Join(os.Chmod(folder, 0o700), os.RemoveAll(folder))) })
	return folder
}

func TestAReadOnlyEventIsShownAndCanBePutRight(t *testing.T) {
	path := created(t, unprivileged(t))
	for n, target := range []string{path, filepath.Dir(path)} {
		before := contents(path)
		ok(t, os.Chmod(target, 0o500))
		s := opened(t, path, usual)
		equal(t, bonuses(s), n)
		fails(t, errOf(s.Write(bonus("fair play"))), path, "read-only", "nothing was saved")
		equal(t, contents(path) == before && bonuses(s) == n, true)
		ok(t, os.Chmod(target, 0o700))
		sure(s.Write(bonus("fair play")))
		equal(t, bonuses(s), n+1)
	}
}

func TestAnEventThatGoesAndComesBack(t *testing.T) {
	s := opened(t, created(t, t.TempDir()), usual)
	ok(t, os.Rename(s.path, s.path+".away"))
	fails(t, errOf(s.Write(bonus("fair play"))), "There is no event file "+s.path)
	ok(t, os.Rename(s.path+".away", s.path))
	backup := sure(s.BackUp("asked for"))
	sure(s.Write(bonus("fair play")))
	equal(t, bonuses(s), 1)

	link := filepath.Join(t.TempDir(), "Link"+Extension)
	ok(t, os.Symlink(s.path, link))
	sure(Restore(link, backup, usual))
	equal(t, bonuses(s), 0)
}

func TestLookingAtAnEventKeepsAWritersLock(t *testing.T) {
	s := opened(t, created(t, t.TempDir()), usual)
	probe := sure(os.Open(s.path))
	defer func() { ok(t, probe.Close()) }()
	sure(s.Write(func(*scoring.Event) (Change, error) {
		equal(t, IsEvent(s.path), true)
		// F_OFD_GETLK sees this process's own locks as another process would. The byte is SQLite's RESERVED lock.
		const ofdGetLock, reserved = 36, 1<<30 + 1
		lock := syscall.Flock_t{Type: syscall.F_RDLCK, Start: reserved, Len: 1}
		ok(t, syscall.FcntlFlock(probe.Fd(), ofdGetLock, &lock))
		equal(t, lock.Type, syscall.F_WRLCK)
		return Change{}, nil
	}))
	equal(t, sqlfile.Parked(), 0)
}
