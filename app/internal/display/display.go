// Package display finds out whether a window can open, because Fyne panics when it cannot.
package display

import (
	"errors"
	"os"
	"runtime"
)

const advice = ` The commands need none: run "muster --help" to see them.`

// ErrNoOpenGL says that there is a display, but that the window cannot be drawn on it.
var ErrNoOpenGL = errors.New("Muster's window needs OpenGL 2.1, which this display does not offer. " +
	"A newer graphics driver usually brings it." + advice)

// Prepare chooses the display for the window, or says in a sentence why none can open.
func Prepare() error {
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
	// Fyne would try Wayland first, whose library complains on standard error wherever there is none.
	if err := os.Setenv("FYNE_PLATFORM", "x11"); err != nil {
		return err
	}
	return connect(name)
}
