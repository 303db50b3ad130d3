package kit

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// CreateRenderer implements fyne.Widget.
func (g *Grid) CreateRenderer() fyne.WidgetRenderer {
	return Drawn(g, func() fyne.Size { return fyne.NewSize(Scaled(120), g.headHeight()+2*g.rowHeight()) }, g.draw)
}

// widths shrinks the fixed columns too when the shared ones would be left with too little.
func (g *Grid) widths(room float32) []float32 {
	var fixed, shares, widest float32
	for _, col := range g.Cols {
		fixed, shares, widest = fixed+Scaled(col.Width), shares+col.Share, max(widest, col.Share)
	}
	dropped := map[int]bool{}
	for i, col := range slices.Backward(g.Cols) {
		if col.Spare && (room-fixed)*widest < Scaled(cmp.Or(g.LeastShare, 170))*shares {
			fixed, dropped[i] = fixed-Scaled(col.Width), true
		}
	}
	squeeze := float32(1)
	if spare := room - min(shares, 1)*Scaled(80); fixed > spare {
		squeeze = max(spare, 0) / fixed
	}
	widths := make([]float32, len(g.Cols))
	for i, col := range g.Cols {
		if dropped[i] {
			continue
		}
		widths[i] = Scaled(col.Width) * squeeze
		if col.Share > 0 {
			widths[i] += (room - fixed*squeeze) * col.Share / shares
		}
	}
	return widths
}

func (g *Grid) draw(pen *Pen, size fyne.Size) {
	if size.Height != g.drawnHeight {
		// A list that grows takes back the rows that it had to scroll past.
		g.top -= max(int((size.Height-g.drawnHeight)/g.rowHeight()), 0)
		g.drawnHeight = size.Height
		g.follow()
	}
	g.top = max(min(g.top, g.Count-g.inView()), 0)
	head, height, room := g.headHeight(), g.rowHeight(), float32(int(size.Width))
	if g.Count > g.inView() {
		room -= barWidth
		track := size.Height - head
		thumb := max(track*float32(g.inView())/float32(g.Count), 24)
		y := head + (track-thumb)*float32(g.top)/float32(g.Count-g.inView())
		pen.Box(fyne.NewPos(size.Width-7, y), fyne.NewSize(6, thumb), 3, Colour(theme.ColorNameScrollBar), nil, 0)
	}
	widths := g.widths(room - 4)
	if head > 0 {
		eachColumn(widths, 0, head, func(col int, at fyne.Position, size fyne.Size) {
			pen.Write(g.Cols[col].Title, at, size, Style{Tone: Muted, Size: Small, Bold: true, Align: g.Cols[col].Align})
		})
		pen.Box(fyne.NewPos(0, head-1), fyne.NewSize(room, 1), 0, Colour(Rule), nil, 0)
	}
	if g.Count == 0 {
		body := fyne.NewSize(size.Width, max((size.Height-head)*0.8, height))
		pen.Write(g.Blank, fyne.NewPos(0, head), body, Style{Tone: Muted, Align: fyne.TextAlignCenter})
	}
	for i := g.top; i < min(g.top+g.inView(), g.Count); i++ {
		g.drawRow(pen, i, widths, fyne.NewPos(0, head+float32(i-g.top)*height), fyne.NewSize(room, height))
	}
}

func eachColumn(widths []float32, y, height float32, write func(col int, at fyne.Position, size fyne.Size)) {
	x := float32(2)
	for col, width := range widths {
		if width > 10 {
			write(col, fyne.NewPos(x+5, y), fyne.NewSize(width-10, height))
		}
		x += width
	}
}

func (g *Grid) drawRow(pen *Pen, i int, widths []float32, at fyne.Position, size fyne.Size) {
	items := g.Row(i)
	switch {
	case g.heads(i):
		pen.Write(items[0].Text, at.AddXY(7, 4), size, Style{Tone: Muted, Size: Small, Bold: true})
		pen.Box(at.AddXY(0, size.Height-2), fyne.NewSize(size.Width, 1), 0, Colour(Rule), nil, 0)
		return
	case i == g.Chosen && g.focused:
		pen.Box(at, size, 6, Colour(theme.ColorNameSelection), Colour(Accent), 2)
	case i == g.Chosen:
		pen.Box(at, size, 6, Colour(theme.ColorNameSelection), nil, 0)
	case i%2 == 1 && g.Heads == nil:
		pen.Box(at, size, 6, Colour(Wash), nil, 0)
	}
	eachColumn(widths, at.Y+3, size.Height-6, func(col int, at fyne.Position, size fyne.Size) {
		if col >= len(items) {
			return
		}
		item := items[col]
		style := Style{Tone: item.Tone, Bold: item.Bold, Align: g.Cols[col].Align}
		size.Width += g.lent(items, widths, col)
		if item.Under != "" {
			size.Height /= 2
			under := Style{Tone: Muted, Align: style.Align}
			if item.Even {
				under = style
			}
			pen.Write(item.Under, at.AddXY(0, size.Height), size, under)
		}
		pen.Write(item.Text, at, size, style)
	})
}

// lent gives the room that a column of figures has to spare, in this row, for the words before it.
func (g *Grid) lent(items []Item, widths []float32, col int) float32 {
	next := col + 1
	if next >= min(len(items), len(widths)) ||
		g.Cols[col].Align != fyne.TextAlignLeading || g.Cols[next].Align != fyne.TextAlignTrailing {
		return 0
	}
	style := Style{Bold: items[next].Bold}
	return max(widths[next]-10-max(style.Measure(items[next].Text).Width, style.Measure(items[next].Under).Width), 0)
}
