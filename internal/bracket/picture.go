package bracket

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/internal/say"
)

// Ink is what a colour is for. Each front end has its own for each.
type Ink string

// The inks.
const (
	Plain Ink = "plain"
	Muted Ink = "muted"
	// Paper is inside a box, Wash inside an empty place, and Edge around both.
	Paper Ink = "paper"
	Wash  Ink = "wash"
	Edge  Ink = "edge"
	// Gold is the winner's path, and Glow is behind their name.
	Gold Ink = "gold"
	Glow Ink = "glow"
)

// Rect is a place in a picture, from its top left corner.
type Rect struct{ X, Y, W, H float64 }

// Has reports whether a point is inside.
func (r Rect) Has(x, y float64) bool { return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H }

// Fill is a rectangle of one ink. A thin one is a line.
type Fill struct {
	Rect
	Radius float64
	Ink    Ink
}

// Text is one line, which has been fitted to its place. Y is the middle of its height.
type Text struct {
	X, Y, Size float64
	Words      string
	Bold       bool
	Ink        Ink
}

// Spot is where a match is drawn.
type Spot struct {
	Rect
	Match Match
}

// Picture is a chart laid out. Its fills are drawn in order, and then its texts.
type Picture struct {
	Width, Height float64
	Fills         []Fill
	Texts         []Text
	Spots         []Spot
}

// Measure gives the width of a line of text in the font that will draw it.
type Measure func(words string, size float64, bold bool) float64

// Lengths at a scale of 1.
const (
	narrowest, widest = 138.0, 250.0
	gutter            = 20.0
	headHeight        = 30.0
	captionHeight     = 16.0
	lineHeight        = 25.0
	pitch             = captionHeight + 2*lineHeight + 4
	plateHeight       = 46.0
	plateGap          = 12.0
	seedWidth         = 22.0
	nameSize          = 13.0
	smallSize         = 10.0
)

// Least gives the smallest size that the chart has at a scale of 1.
func (c Chart) Least() (width, height float64) {
	if c.Empty() {
		return 0, 0
	}
	last := len(c.Columns) - 1
	height = headHeight + pitch*float64(len(c.Columns[0].Matches))
	if c.Whole {
		below := plateGap + plateHeight + float64(len(c.Columns[last].Third))*(pitch+plateGap)
		height = max(height, middle(last, 0)+lineHeight+below+4)
	}
	return float64(last+1)*(narrowest+gutter) - gutter, height
}

// middle is the height of the line between the two sides of a match.
func middle(column, match int) float64 {
	span := pitch * float64(int(1)<<column)
	return headHeight + span*(float64(match)+0.5) - pitch/2 + captionHeight + lineHeight
}

// Fit lays the chart out as large as a room allows, up to a scale. The picture may be smaller than the room.
func (c Chart) Fit(width, height, largest float64, measure Measure) Picture {
	if c.Empty() || width <= 0 || height <= 0 {
		return Picture{}
	}
	leastWidth, leastHeight := c.Least()
	columns := float64(len(c.Columns))
	// Names get room before type grows past its usual size.
	roomy := max(width/(columns*(190+gutter)), 1)
	scale := min(width/leastWidth, height/leastHeight, largest, roomy)
	l := layout{scale: scale, measure: measure, box: min((width/scale+gutter)/columns-gutter, widest)}
	l.Width, l.Height = (columns*(l.box+gutter)-gutter)*scale, leastHeight*scale
	for i, column := range c.Columns {
		l.heading(i, column)
		for at, m := range column.Matches {
			if i+1 < len(c.Columns) && (!c.Reseeded || len(column.Matches) == 2 && c.Whole) {
				l.link(i, at, m)
			}
			l.match(l.left(i), middle(i, at), m, m.Where)
		}
	}
	if c.Whole {
		l.ending(c)
	}
	l.Fills = slices.Concat(l.path, l.Fills, l.golden)
	return l.Picture
}

// layout takes lengths at a scale of 1, and keeps them at its own.
type layout struct {
	Picture
	scale, box float64
	measure    Measure
	// path has the lines between boxes, and golden those of the winner, which go over the others.
	path, golden []Fill
}

func (l *layout) left(column int) float64 { return float64(column) * (l.box + gutter) }

func (l *layout) scaled(r Rect) Rect {
	return Rect{r.X * l.scale, r.Y * l.scale, r.W * l.scale, r.H * l.scale}
}

func (l *layout) fill(r Rect, radius float64, ink Ink) {
	l.Fills = append(l.Fills, Fill{l.scaled(r), radius * l.scale, ink})
}

func (l *layout) width(t Text) float64 { return l.measure(t.Words, t.Size*l.scale, t.Bold) / l.scale }

// write shortens a text to its room.
func (l *layout) write(t Text, room float64) {
	letters := []rune(t.Words)
	for len(letters) > 0 && l.width(t) > room+0.01 {
		letters = letters[:len(letters)-1]
		t.Words = strings.TrimSpace(string(letters)) + "…"
	}
	if t.Words != "" {
		t.X, t.Y, t.Size = t.X*l.scale, t.Y*l.scale, t.Size*l.scale
		l.Texts = append(l.Texts, t)
	}
}

