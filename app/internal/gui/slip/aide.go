package slip

import (
	"encoding/json"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/internal/form"
	"muster/scoring"
)

// Aide stands beside a slip and helps to fill it in, such as a tracker of the game's turns.
type Aide interface {
	Content() fyne.CanvasObject
	// Show follows every change to the slip, and calls nothing back.
	Show(form.Values, form.State)
}

// NewAide makes a game's aide. edit replaces all the slip's values.
type NewAide func(t form.Table, edit func(form.Values)) Aide

// Aides gives the aide of a game, or nil when it has none.
type Aides func(scoring.Game) NewAide

// Loader is an Aide that keeps something of its own.
type Loader interface {
	// Load says that a saved or a blank slip has replaced whatever was there.
	Load(form.Values)
}

// Tracker is an Aide that can follow a game while it is played. No paper slip stands behind such a game,
// so its progress goes into the event file after every move. Later versions must go on reading that JSON.
type Tracker interface {
	// Progress gives how far the game has got, or nil while none is being followed.
	Progress() (json.RawMessage, error)
	// Resume takes up a game from its Progress, and gives the slip's values.
	Resume(json.RawMessage) (form.Values, error)
	// Undo and Redo take a move back and put it back. They give true whenever a game is being followed.
	Undo() bool
	Redo() bool
}

// aided is Edit for the aide. When its last move leaves the cursor nowhere, that goes to the slip, for Enter to save.
func (v *View) aided(values form.Values) {
	inside := kit.HasFocus(v.content)
	v.Edit(values)
	if inside && !kit.HasFocus(v.content) && v.State.Result != nil {
		v.Focus()
	}
}

// Tracks reports whether the slip is one that can follow a game.
func (v *View) Tracks() bool {
	_, tracks := v.aide.(Tracker)
	return tracks
}

// Progress gives how far the game has got, or nil when the slip follows none.
func (v *View) Progress() (json.RawMessage, error) {
	if tracker, tracks := v.aide.(Tracker); tracks {
		return tracker.Progress()
	}
	return nil, nil
}

func (v *View) following() bool {
	progress, err := v.Progress()
	return progress != nil || err != nil
}

// Resume takes up a game from its Progress. If that cannot be read the slip stays as it was.
func (v *View) Resume(progress json.RawMessage) error {
	tracker, tracks := v.aide.(Tracker)
	if !tracks {
		return nil
	}
	values, err := tracker.Resume(progress)
	if err == nil {
		v.show(values, nil)
	}
	return err
}

// Restore puts back values that had been typed earlier, without reporting a change.
func (v *View) Restore(values form.Values) { v.show(values, nil) }
