// Package public is what players may use: the view for the shared laptop, from
// which nothing can be changed, and the page for trying "what if".
package public

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/app/internal/view"
)

// View is the players' view. It fills the whole window.
type View struct {
	hub   *screen.Hub
	leave func()
	hall  *view.Hall

	name, progress *kit.Text
	message, clock *kit.Text
	messageBand    *fyne.Container
	finder         *finder
	standings      *standings
	trial          *trial
	book           *screen.Book
	content        *fyne.Container
	idle           idleness
	stop           func()
}

// part is a tab of the view. It is given what players may see, and never the event.
type part interface {
	screen.Focuser
	Content() fyne.CanvasObject
	draw(*view.Hall)
}

// leaf makes a part a page of the view's book.
type leaf struct {
	part
	of *View
}

func (l leaf) Render(*screen.Snapshot) { l.draw(l.of.hall) }

// New makes the players' view. leave runs once the organiser has asked to leave it.
func New(hub *screen.Hub, aides slip.Aides, leave func()) *View {
	v := &View{hub: hub, leave: leave, trial: newTrial(aides)}
	v.name, v.progress = kit.NewText("", bannerStyle), kit.NewText("", kit.Style{Tone: kit.RailInk})
	out, flag := "Organiser…", flagger(v.flag)
	if hub.Desk.ReadOnly {
		out, flag = "Close", nil
	}
	v.finder = newFinder(flag, aides, hub.Window)
	v.standings = newStandings(func(id view.PlayerID) {
		v.book.Tabs.Choose(0)
		v.finder.show(id)
	})
	tabs := []screen.Tab{
		{Title: "Find yourself", Page: leaf{v.finder, v}},
		{Title: "Standings", Page: leaf{v.standings, v}},
		v.bracketTab(),
		{Title: "What if", Page: leaf{v.trial, v}},
	}
	if view.Public(hub.Shown).Teams {
		matches, ranks := newMatchList(), newTeamRanks()
		matches.grid.OnRune, ranks.grid.OnRune = v.searchFrom, v.searchFrom
		tabs = slices.Insert(tabs, 1,
			screen.Tab{Title: "Matches", Page: leaf{matches, v}}, screen.Tab{Title: "Teams", Page: leaf{ranks, v}})
	}
	v.book = screen.NewBook(tabs...)
	// The next in the queue can just start typing.
	v.finder.player.games.OnRune = v.searchFrom
	v.standings.grid.OnRune = v.searchFrom
	v.message = heading("", kit.Large, kit.Ink)
	v.messageBand = kit.Band(kit.Amber, v.message)
	body := kit.Column(v.messageBand, kit.Grow(v.book.Content()))
	v.clock = kit.NewText("", kit.Style{Tone: kit.RailInk, Size: kit.Large, Bold: true, Align: fyne.TextAlignTrailing})
	corner := kit.Spaced(0, kit.Row(kit.Sized(240, 0, v.clock), kit.NewButton(out, v.AskToLeave)))
	v.content = frame(v.name, v.progress, corner, body)
	v.Render(hub.Shown)
	v.stop = hub.Every(time.Second, func() func() { return v.watch })
	return v
}

// Content implements screen.Page.
func (v *View) Content() fyne.CanvasObject { return v.content }

// Render implements screen.Page.
func (v *View) Render(s *screen.Snapshot) {
	v.hall = new(view.Public(s))
	line := v.hall.Progress
	if v.hub.Desk.ReadOnly {
		line += " · read-only"
	}
	v.name.Set(v.hall.Name)
	v.progress.Set(line)
	v.tellTime()
	v.message.Set(v.hall.Message)
	kit.Reveal(v.hall.Message != "", v.messageBand)
	had := kit.HasFocus(v.content)
	v.book.Render(s)
	// What had the keyboard may have gone with the change.
	kit.Settle(v.content)
	if had && !kit.HasFocus(v.content) {
		v.Focus()
	}
}

// tellTime shows the clock while a round is in play.
func (v *View) tellTime() {
	words, tone := "", kit.RailInk
	if round, _ := v.hall.Round(v.hall.Published); len(round.Out) > 0 {
		reading := v.hall.Clock.Read(v.hub.Desk.Now())
		words = reading.State + "  " + reading.Minutes
		if reading.Urgent {
			tone = kit.Gold
		}
	}
	v.clock.Say(words, tone)
}

// Focus implements screen.Focuser.
func (v *View) Focus() { v.book.Focus() }

// Key implements screen.Keyed. Escape goes back to the search, and never out of the view.
func (v *View) Key(key fyne.KeyName) {
	if key == fyne.KeyEscape {
		v.toSearch()
	} else if v.hub.Canvas().Focused() == nil {
		// A click on bare paper takes the keyboard away. A key comes before its letter, which is thus not lost.
		v.Focus()
		v.book.Key(key)
	}
}

// Turn goes to the next tab, or with -1 the one before.
func (v *View) Turn(by int) { v.book.Turn(by) }

func (v *View) flag(player string, round, table int, words string) error {
	return v.hub.After("", v.hub.Desk.Flag(player, round, table, words))
}

func (v *View) toSearch() {
	v.book.Tabs.Choose(0)
	v.finder.startAgain()
}

func (v *View) searchFrom(r rune) {
	if r != ' ' {
		v.toSearch()
		v.finder.names.Search.TypedRune(r)
	}
}

// clearOverlays takes away every dialog and any open drop-down list.
func (v *View) clearOverlays() {
	canvas := v.hub.Canvas()
	kit.CloseDialogs(canvas)
	for _, overlay := range canvas.Overlays().List() {
		canvas.Overlays().Remove(overlay)
	}
}

// Close stops the view's timer.
func (v *View) Close() { v.stop() }
