package screen

import (
	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
)

// Page is one screen. It is rendered when it comes into view, and again whenever the event changes while it is there.
type Page interface {
	Content() fyne.CanvasObject
	Render(*Snapshot)
}

// Focuser is a Page that chooses where the keyboard starts. Otherwise it starts in the first control.
type Focuser interface{ Focus() }

// Keyed is a Page that takes the keys its controls pass up: Enter, as fyne.KeyReturn, and Escape among them.
type Keyed interface{ Key(fyne.KeyName) }

// Arriver is a Page that chooses what to show each time that the organiser comes to it.
type Arriver interface{ Arrive() }

// Turner is a Page with tabs. Turn goes to the next, or with -1 the one before.
type Turner interface{ Turn(by int) }

// Undoer is a Page with steps of its own to take back, which is offered Ctrl+Z and Ctrl+Y before the event is.
// Each method reports whether the page dealt with the key.
type Undoer interface {
	Undo() bool
	Redo() bool
}

// Applier is a Page whose edits do not count until they are applied.
type Applier interface{ Unapplied() bool }

// FocusPage puts the keyboard where a page wants it, and reports whether there was anywhere.
func FocusPage(page Page) bool {
	if focuser, ok := page.(Focuser); ok {
		focuser.Focus()
		return true
	}
	return kit.FocusFirst(page.Content())
}
