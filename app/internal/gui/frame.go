package gui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/desk"
	"muster/app/internal/gui/exports"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/players"
	"muster/app/internal/gui/projector"
	"muster/app/internal/gui/public"
	"muster/app/internal/gui/rounds"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/setup"
	"muster/app/internal/gui/standings"
	"muster/reports"
)

// stop is one place on the rail. Its page is made when it is first visited, so that an event opens quickly.
type stop struct {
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
	status  *status
	name    *kit.Text
	holder  *fyne.Container
	content fyne.CanvasObject
}

func newFrame(s *shell) *frame {
	h := s.host
	f := &frame{host: h, clock: projector.NewClockBar(h), name: kit.Paragraph("", kit.RailInk), holder: kit.Grow(kit.Row())}
	f.status = newStatus(h, f.next)
	f.rounds = rounds.New(h, sheetOf, func(report reports.Report, round int) {
		f.visit("Reports").(*exports.Page).Choose(report, round)
	})
	f.rounds.OnDraft = f.renderStatus

	rail := kit.Spaced(2)
	add := func(title string, icon fyne.Resource, page func() screen.Page) {
		item := newRailItem(title, icon, fmt.Sprint(len(f.stops)+1), func() { f.visit(title) })
		f.stops, rail.Objects = append(f.stops, &stop{title: title, make: page, item: item}), append(rail.Objects, item)
	}
	add("Event", theme.SettingsIcon(), func() screen.Page { return setup.New(h, sheetOf, s.restore) })
	add("Players", theme.AccountIcon(), func() screen.Page { return players.New(h) })
	add("Rounds", theme.GridIcon(), func() screen.Page { return f.rounds })
	if game := gameScreens(h.Now.Game); game.page != nil {
		add(game.title, game.icon, func() screen.Page { return game.page(h) })
	}
	add("Standings", theme.ListIcon(), func() screen.Page { return standings.New(h) })
	add("Reports", theme.DocumentPrintIcon(), func() screen.Page { return exports.New(h) })
	hall := kit.Spaced(2,
		newRailItem("Players' view", theme.VisibilityIcon(), "", func() { public.Enter(h, s.showPlayersView) }),
		newRailItem("Projector", theme.ComputerIcon(), "", s.showProjector))

	f.name.Style.Size = kit.Small
	side := kit.Side(168, kit.Fill(kit.Rail, 8, 12, kit.Spaced(12, kit.Pad(8, 0, kit.Spaced(6, brand(28, kit.Large), f.name)), rail, kit.Space(), hall, f.clock.Content())))
	main := kit.Spaced(0, kit.Grow(kit.Pad(14, 10, f.holder)), f.status.content)
	// The page comes first in the order of Tab.
	f.content = container.New(layout.NewBorderLayout(nil, nil, side, nil), main, side)

	first := "Rounds"
	if len(h.Now.Rounds) == 0 {
		first = "Players"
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
func (f *frame) visit(title string) screen.Page {
	f.host.Canvas().Unfocus()
	for _, s := range f.stops {
		s.item.choose(s.title == title)
		if s.title == title {
			f.current = s
		}
	}
	if f.current.page == nil {
		f.current.page = f.current.make()
	}
	f.current.page.Render(f.host.Now)
	kit.Put(f.holder, f.current.page.Content())
	kit.Settle(f.holder)
	f.renderStatus()
	f.Focus()
	return f.current.page
}

func (f *frame) openSlip(round, table int) {
	f.visit("Rounds")
	f.rounds.Open(round, table)
}

func (f *frame) turn(by int) {
	if book, ok := f.current.page.(*screen.Book); ok {
		book.Turn(by)
	}
}

// step gives the words of the primary button, and what it does.
func (f *frame) step() (string, func()) {
	p := f.host.Now.Progress()
	if label := f.rounds.DraftLabel(); label != "" && f.current.page == f.rounds {
		return label, f.rounds.Publish
	} else if label != "" {
		return "Back to the draft", func() { f.visit("Rounds") }
	}
	switch p.Next {
	case desk.AddPlayers:
		return "Add players", func() { f.visit("Players").(*players.Page).StartAdding() }
	case desk.CheckIn:
		return "Check players in", func() { f.visit("Players") }
	case desk.PairRound:
		return fmt.Sprintf("Pair round %d", p.Round), func() {
			f.visit("Rounds")
			f.rounds.Pair()
		}
	case desk.EnterResults:
		if desk.OutOfStep(f.host.Now.Event) != "" {
			return fmt.Sprintf("Repair round %d", len(f.host.Now.Rounds)), func() {
				f.visit("Rounds")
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
	case desk.Finish:
		return "Last look", func() { f.openTab("Standings", standings.LastLookTab) }
	default:
		return "Export the results", func() { f.visit("Reports").(*exports.Page).Choose(reports.Workbook, 0) }
	}
}

func (f *frame) openTab(stop, tab string) {
	book := f.visit(stop).(*screen.Book)
	for i, title := range book.Tabs.Titles {
		if title == tab {
			book.Tabs.Choose(i)
		}
	}
}

func (f *frame) next() {
	_, do := f.step()
	do()
}

func (f *frame) renderStatus() {
	label, _ := f.step()
	f.status.render(f.host.Now, label)
}
