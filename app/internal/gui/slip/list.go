package slip

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/internal/form"
)

// A list of the whole table's with more than longList rows goes in two columns, if no row has more than fewBoxes.
const (
	longList = 8
	fewBoxes = 3
)

// buildList sets the many like rows of a tab close together, so that they fit the screen.
func (b *boxes) buildList(section form.Section) fyne.CanvasObject {
	rows := section.Rows
	wide := func(row form.Row) bool { return len(row.Fields) > fewBoxes }
	if section.Seat != 0 || len(rows) <= longList || slices.ContainsFunc(rows, wide) {
		return b.buildRun(rows, rows, 2.2)
	}
	half := len(rows) / 2
	left := b.buildRun(rows[:half], rows, 4.4)
	return kit.Row(kit.Share(1, left), kit.Share(1, b.buildRun(rows[half:], rows, 4.4)))
}

// buildRun lays out some rows of a list. Their boxes take share times the room of their labels.
func (b *boxes) buildRun(rows, list []form.Row, share float32) *fyne.Container {
	run := kit.Spaced(2)
	var above []head
	for _, row := range rows {
		model := modelOf(row, list)
		if heads := b.headsOf(model); heads != nil && !slices.Equal(heads, above) {
			above = heads
			run.Add(kit.Row(kit.Share(1, kit.Row()), kit.Share(share, headRow(heads))))
		}
		l, columns := b.buildBoxes(row, model)
		words := kit.Spaced(0, kit.Space(), kit.Paragraph(row.Label, kit.Ink), l.note, kit.Space())
		run.Add(kit.Spaced(0, kit.Row(kit.Share(1, words), kit.Share(share, columns)), l.trouble))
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
