// Package phones is the screen from which the organiser serves the event to the hall's phones.
package phones

import (
	_ "embed"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/reports"
	"muster/internal/say"
)

//go:embed icon.svg
var iconSVG []byte

// Icon is a phone, for the rail.
var Icon = fyne.NewStaticResource("phone.svg", iconSVG)

// Page is an invitation while phones are off. While they are on it has the connection, the handouts and the cards.
type Page struct {
	service    *Service
	invitation *invitation
	connection *connection
	handouts   *handouts
	message    *message
	cards      *screen.Book

	off              *kit.Button
	serving, content *fyne.Container
}

// New makes the Phones screen. export goes to where a report is written.
func New(service *Service, export func(reports.Report)) *Page {
	hub := service.hub
	p := &Page{
		service: service, invitation: newInvitation(service), connection: newConnection(service),
		handouts: newHandouts(hub, export), message: newMessage(hub),
		cards: screen.NewBook(
			screen.Tab{Title: "Players' cards", Page: newPlayers(service)},
			screen.Tab{Title: "Helpers", Page: newHelpers(service)}),
	}
	p.off = kit.NewButton("Turn phones off", p.turnOff)
	p.serving = kit.Grow(kit.Row(
		kit.Share(1.25, kit.Column(kit.Grow(kit.Card(p.connection.content)), kit.Card(p.handouts.content))),
		kit.Share(1, kit.Column(kit.Card(p.message.content), kit.Grow(kit.Card(p.cards.Content()))))))
	head := kit.Sized(0, 34, kit.Row(kit.Grow(kit.Title("Phones")), p.off))
	p.content = kit.Spaced(10, head, p.invitation.content, p.serving)
	return p
}

// Content implements screen.Page.
func (p *Page) Content() fyne.CanvasObject { return p.content }

// Render implements screen.Page.
func (p *Page) Render(s *screen.Snapshot) {
	on, had := p.service.on(), kit.HasFocus(p.content)
	turned := on != p.serving.Visible()
	kit.Reveal(on, p.serving, p.off)
	kit.Reveal(!on, p.invitation.content)
	if on {
		p.connection.render()
		p.handouts.render(s)
		p.message.render(s)
		p.cards.Render(s)
	} else if turned {
		p.invitation.picker.reset()
	}
	kit.Settle(p.content)
	if (had || turned) && !kit.HasFocus(p.content) && !kit.HasDialog(p.service.hub.Canvas()) {
		p.Focus()
	}
}

// Arrive implements screen.Arriver. The laptop may have joined a network since the last visit.
func (p *Page) Arrive() {
	if !p.service.on() {
		p.invitation.picker.reset()
	}
}

// Focus implements screen.Focuser.
func (p *Page) Focus() {
	if p.service.on() {
		p.cards.Focus()
	} else {
		kit.Focus(p.invitation.start)
	}
}

// Key implements screen.Keyed.
func (p *Page) Key(key fyne.KeyName) {
	switch {
	case key == fyne.KeyEscape:
		p.Focus()
	case key == fyne.KeyReturn && kit.HasFocus(p.invitation.picker.content):
		p.invitation.turnOn()
	}
}

// Turn implements screen.Turner.
func (p *Page) Turn(by int) {
	if p.service.on() {
		p.cards.Turn(by)
	}
}

// turnOff asks first if anyone would be cut off.
func (p *Page) turnOff() {
	hub, connected := p.service.hub, p.service.status.Phones
	if connected == 0 {
		hub.Try(p.service.turnOff())
		return
	}
	(&kit.Dialog{
		Title: "Turn phones off?", OK: "Turn off", Deliberate: true, OnOK: p.service.turnOff, OnClose: p.Focus,
		Body: kit.Paragraph(say.Count(connected, "phone is", "phones are")+" connected. What has been sent is kept, "+
			"and the same cards work when you turn phones on again.", kit.Ink),
	}).Show(hub.Canvas())
}

func bold(text string) *kit.Text {
	t := kit.Paragraph(text, kit.Ink)
	t.Bold = true
	return t
}

// onEnter makes Enter in a field do something.
func onEnter(do func()) func(fyne.KeyName) bool {
	return func(key fyne.KeyName) bool {
		if key == fyne.KeyReturn {
			do()
		}
		return key == fyne.KeyReturn
	}
}
