package workshop

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/slip"
	"muster/app/internal/sketch"
	"muster/scoring"
)

// Board lies over a picture of the board, and moves its pieces by mouse and by keyboard.
type Board struct {
	widget.BaseWidget
	kit.Pressing
	picture *slip.Picture
	grips   []sketch.Grip
	// part is the chosen part, and item the chosen one of its grips.
	part *sketch.Part
	item int
	// held is the grip as it was when a drag began at from. It is nil for a drag that began on nothing.
	held              *sketch.Grip
	from              fyne.Position
	dragging, focused bool
	chosen            func(*sketch.Part)
	moved             func()
}

func newBoard(chosen func(*sketch.Part), moved func()) *Board {
	b := &Board{picture: slip.NewPicture(scoring.SeatNames(2), nil), chosen: chosen, moved: moved}
	b.picture.Most = 150
	b.ExtendBaseWidget(b)
	return b
}

func (b *Board) show(d *sketch.Draft, part *sketch.Part) {
	b.grips, b.part = d.Grips(), part
	if b.current() < 0 {
		b.item = 0
	}
	b.picture.Set(d.Picture())
	b.Refresh()
}

func (b *Board) current() int {
	return slices.IndexFunc(b.grips, func(g sketch.Grip) bool { return g.Part == b.part && g.Item == b.item })
}

// Point gives where a place on the board, in inches, is drawn.
func (b *Board) Point(x, y float32) fyne.Position {
	at, _ := b.picture.Bounds(scoring.Shape{X: x, Y: y})
	return at
}

func (b *Board) inches(by fyne.Position) (x, y float32) {
	inch := b.Point(1, 0).X - b.Point(0, 0).X
	return by.X / inch, by.Y / inch
}

// take chooses the grip at a point, and gives nil if there is none.
func (b *Board) take(at fyne.Position) *sketch.Grip {
	kit.Focus(b)
	x, y := b.inches(at.Subtract(b.Point(0, 0)))
	i := sketch.GripAt(b.grips, x, y)
	if i < 0 {
		return nil
	}
	grip := b.grips[i]
	b.choose(grip)
	return &grip
}

func (b *Board) choose(g sketch.Grip) {
	b.item = g.Item
	b.chosen(g.Part)
}

// Tapped implements fyne.Tappable.
func (b *Board) Tapped(tap *fyne.PointEvent) { b.take(tap.Position) }

// Dragged implements fyne.Draggable.
func (b *Board) Dragged(drag *fyne.DragEvent) {
	if !b.dragging {
		b.dragging, b.from = true, drag.Position.Subtract(drag.Dragged)
		b.held = b.take(b.from)
	}
	if b.held != nil {
		x, y := b.inches(drag.Position.Subtract(b.from))
		b.held.Move(int(math.Round(float64(x))), int(math.Round(float64(y))))
		b.picture.Set(b.held.Part.Draft().Picture())
		b.grips = b.held.Part.Draft().Grips()
		b.Refresh()
	}
}

// DragEnd implements fyne.Draggable. Only now are the slip and the sum made again.
func (b *Board) DragEnd() {
	if b.held != nil {
		b.moved()
	}
	b.dragging, b.held = false, nil
}

var arrows = map[fyne.KeyName][2]int{
	fyne.KeyLeft: {-1, 0}, fyne.KeyRight: {1, 0}, fyne.KeyUp: {0, -1}, fyne.KeyDown: {0, 1},
}

// TypedKey implements fyne.Focusable. An arrow moves the chosen piece an inch.
func (b *Board) TypedKey(event *fyne.KeyEvent) {
	if by, ok := arrows[event.Name]; ok && b.current() >= 0 {
		b.grips[b.current()].Move(by[0], by[1])
		b.moved()
	}
	if c := fyne.CurrentApp().Driver().CanvasForObject(b); event.Name == fyne.KeyEscape && c != nil {
		c.OnTypedKey()(event)
	}
}

// TypedRune implements fyne.Focusable. Space chooses the next piece.
func (b *Board) TypedRune(r rune) {
	if r == ' ' && len(b.grips) > 0 {
		b.choose(b.grips[(b.current()+1)%len(b.grips)])
	}
}

// FocusGained implements fyne.Focusable.
func (b *Board) FocusGained() {
	b.focused = true
	b.Refresh()
}

// FocusLost implements fyne.Focusable.
func (b *Board) FocusLost() {
	b.focused = false
	b.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (b *Board) CreateRenderer() fyne.WidgetRenderer {
	return kit.Drawn(b, func() fyne.Size { return fyne.Size{} }, func(pen *kit.Pen, _ fyne.Size) {
		accent := kit.Colour(kit.Accent)
		if b.focused {
			at, size := b.picture.Bounds(scoring.Shape{
				X: scoring.BoardWidth / 2, Y: scoring.BoardDepth / 2, W: scoring.BoardWidth, H: scoring.BoardDepth})
			pen.Box(at, size, 6, nil, accent, 2)
		}
		for _, g := range b.grips {
			if g.Part != b.part {
				continue
			}
			at, size := b.picture.Bounds(scoring.Shape{X: g.X, Y: g.Y, W: g.W, H: g.H})
			width := float32(1.5)
			if b.focused && g.Item == b.item {
				width = 3.5
			}
			if g.Corner {
				pen.Box(at.AddXY(size.Width/4, size.Height/4), fyne.NewSquareSize(size.Width/2), 2,
					kit.Colour(kit.Paper), accent, width)
			} else {
				pen.Box(at, size, 6, nil, accent, width)
			}
		}
	})
}
