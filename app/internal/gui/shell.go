package gui

import (
	"cmp"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/projector"
	"muster/app/internal/gui/public"
	"muster/app/internal/gui/screen"
	"muster/internal/say"
)

// The keys of the preferences.
const (
	recentKey = "recent"
	shadeKey  = "shade"
	zoomKey   = "zoom"
)

// patience is how long a write holds the window while another program has the file locked.
const patience = 2 * time.Second

// shell owns the window. It shows one page at a time: the start screen, an event, a league or the players' view.
type shell struct {
	muster desk.Muster
	hub    *screen.Hub
	prefs  fyne.Preferences
	page   screen.Page
	// league is set while one is open, and then no event is.
	league *leagueFrame

	// These are set while an event is open.
	frame     *frame
	view      *public.View
	projector *projector.Window
	stopWatch func()
	// refused is true once a backup has been offered for an open event that cannot be read.
	refused bool
}

func newShell(m desk.Muster, window fyne.Window, inline bool) *shell {
	m.Patience = cmp.Or(m.Patience, patience)
	s := &shell{muster: m, prefs: fyne.CurrentApp().Preferences()}
	s.hub = &screen.Hub{Window: window, Inline: inline, OnChange: s.render, OnSay: s.say, OnProject: s.openProjector}
	s.hub.OnOpenSlip = func(round, table int) { s.frame.openSlip(round, table) }
	window.SetPadded(false)
	window.SetCloseIntercept(s.quit)
	s.listen()
	s.applyTheme()
	s.showStart()
	return s
}

func (s *shell) applyTheme() {
	look := kit.Theme{Shade: kit.Shade(s.prefs.String(shadeKey)), Zoom: float32(s.prefs.Float(zoomKey))}
	fyne.CurrentApp().Settings().SetTheme(look)
}

// show fills the window with a page. The players' view has no menu, and so no shortcuts.
func (s *shell) show(page screen.Page) {
	window := s.hub.Window
	kit.CloseDialogs(window.Canvas())
	s.page = page
	if s.hub.Shown != nil {
		page.Render(s.hub.Shown)
	}
	if s.view != nil {
		window.SetMainMenu(nil)
	} else {
		window.SetMainMenu(s.menu())
	}
	window.SetContent(kit.Whole(page.Content()))
	kit.Settle(page.Content())
	screen.FocusPage(page)
}

func (s *shell) showStart() {
	s.hub.Window.SetTitle("Muster")
	s.show(newStart(s))
}

func (s *shell) render(now *screen.Snapshot) {
	s.hub.Window.SetTitle(now.Settings.Name + " – Muster")
	s.page.Render(now)
	if s.projector != nil {
		s.projector.Render(now)
	}
	kit.Settle(s.page.Content())
}

func (s *shell) say(message string, tone kit.Tone) {
	if s.frame != nil {
		s.frame.status.say(message, tone)
	} else if s.league != nil {
		s.league.Say(message, tone)
	}
}

// leaving first names any tables whose slips are half typed, and any players whose cards are not saved.
func (s *shell) leaving(then func()) {
	if s.frame == nil {
		then()
		return
	}
	var title string
	var warnings []string
	if tables := s.frame.rounds.HalfTypedTables(); tables != "" {
		title = "Leave with slips half typed?"
		warnings = append(warnings, "Half typed: "+tables+". What is typed will be there when you open the event again, "+
			"but it does not count until it is saved.")
	}
	if names := s.frame.unsavedCards(); len(names) > 0 {
		title = "Leave with a player's card not saved?"
		warnings = append(warnings, "What was typed under Players for "+say.List(names)+" is not saved, and will be lost.")
	}
	if tab, _ := s.frame.unapplied(); tab != "" {
		title = "Leave with settings not applied?"
		warnings = append(warnings, "What was changed under Event, "+tab+" is not applied, and will be lost.")
	}
	if len(warnings) == 0 {
		then()
		return
	}
	(&kit.Dialog{
		Title: title, OK: "Leave", Body: kit.Paragraph(strings.Join(warnings, "\n\n"), kit.Ink),
		OnOK: func() error {
			kit.CloseDialogs(s.hub.Canvas())
			then()
			return nil
		},
	}).Show(s.hub.Canvas())
}

func (s *shell) toStart() {
	s.leaving(func() {
		err := s.closeEvent()
		s.showStart()
		s.hub.Try(err)
	})
}

func (s *shell) quit() {
	if s.view != nil && s.frame != nil {
		s.view.AskToLeave()
		return
	}
	s.leaving(s.hub.Window.Close)
}

func (s *shell) showPlayersView() {
	s.view = public.New(s.hub, aideOf, func() {
		// A view that was opened alone leads nowhere: the start screen would let a player open the event for editing.
		if s.frame == nil {
			s.hub.Window.Close()
			return
		}
		s.view.Close()
		s.view = nil
		s.show(s.frame)
	})
	s.show(s.view)
}

func (s *shell) showProjector() {
	if s.projector != nil {
		s.projector.Raise()
	}
	s.openProjector()
}

func (s *shell) openProjector() {
	if s.projector != nil {
		return
	}
	s.projector = projector.Open(s.hub, func() { s.projector = nil })
	s.projector.Render(s.hub.Shown)
}
