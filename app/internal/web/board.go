package web

import (
	"cmp"
	"slices"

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
		p.Left, p.Top = s.X-p.W/2, s.Y-p.H/2
		b.Pieces = append(b.Pieces, p)
	}
	slices.SortStableFunc(b.Pieces, func(a, b piece) int { return cmp.Compare(a.Kind, b.Kind) })
	return b
}
