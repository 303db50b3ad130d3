package kit

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Cell is a box made for typing without looking. Typing replaces what is in it, and once it can take no more the
// cursor moves on by itself. A Tab or an Enter straight after that is let pass, so "4 Tab 2" and "42" are the same.
//
// A key that the cell does not take is never dropped. It stays in the text, which is Refused until it is retyped.
type Cell struct {
	widget.BaseWidget
	Text string
	// Hint shows while the cell is blank.
	Hint string
	Tone Tone
	// Keys are the characters that the cell takes, and Length is how many. Takes, when set, decides in their place.
	Keys   string
	Length int
	Takes  func(text string) bool
	// MovesOn sends the cursor on when the cell is full.
	MovesOn bool
	// Spare marks a cell that is seldom filled in. An Enter on arriving there is meant, and is not let pass.
	Spare bool
	// Spell, when set, gives what to show for the text.
	Spell func(string) string
	// Segments, when set, draws the cell as a choice between them. Each has its key in Keys, in order.
	Segments  []Segment
	OnChanged func()
	// OnEnter, when set, takes Enter in place of the page.
	OnEnter func()
	// OnLeave runs when the cursor goes elsewhere in the window.
	OnLeave func()
	// Neighbour, when set, gives the control after or before this one, or nil, in place of the order of Tab.
	Neighbour func(forward bool) Control
	// RanOn is true when the text spilled over from the cell before, for a typist who had been pausing between cells.
	// Most likely a cell was missed.
	RanOn bool

	mark           Tone
	focused, fresh bool
	arrival        arrival
}

// arrival is how the cursor came to a cell, when it moved on by itself.
type arrival struct {
	// just is true until the next key.
	just bool
	// paused is true if that key was a Tab or the like, and pausedBefore if it was so in the cell before.
	paused, pausedBefore bool
}

// Segment is one choice of a Cell.
type Segment struct {
	Label string
	Tone  Tone
	Share float32
}

// NewFigure makes a cell for a whole number. One whose most is a single digit moves on after it.
func NewFigure(most int, tone Tone, changed func()) *Cell {
	c := &Cell{Keys: "0123456789", Length: 7, Tone: tone, OnChanged: changed}
	if most <= 9 {
		c.Length, c.MovesOn = 1, true
	}
	c.ExtendBaseWidget(c)
	return c
}

// Refused reports whether the cell holds a key that it does not take.
func (c *Cell) Refused() bool {
	if c.Takes != nil {
		return !c.Takes(c.Text)
	}
	return strings.Trim(c.Text, c.Keys) != "" || len(c.Text) > c.Length
}

// Figure gives the cell's number, and false while it is blank or Refused.
func (c *Cell) Figure() (int, bool) {
	n, err := strconv.Atoi(c.Text)
	if err != nil || c.Refused() {
		return 0, false
	}
	return n, true
}

// Set changes the text without calling OnChanged.
func (c *Cell) Set(text string) {
	c.Text, c.fresh, c.RanOn = text, true, false
	c.Refresh()
}

// SetFigure is Set for a number.
func (c *Cell) SetFigure(n int) { c.Set(strconv.Itoa(n)) }

// Mark outlines the cell as being at fault, or clears that.
func (c *Cell) Mark(faulty bool) {
	if faulty {
		c.Outline(Bad)
	} else {
		c.Outline("")
	}
}

// Outline gives the cell an edge of some tone, or with "" its usual one.
func (c *Cell) Outline(tone Tone) {
	if c.mark != tone {
		c.mark = tone
		c.Refresh()
	}
}

func (c *Cell) change(text string) {
	c.Text, c.fresh = text, false
	c.RanOn = c.RanOn && text != ""
	c.Refresh()
	if c.OnChanged != nil {
		c.OnChanged()
	}
}

// step moves the cursor, and gives the cell that it comes to, if it is one.
func (c *Cell) step(forward bool) *Cell {
	canvas, _ := locate(c)
	switch {
	case canvas == nil:
		return nil
	case c.Neighbour != nil:
		if next := c.Neighbour(forward); next != nil {
			Focus(next)
		}
	case forward:
		canvas.FocusNext()
	default:
		canvas.FocusPrevious()
	}
	if next, is := canvas.Focused().(*Cell); is && next != c {
		return next
	}
	return nil
}

