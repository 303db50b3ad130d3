// Package screen is what a screen of the window is: a Page, and the Hub through which it reaches the event.
package screen

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/app/internal/crash"
	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
)

// Snapshot is the event at one moment.
type Snapshot = desk.Snapshot

// Hub is how a page reaches the event and the window. Its methods are for the UI thread.
type Hub struct {
	Window fyne.Window
	// Desk is nil while no event is open.
	Desk *desk.Desk
	// Shown is the event as it was last drawn.
	Shown *Snapshot
	// CutOff is true while phones are on and none can reach the event.
	CutOff bool
	// Inline runs background work at once, for tests.
	Inline bool

	// OnChange draws a new snapshot, OnSay shows a passing message, and OnOpenSlip goes to a table.
	// Whoever owns the window sets them.
	OnChange   func(*Snapshot)
	OnSay      func(message string, tone kit.Tone)
	OnOpenSlip func(round, table int)
	// OnProject opens the projector, unless it is open.
	OnProject func()
}

// Canvas is the window's canvas.
func (h *Hub) Canvas() fyne.Canvas { return h.Window.Canvas() }

// Refresh draws the event again if it has changed.
func (h *Hub) Refresh() {
	s, err := h.Desk.Snapshot()
	if err != nil {
		h.OnSay(err.Error(), kit.Bad)
		return
	}
	if s != h.Shown {
		h.Shown = s
		h.OnChange(s)
	}
}

// Say confirms something in passing.
func (h *Hub) Say(message string) { h.OnSay(message, kit.Good) }

// Do saves an action, and only then draws the event again and confirms it.
func (h *Hub) Do(action desk.Action) error {
	words, err := h.Desk.Do(action)
	return h.After(words, err)
}

// After draws the event again after a call to the desk, and confirms it unless it failed. It gives the error back.
func (h *Hub) After(words string, err error) error {
	// The confirmation goes first, so that anything a page has to say about the change is what stays.
	if err == nil && words != "" {
		h.Say(words)
	}
	// Reading a file that is locked would hold the window for as long again.
	if !desk.Busy(err) {
		h.Refresh()
	}
	return err
}

// Try shows an error in a dialog, for an action with no field to mark. It reports whether there was none.
func (h *Hub) Try(err error) bool {
	if err != nil {
		kit.Tell(h.Canvas(), "That could not be done", err.Error())
	}
	return err == nil
}

// Preview shows what an action would undo and who it would move, and does it when the organiser agrees.
// With a reason field the action is made from what is typed there. done, if set, runs once it is saved.
func (h *Hub) Preview(title, ok string, reason *kit.Entry, action func() desk.Action, done func()) error {
	forecast, err := h.Desk.Foresee(action())
	if err != nil {
		return err
	}
	moves := forecast.GreatestFirst()
	body := kit.Column(kit.Paragraph("Nobody's rank or TP changes.", kit.Muted))
	if len(moves) > 0 {
		grid := kit.NewGrid(func(i int) []kit.Item { return moveRow(moves[i]) }, kit.Col{Title: "Who moves", Share: 1},
			kit.Figures("Rank was", 80), kit.Figures("Becomes", 80), kit.Figures("TP was", 70), kit.Figures("Becomes", 80))
		grid.Fill(len(moves), -1)
		body = kit.Column(kit.Sized(0, 30+29*float32(min(len(moves), 8)), grid))
	}
	if forecast.Cut != "" {
		body.Add(kit.Paragraph(forecast.Cut, kit.Warn))
	}
	if len(forecast.Effects) > 0 {
		body.Objects = append([]fyne.CanvasObject{effectList(forecast.Effects)}, body.Objects...)
	}
	if reason != nil {
		body.Objects = append([]fyne.CanvasObject{kit.Row(kit.Label("Reason"), kit.Grow(reason))}, body.Objects...)
	}
	saved := false
	(&kit.Dialog{Title: title, Body: body, OK: ok, Width: 580, OnOK: func() error {
		// Figures alone are the next slip, typed by someone who has not seen the question.
		if reason != nil && !strings.ContainsFunc(reason.Text, unicode.IsLetter) {
			return errors.New("Give a reason in words: it goes into the history.")
		}
		err := h.Do(action())
		saved = err == nil
		return err
	}, OnClose: func() {
		if saved && done != nil {
			done()
		}
	}}).Show(h.Canvas())
	return nil
}

func moveRow(m desk.Move) []kit.Item {
	rank := func(n int) string {
		if n == 0 {
			return "–"
		}
		return fmt.Sprint(n)
	}
	tone := kit.Ink
	if m.To < m.From {
		tone = kit.Good
	} else if m.To > m.From {
		tone = kit.Bad
	}
	return []kit.Item{{Text: m.Name}, {Text: rank(m.From), Tone: kit.Muted}, {Text: rank(m.To), Tone: tone, Bold: true},
		{Text: m.FromTP.String(), Tone: kit.Muted}, {Text: m.ToTP.String(), Bold: m.ToTP != m.FromTP}}
}

// patience is how long work may hold the window before it goes on behind a progress bar.
const patience = 120 * time.Millisecond

// Background does slow work off the UI thread, and then calls done on it. work touches no widget.
// With Every, it is the only place where the window starts a goroutine.
func (h *Hub) Background(title string, work func() error, done func(error)) {
	if h.Inline {
		done(work())
		return
	}
	finished := make(chan error, 1)
	go func() { finished <- crash.Survive(work) }()
	select {
	case err := <-finished:
		done(err)
		return
	case <-time.After(patience):
	}
	bar := widget.NewProgressBarInfinite()
	progress := &kit.Dialog{Title: title, Body: bar, Stubborn: true, Width: 360}
	progress.Show(h.Canvas())
	go func() {
		err := <-finished
		fyne.Do(func() {
			bar.Stop()
			progress.Close()
			done(err)
		})
	}()
}

// Every runs look off the UI thread at intervals, and then what it returns on the UI thread, until stop is called.
// An Inline hub starts nothing: its tests call the same functions themselves.
func (h *Hub) Every(interval time.Duration, look func() func()) (stop func()) {
	if h.Inline {
		return func() {}
	}
	stopped, quit := false, make(chan struct{})
	go func() {
		for {
			select {
			case <-quit:
				return
			case <-time.After(interval):
			}
			var apply func()
			fault := crash.Survive(func() error {
				apply = look()
				return nil
			})
			fyne.Do(func() {
				if !stopped && h.Try(fault) {
					apply()
				}
			})
			if fault != nil {
				return // It would only fail again, and leave a log each time.
			}
		}
	}()
	return func() {
		if !stopped {
			stopped = true
			close(quit)
		}
	}
}
