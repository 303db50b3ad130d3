package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Stop takes the keyboard when something must be looked at. Someone who is looking at paper goes on typing,
// and those keys must change nothing: it swallows characters, Tab and Enter, and hands on only what nobody types blind.
type Stop struct {
	widget.BaseWidget
	// OnKey gets Backspace, Delete, Escape and the arrows. It gets Enter too, when that is Deliberate.
	OnKey func(fyne.KeyName)
	// OnRune gets a character that is Deliberate: one that does not follow hard on another.
	OnRune func(rune)
	// OnLeave runs when the cursor goes elsewhere.
	OnLeave func()

	typedAt time.Time
	shifted bool
}

// blindTyping is how long after a swallowed character the next key may still be part of the same run.
const blindTyping = 1500 * time.Millisecond

// NewStop makes a Stop, which draws nothing. Whoever shows it says why.
func NewStop() *Stop {
	s := &Stop{}
	s.ExtendBaseWidget(s)
	return s
}

func (s *Stop) deliberate() bool { return time.Since(s.typedAt) > blindTyping }

// TypedRune implements fyne.Focusable.
func (s *Stop) TypedRune(r rune) {
	deliberate := s.deliberate()
	s.typedAt = time.Now()
	if deliberate {
		s.OnRune(r)
	}
}

// TypedKey implements fyne.Focusable.
func (s *Stop) TypedKey(event *fyne.KeyEvent) {
	switch key := keyOf(event); key {
	case fyne.KeyReturn:
		if s.deliberate() {
			s.OnKey(key)
		}
	case fyne.KeyTab:
		if s.shifted {
			s.OnKey(fyne.KeyLeft)
		}
	case fyne.KeyBackspace, fyne.KeyDelete, fyne.KeyEscape, fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown:
		s.OnKey(key)
	default:
		passUp(s, key)
	}
}

// AcceptsTab implements fyne.Tabbable.
func (s *Stop) AcceptsTab() bool { return true }

// KeyDown implements desktop.Keyable.
func (s *Stop) KeyDown(key *fyne.KeyEvent) { s.note(key, true) }

// KeyUp implements desktop.Keyable.
func (s *Stop) KeyUp(key *fyne.KeyEvent) { s.note(key, false) }

func (s *Stop) note(key *fyne.KeyEvent, down bool) {
	noteKey(key, down)
	if key.Name == desktop.KeyShiftLeft || key.Name == desktop.KeyShiftRight {
		s.shifted = down
	}
}

// FocusGained implements fyne.Focusable.
func (s *Stop) FocusGained() {
	if !Switching() {
		s.typedAt, s.shifted = time.Time{}, false
	}
}

// FocusLost implements fyne.Focusable.
func (s *Stop) FocusLost() {
	if !Switching() {
		s.OnLeave()
	}
}

// CreateRenderer implements fyne.Widget.
func (s *Stop) CreateRenderer() fyne.WidgetRenderer {
	return Drawn(s, func() fyne.Size { return fyne.NewSquareSize(1) }, func(*Pen, fyne.Size) {})
}

// FocusedIn gives whatever has the keyboard in the window that shows an object, or nil.
func FocusedIn(object fyne.CanvasObject) fyne.Focusable {
	if c, _ := locate(object); c != nil {
		return c.Focused()
	}
	return nil
}
