package public

import (
	"time"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/slip"
	"muster/app/internal/view"
)

// idleLimit is how long the view waits for a player who may have walked away.
const idleLimit = 90 * time.Second

// pose is all that a player can alter by key or click. Fyne reports no input
// to anyone but the widget that takes it, so use is told from a change of pose.
type pose struct {
	focused      fyne.Focusable
	overlay      fyne.CanvasObject
	typed        string
	chosen, tab  int
	player       view.PlayerID
	form         *slip.View
	rules, recap fyne.Position
}

type idleness struct {
	pose  pose
	since time.Time
	// rested is true from a return to the search until the next use.
	rested bool
}

func (v *View) pose() pose {
	canvas := v.hub.Canvas()
	p := pose{
		focused: canvas.Focused(), overlay: canvas.Overlays().Top(), tab: v.book.Tabs.Chosen,
		player: v.finder.player.id, rules: v.finder.rules.Offset, recap: v.finder.player.game.scroll.Offset,
	}
	if v.trial.sample != nil {
		p.form = v.trial.sample.Form
	}
	switch control := p.focused.(type) {
	case *kit.Entry:
		p.typed, p.chosen = control.Text, v.finder.names.Grid.Chosen
	case *kit.Cell:
		p.typed = control.Text
	case *kit.Select:
		p.typed = control.Selected
	case *kit.Grid:
		p.chosen = control.Chosen
	}
	return p
}

// watch returns to the search when nobody has used the view for a while, leaving nothing of the last player.
func (v *View) watch() {
	v.tellTime()
	now, pose := v.hub.Desk.Now(), v.pose()
	if pose != v.idle.pose || v.idle.since.IsZero() {
		v.idle = idleness{pose: pose, since: now}
	}
	if v.idle.rested || now.Sub(v.idle.since) < idleLimit {
		return
	}
	v.clearOverlays()
	v.toSearch()
	v.trial.forget()
	v.standings.forget()
	v.finder.rules.ScrollToTop()
	v.idle = idleness{pose: v.pose(), since: now, rested: true}
}
