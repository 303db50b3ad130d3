// Package rounds is the screen where rounds are paired and their slips are typed in.
package rounds

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/app/internal/view"
	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/internal/reports"
	"muster/internal/say"
	"muster/scoring"
)

// Page shows a published round, with its tables on the left and a slip on the right, or else a draft.
type Page struct {
	// OnDraft runs when a draft is opened or closed, or anything else on the page changes the next step.
	OnDraft func()

	hub *screen.Hub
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
	band                   *band
	playing, empty, holder *fyne.Container
}

// New makes the Rounds screen. toPrint goes to a report of a round.
func New(hub *screen.Hub, aides slip.Aides, toPrint func(reports.Report, int)) *Page {
	p := &Page{hub: hub, scenario: kit.Caption(""), outOfStep: kit.Paragraph("", kit.Warn), OnDraft: func() {}}
	p.band = newBand(p.lookAtNext, p.AcceptAgreed)
	p.pane = newPane(hub, aides, func() {
		p.tables.backToSearch()
		p.edited()
	}, p.edited)
	p.tables = newTableList(hub, p.pane)
	p.draft = newDraftView(hub, p.HalfTypedTables, func() {
		p.Render(hub.Shown)
		p.OnDraft()
		p.Focus()
	})
	p.chooser = kit.NewSelect(nil, func(i int) {
		p.number = i + 1
		p.Render(hub.Shown)
	})
	p.withdraw = kit.NewButton("Withdraw…", p.askToWithdraw).With(theme.ContentUndoIcon())
	p.warnings = kit.NewButton("", func() {
		title := fmt.Sprintf("Round %d was published with these warnings", p.number)
		kit.Tell(hub.Canvas(), title, strings.Join(hub.Shown.Rounds[p.number-1].Warnings, "\n"))
	})
	p.banner = kit.Band(kit.Amber, kit.Row(kit.Grow(p.outOfStep), kit.NewButton("Repair the round…", p.Repair)))
	// The buttons that come and go are on the left, so that the others keep their places.
	bar := kit.Row(kit.Sized(124, 0, p.chooser), kit.Grow(p.scenario), p.warnings, p.withdraw,
		kit.NewButton("Print…", func() { toPrint(reports.RoundPack, p.number) }).With(theme.DocumentPrintIcon()),
		kit.NewButton("Change seats…", p.reopen).With(theme.DocumentCreateIcon()))
	list, slip := kit.Side(236, kit.Card(p.tables.content)), kit.Card(p.pane.content)
	share := float32(1)
	if teams.On(hub.Shown.Event) {
		// Teams have longer names than players.
		share = 1.25
	}
	p.playing = kit.Grow(kit.Spaced(8, bar, p.banner, kit.Grow(kit.Row(kit.Share(share, list), kit.Share(3.6, slip)))))
	first := desk.PairWord(hub.Shown.Event) + " round 1"
	p.empty = kit.Grow(kit.Card(kit.Empty(theme.GridIcon(), "No round yet",
		"Once the players are in, "+strings.ToLower(first)+". "+
			"You see a draft first, and can change it before it is published.",
		kit.Primary(first, p.Pair), kit.NewButton("Make it by hand…", p.draft.byHand))))
	p.holder = kit.Column(p.playing, p.empty, p.draft.content, p.band.content)
	p.pane.restore(hub.Shown)
	p.draft.resume()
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
	// A round that is published elsewhere does not take a slip from under the cursor.
	if len(s.Rounds) < p.number || len(s.Rounds) != p.published && !kit.HasFocus(p.pane.content) {
		p.number = len(s.Rounds)
	}
	p.published = len(s.Rounds)
	p.pane.follow(s)
	if len(s.Rounds) > 0 {
		p.renderRound(s, &s.Rounds[p.number-1])
	}
	p.renderBand()
	kit.Settle(p.holder)
}

// edited follows a slip being begun or given up, which changes its row and what may be accepted together.
func (p *Page) edited() {
	p.tables.grid.Refresh()
	if p.band.seen.Claims() {
		p.renderBand()
		p.OnDraft()
	}
}

