package mordheim

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"muster/scoring"
	"muster/scoring/internal/fields"
)

// The most that one warband brings home from a plain battle.
const (
	MostShards = 99
	MostGold   = 9999
)

const plainID = "battle"

// IsPlain reports whether a scenario is the plain battle, or an organiser's copy of it.
func IsPlain(s *scoring.Scenario) bool { return cmp.Or(s.BasedOn, s.ID) == plainID }

// plainSlip and handSlip are the fields of a plain battle, and those beside a score set by hand.
type (
	plainSlip struct {
		Name     string      `json:"name,omitempty"`
		Standing []bool      `json:"standing"`
		Warriors [][]Fighter `json:"warriors"`
		Shards   []int       `json:"shards,omitempty"`
		Gold     []int       `json:"gold,omitempty"`
	}
	handSlip struct {
		Warriors [][]Fighter `json:"warriors"`
	}
)

// ReadScored reads the facts of a slip that was scored, in either scenario or by hand.
func ReadScored(s *scoring.Scenario, facts scoring.Facts) (Battle, error) {
	if facts["standing"] == nil {
		return readByHand(facts)
	}
	return readPlayed(s, facts)
}

func readByHand(facts scoring.Facts) (Battle, error) {
	slip, err := fields.Decode[handSlip](facts)
	return Battle{ByHand: true, Warriors: slip.Warriors}, err
}

func readPlayed(s *scoring.Scenario, facts scoring.Facts) (Battle, error) {
	if !IsPlain(s) {
		return ReadBattle(facts)
	}
	slip, err := fields.Decode[plainSlip](facts)
	return Battle{
		Plain: true, Name: scoring.Tidy(slip.Name), Standing: slip.Standing, Warriors: slip.Warriors,
		Shards: slip.Shards, Gold: slip.Gold,
	}, err
}

// Facts writes the battle as a slip's facts.
func (b Battle) Facts() (scoring.Facts, error) {
	switch {
	case b.ByHand:
		return fields.Encode(handSlip{b.Warriors})
	case b.Plain:
		return fields.Encode(plainSlip{b.Name, b.Standing, b.Warriors, unlessNone(b.Shards), unlessNone(b.Gold)})
	}
	return fields.Encode(b)
}

func unlessNone(figures []int) []int {
	if slices.ContainsFunc(figures, func(n int) bool { return n != 0 }) {
		return figures
	}
	return nil
}

func (b Battle) checkSpoils() error {
	if utf8.RuneCountInString(b.Name) > maxName {
		return scoring.Refuse("name", "A battle has a name of at most %d characters.", maxName)
	}
	check := func(field string, figures []int, most int) error {
		switch seats := len(b.Warriors); {
		case len(figures) == 0:
		case len(figures) != seats:
			return scoring.Refuse(field, "It needs a figure for each of the %d seats, and has %d.", seats, len(figures))
		case slices.Max(figures) > most:
			return scoring.Refuse(field, "A warband brings home at most %d, not %d.", most, slices.Max(figures))
		}
		return nil
	}
	return cmp.Or(check("shards", b.Shards, MostShards), check("gold", b.Gold, MostGold))
}

// spoils gives what a seat, counted from 0, brought home from a checked plain battle.
func (b Battle) spoils(seat int) (gold, shards int) {
	if len(b.Gold) > 0 {
		gold = b.Gold[seat]
	}
	if len(b.Shards) > 0 {
		shards = b.Shards[seat]
	}
	return gold, shards
}
