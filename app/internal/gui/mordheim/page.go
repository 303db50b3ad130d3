// Package mordheim is what Mordheim adds to the window: the Warbands page.
package mordheim

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/say"
	"muster/scoring"
	rules "muster/scoring/mordheim"
)

// page is the Warbands screen: the players on the left, and on the right one warband as of one round.
type page struct {
	hub    *screen.Hub
	random *rand.Rand

	event  *scoring.Event
	all    map[scoring.PlayerID]*rules.Warband
	player *scoring.Player
	// round is the one after which the warband is shown and entries are filed. It is chosen afresh when opened changes.
	round   int
	opened  opening
	warband *rules.Warband
	// drawn is what the open tab shows, which is left alone while it stays the same.
	drawn showing

	finder  *finder
	dialog  *kit.Dialog
	name    *kit.Text
	about   *kit.Text
	when    *kit.Select
	found   *kit.Button
	figures *fyne.Container
	tasks   *fyne.Container
	tabs    *kit.Tabs
	views   []view
	body    *fyne.Container
	detail  *fyne.Container
	holder  *fyne.Container
	content *fyne.Container
}

// opening is a player and the last round whose result they have.
type opening struct {
	player scoring.PlayerID
	played int
}

// showing is all that a tab is drawn from.
type showing struct {
	opening
	round, rounds, tab int
	warband            *rules.Warband
	tasks              []rules.Task
}

// view is one tab of a warband.
type view interface {
	// draw gives the tab for the page's warband.
	draw() fyne.CanvasObject
	focus()
}

// The tabs of a warband.
const (
	sequenceTab = iota
	rosterTab
)

// NewPage makes the Warbands page.
func NewPage(hub *screen.Hub) screen.Page {
	p := &page{hub: hub, random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))}
	p.finder = newFinder(p.row, p.open, p.focusWarband)
	p.name, p.about = kit.Title(""), kit.NewText("", kit.Style{Tone: kit.Muted})
	p.when = kit.NewSelect(nil, p.turnTo)
	p.found = kit.Primary("Found a warband…", p.askFounding).With(theme.ContentAddIcon())
	p.views = []view{&sequence{page: p}, newRoster(p), newLedger(p)}
	p.tabs = kit.NewTabs([]string{"After the battle", "Roster", "Ledger"}, p.turnTab)
	p.figures, p.tasks, p.body, p.holder = kit.Row(), kit.Column(), kit.Grow(kit.Row()), kit.Grow(kit.Row())
	p.detail = kit.Column(
		kit.Row(kit.Grow(kit.Spaced(0, p.name, p.about)), p.figures),
		kit.Row(kit.Grow(p.tabs), kit.Sized(150, 0, p.when), kit.NewButton("Edit…", p.askFounding)),
		p.tasks, p.body)
	p.content = kit.Row(kit.Sized(260, 0, kit.Card(p.finder.content)), kit.Grow(kit.Card(p.holder)))
	return p
}

func (p *page) Content() fyne.CanvasObject { return p.content }

func (p *page) Focus() { kit.Focus(p.finder.search) }

func (p *page) Key(key fyne.KeyName) {
	s, following := p.views[p.tabs.Chosen].(*sequence)
	switch {
	case key == fyne.KeyEscape:
		p.backToSearch()
	case key != fyne.KeyReturn:
	case kit.HasFocus(p.tabs):
		p.focusWarband()
	case following && s.submit != nil && kit.HasFocus(s.current):
		s.submit()
	}
}

func (p *page) backToSearch() {
	p.finder.clear()
	p.open(p.finder.fill(p.event, p.opened.player))
	p.Focus()
}

// turnTab gives the keyboard to the tab, unless arrow keys are going along the tabs.
func (p *page) turnTab(int) {
	p.draw()
	if !kit.HasFocus(p.tabs) {
		p.focusWarband()
	}
}

// Render leaves an organiser who is at work on a warband where they are, whatever has been written elsewhere.
func (p *page) Render(s *screen.Snapshot) {
	p.event, p.all = s.Event, rules.Warbands(s.Event)
	inside, asking := kit.HasFocus(p.holder), p.dialog != nil
	player := p.finder.fill(p.event, p.opened.player)
	same := player != nil && player.ID == p.opened.player && p.round <= len(p.event.Rounds)
	if same && (inside || asking) {
		p.player = player
		p.draw()
	} else {
		p.open(player)
	}
	if asking && !same {
		// What it asks about has gone, and its answer must not go to another warband.
		p.dialog.Close()
	}
	if inside && !kit.HasFocus(p.holder) {
		p.focusWarband()
	}
}

func (p *page) row(player *scoring.Player) []kit.Item {
	w := p.all[player.ID]
	if w == nil {
		return []kit.Item{{Text: player.Name, Under: "No warband yet"}}
	}
	state := kit.Item{Text: strconv.Itoa(w.Rating()), Under: "rating"}
	if left := toDo(w); left > 0 {
		state = kit.Item{Text: fmt.Sprintf("%d to do", left), Tone: kit.Warn, Bold: true}
	}
	return []kit.Item{{Text: player.Name, Under: w.Name, Bold: true}, state}
}

