package slip

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/internal/form"
)

// listShare is how many times the room of its labels a list gives to its boxes.
const listShare = 2.2

// buildList sets the many like rows of a tab close together, so that they fit the screen.
func (b *boxes) buildList(rows []form.Row) *fyne.Container {
	run := kit.Spaced(2)
	var above []head
	for _, row := range rows {
		model := modelOf(row, rows)
		if heads := b.headsOf(model); heads != nil && !slices.Equal(heads, above) {
			above = heads
			run.Add(kit.Row(kit.Share(1, kit.Row()), kit.Share(listShare, headRow(heads))))
		}
		l, columns := b.buildBoxes(row, model)
		words := kit.Spaced(0, kit.Space(), kit.Paragraph(row.Label, kit.Ink), l.note, kit.Space())
		run.Add(kit.Spaced(0, kit.Row(kit.Share(1, words), kit.Share(listShare, columns)), l.trouble))
		for _, f := range row.Fields {
			b.paneOf[f.Key] = len(b.panes)
		}
	}
	return run
}

// modelOf gives the longest row of a list that starts with the same boxes as another, so that the two line up.
func modelOf(row form.Row, list []form.Row) form.Row {
	alike := func(a, b form.Field) bool { return a.Label == b.Label && a.Kind == b.Kind }
	model := row
	for _, other := range list {
		if len(other.Fields) > len(model.Fields) && slices.EqualFunc(row.Fields, other.Fields[:len(row.Fields)], alike) {
			model = other
		}
	}
	return model
}