func (p *Page) renderRound(s *screen.Snapshot, round *scoring.Round) {
	if len(p.chooser.Options) != len(s.Rounds) || p.chooser.SelectedIndex() != p.number-1 {
		label := func(r scoring.Round) string { return fmt.Sprint("Round ", r.Number) }
		p.chooser.Offer(kit.Labels(s.Rounds, label), p.number-1)
	}
	games, out := round.Progress()
	latest := p.number == len(s.Rounds)
	about := view.Dotted(formats.Stage(s.Event, p.number), s.Rules(p.number).Scenario.Name)
	if latest {
		p.scenario.Say(about, kit.Ink)
	} else {
		p.scenario.Say(view.Dotted(about, "an earlier round"), kit.Warn)
	}
	kit.Reveal(latest && len(out) == games, p.withdraw)
	kit.Reveal(len(round.Warnings) > 0, p.warnings)
	if len(round.Warnings) > 0 {
		p.warnings.SetText(say.Count(len(round.Warnings), "warning", "warnings"))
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
		p.pane.enter()
	case key == fyne.KeyEscape:
		p.tables.backToSearch()
	}
}

// Undo implements screen.Undoer.
func (p *Page) Undo() bool { return p.playing.Visible() && p.pane.slipShows() && p.pane.open.Undo() }

// Redo implements screen.Undoer.
func (p *Page) Redo() bool { return p.playing.Visible() && p.pane.slipShows() && p.pane.open.Redo() }

// askToWithdraw always asks, since the hall may have read the pairings, and another draft need not be the same.
func (p *Page) askToWithdraw() {
	title, words := fmt.Sprintf("Withdraw round %d?", p.number), "Its pairings are taken back, to be made again."
	if playing := p.pane.inPlay(p.hub.Shown, p.number); len(playing) > 0 {
		title = fmt.Sprintf("Withdraw round %d while it is being played?", p.number)
		words = "What has been entered for " + desk.Tables(playing) + " goes with the round."
	}
	(&kit.Dialog{
		Title: title, Body: kit.Paragraph(words, kit.Ink), OK: "Withdraw", Danger: true, Deliberate: true,
		OnOK: func() error { return p.hub.Do(desk.Withdraw()) }, OnClose: p.Focus,
	}).Show(p.hub.Canvas())
}

func (p *Page) reopen() {
	number := p.number
	p.startDraft("Opening the round", func(e *scoring.Event) (desk.Draft, error) { return desk.Reopen(e, number) })
}

// Open goes to the slip of a table. With round 0 it leaves the page as it is.
func (p *Page) Open(round, table int) {
	if round < 1 || round > len(p.hub.Shown.Rounds) {
		return
	}
	if p.draft.draft != nil {
		p.draft.draft = nil
		p.hub.OnSay("The draft was dropped, to show the slip.", kit.Warn)
	}
	p.number = round
	p.Render(p.hub.Shown)
	p.OnDraft()
	p.tables.openNumber(table)
}

// Pair drafts the next round.
func (p *Page) Pair() { p.startDraft("Pairing", desk.Pair) }

// Repair drafts the least change that brings the round being played into step with the field.
func (p *Page) Repair() { p.startDraft("Repairing the round", desk.Repair) }

func (p *Page) startDraft(title string, makeDraft func(*scoring.Event) (desk.Draft, error)) {
	e := p.hub.Shown.Event
	p.draft.work(title, func() (desk.Draft, error) { return makeDraft(e) })
}

// DraftLabel says what publishing the open draft would do, or is empty when there is none.
func (p *Page) DraftLabel() string { return p.draft.label() }

// Publish saves the open draft.
func (p *Page) Publish() { p.draft.publish() }

// ToggleTotals switches the slip that shows between its board and its totals.
func (p *Page) ToggleTotals() {
	if p.pane.open != nil && p.playing.Visible() {
		p.pane.closeReview()
		p.pane.open.ToggleTotals()
	}
}

// HalfTypedTables names the tables whose slips are begun and not saved, as in "round 2, tables 3 and 5".
// It is empty when there are none.
func (p *Page) HalfTypedTables() string {
	var rounds []string
	for _, round := range p.hub.Shown.Rounds {
		var tables []int
		for _, t := range round.Tables {
			if sh := p.pane.begun[gameKeyOf(round.Number, t)]; sh != nil && sh.tracked == nil {
				tables = append(tables, t.Number)
			}
		}
		if len(tables) > 0 {
			rounds = append(rounds, fmt.Sprintf("round %d, %s", round.Number, desk.Tables(tables)))
		}
	}
	return strings.Join(rounds, "; ")
}
