package setup

import (
	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
)

// switchable is a control that can be disabled.
type switchable interface {
	fyne.CanvasObject
	fyne.Disableable
}

// allow enables or disables a control. One that is disabled hands the keyboard on, or it would be lost.
func allow(allowed bool, control switchable, next kit.Control) {
	if !allowed && kit.HasFocus(control) {
		kit.Focus(next)
	}
	kit.Allow(allowed, control)
}

// reveal shows or hides an object. One that is hidden hands the keyboard on.
func reveal(shown bool, object fyne.CanvasObject, next kit.Control) {
	if !shown && kit.HasFocus(object) {
		kit.Focus(next)
	}
	kit.Reveal(shown, object)
}
