package screen

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/internal/sequel"
)

// effectList sets out what an action does to each player's campaign. A long one scrolls.
func effectList(effects []sequel.Effect) fyne.CanvasObject {
	const lineHeight, mostLines = 22, 12
	list, lines := kit.Spaced(2), 0
	for _, effect := range effects {
		name := kit.Paragraph("This changes the campaign of "+effect.Name, kit.Warn)
		name.Bold = true
		list.Add(name)
		list.Add(kit.Paragraph("• "+strings.Join(effect.Changes, "\n• "), kit.Ink))
		lines += 2 + len(effect.Changes)
	}
	return kit.Sized(0, lineHeight*float32(min(lines, mostLines)), kit.Scroll(list))
}
