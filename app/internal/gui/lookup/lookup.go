// Package lookup is a search box over a list of people, which opens only whoever was named.
package lookup

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/internal/say"
	"muster/scoring"
)

// Source is what a List lists.
type Source[T any] struct {
	// Find gives those who match what is typed, or for nothing typed the whole list. Near is asked when nobody does.
	Find, Near func(typed string) []T
	// Who tells one row from another.
	Who func(T) (id scoring.PlayerID, name string)
	// Also, if set, gives other names that a row goes by, such as the people of a pair.
	Also func(scoring.PlayerID) []string
	Row  func(T) []kit.Item
}

// List is the box and the rows that it finds. Its owner lays out Search, Note and Grid.
type List[T any] struct {
	Search *kit.Entry
	// Note says why Enter would open nobody.
	Note *kit.Text
	Grid *kit.Grid
	Rows []T
	// Missed is true while the rows are only near what is typed.
	Missed bool

	// OnOpen gets whoever Enter or a second click was for. OnChoose, if set, gets each row that comes to be chosen.
	OnOpen, OnChoose func(T)
	// OnFail, if set, gets what was typed when Enter named nobody.
	OnFail func(typed string)
	// OnList, if set, runs whenever the rows have been found again.
	OnList func()
	// Divert, if set, sees what is first typed into an empty box, and reports whether it belongs elsewhere.
	Divert func(text string) bool

	source Source[T]
	typed  string
	// meant is true when the typist named the chosen row or went to it, so that Enter may open it.
	meant bool
}

// New makes a list with no rows. Reload fills it.
func New[T any](hint string, source Source[T], cols ...kit.Col) *List[T] {
	l := &List[T]{Search: kit.NewEntry(hint), Note: kit.Paragraph("", kit.Warn), source: source}
	l.Grid = kit.NewGrid(l.row, cols...)
	l.Grid.OnOpen = func(i int) { l.OnOpen(l.Rows[i]) }
	l.Grid.OnChoose = l.chose
	l.Grid.OnRune = l.Start
	l.Search.OnChanged = l.search
	l.Search.OnKey = l.key
	return l
}

func (l *List[T]) row(i int) []kit.Item {
	if i >= len(l.Rows) {
		return nil
	}
	return l.source.Row(l.Rows[i])
}

func (l *List[T]) chose(i int) {
	l.meant = true
	if l.OnChoose != nil {
		l.OnChoose(l.Rows[i])
	}
}

// Typed gives what is searched for.
func (l *List[T]) Typed() string { return l.typed }

// Chosen gives the chosen row, and false when there is none.
func (l *List[T]) Chosen() (row T, chosen bool) {
	if l.Grid.Chosen < 0 {
		return row, false
	}
	return l.Rows[l.Grid.Chosen], true
}

// Reload finds the rows again after the event has changed. The chosen row stays with its player, or none is chosen.
func (l *List[T]) Reload() {
	var id scoring.PlayerID
	if row, chosen := l.Chosen(); chosen {
		id, _ = l.source.Who(row)
	}
	l.list()
	l.Grid.Fill(len(l.Rows), l.index(id))
	l.listed()
}

// Point shows a player's row as chosen, or none if they are not listed. A bare Enter does not open it.
func (l *List[T]) Point(id scoring.PlayerID) {
	if i := l.index(id); i != l.Grid.Chosen {
		l.meant = false
		l.Grid.Fill(len(l.Rows), i)
	}
}

// Clear empties the box, and chooses nobody.
func (l *List[T]) Clear() {
	l.Search.SetText("")
	l.show("")
}

// Start begins a new search with a letter that was typed elsewhere.
func (l *List[T]) Start(r rune) {
	if r != ' ' {
		l.Clear()
		kit.Focus(l.Search)
		l.Search.TypedRune(r)
	}
}

func (l *List[T]) index(id scoring.PlayerID) int {
	return slices.IndexFunc(l.Rows, func(row T) bool {
		other, _ := l.source.Who(row)
		return other == id
	})
}

func (l *List[T]) list() {
	l.Rows = l.source.Find(l.typed)
	l.Missed = len(l.Rows) == 0 && l.typed != ""
	if l.Missed {
		l.Rows = l.source.Near(l.typed)
	}
}

func (l *List[T]) listed() {
	note := ""
	if l.Missed {
		note = fmt.Sprintf("No match for “%s”.", l.typed)
	}
	if l.Missed && len(l.Rows) > 0 {
		note += " Down chooses a near name."
	}
	l.Note.Set(note)
	if l.OnList != nil {
		l.OnList()
	}
}

func (l *List[T]) search(text string) {
	typed := strings.TrimSpace(text)
	switch {
	case typed == l.typed:
	case l.typed == "" && l.Divert != nil && l.Divert(typed):
		l.Search.SetText("")
	default:
		l.show(typed)
	}
}

func (l *List[T]) show(typed string) {
	l.typed, l.meant = typed, false
	l.list()
	l.Grid.Fill(len(l.Rows), -1)
	if i := l.named(); i >= 0 {
		l.Grid.Choose(i)
	}
	l.listed()
}

// named gives the one row that fits what is typed better than any other, or -1.
func (l *List[T]) named() int {
	if l.typed == "" || l.Missed {
		return -1
	}
	best, which := -1, -1
	for i, row := range l.Rows {
		if fit := l.fit(row); fit > best {
			best, which = fit, i
		} else if fit == best {
			which = -1
		}
	}
	return which
}

// fit is that of the best of a row's names.
func (l *List[T]) fit(row T) int {
	id, name := l.source.Who(row)
	fit := fitOf(l.typed, name)
	if l.source.Also != nil {
		for _, other := range l.source.Also(id) {
			fit = max(fit, fitOf(l.typed, other))
		}
	}
	return fit
}

// fitOf is 2 for the whole name, 1 when each word typed begins a word of its own in the name, and otherwise 0.
func fitOf(typed, name string) int {
	starts, words := strings.Fields(say.Plain(typed)), strings.Fields(say.Plain(name))
	if slices.Equal(starts, words) {
		return 2
	}
	for _, start := range starts {
		i := slices.IndexFunc(words, func(word string) bool { return strings.HasPrefix(word, start) })
		if i < 0 {
			return 0
		}
		words = slices.Delete(words, i, i+1)
	}
	return 1
}

func (l *List[T]) key(key fyne.KeyName) bool {
	if key == fyne.KeyReturn {
		l.Enter()
		return true
	}
	return l.Grid.Steer(key)
}

// Enter opens whoever is meant. If that is nobody it says why, and selects the text so that the next try replaces it.
func (l *List[T]) Enter() {
	if row, chosen := l.Chosen(); chosen && l.meant {
		l.OnOpen(row)
		return
	}
	kit.Focus(l.Search)
	if l.typed == "" {
		return
	}
	if !l.Missed {
		l.Note.Set("More than one name fits. Down chooses one.")
	}
	l.Search.TypedShortcut(&fyne.ShortcutSelectAll{})
	if l.OnFail != nil {
		l.OnFail(l.typed)
	}
}
