package public

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/view"
)

// addLists has the opponents' lists first, as a player knows their own.
func (c *forceCard) addLists(lists []view.ArmyList) {
	var parts []fyne.CanvasObject
	for _, list := range slices.Backward(lists) {
		parts = append(parts, kit.Spaced(2, heading(list.Name, kit.Large, kit.Accent), kit.Paragraph(list.Text, kit.Ink)))
	}
	kit.Put(c.body, slices.Concat(c.body.Objects, parts)...)
}
