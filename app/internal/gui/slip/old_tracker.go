package slip

import (
	"encoding/json"
	"fmt"
)

// oldTracker is a Sheet that can follow a game while it is played. No paper slip stands behind such a game,
// so its progress goes into the event file after every move. Later versions must go on reading that JSON.
type oldTracker interface {
	// Progress gives how far the game has got, or nil while none is being followed.
	Progress() (json.RawMessage, error)
	// Resume takes up a game from its Progress, without reporting a change.
	Resume(json.RawMessage) error
}

// Tracks reports whether the form is one that can follow a game.
func (f *Form) Tracks() bool {
	_, ok := f.sheet.(oldTracker)
	return ok
}

// Progress gives how far the game on the form has got, or nil when it follows none.
func (f *Form) Progress() (json.RawMessage, error) {
	if tracker, ok := f.sheet.(oldTracker); ok {
		return tracker.Progress()
	}
	return nil, nil
}

// Resume takes up a game from its Progress. If that cannot be read the form says so, and stays blank.
func (f *Form) Resume(progress json.RawMessage) {
	tracker, ok := f.sheet.(oldTracker)
	if !ok {
		return
	}
	err := tracker.Resume(progress)
	f.Edited = true
	f.update()
	if err != nil {
		f.Refuse(fmt.Errorf("The game that was being followed here could not be taken up again: %w.", err))
	}
}