// open starts a player at the first round with something to do, or else at the last that they played.
func (p *page) open(player *scoring.Player) {
	p.player = player
	if player != nil {
		now := opening{player: player.ID}
		for _, round := range p.event.Rounds {
			if table, _ := round.TableOf(player.ID); table != nil && table.Result != nil {
				now.played = round.Number
			}
		}
		if now != p.opened || p.round > len(p.event.Rounds) {
			p.opened, p.round = now, now.played
			if w := p.all[player.ID]; w != nil && len(w.Tasks) > 0 {
				p.round, p.tabs.Chosen = min(w.Tasks[0].Round, len(p.event.Rounds)), sequenceTab
			} else if toDo(w) > 0 {
				p.tabs.Chosen = sequenceTab
			}
			if p.round == 0 {
				p.tabs.Chosen = rosterTab
			}
		}
	}
	p.draw()
}

func (p *page) turnTo(round int) {
	p.round = round
	p.draw()
}

func (p *page) draw() {
	defer kit.Settle(p.content)
	p.warband = nil
	if p.player != nil {
		p.warband = rules.After(p.event, p.player.ID, p.round)
	}
	w := p.warband
	if w == nil {
		p.drawn = showing{}
		kit.Put(p.holder, p.noWarband())
		return
	}
	p.name.Set(w.Name)
	p.about.Set(p.player.Name + " · " + typeWords(w))
	rounds := make([]string, len(p.event.Rounds)+1)
	for round := range rounds {
		rounds[round] = say.Capital(rules.When(round))
	}
	p.when.Offer(rounds, p.round)
	gold := "gold crowns"
	if w.Crowns() != "" {
		gold = "gc of " + w.Crowns()
	}
	kit.Put(p.figures, figure(w.Rating(), "rating"), figure(w.Heads(), say.Plural(w.Heads(), "warrior", "warriors")),
		figure(w.Hoard, say.Plural(w.Hoard, "shard", "shards")), figure(w.Treasury, gold))
	p.tabs.Refresh()
	now := showing{p.opened, p.round, len(p.event.Rounds), p.tabs.Chosen, w, p.all[p.player.ID].Tasks}
	if !reflect.DeepEqual(now, p.drawn) {
		p.drawn = now
		p.drawTasks()
		kit.Put(p.body, p.views[p.tabs.Chosen].draw())
		kit.Put(p.holder, p.detail)
	}
}

func (p *page) noWarband() fyne.CanvasObject {
	switch {
	case len(p.event.Players) == 0:
		return kit.Empty(theme.AccountIcon(), "No players yet", "Add the players first. Each can then found a warband here.")
	case p.player == nil:
		return kit.Empty(theme.SearchIcon(), "Nobody by that name", p.finder.advice())
	}
	advice := "Games are scored without one. " +
		"With one, slips list its warriors, and Muster keeps its experience, finds and gold."
	return kit.Empty(theme.AccountIcon(), p.player.Name+" has no warband yet", advice, p.found)
}

func figure(n int, what string) fyne.CanvasObject {
	number, label := kit.Label(strconv.Itoa(n)), kit.Label(what)
	number.Style = kit.Style{Size: kit.Large, Bold: true, Align: fyne.TextAlignCenter}
	label.Style = kit.Style{Size: kit.Small, Tone: kit.Muted, Align: fyne.TextAlignCenter}
	return kit.Sized(72, 0, kit.Band(kit.Wash, kit.Spaced(0, number, label)))
}

// drawTasks shows the first few tasks, since later ones often go once those are done.
func (p *page) drawTasks() {
	const most = 2
	tasks := slices.Clone(p.all[p.player.ID].Tasks)
	// An exploration that is only waiting its turn needs no notice over the very step that it waits for.
	tasks = slices.DeleteFunc(tasks, func(t rules.Task) bool { return t.Routine && p.following(t.Round) })
	var rows []fyne.CanvasObject
	for _, task := range tasks[:min(len(tasks), most)] {
		row := kit.Row(kit.Grow(kit.Paragraph(say.Capital(rules.When(task.Round))+": "+task.Words, kit.Ink)))
		if task.Round <= len(p.event.Rounds) && !p.following(task.Round) {
			row.Add(kit.NewButton("Go there", func() {
				p.tabs.Chosen = sequenceTab
				p.turnTo(task.Round)
				p.focusWarband()
			}))
		}
		if task.Record >= 0 {
			row.Add(kit.NewButton("Strike", func() { p.hub.Try(p.strike(task.Record, "an entry that no longer fits")) }))
		}
		rows = append(rows, row)
	}
	if more := len(tasks) - most; more > 0 {
		rows = append(rows, small(fmt.Sprintf("And %d more after these.", more)))
	}
	kit.Put(p.tasks)
	if rows != nil {
		kit.Put(p.tasks, kit.Band(kit.Amber, kit.Spaced(4, rows...)))
	}
}

// following reports whether the steps after a round's battle are in view.
func (p *page) following(round int) bool { return round == p.round && p.tabs.Chosen == sequenceTab }

func (p *page) focusWarband() {
	if p.warband == nil {
		kit.FocusFirst(p.holder)
	} else {
		p.views[p.tabs.Chosen].focus()
	}
}

// edit saves a change to the open player's records. what follows their name in the history.
func (p *page) edit(what string, change func(e *scoring.Event, player scoring.PlayerID) error) error {
	words, player := p.player.Name+"'s warband: "+what, p.player.ID
	return p.hub.After(words, p.hub.Desk.EditRecords(words, func(e *scoring.Event) error { return change(e, player) }))
}

func (p *page) enter(what string, entry rules.Entry) error {
	return p.edit(what, func(e *scoring.Event, player scoring.PlayerID) error {
		return rules.Enter(e, player, p.round, entry)
	})
}
