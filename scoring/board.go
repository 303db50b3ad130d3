package scoring

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"muster/internal/odd"
	"muster/internal/say"
)

// Board is a Kings of War table at the end of the game: a reading for each field of its scenario.
type Board map[string]Reading

// Reading is what a slip says of one part. The kind of part decides which list is used.
type Reading struct {
	Figures []int
	Holders []Holder
	Bluffs  []Bluff
}

// figure is 0 while the part has not been filled in.
func (r Reading) figure(seat int) int {
	if seat >= len(r.Figures) {
		return 0
	}
	return r.Figures[seat]
}

// Holder says who has a marker or an area.
type Holder struct {
	// Seat is 1, 2, or 0 for nobody.
	Seat int
	// Strength has the two Unit Strengths that Seat follows from, when the slip gives them.
	Strength  []int
	Destroyed bool
}

// Contested gives the holder for two Unit Strengths: strictly more takes it.
func Contested(first, second int) Holder {
	return Holder{Seat: [...]int{2, 0, 1}[cmp.Compare(first, second)+1], Strength: []int{first, second}}
}

func readHolder(field string, raw json.RawMessage) (Holder, error) {
	if string(raw) == `"destroyed"` {
		return Holder{Destroyed: true}, nil
	}
	if len(raw) > 0 && raw[0] == '[' {
		strength, err := readFigures(field, raw)
		if err == nil {
			err = checkPerSeat(field, strength, 2)
		}
		if err != nil {
			return Holder{}, err
		}
		return Contested(strength[0], strength[1]), nil
	}
	seat, err := readFigure(field, raw)
	if err != nil || seat > 2 {
		return Holder{}, Refuse(field,
			"%s is no holder: give 1, 2, 0 for nobody, or the two strengths.", say.Excerpt(raw))
	}
	return Holder{Seat: seat}, nil
}

func writeHolder(h Holder) json.RawMessage {
	switch {
	case h.Destroyed:
		return writeText("destroyed")
	case h.Strength != nil:
		return writeFigures(h.Strength)
	}
	return writeFigure(h.Seat)
}

var otherWayRound = []int{1, 0}

func (h Holder) mirrored() Holder {
	h.Seat, h.Strength = MovedSeat(h.Seat, otherWayRound), Reorder(h.Strength, otherWayRound)
	return h
}

// against is ", 5 against 3" when the strengths are known.
func (h Holder) against() string {
	if h.Strength == nil {
		return ""
	}
	return fmt.Sprintf(", %d against %d", slices.Max(h.Strength), slices.Min(h.Strength))
}

func (h Holder) words(names []string) string {
	if h.Destroyed {
		return "Destroyed"
	}
	return append([]string{"Nobody"}, names...)[h.Seat] + h.against()
}

// ReadBoard reads the fields that are present, refusing any that the scenario does not have.
func (s *Scenario) ReadBoard(facts Facts) (Board, error) {
	board := Board{}
	for _, name := range facts.names() {
		part, known := s.part(name)
		if !known {
			return nil, Refuse(name, "%s has no such field. It takes %s.",
				s.Name, strings.Join(append(s.fields(), "vp", "kills"), ", "))
		}
		reading, err := part.kind().read(part, facts[name])
		if err != nil {
			return nil, err
		}
		board[name] = reading
	}
	return board, nil
}

func (s *Scenario) fields() []string {
	var fields []string
	for _, part := range s.Parts {
		if part.Field != "" {
			fields = append(fields, part.Field)
		}
	}
	return fields
}

// WriteBoard is the reverse of ReadBoard.
func (s *Scenario) WriteBoard(b Board) Facts {
	facts := Facts{}
	for _, part := range s.Parts {
		if reading, present := b[part.Field]; present {
			facts[part.Field] = part.kind().write(part, reading)
		}
	}
	return facts
}

// mirror gives the board as the other seat would have written it.
func (s *Scenario) mirror(b Board) Board {
	seen := Board{}
	for field, r := range b {
		turned := Reading{Figures: Reorder(r.Figures, otherWayRound)}
		for _, holder := range r.Holders {
			turned.Holders = append(turned.Holders, holder.mirrored())
		}
		for _, bluff := range r.Bluffs {
			turned.Bluffs = append(turned.Bluffs, bluff.mirrored())
		}
		part, _ := s.part(field)
		seen[cmp.Or(part.Opposite, field)] = turned
	}
	return seen
}

// strengthWarnings points out a seat with more Unit Strength than armies have.
// A unit stands in one area only, so the areas are added up; markers are taken one by one.
func (r Rules) strengthWarnings(b Board) []string {
	var warnings []string
	for seat := range 2 {
		inAreas, most := 0, 0
		for _, part := range r.Scenario.Parts {
			read := b[part.Field]
			if part.Kind == Total {
				most = max(most, read.figure(seat))
			}
			units, tallied := b[unitsField]
			if tallied && part.Kind == Total && (units.figure(seat) == 0) != (read.figure(seat) == 0) {
				warnings = append(warnings, fmt.Sprintf("%s has a Unit Strength of %d from %d scoring units: check the slip.",
					r.SeatName(seat+1), read.figure(seat), units.figure(seat)))
			}
			holders := slices.Clone(read.Holders)
			for _, bluff := range read.Bluffs {
				if bluff.Held != nil {
					holders = append(holders, *bluff.Held)
				}
			}
			for _, holder := range holders {
				strength := Reading{Figures: holder.Strength}.figure(seat)
				most = max(most, strength)
				if part.Kind == Contest {
					inAreas += strength
				}
			}
		}
		if most = max(most, inAreas); most > odd.Strength {
			warnings = append(warnings,
				fmt.Sprintf("%s has a Unit Strength of %d, which is more than most armies have: check the slip.",
					r.SeatName(seat+1), most))
		}
	}
	return warnings
}
