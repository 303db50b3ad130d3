package gui

import (
	"muster/app/internal/gui/screen"
	"muster/internal/say"
)

// reminder gives the words for what has been left waiting on another screen, and a way to it.
func (f *frame) reminder() (string, func()) {
	if tab, open := f.unapplied(); tab != "" && f.current.place != eventPlace {
		return tab + " not applied", func() {
			f.visit(eventPlace)
			open()
		}
	}
	if open := len(f.hub.Shown.OpenQueries()); open > 0 {
		return say.Count(open, "query", "queries"), func() { f.openTab(standingsPlace, screen.LastLookTab) }
	}
	return "", nil
}

// unapplied names a tab of the Event screen whose settings were changed and not applied, and gives a way to it.
func (f *frame) unapplied() (string, func()) {
	for _, s := range f.stops {
		if book, made := s.page.(*screen.Book); made && s.place == eventPlace {
			return book.Unapplied()
		}
	}
	return "", nil
}
