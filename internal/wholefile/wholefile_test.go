package wholefile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

func oldFile(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// holds also wants no temporary file left behind.
func holds(t *testing.T, path, want string) {
	t.Helper()
	got, errFile := os.ReadFile(path)
	all, errFolder := os.ReadDir(filepath.Dir(path))
	if err := errors.Join(errFile, errFolder); err != nil || string(got) != want || len(all) != 1 {
		t.Errorf("got %q among %v (%v), want %q alone", got, all, err, want)
	}
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	path := oldFile(t)
	err := Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, "ha")
		return errors.Join(err, io.ErrShortWrite)
	})
	if !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got the error %v", err)
	}
	holds(t, path, "old")
}

func TestAReplacedFileStaysPrivate(t *testing.T) {
	path := oldFile(t)
	if err := Replace(path, func(temp string) error { return os.WriteFile(temp, []byte("new"), 0o644) }); err != nil {
		t.Fatal(err)
	}
	holds(t, path, "new")
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestCreateTakesOnlyAFreeName(t *testing.T) {
	path, source := filepath.Join(t.TempDir(), "file"), oldFile(t)
	if err := Create(path, func(temp string) error { return Copy(source, temp) }); err != nil {
		t.Fatal(err)
	}
	if err := Create(path, func(string) error { return nil }); !errors.Is(err, fs.ErrExist) {
		t.Errorf("got the error %v", err)
	}
	holds(t, path, "old")
}

func TestCauseDropsTheTemporaryName(t *testing.T) {
	err := Cause(Copy(oldFile(t), filepath.Join(t.TempDir(), "gone", "file")))
	if _, named := errors.AsType[*fs.PathError](err); named || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got the error %v", err)
	}
}

func TestARenameIsTriedAgainWhileItsFileIsHeld(t *testing.T) {
	tries := 0
	held := func() error {
		tries++
		if tries < 4 {
			return fs.ErrPermission
		}
		return nil
	}
	if err := persist(0, held); err == nil || tries != 1 {
		t.Fatalf("with no patience: %d tries, and %v", tries, err)
	}
	if err := persist(time.Minute, held); err != nil || tries != 4 {
		t.Fatalf("with patience: %d tries, and %v", tries, err)
	}
}
