// Package rounds is the screen where rounds are paired and their slips are typed in.
package rounds

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/reports"
	"muster/scoring"
)

// Page shows a published round, with its tables on the left and a slip on the right, or else a draft.
type Page struct {
	// OnDraft runs when a draft is opened or closed.
	OnDraft func()

	host *screen.Host
	// number is the round that shows, and published is how many there were at the last render.
	number, published int

	chooser                *kit.Select
	scenario               *kit.Text
	withdraw, warnings     *kit.Button
	outOfStep              *kit.Text
	banner                 *fyne.Container
	tables                 *tableList
	pane                   *pane
	draft                  *draftView
	playing, empty, holder *fyne.Container
}

// New makes the Rounds screen. toPrint goes to a report of a round.
func New(host *screen.Host, sheets slip.Sheets, toPrint func(reports.Report, int)) *Page {
	p := &Page{host: host, scenario: kit.Title(""), outOfStep: kit.Paragraph("", kit.Warn), OnDraft: func() {}}
	p.pane = newPane(host, sheets, p.saved, func() { p.tables.grid.Refresh() })
	p.tables = newTableList(host, p.pane)
	p.draft = newDraftView(host, p.HalfTyped, func() {
		p.Render(host.Now)
		p.OnDraft()
		p.Focus()
	})
	p.chooser = kit.NewSelect(nil, func(i int) {
		p.number = i + 1
		p.Render(host.Now)
	})
	p.withdraw = kit.NewButton("Withdraw", func() {
		host.Try(host.Do(desk.Withdraw()))
		p.Focus()
	})
	p.warnings = kit.NewButton("", func() {
		kit.Tell(host.Canvas(), fmt.Sprintf("Round %d was published with these warnings", p.number), strings.Join(host.Now.Rounds[p.number-1].Warnings, "\n"))
	})
	p.banner = kit.Band(kit.Amber, kit.Row(kit.Grow(p.outOfStep), kit.NewButton("Repair the round…", p.Repair)))
	bar := kit.Row(kit.Sized(124, 0, p.chooser), kit.Grow(p.scenario), p.warnings,
		kit.NewButton("Print…", func() { toPrint(reports.Pairings, p.number) }),
		kit.NewButton("Change seats…", func() {
			number := p.number
			p.startDraft("Opening the round", func(e *scoring.Event) (desk.Draft, error) { return desk.Reopen(e, number) })
		}), p.withdraw)
	p.playing = kit.Grow(kit.Spaced(10, bar, p.banner, kit.Grow(kit.Row(kit.Share(1, kit.Side(262, kit.Card(p.tables.content))), kit.Share(2.6, kit.Card(p.pane.content))))))
	p.empty = kit.Grow(kit.Card(kit.Empty("No round yet", "Once the players are in, pair round 1. You see a draft first, and can change it before it is published.",
		kit.Primary("Pair round 1", p.Pair), kit.NewButton("Make it by hand…", p.draft.byHand))))
	p.holder = kit.Column(p.playing, p.empty, p.draft.content)
	return p
}

// Content implements screen.Page.
func (p *Page) Content() fyne.CanvasObject { return p.holder }

// Render implements screen.Page.
func (p *Page) Render(s *screen.Snapshot) {
	drafting := p.draft.render(s)
	kit.Reveal(drafting, p.draft.content)
	kit.Reveal(!drafting && len(s.Rounds) == 0, p.empty)
	kit.Reveal(!drafting && len(s.Rounds) > 0, p.playing)
	if len(s.Rounds) != p.published {
		p.number, p.published = len(s.Rounds), len(s.Rounds)
	}
	p.pane.forgetStale(s)
	if len(s.Rounds) > 0 {
		p.renderRound(s, &s.Rounds[p.number-1])
	}
	kit.Settle(p.holder)
}

func (p *Page) renderRound(s *screen.Snapshot, round *scoring.Round) {
	if len(p.chooser.Options) != len(s.Rounds) || p.chooser.SelectedIndex() != p.number-1 {
		p.chooser.Offer(kit.Labels(s.Rounds, func(r scoring.Round) string { return fmt.Sprint("Round ", r.Number) }), p.number-1)
	}
	p.scenario.Set(s.Rules(p.number).Scenario.Name)
	games, out := round.Progress()
	latest := p.number == len(s.Rounds)
	kit.Reveal(latest && len(out) == games, p.withdraw)
	kit.Reveal(len(round.Warnings) > 0, p.warnings)
	if len(round.Warnings) > 0 {
		p.warnings.SetText(scoring.Count(len(round.Warnings), "warning", "warnings"))
	}
	change := desk.OutOfStep(s.Event)
	kit.Reveal(latest && change != "", p.banner)
	p.outOfStep.Set(change + ". Repair this round, or leave it to take effect from the next.")
	p.tables.render(s, round)
}

// Focus implements screen.Focuser.
func (p *Page) Focus() {
	switch {
	case p.draft.content.Visible():
		kit.Focus(p.draft.grid)
	case p.playing.Visible():
		kit.Focus(p.tables.search)
	default:
		kit.FocusFirst(p.empty)
	}
}

// Key implements screen.Keyed.
func (p *Page) Key(key fyne.KeyName) {
	switch {
	case !p.playing.Visible():
	case key == fyne.KeyReturn && kit.HasFocus(p.pane.content):
		p.pane.save()
	case key == fyne.KeyEscape:
		p.tables.backToSearch(false)
	}
}

func (p *Page) saved() { p.tables.backToSearch(true) }

// Open goes to the slip of a table.
func (p *Page) Open(round, table int) {
	if round < 1 || round > len(p.host.Now.Rounds) {
		return
	}
	if p.draft.draft != nil {
		p.draft.draft = nil
		p.host.OnSay("The draft was dropped, to show the slip.", kit.Warn)
	}
	p.number = round
	p.Render(p.host.Now)
	p.OnDraft()
	p.tables.openNumber(table)
}

// Pair drafts the next round.
func (p *Page) Pair() { p.startDraft("Pairing", desk.Pair) }

// Repair drafts the least change that brings the round being played into step with the field.
func (p *Page) Repair() { p.startDraft("Repairing the round", desk.Repair) }

func (p *Page) startDraft(title string, makeDraft func(*scoring.Event) (desk.Draft, error)) {
	e := p.host.Now.Event
	p.draft.work(title, func() (desk.Draft, error) { return makeDraft(e) })
}

// DraftLabel says what publishing the open draft would do, or is empty when there is none.
func (p *Page) DraftLabel() string { return p.draft.label() }

// Publish saves the open draft.
func (p *Page) Publish() { p.draft.publish() }

// ToggleTotals switches the slip that shows between its board and its totals.
func (p *Page) ToggleTotals() {
	if p.pane.open != nil && p.playing.Visible() {
		p.pane.open.form.ToggleTotals()
	}
}

// HalfTyped counts the slips that have been typed into, and are not in the event file.
func (p *Page) HalfTyped() (n int) {
	for _, kept := range p.pane.halfTyped {
		if kept.tracked == nil {
			n++
		}
	}
	return n
}
