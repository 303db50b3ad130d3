package standings

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// list is a tab that is one table under a sentence.
type list[T any] struct {
	rows    []T
	load    func(*screen.Snapshot) []T
	grid    *kit.Grid
	bar     *fyne.Container
	content *fyne.Container
}

func newList[T any](about, blank string, load func(*screen.Snapshot) []T, row func(T) []kit.Item, cols ...kit.Col) *list[T] {
	l := &list[T]{load: load, bar: kit.Row(kit.Grow(kit.Paragraph(about, kit.Muted)))}
	l.grid = kit.NewGrid(func(i int) []kit.Item { return row(l.rows[i]) }, cols...)
	l.grid.Blank = blank
	l.content = kit.Card(kit.Column(l.bar, kit.Grow(l.grid)))
	return l
}

func (l *list[T]) Content() fyne.CanvasObject { return l.content }
func (l *list[T]) Focus()                     { kit.Focus(l.grid) }

func (l *list[T]) Render(s *screen.Snapshot) {
	l.rows = l.load(s)
	l.grid.Fill(len(l.rows), max(l.grid.Chosen, 0))
}

func judged(points *int) kit.Item {
	if points == nil {
		return kit.Item{Text: "–", Tone: kit.Muted}
	}
	return kit.Item{Text: fmt.Sprint(*points)}
}

func newOverall() screen.Page {
	return newList("Battle plus the judged scores. A dash is unjudged, which is not zero. None of this affects pairing.", "Nobody is ranked yet",
		func(s *screen.Snapshot) []scoring.Overall { return s.Overall() },
		func(o scoring.Overall) []kit.Item {
			name := marked(o.Battle)
			name.Bold = o.Rank <= 3
			return []kit.Item{{Text: fmt.Sprint(o.Rank), Bold: true}, name, {Text: o.Battle.Player.Faction, Tone: kit.Muted}, {Text: o.Battle.GameTP.String()},
				{Text: o.Battle.Adjusted.String()}, judged(o.Paint), judged(o.Sports), {Text: o.Total.String(), Bold: true}}
		},
		kit.Figures("Rank", 50), kit.Col{Title: "Name", Share: 3}, kit.Col{Title: "Playing", Share: 2}, kit.Figures("Game TP", 76), kit.Figures("Bonuses", 76),
		kit.Figures("Paint", 70), kit.Figures("Sports", 70), kit.Figures("Overall", 76))
}

func newAwards() screen.Page {
	return newList("In the order to read them out, the last prize first. The reading sheet is under Reports.", "There are no awards until a result is in",
		func(s *screen.Snapshot) []scoring.Award {
			awards := s.Awards()
			slices.Reverse(awards)
			return awards
		},
		func(a scoring.Award) []kit.Item {
			return []kit.Item{{Text: a.Title, Bold: a.Podium}, {Text: a.Winner.Name, Bold: true}, {Text: a.Detail, Tone: kit.Muted}}
		},
		kit.Col{Title: "Award", Share: 3}, kit.Col{Title: "Winner", Share: 3}, kit.Col{Title: "For", Share: 4})
}

func newLastLook(host *screen.Host) screen.Page {
	lock := kit.NewButton("", func() { host.Try(host.After("", host.Desk.Lock(!host.Now.Locked))) })
	l := newList("Everything that is unresolved before the awards. Enter opens a slip.", "Nothing is unresolved",
		func(s *screen.Snapshot) []desk.Loose {
			lock.SetText("Lock the event")
			if s.Locked {
				lock.SetText("Unlock the event")
			}
			return desk.LastLook(s)
		},
		func(loose desk.Loose) []kit.Item {
			return []kit.Item{{Text: loose.Heading, Tone: kit.Warn, Bold: true}, {Text: loose.Words}}
		},
		kit.Col{Width: 170}, kit.Col{Share: 1})
	l.bar.Add(lock)
	l.grid.OnOpen = func(i int) {
		if loose := l.rows[i]; loose.Table != 0 {
			host.OnOpenSlip(loose.Round, loose.Table)
		} else {
			kit.Tell(host.Canvas(), loose.Heading, loose.Words)
		}
	}
	return l
}
