// Package gui is Muster's window: the start screen, and the frame in which the screens of an event are shown.
package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
)

// Options say what the window starts with.
type Options struct {
	// Path is an event to open, or empty for the start screen.
	Path string
	// ViewOnly opens the players' view of the event, alone and read-only.
	ViewOnly bool
	Metadata fyne.AppMetadata
}

// Run shows the window until it is closed.
func Run(m desk.Muster, o Options) error {
	o.Metadata.Icon = kit.Icon
	app.SetMetadata(o.Metadata)
	a := app.NewWithID(o.Metadata.ID)
	a.SetIcon(kit.Icon)
	window := a.NewWindow("Muster")
	window.SetMaster()
	window.Resize(fyne.NewSize(1300, 680))
	window.CenterOnScreen()
	s := newShell(m, window, false)
	if o.Path != "" {
		// Work in the background can hand back its result only once the event loop runs.
		a.Lifecycle().SetOnStarted(func() { s.open(o.Path, o.ViewOnly) })
	}
	window.ShowAndRun()
	if s.host.Desk != nil {
		return s.host.Desk.Close()
	}
	return nil
}
