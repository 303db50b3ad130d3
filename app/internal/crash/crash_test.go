package crash

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// logs gives the test a cache of its own, on every system, and a way to list the logs in it.
func logs(t *testing.T) (folder string, list func() []string) {
	home := t.TempDir()
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, home)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	folder = filepath.Join(cache, "muster")
	return folder, func() []string {
		found, err := filepath.Glob(filepath.Join(folder, "*"))
		if err != nil {
			t.Fatal(err)
		}
		return found
	}
}

func wantLog(t *testing.T, found []string, words string) {
	t.Helper()
	if len(found) != 1 {
		t.Fatalf("want one log, got %q", found)
	}
	text, err := os.ReadFile(found[0])
	if err != nil || !strings.Contains(string(text), words) || !strings.Contains(string(text), "goroutine") {
		t.Errorf("want a trace with %q, got %q (%v)", words, text, err)
	}
}

func TestACleanRunLeavesNoLog(t *testing.T) {
	_, list := logs(t)
	ran := false
	if err := Guard("1", func() { ran = true }); err != nil || !ran || len(list()) != 0 {
		t.Errorf("ran: %t, error: %v, logs: %q", ran, err, list())
	}
}

func TestAPanicGivesASentenceAndALog(t *testing.T) {
	_, list := logs(t)
	err := Guard("1", func() { panic("out of dice") })
	wantLog(t, list(), "out of dice")
	_, crashed := errors.AsType[*Error](err)
	if !crashed || !strings.Contains(err.Error(), list()[0]) || strings.Contains(err.Error(), "goroutine") {
		t.Errorf("want a sentence that names the log, got %v", err)
	}
}

func TestWorkThatIsSurvivedLeavesALogOnlyIfItPanics(t *testing.T) {
	_, list := logs(t)
	if err := Survive(func() error { return os.ErrClosed }); !errors.Is(err, os.ErrClosed) || len(list()) != 0 {
		t.Errorf("want the work's own error and no log, got %v and %q", err, list())
	}
	err := Survive(func() error { panic("out of loot") })
	wantLog(t, list(), "out of loot")
	if err == nil || !strings.Contains(err.Error(), list()[0]) || strings.Contains(err.Error(), "stopped") {
		t.Errorf("want a sentence that names the log, got %v", err)
	}
}

func TestAPanicOnAnotherGoroutineLeavesALog(t *testing.T) {
	const child = "MUSTER_TEST_CRASH"
	if os.Getenv(child) != "" {
		t.Fatal(Guard("1", func() {
			go panic("out of tables")
			time.Sleep(time.Minute)
		}))
	}
	_, list := logs(t)
	t.Setenv(child, "yes")
	if err := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$").Run(); err == nil {
		t.Fatal("the child did not crash")
	}
	wantLog(t, list(), "out of tables")
}

func TestOnlyOldEmptyLogsAreSweptAway(t *testing.T) {
	folder, list := logs(t)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	old := time.Now().AddDate(0, -1, 0)
	killed, crashed := filepath.Join(folder, "crash-1.log"), filepath.Join(folder, "crash-2.log")
	running := filepath.Join(folder, "crash-3.log")
	err := errors.Join(
		os.WriteFile(killed, nil, 0o600), os.Chtimes(killed, old, old),
		os.WriteFile(crashed, []byte("panic"), 0o600), os.Chtimes(crashed, old, old),
		os.WriteFile(running, nil, 0o600), Guard("1", func() {}))
	if left := list(); err != nil || len(left) != 2 || left[0] != crashed || left[1] != running {
		t.Errorf("left: %q, error: %v", left, err)
	}
}
