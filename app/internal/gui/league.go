package gui

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/leagues"
	"muster/app/internal/league/publish"
	"muster/app/internal/league/season"
)

// leagueFrame is an open league, with its rail.
type leagueFrame struct {
	*leagues.Page
	content fyne.CanvasObject
}

func (f *leagueFrame) Content() fyne.CanvasObject { return f.content }

func newLeagueFrame(s *shell, page *leagues.Page) *leagueFrame {
	name, rail := kit.Note("", kit.RailInk), kit.Spaced(2)
	var items []*railItem
	for i, section := range page.Sections {
		items = append(items, newRailItem(section.Title, section.Icon, func() { page.Visit(i) }))
		rail.Add(items[i])
	}
	foot := kit.Spaced(2, newRailItem("Export", theme.DocumentPrintIcon(), page.Export),
		newRailItem("Settings", theme.SettingsIcon(), page.Settings), newRailItem("Close", theme.LogoutIcon(), s.toStart))
	side := newRail(name, rail, foot)
	page.OnDraw = func() {
		s.hub.Window.SetTitle(page.Shown.Settings.Name + " – Muster")
		name.Set(page.Shown.Settings.Name)
		for i, item := range items {
			item.choose(i == page.Current)
			item.count(page.Sections[i].Tally)
		}
		kit.Settle(side)
	}
	page.OnDraw()
	return &leagueFrame{page, container.New(layout.NewBorderLayout(nil, nil, side, nil), page.Content(), side)}
}

func isLeague(path string) bool { return strings.EqualFold(filepath.Ext(path), season.Extension) }

// openLeague opens a league in place of whatever is open, which stays if the league cannot be read.
func (s *shell) openLeague(path string) {
	var file *season.File
	var now *season.State
	s.hub.Background("Opening "+filepath.Base(path), func() (err error) {
		if path, err = filepath.Abs(path); err == nil {
			file, now, err = leagues.Open(s.muster, path)
		}
		return err
	}, func(err error) {
		if err != nil {
			kit.Tell(s.hub.Canvas(), filepath.Base(path)+" could not be opened", err.Error())
			return
		}
		closing := s.closeEvent()
		s.remember(path)
		s.league = newLeagueFrame(s, leagues.New(s.hub, s.muster, path, file, now))
		s.show(s.league)
		s.hub.Try(closing)
	})
}

func (s *shell) closeLeague() error {
	open := s.league
	if open == nil {
		return nil
	}
	s.league = nil
	return open.Close()
}

func (s *shell) newLeague() { leagues.Create(s.hub, s.muster, s.openLeague) }

// offerLeagues is the start screen's way to leagues.
func (s *shell) offerLeagues() {
	dialog := &kit.Dialog{Title: "Leagues", Width: 520}
	choice := func(about, label string, do func()) fyne.CanvasObject {
		return kit.Row(kit.Grow(kit.Paragraph(about, kit.Muted)), kit.Sized(170, 0, kit.NewButton(label, func() {
			dialog.Close()
			do()
		})))
	}
	dialog.Body = kit.Column(
		kit.Paragraph("A league adds up a season of finished events, and rates its players game by game.", kit.Ink),
		choice("Start a season", "New league…", s.newLeague),
		choice("Go on with one", "Open a league…", func() {
			s.hub.ChooseFile("Open a league", []string{season.Extension}, s.openLeague)
		}),
		choice("A season of invented players", "Try the demo league", func() {
			s.tryOut("Playing the demo's season", "Demo league"+season.Extension, func(path string) error {
				return publish.Demo(s.muster, path)
			})
		}))
	dialog.Show(s.hub.Canvas())
}

func (s *shell) addToLeague() {
	// A real event must not go into the demo league for want of a look at the path.
	recent := slices.DeleteFunc(slices.Clone(s.prefs.StringList(recentKey)), func(path string) bool {
		return !isLeague(path) || filepath.Dir(path) == demoFolder()
	})
	leagues.Offer(s.hub, recent, s.remember)
}

// leagueMenus are the Edit and Go menus of an open league.
func (s *shell) leagueMenus() (edit, places *fyne.Menu) {
	l, gap := s.league, fyne.NewMenuItemSeparator
	edit = fyne.NewMenu("Edit",
		s.item("Undo the last action (Ctrl+Z)", "", s.undo), s.item("Redo (Ctrl+Y)", "", s.redo), gap(),
		s.item("Add an event…", fyne.KeyI, l.Add), s.item("League settings…", "", l.Settings))
	places = fyne.NewMenu("Go", s.item("Search this screen", fyne.KeyF, l.Focus), gap())
	for i, section := range l.Sections {
		places.Items = append(places.Items, s.item(section.Title, fyne.KeyName(fmt.Sprint(i+1)), func() { l.Visit(i) }))
	}
	return edit, places
}
