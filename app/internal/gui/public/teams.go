package public

import (
	"cmp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/gui/kit"
	"muster/app/internal/view"
)

// teamRanks is the teams' standings, for as long as players may see them.
type teamRanks struct {
	rows []view.TeamStanding

	grid          *kit.Grid
	order         *kit.Text
	table, excuse *fyne.Container
	content       *fyne.Container
}

func newTeamRanks() *teamRanks {
	t := &teamRanks{order: kit.NewText("", kit.Style{Tone: kit.Muted}), excuse: container.NewStack()}
	t.grid = kit.NewGrid(t.row)
	t.table = kit.Column(kit.Grow(t.grid), t.order)
	t.content = kit.Card(container.NewStack(t.table, t.excuse))
	return t
}

func (t *teamRanks) Content() fyne.CanvasObject { return t.content }

func (t *teamRanks) Focus() { kit.Focus(t.grid) }

func (t *teamRanks) draw(hall *view.Hall) {
	all := hall.Standings()
	t.rows = all.Teams
	t.grid.Cols = []kit.Col{
		kit.Figures("Rank", 56), {Title: "Team", Share: 2}, {Title: "Players", Share: 5}, kit.Figures("W–D–L", 84),
	}
	for _, key := range all.TeamKeys {
		t.grid.Cols = append(t.grid.Cols, kit.Figures(key, kit.Fitting(key, 64)))
	}
	t.grid.Fill(len(t.rows), max(min(t.grid.Chosen, len(t.rows)-1), 0))
	t.order.Set(all.TeamOrder)
	excuse := hall.Ranking.Excuse()
	kit.Put(t.excuse, kit.Empty(theme.ListIcon(), excuse.Headline, strings.Join(excuse.Lines, " ")))
	kit.Reveal(hall.Ranking == view.Shown, t.table)
	kit.Reveal(hall.Ranking != view.Shown, t.excuse)
}

func (t *teamRanks) row(i int) []kit.Item {
	team := t.rows[i]
	row := []kit.Item{
		{Text: strconv.Itoa(team.Rank), Tone: kit.Muted}, {Text: view.Dotted(team.Name, team.Caveats), Bold: true},
		{Text: strings.Join(team.Players, ", "), Tone: kit.Muted}, {Text: team.Record},
	}
	for key, figure := range team.Figures {
		row = append(row, kit.Item{Text: figure, Bold: key == 0})
	}
	return row
}

// matchList is the latest round's tables, each match under a line with its running score.
type matchList struct {
	rows [][]kit.Item

	grid    *kit.Grid
	content *fyne.Container
}

func newMatchList() *matchList {
	l := &matchList{}
	l.grid = kit.NewGrid(func(i int) []kit.Item { return l.rows[i] },
		kit.Col{Title: "Table", Width: 120}, kit.Col{Share: 2, Align: fyne.TextAlignTrailing},
		kit.Col{Title: "Match", Width: 110, Align: fyne.TextAlignCenter}, kit.Col{Share: 2},
		kit.Col{Title: "Result", Share: 3})
	l.grid.Blank = "The matches will show here once round 1 is published"
	l.content = kit.Card(l.grid)
	return l
}

func (l *matchList) Content() fyne.CanvasObject { return l.content }

func (l *matchList) Focus() { kit.Focus(l.grid) }

func (l *matchList) draw(hall *view.Hall) {
	round, _ := hall.Round(hall.Published)
	l.rows = nil
	for _, m := range round.Matches {
		l.rows = append(l.rows, matchRows(m)...)
	}
	l.grid.Fill(len(l.rows), min(max(l.grid.Chosen, 0), len(l.rows)-1))
}

func matchRows(m view.Match) [][]kit.Item {
	head := func(words string) kit.Item { return kit.Item{Text: words, Tone: kit.Accent, Bold: true} }
	if m.IsBye() {
		return [][]kit.Item{{head("Bye"), head(m.Teams[0]), {}, {}, head(m.State)}}
	}
	rows := [][]kit.Item{{head(m.Where), head(m.Teams[0]), head(cmp.Or(m.Score, "v")), head(m.Teams[1]), head(m.State)}}
	for _, t := range m.Tables {
		row := []kit.Item{{Text: "Walkover", Tone: kit.Muted}, {Text: t.Seats[0].Name}, {}, {}, {}}
		if !t.IsBye() {
			row[0].Text, row[2], row[3].Text = strconv.Itoa(t.Number), kit.Item{Text: "v", Tone: kit.Muted}, t.Seats[1].Name
			row[4] = kit.Item{Text: t.Verdict, Tone: kit.Muted}
		} else if t.Seats[0].Team == m.Teams[1] {
			row[1], row[3] = row[3], row[1]
		}
		rows = append(rows, row)
	}
	return rows
}
