package kit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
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

// Whole reads the field as a whole number. what names it in the error.
func (e *Entry) Whole(what string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(e.Text))
	if err != nil {
		return 0, fmt.Errorf("%s must be a whole number, not %q.", what, e.Text)
	}
	return n, nil
}

// FocusGained selects the text of a one-line field, so that typing replaces it.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	if scrollTo(e); !e.MultiLine && e.Text != "" {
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
	e.Entry.TypedRune(r)
	typed := []rune(e.Text)
	i := slices.IndexFunc(e.Suggestions, func(s string) bool {
		runes := []rune(s)
		return len(runes) >= len(typed) && strings.EqualFold(string(runes[:len(typed)]), e.Text)
	})
	if i < 0 || e.CursorColumn != len(typed) {
		return
	}
	shift := &fyne.KeyEvent{Name: "LeftShift"}
	rest := []rune(e.Suggestions[i])[len(typed):]
	e.SetText(e.Text + string(rest))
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
		e.Entry.TypedKey(event)
	}
}

// Button is a button that Enter presses too.
type Button struct {
	widget.Button
	pressing
}

// NewButton makes a button.
func NewButton(label string, tapped func()) *Button {
	b := &Button{}
	b.Text, b.OnTapped = label, tapped
	b.ExtendBaseWidget(b)
	return b
}

// Primary makes the button that a screen most wants pressed.
func Primary(label string, tapped func()) *Button {
	b := NewButton(label, tapped)
	b.Importance = widget.HighImportance
	return b
}

// Allow enables or disables controls.
func Allow(allowed bool, controls ...fyne.Disableable) {
	for _, control := range controls {
		if allowed && control.Disabled() {
			control.Enable()
		} else if !allowed && !control.Disabled() {
			control.Disable()
		}
	}
}

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.Button.FocusGained()
	scrollTo(b)
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(event *fyne.KeyEvent) {
	if key := keyOf(event); key == fyne.KeyReturn || key == fyne.KeySpace {
		b.Tapped(nil)
	} else {
		passUp(b, key)
	}
}

// Check is a tick box. Space ticks it, and Enter and Escape go to its dialog or page.
type Check struct {
	widget.Check
	pressing
}

// NewCheck makes a tick box. changed may be nil.
func NewCheck(label string, changed func(bool)) *Check {
	c := &Check{}
	c.Text, c.OnChanged = label, changed
	c.ExtendBaseWidget(c)
	return c
}

// Set ticks or clears the box without calling OnChanged.
func (c *Check) Set(ticked bool) {
	if c.Checked != ticked {
		c.Checked = ticked
		c.Refresh()
	}
}

// FocusGained implements fyne.Focusable.
func (c *Check) FocusGained() {
	c.Check.FocusGained()
	scrollTo(c)
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(event *fyne.KeyEvent) { passUp(c, keyOf(event)) }

// Select is a drop-down list. Up, Down and a first letter change it without opening it.
type Select struct {
	widget.Select
	pressing
}

// NewSelect makes a drop-down list on its first option. changed gets the index chosen, and may be nil.
func NewSelect(options []string, changed func(int)) *Select {
	s := &Select{}
	s.PlaceHolder = " "
	s.ExtendBaseWidget(s)
	s.Offer(options, 0)
	s.OnChanged = func(string) {
		if changed != nil {
			changed(s.SelectedIndex())
		}
	}
	return s
}

// Offer sets the options and the one chosen, without calling back. An index out of range chooses none.
func (s *Select) Offer(options []string, chosen int) {
	// Fyne tells options apart by their text, so a repeat gets trailing spaces.
	s.Options, s.Selected = nil, ""
	for _, option := range options {
		for slices.Contains(s.Options, option) {
			option += " "
		}
		s.Options = append(s.Options, option)
	}
	if chosen >= 0 && chosen < len(options) {
		s.Selected = s.Options[chosen]
	}
	s.Refresh()
}

// FocusGained implements fyne.Focusable.
func (s *Select) FocusGained() {
	s.Select.FocusGained()
	scrollTo(s)
}

// TypedKey implements fyne.Focusable.
func (s *Select) TypedKey(event *fyne.KeyEvent) {
	switch key := keyOf(event); key {
	case fyne.KeyDown, fyne.KeyRight:
		s.SetSelectedIndex(s.SelectedIndex() + 1)
	case fyne.KeyUp, fyne.KeyLeft:
		s.SetSelectedIndex(s.SelectedIndex() - 1)
	case fyne.KeySpace:
		s.Select.TypedKey(event)
	default:
		passUp(s, key)
	}
}

// TypedRune moves to the next option that begins with a letter.
func (s *Select) TypedRune(r rune) {
	for step := range s.Options {
		if i := (s.SelectedIndex() + 1 + step) % len(s.Options); strings.HasPrefix(strings.ToLower(s.Options[i]), strings.ToLower(string(r))) {
			s.SetSelectedIndex(i)
			return
		}
	}
}

// Labels gives a label for each item, for a Select or Tabs.
func Labels[T any](items []T, label func(T) string) []string {
	labels := make([]string, len(items))
	for i, item := range items {
		labels[i] = label(item)
	}
	return labels
}

// TypedShortcut leaves undo and redo to the window while the field is empty, as a search box mostly is.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	c, _ := locate(e)
	if window, ok := c.(fyne.Shortcutable); ok && e.Text == "" && (shortcut.ShortcutName() == "Undo" || shortcut.ShortcutName() == "Redo") {
		window.TypedShortcut(shortcut)
		return
	}
	e.Entry.TypedShortcut(shortcut)
}