// letPass reports whether a key that moves on comes straight after the cursor has moved on by itself.
func (c *Cell) letPass() bool {
	just := c.arrival.just
	c.arrival.just, c.arrival.paused = false, c.arrival.paused || just
	return just
}

// mostShown bounds a refused text, which grows for as long as the typist does not look up.
const mostShown = 64

// TypedRune implements fyne.Focusable. Space moves on, and so does + for a hand on the number pad.
func (c *Cell) TypedRune(r rune) {
	if r == ' ' || r == '+' {
		if !c.letPass() {
			c.step(true)
		}
		return
	}
	key := strings.ToLower(string(r))
	if c.fresh {
		c.RanOn = c.arrival.just && c.arrival.pausedBefore && !c.MovesOn
	}
	c.arrival.just = false
	if c.fresh {
		c.change(key)
	} else if len(c.Text) < mostShown {
		c.change(c.Text + key)
	}
	if c.MovesOn && len(c.Text) == c.Length && !c.Refused() {
		if next := c.step(true); next != nil {
			// A refused cell is mended on purpose, not by keys that happen to arrive there.
			next.arrival, next.fresh = arrival{just: true, pausedBefore: c.arrival.paused}, !next.Refused()
		}
	}
}

// AcceptsTab implements fyne.Tabbable.
func (c *Cell) AcceptsTab() bool { return c.arrival.just }

// KeyDown implements desktop.Keyable. Shift means that the Tab to come is meant to go back.
func (c *Cell) KeyDown(key *fyne.KeyEvent) {
	noteKey(key, true)
	if key.Name == desktop.KeyShiftLeft || key.Name == desktop.KeyShiftRight {
		c.arrival.just = false
	}
}

// KeyUp implements desktop.Keyable.
func (c *Cell) KeyUp(key *fyne.KeyEvent) { noteKey(key, false) }

// TypedKey implements fyne.Focusable.
func (c *Cell) TypedKey(event *fyne.KeyEvent) {
	switch key := keyOf(event); key {
	case fyne.KeyTab:
		c.letPass()
	case fyne.KeyReturn:
		c.enter()
	case fyne.KeyBackspace:
		c.backspace()
	case fyne.KeyDelete:
		c.change("")
	case fyne.KeyRight, fyne.KeyDown:
		c.step(true)
	case fyne.KeyLeft, fyne.KeyUp:
		c.step(false)
	default:
		passUp(c, key)
	}
}

func (c *Cell) enter() {
	switch {
	case c.letPass() && !c.Spare:
	case c.OnEnter != nil:
		c.OnEnter()
	default:
		passUp(c, fyne.KeyReturn)
	}
}

// backspace mends the cell before, when it comes straight after moving on or in a blank cell.
func (c *Cell) backspace() {
	if c.Text != "" && !c.arrival.just {
		c.rubOut()
		return
	}
	switch previous := c.step(false); {
	case previous == nil:
		Focus(c)
	case previous.MovesOn && previous.Text != "":
		previous.rubOut()
	}
}

// rubOut takes off the last character, or all of a refused text.
func (c *Cell) rubOut() {
	if c.Refused() {
		c.change("")
		return
	}
	_, size := utf8.DecodeLastRuneInString(c.Text)
	c.change(c.Text[:len(c.Text)-size])
}

// FocusGained implements fyne.Focusable.
func (c *Cell) FocusGained() {
	c.focused = true
	if !Switching() {
		c.fresh, c.arrival = true, arrival{}
		scrollTo(c)
	}
	c.Refresh()
}

// FocusLost implements fyne.Focusable.
func (c *Cell) FocusLost() {
	c.focused = false
	c.Refresh()
	if c.OnLeave != nil && !Switching() {
		c.OnLeave()
	}
}

// Tapped implements fyne.Tappable.
func (c *Cell) Tapped(at *fyne.PointEvent) {
	Focus(c)
	for i, edges := range c.edges(c.Size().Width) {
		if at.Position.X >= edges[0] && at.Position.X < edges[1] {
			c.change(c.Keys[i : i+1])
		}
	}
	c.fresh, c.arrival = true, arrival{}
}
