package ritual

import (
	"encoding/json"

	"muster/scoring/ritual"
)

// progress is all that the tracker needs to go on with a game.
type progress struct {
	// Game is the slip as it last was with no box blank.
	Game ritual.Siege `json:"game"`
	// Before has the game as it was before each move.
	Before []ritual.Siege `json:"before"`
	// Outlived is true once the last turn has ended. A slip cannot tell that from the turn still being played.
	Outlived bool `json:"outlived"`
}

func (s *sheet) Progress() (json.RawMessage, error) {
	if !s.tracker.on {
		return nil, nil
	}
	return json.Marshal(s.tracker.progress)
}

func (s *sheet) Resume(kept json.RawMessage) error {
	var p progress
	if err := json.Unmarshal(kept, &p); err != nil {
		return err
	}
	s.tracker.on, s.tracker.progress = true, p
	s.show(p.Game)
	s.render()
	return nil
}
