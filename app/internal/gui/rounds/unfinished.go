package rounds

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/form"
	"muster/internal/say"
	"muster/scoring"
)

// halfTyped is a slip as it is kept beside the event, to outlast closing and a crash.
// It has the names as well as the ids, since an id can come to mean someone else.
type halfTyped struct {
	Round    int                `json:"round"`
	Players  []scoring.PlayerID `json:"players"`
	Names    []string           `json:"names"`
	Scenario string             `json:"scenario"`
	Values   form.Values        `json:"values"`
}

// changed follows an edit to a slip.
func (p *pane) changed(sh *sheet) {
	if way := sh.Values[form.EntryKey]; way != form.ByHand && sh.from == nil {
		p.totals = way == form.TotalsOnly
	}
	was := p.begun[sh.place()] != nil
	delete(p.begun, sh.place())
	if sh.Edited() {
		p.begun[sh.place()] = sh
	}
	if moved := p.track(sh); moved || was != sh.Edited() {
		p.edited()
	}
	p.keep()
	p.renderHead(p.host.Now)
}

// unsaved lists the slips that have been begun, and are not in the event file.
func (p *pane) unsaved() (sheets []*sheet) {
	for _, sh := range p.begun {
		if sh.tracked == nil {
			sheets = append(sheets, sh)
		}
	}
	return sheets
}

// inPlay lists the tables of a round that have been begun, are being followed or have a claim.
func (p *pane) inPlay(s *screen.Snapshot, round int) (tables []int) {
	for _, t := range s.Rounds[round-1].Tables {
		_, claimed := s.SlipClaim(round, t)
		if claimed || p.begun[placeOf(round, t)] != nil || s.Tracked(round, t) != nil {
			tables = append(tables, t.Number)
		}
	}
	return tables
}

// keep sets the unsaved slips aside on disk.
func (p *pane) keep() {
	var slips []halfTyped
	for _, sh := range p.unsaved() {
		slips = append(slips, halfTyped{sh.Round, sh.Players, sh.Names, sh.Rules.Scenario.ID, sh.Values})
	}
	if len(slips) == 0 {
		p.host.Desk.Keep(desk.UnsavedSlips, nil)
		return
	}
	content, err := json.Marshal(slips)
	if p.host.Try(err) {
		p.host.Desk.Keep(desk.UnsavedSlips, content)
	}
}

// restore takes up the slips that were half typed when the event was last open.
func (p *pane) restore(s *screen.Snapshot) {
	var slips []halfTyped
	content, err := p.host.Desk.Kept(desk.UnsavedSlips)
	if err == nil && content != nil {
		err = json.Unmarshal(content, &slips)
	}
	if err != nil {
		p.trouble = fmt.Sprintf("The slips that were half typed could not be read: %v.", err)
		return
	}
	for _, kept := range slips {
		table := kept.tableIn(s)
		if table == nil {
			p.trouble = dropped(kept.Names)
			continue
		}
		sh := p.newSheet(s, kept.Round, *table)
		sh.Restore(kept.Values.Clone())
		if sh.Edited() {
			p.begun[sh.place()] = sh
		}
	}
	if p.trouble != "" {
		p.keep()
	}
}

func (h halfTyped) tableIn(s *screen.Snapshot) *scoring.Table {
	if h.Round < 1 || h.Round > len(s.Rounds) || len(h.Players) == 0 || s.Rules(h.Round).Scenario.ID != h.Scenario {
		return nil
	}
	table, _ := s.Rounds[h.Round-1].TableOf(h.Players[0])
	if table == nil || table.IsBye() || !slices.Equal(s.Names(table.Players), h.Names) {
		return nil
	}
	return table
}

func dropped(names []string) string {
	return "The half-typed slip of " + say.List(names) + " was dropped, as that game has changed."
}

// follow drops the begun slips of games that are no longer there, and says so.
// A game whose result came from elsewhere is no longer in play.
func (p *pane) follow(s *screen.Snapshot) {
	for at, sh := range p.begun {
		switch table := sh.tableIn(s); {
		case table == nil:
			delete(p.begun, at)
			p.trouble = dropped(sh.Names)
			p.keep()
		case !slices.Equal(sh.Names, s.Names(table.Players)):
			sh.Retable(form.TableOf(s.Event, sh.Round, *table, form.AtDesk))
			p.keep()
		case table.Result != nil:
			sh.tracked = nil
		}
	}
	if p.trouble != "" {
		p.host.OnSay(p.trouble, kit.Warn)
		p.trouble = ""
	}
}

// track writes the progress of a game that is being followed to the event file, and reports whether there was any.
func (p *pane) track(sh *sheet) bool {
	progress, err := sh.Progress()
	if p.table.Result != nil {
		// A change to a result is a correction, which counts only once it has a reason.
		progress = nil
	}
	if err == nil && bytes.Equal(progress, sh.tracked) {
		return false
	}
	if err == nil {
		err = p.host.Desk.Track(sh.Round, sh.Players, progress)
	}
	sh.tracked = progress
	if err != nil {
		sh.tracked = nil
		sh.Warn(fmt.Errorf("This move is on the screen only. %w", err))
	}
	return true
}

// resume gives a sheet for the game that the event file has in play at a table.
func (p *pane) resume(s *screen.Snapshot, round int, table scoring.Table) *sheet {
	sh := p.newSheet(s, round, table)
	sh.tracked = s.Tracked(round, table)
	if err := sh.Resume(sh.tracked); err != nil {
		sh.Warn(fmt.Errorf("The game that was being followed here could not be taken up again: %w.", err))
	}
	p.begun[sh.place()] = sh
	return sh
}

// discard asks first when the game was being followed, as there is no paper slip to type it from again.
func (p *pane) discard(sh *sheet) {
	if sh.tracked == nil {
		p.finish(sh)
		return
	}
	dialog := &kit.Dialog{
		Title: "Discard this game?", OK: "Discard", Danger: true, Deliberate: true,
		Body: kit.Paragraph("All its moves are forgotten. That cannot be undone.", kit.Ink),
	}
	dialog.OnOK = func() error {
		dialog.Close()
		p.finish(sh)
		return nil
	}
	dialog.Show(p.host.Canvas())
}

// finish forgets what was typed for a game, once it is saved or given up.
func (p *pane) finish(sh *sheet) {
	var err error
	if p.begun[sh.place()] != nil && sh.Tracks() {
		err = p.host.After("", p.host.Desk.Track(sh.Round, sh.Players, nil))
		sh.tracked = nil
	}
	delete(p.begun, sh.place())
	p.keep()
	p.done()
	p.host.Try(err)
}
