package rounds

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/say"
)

// band says what has come from phones. It is one line under the rest of the screen, and stays while phones are on,
// so that nothing shifts when a claim arrives.
type band struct {
	// seen is what it last said.
	seen           desk.Waiting
	agreed, others *kit.Text
	look, accept   *kit.Button
	content        *fyne.Container
}

func newBand(look, accept func()) *band {
	b := &band{
		agreed: kit.Label(""), others: kit.NewText("", kit.Style{Bold: true}),
		look: kit.NewButton("Look at the next", look), accept: kit.NewButton("Accept agreed (Ctrl+G)", accept),
	}
	b.agreed.Bold = true
	title := kit.Label("From phones")
	title.Tone = kit.Muted
	b.content = kit.Band(kit.Wash, kit.Row(title, b.agreed, kit.Grow(b.others), b.look, b.accept))
	b.content.Hide()
	return b
}

func (b *band) render(s *screen.Snapshot, w desk.Waiting) {
	b.seen = w
	others, tone := w.Others(), kit.Muted
	if len(w.Disputed)+len(w.Single)+len(w.Queries) > 0 {
		tone = kit.Warn
	}
	agreed := ""
	switch {
	case w.Agreed != "" && len(others) > 0:
		agreed = w.Agreed + " agreed  ·"
	case w.Agreed != "":
		agreed = w.Agreed + " agreed"
	case len(others) == 0:
		others = []string{"Nothing waits"}
	}
	b.agreed.Say(agreed, kit.Good)
	b.others.Say(strings.Join(others, " · "), tone)
	_, more := w.Next(desk.Spot{})
	kit.Allow(more, b.look)
	kit.Allow(w.Agreed != "" && !s.Locked, b.accept)
	kit.Reveal(s.Phones.On || w.Claims(), b.content)
	kit.Settle(b.content)
}

func (p *Page) waiting() desk.Waiting { return p.hub.Shown.Waiting(p.pane.hasBegun) }

func (p *Page) renderBand() { p.band.render(p.hub.Shown, p.waiting()) }

// AcceptAgreed accepts what the band shows to be agreed. From another screen it only brings the band into view.
func (p *Page) AcceptAgreed() {
	switch w := p.waiting(); {
	case w.Agreed == "":
		p.hub.OnSay("Nothing from phones waits to be accepted together.", kit.Muted)
	case kit.Showing(p.band.content):
		p.accept(p.band.seen)
	default:
		p.hub.OnOpenSlip(0, 0)
		p.hub.OnSay("Ctrl+G again accepts "+w.Agreed+".", kit.Muted)
	}
}

// accept leaves the cursor where it is, unless that place has gone with the claims.
func (p *Page) accept(seen desk.Waiting) {
	err := p.hub.After(p.hub.Desk.AcceptSeen(seen))
	if say.KindOf(err) == desk.Stale {
		p.hub.OnSay(err.Error(), kit.Warn)
		return
	}
	if !p.hub.Try(err) {
		return
	}
	if _, waits := p.pane.claim(); !waits && kit.HasFocus(p.pane.review.content) {
		p.tables.backToSearch()
		p.pane.closeReview()
	}
	if kit.HasFocus(p.band.content) || kit.FocusedIn(p.holder) == nil {
		p.Focus()
	}
}

func (p *Page) lookAtNext() {
	var after desk.Spot
	if p.pane.review.showing() || p.pane.queryBand.Visible() {
		after = desk.Spot{Round: p.pane.round, Table: p.pane.table.Number}
	}
	if next, found := p.band.seen.Next(after); found {
		p.Open(next.Round, next.Table)
	}
}

// Step gives the next step that claims call for: its words, and what it does. The words are empty when there is none.
func (p *Page) Step() (string, func()) {
	w := p.waiting()
	open := func(verb string, at desk.Spot) (string, func()) {
		return fmt.Sprintf("%s table %d", verb, at.Table), func() { p.hub.OnOpenSlip(at.Round, at.Table) }
	}
	switch {
	case p.hub.Shown.Locked:
	case w.Agreed != "":
		return "Accept " + w.Agreed, func() { p.accept(w) }
	case len(w.Disputed) > 0:
		return open("Settle", w.Disputed[0])
	case len(w.Single) > 0:
		return open("Check", w.Single[0])
	}
	return "", nil
}
