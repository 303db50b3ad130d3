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
	// OnLeave runs when the cursor goes elsewhere in the window.
	OnLeave func()
	// Suggestions complete what is typed. Read the field with Completed.
	Suggestions []string
	// hadText is true if there was text before the present editing began.
	// undone is true if the last undo was the field's own.
	hadText, undone bool
	wrapped         wrapped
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
	// Without an item of its own Fyne adds a button that shows the text to anyone.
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
	e.hadText, e.undone = text != "", false
	if e.SelectedText() != "" {
		e.Entry.KeyUp(shift)
		e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	}
	e.Entry.SetText(text)
}

// FocusGained selects the text of a one-line field, so that typing replaces it.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	if Switching() {
		return
	}
	e.hadText, e.undone = e.Text != "", false
	scrollTo(e)
	if !e.MultiLine && e.Text != "" {
		e.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.Entry.FocusLost()
	if e.OnLeave != nil && !Switching() {
		e.OnLeave()
	}
}

// wrapped is where the cursor shows and where it truly is, after a space at which a line wraps.
// That space is in no row, so Fyne puts the cursor before it.
type wrapped struct {
	text         string
	shown, truly int
}

// passWrap puts the cursor where it truly is, for the key that is about to be dealt with.
func (e *Entry) passWrap() {
	if e.wrapped.text == e.Text && e.wrapped.shown == e.CursorTextOffset() {
		e.CursorColumn += e.wrapped.truly - e.wrapped.shown
	}
	e.wrapped = wrapped{}
}

func (e *Entry) insert(r rune) {
	e.passWrap()
	before, after, replaces := e.Text, e.CursorTextOffset()+1, e.SelectedText() != ""
	e.Entry.TypedRune(r)
	if e.MultiLine && !replaces && e.Text != before {
		e.wrapped = wrapped{text: e.Text, shown: e.CursorTextOffset(), truly: after}
	}
}

// TypedRune completes the text from the suggestions, with the added part selected so that typing on replaces it.
func (e *Entry) TypedRune(r rune) {
	// A key that has acted already, such as the Z of Ctrl+Z still down after Ctrl, is not typing.
	if press.down && press.used {
		return
	}
	e.insert(r)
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
	if e.MultiLine && event.Name != fyne.KeyEscape && event.Name != fyne.KeyF1 {
		if isEnter(event.Name) || event.Name == fyne.KeyBackspace {
			e.passWrap()
		}
		e.Entry.TypedKey(event)
		return
	}
	switch key := keyOf(event); {
	case key == fyne.KeyUnknown, e.OnKey != nil && e.OnKey(key):
	case key == fyne.KeyReturn, key == fyne.KeyEscape, key == fyne.KeyF1:
		passUp(e, key)
	default:
		e.Entry.TypedKey(event)
	}
}

// TypedShortcut keeps what edits text, and leaves the rest to the window.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	if e.keeps(shortcut) {
		e.Entry.TypedShortcut(shortcut)
		return
	}
	c, _ := locate(e)
	PassShortcut(c, shortcut)
}

// keeps reports whether a shortcut is the field's. Undo and redo are, unless it is empty with nothing to bring back.
func (e *Entry) keeps(shortcut fyne.Shortcut) bool {
	var own bool
	switch s := shortcut.(type) {
	case *desktop.CustomShortcut:
		return !isEnter(s.KeyName) && s.KeyName != fyne.KeyPageUp && s.KeyName != fyne.KeyPageDown
	case *fyne.ShortcutUndo:
		own = e.Text != "" || e.hadText
		e.undone = own || e.undone && press.down && press.used
	case *fyne.ShortcutRedo:
		own = e.Text != "" || e.undone
	default:
		return true
	}
	// A key that is held until the field is empty must not go on to the window.
	press.used = press.used || own
	return own
}
