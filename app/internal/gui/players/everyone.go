package players

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/lookup"
	"muster/app/internal/gui/screen"
	"muster/internal/doubles"
	"muster/scoring"
)

// everyone lists the players beside a card for one of them.
type everyone struct {
	hub         *screen.Hub
	names       *lookup.List[*scoring.Player]
	count       *kit.Text
	card        *card
	list, empty *fyne.Container
	content     *fyne.Container
}

func newEveryone(hub *screen.Hub) *everyone {
	e := &everyone{hub: hub, count: kit.NewText("", kit.Style{Tone: kit.Muted})}
	e.names = lookup.New("Find a player", lookup.Source[*scoring.Player]{
		Find: func(typed string) []*scoring.Player { return desk.Search(hub.Shown.Event, typed) },
		Near: func(typed string) []*scoring.Player { return desk.Near(hub.Shown.Event, typed) },
		Also: func(id scoring.PlayerID) []string { return desk.PeopleOf(hub.Shown.Event, id) },
		Who:  who, Row: e.row,
	}, kit.Col{Title: "Name", Share: nameShare(hub.Shown.Event)}, kit.Col{Title: groupWord(hub.Shown.Event), Share: 3},
		kit.Col{Title: hub.Shown.Game.Profile().FactionWord, Share: 3}, kit.Col{Title: "Status", Width: 92})
	e.card = newCard(hub, e.backToSearch)
	e.names.OnChoose = func(p *scoring.Player) {
		e.card.turnTo(p)
		e.names.Grid.Refresh()
	}
	e.names.OnOpen = func(p *scoring.Player) {
		e.card.turnTo(p)
		kit.Focus(e.card.boxes[nameBox])
	}
	e.list = kit.Grow(kit.Column(e.names.Search, e.names.Note, kit.Grow(e.names.Grid)))
	first := kit.NewButton("Import a sign-up sheet…", e.importFile)
	first.OnRune = func(r rune) {
		e.startAdding()
		e.card.boxes[nameBox].TypedRune(r)
	}
	e.empty = kit.Grow(kit.Empty(theme.AccountIcon(), "No players yet",
		"Import your sign-up sheet as it is: Excel, CSV or rows copied from a spreadsheet. "+
			"Or just type a name and press Enter.",
		first))
	grudges := kit.NewButton("Grudges…", func() { showRequests(hub) })
	kit.Reveal(!desk.Solo(hub.Shown.Event), grudges)
	bar := kit.Row(kit.Grow(e.count),
		kit.NewButton("Add a "+entryWord(hub.Shown.Event), e.startAdding).With(theme.ContentAddIcon()),
		kit.NewButton("Import…", e.importFile).With(theme.FolderOpenIcon()),
		kit.NewButton("Paste", e.paste).With(theme.ContentPasteIcon()), grudges)
	body := kit.Row(kit.Grow(kit.Card(kit.Column(e.list, e.empty))), kit.Side(320, kit.Card(e.card.content)))
	e.content = kit.Spaced(10, bar, kit.Grow(body))
	return e
}

func (e *everyone) Content() fyne.CanvasObject { return e.content }

func (e *everyone) Render(s *screen.Snapshot) {
	e.card.render(s)
	e.names.Reload()
	kit.Reveal(len(s.Players) > 0, e.list)
	kit.Reveal(len(s.Players) == 0, e.empty)
	count := byStatus(s)
	var counts []string
	for _, status := range []scoring.Status{scoring.Active, scoring.Absent, scoring.Dropped, scoring.Ringer} {
		if count[status] > 0 {
			counts = append(counts, fmt.Sprint(count[status], " ", status))
		}
	}
	e.count.Set(strings.Join(counts, " · "))
}

func (e *everyone) Focus() {
	if e.list.Visible() {
		kit.Focus(e.names.Search)
	} else {
		kit.FocusFirst(e.empty)
	}
}

func (e *everyone) Key(key fyne.KeyName) {
	switch {
	case key == fyne.KeyReturn && kit.HasFocus(e.card.content):
		e.card.submit()
	case key == fyne.KeyEscape:
		e.backToSearch()
	}
}

func (e *everyone) backToSearch() {
	e.names.Clear()
	e.names.Point(e.card.was.ID)
	e.Focus()
}

func (e *everyone) startAdding() {
	e.card.turnTo(nil)
	e.names.Clear()
	kit.Focus(e.card.boxes[nameBox])
}

func (e *everyone) row(p *scoring.Player) []kit.Item {
	status := kit.Item{Text: string(p.Status), Tone: kit.Muted}
	_, unsaved := e.card.kept[p.ID]
	switch {
	case unsaved:
		status = kit.Item{Text: "unsaved", Tone: kit.Warn, Bold: true}
	case p.Disqualified:
		status = kit.Item{Text: "disqualified", Tone: kit.Bad}
	case absent(p):
		status.Tone = kit.Warn
	case p.Status == scoring.Active && p.FixedTable != 0:
		status = kit.Item{Text: fmt.Sprint("at table ", p.FixedTable), Tone: kit.Good}
	case p.Status == scoring.Active && e.hub.Shown.Settings.CheckIn:
		status = kit.Item{Text: "checked in", Tone: kit.Good}
	}
	return []kit.Item{
		{Text: doubles.Billing(e.hub.Shown.Event, p), Bold: p.Status == scoring.Active}, groupOf(e.hub.Shown.Event, p, ""),
		{Text: p.Faction}, status,
	}
}
