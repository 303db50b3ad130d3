package sketch

import (
	"slices"

	"muster/scoring"
)

const (
	placesKey    Key = "at"
	areaKey      Key = "area"
	pilesKey     Key = "piles"
	pileCountKey Key = "pile-count"
	// leastSide keeps an area that is being dragged large enough to take hold of again.
	leastSide = 4
	gripSize  = 7
)

// Grip is something on the board that can be moved: a piece, a pile, an area, or the corner that sizes an area.
type Grip struct {
	Part *Part
	Item int
	// X and Y are its centre, and W and H its size, in inches.
	X, Y, W, H float32
	Corner     bool
}

func fitsBoard(a []int) bool {
	return len(a) == 4 && a[2] > 0 && a[3] > 0 && a[0]+a[2] <= scoring.BoardWidth && a[1]+a[3] <= scoring.BoardDepth
}

// Picture draws the set-up from the last sound value of every field.
func (d *Draft) Picture() []scoring.Shape { return d.build().Picture(nil) }

// Grips lists what can be moved, part by part.
func (d *Draft) Grips() (grips []Grip) {
	for _, p := range d.Parts {
		if p.value.Kind == scoring.Contest {
			a := p.value.Area
			x, y, w, h := float32(a[0]), float32(a[1]), float32(a[2]), float32(a[3])
			grips = append(grips, Grip{Part: p, X: x + w/2, Y: y + h/2, W: w, H: h},
				Grip{Part: p, Item: 1, X: x + w, Y: y + h, W: leastSide, H: leastSide, Corner: true})
		}
		for i, at := range p.spots() {
			grips = append(grips, Grip{Part: p, Item: i, X: float32(at[0]), Y: float32(at[1]), W: gripSize, H: gripSize})
		}
	}
	return grips
}

// GripAt finds the smallest grip at a point, so that a piece in an area can be reached. It gives -1 for none.
func GripAt(grips []Grip, x, y float32) int {
	found := -1
	for i, g := range grips {
		inside := max(x-g.X, g.X-x) <= g.W/2 && max(y-g.Y, g.Y-y) <= g.H/2
		if inside && (found < 0 || g.W*g.H <= grips[found].W*grips[found].H) {
			found = i
		}
	}
	return found
}

// spots gives where each of a part's pieces is drawn, also those that were never placed.
func (p *Part) spots() (spots [][]int) {
	b := p.built()
	if b.Kind == scoring.Counters {
		return slices.Clone(b.At)
	}
	if b.Kind != scoring.Marker && b.Kind != scoring.Bluffs {
		return nil
	}
	shapes := (&scoring.Scenario{Parts: []scoring.Part{b}}).Picture(nil)
	if b.Kind == scoring.Bluffs {
		// The far half mirrors the near one.
		shapes = shapes[:len(b.Faces)]
	}
	for _, s := range shapes {
		spots = append(spots, []int{int(s.X), int(s.Y)})
	}
	return spots
}

// Move puts what a grip holds some inches from where it was when the grip was taken. It stays on the board.
func (g Grip) Move(right, down int) {
	p := g.Part
	x, y := int(g.X)+right, int(g.Y)+down
	a := p.value.Area
	switch {
	case g.Corner:
		p.value.Area = []int{a[0], a[1],
			min(max(x-a[0], leastSide), scoring.BoardWidth-a[0]), min(max(y-a[1], leastSide), scoring.BoardDepth-a[1])}
	case p.value.Kind == scoring.Contest:
		p.value.Area = []int{within(int(g.X-g.W/2)+right, scoring.BoardWidth-a[2]),
			within(int(g.Y-g.H/2)+down, scoring.BoardDepth-a[3]), a[2], a[3]}
	default:
		p.value.At = p.spots()
		p.value.At[g.Item] = []int{within(x, scoring.BoardWidth), within(y, scoring.BoardDepth)}
	}
	delete(p.typed, areaKey)
	delete(p.typed, placesKey)
}

func within(n, most int) int { return min(max(n, 0), most) }

// pile lays a number of piles out evenly, in rows across the middle of the board.
func (p *Part) pile(n int) {
	const perRow, rowGap = 8, 8
	delete(p.typed, placesKey)
	if n == len(p.value.At) {
		return
	}
	p.value.At = nil
	if _, typed := p.typed[pilesKey]; !typed {
		p.value.Piles = nil
	}
	rows := (n + perRow - 1) / perRow
	for i := range n {
		row := i / perRow
		across := min(n-row*perRow, perRow)
		p.value.At = append(p.value.At, []int{
			scoring.BoardWidth * (2*(i%perRow) + 1) / (2 * across), scoring.BoardDepth/2 + rowGap*row - rowGap*(rows-1)/2})
	}
}
