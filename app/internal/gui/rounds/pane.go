package rounds

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/app/internal/view"
	"muster/internal/form"
	"muster/scoring"
)

// gameKey names a game by its round and its first player, which still holds when it moves to another table.
type gameKey struct {
	round int
	first scoring.PlayerID
}

func gameKeyOf(round int, t scoring.Table) gameKey { return gameKey{round, t.Players[0]} }

// deskSlip is the slip of one game, and the result that it was loaded from.
type deskSlip struct {
	*slip.View
	from                 *scoring.Result
	save, discard, later *kit.Button
	// tracked is the game's progress as the event file has it, or nil.
	tracked json.RawMessage
}

func (ds *deskSlip) gameKey() gameKey { return gameKey{ds.Round, ds.Players[0]} }

// tableIn gives the slip's table, or nil when the event no longer has that game with that scenario.
func (ds *deskSlip) tableIn(s *screen.Snapshot) *scoring.Table {
	if ds.Round > len(s.Rounds) || s.Rules(ds.Round).Scenario.ID != ds.Rules.Scenario.ID {
		return nil
	}
	table, _ := s.Rounds[ds.Round-1].TableOf(ds.Players[0])
	if table == nil || !slices.Equal(table.Players, ds.Players) {
		return nil
	}
	return table
}

// pane shows one table's slip. Those that have been begun are kept while others are looked at.
type pane struct {
	hub          *screen.Hub
	aides        slip.Aides
	done, edited func()
	// totals is whether the last slip was typed as its totals alone, so that the next starts the same way.
	totals bool
	begun  map[gameKey]*deskSlip
	// trouble is something to say at the next render.
	trouble string
	// open is nil for a bye, and while no slip shows. round and table are what was last shown.
	open  *deskSlip
	round int
	table scoring.Table
	rated ratings

	title, why, query            *kit.Text
	swapSides, swapKills, remove *kit.Button
	hostButton, claimButton      *kit.Button
	review                       *review
	names, head                  *fyne.Container
	queryBand, body, content     *fyne.Container
}

func newPane(hub *screen.Hub, aides slip.Aides, done, edited func()) *pane {
	p := &pane{hub: hub, aides: aides, done: done, edited: edited, begun: map[gameKey]*deskSlip{}}
	p.title, p.query = kit.Title(""), kit.Paragraph("", kit.Warn)
	p.why = kit.NewText("", kit.Style{Tone: kit.Muted, Size: kit.Small})
	p.title.Whole = true
	p.swapSides, p.swapKills = kit.NewButton("Swap sides", p.turnSides), kit.NewButton("Swap kills", p.turnKills)
	p.remove, p.hostButton = kit.NewButton("Clear…", p.clear), kit.NewButton("", p.nameHost)
	p.queryBand = kit.Band(kit.Amber, kit.Row(kit.Grow(p.query), kit.NewButton("Settled", func() {
		hub.Try(hub.After("Settled the query", hub.Desk.Settle(p.round, p.table.Number)))
		p.done()
	})))
	p.names, p.body = kit.Grow(kit.Row()), kit.Grow(kit.Row())
	p.review, p.claimButton = newReview(p), kit.NewButton("", p.lookAtClaim)
	heading := kit.Row(p.title, kit.Sized(6, 34, kit.Row()), p.names,
		p.claimButton, p.hostButton, p.swapSides, p.swapKills, p.remove)
	p.head = kit.Spaced(0, heading, p.why)
	p.content = kit.Spaced(6, p.head, p.queryBand, p.body, p.review.content)
	return p
}

// blank shows no slip, and says why.
func (p *pane) blank(title, advice string) {
	p.showInstead(kit.Empty(theme.SearchIcon(), title, advice))
}

// showInstead shows something else where the slip would be.
func (p *pane) showInstead(other fyne.CanvasObject) {
	p.leave(nil)
	p.closeReview()
	kit.Reveal(false, p.head, p.queryBand)
	kit.Put(p.body, other)
	kit.Settle(p.content)
}

// leave makes another slip the open one.
func (p *pane) leave(next *deskSlip) {
	if was := p.open; was != nil && was != next && p.begun[was.gameKey()] != was {
		// Fyne holds on to a slip for a minute after it has gone, and would hold that whole snapshot with it.
		was.Release()
	}
	if next != nil && next != p.open {
		kit.Put(p.body, next.Content())
	}
	p.open = next
}

func (p *pane) show(s *screen.Snapshot, round int, table scoring.Table) {
	p.round, p.table = round, table
	at, was := gameKeyOf(round, table), p.open
	switch {
	case table.IsBye():
		p.blank(table.Result.Verdict(s.Names(table.Players)), strings.Join(s.Rules(round).Explain(table.Result, 0), "\n"))
		return
	case p.begun[at] != nil:
		p.leave(p.begun[at])
	case s.Tracked(round, table) != nil:
		p.leave(p.resume(s, round, table))
	case p.open == nil || p.open.gameKey() != at || p.open.tableIn(s) == nil:
		p.leave(p.newSlip(s, round, table))
	case p.open.Edited() || !p.open.from.Same(table.Result):
		p.load(p.open, table.Result)
	}
	if p.open.Event != s.Event {
		p.open.Retable(form.TableOf(s.Event, round, table, form.AtDesk))
	}
	p.renderNames(s.Names(table.Players))
	if p.open != was {
		p.offerClaim()
	}
	p.renderHead(s)
}

