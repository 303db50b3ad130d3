package kit

import (
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Control is a widget that can have the keyboard focus.
type Control interface {
	fyne.CanvasObject
	fyne.Focusable
}

// pathTo gives the objects from root down to target, or nil when target is not showing under root.
func pathTo(root, target fyne.CanvasObject) []fyne.CanvasObject {
	if root == nil || !root.Visible() {
		return nil
	}
	if root == target {
		return []fyne.CanvasObject{root}
	}
	for _, child := range children(root) {
		if path := pathTo(child, target); path != nil {
			return append([]fyne.CanvasObject{root}, path...)
		}
	}
	return nil
}

// find gives the first widget of a type that shows under root and passes a test, or nil.
func find[T any](root fyne.CanvasObject, passes func(*T) bool) *T {
	if !root.Visible() {
		return nil
	}
	if found, ok := any(root).(*T); ok && passes(found) {
		return found
	}
	for _, child := range children(root) {
		if found := find(child, passes); found != nil {
			return found
		}
	}
	return nil
}

// locate finds the canvas that shows an object, and the way down to it.
// Fyne knows that only once the object has been painted.
func locate(object fyne.CanvasObject) (fyne.Canvas, []fyne.CanvasObject) {
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		c := window.Canvas()
		roots := []fyne.CanvasObject{c.Content()}
		for _, dialog := range showing[c] {
			roots = append(roots, dialog.popUp)
		}
		for _, root := range roots {
			if path := pathTo(root, object); path != nil {
				return c, path
			}
		}
	}
	return nil, nil
}

// Focus gives a control the keyboard, if it is showing.
func Focus(control Control) {
	if c, _ := locate(control); c != nil {
		c.Focus(control)
	}
}

// Unfocus takes the keyboard from whatever has it in the window that shows an object.
func Unfocus(object fyne.CanvasObject) {
	if c, _ := locate(object); c != nil {
		c.Unfocus()
	}
}

// FocusFirst gives the keyboard to the first control under an object, and reports whether there was one.
func FocusFirst(object fyne.CanvasObject) bool {
	if off, ok := object.(fyne.Disableable); !object.Visible() || ok && off.Disabled() {
		return false
	}
	if control, ok := object.(Control); ok {
		Focus(control)
		return true
	}
	return slices.ContainsFunc(children(object), FocusFirst)
}

// HasFocus reports whether the keyboard is in something that shows under an object.
func HasFocus(object fyne.CanvasObject) bool {
	c, _ := locate(object)
	if c == nil {
		return false
	}
	focused, ok := c.Focused().(fyne.CanvasObject)
	return ok && pathTo(object, focused) != nil
}

// rearrange makes a change under an object, and takes the keyboard from a control that it hides or removes.
// The keyboard then is nowhere: keys meant for one box must not land in another.
func rearrange(object fyne.CanvasObject, change func()) {
	holds := func(c fyne.Canvas) bool {
		focused, ok := c.Focused().(fyne.CanvasObject)
		return ok && pathTo(object, focused) != nil
	}
	windows := fyne.CurrentApp().Driver().AllWindows()
	i := slices.IndexFunc(windows, func(w fyne.Window) bool { return holds(w.Canvas()) })
	change()
	if i >= 0 && !holds(windows[i].Canvas()) {
		windows[i].Canvas().Unfocus()
	}
	yield()
}

// scrollTo brings an object into view in every scroller that it is in.
func scrollTo(object fyne.CanvasObject) {
	_, path := locate(object)
	var top float32
	for i := len(path) - 1; i > 0; i-- {
		top += path[i].Position().Y
		if scroll, ok := path[i-1].(*container.Scroll); ok && scroll.Size().Height > 0 {
			by := min(top-Gap, 0) + max(top+object.Size().Height+Gap-scroll.Size().Height, 0)
			scroll.ScrollToOffset(scroll.Offset.AddXY(0, by))
		}
	}
}

// Switching reports, inside FocusGained or FocusLost, that the window is gaining or losing the keyboard
// and the cursor is staying where it is. A control must then select, reset and save nothing.
//
// Fyne makes the same calls in the same state for both causes, so only the caller tells them apart:
// every move of the cursor comes through one function of its focus manager.
func Switching() bool {
	var callers [12]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(2, callers[:])])
	for {
		frame, more := frames.Next()
		if strings.HasSuffix(frame.Function, ".(*FocusManager).focus") {
			return false
		}
		if !more {
			return true
		}
	}
}
