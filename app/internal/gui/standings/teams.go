package standings

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/view"
	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/internal/matchday"
	"muster/internal/say"
	"muster/scoring"
)

// teamTable shows the teams' standings, beside the players' and over one team's matches.
type teamTable struct {
	// unsettled marks the places that rest on a provisional or missing figure.
	unsettled map[scoring.TeamID]string

	snap          *screen.Snapshot
	asOf          *kit.Select
	grid, players *kit.Grid
	legend        *kit.Text
	detail        *fyne.Container
	scroll        *container.Scroll
	content       *fyne.Container

	after   int
	all     []teams.Standing
	people  []scoring.Standing
	matches [][]teams.Match
	keys    []scoring.TeamKey
	teamOf  map[scoring.PlayerID]scoring.TeamID
	// chosen is the team that shows, and picked the organiser's choice. Until there is one, the leader shows.
	chosen, picked scoring.TeamID
}

func newTeamTable() *teamTable {
	t := &teamTable{legend: kit.Note("", kit.Muted), detail: kit.Column()}
	t.grid = kit.NewGrid(t.row)
	t.grid.Blank, t.grid.OnChoose = "No team is ranked yet", func(i int) {
		t.picked = t.all[i].ID
		t.choose(i)
	}
	t.players = kit.NewGrid(t.playerRow, kit.Figures("Rank", 46), kit.Col{Title: "Player", Share: 1},
		kit.Col{Title: "Team", Share: 1}, kit.Figures("TP", 56))
	t.players.OnChoose = func(i int) {
		if at := t.index(t.teamOf[t.people[i].Player.ID]); at >= 0 {
			t.grid.Choose(at)
		}
	}
	t.asOf = kit.NewSelect(nil, func(int) { t.rank() })
	t.scroll = kit.Scroll(t.detail)
	table := kit.Card(kit.Column(kit.Grow(t.grid), kit.Row(kit.Grow(t.legend), kit.Sized(170, 0, t.asOf))))
	t.content = kit.Row(kit.Share(1.6, kit.Column(kit.Share(2.4, table), kit.Share(1, kit.Card(t.players)))),
		kit.Share(1, kit.Card(t.scroll)))
	return t
}

func (t *teamTable) Content() fyne.CanvasObject { return t.content }
func (t *teamTable) Focus()                     { kit.Focus(t.grid) }

func (t *teamTable) Render(s *screen.Snapshot) {
	if s == t.snap {
		return
	}
	t.snap, t.teamOf, t.matches = s, s.Membership(), nil
	for _, round := range s.Rounds {
		t.matches = append(t.matches, teams.Matches(s.Event, round.Number))
	}
	offerRounds(t.asOf, s)
	order := teams.Order(s.Event)
	t.keys = order[:min(len(order), 4)]
	t.grid.Cols = []kit.Col{kit.Figures("Rank", 46), {Title: "Team", Share: 1}, kit.Figures("W–D–L", 66)}
	for i, key := range t.keys {
		col := spare(teams.Label(s.Event, key))
		col.Spare = i > 1
		t.grid.Cols = append(t.grid.Cols, col)
	}
	labels := kit.Labels(order, func(key scoring.TeamKey) string { return teams.Label(s.Event, key) })
	if formats.Swiss(s.Event) != s.Event {
		labels = slices.Insert(labels, 0, "The cut")
	}
	t.legend.Set("In order of: " + strings.Join(labels, ", ") + ", then the lot.")
	t.rank()
}

func (t *teamTable) index(id scoring.TeamID) int {
	return slices.IndexFunc(t.all, func(s teams.Standing) bool { return s.ID == id })
}

func (t *teamTable) rank() {
	t.after, t.people = len(t.snap.Rounds), t.snap.Latest()
	if round := t.asOf.SelectedIndex(); round > 0 {
		t.after, t.people = round, formats.Standings(t.snap.Event, round)
	}
	t.all = formats.TeamStandings(t.snap.Event, t.after)
	t.unsettled = matchday.Unsettled(t.snap.Event, t.after, t.all)
	t.players.Fill(len(t.people), -1)
	t.grid.Fill(len(t.all), max(t.index(t.picked), 0))
	if len(t.all) == 0 {
		kit.Put(t.detail)
		return
	}
	t.choose(t.grid.Chosen)
}

