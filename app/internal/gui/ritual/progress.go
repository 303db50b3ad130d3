package ritual

import (
	"encoding/json"

	"muster/internal/form"
	boxes "muster/internal/form/ritual"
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

// write puts the game in a slip's boxes. The zero progress blanks them, and follows no game.
func (p progress) write(v form.Values) {
	boxes.Write(v, p.Game)
	boxes.Follow(v, p.Game.Heroes != 0)
	delete(v, boxes.OutlivedKey)
	if p.Outlived {
		v[boxes.OutlivedKey] = form.Ticked
	}
}

func (t *tracker) Progress() (json.RawMessage, error) {
	if !boxes.Followed(t.values) {
		return nil, nil
	}
	return json.Marshal(t.progress)
}

func (t *tracker) Resume(kept json.RawMessage) (form.Values, error) {
	var p progress
	if err := json.Unmarshal(kept, &p); err != nil {
		return nil, err
	}
	t.progress, t.undone, t.inEvent = p, nil, false
	v := form.Values{}
	p.write(v)
	return v, nil
}
