package gui

import (
	"muster/app/internal/gui/screen"
	"muster/internal/say"
)

// reminder gives what has been left waiting on another screen, and a way to it.
func (f *frame) reminder() aside {
	if tab, open := f.unapplied(); tab != "" && f.current.place != eventPlace {
		return aside{tab + " not applied", func() {
			f.visit(eventPlace)
			open()
		}}
	}
	if open := len(f.hub.Shown.OpenQueries()); open > 0 {
		return aside{say.Count(open, "query", "queries"), func() { f.openTab(standingsPlace, screen.LastLookTab) }}
	}
	return aside{}
}

// unapplied names a tab of the Event screen whose settings were changed and not applied, and gives a way to it.
func (f *frame) unapplied() (string, func()) {
	if book, made := f.stop(eventPlace).page.(*screen.Book); made {
		return book.Unapplied()
	}
	return "", nil
}
