package screen

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/internal/format/teams"
)

// TabID names a tab that the window goes to from elsewhere.
type TabID int

// The tabs that have a name.
const (
	HistoryTab TabID = iota + 1
	LastLookTab
	JudgingTab
	FeesTab
)

// Tab is one page of a Book.
type Tab struct {
	ID    TabID
	Title string
	Page  Page
	// When, if set, says whether an event has the tab.
	When func(*Snapshot) bool
}

// ForTeams is the When of a tab that only a team event has.
func ForTeams(s *Snapshot) bool { return teams.On(s.Event) }

// Book is a page made of pages, with tabs to turn between them. Only the one that shows is rendered.
type Book struct {
	Tabs *kit.Tabs
	// pages are those of all that the event has now.
	all, pages []Tab
	body       *fyne.Container
	content    *fyne.Container
	last       *Snapshot
}

// NewBook makes a page of pages.
func NewBook(pages ...Tab) *Book {
	b := &Book{all: pages, pages: pages, body: kit.Grow(pages[0].Page.Content())}
	b.Tabs = kit.NewTabs(kit.Labels(pages, func(t Tab) string { return t.Title }), func(int) {
		b.Render(b.last)
		kit.Put(b.body, b.Page().Content())
		kit.Settle(b.content)
		if !kit.HasFocus(b.Tabs) {
			b.Focus()
		}
	})
	b.content = kit.Spaced(12, b.Tabs, b.body)
	return b
}

// Page gives the page that shows.
func (b *Book) Page() Page { return b.pages[b.Tabs.Chosen].Page }

// Turn goes to the next page, or with -1 the one before, going round at the ends.
func (b *Book) Turn(by int) {
	kit.Unfocus(b.Tabs)
	b.Tabs.Choose((b.Tabs.Chosen + by + len(b.pages)) % len(b.pages))
}

// Open goes to the page that has an ID. It is then there for as long as the book is, whatever its When says.
func (b *Book) Open(id TabID) {
	named := func(t Tab) bool { return t.ID == id }
	b.all[slices.IndexFunc(b.all, named)].When = nil
	b.offer(b.last)
	b.Tabs.Choose(slices.IndexFunc(b.pages, named))
}

// Unapplied gives the title of the first tab that has edits waiting to be applied, and a way to it.
// The title is empty when none has.
func (b *Book) Unapplied() (title string, open func()) {
	for i, tab := range b.pages {
		if page, ok := tab.Page.(Applier); ok && page.Unapplied() {
			return tab.Title, func() { b.Tabs.Choose(i) }
		}
	}
	return "", nil
}

// Content implements Page.
func (b *Book) Content() fyne.CanvasObject { return b.content }

// Render implements Page.
func (b *Book) Render(s *Snapshot) {
	b.last = s
	b.offer(s)
	b.Page().Render(s)
}

// offer keeps to the tabs that the event has. If the one that shows has gone, the first takes its place.
func (b *Book) offer(s *Snapshot) {
	pages := slices.DeleteFunc(slices.Clone(b.all), func(t Tab) bool { return t.When != nil && !t.When(s) })
	titles := kit.Labels(pages, func(t Tab) string { return t.Title })
	if slices.Equal(titles, b.Tabs.Titles) {
		return
	}
	chosen := slices.Index(titles, b.Tabs.Titles[b.Tabs.Chosen])
	b.pages, b.Tabs.Titles, b.Tabs.Chosen = pages, titles, max(chosen, 0)
	b.Tabs.Refresh()
	if chosen < 0 {
		kit.Put(b.body, b.Page().Content())
		kit.Settle(b.content)
	}
}

// Focus implements Focuser.
func (b *Book) Focus() {
	if !FocusPage(b.Page()) {
		kit.Focus(b.Tabs)
	}
}

// Key implements Keyed.
func (b *Book) Key(key fyne.KeyName) {
	if page, ok := b.Page().(Keyed); ok {
		page.Key(key)
	}
}

// Undo implements Undoer.
func (b *Book) Undo() bool {
	page, ok := b.Page().(Undoer)
	return ok && page.Undo()
}

// Redo implements Undoer.
func (b *Book) Redo() bool {
	page, ok := b.Page().(Undoer)
	return ok && page.Redo()
}
