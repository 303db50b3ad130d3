package phones

import (
	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/say"
)

const (
	messageTitle  = "Message to the hall"
	messageHint   = "Such as: Lunch until 13:30"
	messagePlaces = "phones, the projector and the players' view"
)

// message is the desk's line to the hall.
type message struct {
	hub     *screen.Hub
	words   *kit.Entry
	note    *kit.Text
	shown   string
	fault   error
	content *fyne.Container
}

func newMessage(hub *screen.Hub) *message {
	m := &message{hub: hub, words: kit.NewEntry(messageHint), note: kit.Note("", kit.Muted)}
	show := func() { m.set(m.words.Text) }
	m.words.OnKey = onEnter(show)
	m.words.OnChanged = func(string) {
		m.fault = nil
		m.annotate()
	}
	remove := kit.NewButton("Clear", func() { m.set("") })
	m.content = kit.Spaced(6, kit.Caption(messageTitle),
		kit.Row(kit.Grow(m.words), kit.NewButton("Show", show), remove), m.note)
	return m
}

func (m *message) render(s *screen.Snapshot) {
	follow(m.words, m.shown, s.Phones.Message)
	m.shown = s.Phones.Message
	m.annotate()
}

func (m *message) annotate() {
	switch {
	case m.fault != nil:
		m.note.SetError(m.fault)
	case m.words.Text != m.shown:
		m.note.Say("Not shown yet: press Enter.", kit.Warn)
	case m.shown != "":
		m.note.Say("Showing on "+messagePlaces+".", kit.Good)
	default:
		m.note.Say("For "+messagePlaces+".", kit.Muted)
	}
}

func (m *message) set(words string) {
	m.fault = announce(m.hub, words)
	if m.fault == nil && m.words.Text != m.shown {
		m.words.SetText(m.shown)
	}
	m.annotate()
	kit.Settle(m.hub.Window.Content())
}

func announce(hub *screen.Hub, words string) error {
	words = say.Tidy(words)
	done := "The message is showing"
	if words == "" {
		done = "No message is showing"
	}
	return hub.After(done, hub.Desk.SetPhones(func(p *desk.PhoneSettings) { p.Message = words }))
}

// AskForMessage changes the desk's message from any screen, with phones on or off.
func AskForMessage(hub *screen.Hub) {
	words := kit.NewEntry(messageHint)
	words.SetText(hub.Shown.Phones.Message)
	(&kit.Dialog{
		Title: messageTitle, OK: "Save", Width: 560, OnOK: func() error { return announce(hub, words.Text) },
		Body: kit.Column(words, kit.Note("It shows on "+messagePlaces+" until you empty it.", kit.Muted)),
	}).Show(hub.Canvas())
}
