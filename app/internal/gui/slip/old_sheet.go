package slip

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// Seating is the table that a form is for.
type Seating struct {
	Rules scoring.Rules
	Names []string
	// Event, Round and Players are set for a real table, and zero for a sample game.
	Event   *scoring.Event
	Round   int
	Players []scoring.PlayerID
	// Habits are shared by the forms of one sitting. Nil gives the form its own.
	Habits *Habits
}

// Habits are how the organiser last entered a slip, so that the next starts the same way.
type Habits struct{ Totals, Flips bool }

// Sheet is the part of the form that belongs to one game: its scenario's own fields.
// The form scores them, shows the sum and the verdict, and takes Enter to save.
type Sheet interface {
	Content() fyne.CanvasObject
	// Load shows the fields of a saved slip, or a blank sheet for none, without reporting a change.
	Load(scoring.Facts) error
	// Facts gives the fields as far as they are typed. blank is the first control that must still be filled in, or nil.
	Facts() (facts scoring.Facts, blank kit.Control)
	// Mark shows a fault at its field, and reports whether the field is one of the sheet's. Nil clears the last one.
	Mark(*scoring.FieldError) bool
}

// Pictured is a narrow Sheet with a picture, which is set beside it with the sum underneath. Any other takes the whole width.
type Pictured interface {
	Picture() fyne.CanvasObject
}

// NewSheet makes a game's sheet. It calls changed after every edit.
type NewSheet func(s Seating, changed func()) Sheet

// row is one line of a slip: a label, its cells under the players' names, and room for a fault.
type row struct {
	*fyne.Container
	cells []*kit.Cell
	fault *kit.Text
}

func newRow(label string, cells ...*kit.Cell) *row {
	r := &row{cells: cells, fault: kit.Paragraph("", kit.Bad)}
	columns := kit.Row()
	for _, cell := range cells {
		columns.Add(kit.Grow(cell))
	}
	r.fault.Style.Size = kit.Small
	r.Container = kit.Spaced(2, labelled(label, columns), r.fault)
	return r
}

func labelled(label string, columns fyne.CanvasObject) *fyne.Container {
	return kit.Row(kit.Share(3, kit.Paragraph(label, kit.Ink)), kit.Share(4, columns))
}

// figureRow has a cell for each seat.
func figureRow(label string, seats, most int, changed func()) *row {
	cells := make([]*kit.Cell, seats)
	for i := range cells {
		cells[i] = kit.NewFigure(most, screen.SeatTone(i+1), changed)
	}
	return newRow(label, cells...)
}

// figures gives the row's numbers with blanks as 0, how many cells are filled, and the first that is not.
func (r *row) figures() (figures []int, filled int, blank kit.Control) {
	for _, cell := range r.cells {
		figure, ok := cell.Figure()
		figures = append(figures, figure)
		if ok {
			filled++
		} else if blank == nil {
			blank = cell
		}
	}
	return figures, filled, blank
}

// optional is figures for a row that may be left wholly blank.
func (r *row) optional() ([]int, kit.Control) {
	figures, filled, blank := r.figures()
	if filled == 0 {
		return nil, nil
	}
	return figures, blank
}

func (r *row) load(figures []int) {
	for i, cell := range r.cells {
		cell.Set("")
		if i < len(figures) {
			cell.SetFigure(figures[i])
		}
	}
}

func (r *row) mark(sentence string) {
	r.fault.Set(sentence)
	for _, cell := range r.cells {
		cell.Mark(sentence != "")
	}
}

// heads gives the players' names, each in its colour over its column.
func heads(names []string) *fyne.Container {
	columns := kit.Row()
	for i, name := range names {
		head := kit.Paragraph(shortened(name), screen.SeatTone(i+1))
		head.Bold, head.Align = true, fyne.TextAlignCenter
		columns.Add(kit.Grow(head))
	}
	return labelled("", columns)
}

// shortened cuts the middle out of a name that would crowd the slip. Its end stays, as that is what tells namesakes apart.
func shortened(name string) string {
	const most = 26
	if runes := []rune(name); len(runes) > most {
		return string(runes[:most/2]) + "…" + string(runes[len(runes)-most/2+1:])
	}
	return name
}

// firstName shortens one of two names to its first word, if that still tells them apart.
func firstName(name string, both []string) string {
	first := func(name string) string { return shortened(strings.Fields(name + " ?")[0]) }
	if first(both[0]) == first(both[1]) {
		return shortened(name)
	}
	return first(name)
}
