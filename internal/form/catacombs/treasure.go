package catacombs

import (
	"cmp"
	"strconv"
	"strings"

	"muster/internal/form"
	rules "muster/scoring/catacombs"
)

// A box holds one key for each treasure: the points of one of the Dragon's, or searched.
const (
	searched = "s"
	none     = "0"
	alphabet = none + "123" + searched
)

// Places are where treasure can be, in the order of the slip.
var Places = []rules.Where{rules.Stored, rules.Carried, rules.Dropped}

// BoxOf gives the box for one place of a seat, counted from 1.
func BoxOf(where rules.Where, seat int) form.Key { return form.KeyOf("treasure."+string(where), seat) }

func letterOf(t rules.Treasure) string {
	if t.Source == rules.Searched {
		return searched
	}
	return strconv.Itoa(t.Points)
}

// Hoard reads a party's boxes.
func Hoard(v form.Values, seat int) (hoard []rules.Treasure) {
	for _, where := range Places {
		for _, letter := range v[BoxOf(where, seat)] {
			switch {
			case string(letter) == searched:
				hoard = append(hoard, rules.Treasure{Source: rules.Searched, Where: where})
			case letter >= '1' && letter <= '3':
				hoard = append(hoard, rules.Treasure{Source: rules.Dragon, Points: int(letter - '0'), Where: where})
			}
		}
	}
	return hoard
}

// Give adds a treasure to a party's box.
func Give(v form.Values, seat int, t rules.Treasure) {
	key := BoxOf(t.Where, seat)
	if v[key] == none {
		delete(v, key)
	}
	v[key] += letterOf(t)
}

// Take removes a treasure from a party's box, and reports whether it was there.
func Take(v form.Values, seat int, t rules.Treasure) bool {
	key := BoxOf(t.Where, seat)
	before, after, found := strings.Cut(v[key], letterOf(t))
	if found && t.Where == rules.Dropped {
		v.Set(key, before+after)
	} else if found {
		// A box that this empties is known to hold nothing, which is not a blank.
		v[key] = cmp.Or(before+after, none)
	}
	return found
}

// FillBlanks writes 0 in the boxes that cannot stay blank, and gives those that were.
func FillBlanks(v form.Values, seats int) (filled []form.Key) {
	for _, where := range []rules.Where{rules.Stored, rules.Carried} {
		for seat := 1; seat <= seats; seat++ {
			if key := BoxOf(where, seat); v[key] == "" {
				v[key] = none
				filled = append(filled, key)
			}
		}
	}
	return filled
}

// Unfill blanks those of some boxes that still hold 0.
func Unfill(v form.Values, filled []form.Key) {
	for _, key := range filled {
		if v[key] == none {
			delete(v, key)
		}
	}
}
