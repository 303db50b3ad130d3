package system

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestTheUsersFoldersAreFound(t *testing.T) {
	for _, folder := range []Folder{Desktop, Documents, Downloads} {
		if path, err := folder.Path(); err != nil || !filepath.IsAbs(path) {
			t.Errorf("%s is at %q: %v", folder, path, err)
		}
	}
}

func TestAPathWithAnAccentIsOpened(t *testing.T) {
	mark, script := filepath.Join(t.TempDir(), "opened"), filepath.Join(t.TempDir(), "Zoë #1.bat")
	if err := os.WriteFile(script, []byte(`echo yes>"`+mark+`"`), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := Open(script); err != nil {
		t.Fatal(err)
	}
	for range 300 {
		time.Sleep(100 * time.Millisecond)
		if _, err := os.Stat(mark); err == nil {
			return
		}
	}
	t.Fatal("the file was not opened")
}
