package public

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// standings is the whole table of ranks, for as long as players may see it.
type standings struct {
	now  *screen.Snapshot
	rows []scoring.Standing

	grid          *kit.Grid
	why           *kit.Text
	table         *fyne.Container
	hidden, early *fyne.Container
	content       *fyne.Container
}

func newStandings(open func(*scoring.Player)) *standings {
	s := &standings{
		why:    kit.NewText("", kit.Style{Tone: kit.Muted}),
		hidden: kit.Empty("Kept secret", hiddenWords),
		early:  kit.Empty("No ranks yet", "They start with the first result."),
	}
	s.grid = kit.NewGrid(s.row, kit.Figures("Rank", 56), kit.Col{Title: "Name", Share: 3}, kit.Col{Title: "Club", Share: 2}, kit.Col{Title: "Notes", Share: 2},
		kit.Figures("W–D–L", 84), kit.Figures("VP", 60), kit.Figures("TP", 70), kit.Col{Width: 12}, kit.Col{Title: "Tie settled by", Width: 150})
	s.grid.OnChoose = func(int) { s.explain() }
	s.grid.OnOpen = func(i int) { open(s.rows[i].Player) }
	s.table = kit.Column(kit.Grow(s.grid), s.why)
	s.content = kit.Card(container.NewStack(s.table, s.hidden, s.early))
	return s
}

func (s *standings) Content() fyne.CanvasObject { return s.content }

func (s *standings) Render(now *screen.Snapshot) {
	s.now, s.rows = now, nil
	hidden := now.StandingsHidden()
	if !hidden && now.Scored() > 0 {
		s.rows = now.Latest()
	}
	kit.Reveal(len(s.rows) > 0, s.table)
	kit.Reveal(hidden, s.hidden)
	kit.Reveal(!hidden && len(s.rows) == 0, s.early)
	s.grid.Fill(len(s.rows), max(s.grid.Chosen, 0))
	s.explain()
}

// Focus leaves the keyboard nowhere while there is no table, so that it does not stick to the tabs.
func (s *standings) Focus() { kit.Focus(s.grid) }

// forget goes back to the top.
func (s *standings) forget() { s.grid.Choose(0) }

func (s *standings) explain() {
	if i := min(s.grid.Chosen, len(s.rows)-2); i >= 0 {
		s.why.Set(s.now.WhyAhead(s.rows[i], s.rows[i+1]))
	} else {
		s.why.Set("")
	}
}

func (s *standings) row(i int) []kit.Item {
	st := s.rows[i]
	notes := caveats(st)
	if st.Adjusted > 0 {
		notes = dotted(notes, "bonus "+st.Adjusted.String())
	} else if st.Adjusted < 0 {
		notes = dotted(notes, "penalty "+(-st.Adjusted).String())
	}
	ahead := ""
	if st.AheadOn != scoring.ByTP {
		ahead = s.now.Game.Profile().Label(st.AheadOn)
	}
	return []kit.Item{
		{Text: strconv.Itoa(st.Rank), Tone: kit.Muted}, {Text: st.Player.Name, Bold: true}, {Text: st.Player.Club, Tone: kit.Muted}, {Text: notes, Tone: kit.Warn},
		{Text: fmt.Sprintf("%d–%d–%d", st.Wins, st.Draws, st.Losses)}, {Text: strconv.Itoa(st.VP)}, {Text: st.TP.String(), Bold: true}, {}, {Text: ahead, Tone: kit.Muted},
	}
}
