// Package projector is the second window, in type that can be read across a
// hall, and the round clock that the organiser runs from the first.
package projector

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"muster/app/internal/display"
	"muster/app/internal/gui/screen"
	"muster/app/internal/view"
)

// topic is one of the things that the projector can show.
type topic int

const (
	pairingsTopic topic = iota
	standingsTopic
	scenarioTopic
	clockTopic
	phonesTopic
	bracketTopic
	timetableTopic
	topics
)

func (t topic) String() string {
	return [topics]string{"Pairings", "Standings", "Scenario", "Clock", "Phones", "Bracket", "Timetable"}[t]
}

// How long a page stays: time to find a name in a list, or to read a screen of prose.
const (
	listDwell  = 10 * time.Second
	proseDwell = 25 * time.Second
)

// Window is the projector's window. It only reads the event.
type Window struct {
	hub    *screen.Hub
	window fyne.Window
	stage  *stage
	clock  func() time.Time
	stop   func()
	closed bool

	hall           view.Hall
	cutOff         bool
	topic          topic
	page           int
	rotating, held bool
	// since is when the page came up.
	since time.Time
	// pointed is when the pointer last moved, or zero while the controls are hidden.
	pointed time.Time
}

// Open shows the window. closed runs when the user closes it, and not after Close.
func Open(hub *screen.Hub, closed func()) *Window {
	w := &Window{hub: hub, window: fyne.CurrentApp().NewWindow("Muster projector"), clock: hub.Desk.Now}
	w.read(hub.Shown)
	w.stage = newStage(w)
	w.window.SetPadded(false)
	w.window.SetContent(w.stage.content)
	w.window.Resize(fyne.NewSize(1024, 576))
	w.window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) { w.key(key.Name) })
	w.stop = hub.Every(beat, func() func() { return w.tick })
	w.window.SetOnClosed(func() {
		w.stop()
		fyne.CurrentApp().Driver().SetDisableScreenBlanking(false)
		if !w.closed {
			w.closed = true
			closed()
		}
	})
	w.show(pairingsTopic, 0)
	w.window.Show()
	fyne.CurrentApp().Driver().SetDisableScreenBlanking(true)
	// With one screen, the projector would cover the desk.
	if window, can := w.window.(desktop.Window); can && display.Monitors() > 1 {
		window.RequestFullScreenSecondary()
	}
	return w
}

// Render shows a snapshot. A newly published round brings up its pairings, which the whole hall is waiting for.
func (w *Window) Render(s *screen.Snapshot) {
	if w.closed {
		return
	}
	before := w.hall.Published
	w.read(s)
	if w.hall.Published > before || w.topic == phonesTopic && w.hall.Address == "" {
		w.held = false
		w.show(pairingsTopic, 0)
		return
	}
	w.stage.compose()
}

// read takes in the event. The hall is not sent to an address that does not answer.
func (w *Window) read(s *screen.Snapshot) {
	w.hall, w.cutOff = view.Public(s), w.hub.CutOff
	if w.cutOff {
		w.hall.Address = ""
	}
}

// Close closes the window and stops its timer.
func (w *Window) Close() {
	if !w.closed {
		w.closed = true
		w.stop()
		w.window.Close()
	}
}

// Raise brings the window to the front.
func (w *Window) Raise() { w.window.RequestFocus() }

func (w *Window) show(t topic, page int) {
	w.topic, w.page, w.since = t, page, w.clock()
	w.stage.compose()
}

func (w *Window) pick(t topic) {
	w.rotating, w.held = false, false
	w.show(t, 0)
}

func (w *Window) toggleRotation() {
	w.rotating, w.held = !w.rotating, false
	w.show(w.topic, w.page)
}

func (w *Window) toggleHold() {
	w.held = !w.held
	w.show(w.topic, w.page)
}

func (w *Window) toggleFullScreen() { w.window.SetFullScreen(!w.window.FullScreen()) }

func (w *Window) key(key fyne.KeyName) {
	pages := w.stage.pages()
	switch key {
	case fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4, fyne.Key5, fyne.Key6, fyne.Key7:
		w.pick(topic(key[0] - '1'))
	case fyne.KeyR:
		w.toggleRotation()
	case fyne.KeySpace:
		w.toggleHold()
	case fyne.KeyRight, fyne.KeyDown, fyne.KeyPageDown:
		w.advance()
	case fyne.KeyLeft, fyne.KeyUp, fyne.KeyPageUp:
		w.show(w.topic, (w.page+pages-1)%pages)
	case fyne.KeyF11:
		w.toggleFullScreen()
	case fyne.KeyEscape:
		w.window.SetFullScreen(false)
	}
}

// advance turns the page. After the last, rotation goes on to the next topic that has something to show.
func (w *Window) advance() {
	if w.page+1 < w.stage.pages() {
		w.show(w.topic, w.page+1)
		return
	}
	next := w.topic
	if w.rotating {
		// The clock always has something to show, so this ends.
		for next = (next + 1) % topics; excuse(w.hall, next) != ""; {
			next = (next + 1) % topics
		}
	}
	w.show(next, 0)
}

func (w *Window) tick() {
	if w.cutOff != w.hub.CutOff {
		w.Render(w.hub.Shown)
	}
	dwell := listDwell
	if w.topic == scenarioTopic {
		dwell = proseDwell
	}
	if !w.held && w.clock().Sub(w.since) >= dwell {
		w.advance()
	}
	if !w.pointed.IsZero() && w.clock().Sub(w.pointed) >= controlsDwell {
		w.pointed = time.Time{}
		w.stage.Refresh()
	}
	w.stage.setClock(w.hall.Clock.Read(w.clock()))
}

// excuse says why a topic has nothing to show, or is empty when it has.
func excuse(hall view.Hall, t topic) string {
	switch {
	case t == clockTopic:
	case t == phonesTopic:
		if hall.Address == "" {
			return "Phones are off"
		}
	case t == bracketTopic:
		if hall.Bracket().Empty() {
			return "There is no cut to show"
		}
	case t == timetableTopic:
		if len(hall.Occasion.Timetable) == 0 {
			return "There is no timetable"
		}
	case t == standingsTopic:
		return strings.Join(hall.Ranking.Excuse().Lines, " ")
	case hall.Published == 0:
		return "Round 1 is still to come"
	}
	return ""
}
