package standings

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/formats"
	"muster/scoring"
)

// listing says what a list holds.
type listing[T any] struct {
	about, blank string
	load         func(*screen.Snapshot) []T
	// same reports whether two rows are about one thing, so that the chosen row stays with it through a change.
	same func(a, b T) bool
	row  func(T) []kit.Item
	cols []kit.Col
}

// list is a tab that is one table under a sentence.
type list[T any] struct {
	listing[T]
	rows    []T
	grid    *kit.Grid
	bar     *fyne.Container
	content *fyne.Container
}

func newList[T any](of listing[T]) *list[T] {
	l := &list[T]{listing: of, bar: kit.Row(kit.Grow(kit.Paragraph(of.about, kit.Muted)))}
	l.grid = kit.NewGrid(func(i int) []kit.Item { return of.row(l.rows[i]) }, of.cols...)
	l.grid.Blank = of.blank
	l.content = kit.Card(kit.Column(l.bar, kit.Grow(l.grid)))
	return l
}

func (l *list[T]) Content() fyne.CanvasObject { return l.content }
func (l *list[T]) Focus()                     { kit.Focus(l.grid) }

func (l *list[T]) Render(s *screen.Snapshot) {
	rows, chosen := l.load(s), l.grid.Chosen
	if chosen >= 0 {
		same := func(row T) bool { return l.same(row, l.rows[l.grid.Chosen]) }
		stays := chosen < len(rows) && same(rows[chosen])
		if i := slices.IndexFunc(rows, same); !stays && i >= 0 {
			chosen = i
		}
	}
	l.rows = rows
	l.grid.Fill(len(rows), max(chosen, 0))
}

func judged(points *int) kit.Item {
	if points == nil {
		return kit.Item{Text: "–", Tone: kit.Muted}
	}
	return kit.Item{Text: fmt.Sprint(*points)}
}

func newOverall() screen.Page {
	return newList(listing[scoring.Overall]{
		about: "Battle plus the judged scores. A dash is unjudged, which is not zero. None of this affects pairing.",
		blank: "Nobody is ranked yet",
		load:  func(s *screen.Snapshot) []scoring.Overall { return formats.Overall(s.Event) },
		same:  func(a, b scoring.Overall) bool { return a.Battle.Player.ID == b.Battle.Player.ID },
		row: func(o scoring.Overall) []kit.Item {
			name := marked(o.Battle)
			name.Bold = o.Rank <= 3
			return []kit.Item{
				{Text: fmt.Sprint(o.Rank), Bold: true}, name, {Text: o.Battle.Player.Faction, Tone: kit.Muted},
				{Text: o.Battle.GameTP.String()}, {Text: o.Battle.Adjusted.String()},
				judged(o.Paint), judged(o.Sports), {Text: o.Total.String(), Bold: true},
			}
		},
		cols: []kit.Col{
			kit.Figures("Rank", 50), {Title: "Name", Share: 3}, {Title: "Playing", Share: 2}, kit.Figures("Game TP", 76),
			kit.Figures("Bonuses", 76), kit.Figures("Paint", 70), kit.Figures("Sports", 70), kit.Figures("Overall", 76),
		},
	})
}
