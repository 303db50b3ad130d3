package projector

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/view"
	"muster/internal/say"
)

const (
	// beat is short enough that no second is seen to be skipped.
	beat        = 250 * time.Millisecond
	mostMinutes = 24 * 60
)

// onRail gives the clock's colour on navy.
func onRail(r view.ClockFace) kit.Tone {
	if r.Urgent {
		return kit.Gold
	}
	return kit.RailInk
}

// ClockBar is the round clock in the organiser's window, and the only place from which it is changed.
type ClockBar struct {
	hub           *screen.Hub
	hall          view.Hall
	digits, state *kit.Text
	content       *fyne.Container
	stop          func()
}

// NewClockBar makes a compact clock for the navy rail. It ticks until it is closed.
func NewClockBar(hub *screen.Hub) *ClockBar {
	b := &ClockBar{
		hub:    hub,
		digits: kit.NewText("", kit.Style{Tone: kit.RailInk, Size: kit.Heading, Bold: true}),
		state:  kit.NewText("", kit.Style{Tone: kit.RailInk, Size: kit.Small}),
	}
	b.content = kit.Pad(11, 2, kit.Spaced(0, b.digits, b.state))
	b.stop = hub.Every(beat, func() func() { return b.tick })
	b.Render(hub.Shown)
	return b
}

// Content is the time, and what the clock is doing.
func (b *ClockBar) Content() fyne.CanvasObject { return b.content }

// Render shows the clock of a snapshot.
func (b *ClockBar) Render(s *screen.Snapshot) {
	b.hall = view.Public(s)
	b.tick()
}

// Close stops the ticking. The round clock itself is in the event file, and runs on.
func (b *ClockBar) Close() { b.stop() }

func (b *ClockBar) read() view.ClockFace { return b.hall.Clock.Read(b.hub.Desk.Now()) }

func (b *ClockBar) tick() {
	r := b.read()
	b.digits.Say(r.Minutes, onRail(r))
	b.state.Say(r.State, onRail(r))
}

func (b *ClockBar) set(words string, left time.Duration, running bool) error {
	return b.hub.After(words, b.hub.Desk.SetClock(left, running))
}

// Ask opens the clock's controls: start or pause, reset and set.
func (b *ClockBar) Ask() {
	title := fmt.Sprintf("The clock for round %d", max(b.hall.Published, 1))
	dialog, minutes := &kit.Dialog{Title: title, OK: "Set", Width: 440}, kit.NewEntry("Such as 45")
	finish := func(words string, left time.Duration, running bool) {
		if err := b.set(words, left, running); err != nil {
			dialog.Refuse(err)
			return
		}
		dialog.Close()
	}
	running, full := b.read().Running, b.hall.Clock.Full
	label, words := "Start", "Started the clock"
	if running {
		label, words = "Pause", "Paused the clock"
	}
	toggle := kit.NewButton(label, func() { finish(words, b.read().Left, !running) })
	reset := kit.NewButton("Reset to "+say.Count(int(full.Minutes()), "minute", "minutes"), func() {
		finish("Reset the clock", full, false)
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
		return b.set("Set the clock to "+say.Count(n, "minute", "minutes"), time.Duration(n)*time.Minute, running)
	}
	dialog.Show(b.hub.Canvas())
}
