package rounds

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/view"
	"muster/internal/format/teams"
	"muster/scoring"
)

// byesFirst gives a copy of a draft's rows with the byes at the top.
func byesFirst[T any](rows []T, isBye func(T) bool) []T {
	games := slices.DeleteFunc(slices.Clone(rows), isBye)
	return append(slices.DeleteFunc(slices.Clone(rows), func(row T) bool { return !isBye(row) }), games...)
}

func tableRows(d *desk.Draft) []scoring.Table { return byesFirst(d.Tables, scoring.Table.IsBye) }

// renderRows fills the list. A draft opens at its top, and a repair on the first table that it changes.
func (v *draftView) renderRows(e *scoring.Event) {
	v.tables = tableRows(v.draft)
	rows := len(v.tables)
	kit.Reveal(teams.On(e), v.teamSwap)
	if teams.On(e) {
		v.renderMatches(e)
		rows = len(v.matches)
	} else {
		v.renderColumns(e)
	}
	v.grid.Fill(rows, max(v.grid.Chosen, 0))
	if v.opening && rows > 0 {
		v.opening = false
		v.search.SetText("")
		v.grid.Choose(0)
		v.grid.Choose(v.rowOf(v.draft, v.draft.FirstChange()))
	}
	v.renderHint()
}

func (v *draftView) rankTitle() string {
	if v.draft.Number == 1 {
		return "Lot"
	}
	return "Rank"
}

// renderColumns gives each seat a column. Ratings have theirs in an event that has any.
func (v *draftView) renderColumns(e *scoring.Event) {
	v.rated.follow(e, v.draft.Number)
	v.seats = 1
	for _, t := range v.tables {
		v.seats = max(v.seats, len(t.Players))
	}
	cols := append([]kit.Col{kit.Figures("Table", 46)}, slices.Repeat([]kit.Col{{Share: 5}}, v.seats)...)
	cols[1].Title = "Players"
	figures := float32(80 + 10*max(v.seats-2, 0))
	rating, gap := kit.Col{}, kit.Col{}
	if len(v.rated.Ratings) > 0 {
		// A larger table has its ratings on two lines.
		rating, gap = kit.Figures("Rating", float32(48*max((v.seats+1)/2, 2))), kit.Figures("Gap", 44)
	}
	points := kit.Figures("TP", figures)
	if v.draft.Number == 1 {
		points = kit.Col{}
	}
	rank := kit.Figures(v.rankTitle(), figures)
	rank.Spare, points.Spare = v.seats > 2, v.seats > 2
	cols = append(cols, rank, points, rating, gap,
		kit.Col{Width: 10}, kit.Col{Title: "Notes", Width: 40, Share: 2.5})
	v.grid.Cols = cols
}

func (v *draftView) row(i int) []kit.Item {
	if v.draft == nil || i >= len(v.tables) {
		return nil
	}
	t := v.tables[i]
	items := make([]kit.Item, 1+v.seats)
	items[0] = kit.Item{Text: fmt.Sprint(t.Number), Bold: true}
	if v.draft.WalksOver(t) {
		items[0].Text = "–"
	} else if t.IsBye() {
		items[0].Text = "bye"
	}
	for seat, id := range t.Players {
		p := v.event.Player(id)
		items[1+seat] = kit.Item{Text: p.Name, Under: view.Dotted(p.Club, p.Faction)}
		if id == v.picked {
			items[1+seat].Tone, items[1+seat].Bold = kit.Accent, true
		}
	}
	half := (len(t.Players) + 1) / 2
	figure := func(word func(scoring.PlayerID) string) kit.Item {
		each := kit.Labels(t.Players, func(id scoring.PlayerID) string { return cmp.Or(word(id), "–") })
		if len(each) == 2 {
			return kit.Item{Text: each[0] + " v " + each[1]}
		}
		return kit.Item{Text: strings.Join(each[:half], ", "), Under: strings.Join(each[half:], ", "), Even: true}
	}
	ranked := func(of func(scoring.Standing) string) kit.Item {
		return figure(func(id scoring.PlayerID) string {
			if s, has := v.ranks[id]; has {
				return of(s)
			}
			return ""
		})
	}
	notes := v.notes(t, v.draft.Tags(t, v.checks))
	if named := v.draft.HostAt(t.Number); named != "" && !v.draft.Amends() {
		notes.Under = view.Dotted(notes.Under, v.event.Game.Profile().HostWord+": "+named)
	}
	return append(items, ranked(func(s scoring.Standing) string { return fmt.Sprint(s.Rank) }),
		ranked(func(s scoring.Standing) string { return s.TP.String() }),
		figure(v.rated.Of), kit.Item{Text: v.rated.Gap(t.Players)}, kit.Item{}, notes)
}

