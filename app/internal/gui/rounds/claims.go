package rounds

import (
	"fmt"
	"strings"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/internal/say"
	"muster/scoring"
)

func (p *pane) hasBegun(round int, players []scoring.PlayerID) bool {
	return p.begun[gameKey{round, players[0]}] != nil
}

// claim gives what waits for the table that shows.
func (p *pane) claim() (desk.SlipClaim, bool) {
	if p.open == nil {
		return desk.SlipClaim{}, false
	}
	table := p.open.tableIn(p.hub.Shown)
	if table == nil {
		return desk.SlipClaim{}, false
	}
	return p.hub.Shown.SlipClaim(p.round, *table)
}

// offerClaim shows the claim of a table that the organiser has come to, unless they have begun its slip.
func (p *pane) offerClaim() {
	if p.hasBegun(p.round, p.table.Players) {
		p.closeReview()
	} else {
		p.openReview()
	}
}

// openReview shows the table's claim as it now is, or its slip when there is none.
func (p *pane) openReview() {
	c, waits := p.claim()
	if !waits {
		p.closeReview()
		return
	}
	read, err := p.hub.Shown.Compare(c)
	if err != nil {
		p.closeReview()
		p.open.Warn(fmt.Errorf("What was sent from a phone cannot be read: %w", err))
		return
	}
	p.review.load(c, read, p.open.Names)
	kit.Reveal(false, p.body)
	kit.Reveal(true, p.review.content)
	p.renderHead(p.hub.Shown)
	p.review.scrollToStart()
}

func (p *pane) closeReview() {
	if !p.review.showing() {
		return
	}
	kit.Reveal(false, p.review.content)
	kit.Reveal(true, p.body)
	if p.open != nil {
		p.renderHead(p.hub.Shown)
	}
}

// renderClaim follows a claim without taking the slip or the cursor from anyone.
func (p *pane) renderClaim() {
	c, waits := p.claim()
	if !waits && !kit.HasFocus(p.review.content) && !kit.HasDialog(p.hub.Canvas()) {
		p.closeReview()
	}
	if p.review.showing() {
		p.review.follow(c, waits, p.open.Names)
		kit.Reveal(false, p.swapSides, p.swapKills)
	}
	kit.Reveal(waits && !p.review.showing(), p.claimButton)
	if !waits {
		return
	}
	if label := "From phones: " + string(c.State()); label != p.claimButton.Text {
		p.claimButton.SetText(label)
	}
}

func (p *pane) lookAtClaim() {
	p.openReview()
	p.focusShown()
}

func (p *pane) backToSlip() {
	p.closeReview()
	p.focusShown()
}

// typeOwn passes a key on to the slip, so that someone who types from paper is never held up by a claim.
func (p *pane) typeOwn(r rune) {
	p.backToSlip()
	if box := kit.FocusedIn(p.content); box != nil {
		box.TypedRune(r)
	}
}

// edit puts a version into the slip's boxes, to be changed and saved as the desk's own.
func (p *pane) edit(version int) {
	sent, err := p.review.seen.Versions[version].Slip()
	p.closeReview()
	if err == nil {
		err = p.open.Retype(sent)
	}
	if err != nil {
		p.open.Warn(err)
	}
	p.focusShown()
}

// take accepts a version as it shows, after a deliberate yes if it has a doubt.
func (p *pane) take(version int) {
	seen, sh, doubts := p.review.seen, p.open, p.review.read.Versions[version].Doubts
	accept := func() {
		switch err := p.hub.After(p.hub.Desk.AcceptVersion(seen, version)); {
		case say.KindOf(err) == desk.Stale:
			p.review.pick(-1)
			p.hub.OnSay(err.Error(), kit.Warn)
		case p.hub.Try(err):
			p.closeReview()
			p.finish(sh)
		}
	}
	if len(doubts) == 0 {
		accept()
		return
	}
	dialog := &kit.Dialog{
		Title: fmt.Sprintf("Accept this odd slip for table %d?", seen.Table), OK: "Yes, accept it", Deliberate: true,
		Body: kit.Paragraph(strings.Join(doubts, "\n"), kit.Warn),
	}
	dialog.OnOK = func() error {
		dialog.Close()
		accept()
		return nil
	}
	dialog.Show(p.hub.Canvas())
}

// claimState is a claim in a table's row.
func claimState(c desk.SlipClaim) kit.Item {
	state := kit.Item{Text: string(c.State()), Tone: kit.Good}
	switch {
	case c.State() == desk.Disputed:
		state.Tone, state.Bold = kit.Bad, true
	case c.State() == desk.Sent:
		state.Tone = kit.Ink
	case c.Singly():
		state.Tone, state.Under = kit.Warn, "check"
	}
	return state
}
