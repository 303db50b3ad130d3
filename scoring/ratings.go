package scoring

import (
	"fmt"
)

// Rating is a player's strength as a league gave it, by which round 1 is seeded.
type Rating struct {
	// Player is 0 for the rating of everyone who has none of their own.
	Player     PlayerID `json:"player"`
	Hundredths int      `json:"hundredths"`
}

// String rounds to a whole number.
func (r Rating) String() string { return fmt.Sprint((r.Hundredths + 50) / 100) }

func (e *Event) validateRatings() error {
	seen := map[PlayerID]bool{}
	for _, r := range e.Ratings {
		if seen[r.Player] || r.Player != 0 && e.Player(r.Player) == nil {
			return fmt.Errorf("The rating of player %d is there twice, or is nobody's.", r.Player)
		}
		seen[r.Player] = true
	}
	return nil
}
