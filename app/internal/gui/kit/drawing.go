package kit

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// Pen draws a widget from scratch each time it changes. It reuses the canvas objects of the last drawing.
// It leaves asking for a frame to the widget: Fyne lays widgets out as it draws one, and would then draw a second.
type Pen struct {
	objects []fyne.CanvasObject
	used    int
}

func next[T any, P interface {
	*T
	fyne.CanvasObject
}](p *Pen) P {
	if p.used == len(p.objects) {
		p.objects = append(p.objects, nil)
	}
	object, fits := p.objects[p.used].(P)
	if !fits {
		object = new(T)
		p.objects[p.used] = object
	}
	p.used++
	return object
}

// unseen stands in for a colour that is nil or clear, as Fyne leaves out only its own transparent one.
func unseen(c color.Color) color.Color {
	if c != nil {
		if _, _, _, opacity := c.RGBA(); opacity > 0 {
			return c
		}
	}
	return color.Transparent
}

// Box draws a rectangle with round corners. A nil colour is left out.
func (p *Pen) Box(at fyne.Position, size fyne.Size, radius float32, fill, edge color.Color, edgeWidth float32) {
	r := next[canvas.Rectangle](p)
	r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = unseen(fill), edge, edgeWidth, radius
	r.Move(at)
	r.Resize(size)
}

// Outline draws the edge of a large Box, one pixel wide. Without a graphics card it is far quicker than a Box,
// which costs its whole area even when it has no fill.
func (p *Pen) Outline(size fyne.Size, radius float32, ink color.Color) {
	inner := size.SubtractWidthHeight(2*radius, 2*radius)
	for _, far := range []float32{0, 1} {
		p.Box(fyne.NewPos(radius, far*(size.Height-1)), fyne.NewSize(inner.Width, 1), 0, ink, nil, 0)
		p.Box(fyne.NewPos(far*(size.Width-1), radius), fyne.NewSize(1, inner.Height), 0, ink, nil, 0)
	}
	for quarter, at := range []fyne.Position{{X: inner.Width}, {X: inner.Width, Y: inner.Height}, {Y: inner.Height}, {}} {
		corner := next[canvas.Arc](p)
		corner.StartAngle, corner.EndAngle = 90*float32(quarter), 90*float32(quarter+1)
		corner.FillColor, corner.CutoutRatio = ink, 1-1/radius
		corner.Move(at)
		corner.Resize(fyne.NewSquareSize(2 * radius))
	}
}

// Disc draws a circle in a square. A nil colour is left out.
func (p *Pen) Disc(at fyne.Position, diameter float32, fill, edge color.Color, edgeWidth float32) {
	c := next[canvas.Circle](p)
	c.FillColor, c.StrokeColor, c.StrokeWidth = unseen(fill), edge, edgeWidth
	c.Position1, c.Position2 = at, at.AddXY(diameter, diameter)
}

// Line draws a straight line.
func (p *Pen) Line(from, to fyne.Position, ink color.Color, width float32) {
	l := next[canvas.Line](p)
	l.Position1, l.Position2, l.StrokeColor, l.StrokeWidth = from, to, ink, width
}

// Icon draws an icon in a square.
func (p *Pen) Icon(icon fyne.Resource, at fyne.Position, side float32) {
	i := next[canvas.Image](p)
	i.Move(at)
	i.Resize(fyne.NewSquareSize(side))
	if i.Resource != icon {
		i.Resource = icon
		i.Refresh()
	}
}

// Style is how text looks. The zero Style is the usual text.
type Style struct {
	Tone Tone
	Size fyne.ThemeSizeName
	// Points, when set, is an exact size that overrides Size.
	Points float32
	Bold   bool
	Align  fyne.TextAlign
}

func (s Style) points() float32 {
	switch {
	case s.Points > 0:
		return s.Points
	case s.Size != "":
		return theme.Size(s.Size)
	}
	return theme.TextSize()
}

// Measure gives the size of one line of text.
func (s Style) Measure(text string) fyne.Size {
	return fyne.MeasureText(text, s.points(), fyne.TextStyle{Bold: s.Bold})
}

// Fit shortens text with an ellipsis until it is no wider than width.
func (s Style) Fit(text string, width float32) string {
	if s.Measure(text).Width <= width+0.5 {
		return text
	}
	runes := []rune(text)
	return string(runes[:s.longest(runes, "…", width)]) + "…"
}

// longest gives how many runes fit in a width before a tail.
func (s Style) longest(runes []rune, tail string, width float32) int {
	low, high := 0, len(runes)
	for low < high {
		if middle := (low + high + 1) / 2; s.Measure(string(runes[:middle])+tail).Width <= width {
			low = middle
		} else {
			high = middle - 1
		}
	}
	return low
}

// Write draws one line of text in a box: centred from top to bottom, and shortened to fit.
func (p *Pen) Write(text string, at fyne.Position, size fyne.Size, style Style) {
	t := next[canvas.Text](p)
	text = style.Fit(text, size.Width)
	ink, textStyle := Colour(style.Tone), fyne.TextStyle{Bold: style.Bold}
	changed := t.Text != text || t.Color != ink || t.TextSize != style.points() || t.TextStyle != textStyle
	t.Text, t.Color, t.TextSize, t.TextStyle = text, ink, style.points(), textStyle
	measured := style.Measure(text)
	at.Y += (size.Height - measured.Height) / 2
	switch style.Align {
	case fyne.TextAlignCenter:
		at.X += (size.Width - measured.Width) / 2
	case fyne.TextAlignTrailing:
		at.X += size.Width - measured.Width
	}
	t.Move(at)
	t.Resize(measured)
	if changed {
		t.Refresh()
	}
}

// Drawn gives the renderer of a widget that draws itself with a Pen.
func Drawn(w fyne.Widget, minSize func() fyne.Size, draw func(*Pen, fyne.Size)) fyne.WidgetRenderer {
	d := &drawing{widget: w, minSize: minSize, draw: draw}
	// Fyne throws away the renderer of a widget that has been hidden for a minute, and does not lay out the next one.
	d.Layout(w.Size())
	return d
}

type drawing struct {
	pen     Pen
	widget  fyne.Widget
	minSize func() fyne.Size
	draw    func(*Pen, fyne.Size)
}

func (d *drawing) Layout(size fyne.Size) {
	d.pen.used = 0
	if size.Width > 0 {
		d.draw(&d.pen, size)
	}
}

func (d *drawing) Refresh() {
	d.Layout(d.widget.Size())
	canvas.Refresh(d.widget)
}

func (d *drawing) MinSize() fyne.Size           { return d.minSize() }
func (d *drawing) Objects() []fyne.CanvasObject { return d.pen.objects[:d.pen.used] }
func (d *drawing) Destroy()                     {}

// ringed draws an edge over one of Fyne's own widgets.
type ringed struct {
	fyne.WidgetRenderer
	edge *canvas.Rectangle
	look func() (Tone, float32)
}

func newRinged(inner fyne.WidgetRenderer, look func() (Tone, float32)) *ringed {
	r := &ringed{WidgetRenderer: inner, edge: &canvas.Rectangle{FillColor: color.Transparent, CornerRadius: 6}, look: look}
	r.paint()
	return r
}

func (r *ringed) paint() {
	tone, width := r.look()
	r.edge.StrokeColor, r.edge.StrokeWidth = Colour(tone), width
}

func (r *ringed) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.edge.Resize(size)
}

func (r *ringed) Refresh() {
	r.paint()
	r.WidgetRenderer.Refresh()
	r.edge.Refresh()
}

func (r *ringed) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.edge)
}
