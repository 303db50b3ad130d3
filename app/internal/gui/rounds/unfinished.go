package rounds

import (
	"bytes"
	"fmt"
	"maps"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
)

// forgetStale drops the half-typed slips of games that are no longer there. A game whose result came from elsewhere is no longer in play.
func (p *pane) forgetStale(s *screen.Snapshot) {
	maps.DeleteFunc(p.halfTyped, func(at place, kept *sheet) bool { return !fits(s, at, kept.form) })
	for at, kept := range p.halfTyped {
		if table, _ := s.Rounds[at.round-1].TableOf(at.first); table.Result != nil {
			kept.tracked = nil
		}
	}
}

// track writes the progress of a game that is being followed to the event file, and reports whether there was any to write.
func (p *pane) track(sh *sheet) bool {
	progress, err := sh.form.Progress()
	if p.table.Result != nil {
		// A change to a result is a correction, which counts only once it has a reason.
		progress = nil
	}
	if err == nil && bytes.Equal(progress, sh.tracked) {
		return false
	}
	if err == nil {
		err = p.host.Desk.Track(sh.form.Round, sh.form.Players, progress)
	}
	sh.tracked = progress
	if err != nil {
		sh.tracked = nil
		sh.form.Refuse(fmt.Errorf("This move is on the screen only. %w", err))
	}
	return true
}

// resume gives a sheet for the game that the event file has in play at the table.
func (p *pane) resume(s *screen.Snapshot) *sheet {
	sh := p.newSheet(s)
	sh.tracked = s.Tracked(p.round, p.table)
	sh.form.Resume(sh.tracked)
	p.halfTyped[p.here()] = sh
	return sh
}

// discard asks first when the game was being followed, as there is no paper slip to type it from again.
func (p *pane) discard(at place, sh *sheet) {
	if sh.tracked == nil {
		p.finish(at)
		return
	}
	dialog := &kit.Dialog{Title: "Discard this game?", OK: "Discard", Danger: true, Body: kit.Paragraph("All its moves are forgotten. That cannot be undone.", kit.Ink)}
	dialog.OnOK = func() error {
		dialog.Close()
		p.finish(at)
		return nil
	}
	dialog.Show(p.host.Canvas())
}

// finish forgets what was typed for a game, once it is saved or given up.
func (p *pane) finish(at place) {
	var err error
	if sh := p.halfTyped[at]; sh != nil && sh.form.Tracks() {
		err = p.host.After("", p.host.Desk.Track(at.round, sh.form.Players, nil))
		sh.tracked = nil
	}
	delete(p.halfTyped, at)
	p.saved()
	p.host.Try(err)
}
