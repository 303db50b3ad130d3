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
	"muster/scoring"
)

// draftView shows a round before it is published, or a change to one, with its reasons and warnings.
type draftView struct {
	host *screen.Host
	// changed runs when the draft is opened, edited or closed.
	changed   func()
	halfTyped func() int
	// onPaper is a round being taken down by hand, kept if its dialog is closed too soon.
	onPaper handMade
	// draft is nil when there is none.
	draft *desk.Draft
	event *scoring.Event
	ranks map[scoring.PlayerID]scoring.Standing

	title, why, warnings, changes *kit.Text
	grid                          *kit.Grid
	lock, again, hand, join       *kit.Button
	content                       *fyne.Container
}

func newDraftView(host *screen.Host, halfTyped func() int, changed func()) *draftView {
	v := &draftView{host: host, halfTyped: halfTyped, changed: changed, title: kit.Title(""), why: kit.Paragraph("", kit.Ink), warnings: kit.Paragraph("", kit.Warn), changes: kit.Paragraph("", kit.Ink)}
	v.grid = kit.NewGrid(v.row, kit.Figures("Table", 52), kit.Col{Title: "Players", Share: 5}, kit.Figures("Rank", 60), kit.Figures("TP", 60),
		kit.Col{Width: 10}, kit.Col{Title: "Why", Share: 5}, kit.Col{Width: 60})
	v.grid.Lines = 2
	v.grid.OnChoose = func(int) { v.renderChosen() }
	v.grid.OnRune = func(r rune) {
		if do := map[rune]func(){'s': v.swap, 't': v.move, 'l': v.toggleLock}[unicode.ToLower(r)]; do != nil {
			do()
		}
	}
	v.lock, v.join, v.hand = kit.NewButton("", v.toggleLock), kit.NewButton("Move a player…", v.joinTable), kit.NewButton("Make it by hand…", v.byHand)
	v.again = kit.NewButton("Pair the rest again", func() { v.work("Pairing", v.draft.PairRest) })
	buttons := kit.Flow(kit.NewButton("Swap players…", v.swap), v.join, kit.NewButton("Change table…", v.move), v.lock, v.again, v.hand)
	side := kit.Scroll(kit.Spaced(10, v.changes, v.warnings, v.why))
	v.content = kit.Grow(kit.Spaced(10,
		kit.Row(kit.Grow(v.title), kit.NewButton("Discard the draft", func() { v.set(nil) })),
		kit.Grow(kit.Row(kit.Share(2.6, kit.Card(kit.Column(kit.Grow(v.grid), buttons))), kit.Share(1, kit.Card(side))))))
	return v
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
		_, added := d.Changes()
		v.grid.Chosen = slices.IndexFunc(d.Tables, func(t scoring.Table) bool { return len(added) == 0 || desk.Seating(v.host.Now.Event, t) == added[0] })
	}
	v.draft = d
	v.changed()
}

func (v *draftView) publish() {
	d := v.draft
	v.draft = nil
	if !v.host.Try(v.host.Do(desk.Publish(*d))) {
		v.draft = d
	}
	v.changed()
}

// render reports whether there is a draft to show. One that the event has moved on from is dropped, with the reason.
func (v *draftView) render(s *screen.Snapshot) bool {
	if v.draft == nil {
		return false
	}
	d, err := v.draft.Rebased(s.Event)
	if err != nil {
		v.draft = nil
		v.host.OnSay("The draft was dropped. "+err.Error(), kit.Warn)
		return false
	}
	v.draft, v.event, v.ranks = &d, s.Event, map[scoring.PlayerID]scoring.Standing{}
	for _, standing := range s.PairingOrder(d.Number - 1) {
		v.ranks[standing.Player.ID] = standing
	}
	title, changes := "Draft of round %d · %s", ""
	if gone, added := d.Changes(); d.Amends() {
		title, changes = "Changing round %d · %s", "Nothing has changed yet. Swap two players to record who really sat where."
		if len(gone)+len(added) > 0 {
			changes = strings.TrimPrefix("Was\n"+some(gone)+"\n\nBecomes\n"+some(added), "Was\n\n\n")
		}
	}
	v.title.Set(fmt.Sprintf(title, d.Number, s.Rules(d.Number).Scenario.Name))
	v.changes.Set(changes)
	warnings := d.Warnings
	if n := v.halfTyped(); n > 0 && !d.Amends() {
		warnings = append([]string{scoring.Count(n, "slip has", "slips have") + " changes that are not saved, and that this draft does not count."}, warnings...)
	}
	v.warnings.Say("No warnings.", kit.Good)
	if len(warnings) > 0 {
		v.warnings.Say(strings.ReplaceAll(some(warnings), "\n", "\n\n"), kit.Warn)
	}
	v.grid.Cols[2].Title = "Rank"
	if d.Number == 1 {
		v.grid.Cols[2].Title = "Lot"
	}
	profile := s.Game.Profile()
	kit.Reveal(profile.MinSeats != profile.MaxSeats, v.join)
	kit.Reveal(!d.Amends(), v.hand)
	kit.Reveal(d.Number >= len(s.Rounds), v.again, v.lock)
	v.grid.Fill(len(d.Tables), max(v.grid.Chosen, 0))
	v.renderChosen()
	return true
}

