package rounds

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/view"
	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/internal/say"
	"muster/scoring"
)

// draftView shows a round before it is published, or a change to one, with its reasons and warnings.
type draftView struct {
	host *screen.Host
	// changed runs when the draft is opened, edited or closed.
	changed   func()
	halfTyped func() int
	// onPaper is a round being taken down by hand, kept if its dialog is closed too soon.
	onPaper desk.Paper
	// kept is the draft that was last set aside, and dropped why one from an earlier run was not taken up.
	kept    *desk.Draft
	dropped error
	// draft is nil when there is none.
	draft *desk.Draft
	event *scoring.Event
	ranks map[scoring.PlayerID]scoring.Standing
	rated ratings
	// In a team event the rows are matches.
	matches   []teams.Match
	teamRanks map[scoring.TeamID]teams.Standing

	title, why, warnings, changes  *kit.Text
	grid                           *kit.Grid
	lock, again, hand, join, runBy *kit.Button
	content                        *fyne.Container
}

func newDraftView(host *screen.Host, halfTyped func() int, changed func()) *draftView {
	v := &draftView{
		host: host, halfTyped: halfTyped, changed: changed, title: kit.Title(""),
		why: kit.Paragraph("", kit.Ink), warnings: kit.Paragraph("", kit.Warn), changes: kit.Paragraph("", kit.Ink),
	}
	v.grid = kit.NewGrid(v.row, kit.Figures("Table", 52), kit.Col{Title: "Players", Share: 5}, kit.Figures("Rank", 60),
		kit.Figures("TP", 60), kit.Col{}, kit.Col{},
		kit.Col{Width: 10}, kit.Col{Title: "Why", Share: 5}, kit.Col{Width: 60})
	v.grid.Lines = 2
	v.grid.OnChoose = func(int) { v.renderChosen() }
	keys := map[rune]func(){'s': v.swap, 't': v.move, 'l': v.toggleLock}
	swapTeams := v.button("Swap teams…", v.swapTeams)
	swapTeams.Hide()
	if teams.On(host.Now.Event) {
		keys['s'] = v.swapTeams
		swapTeams.Show()
	}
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
	buttons := kit.Flow(swapTeams, v.button("Swap players…", v.swap), v.join, v.button("Change table…", v.move),
		v.lock, v.again, v.runBy, v.hand)
	side := kit.Scroll(kit.Spaced(10, v.changes, v.warnings, v.why))
	v.content = kit.Grow(kit.Spaced(10,
		kit.Row(kit.Grow(v.title), kit.NewButton("Discard the draft", func() { v.set(nil) })),
		kit.Grow(kit.Row(kit.Share(2.6, kit.Card(kit.Column(kit.Grow(v.grid), buttons))), kit.Share(1, kit.Card(side))))))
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
	work, err := v.host.Desk.ResumeDrafting(v.host.Now.Event)
	v.draft, v.kept, v.onPaper, v.dropped = work.Draft, work.Draft, work.Paper, err
	if v.draft != nil {
		v.grid.Chosen = v.rowOf(v.draft, v.draft.FirstChange())
	}
}

// keep sets the work aside, so that it survives closing and a crash.
func (v *draftView) keep() {
	v.kept = v.draft
	v.host.Try(v.host.Desk.KeepDrafting(v.host.Now.Event, desk.Drafting{Draft: v.draft, Paper: v.onPaper}))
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
	v.host.Background(title, func() (err error) {
		d, err = makeDraft()
		return err
	}, func(err error) { v.take(d, err) })
}

func (v *draftView) take(d desk.Draft, err error) {
	if v.host.Try(err) {
		v.set(&d)
	}
}

