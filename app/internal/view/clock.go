package view

import (
	"fmt"
	"time"

	"muster/app/internal/desk"
)

// lastStretch is the time left at which the clock becomes urgent.
const lastStretch = 10 * time.Minute

// Clock is the round clock.
type Clock struct {
	// Full is the length of a round, and Left what a stopped clock stands at.
	Full, Left time.Duration
	// Ends is when time runs out, or zero while the clock is stopped.
	Ends time.Time
}

// ClockFace is what the clock shows at one moment.
type ClockFace struct {
	Digits, State string
	// Minutes is the time without its seconds, such as "1 h 05 min", for a window that should seldom be redrawn.
	Minutes string
	// DiceDown is such as "Dice down at 12:30", while the clock runs and time is left.
	DiceDown string
	// Left is negative once time has run out.
	Left    time.Duration
	Running bool
	// Urgent is true in the last ten minutes and after them, and Over only after them.
	Urgent, Over bool
}

func clockOf(s *desk.Snapshot) Clock {
	full := time.Duration(s.Settings.RoundMinutes) * time.Minute
	left, running := s.TimeLeft(s.Clock.Ends)
	if running {
		return Clock{Full: full, Ends: s.Clock.Ends}
	}
	return Clock{Full: full, Left: left}
}

// Read reads the clock.
func (c Clock) Read(now time.Time) ClockFace {
	r := ClockFace{State: "Time left", Left: c.Left, Running: !c.Ends.IsZero()}
	if r.Running {
		r.Left = c.Ends.Sub(now)
	}
	r.Over = r.Left <= 0
	r.Urgent = r.Over || r.Running && r.Left <= lastStretch
	switch {
	case r.Over:
		r.State = "Time is up"
	case !r.Running && r.Left == c.Full:
		r.State = "Not started"
	case !r.Running:
		r.State = "Paused"
	}
	if r.Running && !r.Over {
		r.DiceDown = "Dice down at " + c.Ends.In(now.Location()).Round(time.Minute).Format("15:04")
	}
	r.Digits, r.Minutes = digits(r.Left), minutes(r.Left)
	return r
}

// units counts what is left, rounding up so that 0 is the moment when time runs out, or with a plus what is over.
func units(left, unit time.Duration) (sign string, n int) {
	if left <= -unit {
		return "+", int(-left / unit)
	}
	return "", max(int((left+unit-1)/unit), 0)
}

func digits(left time.Duration) string {
	sign, seconds := units(left, time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%s%d:%02d:%02d", sign, seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%s%d:%02d", sign, seconds/60, seconds%60)
}

func minutes(left time.Duration) string {
	sign, n := units(left, time.Minute)
	if n >= 60 {
		return fmt.Sprintf("%s%d h %02d min", sign, n/60, n%60)
	}
	return fmt.Sprintf("%s%d min", sign, n)
}