// notes gives a row's warnings as tags, or else its cause. The side panel has each in full.
func (v *draftView) notes(t scoring.Table, tags []string) kit.Item {
	if len(v.matches) == 0 && v.draft.WalksOver(t) {
		tags = slices.Insert(tags, 0, "walkover")
	}
	if v.draft.Locked(t) {
		tags = slices.Insert(tags, 0, "locked")
	}
	if len(tags) == 0 {
		return kit.Item{Text: v.draft.CauseTag(t), Tone: kit.Muted}
	}
	return kit.Item{Text: tags[0], Under: strings.Join(tags[1:], ", "), Tone: kit.Warn, Even: true}
}

func (v *draftView) renderHint() {
	switch {
	case v.picked != 0:
		v.hint.Say("Click who changes places with "+v.event.Player(v.picked).Name+". Escape cancels.", kit.Accent)
	case strings.TrimSpace(v.search.Text) != "" && len(v.found()) == 0:
		v.hint.Say("Nobody by that name is in the draft.", kit.Warn)
	case teams.On(v.event):
		v.hint.Say("", kit.Muted)
	default:
		v.hint.Say("Click two names to swap them.", kit.Muted)
	}
}

// found gives the rows of the players who match the search, the best match first.
func (v *draftView) found() (rows []int) {
	const most = 50
	for _, p := range desk.Search(v.event, v.search.Text) {
		at := slices.IndexFunc(v.draft.Tables, func(t scoring.Table) bool { return slices.Contains(t.Players, p.ID) })
		if row := v.rowOf(v.draft, at); row >= 0 && !slices.Contains(rows, row) {
			rows = append(rows, row)
		}
		if len(rows) == most {
			break
		}
	}
	return rows
}

// find goes to the table of whoever is typed.
func (v *draftView) find() {
	if v.draft == nil || v.event == nil {
		return
	}
	if strings.TrimSpace(v.search.Text) != "" {
		if rows := v.found(); len(rows) > 0 {
			v.grid.Choose(rows[0])
		}
	}
	v.renderHint()
}

// searchKey has Enter go on to the next match, and the arrows move in the list.
func (v *draftView) searchKey(key fyne.KeyName) bool {
	if key != fyne.KeyReturn {
		return v.gridKey(key) || v.grid.Steer(key)
	}
	if v.draft != nil && strings.TrimSpace(v.search.Text) != "" {
		if rows := v.found(); len(rows) > 0 {
			v.grid.Choose(rows[(slices.Index(rows, v.grid.Chosen)+1)%len(rows)])
		}
	}
	return true
}

// gridKey has Escape let go of a name that was clicked.
func (v *draftView) gridKey(key fyne.KeyName) bool {
	if key != fyne.KeyEscape || v.picked == 0 {
		return false
	}
	v.pick(0)
	return true
}

func (v *draftView) pick(id scoring.PlayerID) {
	v.picked = id
	v.renderHint()
	v.grid.Refresh()
}

// clicked picks a name, or swaps it with the one that was picked. A click elsewhere lets go.
func (v *draftView) clicked(row, col int) {
	if v.draft == nil || teams.On(v.event) {
		return
	}
	players, first := v.tables[row].Players, v.picked
	switch {
	case col < 1 || col > len(players) || players[col-1] == first:
		v.pick(0)
	case first == 0:
		v.pick(players[col-1])
	default:
		v.pick(0)
		d, err := v.draft.SwapPlayers(first, players[col-1])
		if err == nil {
			v.hub.OnSay("Swapped "+v.event.Player(first).Name+" and "+v.event.Player(players[col-1]).Name+".", kit.Good)
		}
		v.take(d, err)
	}
}