// name tries smaller type, and then two lines, before it shortens.
func (l *layout) name(t Text, room float64) {
	for least := t.Size - 2; t.Size > least && l.width(t) > room; {
		t.Size--
	}
	if l.width(t) <= room {
		l.write(t, room)
		return
	}
	t.Size -= 1.5
	lines := say.Wrap(t.Words, func(words string) bool {
		return l.width(Text{Words: words, Size: t.Size, Bold: t.Bold}) <= room
	})
	if len(lines) > 1 {
		first := t
		first.Words, first.Y = lines[0], t.Y-t.Size*0.58
		l.write(first, room)
		t.Words, t.Y = strings.TrimSpace(strings.TrimPrefix(t.Words, lines[0])), t.Y+t.Size*0.58
	}
	l.write(t, room)
}

func (l *layout) heading(i int, column Column) {
	title := Text{X: l.left(i), Y: 10, Size: nameSize, Words: column.Title, Bold: true, Ink: Plain}
	l.write(title, l.box)
	round := Text{Y: 11, Size: smallSize, Words: fmt.Sprint("Round ", column.Round), Ink: Muted}
	round.X = l.left(i) + l.box - l.width(round)
	if round.X > title.X+l.width(title)+4 {
		l.write(round, l.box)
	}
	l.fill(Rect{l.left(i), 22, l.box, 1.5}, 0, Edge)
}

// link joins a match to the one that its winner goes on to.
func (l *layout) link(column, at int, m Match) {
	x, from := l.left(column)+l.box, middle(column, at)
	to := middle(column+1, at/2)
	lines, ink, thick := &l.path, Edge, 1.5
	if m.Lines[0].Champion || m.Lines[1].Champion {
		lines, ink, thick = &l.golden, Gold, 3
	}
	for _, r := range []Rect{
		{x, from - thick/2, gutter / 2, thick},
		{x + (gutter-thick)/2, min(from, to) - thick/2, thick, max(from-to, to-from) + thick},
		{x + gutter/2, to - thick/2, gutter / 2, thick},
	} {
		*lines = append(*lines, Fill{Rect: l.scaled(r), Ink: ink})
	}
}

func (l *layout) match(x, y float64, m Match, caption string) {
	box := Rect{x, y - lineHeight, l.box, 2 * lineHeight}
	l.Spots = append(l.Spots, Spot{l.scaled(box), m})
	l.write(Text{X: x + 2, Y: box.Y - 7.5, Size: smallSize, Words: dotted(caption, m.Remark), Ink: Muted}, l.box-2)
	l.fill(box, 5, Edge)
	for i, line := range m.Lines {
		l.line(Rect{x + 1, box.Y + 1 + float64(i)*(lineHeight-0.5), l.box - 2, lineHeight - 1.5}, line, i == 0)
	}
}

func (l *layout) line(r Rect, line Line, upper bool) {
	back, ink, y := Paper, Plain, r.Y+r.H/2
	if line.Champion {
		back = Glow
	} else if !line.Known {
		back = Wash
	}
	if line.Lost || !line.Known {
		ink = Muted
	}
	// Only the corners that are the box's own are round.
	inner := Rect{r.X, r.Y, r.W, r.H / 2}
	if upper {
		inner.Y = y
	}
	l.fill(r, 4, back)
	l.fill(inner, 0, back)
	x, end := r.X+8, r.X+r.W-6
	if line.Seed != "" {
		seed := Text{Y: y, Size: smallSize, Words: line.Seed, Bold: true, Ink: Muted}
		seed.X, x = r.X+(seedWidth-l.width(seed))/2+1, r.X+seedWidth+2
		l.write(seed, seedWidth)
	}
	if line.Score != "" {
		score := Text{Y: y, Size: nameSize, Words: line.Score, Bold: line.Won, Ink: ink}
		score.X = end - l.width(score)
		l.write(score, r.W)
		end = score.X - 5
	}
	name := Text{X: x, Y: y, Size: nameSize, Words: line.Name, Bold: line.Won, Ink: ink}
	if !line.Known {
		name.Size -= 2
	}
	l.name(name, end-x)
}

// ending puts the winner under the final, and the game for third place under that.
func (l *layout) ending(c Chart) {
	last := len(c.Columns) - 1
	plate := Rect{l.left(last), middle(last, 0) + lineHeight + plateGap, l.box, plateHeight}
	edge, back, thick := Gold, Glow, 2.0
	name := Text{X: plate.X + 10, Y: plate.Y + 30, Size: 15, Words: c.Winner, Bold: true, Ink: Plain}
	if c.Winner == "" {
		edge, back, thick = Edge, Wash, 1
		name.Words, name.Size, name.Bold, name.Ink = c.Outcome(), 12, false, Muted
	}
	l.fill(Rect{plate.X + l.box/2 - thick*0.75, plate.Y - plateGap, thick * 1.5, plateGap}, 0, edge)
	l.fill(plate, 7, edge)
	l.fill(Rect{plate.X + thick, plate.Y + thick, plate.W - 2*thick, plate.H - 2*thick}, 7-thick, back)
	l.write(Text{X: name.X, Y: plate.Y + 11, Size: 9, Words: "WINNER", Bold: true, Ink: Muted}, l.box)
	l.name(name, l.box-20)
	for _, m := range c.Columns[last].Third {
		l.match(plate.X, plate.Y+plateHeight+plateGap+captionHeight+lineHeight, m, dotted(m.Title, m.Where))
	}
}

// Outcome names the winner, or says why there is none.
func (c Chart) Outcome() string {
	if c.Secret {
		return "Kept for the awards"
	}
	return cmp.Or(c.Winner, unknown)
}

func dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}
