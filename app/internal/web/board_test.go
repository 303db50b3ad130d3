package web

import (
	"testing"

	"muster/scoring"
)

func TestALongValueIsSetSmallerInItsCounter(t *testing.T) {
	size := func(text string) float32 {
		return boardOf([]scoring.Shape{{Kind: scoring.CounterShape, W: 4.6, H: 4.6, Text: text}}, nil).Pieces[0].TextSize
	}
	if one, half, long := size("1"), size("1½"), size("12½"); one != 2.4 || half >= one || long >= half {
		t.Fatalf("the sizes are %v, %v and %v", one, half, long)
	}
}
