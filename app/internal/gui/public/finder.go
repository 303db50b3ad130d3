package public

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/lookup"
	"muster/app/internal/gui/slip"
	"muster/app/internal/view"
)

// finder is the search for a name beside this round's scenario, and then the page of the player found.
type finder struct {
	hall    *view.Hall
	names   *lookup.List[view.Entrant]
	brief   *fyne.Container
	rules   *container.Scroll
	search  *fyne.Container
	player  *playerPage
	content *fyne.Container
}

func newFinder(flag flagger, aides slip.Aides, window fyne.Window) *finder {
	f := &finder{brief: kit.Column()}
	f.names = lookup.New("Type a few letters of your name, then press Enter", lookup.Source[view.Entrant]{
		Find: func(typed string) []view.Entrant { return f.hall.Find(typed) },
		Near: func(typed string) []view.Entrant { return f.hall.Near(typed) },
		Also: func(id view.PlayerID) []string { return f.hall.People(id) },
		Who:  func(e view.Entrant) (view.PlayerID, string) { return e.ID, e.Name },
		Row:  func(e view.Entrant) []kit.Item { return []kit.Item{{Text: e.Name}, {Text: e.Club, Tone: kit.Muted}} },
	}, kit.Col{Share: 3}, kit.Col{Share: 2})
	f.names.OnOpen = func(e view.Entrant) { f.show(e.ID) }
	f.names.Grid.OnTap = f.names.Grid.OnOpen
	f.rules = kit.Scroll(f.brief)
	f.player = newPlayerPage(newGameCard(flag, aides, window), f.startAgain)
	ask := kit.Column(
		kit.Title("Find yourself"), kit.Paragraph("See your table, your games and your rank.", kit.Muted),
		f.names.Search, f.names.Note, kit.Grow(f.names.Grid))
	f.search = kit.Row(kit.Grow(kit.Card(ask)), kit.Grow(kit.Card(f.rules)))
	f.content = container.NewStack(f.search, f.player.content)
	return f
}

func (f *finder) Content() fyne.CanvasObject { return f.content }

func (f *finder) draw(hall *view.Hall) {
	if f.hall != hall {
		f.hall = hall
		kit.Put(f.brief, briefing(hall)...)
		f.names.Reload()
	}
	found := f.player.draw(hall)
	kit.Reveal(!found, f.search)
	kit.Reveal(found, f.player.content)
	kit.Settle(f.content)
}

func (f *finder) Focus() {
	if f.player.id == 0 {
		kit.Focus(f.names.Search)
	} else {
		kit.Focus(f.player.games)
	}
}

func (f *finder) startAgain() { f.show(0) }

func (f *finder) show(id view.PlayerID) {
	f.names.Grid.Choose(0)
	f.names.Clear()
	f.player.turnTo(id)
	f.draw(f.hall)
	f.Focus()
}

// briefing sets out the scenario of the latest published round.
func briefing(hall *view.Hall) []fyne.CanvasObject {
	if hall.Published == 0 {
		early := kit.Empty(theme.HistoryIcon(), "Round 1 is still to come",
			"Its scenario will show here once the pairings are published.")
		return []fyne.CanvasObject{kit.Grow(early)}
	}
	b := hall.Briefing()
	title := kit.Spaced(0, eyebrow(fmt.Sprintf("ROUND %d SCENARIO", b.Round)), heading(b.Name, kit.Heading, kit.Ink))
	return append([]fyne.CanvasObject{title}, scenarioRules(b)...)
}

// scenarioRules gives a scenario's board as it is set up, its scoring and its briefing.
func scenarioRules(b view.Briefing) (parts []fyne.CanvasObject) {
	if len(b.Board) > 0 {
		parts = append(parts, slip.NewPicture(nil, b.Board))
	}
	parts = append(parts, kit.Paragraph(strings.Join(b.Scoring, "\n"), kit.Ink), kit.Paragraph(b.Unconfirmed, kit.Warn))
	return append(parts, kit.Briefing(b.SetUp)...)
}
