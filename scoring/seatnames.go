package scoring

import (
	"fmt"
	"strings"
)

// Among gives the rules for a table of named players, so that refusals and warnings use the names.
func (r Rules) Among(names []string) Rules {
	r.names = strings.Join(names, "\n")
	return r
}

// SeatName gives the name of the player at a seat, counted from 1, or "Seat 1" where the names are not known.
func (r Rules) SeatName(seat int) string {
	if names := strings.Split(r.names, "\n"); seat >= 1 && seat <= len(names) && names[seat-1] != "" {
		return names[seat-1]
	}
	return fmt.Sprintf("Seat %d", seat)
}
