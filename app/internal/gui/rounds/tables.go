package rounds

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// tableList is a round's tables under a search box. The slip of the chosen one shows in the pane.
type tableList struct {
	host    *screen.Host
	pane    *pane
	search  *kit.Entry
	onlyOut *kit.Check
	grid    *kit.Grid
	content *fyne.Container

	snap  *screen.Snapshot
	round *scoring.Round
	shown []scoring.Table
	// chosen is a player at the chosen table, since a bye has no number.
	chosen scoring.PlayerID
	// justSaved makes Enter alone go on to the next table that is still out.
	justSaved bool
}

func newTableList(host *screen.Host, pane *pane) *tableList {
	l := &tableList{host: host, pane: pane, search: kit.NewEntry("Table or name")}
	l.grid = kit.NewGrid(l.row, kit.Figures("", 0), kit.Col{Share: 1}, kit.Figures("", 66))
	l.grid.Lines, l.grid.Blank = 2, "No such table"
	l.grid.OnChoose = func(i int) {
		l.chosen, l.justSaved = l.shown[i].Players[0], false
		pane.show(l.snap, l.round.Number, l.shown[i])
	}
	l.grid.OnOpen = func(int) { pane.focus() }
	l.grid.OnTap = l.grid.OnOpen
	l.search.OnChanged = func(string) { l.filter(l.search.Text != "") }
	l.search.OnKey = l.key
	l.onlyOut = kit.NewCheck("Still out", func(bool) { l.filter(true) })
	l.content = kit.Column(kit.Row(kit.Grow(l.search), l.onlyOut), kit.Grow(l.grid))
	return l
}

func (l *tableList) render(s *screen.Snapshot, round *scoring.Round) {
	if l.round == nil || l.round.Number != round.Number {
		first := max(slices.IndexFunc(round.Tables, func(t scoring.Table) bool { return t.Result == nil }), 0)
		l.chosen, l.justSaved = round.Tables[first].Players[0], false
	}
	l.snap, l.round = s, round
	highest := slices.MaxFunc(round.Tables, func(a, b scoring.Table) int { return a.Number - b.Number }).Number
	l.grid.Cols[0].Width = float32(13 + 9*len(strconv.Itoa(highest)))
	l.filter(false)
}

// filter lists the tables that match the search. With toFirst it chooses the best match; otherwise the choice stays.
func (l *tableList) filter(toFirst bool) {
	typed := strings.TrimSpace(l.search.Text)
	best := 0
	l.shown = slices.Clone(l.round.Tables)
	switch number, err := strconv.Atoi(typed); {
	case typed == "":
		l.shown = slices.DeleteFunc(l.shown, func(t scoring.Table) bool { return l.onlyOut.Checked && t.Result != nil })
	case err != nil:
		l.shown = l.withPlayer(typed)
	default:
		// A number that no table has lists none, so that Enter can never open another.
		if best = slices.IndexFunc(l.shown, func(t scoring.Table) bool { return t.Number == number && !t.IsBye() }); best < 0 {
			l.shown = nil
		}
	}
	i := slices.IndexFunc(l.shown, func(t scoring.Table) bool { return slices.Contains(t.Players, l.chosen) })
	if toFirst && len(l.shown) > 0 {
		i, l.chosen, l.justSaved = best, l.shown[best].Players[0], false
	}
	l.grid.Blank = "No such table"
	if typed == "" {
		l.grid.Blank = "Every slip is in"
	}
	l.grid.Fill(len(l.shown), i)
	table, _ := l.round.TableOf(l.chosen)
	if table == nil {
		table = &l.round.Tables[0]
	}
	l.pane.show(l.snap, l.round.Number, *table)
}

// withPlayer lists the tables of the players who match a few letters, the best match first.
func (l *tableList) withPlayer(typed string) (tables []scoring.Table) {
	at := map[scoring.PlayerID]*scoring.Table{}
	for i, t := range l.round.Tables {
		for _, id := range t.Players {
			at[id] = &l.round.Tables[i]
		}
	}
	listed := map[*scoring.Table]bool{nil: true}
	for _, p := range desk.Search(l.snap.Event, typed) {
		if t := at[p.ID]; !listed[t] {
			tables, listed[t] = append(tables, *t), true
		}
	}
	return tables
}

func (l *tableList) key(key fyne.KeyName) bool {
	if key != fyne.KeyReturn {
		return l.grid.Steer(key)
	}
	if _, out := l.round.Progress(); l.justSaved && l.search.Text == "" {
		if len(out) > 0 {
			after, _ := slices.BinarySearch(out, l.pane.table.Number)
			l.openNumber(out[after%len(out)])
		}
	} else if l.grid.Chosen >= 0 {
		l.pane.focus()
	}
	return true
}

func (l *tableList) openNumber(number int) {
	table, err := l.round.Table(number)
	if !l.host.Try(err) {
		return
	}
	l.chosen, l.justSaved = table.Players[0], false
	l.clearSearch()
	l.pane.focus()
}

func (l *tableList) clearSearch() {
	if l.search.Text == "" {
		l.filter(false)
	} else {
		l.search.SetText("")
	}
}

func (l *tableList) backToSearch(saved bool) {
	l.clearSearch()
	l.justSaved = saved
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
	state := kit.Item{Text: "out", Tone: kit.Muted}
	if t.Result != nil {
		state = kit.Item{Text: t.Result.Tally(), Tone: kit.Good, Bold: true}
		if len(names) > 4 {
			state.Text = "in"
		}
		if flags := t.Result.Flags(); len(flags) > 0 {
			state.Tone, state.Under = kit.Warn, strings.NewReplacer("kills missing", "no kills", "set by hand", "by hand", "provisional", "for now", "overturned", "DQ").Replace(flags[0])
		}
	}
	if len(l.snap.QueriesAbout(l.round.Number, t.Number)) > 0 {
		state.Tone, state.Under = kit.Warn, "query"
	}
	if kept := l.pane.halfTyped[place{l.round.Number, t.Players[0]}]; kept != nil && kept.tracked == nil {
		state = kit.Item{Text: "unsaved", Tone: kit.Warn}
	} else if kept != nil || l.snap.Tracked(l.round.Number, t) != nil {
		state = kit.Item{Text: "in play", Tone: kit.Accent}
	}
	return []kit.Item{{Text: fmt.Sprint(t.Number), Bold: true}, who, state}
}
