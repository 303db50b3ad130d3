package public

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/scoring"
)

// finder is the search for a name beside this round's scenario, and then the page of the player found.
type finder struct {
	now     *screen.Snapshot
	picker  *screen.Picker
	brief   *fyne.Container
	rules   *container.Scroll
	search  *fyne.Container
	player  *playerPage
	content *fyne.Container
}

func newFinder(host *screen.Host, sheets slip.Sheets) *finder {
	f := &finder{brief: kit.Column()}
	f.picker, f.rules = screen.NewPicker("Type a few letters of your name, then press Enter", f.open), kit.Scroll(f.brief)
	f.player = newPlayerPage(host, sheets, f.startAgain)
	ask := kit.Column(kit.Title("Find yourself"), kit.Paragraph("See your table, your games and your rank.", kit.Muted), kit.Grow(f.picker.Container))
	f.search = kit.Row(kit.Grow(kit.Card(ask)), kit.Grow(kit.Card(f.rules)))
	f.content = container.NewStack(f.search, f.player.content)
	return f
}

func (f *finder) Content() fyne.CanvasObject { return f.content }

func (f *finder) Render(s *screen.Snapshot) {
	if f.now != s {
		f.now = s
		kit.Put(f.brief, briefing(s.Event)...)
		f.offer()
	}
	found := s.Player(f.player.id)
	if found == nil {
		f.player.id = 0
	} else {
		f.player.render(s, found)
	}
	kit.Reveal(found == nil, f.search)
	kit.Reveal(found != nil, f.player.content)
	kit.Settle(f.content)
}

// offer lists the names again without moving the row that someone has just steered to.
func (f *finder) offer() {
	grid := f.picker.Grid
	chosen, count := grid.Chosen, grid.Count
	f.picker.Offer(f.now.Event)
	if grid.Count == count {
		grid.Fill(count, chosen)
	}
}

func (f *finder) Focus() {
	if f.player.id == 0 {
		kit.Focus(f.picker.Search)
	} else {
		kit.Focus(f.player.games)
	}
}

func (f *finder) open(p *scoring.Player) { f.show(p.ID) }

func (f *finder) startAgain() {
	f.picker.Search.SetText("")
	f.picker.Grid.Choose(0)
	f.picker.Offer(f.now.Event)
	f.show(0)
}

func (f *finder) show(id scoring.PlayerID) {
	f.player.turnTo(id)
	f.Render(f.now)
	f.Focus()
}

// briefing sets out the scenario of the latest published round.
func briefing(e *scoring.Event) []fyne.CanvasObject {
	if len(e.Rounds) == 0 {
		return []fyne.CanvasObject{kit.Grow(kit.Empty("Round 1 is still to come", "Its scenario will show here once the pairings are published."))}
	}
	scenario := e.Rules(len(e.Rounds)).Scenario
	title := kit.Spaced(0, eyebrow(fmt.Sprintf("ROUND %d SCENARIO", len(e.Rounds))), heading(scenario.Name, kit.Heading, kit.Ink))
	return append([]fyne.CanvasObject{title}, scenarioRules(scenario)...)
}

// scenarioRules gives a scenario's board as it is set up, its scoring and its briefing.
func scenarioRules(s *scoring.Scenario) (parts []fyne.CanvasObject) {
	if len(s.Parts) > 0 {
		parts = append(parts, slip.NewPicture(nil, s.Picture(nil)))
	}
	parts = append(parts, kit.Paragraph(strings.Join(s.Scoring(), "\n"), kit.Ink), kit.Paragraph(s.Unconfirmed, kit.Warn))
	for _, paragraph := range s.Briefing {
		parts = append(parts, kit.Paragraph(paragraph, kit.Muted))
	}
	return parts
}
