package kit

import "fyne.io/fyne/v2"

// Showing reports whether an object is in a window, with nothing above it hidden.
func Showing(object fyne.CanvasObject) bool {
	c, _ := locate(object)
	return c != nil
}
