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
	"muster/scoring"
)

// tableList is a round's tables under a search box. The slip of the chosen one shows in the pane.
type tableList struct {
	host    *screen.Host
	pane    *pane
	search  *kit.Entry
	onlyOut *kit.Check
	advice  *kit.Text
	grid    *kit.Grid
	content *fyne.Container

	snap  *screen.Snapshot
	round *scoring.Round
	shown []scoring.Table
	// chosen is the players at the chosen table, since a bye has no number.
	chosen []scoring.PlayerID
	// named is true when the typist has said which table they mean, so that Enter may open it.
	named bool
}

const usualAdvice = "Down opens the next one still out."

// The last column is wider where it may have to say "disputed".
const stateWidth, claimWidth = 66, 76

func newTableList(host *screen.Host, pane *pane) *tableList {
	l := &tableList{host: host, pane: pane, search: kit.NewEntry("Table or name"), advice: kit.Note("", kit.Muted)}
	l.grid = kit.NewGrid(l.row, kit.Figures("", 0), kit.Col{Share: 1}, kit.Figures("", stateWidth))
	l.grid.Lines = 2
	l.grid.OnChoose = func(i int) {
		l.chosen, l.named = l.shown[i].Players, true
		pane.show(l.snap, l.round.Number, l.shown[i])
	}
	l.grid.OnOpen = func(i int) { l.open(l.shown[i]) }
	l.grid.OnTap = l.grid.OnOpen
	l.search.OnChanged = func(string) { l.filter(true) }
	l.search.OnKey = l.key
	l.onlyOut = kit.NewCheck("Still out", func(bool) { l.filter(false) })
	l.content = kit.Spaced(6, kit.Row(kit.Grow(l.search), l.onlyOut), l.advice, kit.Grow(l.grid))
	return l
}

func (l *tableList) render(s *screen.Snapshot, round *scoring.Round) {
	if l.round == nil || l.round.Number != round.Number {
		first := max(slices.IndexFunc(round.Tables, func(t scoring.Table) bool { return t.Result == nil }), 0)
		l.chosen, l.named = round.Tables[first].Players, false
	}
	l.snap, l.round = s, round
	highest := slices.MaxFunc(round.Tables, func(a, b scoring.Table) int { return a.Number - b.Number }).Number
	l.grid.Cols[0].Width = float32(13 + 9*len(strconv.Itoa(highest)))
	l.grid.Cols[2].Width = stateWidth
	if s.Phones.On || len(s.SlipClaims()) > 0 {
		l.grid.Cols[2].Width = claimWidth
	}
	l.filter(false)
}

func (l *tableList) typed() string { return strings.TrimSpace(l.search.Text) }

func (l *tableList) isChosen(t scoring.Table) bool { return slices.Equal(t.Players, l.chosen) }

// filter lists the tables that match the search. After a change to the search it chooses the best of them.
func (l *tableList) filter(searching bool) {
	l.advice.Say(usualAdvice, kit.Muted)
	if l.typed() == "" {
		in := func(t scoring.Table) bool { return l.onlyOut.Checked && !desk.StillOut(t) }
		l.shown, l.grid.Blank = slices.DeleteFunc(slices.Clone(l.round.Tables), in), "Every slip is in"
		l.named = l.named && !searching
	} else {
		f := findTables(l.snap.Event, l.round, l.typed())
		l.shown, l.grid.Blank = f.tables, "No match"
		if searching && f.best >= 0 {
			l.chosen, l.named = f.tables[f.best].Players, f.named
		}
	}
	l.grid.Fill(len(l.shown), slices.IndexFunc(l.shown, l.isChosen))
	switch i := slices.IndexFunc(l.round.Tables, l.isChosen); {
	case l.typed() != "" && len(l.shown) == 0:
		l.pane.blank("No match for “"+form.Short(l.typed())+"”", nearNames(l.snap.Event, l.round, l.typed()))
	case i < 0:
		l.pane.blank("That game has changed", "Press Escape, and then choose a table.")
	default:
		l.pane.show(l.snap, l.round.Number, l.round.Tables[i])
	}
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
		l.open(l.shown[l.grid.Chosen])
	case l.typed() != "":
		if len(l.shown) > 1 {
			l.advice.Say(fmt.Sprintf("%d tables match. Choose with Up and Down.", len(l.shown)), kit.Warn)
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
	if l.pane.begun[placeOf(l.round.Number, tables[at])] != nil || tables[at].Result != nil {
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
	if table, err := l.round.Table(number); l.host.Try(err) {
		l.open(*table)
	}
}

func (l *tableList) open(t scoring.Table) {
	l.chosen = t.Players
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
	t := l.shown[i]
	names := l.snap.Names(t.Players)
	half := (len(names) + 1) / 2
	who := kit.Item{Text: strings.Join(names[:half], ", "), Under: strings.Join(names[half:], ", "), Even: true}
	if t.IsBye() {
		return []kit.Item{{Text: "–", Tone: kit.Muted}, who, {Text: "bye", Tone: kit.Muted}}
	}
	return []kit.Item{{Text: fmt.Sprint(t.Number), Bold: true}, who, l.state(t)}
}

func (l *tableList) state(t scoring.Table) kit.Item {
	var claim kit.Item
	if c, waits := l.snap.SlipClaim(l.round.Number, t); waits {
		claim = claimState(c)
	}
	switch sh := l.pane.begun[placeOf(l.round.Number, t)]; {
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
	case r.KillsMissing:
		return "no kills"
	}
	return ""
}
