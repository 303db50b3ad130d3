package kit

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Button is a button that Enter presses too.
type Button struct {
	widget.Button
	Pressing
	focused bool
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

// FocusGained draws a ring, since Fyne's tint is hard to see on a coloured button.
func (b *Button) FocusGained() {
	b.focused = true
	b.Refresh()
	scrollTo(b)
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() {
	b.focused = false
	b.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return newRinged(b.Button.CreateRenderer(), func() (Tone, float32) {
		switch {
		case !b.focused:
			return Ink, 0
		case b.Importance == widget.HighImportance:
			return ring, 2.5
		}
		return Accent, 2
	})
}

// CreateRenderer gives the list the same edge as a text field.
func (s *Select) CreateRenderer() fyne.WidgetRenderer {
	return newRinged(s.Select.CreateRenderer(), func() (Tone, float32) { return theme.ColorNameInputBorder, 1 })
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
	Pressing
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
	Pressing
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