func (t *teamTable) choose(i int) {
	e, own := t.snap.Event, t.all[i]
	var why []string
	for _, above := range []int{i - 1, i} {
		if above >= 0 && above+1 < len(t.all) && t.snap.Scored() > 0 {
			why = append(why, teams.WhyAhead(e, t.all[above], t.all[above+1]))
		}
	}
	parts := []fyne.CanvasObject{
		kit.Spaced(0, kit.Caption(own.Name), kit.Note(say.List(e.Names(own.Players)), kit.Muted)),
		kit.Note(strings.Join(why, "\n"), kit.Ink),
	}
	for _, round := range t.matches[:t.after] {
		if at := slices.IndexFunc(round, func(m teams.Match) bool { return m.SideOf(own.ID) >= 0 }); at >= 0 {
			parts = append(parts, matchBand(e, round[at], round[at].SideOf(own.ID)))
		}
	}
	for _, a := range e.TeamAdjustments {
		if a.Team == own.ID && !a.InMatch && (a.Round <= t.after || t.after == len(e.Rounds)) {
			parts = append(parts, kit.Band(kit.Amber, kit.Note(desk.TeamAdjustmentWords(e, a), kit.Ink)))
		}
	}
	kit.Put(t.detail, parts...)
	if own.ID != t.chosen {
		t.chosen = own.ID
		t.scroll.ScrollToTop()
	}
	t.players.Refresh()
	kit.Settle(t.content)
}

// matchBand gives a match from one side's point of view: how it went, each game, and the sums.
func matchBand(e *scoring.Event, m teams.Match, side int) fyne.CanvasObject {
	heading, verdict := fmt.Sprint("Round ", m.Round), m.Verdict()
	if !m.IsBye() {
		heading += " · against " + m.Sides[1-side].Name
	}
	if m.Score() != "" {
		verdict = view.Dotted(m.Sides[side].Score.String()+"–"+m.Sides[1-side].Score.String(), verdict)
	}
	if m.Done() {
		verdict = view.Dotted(verdict, say.Count(m.Sides[side].MatchPoints, "match point", "match points"))
	}
	headline := kit.Note(verdict, kit.Ink)
	headline.Bold = true
	var games []string
	for _, g := range m.Games {
		row, score := screen.MatchRow(e, m, g), "v"
		names := [2]string{row[1].Text, row[3].Text}
		if g.Table.Result != nil {
			score = g.TP[side].String() + "–" + g.TP[1-side].String()
		}
		if m.IsBye() {
			score, names[1] = g.TP[0].String(), "TP"
		}
		games = append(games, names[side]+" "+score+" "+names[1-side])
	}
	return kit.Band(kit.Wash, kit.Spaced(1, kit.Note(heading, kit.Muted), headline,
		kit.Note(strings.Join(games, "\n"), kit.Muted), kit.Note(m.Sum(side), kit.Ink)))
}

func (t *teamTable) row(i int) []kit.Item {
	s := &t.all[i]
	name := kit.Item{Text: s.Name, Bold: s.Rank <= 3}
	if s.Disqualified {
		name = kit.Item{Text: s.Name + " · disqualified", Tone: kit.Warn}
	} else if s.Present == 0 {
		name = kit.Item{Text: s.Name + " · dropped", Tone: kit.Warn}
	}
	if mark := t.unsettled[s.ID]; mark != "" {
		name = kit.Item{Text: view.Dotted(name.Text, mark), Tone: kit.Warn}
	}
	name.Text = view.Dotted(name.Text, strings.ToLower(s.Reached))
	items := []kit.Item{
		{Text: fmt.Sprint(s.Rank), Bold: true}, name, {Text: fmt.Sprintf("%d–%d–%d", s.Wins, s.Draws, s.Losses)},
	}
	for n, key := range t.keys {
		items = append(items, kit.Item{Text: s.Figure(key), Bold: n == 0 || key == s.AheadOn})
	}
	return items
}

// playerRow marks the players of the chosen team.
func (t *teamTable) playerRow(i int) []kit.Item {
	s, team := t.people[i], kit.Item{Tone: kit.Muted}
	if own := t.snap.Team(t.teamOf[s.Player.ID]); own != nil {
		team.Text = own.Name
		if own.ID == t.chosen {
			team.Tone, team.Bold = kit.Accent, true
		}
	}
	return []kit.Item{{Text: fmt.Sprint(s.Rank), Bold: true}, marked(s), team, {Text: s.TP.String(), Bold: true}}
}
