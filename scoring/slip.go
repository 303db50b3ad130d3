package scoring

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"muster/internal/strict"
)

// Slip is what happened at one table.
type Slip struct {
	// Facts are the scenario's own fields.
	Facts Facts
	// VP replaces the facts when only totals are known, and is a cross-check beside them.
	VP []int
	// Kills is nil while they are missing, which is not the same as none.
	Kills []int
	// Conceded, TimedOut and NoShow each name a seat, or are 0.
	Conceded, TimedOut, NoShow int
	// NeitherCame and BothTimedOut extend NoShow and TimedOut, which are then 1, to both seats.
	NeitherCame, BothTimedOut bool
	Provisional               bool
	// ByHand is the reason for a score that the organiser set. VP are then taken as they are, and so are TP if given.
	ByHand string
	TP     []int
}

// absent reports whether a seat, counted from 0, did not come.
func (s Slip) absent(seat int) bool { return s.NeitherCame || s.NoShow == seat+1 }

// outOfTime reports whether a seat, counted from 0, timed out.
func (s Slip) outOfTime(seat int) bool { return s.BothTimedOut || s.TimedOut == seat+1 }

// nameFirstOfBoth gives an ending for both seats its one standard form.
func (s *Slip) nameFirstOfBoth() {
	if s.NeitherCame {
		s.NoShow = 1
	}
	if s.BothTimedOut {
		s.TimedOut = 1
	}
}

// readSeats reads a seat, or a list of the seats of a table of two.
func readSeats(field string, raw json.RawMessage) (seat int, both bool, err error) {
	if !bytes.HasPrefix(bytes.TrimSpace(raw), []byte("[")) {
		seat, err = readFigure(field, raw)
		return seat, false, err
	}
	seats, err := readFigures(field, raw)
	if err != nil || len(seats) == 0 {
		return 0, false, err
	}
	slices.Sort(seats)
	for i, seat := range seats {
		if seat < 1 || seat > 2 {
			return 0, false, Refuse(field, "There is no seat %d.", seat)
		}
		if i > 0 && seat == seats[i-1] {
			return 0, false, Refuse(field, "Seat %d is listed twice.", seat)
		}
	}
	return seats[0], len(seats) == 2, nil
}

// Fields gives the whole slip in the slip format.
func (s Slip) Fields() Facts {
	fields := Facts{}
	maps.Copy(fields, s.Facts)
	for name, figures := range map[string][]int{"vp": s.VP, "kills": s.Kills, "tp": s.TP} {
		if figures != nil {
			fields[name] = writeFigures(figures)
		}
	}
	for name, seat := range map[string]int{"conceded": s.Conceded, "timed_out": s.TimedOut, "no_show": s.NoShow} {
		if seat != 0 {
			fields[name] = writeFigure(seat)
		}
	}
	for name, both := range map[string]bool{"timed_out": s.BothTimedOut, "no_show": s.NeitherCame} {
		if both {
			fields[name] = writeFigures([]int{1, 2})
		}
	}
	if s.Provisional {
		fields["provisional"] = json.RawMessage("true")
	}
	if s.ByHand != "" {
		fields["by_hand"] = writeText(s.ByHand)
	}
	return fields
}

// Equal reports whether two scored slips say exactly the same.
func (s Slip) Equal(other Slip) bool { return s.Fields().Equal(other.Fields()) }

// reservedFields belong to every slip, so no scenario may use them.
var reservedFields = []string{
	"round", "table", "players", "scenario", "vp", "kills", "tp",
	"conceded", "timed_out", "no_show", "provisional", "by_hand",
}

// SlipOf is the reverse of Slip.Fields.
func SlipOf(fields Facts) (Slip, error) {
	slip := Slip{Facts: Facts{}}
	for _, name := range fields.names() {
		raw := fields[name]
		if string(raw) == "null" && slices.Contains(reservedFields, name) {
			continue
		}
		var err error
		switch name {
		case "vp":
			slip.VP, err = readFigures(name, raw)
		case "kills":
			slip.Kills, err = readFigures(name, raw)
		case "tp":
			slip.TP, err = readFigures(name, raw)
		case "conceded":
			slip.Conceded, err = readFigure(name, raw)
		case "timed_out":
			slip.TimedOut, slip.BothTimedOut, err = readSeats(name, raw)
		case "no_show":
			slip.NoShow, slip.NeitherCame, err = readSeats(name, raw)
		case "provisional":
			slip.Provisional, err = readFlag(name, raw)
		case "by_hand":
			slip.ByHand, err = readText(name, raw)
		default:
			slip.Facts[name] = raw
		}
		if err != nil {
			return Slip{}, err
		}
	}
	return slip, nil
}

// Submission is a slip with whatever it says about the game it belongs to.
type Submission struct {
	Round, Table int
	Players      []string
	Scenario     string
	Slip         Slip
}

// ReadSlips reads JSON objects that follow one another, or a list of them.
func ReadSlips(data []byte) ([]Submission, error) {
	values, malformed := strict.Stream(bytes.TrimPrefix(data, []byte("\ufeff")))
	var slips []Submission
	for _, value := range values {
		objects := []strict.Value{value}
		if value.Raw[0] == '[' {
			var err error
			if objects, err = value.Inside(); err != nil {
				return nil, err
			}
		}
		for _, object := range objects {
			slip, err := readSubmission(object.Raw)
			if err != nil {
				return nil, fmt.Errorf("Slip %d: %w The slip starts on line %d.", len(slips)+1, err, object.Line)
			}
			slips = append(slips, slip)
		}
	}
	if malformed != nil {
		return nil, fmt.Errorf("Slip %d is not valid JSON. %w", len(slips)+1, malformed)
	}
	if len(slips) == 0 {
		return nil, errors.New("There is no slip in the file.")
	}
	return slips, nil
}

func readSubmission(raw json.RawMessage) (Submission, error) {
	var s Submission
	fields, err := readObject(raw)
	if err != nil {
		return s, err
	}
	for _, name := range fields.names() {
		value := fields[name]
		switch name {
		case "round":
			s.Round, err = readPosition(name, value)
		case "table":
			s.Table, err = readPosition(name, value)
		case "players":
			s.Players, err = readEach(name, value, readText)
		case "scenario":
			s.Scenario, err = readText(name, value)
		default:
			continue
		}
		if err != nil {
			return s, err
		}
		delete(fields, name)
	}
	s.Slip, err = SlipOf(fields)
	return s, err
}

func readPosition(field string, raw json.RawMessage) (int, error) {
	position, err := readFigure(field, raw)
	if err == nil && position == 0 {
		err = Refuse(field, "They are numbered from 1.")
	}
	return position, err
}

// Reorder gives a value for each seat in a new order: position i takes what was at order[i], counting from 0.
func Reorder[T any](values []T, order []int) []T {
	if len(values) != len(order) {
		return values
	}
	moved := make([]T, len(order))
	for to, from := range order {
		moved[to] = values[from]
	}
	return moved
}

// MovedSeat gives the new number of a seat under Reorder. Seat 0, nobody, stays 0.
func MovedSeat(seat int, order []int) int { return slices.Index(order, seat-1) + 1 }
