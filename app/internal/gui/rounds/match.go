package rounds

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/view"
	"muster/internal/format/teams"
	"muster/scoring"
)

// matchView shows one match of a team event: whole in place of a slip, or in brief under the list of tables.
type matchView struct {
	event *scoring.Event
	match teams.Match

	title, verdict, sums  *kit.Text
	who, score, briefSums *kit.Text
	games                 *kit.Grid
	holder, whole, brief  *fyne.Container
}

func newMatchView(matchUps func(teams.Match), open func(scoring.Table)) *matchView {
	v := &matchView{
		title: kit.Title(""), verdict: kit.Paragraph("", kit.Ink), sums: kit.Paragraph("", kit.Ink),
		who:       kit.NewText("", kit.Style{Size: kit.Small, Bold: true}),
		score:     kit.NewText("", kit.Style{Size: kit.Small, Bold: true}),
		briefSums: kit.Note("", kit.Muted), holder: kit.Column(),
	}
	v.verdict.Style.Size, v.verdict.Bold = kit.Large, true
	v.games = kit.NewGrid(func(i int) []kit.Item { return screen.MatchRow(v.event, v.match, v.match.Games[i]) })
	v.games.OnOpen = func(i int) { open(v.match.Games[i].Table) }
	v.games.OnTap = v.games.OnOpen
	button := func() *kit.Button { return kit.NewButton("Match-ups…", func() { matchUps(v.match) }) }
	hint := kit.Note("A few letters of a team's name in the search, then Enter, opens its match-ups.", kit.Muted)
	v.whole = kit.Grow(kit.Scroll(kit.Spaced(10, kit.Row(kit.Grow(v.title), button()), v.verdict, v.holder, v.sums, hint)))
	v.brief = kit.Band(kit.Wash, kit.Spaced(3, v.who, v.score, v.briefSums, button()))
	v.brief.Hide()
	return v
}

func (v *matchView) show(e *scoring.Event, m teams.Match) {
	if len(m.Games) != v.games.Count {
		kit.Put(v.holder, kit.Sized(0, 30+29*float32(len(m.Games)), v.games))
	}
	v.event, v.match, v.games.Cols = e, m, screen.MatchColumns(m)
	v.games.Fill(len(m.Games), -1)
	standing := view.Dotted(m.Score(), m.Verdict())
	v.title.Set(m.Title())
	v.verdict.Set(standing)
	v.sums.Set(matchSums(m, 400))
	v.who.Set(m.Title())
	v.score.Set(standing)
	v.briefSums.Set(matchSums(m, 100))
}

// matchSums gives the working of each side's points, after as much of its name as fits a width.
func matchSums(m teams.Match, width float32) string {
	var lines []string
	for side, team := range m.Sides {
		if sum := m.Sum(side); sum != "" {
			lines = append(lines, kit.Style{Size: kit.Small}.Fit(team.Name, kit.Scaled(width))+": "+sum)
		}
	}
	return strings.Join(lines, "\n")
}

// line is a row of the list of tables: a table, or in a team event the heading of a match.
type line struct {
	table scoring.Table
	heads *teams.Match
}

// grouped puts each table under the heading of its match, in the order of the matches. Those of no match come last.
func grouped(tables []scoring.Table, matches []teams.Match) (lines []line) {
	left := map[scoring.PlayerID]bool{}
	for _, t := range tables {
		left[t.Players[0]] = true
	}
	for i, m := range matches {
		var own []line
		for _, g := range m.Games {
			if first := g.Table.Players[0]; left[first] {
				own, left[first] = append(own, line{table: g.Table}), false
			}
		}
		if len(own) > 0 {
			lines = append(append(lines, line{heads: &matches[i]}), own...)
		}
	}
	for _, t := range tables {
		if left[t.Players[0]] {
			lines = append(lines, line{table: t})
		}
	}
	return lines
}

func matchAt(matches []teams.Match, t scoring.Table) int {
	return slices.IndexFunc(matches, func(m teams.Match) bool {
		return slices.ContainsFunc(m.Games, func(g teams.Game) bool { return slices.Equal(g.Table.Players, t.Players) })
	})
}

// matchHeading gives both teams with their running scores, which are green once every game is in.
func matchHeading(m teams.Match) []kit.Item {
	names := kit.Item{Text: m.Sides[0].Name, Under: m.Sides[1].Name, Tone: kit.Accent, Bold: true, Even: true}
	score := kit.Item{Tone: kit.Accent, Bold: true, Even: true}
	if m.IsBye() {
		score.Text = "bye"
	} else if m.Started() {
		score.Text, score.Under = m.Sides[0].Score.String(), m.Sides[1].Score.String()
	}
	if m.Done() {
		score.Tone = kit.Good
	}
	return []kit.Item{{}, names, score}
}
