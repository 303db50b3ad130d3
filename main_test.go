package main

import (
	"errors"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

// asMuster makes the test program run as Muster itself, so that every package is initialised as it is for a user.
const asMuster = "MUSTER_TEST_MAIN"

func TestMain(m *testing.M) {
	if os.Getenv(asMuster) != "" {
		main()
	}
	m.Run()
}

// muster runs the program with no more of an environment than is given.
func muster(t *testing.T, env string, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	var out, errs strings.Builder
	cmd := exec.Command(self, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = t.TempDir(), &out, &errs
	cmd.Env = append(strings.Fields(env), asMuster+"=yes", "HOME="+t.TempDir(), "GOCOVERDIR="+t.TempDir())
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return cmd.ProcessState.ExitCode(), out.String(), errs.String()
}

func TestACommandIsQuietInAnyLocale(t *testing.T) {
	for _, env := range []string{
		"", "LANG=C", "LANG=C.UTF-8", "LC_ALL=POSIX LANG=de_DE.UTF-8", "LC_MESSAGES=C", "LANG=en_GB.UTF-8", "LANG=de_DE@euro",
	} {
		if status, stdout, stderr := muster(t, env, "--version"); status != 0 || stdout != "muster 1.1.0\n" || stderr != "" {
			t.Errorf("with %q: status %d, %q and %q", env, status, stdout, stderr)
		}
	}
}

func TestTheWindowNeedsADisplay(t *testing.T) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		t.Skip("This system always has one.")
	}
	for _, env := range []string{"", "DISPLAY=nonsense", "WAYLAND_DISPLAY=wayland-0"} {
		status, _, stderr := muster(t, env)
		if status != 1 || !strings.Contains(stderr, "display") || strings.Count(stderr, "\n") != 1 {
			t.Errorf("with %q: status %d and %q", env, status, stderr)
		}
	}
}

func TestEveryGameIsOnOffer(t *testing.T) {
	for _, game := range []string{"kings-of-war", "mordheim", "catacombs", "final-ritual"} {
		_, stdout, stderr := muster(t, "", "new", "e.muster", "--json", "--game", game)
		if !strings.Contains(stdout, `"game":"`+game) {
			t.Errorf("%s: %q and %q", game, stdout, stderr)
		}
	}
	_, stdout, stderr := muster(t, "", "new", "e.muster", "--json")
	if !strings.Contains(stdout, `"game":"kings-of-war"`) {
		t.Errorf("the default game: %q and %q", stdout, stderr)
	}
}

func need(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// answerOf runs a command that must succeed, and gives what it prints.
func answerOf(t *testing.T, args ...string) string {
	t.Helper()
	status, stdout, stderr := muster(t, "", args...)
	if status != 0 {
		t.Fatalf("%q: status %d and %q", args, status, stderr)
	}
	return strings.TrimSpace(stdout)
}
