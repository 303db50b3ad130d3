// Package crash leaves a log when Muster crashes, and nothing when it does not.
package crash

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"
)

const pattern = "crash-*.log"

// running is the version for the logs. Guard sets it before any work starts.
var running string

// Error says that the work crashed, and where its log is.
type Error struct {
	// Log is empty when none could be written. Trace then has what it would have held.
	Log, Trace string
	// Survived is true when only that work was given up, and the program goes on.
	Survived bool
}

func (e *Error) Error() string {
	apology := "Muster has stopped"
	if e.Survived {
		apology = "Muster could not finish something"
	}
	apology += " because of a fault of its own. Everything that it had confirmed is saved."
	if e.Log == "" {
		return apology + " No log could be written, so please send these details with a report:\n" + e.Trace
	}
	return apology + " Please send this log with a report: " + e.Log
}

// Guard runs work, and turns its panic into an *Error. A crash that cannot be caught, on another goroutine
// or in a C library, still ends the program, and the runtime writes it to the same log.
// Any other error is about the log alone: the work was done.
func Guard(version string, work func()) (err error) {
	running = version
	log := create()
	if log != nil && debug.SetCrashOutput(log, debug.CrashOptions{}) != nil {
		err, log = errors.Join(log.Close(), remove(log.Name())), nil
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = record(log, cause)
		} else if log != nil {
			// Windows removes no file that is open, and the runtime has a handle of its own.
			err = errors.Join(debug.SetCrashOutput(nil, debug.CrashOptions{}), log.Close(), remove(log.Name()))
		}
	}()
	work()
	return err
}

// Survive runs work that the program can go on without, and turns its panic into an *Error with a log of its own.
func Survive(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			fault := record(create(), cause)
			fault.Survived, err = true, fault
		}
	}()
	return work()
}

func ownFolder() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	own := filepath.Join(cache, "muster")
	return own, os.MkdirAll(own, 0o700)
}

// WindowLog gives the place for what the window's libraries have to say, such as that a desktop has no D-Bus.
// It is a file beside the crash logs that each start empties, or else standard error.
func WindowLog() *os.File {
	own, err := ownFolder()
	if err != nil {
		return os.Stderr
	}
	log, err := os.Create(filepath.Join(own, "window.log"))
	if err != nil {
		return os.Stderr
	}
	return log
}

// create starts a log in the user's cache, or else in the temporary folder.
// It gives nil when neither can be written, which must not stop an event from being run.
func create() *os.File {
	folders := []string{os.TempDir()}
	if own, err := ownFolder(); err == nil && sweep(own) == nil {
		folders = []string{own, os.TempDir()}
	}
	for _, folder := range folders {
		if log, err := os.CreateTemp(folder, "crash-"+time.Now().Format("20060102-150405")+"-*.log"); err == nil {
			return log
		}
	}
	return nil
}

// sweep removes the empty logs of runs that were killed. A young one may belong to a window that is still open.
func sweep(folder string) error {
	const oldEnough = 7 * 24 * time.Hour
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		ours, _ := filepath.Match(pattern, entry.Name())
		if info, gone := entry.Info(); ours && gone == nil && info.Size() == 0 && time.Since(info.ModTime()) > oldEnough {
			err = errors.Join(err, remove(filepath.Join(folder, entry.Name())))
		}
	}
	return err
}

// remove does not mind if another run has swept the log away first.
func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return nil
}

// record is for a deferred function, where the stack is still that of the panic.
func record(log *os.File, cause any) *Error {
	trace := fmt.Sprintf("Muster %s, %s/%s, %s\npanic: %v\n\n%s",
		running, runtime.GOOS, runtime.GOARCH, runtime.Version(), cause, debug.Stack())
	if log != nil {
		_, err := log.WriteString(trace)
		if errors.Join(err, log.Close()) == nil {
			return &Error{Log: log.Name()}
		}
	}
	return &Error{Trace: trace}
}
