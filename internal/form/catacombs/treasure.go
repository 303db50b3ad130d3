package catacombs

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/internal/form"
	rules "muster/scoring/catacombs"
)

// A box holds a total in figures, or each treasure: "s" if searched and "d1" to "d3" for the Dragon's.
// Treasures may follow a total, as when the helper adds a find to it.
const (
	searched = "s"
	dragon   = "d"
	none     = "0"
	alphabet = "0123456789" + dragon + searched
)

var (
	// keys are those that a phone offers as buttons.
	keys     = []string{none, "D1", "D2", "D3", "S"}
	item     = regexp.MustCompile(`^[1-9]\d?|d[1-3]|s`)
	soundBox = regexp.MustCompile(`^(0|([1-9]\d?)?(d[1-3]|s)*)$`)
)

// Places are where treasure can be, in the order of the slip.
var Places = []rules.Where{rules.Stored, rules.Carried, rules.Dropped}

// BoxOf gives the box for one place of a seat, counted from 1.
func BoxOf(where rules.Where, seat int) form.Key { return form.KeyOf("treasure."+string(where), seat) }

func keysOf(t rules.Treasure) string {
	switch t.Source {
	case rules.Searched:
		return searched
	case rules.Dragon:
		return dragon + strconv.Itoa(t.Points)
	}
	return strconv.Itoa(t.Points)
}

func inBox(v form.Values, where rules.Where, seat int) (held []rules.Treasure) {
	for _, typed := range item.FindAllString(v[BoxOf(where, seat)], -1) {
		t := rules.Treasure{Source: rules.Searched, Where: where}
		figures, isDragons := strings.CutPrefix(typed, dragon)
		if points, err := strconv.Atoi(figures); err == nil {
			t.Source, t.Points = rules.Total, points
		}
		if isDragons {
			t.Source = rules.Dragon
		}
		held = append(held, t)
	}
	return held
}

// written gives what a box holds for some treasures, with their totals as one at the front.
func written(held []rules.Treasure) (text string) {
	total := 0
	for _, t := range held {
		if t.Source == rules.Total {
			total += t.Points
		} else {
			text += keysOf(t)
		}
	}
	if total > 0 {
		return strconv.Itoa(total) + text
	}
	return text
}

// FromKeys gives what a box holds for a run of one key to each treasure, such as "32s".
func FromKeys(run string) string {
	return strings.NewReplacer("1", "d1", "2", "d2", "3", "d3").Replace(run)
}

// Hoard reads a party's boxes.
func Hoard(v form.Values, seat int) (hoard []rules.Treasure) {
	for _, where := range Places {
		hoard = append(hoard, inBox(v, where, seat)...)
	}
	return hoard
}

// Points gives what a party has stored or is carrying so far.
func Points(v form.Values, seat int) (points int) {
	for _, t := range Hoard(v, seat) {
		if t.Where != rules.Dropped {
			points += t.Worth()
		}
	}
	return points
}

// Give adds a treasure to a party's box.
func Give(v form.Values, seat int, t rules.Treasure) {
	v[BoxOf(t.Where, seat)] = written(append(inBox(v, t.Where, seat), t))
}

// Take removes a treasure from a party's box, or points from its total, and reports whether they were there.
func Take(v form.Values, seat int, t rules.Treasure) bool {
	key, held := BoxOf(t.Where, seat), inBox(v, t.Where, seat)
	i := slices.IndexFunc(held, func(h rules.Treasure) bool {
		return keysOf(h) == keysOf(t) || h.Source == rules.Total && t.Source == rules.Total && h.Points > t.Points
	})
	if i < 0 {
		return false
	}
	if t.Source == rules.Total {
		held[i].Points -= t.Points
	} else {
		held = slices.Delete(held, i, i+1)
	}
	if t.Where == rules.Dropped {
		v.Set(key, written(held))
	} else {
		// A box that this empties is known to hold nothing, which is not a blank.
		v[key] = cmp.Or(written(held), none)
	}
	return true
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

// Talisman reports whether a party has had a talisman, and whether its next model in the chamber is likely to bear it:
// it is, unless the last one to enter did not.
func Talisman(rolls []rules.Roll, seat int) (had, borne bool) {
	for _, roll := range rolls {
		switch {
		case roll.Seat != seat:
		case roll.Action == rules.Chamber:
			had, borne = had || roll.Talisman, roll.Talisman
		case roll.FindsTalisman():
			had, borne = true, true
		}
	}
	return had, borne
}
