// Package display finds out whether a window can open, because Fyne panics when it cannot.
package display

import (
	"errors"
	"os"
	"runtime"
)

const advice = ` The commands need none: run "muster --help" to see them.`

// Check says in a sentence why no window can open, or gives nil.
func Check() error {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return nil
	}
	name := os.Getenv("DISPLAY")
	if name == "" && os.Getenv("WAYLAND_DISPLAY") != "" {
		return errors.New("There is no X display to open the window on. Under Wayland, Muster needs XWayland." + advice)
	}
	if name == "" {
		return errors.New("There is no display to open the window on." + advice)
	}
	return connect(name)
}
