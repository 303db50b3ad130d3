package rounds

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/form"
	"muster/internal/format/teams"
	"muster/scoring"
)

// tableList is a round's tables under a search box. The slip of the chosen one shows in the pane.
type tableList struct {
	hub     *screen.Hub
	pane    *pane
	search  *kit.Entry
	onlyOut *kit.Check
	advice  *kit.Text
	grid    *kit.Grid
	match   *matchView
	content *fyne.Container

	snap    *screen.Snapshot
	round   *scoring.Round
	matches []teams.Match
	shown   []line
	// team is the first of the chosen match, or 0 while a table is chosen.
	team scoring.TeamID
	// chosen is the players at the chosen table, since a bye has no number.
	chosen []scoring.PlayerID
	// named is true when the typist has said which table they mean, so that Enter may open it.
	named bool
}

const usualAdvice = "Down opens the next one still out."

// The last column is wider where it may have to say "disputed", "conceded" or "timed out".
const stateWidth, longWidth = 66, 80

func newTableList(hub *screen.Hub, pane *pane) *tableList {
	l := &tableList{hub: hub, pane: pane, search: kit.NewEntry(searchHint(hub.Shown)), advice: kit.Note("", kit.Muted)}
	l.grid = kit.NewGrid(l.row, kit.Figures("", 0), kit.Col{Share: 1}, kit.Figures("", stateWidth))
	l.grid.Lines = 2
	l.grid.OnChoose = func(i int) {
		l.choose(l.shown[i])
		l.named = true
		l.showChosen()
	}
	l.grid.OnOpen = func(i int) { l.openLine(l.shown[i]) }
	l.grid.OnTap = func(i int) {
		if l.shown[i].heads == nil {
			l.open(l.shown[i].table)
		}
	}
	l.match = newMatchView(l.matchUps, l.open)
	l.search.OnChanged = func(string) { l.filter(true) }
	l.search.OnKey = l.key
	l.onlyOut = kit.NewCheck("Still out", func(bool) { l.filter(false) })
	l.content = kit.Spaced(6, kit.Row(kit.Grow(l.search), l.onlyOut), l.advice, kit.Grow(l.grid), l.match.brief)
	return l
}

func (l *tableList) render(s *screen.Snapshot, round *scoring.Round) {
	if l.round == nil || l.round.Number != round.Number {
		first := max(slices.IndexFunc(round.Tables, func(t scoring.Table) bool { return t.Result == nil }), 0)
		l.chosen, l.team, l.named = round.Tables[first].Players, 0, false
	}
	l.snap, l.round, l.matches = s, round, teams.Matches(s.Event, round.Number)
	if hint := searchHint(s); hint != l.search.PlaceHolder {
		l.search.SetPlaceHolder(hint)
	}
	highest := slices.MaxFunc(round.Tables, func(a, b scoring.Table) int { return a.Number - b.Number }).Number
	l.grid.Cols[0].Width = float32(13 + 9*len(strconv.Itoa(highest)))
	l.grid.Cols[2].Width = stateWidth
	longMark := func(t scoring.Table) bool { return t.Result != nil && len(mark(t.Result)) >= len("conceded") }
	if s.Phones.On || len(s.SlipClaims()) > 0 || slices.ContainsFunc(round.Tables, longMark) {
		l.grid.Cols[2].Width = longWidth
	}
	l.filter(false)
}

func searchHint(s *screen.Snapshot) string {
	if teams.On(s.Event) {
		return "Table or team"
	}
	return "Table or name"
}

func (l *tableList) typed() string { return strings.TrimSpace(l.search.Text) }

func (l *tableList) isChosen(t scoring.Table) bool { return slices.Equal(t.Players, l.chosen) }

func (l *tableList) isChosenLine(at line) bool {
	if at.heads != nil {
		return at.heads.SideOf(l.team) >= 0
	}
	return l.team == 0 && l.isChosen(at.table)
}

func (l *tableList) choose(at line) {
	l.chosen, l.team = at.table.Players, 0
	if at.heads != nil {
		l.chosen, l.team = at.heads.Games[0].Table.Players, at.heads.Sides[0].ID
	}
}

// filter lists the tables that match the search. After a change to the search it chooses the best of them.
func (l *tableList) filter(searching bool) {
	l.advice.Say(usualAdvice, kit.Muted)
	if l.typed() == "" {
		in := func(t scoring.Table) bool { return l.onlyOut.Checked && !desk.StillOut(t) }
		l.shown, l.grid.Blank = grouped(slices.DeleteFunc(slices.Clone(l.round.Tables), in), l.matches), "Every slip is in"
		l.named = l.named && !searching
	} else {
		f := findLines(l.snap.Event, l.round, l.matches, l.typed())
		l.shown, l.grid.Blank = f.lines, "No match"
		if searching && f.best >= 0 {
			l.choose(f.lines[f.best])
			l.named = f.named
		}
	}
	l.grid.Fill(len(l.shown), slices.IndexFunc(l.shown, l.isChosenLine))
	l.showChosen()
}

func (l *tableList) showChosen() {
	match := slices.IndexFunc(l.matches, func(m teams.Match) bool { return m.SideOf(l.team) >= 0 })
	brief := false
	switch i := slices.IndexFunc(l.round.Tables, l.isChosen); {
	case l.typed() != "" && len(l.shown) == 0:
		l.pane.blank("No match for “"+form.Short(l.typed())+"”", nearNames(l.snap.Event, l.round, l.typed()))
	case match >= 0:
		l.match.show(l.snap.Event, l.matches[match])
		l.pane.showInstead(l.match.whole)
	case i < 0:
		l.pane.blank("That game has changed", "Press Escape, and then choose a table.")
	default:
		l.pane.show(l.snap, l.round.Number, l.round.Tables[i])
		match = matchAt(l.matches, l.round.Tables[i])
		if brief = match >= 0; brief {
			l.match.show(l.snap.Event, l.matches[match])
		}
	}
	if len(l.matches) > 0 {
		kit.Reveal(brief, l.match.brief)
		kit.Settle(l.content)
	}
}

