package scoring

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Halves is an exact amount of victory points, counted in half points.
type Halves int

// String gives the amount as people write it: 3, ½ or 3½.
func (h Halves) String() string {
	switch {
	case h < 0:
		return "-" + (-h).String()
	case h%2 == 0:
		return strconv.Itoa(int(h / 2))
	case h == 1:
		return "½"
	}
	return strconv.Itoa(int(h/2)) + "½"
}

var errHalves = errors.New("a value is a whole number or a half, such as 2 or 0.5")

// ParseHalves reads 3, 3½, 3.5 or 3,5.
func ParseHalves(text string) (Halves, error) {
	text = strings.NewReplacer("½", ".5", ",", ".").Replace(strings.TrimSpace(text))
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || math.Abs(value) > MaxFigure || value*2 != math.Trunc(value*2) {
		return 0, errHalves
	}
	return Halves(value * 2), nil
}

// Rounding says what becomes of a half point in a player's total.
type Rounding string

// The two roundings. Each is applied once, to the total.
const (
	RoundDown Rounding = "down"
	RoundUp   Rounding = "up"
)

// Apply gives whole victory points. The seat_vp view of an event file does the same sum.
func (r Rounding) Apply(h Halves) int {
	if r == RoundUp {
		h++
	}
	return int(h / 2)
}

// TP is an exact amount of tournament points, counted in sixtieths so that up
// to six tied players can share the points of their places.
type TP int64

// Point is one whole tournament point.
const Point TP = 60

// String gives a whole amount as it is, and any other to two decimals.
func (t TP) String() string {
	if t < 0 {
		return "-" + (-t).String()
	}
	if t%Point == 0 {
		return strconv.FormatInt(int64(t/Point), 10)
	}
	hundredths := (t*100 + Point/2) / Point
	return fmt.Sprintf("%d.%02d", int64(hundredths/100), int64(hundredths%100))
}

// MarshalJSON writes the amount as a number of points.
func (t TP) MarshalJSON() ([]byte, error) { return []byte(t.String()), nil }

// Outcome is how a game ended for one seat. It is a fact of its own: a
// concession does not follow from victory points.
type Outcome string

// The outcomes of a game.
const (
	Win  Outcome = "win"
	Draw Outcome = "draw"
	Loss Outcome = "loss"
)
