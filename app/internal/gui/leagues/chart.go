package leagues

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/app/internal/gui/kit"
	"muster/app/internal/league"
)

// chart draws a rating game by game, with a band for each event.
type chart struct {
	widget.BaseWidget
	start float64
	games []league.Rated
}

func newChart() *chart {
	c := &chart{}
	c.ExtendBaseWidget(c)
	return c
}

func (c *chart) show(start float64, games []league.Rated) {
	c.start, c.games = start, games
	c.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (c *chart) CreateRenderer() fyne.WidgetRenderer {
	return kit.Drawn(c, func() fyne.Size { return fyne.NewSize(kit.Scaled(200), kit.Scaled(100)) }, c.draw)
}

// axis gives round figures that enclose every rating, and the step between its rules.
func (c *chart) axis() (low, high, step float64) {
	low, high = c.start, c.start
	for _, g := range c.games {
		low, high = min(low, g.After), max(high, g.After)
	}
	step = 1
	for i := 0; (high-low)/step > 5; i++ {
		step *= []float64{2, 2.5, 2}[i%3]
	}
	low = math.Floor(low/step) * step
	return low, max(math.Ceil(high/step)*step, low+step), step
}

func (c *chart) draw(pen *kit.Pen, size fyne.Size) {
	label := kit.Style{Tone: kit.Muted, Size: kit.Small, Align: fyne.TextAlignCenter}
	if len(c.games) == 0 {
		pen.Write("No rated games: a sheet of places has none", fyne.Position{}, size,
			kit.Style{Tone: kit.Muted, Align: fyne.TextAlignCenter})
		return
	}
	low, high, step := c.axis()
	left, line := kit.Scaled(42), kit.Scaled(20)
	top, height, pitch := line/2, size.Height-line*1.6, (size.Width-left-6)/float32(len(c.games))
	at := func(game int, rating float64) fyne.Position {
		return fyne.NewPos(left+pitch*float32(game), top+height*float32((high-rating)/(high-low)))
	}
	for first, band := 0, 0; first < len(c.games); band++ {
		next := first
		for next < len(c.games) && c.games[next].Event == c.games[first].Event {
			next++
		}
		corner, width := at(first, high), pitch*float32(next-first)
		pen.Box(corner, fyne.NewSize(width, height), 0, kit.Tint(kit.Wash, uint8(255*(1-band%2))), nil, 0)
		if width > left {
			pen.Write(c.games[first].Event.Name, corner.AddXY(2, height+2), fyne.NewSize(width-4, line), label)
		}
		first = next
	}
	label.Align = fyne.TextAlignTrailing
	for rating := low; rating <= high; rating += step {
		pen.Box(at(0, rating), fyne.NewSize(size.Width-left-6, 1), 0, kit.Colour(kit.Rule), nil, 0)
		pen.Write(fmt.Sprint(rounded(rating)), fyne.NewPos(0, at(0, rating).Y-line/2), fyne.NewSize(left-6, line), label)
	}
	from := at(0, c.start)
	for i, g := range c.games {
		to := at(i+1, g.After)
		pen.Line(from, to, kit.Colour(kit.Accent), 2)
		if pitch > 8 {
			pen.Disc(to.SubtractXY(3.5, 3.5), 7, kit.Colour(kit.Accent), nil, 0)
		}
		from = to
	}
}