func (l *tableList) openLine(at line) {
	if at.heads != nil {
		l.matchUps(*at.heads)
	} else {
		l.open(at.table)
	}
}

// matchUps leaves the whole match in view behind its dialog, and afterwards.
func (l *tableList) matchUps(m teams.Match) {
	l.team = m.Sides[0].ID
	l.backToSearch()
	showMatchUps(l.hub, m, l.backToSearch)
}

func (l *tableList) key(key fyne.KeyName) bool {
	switch {
	case key == fyne.KeyDown && l.typed() == "" && !l.named:
		l.openNext()
	case key != fyne.KeyReturn:
		steered := l.grid.Steer(key)
		l.named = l.named || steered
		return steered
	case l.named && l.grid.Chosen >= 0:
		l.openLine(l.shown[l.grid.Chosen])
	case l.typed() != "":
		tables := slices.DeleteFunc(slices.Clone(l.shown), func(at line) bool { return at.heads != nil })
		if len(tables) > 1 {
			l.advice.Say(fmt.Sprintf("%d tables match. Choose with Up and Down.", len(tables)), kit.Warn)
			kit.Settle(l.content)
		}
		l.search.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
	return true
}

// openNext opens the first table still out from the chosen one on, going round.
func (l *tableList) openNext() {
	tables := l.round.Tables
	at := max(slices.IndexFunc(tables, l.isChosen), 0)
	if l.pane.begun[gameKeyOf(l.round.Number, tables[at])] != nil || tables[at].Result != nil {
		at++
	}
	tables = slices.Concat(tables[at:], tables[:at])
	if i := slices.IndexFunc(tables, desk.StillOut); i >= 0 {
		l.open(tables[i])
		return
	}
	l.named = l.grid.Steer(fyne.KeyDown)
}

func (l *tableList) openNumber(number int) {
	if table, err := l.round.Table(number); l.hub.Try(err) {
		l.open(*table)
	}
}

func (l *tableList) open(t scoring.Table) {
	l.chosen, l.team = t.Players, 0
	l.clearSearch()
	l.pane.focus()
}

func (l *tableList) clearSearch() {
	if l.search.Text == "" {
		l.filter(true)
	} else {
		l.search.SetText("")
	}
}

func (l *tableList) backToSearch() {
	l.clearSearch()
	kit.Focus(l.search)
}

func (l *tableList) row(i int) []kit.Item {
	if m := l.shown[i].heads; m != nil {
		return matchHeading(*m)
	}
	t := l.shown[i].table
	names := l.snap.Names(t.Players)
	half := (len(names) + 1) / 2
	who := kit.Item{Text: strings.Join(names[:half], ", "), Under: strings.Join(names[half:], ", "), Even: true}
	if t.IsBye() {
		state := kit.Item{Text: "bye", Tone: kit.Muted}
		if m := matchAt(l.matches, t); m >= 0 && !l.matches[m].IsBye() {
			state.Text, state.Under = "empty", "seat"
		}
		return []kit.Item{{Text: "–", Tone: kit.Muted}, who, state}
	}
	return []kit.Item{{Text: fmt.Sprint(t.Number), Bold: true}, who, l.state(t)}
}

func (l *tableList) state(t scoring.Table) kit.Item {
	var claim kit.Item
	if c, waits := l.snap.SlipClaim(l.round.Number, t); waits {
		claim = claimState(c)
	}
	switch sh := l.pane.begun[gameKeyOf(l.round.Number, t)]; {
	case sh != nil && sh.tracked == nil:
		return kit.Item{Text: "unsaved", Under: claim.Text, Tone: kit.Warn}
	case sh != nil || l.snap.Tracked(l.round.Number, t) != nil:
		return kit.Item{Text: "in play", Under: claim.Text, Tone: kit.Accent}
	case claim.Text == "":
		return l.resultState(t)
	}
	claim.Under = cmp.Or(claim.Under, l.resultState(t).Under)
	return claim
}

func (l *tableList) resultState(t scoring.Table) kit.Item {
	state := kit.Item{Text: "out", Tone: kit.Muted}
	if t.Result != nil {
		state = kit.Item{Text: t.Result.Tally(), Under: mark(t.Result), Tone: kit.Good, Bold: true}
	}
	if t.Result != nil && len(t.Players) > 4 {
		state.Text = "in"
	}
	if len(l.snap.QueriesAbout(l.round.Number, t.Number)) > 0 {
		state.Under = "query"
	}
	if state.Under != "" {
		state.Tone = kit.Warn
	}
	return state
}

// mark is the first of a result's flags, in a word that fits the list.
func mark(r *scoring.Result) string {
	endings := map[scoring.Ending]string{
		scoring.NoShow: "no-show", scoring.Conceded: "conceded", scoring.TimedOut: "timed out", scoring.Overturned: "DQ",
	}
	switch {
	case endings[r.Ending] != "":
		return endings[r.Ending]
	case r.Slip.Provisional:
		return "for now"
	case r.Slip.ByHand != "":
		return "by hand"
	case r.AwaitsKills():
		return "no kills"
	}
	return ""
}
