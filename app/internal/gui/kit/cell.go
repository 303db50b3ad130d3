package kit

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Cell is a box on a slip, made for speed: typing replaces what is in it, and
// once it can take no more the focus moves on by itself. A Tab straight after
// that is let pass, so that "4 Tab 2" and "42" fill the same two cells.
type Cell struct {
	widget.BaseWidget
	Text string
	// Hint shows while the cell is blank.
	Hint string
	Tone Tone
	// Keys are the characters that the cell takes, and Length is how many.
	Keys   string
	Length int
	// MovesOn sends the focus on when the cell is full.
	MovesOn bool
	// Spell, when set, gives what to show for the text.
	Spell func(string) string
	// Segments, when set, draws the cell as a choice between them. Each has its key in Keys, in order.
	Segments  []Segment
	OnChanged func()

	faulty, focused, fresh, arrived bool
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

// NewChoice makes a cell that one key sets, or a click on one of its segments.
func NewChoice(keys string, segments []Segment, changed func()) *Cell {
	c := &Cell{Keys: keys, Length: 1, MovesOn: true, Segments: segments, OnChanged: changed}
	c.ExtendBaseWidget(c)
	return c
}

// Figure gives the cell's number, and false while it is blank.
func (c *Cell) Figure() (int, bool) {
	n, err := strconv.Atoi(c.Text)
	return n, err == nil
}

// Set changes the text without calling OnChanged.
func (c *Cell) Set(text string) {
	c.Text, c.fresh = text, true
	c.Refresh()
}

// SetFigure is Set for a number.
func (c *Cell) SetFigure(n int) { c.Set(strconv.Itoa(n)) }

// Mark outlines the cell as being at fault, or clears that.
func (c *Cell) Mark(faulty bool) {
	if c.faulty != faulty {
		c.faulty = faulty
		c.Refresh()
	}
}

func (c *Cell) change(text string) {
	c.Text, c.fresh = text, false
	c.Refresh()
	if c.OnChanged != nil {
		c.OnChanged()
	}
}

func (c *Cell) step(forward bool) *Cell {
	canvas, _ := locate(c)
	if canvas == nil {
		return nil
	}
	if forward {
		canvas.FocusNext()
	} else {
		canvas.FocusPrevious()
	}
	next, _ := canvas.Focused().(*Cell)
	return next
}

// TypedRune implements fyne.Focusable. Space moves on, and so does + for a hand on the number pad.
func (c *Cell) TypedRune(r rune) {
	key, arrived := strings.ToLower(string(r)), c.arrived
	c.arrived = false
	if r == ' ' || r == '+' {
		if !arrived {
			c.step(true)
		}
		return
	}
	switch {
	case !strings.Contains(c.Keys, key):
		return
	case c.fresh || c.Length == 1:
		c.change(key)
	case len(c.Text) < c.Length:
		c.change(c.Text + key)
	}
	if c.MovesOn && len(c.Text) == c.Length {
		if next := c.step(true); next != nil {
			next.arrived = true
		}
	}
}

// AcceptsTab implements fyne.Tabbable.
func (c *Cell) AcceptsTab() bool { return c.arrived }

// KeyDown implements desktop.Keyable. Shift means that the Tab to come is meant to go back.
func (c *Cell) KeyDown(key *fyne.KeyEvent) {
	noteKey(key, true)
	c.arrived = c.arrived && key.Name != desktop.KeyShiftLeft && key.Name != desktop.KeyShiftRight
}

// KeyUp implements desktop.Keyable.
func (c *Cell) KeyUp(key *fyne.KeyEvent) { noteKey(key, false) }

// TypedKey implements fyne.Focusable.
func (c *Cell) TypedKey(event *fyne.KeyEvent) {
	switch key := keyOf(event); key {
	case fyne.KeyTab:
		c.arrived = false
	case fyne.KeyBackspace:
		// Straight after moving on, or in a blank cell, it is the cell before that needs mending.
		if c.Text != "" && !c.arrived {
			c.change(c.Text[:len(c.Text)-1])
		} else if previous := c.step(false); previous != nil && previous.MovesOn && previous.Text != "" {
			previous.change(previous.Text[:len(previous.Text)-1])
		} else if previous == nil {
			Focus(c)
		}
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

// FocusGained implements fyne.Focusable.
func (c *Cell) FocusGained() {
	c.focused, c.fresh, c.arrived = true, true, false
	scrollTo(c)
	c.Refresh()
}

// FocusLost implements fyne.Focusable.
func (c *Cell) FocusLost() {
	c.focused = false
	c.Refresh()
}

// Tapped implements fyne.Tappable.
func (c *Cell) Tapped(at *fyne.PointEvent) {
	Focus(c)
	c.arrived = false
	for i, edges := range c.edges(c.Size().Width) {
		if at.Position.X >= edges[0] && at.Position.X < edges[1] {
			c.change(c.Keys[i : i+1])
		}
	}
}

func (c *Cell) edges(width float32) [][2]float32 {
	var total, left float32
	for _, segment := range c.Segments {
		total += segment.Share
	}
	edges := make([][2]float32, len(c.Segments))
	for i, segment := range c.Segments {
		edges[i] = [2]float32{left, left + width*segment.Share/total}
		left = edges[i][1]
	}
	return edges
}

// CreateRenderer implements fyne.Widget.
func (c *Cell) CreateRenderer() fyne.WidgetRenderer {
	return Drawn(c, func() fyne.Size { return fyne.NewSize(Scaled(44), Scaled(32)) }, c.draw)
}

func (c *Cell) draw(pen *Pen, size fyne.Size) {
	edge, width := Colour(theme.ColorNameInputBorder), float32(1)
	if c.faulty {
		edge, width = Colour(Bad), 2
	} else if c.focused {
		edge, width = Colour(Accent), 2
	}
	fill := Colour(theme.ColorNameInputBackground)
	if c.focused {
		fill = Colour(Amber)
	}
	pen.Box(fyne.Position{}, size, 6, fill, edge, width)
	for i, edges := range c.edges(size.Width) {
		segment, key := c.Segments[i], c.Keys[i:i+1]
		at, room := fyne.NewPos(edges[0]+3, 3), fyne.NewSize(edges[1]-edges[0]-6, size.Height-6)
		if c.Text == key {
			pen.Box(at, room, 4, Colour(segment.Tone), nil, 0)
			pen.Write(segment.Label, at.AddXY(3, 0), room.SubtractWidthHeight(6, 0), Style{Tone: Paper, Bold: true, Size: Small, Align: fyne.TextAlignCenter})
		} else {
			pen.Write(strings.ToUpper(key), at, room, Style{Tone: theme.ColorNamePlaceHolder, Size: Small, Align: fyne.TextAlignCenter})
		}
	}
	if c.Segments != nil {
		return
	}
	text, style := c.Text, Style{Tone: c.Tone, Size: Large, Bold: true, Align: fyne.TextAlignCenter}
	if c.Spell != nil {
		text = c.Spell(text)
	}
	if text == "" {
		text, style = c.Hint, Style{Tone: theme.ColorNamePlaceHolder, Size: Small, Align: fyne.TextAlignCenter}
	}
	pen.Write(text, fyne.NewPos(3, 0), size.SubtractWidthHeight(6, 0), style)
}
