package cli_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"muster/app/internal/cli"
	"muster/app/internal/desk"
	"muster/internal/games"
)

// program has a window that only says how it was asked for.
func program() cli.Program {
	return cli.Program{
		Muster:  desk.Muster{Games: games.All(), Now: time.Now},
		Version: "9.8.7", In: os.Stdin, Out: os.Stdout, Err: os.Stderr,
		Window: func(path string, viewOnly bool) error {
			_, err := fmt.Printf("window %q, view only: %t\n", path, viewOnly)
			return err
		},
	}
}

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"muster": func() { os.Exit(program().Run(os.Args[1:])) }})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"refused": exits(cli.Refused), "misused": exits(cli.Misused), "truncate": truncate, "setpin": setPIN,
		},
	})
}

// exits runs muster and wants a status, a reason on standard error, and nothing on standard output.
func exits(status int) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, _ bool, args []string) {
		err := ts.Exec("muster", args...)
		if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != status {
			ts.Fatalf("want exit status %d, got %v", status, err)
		}
		if ts.ReadFile("stdout") != "" || ts.ReadFile("stderr") == "" {
			ts.Fatalf("want a reason on standard error alone")
		}
	}
}

func truncate(ts *testscript.TestScript, _ bool, args []string) {
	size, err := strconv.ParseInt(args[1], 10, 64)
	ts.Check(err)
	ts.Check(os.Truncate(ts.MkAbs(args[0]), size))
}

func setPIN(ts *testscript.TestScript, _ bool, args []string) {
	d, err := program().Muster.Open(ts.MkAbs(args[0]))
	ts.Check(err)
	ts.Check(errors.Join(d.SetPIN(args[1]), d.Close()))
}
