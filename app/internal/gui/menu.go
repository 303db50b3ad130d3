package gui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/phones"
	"muster/app/internal/gui/public"
	"muster/app/internal/gui/screen"
	"muster/app/internal/league/season"
)

// guarded keeps an action of the organiser's from the players' view, and from being reached through a dialog.
func (s *shell) guarded(action func()) func() {
	return func() {
		if s.view == nil && !kit.HasDialog(s.hub.Canvas()) {
			action()
		}
	}
}

// once makes a shortcut act once, however long it is held.
func once(action func()) func() {
	return func() {
		if !kit.Repeated() {
			action()
		}
	}
}

// item makes a menu item, with Ctrl and a key as its shortcut unless the key is empty.
func (s *shell) item(label string, key fyne.KeyName, action func()) *fyne.MenuItem {
	item := fyne.NewMenuItem(label, s.guarded(action))
	if key != "" {
		item.Shortcut, item.Action = kit.Ctrl(key), once(item.Action)
	}
	return item
}

func (s *shell) menu() *fyne.MainMenu {
	gap := fyne.NewMenuItemSeparator
	quit := s.item("Quit", fyne.KeyQ, s.quit)
	quit.IsQuit = true
	file := fyne.NewMenu("File",
		s.item("New event…", fyne.KeyN, func() { s.leaving(s.newEvent) }),
		s.item("Open…", fyne.KeyO, func() { s.leaving(func() { s.browse(false) }) }))
	help := fyne.NewMenu("Help",
		s.item("Shortcuts", fyne.KeySlash, s.showShortcuts),
		s.item("Rules", "", s.showRules), s.item("About Muster", "", s.showAbout))
	if s.league != nil {
		file.Items = append(file.Items, s.item("New league…", "", s.newLeague),
			s.item("Export…", fyne.KeyE, s.league.Export),
			s.item("Close the league", fyne.KeyW, s.toStart), gap(), quit)
		edit, places := s.leagueMenus()
		return fyne.NewMainMenu(file, edit, places, s.viewMenu(), help)
	}
	f := s.frame
	if f == nil {
		file.Items = append(file.Items, gap(), quit)
		return fyne.NewMainMenu(file, s.viewMenu(), help)
	}
	file.Items = append(file.Items, s.item("Close the event", fyne.KeyW, s.toStart), gap(), quit)

	// Undo and redo are shortcuts of the canvas, not of the menu, so that a text field can keep them for its own text.
	edit := fyne.NewMenu("Edit",
		s.item("Undo the last action (Ctrl+Z)", "", s.undo), s.item("Redo (Ctrl+Y)", "", s.redo),
		s.item("History", fyne.KeyH, func() { f.openTab(eventPlace, screen.HistoryTab) }), gap(),
		s.item("Add a player", fyne.KeyI, f.addPlayer),
		s.item("Switch the slip to totals and back", fyne.KeyT, f.rounds.ToggleTotals), gap(),
		s.item("Lock or unlock the event", "", func() { s.hub.ToggleLock() }))
	places := fyne.NewMenu("Go",
		s.item("Next step", fyne.KeyReturn, f.next),
		s.item("Search this screen", fyne.KeyF, f.Focus), gap())
	for _, stop := range f.stops {
		if stop.place != phonesPlace {
			places.Items = append(places.Items, s.stopItem(stop))
		}
	}
	places.Items = append(places.Items, gap(),
		s.item("Next tab", fyne.KeyPageDown, func() { f.turn(1) }),
		s.item("Previous tab", fyne.KeyPageUp, func() { f.turn(-1) }))
	hall := fyne.NewMenu("Hall",
		s.item("Players' view", fyne.KeyL, func() { public.Enter(s.hub, s.showPlayersView) }),
		s.item("Projector", fyne.KeyJ, s.showProjector),
		s.item("Round clock…", fyne.KeyK, f.clock.Ask),
		s.item("Message to the hall…", "", func() { phones.AskForMessage(s.hub) }))
	return fyne.NewMainMenu(file, edit, places, hall, s.extrasMenu(), s.viewMenu(), help)
}

// stopItem goes to a stop. Its shortcut is the stop's number on the rail.
func (s *shell) stopItem(to *stop) *fyne.MenuItem {
	f := s.frame
	return s.item(to.title, fyne.KeyName(fmt.Sprint(slices.Index(f.stops, to)+1)), func() { f.visit(to.place) })
}

func (s *shell) viewMenu() *fyne.Menu {
	menu := fyne.NewMenu("View")
	choice := func(label string, chosen bool, set func()) {
		item := s.item(label, "", func() {
			set()
			s.applyTheme()
			s.show(s.page)
		})
		item.Checked = chosen
		menu.Items = append(menu.Items, item)
	}
	for i, shade := range []kit.Shade{kit.AsSystem, kit.Light, kit.Dark} {
		choice([]string{"Follow the system", "Light", "Dark"}[i], s.prefs.String(shadeKey) == string(shade),
			func() { s.prefs.SetString(shadeKey, string(shade)) })
	}
	menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
	for i, zoom := range []float64{0.9, 1, 1.15, 1.3} {
		choice([]string{"Small", "Usual", "Large", "Largest"}[i]+" text", s.prefs.FloatWithFallback(zoomKey, 1) == zoom,
			func() { s.prefs.SetFloat(zoomKey, zoom) })
	}
	return menu
}

func (s *shell) browse(viewOnly bool) {
	title, extensions := "Open an event or a league", []string{desk.Extension, season.Extension}
	if viewOnly {
		title, extensions = "Open an event", extensions[:1]
	}
	s.hub.ChooseFile(title, extensions, func(path string) { s.open(path, viewOnly) })
}
