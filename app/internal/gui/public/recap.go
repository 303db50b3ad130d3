package public

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/app/internal/view"
)

// recap shows a saved game: its board or its facts, and each seat's sum.
func recap(r *view.Recap, names []string) fyne.CanvasObject {
	var parts, sums, lists []fyne.CanvasObject
	if len(r.Board) > 0 {
		// The board takes only the height that the words leave, so that a small screen still shows the sum.
		parts = append(parts, kit.Grow(container.New(shrinkable{}, slip.NewPicture(names, r.Board))))
	}
	for seat, sum := range r.Seats {
		tone := screen.SeatTone(seat + 1)
		name := func() *kit.Text { return kit.NewText(sum.Name, kit.Style{Tone: tone, Bold: true}) }
		totals := heading(strings.Join(sum.Totals, "\n"), kit.Small, tone)
		column := kit.Spaced(2, name(), kit.Note(strings.Join(sum.Lines, "\n"), kit.Ink), totals)
		facts := kit.Note(strings.Join(sum.Facts, "\n"), kit.Muted)
		if len(r.Seats) <= 2 {
			column.Add(facts)
		} else if len(sum.Facts) > 0 {
			// The columns of a larger table are too narrow for a list of warriors.
			lists = append(lists, kit.Spaced(2, name(), facts))
		}
		sums = append(sums, kit.Grow(column))
	}
	across := len(sums)
	if across > 4 {
		across = 3
	}
	for row := range slices.Chunk(sums, across) {
		parts = append(parts, kit.Row(row...))
	}
	parts = append(parts, kit.Paragraph(strings.Join(r.Facts, "\n"), kit.Muted))
	return kit.Column(append(parts, lists...)...)
}

// shrinkable gives one picture the room that there is, whatever it asks for.
type shrinkable struct{}

func (shrinkable) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSquareSize(kit.Scaled(160)) }

func (shrinkable) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }
