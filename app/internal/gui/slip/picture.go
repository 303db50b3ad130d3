package slip

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// Picture shows a board from above, with each player's name at their own edge.
type Picture struct {
	widget.BaseWidget
	// OnTap gets the marker or area that was clicked.
	OnTap func(scoring.Shape)
	// Most is the width up to which the picture asks for the height to match.
	Most   float32
	names  []string
	shapes []scoring.Shape
}

// textShare is how much of a shape's width its text may take.
const textShare = 0.74

// NewPicture makes a picture of a board. With no names the edges are left bare.
func NewPicture(names []string, shapes []scoring.Shape) *Picture {
	p := &Picture{names: names, Most: 390}
	p.ExtendBaseWidget(p)
	p.Set(shapes)
	return p
}

// Set changes what is on the board.
func (p *Picture) Set(shapes []scoring.Shape) {
	byLayer := func(a, b scoring.Shape) int { return cmp.Compare(a.Kind, b.Kind) }
	p.shapes = slices.SortedStableFunc(slices.Values(shapes), byLayer)
	p.Refresh()
}

func (p *Picture) margin() float32 { return kit.Scaled(10) * float32(len(p.names)) }

// frame gives the board's corner, and how long an inch is.
func (p *Picture) frame() (corner fyne.Position, inch float32) {
	size := p.Size()
	inch = max(min(size.Width/scoring.BoardWidth, (size.Height-2*p.margin())/scoring.BoardDepth), 1)
	return fyne.NewPos((size.Width-inch*scoring.BoardWidth)/2, (size.Height-inch*scoring.BoardDepth)/2), inch
}

// Bounds gives where a shape is drawn.
func (p *Picture) Bounds(s scoring.Shape) (fyne.Position, fyne.Size) {
	corner, inch := p.frame()
	return corner.AddXY((s.X-s.W/2)*inch, (s.Y-s.H/2)*inch), fyne.NewSize(s.W*inch, s.H*inch)
}

// Tapped implements fyne.Tappable.
func (p *Picture) Tapped(tap *fyne.PointEvent) {
	for _, shape := range slices.Backward(p.shapes) {
		at, size := p.Bounds(shape)
		in := tap.Position.Subtract(at)
		inside := in.X >= 0 && in.Y >= 0 && in.X <= size.Width && in.Y <= size.Height
		if inside && shape.Field != "" && p.OnTap != nil {
			p.OnTap(shape)
			return
		}
	}
}

// CreateRenderer implements fyne.Widget.
func (p *Picture) CreateRenderer() fyne.WidgetRenderer {
	return kit.Drawn(p, func() fyne.Size {
		width := min(max(p.Size().Width, 150), p.Most)
		return fyne.NewSize(150, width*scoring.BoardDepth/scoring.BoardWidth+2*p.margin())
	}, p.draw)
}

func (p *Picture) draw(pen *kit.Pen, _ fyne.Size) {
	corner, inch := p.frame()
	board := fyne.NewSize(inch*scoring.BoardWidth, inch*scoring.BoardDepth)
	pen.Box(corner, board, 6, kit.Colour(kit.Felt), kit.Tint(kit.Muted, 90), 1)
	pen.Box(corner.AddXY(0, board.Height/2), fyne.NewSize(board.Width, 1), 0, kit.Tint(kit.Muted, 90), nil, 0)
	for seat, name := range p.names {
		edge, label := board.Height-3, board.Height
		if seat == 1 {
			edge, label = 0, -p.margin()
		}
		tone := screen.SeatTone(seat + 1)
		pen.Box(corner.AddXY(0, edge), fyne.NewSize(board.Width, 3), 1, kit.Colour(tone), nil, 0)
		style := kit.Style{Tone: tone, Size: kit.Small, Bold: true, Align: fyne.TextAlignCenter}
		pen.Write(name, corner.AddXY(0, label), fyne.NewSize(board.Width, p.margin()), style)
	}
	for _, shape := range p.shapes {
		p.drawShape(pen, shape, inch)
	}
}

func (p *Picture) drawShape(pen *kit.Pen, s scoring.Shape, inch float32) {
	at, size := p.Bounds(s)
	tone := screen.SeatTone(s.Seat)
	text := kit.Style{Tone: kit.Paper, Points: max(3*inch, 9), Bold: true, Align: fyne.TextAlignCenter}
	caption := kit.Style{Tone: kit.Ink, Points: max(2.3*inch, 9), Align: fyne.TextAlignCenter}
	fill, edge := kit.Colour(tone), kit.Colour(kit.Paper)
	if s.Seat == 0 {
		fill, edge, text.Tone = kit.Colour(kit.Paper), kit.Colour(kit.Muted), kit.Ink
	}
	if s.Faint {
		fill, edge, text.Tone = kit.Tint(kit.Muted, 40), kit.Tint(kit.Muted, 90), kit.Muted
	}
	under := size.Height
	switch s.Kind {
	case scoring.AreaShape, scoring.CircleShape:
		fill, text.Tone = kit.Tint(tone, uint8(30+50*min(s.Seat, 1))), kit.Ink
		if s.Kind == scoring.CircleShape {
			pen.Disc(at, size.Width, fill, kit.Colour(tone), 1.5)
		} else {
			pen.Box(at.AddXY(1.5, 1.5), size.SubtractWidthHeight(3, 3), 4, fill, kit.Colour(tone), 1.5)
		}
		// The text keeps clear of the centre line.
		under, size.Height = size.Height/2+inch, size.Height-4.6*inch
	case scoring.SpotShape:
		pen.Disc(at, size.Width, kit.Tint(kit.Muted, 150), nil, 0)
		return
	case scoring.BluffShape:
		pen.Box(at, size, inch, fill, edge, 1.5)
	case scoring.CounterShape:
		text.Points = max(2.5*inch, 8)
		if s.Seat == 0 {
			fill, edge, text.Tone = kit.Colour(kit.Gold), kit.Colour(kit.Paper), kit.Rail
		}
		fallthrough
	default:
		pen.Disc(at, size.Width, fill, edge, 1.5)
	}
	if room, width := size.Width*textShare, text.Measure(s.Text).Width; width > room {
		text.Points *= room / width
	}
	pen.Write(s.Text, at.SubtractXY(inch, 0), size.AddWidthHeight(2*inch, 0), text)
	if s.Caption != "" {
		pen.Write(s.Caption, at.AddXY(-5*inch, under), fyne.NewSize(size.Width+10*inch, 3.4*inch), caption)
	}
}
