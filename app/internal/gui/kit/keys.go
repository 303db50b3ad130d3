package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// press is the key that went down last, which is the only one that repeats.
// It is shared because the focus moves while a key is held. Only the UI thread touches it.
var press struct {
	key        fyne.KeyName
	down, used bool
}

var modifiers = []fyne.KeyName{
	desktop.KeyShiftLeft, desktop.KeyShiftRight, desktop.KeyControlLeft, desktop.KeyControlRight,
	desktop.KeyAltLeft, desktop.KeyAltRight, desktop.KeySuperLeft, desktop.KeySuperRight,
}

func noteKey(key *fyne.KeyEvent, down bool) {
	if down && !slices.Contains(modifiers, key.Name) || key.Name == press.key {
		press.key, press.down, press.used = key.Name, down, false
	}
}

// Repeated reports whether the key being dealt with is held, and has acted already.
// Asking counts as acting, so ask once for each key.
func Repeated() bool {
	repeated := press.down && press.used
	press.used = true
	return repeated
}

// Pressing gives a control the key events that tell a press from a repeat. Every control embeds it.
type Pressing struct{}

// KeyDown implements desktop.Keyable.
func (Pressing) KeyDown(key *fyne.KeyEvent) { noteKey(key, true) }

// KeyUp implements desktop.Keyable.
func (Pressing) KeyUp(key *fyne.KeyEvent) { noteKey(key, false) }

func isEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }

// keyOf gives the key to act on: Return for either Enter key, and nothing for a repeat of it.
func keyOf(key *fyne.KeyEvent) fyne.KeyName {
	switch {
	case !isEnter(key.Name):
		return key.Name
	case Repeated():
		return fyne.KeyUnknown
	}
	return fyne.KeyReturn
}

// passUp hands a key that a control has no use for to its dialog or its page.
func passUp(from fyne.CanvasObject, key fyne.KeyName) {
	if c, _ := locate(from); c != nil && c.OnTypedKey() != nil && key != fyne.KeyUnknown {
		c.OnTypedKey()(&fyne.KeyEvent{Name: key})
	}
}

// Listen gives a window the keys that its controls pass up, and those typed while no control has the keyboard.
func Listen(c fyne.Canvas, typed func(fyne.KeyName)) {
	if keys, ok := c.(desktop.Canvas); ok {
		keys.SetOnKeyDown(Pressing{}.KeyDown)
		keys.SetOnKeyUp(Pressing{}.KeyUp)
	}
	c.SetOnTypedKey(func(event *fyne.KeyEvent) { typed(passedKey(c, event)) })
}

// passedKey is keyOf for a key that reaches the canvas. A control that passed it up has seen to that already.
func passedKey(c fyne.Canvas, event *fyne.KeyEvent) fyne.KeyName {
	if c.Focused() == nil {
		return keyOf(event)
	}
	return event.Name
}

// Ctrl is the shortcut of a key with Ctrl, or on a Mac with Command.
func Ctrl(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

// shortcuts holds each window's shortcuts, as Fyne has no sure way to hand one on to a canvas.
// Only the UI thread touches it.
var shortcuts = map[fyne.Canvas]*fyne.ShortcutHandler{}

// OnShortcut gives a window a shortcut, which a text field passes on when it has no use for it.
func OnShortcut(c fyne.Canvas, shortcut fyne.Shortcut, action func()) {
	if shortcuts[c] == nil {
		shortcuts[c] = &fyne.ShortcutHandler{}
	}
	handler := func(fyne.Shortcut) { action() }
	shortcuts[c].AddShortcut(shortcut, handler)
	c.AddShortcut(shortcut, handler)
}

// PassShortcut hands a shortcut to a window.
func PassShortcut(c fyne.Canvas, shortcut fyne.Shortcut) {
	if handler := shortcuts[c]; handler != nil {
		handler.TypedShortcut(shortcut)
	}
}
