package phones

import (
	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
)

// showCard puts someone's card on the screen, for them to scan.
func showCard(service *Service, holder desk.Holder) {
	centred := func(t *kit.Text) *kit.Text {
		t.Align = fyne.TextAlignCenter
		return t
	}
	half := len(holder.Code) / 2
	advice := "Join the hall's wifi, then scan this, or type the code at " + service.address +
		". Show it to nobody else: it is a signature."
	(&kit.Dialog{Title: holder.Name, Width: 420, Body: kit.Column(
		kit.Sized(0, 250, kit.NewCode(holder.Link(service.url()))),
		centred(kit.Title(holder.Code[:half]+" "+holder.Code[half:])),
		centred(kit.Paragraph(advice, kit.Muted)),
	)}).Show(service.hub.Canvas())
}

// cardRow is a row of a list of cards.
func cardRow(name string, opened bool) []kit.Item {
	if opened {
		return []kit.Item{{Text: name}, {Text: "Opened", Tone: kit.Good}}
	}
	return []kit.Item{{Text: name}, {Text: "Never opened", Tone: kit.Warn}}
}

func newCardList(row func(int) []kit.Item) *kit.Grid {
	return kit.NewGrid(row, kit.Col{Share: 1}, kit.Figures("", 116))
}
