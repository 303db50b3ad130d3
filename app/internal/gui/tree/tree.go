// Package tree draws the bracket of a top cut, for the organiser, the players' view and the projector.
package tree

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/app/internal/gui/kit"
	"muster/internal/bracket"
)

var tones = map[bracket.Ink]kit.Tone{
	bracket.Plain: kit.Ink, bracket.Muted: kit.Muted, bracket.Paper: kit.Paper, bracket.Wash: kit.Wash,
	bracket.Edge: theme.ColorNameInputBorder, bracket.Gold: kit.Gold, bracket.Glow: kit.Amber,
}

// style keeps to half points, so that Fyne's caches stay small while the window is dragged.
func style(size float64, bold bool) kit.Style {
	return kit.Style{Points: float32(max(math.Floor(size*2+0.01)/2, 1)), Bold: bold}
}

func measure(words string, size float64, bold bool) float64 {
	return float64(style(size, bold).Measure(words).Width)
}

// Fit lays a chart out for a room, up to a scale.
func Fit(chart bracket.Chart, room fyne.Size, largest float32) bracket.Picture {
	return chart.Fit(float64(room.Width), float64(room.Height), float64(largest), measure)
}

// Draw draws a picture from a corner.
func Draw(pen *kit.Pen, picture bracket.Picture, corner fyne.Position) {
	for _, f := range picture.Fills {
		at, size := corner.AddXY(float32(f.X), float32(f.Y)), fyne.NewSize(float32(f.W), float32(f.H))
		pen.Box(at, size, float32(f.Radius), kit.Colour(tones[f.Ink]), nil, 0)
	}
	for _, t := range picture.Texts {
		s := style(t.Size, t.Bold)
		s.Tone = tones[t.Ink]
		pen.Write(t.Words, corner.AddXY(float32(t.X), float32(t.Y)), fyne.NewSize(float32(picture.Width), 0), s)
	}
}

// Panel is a bracket under its title. It scrolls when it is large, by the wheel or the arrows.
type Panel struct {
	Drawing     *Drawing
	title, note *kit.Text
	hint        string
	scroll      *container.Scroll
	content     *fyne.Container
}

// NewPanel makes an empty panel. open, which may be nil, is called at a click on a match that has a table.
func NewPanel(open func(round, table int)) *Panel {
	p := &Panel{Drawing: &Drawing{open: open}, title: kit.Caption(""), note: kit.NewText("", kit.Style{Tone: kit.Muted})}
	if open != nil {
		p.hint = "Click a match to go to its table."
	}
	p.title.Whole = true
	p.Drawing.ExtendBaseWidget(p.Drawing)
	p.scroll = container.NewScroll(p.Drawing)
	p.content = kit.Card(kit.Column(kit.Row(p.title, kit.Grow(p.note)), kit.Grow(p.scroll)))
	return p
}

// Content gives the panel's widgets.
func (p *Panel) Content() fyne.CanvasObject { return p.content }

// Set shows a chart.
func (p *Panel) Set(chart bracket.Chart) {
	p.title.Set(chart.Title)
	switch {
	case chart.Empty():
		p.note.Set("A bracket needs two who are still in the event.")
	case chart.Note != "":
		p.note.Set(chart.Note)
	default:
		p.note.Set(p.hint)
	}
	p.Drawing.chart = chart
	p.Drawing.Refresh()
	p.scroll.Refresh()
	kit.Settle(p.content)
}

// Key scrolls.
func (p *Panel) Key(key fyne.KeyName) {
	step, page := kit.Scaled(70), p.scroll.Size().Height*0.9
	moves := map[fyne.KeyName]fyne.Delta{
		fyne.KeyUp: {DY: step}, fyne.KeyDown: {DY: -step}, fyne.KeyLeft: {DX: step}, fyne.KeyRight: {DX: -step},
		fyne.KeyPageUp: {DY: page}, fyne.KeyPageDown: {DY: -page},
	}
	if move, known := moves[key]; known {
		p.scroll.Scrolled(&fyne.ScrollEvent{Scrolled: move})
	}
}

// Focus takes the keyboard from any control, so that keys come to the panel.
func (p *Panel) Focus() {
	if canvas := fyne.CurrentApp().Driver().CanvasForObject(p.content); canvas != nil {
		canvas.Unfocus()
	}
}

// Drawing is the picture itself.
type Drawing struct {
	widget.BaseWidget
	// Picture is as it was last drawn, from Corner.
	Picture bracket.Picture
	Corner  fyne.Position
	chart   bracket.Chart
	open    func(round, table int)
	over    bool
}

// barRoom keeps the last column clear of the scroll bar.
const barRoom = 12

// CreateRenderer implements fyne.Widget.
func (d *Drawing) CreateRenderer() fyne.WidgetRenderer {
	least := func() fyne.Size {
		width, height := d.chart.Least()
		return fyne.NewSize(kit.Scaled(float32(width))+barRoom, kit.Scaled(float32(height)))
	}
	return kit.Drawn(d, least, func(pen *kit.Pen, size fyne.Size) {
		size.Width -= barRoom
		d.Picture = Fit(d.chart, size, kit.Scaled(1.5))
		d.Corner = fyne.NewPos((size.Width-float32(d.Picture.Width))/2, (size.Height-float32(d.Picture.Height))/3)
		Draw(pen, d.Picture, d.Corner)
	})
}

// matchAt finds the match that a click would open.
func (d *Drawing) matchAt(at fyne.Position) (bracket.Match, bool) {
	at = at.Subtract(d.Corner)
	for _, spot := range d.Picture.Spots {
		if spot.Has(float64(at.X), float64(at.Y)) {
			return spot.Match, d.open != nil && spot.Match.Table != 0
		}
	}
	return bracket.Match{}, false
}

// Tapped implements fyne.Tappable.
func (d *Drawing) Tapped(tap *fyne.PointEvent) {
	if m, found := d.matchAt(tap.Position); found {
		d.open(m.Round, m.Table)
	}
}

// MouseIn implements desktop.Hoverable.
func (d *Drawing) MouseIn(event *desktop.MouseEvent) { d.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (d *Drawing) MouseMoved(event *desktop.MouseEvent) { _, d.over = d.matchAt(event.Position) }

// MouseOut implements desktop.Hoverable.
func (d *Drawing) MouseOut() { d.over = false }

// Cursor implements desktop.Cursorable.
func (d *Drawing) Cursor() desktop.Cursor {
	if d.over {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
