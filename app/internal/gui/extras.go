package gui

import (
	"fyne.io/fyne/v2"

	"muster/app/internal/gui/cut"
	"muster/app/internal/gui/players"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/standings"
)

// extrasMenu is the way to all that a club day does without. Each stays off the screens until it is asked for here,
// or until the event uses it.
func (s *shell) extrasMenu() *fyne.Menu {
	f := s.frame
	roll := func() *players.Page { return f.visit(playersPlace).(*players.Page) }
	menu := fyne.NewMenu("Extras", s.stopItem(f.stop(phonesPlace)),
		s.item("Accept what phones have agreed", fyne.KeyG, f.rounds.AcceptAgreed), fyne.NewMenuItemSeparator(),
		s.item("Fees and lists", "", func() { roll().Open(screen.FeesTab) }),
		s.item("Paint rubric…", "", func() {
			f.openTab(standingsPlace, screen.JudgingTab)
			standings.EditRubric(s.hub)
		}))
	if s.hub.Shown.Game.Profile().ForTwo() {
		menu.Items = append(menu.Items, s.item("Top cut…", "", func() { cut.Offer(s.hub) }))
	}
	menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
	if !s.hub.Shown.Settings.Doubles {
		menu.Items = append(menu.Items, s.item("Players from a league…", "", func() { roll().FromLeague() }))
	}
	menu.Items = append(menu.Items, s.item("Add to a league…", "", s.addToLeague))
	return menu
}
