package phones

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/app/internal/gui/kit"
)

// invitation is the screen while phones are off: what they are for, and the way to turn them on.
type invitation struct {
	service *Service
	picker  *picker
	start   *kit.Button
	content *fyne.Container
}

func newInvitation(service *Service) *invitation {
	v := &invitation{service: service}
	v.picker = newPicker(service, func() { kit.Settle(v.content) })
	v.start = kit.Primary("Turn phones on", v.turnOn)
	pitch := kit.Spaced(6, kit.Title("Tables and results on players' phones"),
		kit.Paragraph("This laptop serves them over any wifi router, with no internet, no app and no account. "+
			"Paper slips work as before, and a small event may want nothing more.", kit.Muted))
	steps := container.NewGridWithColumns(3,
		step("1", "Join the hall's wifi", "Put this laptop on the router that players will use, and turn phones on."),
		step("2", "Hand out cards", "Each player scans theirs to see their table, their opponent and the time left."),
		step("3", "Accept results", "One player sends the slip and the other confirms it. It counts once you accept it."))
	words := kit.Spaced(18, pitch, steps, kit.Column(v.picker.content, kit.Field("", kit.Row(v.start))))
	v.content = kit.Grow(kit.Card(kit.Scroll(kit.Column(
		kit.Space(), kit.Row(kit.Space(), kit.Sized(700, 0, words), kit.Space()), kit.Share(1.5, kit.Row())))))
	return v
}

func step(number, title, words string) fyne.CanvasObject {
	figure := kit.NewText(number, kit.Style{Tone: kit.Accent, Size: kit.Heading, Bold: true})
	return kit.Band(kit.Wash, kit.Pad(2, 6, kit.Spaced(4, figure, bold(title), kit.Paragraph(words, kit.Muted))))
}

func (v *invitation) turnOn() {
	v.picker.fault.SetError(v.picker.serve())
	kit.Settle(v.content)
}
