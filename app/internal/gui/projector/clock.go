package projector

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

const (
	// beat is short enough that no second is seen to be skipped.
	beat = 250 * time.Millisecond
	// lastStretch is the time left at which the clock changes colour.
	lastStretch = 10 * time.Minute
	mostMinutes = 24 * 60
)

// reading is what the round clock shows at one moment.
type reading struct {
	digits, state string
	// urgent is true in the last stretch and after it, and over only after it.
	urgent, over bool
}

func readClock(s *screen.Snapshot, now time.Time) reading {
	left, running := s.TimeLeft(now)
	r := reading{state: "Time left", over: left <= 0}
	// Rounding up makes 0:00 the moment when time runs out.
	seconds := int((left + time.Second - 1) / time.Second)
	switch {
	case r.over:
		r.state, seconds = "Time is up", int(-left/time.Second)
	case !running && left == roundTime(s):
		r.state = "Not started"
	case !running:
		r.state = "Paused"
	}
	r.urgent = r.over || running && left <= lastStretch
	r.digits = fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	if seconds >= 3600 {
		r.digits = fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	if r.over && seconds > 0 {
		r.digits = "+" + r.digits
	}
	return r
}

// onRail gives the clock's colour on navy.
func (r reading) onRail() kit.Tone {
	if r.urgent {
		return kit.Gold
	}
	return kit.RailInk
}

func roundTime(s *screen.Snapshot) time.Duration {
	return time.Duration(s.Settings.RoundMinutes) * time.Minute
}

// ClockBar is the round clock in the organiser's window, and the only place from which it is changed.
type ClockBar struct {
	host          *screen.Host
	now           *screen.Snapshot
	digits, state *kit.Text
	content       *fyne.Container
	stop          func()
}

// NewClockBar makes a compact clock for the navy rail. It ticks until it is closed.
func NewClockBar(host *screen.Host) *ClockBar {
	b := &ClockBar{
		host:   host,
		digits: kit.NewText("", kit.Style{Tone: kit.RailInk, Size: kit.Heading, Bold: true, Align: fyne.TextAlignCenter}),
		state:  kit.NewText("", kit.Style{Tone: kit.RailInk, Size: kit.Small, Align: fyne.TextAlignCenter}),
	}
	b.content = kit.Spaced(6, kit.Spaced(0, b.state, b.digits), kit.NewButton("Round clock…", b.Ask))
	b.stop = host.Every(beat, func() func() { return b.tick })
	b.Render(host.Now)
	return b
}

// Content is the clock and its button.
func (b *ClockBar) Content() fyne.CanvasObject { return b.content }

// Render shows the clock of a snapshot.
func (b *ClockBar) Render(s *screen.Snapshot) {
	b.now = s
	b.tick()
}

// Close stops the ticking. The round clock itself is in the event file, and runs on.
func (b *ClockBar) Close() { b.stop() }

func (b *ClockBar) tick() {
	if b.now != nil {
		r := readClock(b.now, b.host.Desk.Now())
		b.digits.Say(r.digits, r.onRail())
		b.state.Say(r.state, r.onRail())
	}
}

// Ask opens the clock's controls: start or pause, reset and set.
func (b *ClockBar) Ask() {
	host, minutes := b.host, kit.NewEntry("Such as 45")
	dialog := &kit.Dialog{Title: fmt.Sprintf("The clock for round %d", max(len(host.Now.Rounds), 1)), OK: "Set", Width: 440}
	timeLeft := func() (time.Duration, bool) { return host.Now.TimeLeft(host.Desk.Now()) }
	finish := func(words string, left time.Duration, running bool) {
		if err := host.After(words, host.Desk.SetClock(left, running)); err != nil {
			dialog.Refuse(err)
			return
		}
		dialog.Close()
	}
	_, running := timeLeft()
	label, words := "Start", "Started the clock"
	if running {
		label, words = "Pause", "Paused the clock"
	}
	toggle := kit.NewButton(label, func() {
		left, _ := timeLeft()
		finish(words, left, !running)
	})
	reset := kit.NewButton("Reset to "+scoring.Count(host.Now.Settings.RoundMinutes, "minute", "minutes"), func() {
		finish("Reset the clock", roundTime(host.Now), false)
	})
	dialog.Body = kit.Spaced(12, kit.Row(kit.Grow(toggle), kit.Grow(reset)), kit.Field("Or set minutes left", minutes))
	dialog.OnOK = func() error {
		n, err := minutes.Whole("The minutes left")
		if err != nil {
			return err
		}
		if n < 0 || n > mostMinutes {
			return fmt.Errorf("The minutes left must be from 0 to %d, not %d.", mostMinutes, n)
		}
		return host.After("Set the clock to "+scoring.Count(n, "minute", "minutes"), host.Desk.SetClock(time.Duration(n)*time.Minute, running))
	}
	dialog.Show(host.Canvas())
}
