package rounds

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/scoring"
)

// place names a game by its round and its first player, which still holds when it moves to another table.
type place struct {
	round int
	first scoring.PlayerID
}

// sheet is the form of one game, and the result that it was loaded from.
type sheet struct {
	form         *slip.Form
	from         *scoring.Result
	save, revert *kit.Button
	// tracked is the game's progress as the event file has it, or nil.
	tracked json.RawMessage
}

// pane shows one table's slip. A half-typed one is kept while others are looked at.
type pane struct {
	host          *screen.Host
	sheets        slip.Sheets
	saved, edited func()
	habits        slip.Habits
	halfTyped     map[place]*sheet
	open          *sheet
	round         int
	table         scoring.Table

	title, state, why, query     *kit.Text
	swapSides, swapKills, remove *kit.Button
	hostButton                   *kit.Button
	queryBand, body, content     *fyne.Container
}

func newPane(host *screen.Host, sheets slip.Sheets, saved, edited func()) *pane {
	p := &pane{host: host, sheets: sheets, saved: saved, edited: edited, halfTyped: map[place]*sheet{}, body: kit.Grow(kit.Row())}
	p.title, p.state, p.why, p.query = kit.Caption(""), kit.NewText("", kit.Style{}), kit.NewText("", kit.Style{Tone: kit.Muted, Size: kit.Small}), kit.Paragraph("", kit.Warn)
	p.title.Whole = true
	p.swapSides = kit.NewButton("Swap sides", func() {
		p.swap("The sides were swapped on the slip", func(s scoring.Slip) (scoring.Slip, error) { return p.open.form.Rules.Reseat(s, []int{1, 0}) })
	})
	p.swapKills = kit.NewButton("Swap kills", func() {
		p.swap("The kills were swapped on the slip", func(s scoring.Slip) (scoring.Slip, error) {
			s.Kills = scoring.Reorder(s.Kills, []int{1, 0})
			return s, nil
		})
	})
	p.remove, p.hostButton = kit.NewButton("Clear…", p.clear), kit.NewButton("", p.nameHost)
	p.queryBand = kit.Band(kit.Amber, kit.Row(kit.Grow(p.query), kit.NewButton("Settled", func() {
		host.Try(host.After("Settled the query", host.Desk.Settle(p.round, p.table.Number)))
		p.saved()
	})))
	head := kit.Sized(0, 34, kit.Row(p.title, kit.Grow(p.state), p.hostButton, p.swapSides, p.swapKills, p.remove))
	p.content = kit.Column(kit.Spaced(0, head, p.why), p.queryBand, p.body)
	return p
}

// fits reports whether a form is still for the game at its place.
func fits(s *screen.Snapshot, at place, form *slip.Form) bool {
	if at.round != form.Round || at.round > len(s.Rounds) {
		return false
	}
	table, _ := s.Rounds[at.round-1].TableOf(at.first)
	return table != nil && slices.Equal(table.Players, form.Players) && slices.Equal(s.Names(table.Players), form.Names) &&
		reflect.DeepEqual(s.Rules(at.round).Scenario, form.Rules.Scenario)
}

// campaignMoved reports whether a form may have been built from a roster that has changed since.
func campaignMoved(s *screen.Snapshot, form *slip.Form) bool {
	_, campaign := s.Game.(scoring.Campaign)
	return campaign && form.Event != s.Event
}

func (p *pane) here() place { return place{p.round, p.table.Players[0]} }

func (p *pane) show(s *screen.Snapshot, round int, table scoring.Table) {
	p.round, p.table = round, table
	was, rules := p.open, s.Rules(round)
	switch kept := p.halfTyped[p.here()]; {
	case table.IsBye():
		p.open = nil
		words := strings.Join(rules.Explain(table.Result, 0), "\n")
		kit.Put(p.body, kit.Empty(table.Result.Verdict(s.Names(table.Players)), words))
	case kept != nil:
		p.open = kept
	case s.Tracked(round, table) != nil:
		p.open = p.resume(s)
	case was == nil || !fits(s, p.here(), was.form) || campaignMoved(s, was.form) || was.form.Rules.System != rules.System:
		p.open = p.newSheet(s)
	case was.form.Edited || !was.from.Same(table.Result):
		was.load(table.Result)
	}
	if was != nil && was != p.open && !slices.Contains(slices.Collect(maps.Values(p.halfTyped)), was) {
		// Fyne holds on to a form for a minute after it has gone, and would hold that whole snapshot with it.
		was.form.Event = nil
	}
	if p.open != nil {
		p.open.form.Rules = rules
		if p.open != was {
			kit.Put(p.body, p.open.form.Content())
		}
	}
	p.renderHead(s)
}

func (s *sheet) load(result *scoring.Result) {
	s.from = result
	if result == nil {
		s.form.Load(nil)
	} else {
		s.form.Load(&result.Slip)
	}
}

func (p *pane) newSheet(s *screen.Snapshot) *sheet {
	seating := slip.Seating{Rules: s.Rules(p.round), Names: s.Names(p.table.Players), Event: s.Event, Round: p.round, Players: p.table.Players, Habits: &p.habits}
	sh := &sheet{form: slip.NewForm(seating, p.sheets(s.Game)), save: kit.Primary("Save", p.save)}
	at := p.here()
	sh.revert = kit.NewButton("Discard", func() { p.discard(at, sh) })
	sh.form.Actions.Objects = []fyne.CanvasObject{sh.revert, sh.save}
	if p.table.Result != nil {
		sh.load(p.table.Result)
	}
	sh.form.OnChanged = func() {
		if changed := p.track(sh); changed || p.halfTyped[at] == nil {
			p.halfTyped[at] = sh
			p.edited()
		}
		p.renderHead(p.host.Now)
	}
	return sh
}

