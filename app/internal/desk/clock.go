package desk

import (
	"time"

	"muster/db"
)

// TimeLeft gives the time on the round clock, which is negative once it has run out.
// A clock that was set for an earlier round stands at the full time.
func (s *Snapshot) TimeLeft(now time.Time) (left time.Duration, running bool) {
	switch {
	case s.Clock.Round != max(len(s.Rounds), 1):
		return time.Duration(s.Settings.RoundMinutes) * time.Minute, false
	case s.Clock.Ends.IsZero():
		return s.Clock.Left, false
	}
	return s.Clock.Ends.Sub(now), true
}

// SetClock puts a time on the round clock, and starts or stops it.
func (d *Desk) SetClock(left time.Duration, running bool) error {
	s, err := d.Snapshot()
	if err != nil {
		return err
	}
	clock := Clock{Round: max(len(s.Rounds), 1), Left: left}
	if running {
		// Round(0) drops the monotonic reading, which stands still while a laptop sleeps.
		clock.Ends = d.Now().Round(0).Add(left)
	}
	return d.setDesk("", func(kept *db.Desk) error {
		kept.Clock = clock
		return nil
	})
}
