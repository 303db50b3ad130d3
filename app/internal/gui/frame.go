package gui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/gui/exports"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/phones"
	"muster/app/internal/gui/players"
	"muster/app/internal/gui/projector"
	"muster/app/internal/gui/public"
	"muster/app/internal/gui/rounds"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/setup"
	"muster/app/internal/gui/standings"
	"muster/internal/reports"
	"muster/scoring"
)

// place names a stop on the rail.
type place int

const (
	eventPlace place = iota
	playersPlace
	roundsPlace
	gamePlace
	standingsPlace
	reportsPlace
	phonesPlace
)

// stop is one place on the rail. Its page is made when it is first visited, so that an event opens quickly.
type stop struct {
	place place
	title string
	make  func() screen.Page
	page  screen.Page
	item  *railItem
}

// frame is the organiser's window for one event: the rail, the page, and the status line.
type frame struct {
	hub          *screen.Hub
	stops        []*stop
	current      *stop
	rounds       *rounds.Page
	clock        *projector.ClockBar
	phones       *phones.Service
	status       *status
	name         *kit.Text
	rail, holder *fyne.Container
	content      fyne.CanvasObject

	addToLeague func()
}

func newFrame(s *shell) *frame {
	h := s.hub
	f := &frame{hub: h, clock: projector.NewClockBar(h), holder: kit.Grow(kit.Row()), addToLeague: s.addToLeague}
	f.name = kit.Note("", kit.RailInk)
	f.status = newStatus(h, f.next)
	f.phones = phones.NewService(h, f.renderPhones)
	f.rounds = rounds.New(h, aideOf, f.export)
	f.rounds.OnDraft = f.renderStatus

	rail := kit.Spaced(2)
	add := func(at place, title string, icon fyne.Resource, page func() screen.Page) {
		item := newRailItem(title, icon, func() { f.visit(at) })
		f.stops = append(f.stops, &stop{place: at, title: title, make: page, item: item})
		rail.Add(item)
	}
	add(eventPlace, "Event", theme.SettingsIcon(), func() screen.Page { return setup.New(h, aideOf, s.restore) })
	add(playersPlace, "Players", theme.AccountIcon(), func() screen.Page { return players.New(h) })
	add(roundsPlace, "Rounds", theme.GridIcon(), func() screen.Page { return f.rounds })
	if game := gameScreens(h.Shown.Game); game.page != nil {
		add(gamePlace, game.title, game.icon, func() screen.Page { return game.page(h) })
	}
	add(standingsPlace, "Standings", theme.ListIcon(), func() screen.Page { return standings.New(h) })
	add(reportsPlace, "Reports", theme.DocumentPrintIcon(), func() screen.Page { return exports.New(h) })
	add(phonesPlace, "Phones", phones.Icon, func() screen.Page {
		return phones.New(f.phones, func(report reports.Report) { f.export(report, 0) })
	})
	f.stop(phonesPlace).item.Hide()
	hall := kit.Spaced(2,
		newRailItem("Players' view", theme.VisibilityIcon(), func() { public.Enter(h, s.showPlayersView) }),
		newRailItem("Projector", theme.ComputerIcon(), s.showProjector),
		newRailItem("Round clock…", theme.HistoryIcon(), f.clock.Ask))

	f.rail = newRail(f.name, rail, kit.Spaced(6, hall, f.clock.Content()))
	main := kit.Spaced(0, kit.Grow(kit.Pad(14, 10, f.holder)), f.status.content)
	// The page comes first in the order of Tab.
	f.content = container.New(layout.NewBorderLayout(nil, nil, f.rail, nil), main, f.rail)

	f.status.next.YieldTo(f.holder)
	first := roundsPlace
	if len(h.Shown.Rounds) == 0 {
		first = playersPlace
	}
	f.visit(first)
	return f
}

func (f *frame) Content() fyne.CanvasObject { return f.content }
func (f *frame) Focus()                     { screen.FocusPage(f.current.page) }

func (f *frame) Key(key fyne.KeyName) {
	if page, ok := f.current.page.(screen.Keyed); ok {
		page.Key(key)
	}
}

func (f *frame) Undo() bool {
	page, ok := f.current.page.(screen.Undoer)
	return ok && page.Undo()
}

func (f *frame) Redo() bool {
	page, ok := f.current.page.(screen.Undoer)
	return ok && page.Redo()
}

func (f *frame) Render(s *screen.Snapshot) {
	f.name.Set(s.Settings.Name)
	f.clock.Render(s)
	f.current.page.Render(s)
	f.renderStatus()
}

func (f *frame) stop(at place) *stop {
	return f.stops[slices.IndexFunc(f.stops, func(s *stop) bool { return s.place == at })]
}

// visit goes to a place on the rail, and gives its page.
func (f *frame) visit(at place) screen.Page {
	f.hub.Canvas().Unfocus()
	f.current = f.stop(at)
	for _, s := range f.stops {
		s.item.choose(s == f.current)
	}
	if f.current.page == nil {
		f.current.page = f.current.make()
	}
	f.current.page.Render(f.hub.Shown)
	if page, ok := f.current.page.(screen.Arriver); ok {
		page.Arrive()
	}
	kit.Put(f.holder, f.current.page.Content())
	kit.Settle(f.holder)
	f.renderStatus()
	f.Focus()
	return f.current.page
}

func (f *frame) openSlip(round, table int) {
	f.visit(roundsPlace)
	f.rounds.Open(round, table)
}

// export goes to a report, and to one of its rounds unless that is 0.
func (f *frame) export(report reports.Report, round int) {
	f.visit(reportsPlace).(*exports.Page).Choose(report, round)
}

// renderPhones follows the serving, which changes while the event does not.
func (f *frame) renderPhones() {
	if f.current.place == phonesPlace {
		f.current.page.Render(f.hub.Shown)
	}
	f.renderCounts()
}

func (f *frame) addPlayer() { f.visit(playersPlace).(*players.Page).StartAdding() }

func (f *frame) turn(by int) {
	if page, ok := f.current.page.(screen.Turner); ok {
		page.Turn(by)
	}
}

func (f *frame) openTab(at place, tab screen.TabID) { f.visit(at).(*screen.Book).Open(tab) }

func (f *frame) renderStatus() {
	label, _ := f.step()
	f.status.offer(f.reminder(), f.asides())
	f.status.render(f.hub.Shown, label)
	f.renderCounts()
}

func (f *frame) renderCounts() {
	for _, s := range f.stops {
		s.item.count(f.countAt(s.place))
	}
	if phones := f.stop(phonesPlace); phones.item.Hidden && (phones.page != nil || f.hub.Shown.Phones.On) {
		kit.Reveal(true, phones.item)
		kit.Settle(f.rail)
	}
}

// countAt gives the figure beside a place on the rail: who is playing, the slips still out, the phones connected.
func (f *frame) countAt(at place) string {
	now, n, format := f.hub.Shown, 0, "%d"
	switch at {
	case phonesPlace:
		return f.phones.Tally()
	case playersPlace:
		for _, p := range now.Players {
			if p.Status == scoring.Active {
				n++
			}
		}
	case roundsPlace:
		n, format = len(now.Progress().Out), "%d out"
	}
	if n == 0 {
		return ""
	}
	return fmt.Sprintf(format, n)
}

// unsavedCards names the players whose cards have edits that are not saved.
func (f *frame) unsavedCards() []string {
	if page, made := f.stop(playersPlace).page.(*players.Page); made {
		return page.UnsavedCards()
	}
	return nil
}
