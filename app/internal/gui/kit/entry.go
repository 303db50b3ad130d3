package kit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Entry is a text field. Enter and Escape go to its dialog or page, unless OnKey takes them.
type Entry struct {
	widget.Entry
	// OnKey sees each key first, and reports whether it dealt with it. Either Enter key comes as fyne.KeyReturn.
	OnKey func(fyne.KeyName) bool
	// OnLeave runs when the focus goes elsewhere.
	OnLeave func()
	// Suggestions complete what is typed. Read the field with Completed.
	Suggestions []string
	// typedInto is true once a key has changed the text since the field got the focus.
	typedInto bool
}

// NewEntry makes a one-line text field with a hint.
func NewEntry(hint string) *Entry {
	e := &Entry{}
	e.PlaceHolder, e.Wrapping = hint, fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// Filled makes a text field that starts with some text.
func Filled(text string) *Entry {
	e := NewEntry("")
	e.Text = text
	return e
}

// NewSecret makes a field that hides what is typed.
func NewSecret(hint string) *Entry {
	e := NewEntry(hint)
	// Without an item of its own Fyne adds a button that shows the text to whoever is in the queue.
	e.Password, e.ActionItem = true, Row()
	return e
}

// Whole reads the field as a whole number. what names it in the error.
func (e *Entry) Whole(what string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(e.Text))
	if err != nil {
		return 0, fmt.Errorf("%s must be a whole number, not %q.", what, e.Text)
	}
	return n, nil
}

var shift = &fyne.KeyEvent{Name: desktop.KeyShiftLeft}

// SetText drops any selection first. Fyne would keep it, and the second letter typed would replace the first.
func (e *Entry) SetText(text string) {
	e.typedInto = false
	if e.SelectedText() != "" {
		e.Entry.KeyUp(shift)
		e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	}
	e.Entry.SetText(text)
}

// FocusGained selects the text of a one-line field, so that typing replaces it.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	e.typedInto = false
	scrollTo(e)
	if !e.MultiLine && e.Text != "" {
		e.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.Entry.FocusLost()
	if e.OnLeave != nil {
		e.OnLeave()
	}
}

// TypedRune completes the text from the suggestions, with the added part selected so that typing on replaces it.
func (e *Entry) TypedRune(r rune) {
	e.typedInto = true
	e.Entry.TypedRune(r)
	typed := []rune(e.Text)
	i := slices.IndexFunc(e.Suggestions, func(s string) bool {
		runes := []rune(s)
		return len(runes) >= len(typed) && strings.EqualFold(string(runes[:len(typed)]), e.Text)
	})
	if i < 0 || e.CursorColumn != len(typed) {
		return
	}
	rest := []rune(e.Suggestions[i])[len(typed):]
	// Shift may still be down for a capital, and would turn the move to the end into a selection.
	e.Entry.KeyUp(shift)
	e.Entry.SetText(e.Text + string(rest))
	e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	e.Entry.KeyDown(shift)
	for range rest {
		e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyLeft})
	}
	e.Entry.KeyUp(shift)
}

// Completed gives the text, in the spelling of the suggestion that it matches if there is one.
func (e *Entry) Completed() string {
	if i := slices.IndexFunc(e.Suggestions, func(s string) bool { return strings.EqualFold(s, e.Text) }); i >= 0 {
		return e.Suggestions[i]
	}
	return e.Text
}

// AcceptsTab lets Tab leave a field of several lines too.
func (e *Entry) AcceptsTab() bool { return false }

// KeyDown implements desktop.Keyable.
func (e *Entry) KeyDown(key *fyne.KeyEvent) {
	noteKey(key, true)
	e.Entry.KeyDown(key)
}

// KeyUp implements desktop.Keyable.
func (e *Entry) KeyUp(key *fyne.KeyEvent) {
	noteKey(key, false)
	e.Entry.KeyUp(key)
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	if e.MultiLine && event.Name != fyne.KeyEscape {
		e.Entry.TypedKey(event)
		return
	}
	switch key := keyOf(event); {
	case key == fyne.KeyUnknown, e.OnKey != nil && e.OnKey(key):
	case key == fyne.KeyReturn, key == fyne.KeyEscape:
		passUp(e, key)
	default:
		e.typedInto = e.typedInto || key == fyne.KeyBackspace || key == fyne.KeyDelete
		e.Entry.TypedKey(event)
	}
}

// TypedShortcut leaves the turning of tabs to the window, and undo and redo too unless there is typing in the field to take back.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	c, _ := locate(e)
	name := shortcut.ShortcutName()
	turns := name == Ctrl(fyne.KeyPageDown).ShortcutName() || name == Ctrl(fyne.KeyPageUp).ShortcutName()
	if window, ok := c.(fyne.Shortcutable); ok && (turns || !e.typedInto && (name == "Undo" || name == "Redo")) {
		window.TypedShortcut(shortcut)
		return
	}
	e.typedInto = e.typedInto || name == "Paste" || name == "Cut"
	e.Entry.TypedShortcut(shortcut)
}
