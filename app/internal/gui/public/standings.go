package public

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/gui/kit"
	"muster/app/internal/view"
)

// standings is the whole table of ranks, for as long as players may see it.
type standings struct {
	rows []view.Standing

	grid          *kit.Grid
	why           *kit.Text
	table, excuse *fyne.Container
	content       *fyne.Container
}

const (
	// clubColumn has the team, in a team event.
	clubColumn = 2
	// ratingColumn has no width in a game without ratings.
	ratingColumn = 4
	// figureColumn is the column of VP, which takes its heading from the game.
	figureColumn = 6
)

func newStandings(open func(view.PlayerID)) *standings {
	s := &standings{why: kit.NewText("", kit.Style{Tone: kit.Muted}), excuse: container.NewStack()}
	s.grid = kit.NewGrid(s.row,
		kit.Figures("Rank", 56), kit.Col{Title: "Name", Share: 3}, kit.Col{Title: "Club", Share: 2},
		kit.Col{Title: "Notes", Share: 2}, kit.Col{}, kit.Figures("W–D–L", 84), kit.Col{}, kit.Figures("TP", 70),
		kit.Col{Width: 12}, kit.Col{Title: "Tie settled by", Width: 150})
	s.grid.OnChoose = func(int) { s.explain() }
	s.grid.OnOpen = func(i int) { open(s.rows[i].ID) }
	s.table = kit.Column(kit.Grow(s.grid), s.why)
	s.content = kit.Card(container.NewStack(s.table, s.excuse))
	return s
}

func (s *standings) Content() fyne.CanvasObject { return s.content }

// draw keeps the chosen row with its player when the ranks change.
func (s *standings) draw(hall *view.Hall) {
	rows, chosen := hall.Standings().Rows, 0
	if s.grid.Chosen >= 0 {
		id := s.rows[s.grid.Chosen].ID
		chosen = max(slices.IndexFunc(rows, func(st view.Standing) bool { return st.ID == id }), 0)
	}
	figure := hall.Standings().Figure
	s.rows, s.grid.Cols[figureColumn] = rows, kit.Figures(figure, kit.Fitting(figure, 60))
	s.grid.Cols[ratingColumn] = kit.Col{}
	if hall.Standings().Rated() {
		s.grid.Cols[ratingColumn] = kit.Figures("Rating", 70)
	}
	if hall.Teams {
		s.grid.Cols[clubColumn].Title = "Team"
	}
	s.grid.Fill(len(rows), chosen)
	excuse := hall.Ranking.Excuse()
	kit.Put(s.excuse, kit.Empty(theme.ListIcon(), excuse.Headline, strings.Join(excuse.Lines, " ")))
	kit.Reveal(hall.Ranking == view.Shown, s.table)
	kit.Reveal(hall.Ranking != view.Shown, s.excuse)
	s.explain()
}

// Focus leaves the keyboard nowhere while there is no table, so that it does not stick to the tabs.
func (s *standings) Focus() { kit.Focus(s.grid) }

// forget goes back to the top.
func (s *standings) forget() { s.grid.Choose(0) }

func (s *standings) explain() {
	if i := min(s.grid.Chosen, len(s.rows)-2); i >= 0 {
		s.why.Set(s.rows[i].WhyAhead)
	} else {
		s.why.Set("")
	}
}

func (s *standings) row(i int) []kit.Item {
	st := s.rows[i]
	notes := st.Caveats
	if st.Adjusted > 0 {
		notes = view.Dotted(notes, "bonus "+st.Adjusted.String())
	} else if st.Adjusted < 0 {
		notes = view.Dotted(notes, "penalty "+(-st.Adjusted).String())
	}
	return []kit.Item{
		{Text: strconv.Itoa(st.Rank), Tone: kit.Muted}, {Text: st.Name, Bold: true},
		{Text: cmp.Or(st.Team, st.Club), Tone: kit.Muted},
		{Text: notes, Tone: kit.Warn}, {Text: st.Rating},
		{Text: st.Record}, {Text: strconv.Itoa(st.VP)}, {Text: st.TP.String(), Bold: true},
		{}, {Text: st.SettledBy, Tone: kit.Muted},
	}
}