func (p *pane) renderHead(s *screen.Snapshot) {
	t, profile := p.table, s.Game.Profile()
	editing := p.open != nil && p.open.form.Edited
	p.title.Set(strings.Replace(fmt.Sprint("Table ", t.Number), "Table 0", "Bye", 1))
	switch {
	case s.Locked:
		p.state.Say("The event is locked", kit.Warn)
	case editing && p.open.tracked != nil:
		p.state.Say("In play · every move is kept", kit.Muted)
	case editing:
		p.state.Say("Not saved yet", kit.Warn)
	case t.Result == nil || t.IsBye():
		p.state.Set("")
	case len(t.Result.Flags()) > 0:
		p.state.Say("Saved · "+strings.Join(t.Result.Flags(), " · "), kit.Warn)
	default:
		p.state.Say("Saved", kit.Good)
	}
	why := t.Reason
	if t.Result != nil && p.open != nil && p.open.form.Result != nil && !editing && !t.Result.Same(p.open.form.Result) {
		why = "The slip is as shown, but the game counts otherwise. " + t.Result.Verdict(p.open.form.Names) + ": " + t.Result.Tally()
	}
	p.why.Set(why)
	kit.Reveal(why != "", p.why)
	whole := p.open != nil && p.open.form.Result != nil
	kit.Reveal(p.open != nil && len(t.Players) == 2, p.swapSides)
	kit.Reveal(p.open != nil && profile.Armies, p.swapKills)
	kit.Allow(whole, p.swapSides)
	kit.Allow(whole && p.open.form.Result.Slip.Kills != nil, p.swapKills)
	kit.Reveal(p.open != nil && t.Result != nil, p.remove)
	kit.Reveal(p.open != nil && profile.HostWord != "", p.hostButton)
	if profile.HostWord != "" {
		p.hostButton.SetText(strings.TrimSuffix(profile.HostWord+": "+kit.Style{}.Fit(t.Host, 120), ": ") + "…")
	}
	queries := kit.Labels(s.QueriesAbout(p.round, t.Number), func(q desk.Query) string { return q.Player + " asks: " + q.Words })
	p.query.Set(strings.Join(queries, "\n"))
	kit.Reveal(len(queries) > 0, p.queryBand)
	if p.open != nil {
		kit.Reveal(editing, p.open.revert)
		kit.Allow(!s.Locked && (editing || t.Result == nil), p.open.save)
	}
	kit.Settle(p.content)
}

func (p *pane) focus() {
	if p.open != nil {
		p.open.form.Focus()
	}
}

func (p *pane) save() {
	if p.open == nil {
		return
	}
	form, reason := p.open.form, ""
	if saved := p.table.Result; saved != nil && !form.Edited {
		p.saved()
		return
	} else if saved != nil && saved.Slip.Provisional {
		reason = "The final slip came in"
	}
	if typed, ready := form.Finish(); ready {
		p.record(typed, reason)
	}
}

// record saves a slip for the table. A correction first shows who moves and takes a reason, which starts as the one given.
func (p *pane) record(typed scoring.Slip, reason string) {
	form, at := p.open.form, p.here()
	slips := []scoring.Submission{{Round: p.round, Players: form.Names, Scenario: form.Rules.Scenario.ID, Slip: typed}}
	done := func() { p.finish(at) }
	result, err := form.Rules.Score(typed, len(form.Names))
	if err == nil {
		err = p.host.Do(desk.Record(slips, ""))
	}
	if errors.Is(err, desk.ErrCorrection) {
		why := kit.NewEntry("Such as: mistyped")
		why.Text = reason
		title := fmt.Sprintf("Correct round %d, table %d to \"%s\"", p.round, p.table.Number, result.Verdict(form.Names))
		if err = p.host.Preview(title, "Correct", why, func() desk.Action { return desk.Record(slips, cmp.Or(why.Text, "to be given")) }, done); err == nil {
			return
		}
	}
	if err != nil {
		form.Refuse(err)
		return
	}
	done()
}

// swap turns a half-typed slip round on the form, or corrects a saved one in one step.
func (p *pane) swap(reason string, turn func(scoring.Slip) (scoring.Slip, error)) {
	form := p.open.form
	switch turned, err := turn(form.Result.Slip); {
	case err != nil:
		form.Refuse(err)
	case form.Edited:
		form.Retype(turned)
		form.Focus()
	default:
		p.record(turned, reason)
	}
}

func (p *pane) clear() {
	why, round, number, at := kit.NewEntry("Such as: wrong table"), p.round, p.table.Number, p.here()
	p.host.Try(p.host.Preview(fmt.Sprintf("Clear the result of round %d, table %d", round, number), "Clear", why,
		func() desk.Action { return desk.ClearResult(round, number, why.Text) }, func() { p.finish(at) }))
}

func (p *pane) nameHost() {
	name, round, number := kit.Filled(p.table.Host), p.round, p.table.Number
	(&kit.Dialog{Title: fmt.Sprintf("The %s of table %d", p.host.Now.Game.Profile().HostWord, number), OK: "Save", Body: kit.Field("Name", name),
		OnOK: func() error { return p.host.Do(desk.SetHost(round, number, name.Text)) }}).Show(p.host.Canvas())
}
