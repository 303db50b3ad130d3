package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Button is a button that Enter presses too.
type Button struct {
	widget.Button
	Pressing
	focused bool
	// OnRune gets what is typed while the button has the keyboard, a space apart.
	OnRune func(rune)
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

// With gives the button an icon before its words.
func (b *Button) With(icon fyne.Resource) *Button {
	b.Icon = icon
	return b
}

// modest is the button that is primary only while its rival shows no primary button. Only the UI thread touches it.
var modest struct {
	button *Button
	rival  fyne.CanvasObject
}

// YieldTo keeps a screen to one primary button: this one is plain whenever another shows under rival.
// One button yields at a time.
func (b *Button) YieldTo(rival fyne.CanvasObject) {
	modest.button, modest.rival = b, rival
	yield()
}

func yield() {
	if modest.button == nil {
		return
	}
	importance := widget.HighImportance
	if find(modest.rival, func(b *Button) bool { return b.Importance == widget.HighImportance }) != nil {
		importance = widget.MediumImportance
	}
	if modest.button.Importance != importance {
		modest.button.Importance = importance
		modest.button.Refresh()
	}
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
	if !Switching() {
		scrollTo(b)
	}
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

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(event *fyne.KeyEvent) {
	if key := keyOf(event); key == fyne.KeyReturn {
		b.press()
	} else {
		passUp(b, key)
	}
}

// TypedRune presses the button for a space. Were the key to press it, the space that follows
// would be typed into whatever had the keyboard by then.
func (b *Button) TypedRune(r rune) {
	switch {
	case r != ' ' && b.OnRune != nil:
		b.OnRune(r)
	case r == ' ' && !Repeated():
		b.press()
	}
}

// press is Tapped for a key, after which the button keeps the keyboard.
func (b *Button) press() {
	if !b.Disabled() && b.OnTapped != nil {
		b.OnTapped()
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
	if !Switching() {
		scrollTo(c)
	}
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(event *fyne.KeyEvent) { passUp(c, keyOf(event)) }

// Labels gives a label for each item, for a Select or Tabs.
func Labels[T any](items []T, label func(T) string) []string {
	labels := make([]string, len(items))
	for i, item := range items {
		labels[i] = label(item)
	}
	return labels
}
