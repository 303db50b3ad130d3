// Package gui is Muster's window: the start screen, and the frame in which the screens of an event are shown.
package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/driver"

	"muster/app/internal/desk"
	"muster/app/internal/display"
	"muster/app/internal/gui/kit"
)

// Options say what the window starts with.
type Options struct {
	// Path is an event or a league to open, or empty for the start screen.
	Path string
	// ViewOnly opens the players' view of the event, alone and read-only.
	ViewOnly bool
	Metadata fyne.AppMetadata
}

// opening is the window's first size. A 1920×1080 screen at 150% is 1280×720, and a window
// in the middle of it must clear a task bar of 48 with room for its own title bar.
var opening = fyne.NewSize(1240, 620)

// Run shows the window until it is closed.
func Run(m desk.Muster, o Options) error {
	o.Metadata.Icon = kit.Icon
	app.SetMetadata(o.Metadata)
	a := app.NewWithID(o.Metadata.ID)
	a.SetIcon(kit.Icon)
	kit.KeepStill(a)
	window := a.NewWindow("Muster")
	window.SetMaster()
	window.Resize(opening)
	window.CenterOnScreen()
	s := newShell(m, window, false)
	if o.Path != "" {
		// Work in the background can hand back its result only once the event loop runs.
		a.Lifecycle().SetOnStarted(func() { s.open(o.Path, o.ViewOnly) })
	}
	window.Show()
	if !opened(window) {
		return display.ErrNoOpenGL
	}
	a.Run()
	if s.hub.Desk != nil {
		return s.closeFile()
	}
	return s.closeLeague()
}

// opened reports whether the system made a window. When it has not, Fyne only logs that, and would run without one.
func opened(window fyne.Window) bool {
	made := true
	if native, ok := window.(driver.NativeWindow); ok {
		native.RunNative(func(context any) {
			switch c := context.(type) {
			case driver.X11WindowContext:
				made = c.WindowHandle != 0
			case driver.WindowsWindowContext:
				made = c.HWND != 0
			case driver.MacWindowContext:
				made = c.NSWindow != 0
			}
		})
	}
	return made
}
