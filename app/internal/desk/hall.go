package desk

import (
	"muster/db"

	"muster/internal/formats"
)

// setDesk saves a change that is outside undo.
func (d *Desk) setDesk(note string, change func(*db.Desk) error) error {
	err := d.store.SetDesk(note, change)
	if err == nil {
		d.changed(nil)
	}
	return err
}

// Lock refuses every change to the event until it is unlocked.
func (d *Desk) Lock(on bool) error {
	note := "Unlocked the event"
	if on {
		note = "Locked the event"
	}
	return d.setDesk(note, func(kept *db.Desk) error {
		kept.Locked = on
		return nil
	})
}

// StandingsHidden reports whether the players are to be kept from the standings. Locking the event reveals them.
func (s *Snapshot) StandingsHidden() bool {
	return s.Settings.HideLastRound && formats.ToPair(s.Event) == 0 && !s.Locked
}
