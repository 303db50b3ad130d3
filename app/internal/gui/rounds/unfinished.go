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
func (p *pane) changed(ds *deskSlip) {
	if way := ds.Values[form.EntryKey]; way != form.ByHand && ds.from == nil {
		p.totals = way == form.TotalsOnly
	}
	was := p.begun[ds.gameKey()] != nil
	delete(p.begun, ds.gameKey())
	if ds.Edited() {
		p.begun[ds.gameKey()] = ds
	}
	if moved := p.track(ds); moved || was != ds.Edited() {
		p.edited()
	}
	p.keep()
	p.renderHead(p.hub.Shown)
}

// unsaved lists the slips that have been begun, and are not in the event file.
func (p *pane) unsaved() (slips []*deskSlip) {
	for _, ds := range p.begun {
		if ds.tracked == nil {
			slips = append(slips, ds)
		}
	}
	return slips
}

// inPlay lists the tables of a round that have been begun, are being followed or have a claim.
func (p *pane) inPlay(s *screen.Snapshot, round int) (tables []int) {
	for _, t := range s.Rounds[round-1].Tables {
		_, claimed := s.SlipClaim(round, t)
		if claimed || p.begun[gameKeyOf(round, t)] != nil || s.Tracked(round, t) != nil {
			tables = append(tables, t.Number)
		}
	}
	return tables
}

// keep sets the unsaved slips aside on disk.
func (p *pane) keep() {
	var slips []halfTyped
	for _, ds := range p.unsaved() {
		slips = append(slips, halfTyped{ds.Round, ds.Players, ds.Names, ds.Rules.Scenario.ID, ds.Values})
	}
	if len(slips) == 0 {
		p.hub.Desk.Keep(desk.UnsavedSlips, nil)
		return
	}
	content, err := json.Marshal(slips)
	if p.hub.Try(err) {
		p.hub.Desk.Keep(desk.UnsavedSlips, content)
	}
}

// restore takes up the slips that were half typed when the event was last open.
func (p *pane) restore(s *screen.Snapshot) {
	var slips []halfTyped
	content, err := p.hub.Desk.Kept(desk.UnsavedSlips)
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
		ds := p.newSlip(s, kept.Round, *table)
		ds.Restore(kept.Values.Clone())
		if ds.Edited() {
			p.begun[ds.gameKey()] = ds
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
	for at, ds := range p.begun {
		switch table := ds.tableIn(s); {
		case table == nil:
			delete(p.begun, at)
			p.trouble = dropped(ds.Names)
			p.keep()
		case !slices.Equal(ds.Names, s.Names(table.Players)):
			ds.Retable(form.TableOf(s.Event, ds.Round, *table, form.AtDesk))
			p.keep()
		case table.Result != nil:
			ds.tracked = nil
		}
	}
	if p.trouble != "" {
		p.hub.OnSay(p.trouble, kit.Warn)
		p.trouble = ""
	}
}

// track writes the progress of a game that is being followed to the event file, and reports whether there was any.
func (p *pane) track(ds *deskSlip) bool {
	progress, err := ds.Progress()
	if p.table.Result != nil {
		// A change to a result is a correction, which counts only once it has a reason.
		progress = nil
	}
	if err == nil && bytes.Equal(progress, ds.tracked) {
		return false
	}
	if err == nil {
		err = p.hub.Desk.Track(ds.Round, ds.Players, progress)
	}
	ds.tracked = progress
	if err != nil {
		ds.tracked = nil
		ds.Warn(fmt.Errorf("This move is on the screen only. %w", err))
	}
	return true
}

// resume gives a slip for the game that the event file has in play at a table.
func (p *pane) resume(s *screen.Snapshot, round int, table scoring.Table) *deskSlip {
	ds := p.newSlip(s, round, table)
	ds.tracked = s.Tracked(round, table)
	if err := ds.Resume(ds.tracked); err != nil {
		ds.Warn(fmt.Errorf("The game that was being followed here could not be taken up again: %w.", err))
	}
	p.begun[ds.gameKey()] = ds
	return ds
}

// discard asks first when the game was being followed, as there is no paper slip to type it from again.
func (p *pane) discard(ds *deskSlip) {
	if ds.tracked == nil {
		p.finish(ds)
		return
	}
	dialog := &kit.Dialog{
		Title: "Discard this game?", OK: "Discard", Danger: true, Deliberate: true,
		Body: kit.Paragraph("All its moves are forgotten. That cannot be undone.", kit.Ink),
	}
	dialog.OnOK = func() error {
		dialog.Close()
		p.finish(ds)
		return nil
	}
	dialog.Show(p.hub.Canvas())
}

// finish forgets what was typed for a game, once it is saved or given up.
func (p *pane) finish(ds *deskSlip) {
	var err error
	if p.begun[ds.gameKey()] != nil && ds.Tracks() {
		err = p.hub.After("", p.hub.Desk.Track(ds.Round, ds.Players, nil))
		ds.tracked = nil
	}
	delete(p.begun, ds.gameKey())
	p.keep()
	p.done()
	p.hub.Try(err)
}
