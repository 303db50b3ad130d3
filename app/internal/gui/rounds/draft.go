package rounds

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/app/internal/view"
	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/internal/say"
	"muster/scoring"
)

// draftView shows a round before it is published, or a change to one, with its reasons and warnings.
type draftView struct {
	hub *screen.Hub
	// changed runs when the draft is opened, edited or closed.
	changed   func()
	halfTyped func() string
	// onPaper is a round being taken down by hand, kept if its dialog is closed too soon.
	onPaper desk.PaperRound
	// kept is the draft that was last set aside, and dropped why one from an earlier run was not taken up.
	kept    *desk.Draft
	dropped error
	// draft is nil when there is none.
	draft *desk.Draft
	event *scoring.Event
	ranks map[scoring.PlayerID]scoring.Standing
	rated ratings
	// tables are the rows, the byes first, and seats is the most at any of them.
	tables []scoring.Table
	seats  int
	checks []say.Message
	// picked is the player whose name has been clicked, or 0.
	picked scoring.PlayerID
	// opening is true until a draft that has just been opened is shown.
	opening bool
	search  *kit.Entry
	hint    *kit.Text
	// In a team event the rows are matches.
	matches   []teams.Match
	teamRanks map[scoring.TeamID]teams.Standing

	title, why, warnings *kit.Text
	// pictured is the round's board under its name, for a last look before it is published.
	pictured *fyne.Container
	scenario *kit.Text
	board    *slip.Picture
	// heads is over why, and changes has what a change to a published round takes away and adds.
	heads                          *kit.Text
	changes                        *fyne.Container
	grid                           *kit.Grid
	lock, again, hand, join, runBy *kit.Button
	teamSwap                       *kit.Button
	content                        *fyne.Container
}

func newDraftView(hub *screen.Hub, halfTyped func() string, changed func()) *draftView {
	v := &draftView{
		hub: hub, halfTyped: halfTyped, changed: changed, title: kit.Title(""),
		why: kit.Paragraph("", kit.Ink), warnings: kit.Paragraph("", kit.Warn),
		heads: sideHeading(""), changes: kit.Spaced(2),
	}
	v.grid = kit.NewGrid(v.row)
	v.search, v.hint = kit.NewEntry("Find a player"), kit.NewText("", kit.Style{Tone: kit.Muted})
	v.search.OnChanged, v.search.OnKey = func(string) { v.find() }, v.searchKey
	v.grid.OnCell, v.grid.OnKey = v.clicked, v.gridKey
	v.grid.Lines = 2
	v.grid.OnChoose = func(int) { v.renderChosen() }
	keys := map[rune]func(){'s': v.swapSides, 't': v.move, 'l': v.toggleLock}
	v.teamSwap = v.button("Swap teams…", v.swapTeams)
	v.grid.OnRune = func(r rune) {
		do := keys[unicode.ToLower(r)]
		if do != nil && v.draft != nil && !kit.Repeated() {
			do()
		}
	}
	v.lock = v.button("", v.toggleLock)
	v.join = v.button("Move a player…", v.joinTable)
	v.runBy = v.button("", v.nameHost)
	v.hand = v.button("Make it by hand…", v.byHand)
	v.again = v.button("Pair the rest again", func() { v.work("Pairing", v.draft.PairRest) })
	buttons := kit.Flow(v.teamSwap, v.button("Swap players…", v.swap), v.join, v.button("Change table…", v.move),
		v.lock, v.again, v.runBy, v.hand)
	v.board, v.scenario = slip.NewPicture(nil, nil), sideHeading("")
	v.pictured = kit.Spaced(6, v.scenario, v.board)
	side := kit.Scroll(kit.Spaced(16, v.changes, kit.Spaced(2, v.heads, v.why), v.warnings, kit.Space(), v.pictured))
	list := kit.Column(kit.Row(kit.Sized(220, 0, v.search), kit.Grow(v.hint)), kit.Grow(v.grid), buttons)
	v.content = kit.Grow(kit.Spaced(10,
		kit.Row(kit.Grow(v.title), kit.NewButton("Discard the draft", func() { v.set(nil) })),
		kit.Grow(kit.Row(kit.Share(3.2, kit.Card(list)), kit.Share(1, kit.Card(side))))))
	return v
}

// button makes a button that does nothing once the draft has gone, as it may at a write from elsewhere.
func (v *draftView) button(label string, do func()) *kit.Button {
	return kit.NewButton(label, func() {
		if v.draft != nil {
			do()
		}
	})
}

// resume takes up the draft, and any round half taken down by hand, that an earlier run left.
func (v *draftView) resume() {
	work, err := v.hub.Desk.ResumeDrafting(v.hub.Shown.Event)
	v.draft, v.kept, v.onPaper, v.dropped = work.Draft, work.Draft, work.Paper, err
	v.opening = v.draft != nil
}

// keep sets the work aside, so that it survives closing and a crash.
func (v *draftView) keep() {
	v.kept = v.draft
	v.hub.Try(v.hub.Desk.KeepDrafting(v.hub.Shown.Event, desk.Drafting{Draft: v.draft, Paper: v.onPaper}))
}

func (v *draftView) label() string {
	switch {
	case v.draft == nil:
		return ""
	case v.draft.Amends():
		return fmt.Sprintf("Save the changes to round %d", v.draft.Number)
	}
	return fmt.Sprintf("Publish round %d", v.draft.Number)
}

// work makes a draft off the UI thread, and shows it.
func (v *draftView) work(title string, makeDraft func() (desk.Draft, error)) {
	var d desk.Draft
	v.hub.Background(title, func() (err error) {
		d, err = makeDraft()
		return err
	}, func(err error) { v.take(d, err) })
}

