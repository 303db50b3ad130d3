package screen

import (
	"strings"

	"muster/app/internal/gui/kit"
	"muster/scoring"
)

// SeatTone is the colour of a seat, counted from 1.
func SeatTone(seat int) kit.Tone { return kit.Distinct(seat) }

// TieOrder says in a sentence how ties are settled.
func TieOrder(game scoring.Game, tiebreaks []scoring.Tiebreak) string {
	return "Ties go by " + strings.Join(append(kit.Labels(tiebreaks, game.Profile().Label), "a lot."), ", then ")
}
