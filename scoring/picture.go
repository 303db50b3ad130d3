package scoring

import (
	"fmt"
	"math"
)

// ShapeKind says how a shape is drawn.
type ShapeKind int

// The shapes of a board, from the bottom layer up.
const (
	// AreaShape is a tinted rectangle.
	AreaShape ShapeKind = iota
	// CircleShape is a tinted circle.
	CircleShape
	// SpotShape is a dot where a pile stood.
	SpotShape
	// MarkerShape is a disc.
	MarkerShape
	// BluffShape is a square tile.
	BluffShape
	// CounterShape is a small disc.
	CounterShape
)

// Pieces are drawn far larger than life, so that their figures can be read.
const (
	pieceSize   = 6.4
	counterSize = 4.6
)

// Shape is one thing in the picture of a board. Seat 1 sits at the bottom edge.
type Shape struct {
	Kind ShapeKind
	// X and Y are its centre, and W and H its size, in inches.
	X, Y, W, H float32
	// Text goes in the shape and Caption under that.
	Text, Caption string
	// Seat is who holds it, or 0.
	Seat int
	// Faint marks a piece that is destroyed or not accounted for.
	Faint bool
	// Field and Item say which holder a click on the shape sets. Field is empty when none.
	// A counter has the field that counts it, and as its Item the seat that alone may take it, or 0.
	Field string
	Item  int
}

func (s *Shape) hold(h Holder) {
	s.Seat, s.Faint = h.Seat, h.Destroyed
	if h.Strength != nil {
		s.Caption = fmt.Sprintf("%d – %d", h.Strength[0], h.Strength[1])
	}
	if h.Destroyed {
		s.Text = "×"
	}
}

// Picture draws the board as far as it is filled in. With no board it shows the set-up.
func (s *Scenario) Picture(b Board) []Shape {
	var shapes []Shape
	for _, part := range s.Parts {
		shapes = append(shapes, part.kind().draw(s, part, b)...)
	}
	return shapes
}

func (w Worth) short() string {
	if w[0] == w[1] {
		return w[0].String()
	}
	return w[0].String() + "/" + w[1].String()
}

// placeOf gives the place of a piece. Those that the definition does not place line the long edges.
func placeOf(at [][]int, i int) (x, y float32) {
	if i < len(at) {
		return float32(at[i][0]), float32(at[i][1])
	}
	i -= len(at)
	return float32(4 + i/2%10*7), float32([]int{4, 44, 11, 37}[i%2+i/20*2])
}

// inHalf turns a place in seat 1's half round to the half of a seat counted from 0.
func inHalf(at []int, seat int) (x, y float32) {
	if seat == 0 {
		return float32(at[0]), float32(at[1])
	}
	return float32(BoardWidth - at[0]), float32(BoardDepth - at[1])
}

// zoneDepth is how far down the board a seat's row of pieces lies.
// One seat's row at home keeps clear of the other's across.
func zoneDepth(zone Zone, seat, row int) float32 {
	depth := float32(43 - 6*(row%3))
	switch zone {
	case OwnHalf:
		depth = 41
	case OpponentHalf:
		depth = 15
	}
	if seat == 1 {
		return BoardDepth - depth
	}
	return depth
}

func counterRow(n int, x, y float32, seat int, text string) []Shape {
	step := min(counterSize+0.4, float32(BoardWidth-8)/float32(max(n, 1)))
	shapes := make([]Shape, n)
	for i := range shapes {
		offset := (float32(i) - float32(n-1)/2) * step
		shapes[i] = Shape{Kind: CounterShape, X: x + offset, Y: y, W: counterSize, H: counterSize, Seat: seat, Text: text}
	}
	return shapes
}

// counterPile sets counters in a short row, or more of them in a block, and keeps it on the board.
func counterPile(n int, x, y float32, text string) []Shape {
	const longestRow, step = 3, counterSize + 0.4
	across := max(n, 1)
	if n > longestRow {
		across = int(math.Ceil(math.Sqrt(float64(n))))
	}
	rows := (n + across - 1) / across
	halfWidth, halfDepth := float32(across)*step/2, float32(rows)*step/2
	x, y = min(max(x, halfWidth), BoardWidth-halfWidth), min(max(y, halfDepth), BoardDepth-halfDepth)
	var shapes []Shape
	for row := range rows {
		shapes = append(shapes, counterRow(min(across, n-row*across), x, y-halfDepth+(float32(row)+0.5)*step, 0, text)...)
	}
	return shapes
}