func (v *draftView) take(d desk.Draft, err error) {
	if v.hub.Try(err) {
		v.set(&d)
	}
}

func (v *draftView) set(d *desk.Draft) {
	v.opening, v.picked = v.opening || v.draft == nil, 0
	// A draft from the background may be of an event that has changed meanwhile, so follow looks again.
	v.draft, v.event = d, nil
	v.changed()
}

func (v *draftView) publish() {
	d := v.draft
	if d == nil {
		return
	}
	v.draft = nil
	if !v.hub.Try(v.hub.Do(desk.Publish(*d))) {
		v.draft, v.event = d, nil
	}
	v.changed()
}

// follow brings the draft up to date, and keeps it. One that the event has moved on from is dropped, with the reason.
func (v *draftView) follow(e *scoring.Event) {
	if v.draft != nil && e != v.event {
		d, err := v.draft.Rebased(e)
		v.draft = &d
		if err != nil {
			v.draft, v.dropped = nil, err
		}
	}
	v.event = e
	if v.dropped != nil {
		v.hub.OnSay("The draft was dropped. "+v.dropped.Error(), kit.Warn)
	}
	if v.dropped != nil || v.draft != v.kept {
		v.keep()
	}
	v.dropped = nil
}

// render reports whether there is a draft to show.
func (v *draftView) render(s *screen.Snapshot) bool {
	v.follow(s.Event)
	d := v.draft
	if d == nil {
		return false
	}
	v.ranks = map[scoring.PlayerID]scoring.Standing{}
	for _, standing := range s.PairingOrder(d.Number - 1) {
		v.ranks[standing.Player.ID] = standing
	}
	title := "Draft of round %d · %s"
	if d.Amends() {
		title = "Changing round %d · %s"
	}
	scenario := s.Rules(d.Number).Scenario
	v.scenario.Set(scenario.Name)
	v.board.Set(scenario.Picture(nil))
	kit.Reveal(len(scenario.Parts) > 0, v.pictured)
	about := view.Dotted(formats.Stage(s.Event, d.Number), scenario.Name)
	v.title.Set(fmt.Sprintf(title, d.Number, about))
	kit.Put(v.changes, changeLines(*d)...)
	kit.Reveal(d.Amends(), v.changes)
	v.checks = d.Checks(s.OpenQueries())
	v.renderWarnings()
	profile := s.Game.Profile()
	kit.Reveal(profile.MinSeats != profile.MaxSeats, v.join)
	kit.Reveal(!d.Amends(), v.hand)
	v.runBy.SetText(profile.HostWord + "…")
	kit.Reveal(profile.HostWord != "" && !d.Amends(), v.runBy)
	v.again.SetText(desk.PairWord(s.Event) + " the rest again")
	kit.Reveal(d.Number >= len(s.Rounds), v.again, v.lock)
	v.renderRows(s.Event)
	v.renderChosen()
	return true
}

func sideHeading(text string) *kit.Text {
	t := kit.Paragraph(text, kit.Ink)
	t.Bold = true
	return t
}

// changeLines lists what a draft takes from its published round, and what it adds.
func changeLines(d desk.Draft) []fyne.CanvasObject {
	gone, added := d.Changes()
	list := func(lines []string) *kit.Text { return kit.Paragraph(some(lines, "\n"), kit.Ink) }
	switch {
	case len(gone)+len(added) == 0:
		return []fyne.CanvasObject{
			sideHeading("Nothing has changed yet."), kit.Paragraph("Swap two players to record who really sat where.", kit.Ink),
		}
	case len(gone) == 0:
		return []fyne.CanvasObject{sideHeading("Added"), list(added)}
	case len(added) == 0:
		return []fyne.CanvasObject{sideHeading("Taken away"), list(gone)}
	}
	return []fyne.CanvasObject{sideHeading("Was"), list(gone), sideHeading("Becomes"), list(added)}
}

func (v *draftView) renderWarnings() {
	// A rematch matters more than a wide gap, of which there may be a pane full.
	warnings := slices.Concat(say.Texts(v.draft.Flags()), say.Texts(v.checks), v.draft.Unfinished())
	if tables := v.halfTyped(); tables != "" && !v.draft.Amends() {
		warnings = slices.Insert(warnings, 0, "Half typed, and not counted in this draft: "+tables+".")
	}
	if len(warnings) == 0 {
		v.warnings.Say("No warnings.", kit.Good)
		return
	}
	v.warnings.Say(some(warnings, "\n\n"), kit.Warn)
}

// some gives a line for each of the first entries of a list, which in a large field may be very long.
func some(lines []string, between string) string {
	const most = 30
	if len(lines) > most {
		lines = append(slices.Clone(lines[:most]), fmt.Sprintf("And %d more.", len(lines)-most))
	}
	return strings.Join(lines, between)
}

// chosen gives the chosen table, or the first of the chosen match.
func (v *draftView) chosen() scoring.Table {
	if len(v.matches) > 0 {
		return v.matches[v.grid.Chosen].Games[0].Table
	}
	return v.tables[v.grid.Chosen]
}

func (v *draftView) renderChosen() {
	if v.draft == nil {
		return
	}
	t := v.chosen()
	if len(v.matches) > 0 {
		m := v.matches[v.grid.Chosen]
		v.heads.Set(v.matchTitle(m))
		v.why.Set(v.matchWords(m))
	} else {
		v.heads.Set(v.draft.Seating(t))
		v.why.Set(v.draft.Explain(t))
	}
	v.lock.SetText("Lock")
	if v.draft.Locked(t) {
		v.lock.SetText("Unlock")
	}
	kit.Settle(v.content)
}
