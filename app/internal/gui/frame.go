package gui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/desk"
	"muster/app/internal/gui/cut"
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
	"muster/reports"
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
	host    *screen.Host
	stops   []*stop
	current *stop
	rounds  *rounds.Page
	clock   *projector.ClockBar
	phones  *phones.Service
	status  *status
	name    *kit.Text
	holder  *fyne.Container
	content fyne.CanvasObject

	addToLeague func()
}

func newFrame(s *shell) *frame {
	h := s.host
	f := &frame{host: h, clock: projector.NewClockBar(h), holder: kit.Grow(kit.Row()), addToLeague: s.addToLeague}
	f.name = kit.Paragraph("", kit.RailInk)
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
	if game := gameScreens(h.Now.Game); game.page != nil {
		add(gamePlace, game.title, game.icon, func() screen.Page { return game.page(h) })
	}
	add(standingsPlace, "Standings", theme.ListIcon(), func() screen.Page { return standings.New(h) })
	add(reportsPlace, "Reports", theme.DocumentPrintIcon(), func() screen.Page { return exports.New(h) })
	add(phonesPlace, "Phones", phones.Icon, func() screen.Page {
		return phones.New(f.phones, func(report reports.Report) { f.export(report, 0) })
	})
	hall := kit.Spaced(2,
		newRailItem("Players' view", theme.VisibilityIcon(), func() { public.Enter(h, s.showPlayersView) }),
		newRailItem("Projector", theme.ComputerIcon(), s.showProjector))

	f.name.Style.Size = kit.Small
	head := kit.Pad(8, 0, kit.Spaced(6, brand(28, kit.Large), f.name))
	side := kit.Side(168, kit.Fill(kit.Rail, 8, 10, kit.Spaced(10, head, rail, kit.Space(), hall, f.clock.Content())))
	main := kit.Spaced(0, kit.Grow(kit.Pad(14, 10, f.holder)), f.status.content)
	// The page comes first in the order of Tab.
	f.content = container.New(layout.NewBorderLayout(nil, nil, side, nil), main, side)

	f.status.next.YieldTo(f.holder)
	first := roundsPlace
	if len(h.Now.Rounds) == 0 {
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
	name := []rune(s.Settings.Name)
	if len(name) > 40 {
		name = append(name[:40], '…')
	}
	f.name.Set(string(name))
	f.clock.Render(s)
	f.current.page.Render(s)
	f.renderStatus()
}

// visit goes to a place on the rail, and gives its page.
func (f *frame) visit(at place) screen.Page {
	f.host.Canvas().Unfocus()
	for _, s := range f.stops {
		s.item.choose(s.place == at)
		if s.place == at {
			f.current = s
		}
	}
	if f.current.page == nil {
		f.current.page = f.current.make()
	}
	f.current.page.Render(f.host.Now)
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
		f.current.page.Render(f.host.Now)
	}
	f.renderCounts()
}

func (f *frame) addPlayer() { f.visit(playersPlace).(*players.Page).StartAdding() }

func (f *frame) turn(by int) {
	if page, ok := f.current.page.(screen.Turner); ok {
		page.Turn(by)
	}
}

// step gives the words of the primary button, and what it does.
func (f *frame) step() (string, func()) {
	p := f.host.Now.Progress()
	if label := f.rounds.DraftLabel(); label != "" && f.current.page == f.rounds {
		return label, f.rounds.Publish
	} else if label != "" {
		return "Back to the draft", func() { f.visit(roundsPlace) }
	}
	if label, do := f.rounds.Step(); label != "" {
		return label, do
	}
	switch p.Next {
	case desk.AddPlayers:
		return "Add players", f.addPlayer
	case desk.CheckIn:
		return "Check players in", func() { f.visit(playersPlace) }
	case desk.PairRound:
		return fmt.Sprintf("%s round %d", desk.PairWord(f.host.Now.Event), p.Round), func() {
			f.visit(roundsPlace)
			f.rounds.Pair()
		}
	case desk.EnterResults:
		if desk.OutOfStep(f.host.Now.Event) != "" {
			return fmt.Sprintf("Repair round %d", len(f.host.Now.Rounds)), func() {
				f.visit(roundsPlace)
				f.rounds.Repair()
			}
		}
		label := fmt.Sprintf("Enter %d results", len(p.Out))
		if len(p.Out) <= 3 {
			label = "Waiting for " + desk.Tables(p.Out)
		}
		return label, func() {
			f.openSlip(p.Round, p.Out[0])
			f.host.OnSay("Still out: "+desk.Tables(p.Out)+". A provisional result lets you pair.", kit.Muted)
		}
	case desk.SendThrough:
		return "Say who goes through", func() { cut.AskWinners(f.host) }
	case desk.Finish:
		return "Last look", func() { f.openTab(standingsPlace, screen.LastLookTab) }
	default:
		return "Export the results", func() { f.export(reports.Workbook, 0) }
	}
}

// aside gives the words of the quiet button beside the next step, and what it does.
func (f *frame) aside() (string, func()) {
	if f.rounds.DraftLabel() != "" {
		return "", nil
	}
	if words, do := cut.Aside(f.host); words != "" {
		return words, do
	}
	if next := f.host.Now.Progress().Next; next == desk.Finish || next == desk.Finished {
		return "Add to a league…", f.addToLeague
	}
	return "", nil
}

func (f *frame) openTab(at place, tab screen.TabID) { f.visit(at).(*screen.Book).Open(tab) }

func (f *frame) next() {
	_, do := f.step()
	do()
}

func (f *frame) renderStatus() {
	label, _ := f.step()
	f.status.offer(f.aside())
	f.status.render(f.host.Now, label)
	f.renderCounts()
}

func (f *frame) renderCounts() {
	for _, s := range f.stops {
		s.item.count(f.countAt(s.place))
	}
}

// countAt gives the figure beside a place on the rail: who is playing, the slips still out, the phones connected.
func (f *frame) countAt(at place) string {
	now, n, format := f.host.Now, 0, "%d"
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
	for _, s := range f.stops {
		if page, made := s.page.(*players.Page); made {
			return page.UnsavedCards()
		}
	}
	return nil
}
