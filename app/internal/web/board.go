package web

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"muster/internal/form"
	"muster/scoring"
)

// board is a table from above, in inches, with the first seat at the bottom edge.
type board struct {
	Width, Depth float32
	// Names has both players or neither.
	Names  []string
	Pieces []piece
}

type piece struct {
	scoring.Shape
	// Tap is its place among the form's shapes.
	Tap   int
	Class string
	// Left and Top are its corner, and Corner how round that is. TextY and CaptionY are where its words go.
	Left, Top, Corner, TextY, CaptionY float32
	TextSize                           float32
}

var pieceClasses = map[scoring.ShapeKind]string{
	scoring.AreaShape: "area", scoring.CircleShape: "area", scoring.SpotShape: "spot",
	scoring.MarkerShape: "marker", scoring.BluffShape: "marker", scoring.CounterShape: "counter",
}

func boardOf(shapes []scoring.Shape, names []string) board {
	b := board{Width: scoring.BoardWidth, Depth: scoring.BoardDepth}
	if len(names) == 2 {
		b.Names = []string{form.Short(names[0]), form.Short(names[1])}
	}
	for i, s := range shapes {
		p := piece{Shape: s, Tap: i, Class: pieceClasses[s.Kind], Corner: s.W / 2, TextY: s.Y, CaptionY: s.Y + s.H/2 + 2}
		if s.Kind == scoring.AreaShape {
			p.W, p.H = s.W-0.6, s.H-0.6
		}
		if s.Kind == scoring.AreaShape || s.Kind == scoring.BluffShape {
			p.Corner = 1
		}
		if s.Kind == scoring.AreaShape || s.Kind == scoring.CircleShape {
			// The words keep clear of the centre line.
			p.TextY, p.CaptionY = s.Y-2.4, s.Y+2.7
		}
		p.TextSize = textSize(s)
		p.Left, p.Top = s.X-p.W/2, s.Y-p.H/2
		b.Pieces = append(b.Pieces, p)
	}
	slices.SortStableFunc(b.Pieces, func(a, b piece) int { return cmp.Compare(a.Kind, b.Kind) })
	return b
}

// textSize is the usual size of a shape's text, or less if that would not fit. The phone's font is not known,
// so its letters are taken to be as wide as a broad bold one's.
func textSize(s scoring.Shape) float32 {
	const letter, fraction, share = 0.68, 1.05, 0.8
	usual := float32(3)
	if s.Kind == scoring.CounterShape {
		usual = 2.4
	}
	halves := strings.Count(s.Text, "½")
	width := letter*float32(utf8.RuneCountInString(s.Text)-halves) + fraction*float32(halves)
	return min(usual, s.W*share/max(width, letter))
}