func (v *draftView) set(d *desk.Draft) {
	if v.draft == nil && d != nil {
		// A repair opens on the first table that it changes.
		v.grid.Chosen = v.rowOf(d, d.FirstChange())
	}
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
	if !v.host.Try(v.host.Do(desk.Publish(*d))) {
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
		v.host.OnSay("The draft was dropped. "+v.dropped.Error(), kit.Warn)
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
	about := view.Dotted(formats.Stage(s.Event, d.Number), s.Rules(d.Number).Scenario.Name)
	v.title.Set(fmt.Sprintf(title, d.Number, about))
	v.changes.Set(changeWords(*d))
	v.renderWarnings()
	v.renderRatings(s.Event)
	v.grid.Cols[2].Title = "Rank"
	if d.Number == 1 {
		v.grid.Cols[2].Title = "Lot"
	}
	profile := s.Game.Profile()
	kit.Reveal(profile.MinSeats != profile.MaxSeats, v.join)
	kit.Reveal(!d.Amends(), v.hand)
	v.runBy.SetText(profile.HostWord + "…")
	kit.Reveal(profile.HostWord != "" && !d.Amends(), v.runBy)
	v.again.SetText(desk.PairWord(s.Event) + " the rest again")
	kit.Reveal(d.Number >= len(s.Rounds), v.again, v.lock)
	rows := len(d.Tables)
	if teams.On(s.Event) {
		v.renderMatches(s.Event)
		rows = len(v.matches)
	}
	v.grid.Fill(rows, max(v.grid.Chosen, 0))
	v.renderChosen()
	return true
}

// renderRatings gives room to the columns of ratings and gaps, in an event that has any.
func (v *draftView) renderRatings(e *scoring.Event) {
	v.rated.follow(e, v.draft.Number)
	cols := []kit.Col{{}, {}}
	if len(v.rated.Ratings) > 0 {
		cols = []kit.Col{kit.Figures("Rating", 76), kit.Figures("Gap", 44)}
	}
	copy(v.grid.Cols[4:], cols)
}

func changeWords(d desk.Draft) string {
	gone, added := d.Changes()
	switch {
	case !d.Amends():
		return ""
	case len(gone)+len(added) == 0:
		return "Nothing has changed yet. Swap two players to record who really sat where."
	case len(gone) == 0:
		return "Becomes\n" + some(added, "\n")
	}
	return "Was\n" + some(gone, "\n") + "\n\nBecomes\n" + some(added, "\n")
}

func (v *draftView) renderWarnings() {
	warnings := append(say.Texts(v.draft.Flags()), v.draft.Unfinished()...)
	if n := v.halfTyped(); n > 0 && !v.draft.Amends() {
		const unsaved = " changes that are not saved, and that this draft does not count."
		warnings = slices.Insert(warnings, 0, say.Count(n, "slip has", "slips have")+unsaved)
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
	return v.draft.Tables[v.grid.Chosen]
}

func (v *draftView) renderChosen() {
	if v.draft == nil {
		return
	}
	t := v.chosen()
	if len(v.matches) > 0 {
		v.why.Set(v.matchWords(v.matches[v.grid.Chosen]))
	} else {
		v.why.Set(desk.Seating(v.event, t) + "\n" + v.draft.Explain(t))
	}
	v.lock.SetText("Lock")
	if v.draft.Locked(t) {
		v.lock.SetText("Unlock")
	}
	kit.Settle(v.content)
}

func (v *draftView) row(i int) []kit.Item {
	if v.draft == nil || i >= len(v.draft.Tables) {
		return nil
	}
	t := v.draft.Tables[i]
	half := (len(t.Players) + 1) / 2
	lines := func(word func(scoring.PlayerID) string, between string) kit.Item {
		return kit.Item{
			Text:  strings.Join(kit.Labels(t.Players[:half], word), between),
			Under: strings.Join(kit.Labels(t.Players[half:], word), between), Even: true,
		}
	}
	figure := func(of func(scoring.Standing) string) kit.Item {
		return lines(func(id scoring.PlayerID) string {
			if s, ranked := v.ranks[id]; ranked {
				return of(s)
			}
			return "–"
		}, ",")
	}
	var rating kit.Item
	if len(v.rated.Ratings) > 0 {
		rating = lines(func(id scoring.PlayerID) string { return cmp.Or(v.rated.Of(id), "–") }, ",")
	}
	number, lock := fmt.Sprint(t.Number), ""
	if t.IsBye() {
		number = "bye"
	}
	if v.draft.Locked(t) {
		lock = "locked"
	}
	// The row names the players already, so it gives only the cause.
	why := kit.Item{Text: v.draft.Cause(t).Text, Tone: kit.Muted}
	if flags := v.draft.FlagsOf(t); len(flags) > 0 {
		why = kit.Item{Text: flags[0].Text, Tone: kit.Warn}
	}
	if host := v.draft.HostAt(t.Number); host != "" && !v.draft.Amends() {
		why.Under = v.event.Game.Profile().HostWord + ": " + host
	}
	return []kit.Item{{Text: number, Bold: true}, lines(func(id scoring.PlayerID) string {
		return v.event.Player(id).Name
	}, ", "),
		figure(func(s scoring.Standing) string {
			return fmt.Sprint(s.Rank)
		}), figure(func(s scoring.Standing) string { return s.TP.String() }),
		rating, {Text: v.rated.Gap(t.Players)}, {}, why, {Text: lock, Tone: kit.Warn, Bold: true}}
}
