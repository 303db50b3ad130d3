// Package standings is the screen for the ranks, and for all that leads up to the awards.
package standings

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// LastLookTab is the title of the tab that lists what is unresolved.
const LastLookTab = "Last look"

// New makes the Standings screen.
func New(host *screen.Host) *screen.Book {
	return screen.NewBook(
		screen.Tab{Title: "Battle", Page: newBattle(host)}, screen.Tab{Title: "Overall", Page: newOverall()},
		screen.Tab{Title: "Judging", Page: newJudging(host)}, screen.Tab{Title: "Statistics", Page: newStatistics()},
		screen.Tab{Title: LastLookTab, Page: newLastLook(host)}, screen.Tab{Title: "Awards", Page: newAwards()})
}

// battle shows the standings that give the ranks, beside one player's games.
type battle struct {
	snap    *screen.Snapshot
	search  *kit.Entry
	asOf    *kit.Select
	grid    *kit.Grid
	legend  *kit.Text
	detail  *detail
	content *fyne.Container

	// after is the round that the standings are as of, and ranks has each round's up to it.
	after     int
	ranks     []map[scoring.PlayerID]int
	all, rows []scoring.Standing
	figures   []scoring.Tiebreak
	chosen    scoring.PlayerID
}

func newBattle(host *screen.Host) *battle {
	b := &battle{search: kit.NewEntry("Find a player"), detail: newDetail(host), legend: kit.NewText("", kit.Style{Tone: kit.Muted, Size: kit.Small})}
	b.grid = kit.NewGrid(b.row)
	b.grid.Blank = "Nobody is ranked yet"
	b.grid.OnChoose = func(i int) {
		b.chosen = b.rows[i].Player.ID
		b.detail.show(b.snap, b.all, b.rows[i], b.after, b.ranks)
	}
	b.search.OnChanged, b.search.OnKey = func(string) { b.filter() }, b.grid.Steer
	b.asOf = kit.NewSelect(nil, func(int) { b.rank() })
	list := kit.Column(kit.Row(kit.Grow(b.search), kit.Sized(170, 0, b.asOf)), kit.Grow(b.grid), b.legend)
	b.content = kit.Row(kit.Share(2.2, kit.Card(list)), kit.Share(1, kit.Card(b.detail.content)))
	return b
}

func (b *battle) Content() fyne.CanvasObject { return b.content }

func (b *battle) Render(s *screen.Snapshot) {
	if s == b.snap {
		return
	}
	b.snap = s
	options := []string{"Now"}
	for round := 1; round < len(s.Rounds); round++ {
		options = append(options, fmt.Sprint("After round ", round))
	}
	b.asOf.Offer(options, max(slices.Index(options, b.asOf.Selected), 0))
	// VP always show, and then the first tiebreaks that fit.
	b.figures = []scoring.Tiebreak{scoring.ByVP}
	b.grid.Cols = []kit.Col{kit.Figures("Rank", 46), {Width: 44}, {Title: "Name", Share: 1}, kit.Figures("TP", 56), spare("W–D–L"), kit.Figures("VP", 42)}
	for _, t := range s.Settings.Tiebreaks {
		if t != scoring.ByVP && t != scoring.ByWins && len(b.figures) < 3 {
			b.figures, b.grid.Cols = append(b.figures, t), append(b.grid.Cols, spare(b.short(t)))
		}
	}
	b.grid.Cols = append(b.grid.Cols, kit.Figures("Ahead on", 82))
	b.rank()
}

func spare(title string) kit.Col {
	col := kit.Figures(title, 66)
	col.Spare = true
	return col
}

func (b *battle) short(t scoring.Tiebreak) string {
	return strings.NewReplacer(" difference", " diff", "Strength of schedule", "SoS", "Head to head", "H2H", "Points lost", "Lost").Replace(b.snap.Game.Profile().Label(t))
}

func (b *battle) rank() {
	s := b.snap
	b.after, b.all = len(s.Rounds), s.Latest()
	last := s.Scored()
	if round := b.asOf.SelectedIndex(); round > 0 {
		b.after, b.all, last = round, s.Standings(round), round
	}
	b.ranks = nil
	for round := 1; round < last; round++ {
		b.ranks = append(b.ranks, s.Ranks(round))
	}
	if last > 0 {
		now := map[scoring.PlayerID]int{}
		for _, standing := range b.all {
			now[standing.Player.ID] = standing.Rank
		}
		b.ranks = append(b.ranks, now)
	}
	b.legend.Set(screen.TieOrder(s.Game, s.Settings.Tiebreaks))
	b.filter()
}

func (b *battle) filter() {
	b.rows = b.all
	if b.search.Text != "" {
		found := map[scoring.PlayerID]bool{}
		for _, p := range desk.Search(b.snap.Event, b.search.Text) {
			found[p.ID] = true
		}
		b.rows = slices.DeleteFunc(slices.Clone(b.all), func(s scoring.Standing) bool { return !found[s.Player.ID] })
	}
	b.grid.Fill(len(b.rows), -1)
	b.grid.Choose(slices.IndexFunc(b.rows, func(s scoring.Standing) bool { return s.Player.ID == b.chosen }))
	kit.Reveal(len(b.rows) > 0, b.detail.scroll)
}

// marked gives a player's name with what a reader should know of their total.
func marked(s scoring.Standing) kit.Item {
	var marks []string
	for i, is := range []bool{s.Player.Disqualified, s.Player.Status == scoring.Dropped && !s.Player.Disqualified, s.Provisional, s.ByHand} {
		if is {
			marks = append(marks, []string{"disqualified", "dropped", "provisional", "set by hand"}[i])
		}
	}
	if len(marks) == 0 {
		return kit.Item{Text: s.Player.Name, Bold: s.Rank <= 3}
	}
	return kit.Item{Text: s.Player.Name + " · " + strings.Join(marks, ", "), Tone: kit.Warn}
}

func (b *battle) row(i int) []kit.Item {
	if i >= len(b.rows) {
		return nil
	}
	s := b.rows[i]
	var moved kit.Item
	if n := len(b.ranks); n > 1 {
		if was := b.ranks[n-2][s.Player.ID]; was > s.Rank {
			moved = kit.Item{Text: fmt.Sprint("+", was-s.Rank), Tone: kit.Good}
		} else if was != 0 && was < s.Rank {
			moved = kit.Item{Text: fmt.Sprint("–", s.Rank-was), Tone: kit.Bad}
		}
	}
	items := []kit.Item{{Text: fmt.Sprint(s.Rank), Bold: true}, moved, marked(s), {Text: s.TP.String(), Bold: true}, {Text: fmt.Sprintf("%d–%d–%d", s.Wins, s.Draws, s.Losses)}}
	for _, t := range b.figures {
		items = append(items, kit.Item{Text: s.Figure(t), Bold: t == s.AheadOn})
	}
	if s.AheadOn != scoring.ByTP && len(b.ranks) > 0 {
		items = append(items, kit.Item{Text: b.short(s.AheadOn), Tone: kit.Muted})
	}
	return items
}