// some gives a line for each of the first entries of a list, which in a large field may be very long.
func some(lines []string) string {
	const most = 30
	if len(lines) > most {
		lines = append(slices.Clone(lines[:most]), fmt.Sprintf("And %d more.", len(lines)-most))
	}
	return strings.Join(lines, "\n")
}

func (v *draftView) chosen() scoring.Table { return v.draft.Tables[v.grid.Chosen] }

func (v *draftView) renderChosen() {
	t := v.chosen()
	why := t.Reason
	switch {
	case why != "":
	case t.IsBye():
		why = "Unless you choose otherwise, the bye goes to the lowest-ranked player among those with the fewest."
	case v.draft.Number == 1:
		why = "Drawn by lot."
	default:
		why = "Neighbours in the standings, with nothing in the way."
	}
	for _, id := range t.Players {
		if p := v.event.Player(id); p.FixedTable == t.Number && !t.IsBye() {
			why += " " + p.Name + " needs this table."
		}
	}
	v.why.Set(desk.Seating(v.event, t) + "\n" + why)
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
		return kit.Item{Text: strings.Join(kit.Labels(t.Players[:half], word), between), Under: strings.Join(kit.Labels(t.Players[half:], word), between), Even: true}
	}
	figure := func(of func(scoring.Standing) string) kit.Item {
		return lines(func(id scoring.PlayerID) string {
			if s, ranked := v.ranks[id]; ranked {
				return of(s)
			}
			return "–"
		}, ",")
	}
	number, lock := fmt.Sprint(t.Number), ""
	if t.IsBye() {
		number = "bye"
	}
	if v.draft.Locked(t) {
		lock = "locked"
	}
	// The row names the players already, so it gives only the cause.
	why := kit.Item{Text: t.Reason, Tone: kit.Muted}
	if _, cause, found := strings.Cut(t.Reason, "): "); found {
		why.Text = cause
	}
	for _, warning := range slices.Backward(v.draft.Warnings) {
		if slices.ContainsFunc(v.event.Names(t.Players), func(name string) bool { return strings.HasPrefix(warning, name+" ") }) {
			why = kit.Item{Text: warning, Tone: kit.Warn}
		}
	}
	return []kit.Item{{Text: number, Bold: true}, lines(func(id scoring.PlayerID) string { return v.event.Player(id).Name }, ", "),
		figure(func(s scoring.Standing) string { return fmt.Sprint(s.Rank) }), figure(func(s scoring.Standing) string { return s.TP.String() }),
		{}, why, {Text: lock, Tone: kit.Warn, Bold: true}}
}

func (v *draftView) toggleLock() {
	v.take(v.draft.Lock(v.chosen(), !v.draft.Locked(v.chosen())), nil)
}

// pickTwo asks for two players of the draft, and edits it with them.
func (v *draftView) pickTwo(first, second string, edit func(d desk.Draft, a, b scoring.PlayerID) (desk.Draft, error)) {
	in := map[scoring.PlayerID]bool{}
	for _, t := range v.draft.Tables {
		for _, id := range t.Players {
			in[id] = true
		}
	}
	v.host.PickPlayer(first, func(p *scoring.Player) bool { return in[p.ID] }, func(a *scoring.Player) {
		v.host.PickPlayer(a.Name+second, func(p *scoring.Player) bool { return in[p.ID] && p.ID != a.ID }, func(b *scoring.Player) {
			if v.draft != nil {
				v.take(edit(*v.draft, a.ID, b.ID))
			}
		})
	})
}

func (v *draftView) swap() {
	v.pickTwo("Swap whom?", " changes places with…", desk.Draft.SwapPlayers)
}
func (v *draftView) joinTable() { v.pickTwo("Move whom?", " joins the table of…", desk.Draft.Join) }

func (v *draftView) move() {
	from, to, draft := v.chosen(), kit.NewEntry("Any game already there takes this one's place"), *v.draft
	if from.IsBye() {
		kit.Tell(v.host.Canvas(), "A bye has no table", "Choose a game in the list first.")
		return
	}
	(&kit.Dialog{Title: desk.Seating(v.event, from), OK: "Move", Width: 560, Body: kit.Field("Move to table", to), OnOK: func() error {
		number, err := to.Whole("The table")
		if err == nil {
			draft, err = draft.MoveTable(from.Number, number)
		}
		if err == nil {
			v.set(&draft)
			v.grid.Choose(slices.IndexFunc(draft.Tables, func(t scoring.Table) bool { return t.Number == number }))
		}
		return err
	}}).Show(v.host.Canvas())
}