func (p *pane) load(ds *deskSlip, result *scoring.Result) {
	ds.from = result
	if result != nil && !form.IsStandIn(result.Slip) {
		ds.Load(&result.Slip)
		return
	}
	ds.Load(nil)
	if p.totals && !ds.Rules.Plain() {
		ds.Start(form.EntryKey, form.TotalsOnly)
	}
}

func (p *pane) newSlip(s *screen.Snapshot, round int, table scoring.Table) *deskSlip {
	ds := &deskSlip{View: slip.New(form.TableOf(s.Event, round, table, form.AtDesk), p.aides(s.Game))}
	ds.save, ds.later = kit.Primary("Save", ds.Save), kit.NewButton("Count as a draw for now", p.drawForNow)
	ds.discard = kit.NewButton("Discard", func() { p.discard(ds) })
	ds.Actions.Objects = []fyne.CanvasObject{ds.later, ds.discard, ds.save}
	p.load(ds, table.Result)
	ds.OnSave = func(typed scoring.Slip) { p.save(ds, typed) }
	ds.OnChanged = func() { p.changed(ds) }
	return ds
}

// renderNames gives two players' names large. Any more are named over their columns.
func (p *pane) renderNames(names []string) {
	if len(names) > 2 {
		kit.Put(p.names, kit.NewText(strings.Join(names, ", "), kit.Style{Size: kit.Large}))
		return
	}
	var runs []kit.Run
	for seat, name := range names {
		if seat > 0 {
			runs = append(runs, kit.Run{Text: "v", Style: kit.Style{Tone: kit.Muted, Size: kit.Large}})
		}
		style := kit.Style{Tone: screen.SeatTone(seat + 1), Size: kit.Heading, Bold: true}
		runs = append(runs, kit.Run{Text: name, Style: style})
	}
	kit.Put(p.names, kit.NewRuns(runs...))
}

// standing says whether the slip that shows is in the event file.
func (p *pane) standing(s *screen.Snapshot) (string, kit.Tone) {
	switch result := p.table.Result; {
	case s.Locked:
		return "The event is locked", kit.Warn
	case p.open.tracked != nil:
		return "In play · every move is kept", kit.Muted
	case p.open.Edited():
		return "Not saved yet", kit.Warn
	case result == nil:
		return "", kit.Muted
	case form.IsStandIn(result.Slip):
		return "A draw for now", kit.Warn
	case len(result.Flags()) > 0:
		return "Saved · " + strings.Join(result.Flags(), " · "), kit.Warn
	}
	return "Saved", kit.Good
}

func (p *pane) renderHead(s *screen.Snapshot) {
	t, typed := p.table, p.open.State.Result
	kit.Reveal(true, p.head)
	p.title.Set(fmt.Sprint("Table ", t.Number))
	p.open.Status.Say(p.standing(s))
	why := t.Reason
	if t.Result != nil && typed != nil && !p.open.Edited() && !t.Result.Same(typed) {
		counted := t.Result.Verdict(p.open.Names) + ": " + t.Result.Tally()
		why = "The slip is as shown, but the game counts otherwise. " + counted
	}
	p.rated.follow(s.Event, p.round)
	why = view.Dotted(p.rated.Sentence(t.Players), why)
	p.why.Set(why)
	kit.Reveal(why != "", p.why)
	asks := func(q desk.Query) string { return q.Player + " asks: " + q.Words }
	queries := kit.Labels(s.QueriesAbout(p.round, t.Number), asks)
	p.query.Set(strings.Join(queries, "\n"))
	kit.Reveal(len(queries) > 0, p.queryBand)
	p.renderButtons(s)
	p.renderClaim()
	kit.Settle(p.content)
}

func (p *pane) renderButtons(s *screen.Snapshot) {
	ds, t, word := p.open, p.table, s.Game.Profile().HostWord
	typed, editing := ds.State.Result, ds.Edited()
	kit.Reveal(typed != nil && len(t.Players) == 2, p.swapSides)
	if typed != nil {
		p.swapKills.SetText(p.open.Say("Swap kills"))
	}
	kit.Reveal(typed != nil && typed.Slip.Kills != nil, p.swapKills)
	kit.Reveal(t.Result != nil, p.remove)
	kit.Reveal(word != "", p.hostButton)
	if t.Host != "" {
		word += ": " + kit.Style{}.Fit(t.Host, 120)
	}
	if p.hostButton.Text != word+"…" {
		p.hostButton.SetText(word + "…")
	}
	_, drawable := ds.StandIn()
	kit.Reveal(drawable && t.Result == nil && !editing, ds.later)
	kit.Reveal(editing, ds.discard)
	kit.Reveal(editing || t.Result == nil, ds.save)
}

// focus opens the table that shows: at its claim if one waits, or else in its slip.
func (p *pane) focus() {
	if p.open != nil {
		p.offerClaim()
		p.focusShown()
	}
}

func (p *pane) focusShown() {
	if p.review.showing() {
		kit.Focus(p.review.stop)
	} else {
		p.open.Focus()
	}
}

// slipShows reports whether there is a slip, with no claim in front of it.
func (p *pane) slipShows() bool { return p.open != nil && !p.review.showing() }

func (p *pane) enter() {
	if p.slipShows() {
		p.open.Enter()
	}
}

func (p *pane) nameHost() {
	name, round, number := kit.Filled(p.table.Host), p.round, p.table.Number
	(&kit.Dialog{
		Title: fmt.Sprintf("The %s of table %d", p.hub.Shown.Game.Profile().HostWord, number),
		OK:    "Save", Body: kit.Field("Name", name),
		OnOK: func() error { return p.hub.Do(desk.SetHost(round, number, name.Text)) },
	}).Show(p.hub.Canvas())
}
