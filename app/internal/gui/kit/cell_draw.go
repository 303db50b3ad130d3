package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// edges gives where each segment starts and ends.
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
	refused := c.Refused()
	edge, width := Colour(theme.ColorNameInputBorder), float32(2)
	switch {
	case refused:
		edge = Colour(Bad)
	case c.mark != "":
		edge = Colour(c.mark)
	case c.focused:
		edge = Colour(Accent)
	default:
		width = 1
	}
	fill := Colour(theme.ColorNameInputBackground)
	if c.focused {
		fill = Colour(Amber)
	}
	pen.Box(fyne.Position{}, size, 6, fill, edge, width)
	text, style := c.Text, Style{Tone: c.Tone, Size: Large, Bold: true, Align: fyne.TextAlignCenter}
	switch {
	case refused:
		style.Tone = Bad
	case c.Segments != nil:
		c.drawSegments(pen, size)
		return
	case text == "":
		text, style = c.Hint, Style{Tone: theme.ColorNamePlaceHolder, Size: Small, Align: fyne.TextAlignCenter}
	case c.Spell != nil:
		text = c.Spell(text)
	}
	pen.Write(text, fyne.NewPos(3, 0), size.SubtractWidthHeight(6, 0), style)
}

// drawSegments gives each segment its label, and its key where there is room and the label does not start with it.
func (c *Cell) drawSegments(pen *Pen, size fyne.Size) {
	for i, edges := range c.edges(size.Width) {
		segment, key := c.Segments[i], c.Keys[i:i+1]
		at, room := fyne.NewPos(edges[0]+2, 3), fyne.NewSize(edges[1]-edges[0]-4, size.Height-6)
		style := Style{Tone: segment.Tone, Size: Small, Align: fyne.TextAlignCenter}
		label := segment.Label
		switch keyed := strings.ToUpper(key) + "  " + label; {
		case c.Text == key:
			pen.Box(at, room, 4, Colour(segment.Tone), nil, 0)
			style.Tone, style.Bold = Paper, true
		case c.Text != "":
			style.Tone = theme.ColorNameDisabled
		case !strings.HasPrefix(strings.ToLower(label), key) && style.Measure(keyed).Width <= room.Width:
			label = keyed
		}
		pen.Write(label, at, room, style)
	}
}
