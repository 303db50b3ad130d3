// Package players is the screen for who is in the event: adding, importing, editing, checking in and dropping.
package players

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// Page lists the players beside a card for one of them.
type Page struct {
	host    *screen.Host
	search  *kit.Entry
	grid    *kit.Grid
	count   *kit.Text
	checkIn *kit.Check
	card    *card
	list    *fyne.Container
	empty   *fyne.Container
	content *fyne.Container
	found   []*scoring.Player
}

// New makes the Players screen.
func New(host *screen.Host) *Page {
	p := &Page{host: host, search: kit.NewEntry(""), count: kit.NewText("", kit.Style{Tone: kit.Muted})}
	p.card = newCard(host, func() { kit.Focus(p.search) })
	p.grid = kit.NewGrid(p.row, kit.Col{Title: "Name", Share: 4}, kit.Col{Title: "Club", Share: 3},
		kit.Col{Title: host.Now.Game.Profile().FactionWord, Share: 3}, kit.Col{Title: "Status", Width: 92})
	p.grid.Blank, p.grid.OnOpen = "Nobody by that name. Enter adds them.", p.open
	p.grid.OnChoose = func(i int) { p.card.turnTo(p.found[i]) }
	p.search.OnChanged = func(string) {
		p.found = desk.Search(host.Now.Event, p.search.Text)
		p.grid.Fill(len(p.found), -1)
		if p.search.Text != "" {
			p.grid.Choose(0)
		}
	}
	p.search.OnKey = p.searchKey
	p.checkIn = kit.NewCheck("Check-in", func(on bool) {
		if !host.Try(host.Do(desk.SetCheckIn(on))) {
			p.checkIn.Set(!on)
		}
		kit.Focus(p.search)
	})
	p.list = kit.Grow(kit.Column(kit.Row(kit.Grow(p.search), p.checkIn), kit.Grow(p.grid)))
	p.empty = kit.Grow(kit.Empty("No players yet", "Import your sign-up sheet as it is: Excel, CSV or rows copied from a spreadsheet. Or type the players in on the right.",
		kit.Primary("Import a sign-up sheet…", p.importFile)))
	p.content = kit.Spaced(10,
		kit.Row(kit.Sized(90, 0, kit.Title("Players")), kit.Grow(p.count), kit.NewButton("Add a player", p.StartAdding),
			kit.NewButton("Import…", p.importFile), kit.NewButton("Paste", p.paste), kit.NewButton("Grudges…", func() { showRequests(host) })),
		kit.Grow(kit.Row(kit.Grow(kit.Card(kit.Column(p.list, p.empty))), kit.Side(320, kit.Card(p.card.content)))))
	return p
}

// Content implements screen.Page.
func (p *Page) Content() fyne.CanvasObject { return p.content }

// Render implements screen.Page.
func (p *Page) Render(s *screen.Snapshot) {
	p.found = desk.Search(s.Event, p.search.Text)
	p.grid.Fill(len(p.found), slices.IndexFunc(p.found, func(player *scoring.Player) bool { return player.ID == p.card.was.ID }))
	p.card.render(s)
	p.checkIn.Set(s.Settings.CheckIn)
	p.search.SetPlaceHolder("Find a player")
	if s.Settings.CheckIn {
		p.search.SetPlaceHolder("A few letters of the name, then Enter to check in")
	}
	kit.Reveal(len(s.Players) > 0, p.list)
	kit.Reveal(len(s.Players) == 0, p.empty)
	count := map[scoring.Status]int{}
	for _, player := range s.Players {
		count[player.Status]++
	}
	var counts []string
	for _, status := range []scoring.Status{scoring.Active, scoring.Absent, scoring.Dropped, scoring.Ringer} {
		if count[status] > 0 {
			counts = append(counts, fmt.Sprint(count[status], " ", status))
		}
	}
	p.count.Set(strings.Join(counts, " · "))
}

// Focus implements screen.Focuser.
func (p *Page) Focus() {
	if p.list.Visible() {
		kit.Focus(p.search)
	} else {
		kit.FocusFirst(p.empty)
	}
}

// Key implements screen.Keyed.
func (p *Page) Key(key fyne.KeyName) {
	switch {
	case key == fyne.KeyReturn && kit.HasFocus(p.card.content):
		p.card.save()
	case key == fyne.KeyEscape:
		p.search.SetText("")
		p.Focus()
	}
}

// StartAdding empties the card for a new player, and puts the keyboard in it.
func (p *Page) StartAdding() {
	p.card.turnTo(nil)
	p.grid.Fill(len(p.found), -1)
	kit.Focus(p.card.name)
}

func (p *Page) searchKey(key fyne.KeyName) bool {
	switch name := p.search.Text; {
	case key != fyne.KeyReturn:
		return p.grid.Steer(key)
	case p.grid.Chosen >= 0:
		p.open(p.grid.Chosen)
	case name != "":
		p.search.SetText("")
		p.StartAdding()
		p.card.name.SetText(name)
		kit.Focus(p.card.club)
	}
	return true
}

// open checks in a player who is absent, and otherwise goes to their card.
func (p *Page) open(i int) {
	switch player := p.found[i]; {
	case player.Status == scoring.Absent:
		p.host.Try(p.host.Do(desk.Reinstate(player.ID)))
	case p.host.Now.Settings.CheckIn && len(p.host.Now.Rounds) == 0 && p.search.Text != "":
		// At the check-in desk the next letters typed are another name, and must not land in this one.
		p.host.OnSay(player.Name+" is already checked in", kit.Warn)
	default:
		p.card.turnTo(player)
		kit.Focus(p.card.name)
		return
	}
	if p.search.Text != "" {
		p.search.SetText("")
	}
}

func (p *Page) row(i int) []kit.Item {
	player := p.found[i]
	status := kit.Item{Text: string(player.Status), Tone: kit.Muted}
	switch {
	case player.Disqualified:
		status = kit.Item{Text: "disqualified", Tone: kit.Bad}
	case player.Status == scoring.Absent:
		status.Tone = kit.Warn
	case player.Status == scoring.Active && player.FixedTable != 0:
		status = kit.Item{Text: fmt.Sprint("at table ", player.FixedTable), Tone: kit.Good}
	case player.Status == scoring.Active && p.host.Now.Settings.CheckIn:
		status = kit.Item{Text: "checked in", Tone: kit.Good}
	}
	return []kit.Item{{Text: player.Name, Bold: player.Status == scoring.Active}, {Text: player.Club}, {Text: player.Faction}, status}
}
