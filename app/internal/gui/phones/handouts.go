package phones

import (
	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/reports"
)

// handouts has the wifi's name and password for the poster, and the way to print it and the cards.
type handouts struct {
	hub            *screen.Hub
	wifi, password *kit.Entry
	fault          *kit.Text
	// shown is what the fields were last filled from.
	shown   desk.PhoneSettings
	content *fyne.Container
}

func newHandouts(hub *screen.Hub, export func(reports.Report)) *handouts {
	h := &handouts{
		hub: hub, wifi: kit.NewEntry("For the poster"), password: kit.NewEntry("Blank if it has none"),
		fault: kit.Paragraph("", kit.Bad),
	}
	for _, field := range []*kit.Entry{h.wifi, h.password} {
		field.OnLeave = func() { h.save() }
		field.OnKey = onEnter(field.OnLeave)
	}
	button := func(label string, report reports.Report) *kit.Button {
		return kit.NewButton(label, func() {
			if h.save() {
				export(report)
			}
		})
	}
	field := func(label string, entry *kit.Entry) fyne.CanvasObject {
		return kit.Grow(kit.Spaced(2, kit.Note(label, kit.Muted), entry))
	}
	h.content = kit.Column(kit.Caption("Poster and cards"),
		kit.Row(field("Wifi name", h.wifi), field("Wifi password", h.password)), h.fault,
		kit.Flow(button("Print the poster…", reports.Poster), button("Print the cards…", reports.Cards)))
	return h
}

// render leaves alone a field that has been typed in.
func (h *handouts) render(s *screen.Snapshot) {
	follow(h.wifi, h.shown.Wifi, s.Phones.Wifi)
	follow(h.password, h.shown.Password, s.Phones.Password)
	h.shown = s.Phones
}

// follow gives a field a setting's new value, unless something else has been typed there.
func follow(field *kit.Entry, was, now string) {
	if field.Text == was && was != now {
		field.SetText(now)
	}
}

// save reports whether what is typed is now in the event.
func (h *handouts) save() bool {
	var err error
	if h.wifi.Text != h.shown.Wifi || h.password.Text != h.shown.Password {
		err = h.hub.After("Saved the wifi for the poster", h.hub.Desk.SetPhones(func(p *desk.PhoneSettings) {
			p.Wifi, p.Password = h.wifi.Text, h.password.Text
		}))
	}
	h.fault.SetError(err)
	kit.Settle(h.hub.Window.Content())
	return err == nil
}
