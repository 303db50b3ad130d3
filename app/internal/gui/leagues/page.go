// Package leagues is a league in the window: its tables, its people's pages, and the dialogs that change it.
package leagues

import (
	"fmt"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/league"
	"muster/app/internal/league/season"
	"muster/internal/say"
)

// Section is one screen of a league.
type Section struct {
	Title string
	Icon  fyne.Resource
	// Tally is a figure to show beside the title, or empty.
	Tally string

	content fyne.CanvasObject
	render  func()
}

// Page is an open league. Whoever shows it draws the way between its Sections.
type Page struct {
	Sections []*Section
	// Current is the index of the section in view.
	Current int
	// Shown is the league as it was last drawn.
	Shown *season.State
	// OnDraw runs after the league or the section in view has changed.
	OnDraw func()

	hub    *screen.Hub
	muster desk.Muster
	file   *season.File
	path   string
	near   [][2]*league.Person
	// person names the one whose page is over the section, or is empty.
	person string

	personPage      *personPage
	names           *Section
	line, notice    *kit.Text
	undo, redo      *kit.Button
	holder, content *fyne.Container
}

// New makes the page of an open file, which holds now.
func New(hub *screen.Hub, m desk.Muster, path string, file *season.File, now *season.State) *Page {
	p := &Page{hub: hub, muster: m, path: path, file: file, holder: kit.Grow(kit.Row()), OnDraw: func() {}}
	p.personPage, p.names = newPersonPage(p), p.namesSection()
	p.Sections = []*Section{
		p.tableSection(), p.ratingsSection(), p.factionsSection(), p.clubsSection(), p.eventsSection(), p.names,
	}
	p.line, p.notice = kit.Label(""), kit.NewText("", kit.Style{})
	p.line.Bold = true
	p.undo, p.redo = kit.NewButton("Undo", func() { p.Undo() }), kit.NewButton("Redo", func() { p.Redo() })
	p.undo.Importance, p.redo.Importance = widget.LowImportance, widget.LowImportance
	p.undo.Icon, p.redo.Icon = theme.ContentUndoIcon(), theme.ContentRedoIcon()
	add := kit.Primary("Add an event…", p.Add).With(theme.ContentAddIcon())
	foot := kit.Row(p.line, kit.Grow(kit.Pad(6, 0, p.notice)), p.undo, p.redo, add)
	p.content = kit.Spaced(0, kit.Grow(kit.Pad(14, 10, p.holder)), kit.Divider(), kit.Pad(14, 6, foot))
	p.take(now)
	return p
}

// Content implements screen.Page.
func (p *Page) Content() fyne.CanvasObject { return p.content }

// Render has nothing to draw, as no event is open.
func (p *Page) Render(*screen.Snapshot) {}

// Focus implements screen.Focuser.
func (p *Page) Focus() { kit.FocusFirst(p.content) }

// Key leaves a player's page on Escape.
func (p *Page) Key(key fyne.KeyName) {
	if key == fyne.KeyEscape && p.person != "" {
		p.Visit(p.Current)
	}
}

// Close closes the league's file.
func (p *Page) Close() error { return p.file.Close() }

// Say shows a passing message.
func (p *Page) Say(message string, tone kit.Tone) { p.notice.Say(message, tone) }

// Visit goes to a section.
func (p *Page) Visit(section int) {
	p.Current = section
	p.openPerson("")
}

func (p *Page) openPerson(name string) {
	p.person = name
	p.draw()
	p.Focus()
}

// Undo takes back the league's last action.
func (p *Page) Undo() bool { return p.retrace(p.file.Undo, "Undone: ") }

// Redo puts back what was undone.
func (p *Page) Redo() bool { return p.retrace(p.file.Redo, "Redone: ") }

func (p *Page) retrace(step func() (string, error), done string) bool {
	words, err := step()
	if err != nil {
		p.Say(err.Error(), kit.Bad)
	} else {
		p.saved(done + words)
	}
	return true
}

// change saves one action, and only then confirms it.
func (p *Page) change(words string, edit func(*league.League) error) error {
	err := p.file.Change(words, edit)
	if err == nil {
		p.saved(words)
	}
	return err
}

func (p *Page) saved(words string) {
	now, err := p.file.Read()
	if err != nil {
		p.Say(err.Error(), kit.Bad)
		return
	}
	p.Say(words, kit.Good)
	if err := p.file.BackupErr(); err != nil {
		p.Say(words+". "+err.Error(), kit.Warn)
	}
	p.take(now)
}

func (p *Page) take(now *season.State) {
	p.Shown, p.near, p.names.Tally = now, now.Season.NearSpellings(), ""
	if len(p.near) > 0 {
		p.names.Tally = fmt.Sprint(len(p.near), " alike")
	}
	p.line.Set(say.Count(len(now.Events), "event", "events") + " · " +
		say.Count(len(now.Season.Table), "player", "players"))
	kit.Allow(now.Undo != "", p.undo)
	kit.Allow(now.Redo != "", p.redo)
	p.draw()
}

func (p *Page) draw() {
	shown := p.inView()
	if p.holder.Objects[0] != shown {
		kit.Put(p.holder, shown)
	}
	kit.Settle(p.content)
	p.OnDraw()
}

// inView renders what should be showing, and gives it.
func (p *Page) inView() fyne.CanvasObject {
	if person := p.Shown.Season.Person(p.person); person != nil {
		p.personPage.render(person)
		return p.personPage.content
	}
	p.person = ""
	if len(p.Shown.Events) == 0 {
		return kit.Card(kit.Empty(theme.CalendarIcon(), "No events yet",
			"Add a finished Muster event, or a sheet with Name and Place columns from an event run elsewhere. "+
				"The league keeps its own copy, and never changes the file.", kit.NewButton("Choose a file…", p.Add)))
	}
	p.Sections[p.Current].render()
	return p.Sections[p.Current].content
}

// heading is the top of a section: its title over a line about it, and its controls at the right.
func heading(title, about *kit.Text, controls ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Row(kit.Grow(kit.Spaced(0, title, about)), kit.Column(kit.Space(), kit.Row(controls...), kit.Space()))
}

func figure(n int) kit.Item { return kit.Item{Text: fmt.Sprint(n)} }

func muted(text string) kit.Item { return kit.Item{Text: text, Tone: kit.Muted} }

func rounded(rating float64) int { return int(math.Round(rating)) }

// day writes a date as people do.
func day(date string) string {
	t, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return date
	}
	return t.Format("2 Jan 2006")
}
