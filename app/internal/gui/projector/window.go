// Package projector is the second window, in type that can be read across a
// hall, and the round clock that the organiser runs from the first.
package projector

import (
	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
)

// Window is the projector's window.
type Window struct{ window fyne.Window }

// Open shows the window. closed runs when the user closes it.
func Open(host *kit.Host, closed func()) *Window {
	return &Window{window: fyne.CurrentApp().NewWindow("Projector")}
}

// Render shows a snapshot.
func (w *Window) Render(*kit.Snapshot) {}

// Close closes the window.
func (w *Window) Close() { w.window.Close() }

// Raise brings the window to the front.
func (w *Window) Raise() { w.window.RequestFocus() }
