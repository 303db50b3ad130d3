package mordheim

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/say"
	"muster/scoring"
	rules "muster/scoring/mordheim"
)

// page is the Warbands screen: the players on the left, and on the right one warband as of one round.
type page struct {
	host   *screen.Host
	random *rand.Rand

	event  *scoring.Event
	all    map[scoring.PlayerID]*rules.Warband
	listed []*scoring.Player
	player *scoring.Player
	// round is the one after which the warband is shown and entries are filed. It is chosen afresh when opened changes.
	round   int
	opened  opening
	warband *rules.Warband

	search  *kit.Entry
	list    *kit.Grid
	name    *kit.Text
	about   *kit.Text
	when    *kit.Select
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
func NewPage(host *screen.Host) screen.Page {
	p := &page{host: host, random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), search: kit.NewEntry("Find a player")}
	p.list = kit.NewGrid(p.row, kit.Col{Share: 1}, kit.Col{Width: 72, Align: fyne.TextAlignTrailing})
	p.list.Lines, p.list.Blank = 2, "Nobody by that name"
	p.list.OnChoose = func(i int) { p.open(p.listed[i]) }
	p.list.OnOpen = func(int) { p.focusWarband() }
	p.search.OnChanged = func(string) { p.fill(0) }
	p.search.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyReturn {
			p.focusWarband()
		}
		return key == fyne.KeyReturn || p.list.Steer(key)
	}

	p.name, p.about = kit.Title(""), kit.NewText("", kit.Style{Tone: kit.Muted})
	p.when = kit.NewSelect(nil, p.turnTo)
	p.views = []view{&sequence{page: p}, newRoster(p), newLedger(p)}
	p.tabs = kit.NewTabs([]string{"After the battle", "Roster", "Ledger"}, func(int) { p.draw() })
	p.figures, p.tasks, p.body, p.holder = kit.Row(), kit.Column(), kit.Grow(kit.Row()), kit.Grow(kit.Row())
	p.detail = kit.Column(
		kit.Row(kit.Grow(kit.Spaced(0, p.name, p.about)), p.figures),
		kit.Row(kit.Grow(p.tabs), kit.Sized(150, 0, p.when), kit.NewButton("Edit…", p.askFounding)), p.tasks, p.body)
	p.content = kit.Row(kit.Sized(260, 0, kit.Card(kit.Column(p.search, kit.Grow(p.list)))), kit.Grow(kit.Card(p.holder)))
	return p
}

func (p *page) Content() fyne.CanvasObject { return p.content }

func (p *page) Focus() { kit.Focus(p.search) }

func (p *page) Key(key fyne.KeyName) {
	if key == fyne.KeyEscape {
		p.backToSearch()
	} else if s, ok := p.views[p.tabs.Chosen].(*sequence); ok && key == fyne.KeyReturn && s.submit != nil && kit.HasFocus(s.current) {
		s.submit()
	}
}

func (p *page) backToSearch() {
	p.search.Text = ""
	p.search.Refresh()
	p.fill(p.opened.player)
	p.Focus()
}

func (p *page) Render(s *screen.Snapshot) {
	p.event, p.all = s.Event, rules.Warbands(s.Event)
	inside := kit.HasFocus(p.body)
	p.fill(p.opened.player)
	if inside && !kit.HasFocus(p.body) {
		p.focusWarband()
	}
}

// fill lists the players who match the search, and opens the one to keep or else the first.
func (p *page) fill(keep scoring.PlayerID) {
	p.listed = desk.Search(p.event, p.search.Text)
	i := max(slices.IndexFunc(p.listed, func(player *scoring.Player) bool { return player.ID == keep }), 0)
	p.list.Fill(len(p.listed), i)
	if len(p.listed) == 0 {
		p.open(nil)
	} else {
		p.open(p.listed[i])
	}
}

func (p *page) row(i int) []kit.Item {
	player, w := p.listed[i], p.all[p.listed[i].ID]
	if w == nil {
		return []kit.Item{{Text: player.Name, Under: "No warband yet"}}
	}
	state := kit.Item{Text: strconv.Itoa(w.Rating()), Under: "rating"}
	if len(w.Tasks) > 0 {
		state = kit.Item{Text: fmt.Sprintf("%d to do", len(w.Tasks)), Tone: kit.Warn, Bold: true}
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
	switch {
	case len(p.event.Players) == 0:
		kit.Put(p.holder, kit.Empty("No players yet", "Add the players first. Each can then found a warband here."))
		return
	case p.player == nil:
		kit.Put(p.holder, kit.Empty("Nobody by that name", "Escape clears the search."))
		return
	case w == nil:
		advice := "Games are scored without one. With one, slips list its warriors, and Muster keeps its experience, finds and gold."
		kit.Put(p.holder, kit.Empty(p.player.Name+" has no warband yet", advice, kit.Primary("Found a warband…", p.askFounding)))
		return
	}
	p.name.Set(w.Name)
	p.about.Set(p.player.Name + " · " + w.Type)
	rounds := make([]string, len(p.event.Rounds)+1)
	for round := range rounds {
		rounds[round] = say.Capital(rules.When(round))
	}
	p.when.Offer(rounds, p.round)
	gold := "gold crowns"
	if w.Crowns() != "" {
		gold = "gc of " + w.Crowns()
	}
	kit.Put(p.figures, figure(w.Rating(), "rating"), counted(w.Heads(), "warrior"), counted(w.Hoard, "shard"), figure(w.Treasury, gold))
	p.tabs.Refresh()
	p.drawTasks()
	kit.Put(p.body, p.views[p.tabs.Chosen].draw())
	kit.Put(p.holder, p.detail)
}

func counted(n int, noun string) fyne.CanvasObject {
	if n != 1 {
		noun += "s"
	}
	return figure(n, noun)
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
	tasks = slices.DeleteFunc(tasks, func(t rules.Task) bool { return t.Routine && t.Round == p.round && p.tabs.Chosen == sequenceTab })
	var rows []fyne.CanvasObject
	for _, task := range tasks[:min(len(tasks), most)] {
		row := kit.Row(kit.Grow(kit.Paragraph(say.Capital(rules.When(task.Round))+": "+task.Words, kit.Ink)))
		if task.Round <= len(p.event.Rounds) && (task.Round != p.round || p.tabs.Chosen != sequenceTab) {
			row.Add(kit.NewButton("Go there", func() {
				p.tabs.Chosen = sequenceTab
				p.turnTo(task.Round)
				p.focusWarband()
			}))
		}
		if task.Record >= 0 {
			row.Add(kit.NewButton("Strike", func() { p.host.Try(p.strike(task.Record, "an entry that no longer fits")) }))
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
	return p.host.After(words, p.host.Desk.EditRecords(words, func(e *scoring.Event) error { return change(e, player) }))
}

func (p *page) enter(what string, entry rules.Entry) error {
	return p.edit(what, func(e *scoring.Event, player scoring.PlayerID) error { return rules.Enter(e, player, p.round, entry) })
}
