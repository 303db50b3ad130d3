// Package standings is the screen for the ranks, and for all that leads up to the awards.
package standings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/lookup"
	"muster/app/internal/gui/screen"
	"muster/app/internal/view"
	"muster/internal/dossier"
	"muster/internal/doubles"
	"muster/internal/format/singles"
	"muster/internal/formats"
	"muster/internal/games"
	"muster/scoring"
)

// New makes the Standings screen.
func New(hub *screen.Hub) *screen.Book {
	return screen.NewBook(
		screen.Tab{Title: "Teams", Page: newTeamTable(), When: screen.ForTeams},
		screen.Tab{Title: "Battle", Page: newBattle(hub)}, bracketTab(hub),
		screen.Tab{Title: "Overall", Page: newOverall()},
		screen.Tab{ID: screen.JudgingTab, Title: "Judging", Page: newJudging(hub)},
		screen.Tab{Title: "Statistics", Page: newStatistics()},
		screen.Tab{ID: screen.LastLookTab, Title: "Last look", Page: newLastLook(hub)},
		screen.Tab{Title: "Awards", Page: newAwards(hub)})
}

// battle shows the standings that give the ranks, beside one player's games.
type battle struct {
	snap    *screen.Snapshot
	names   *lookup.List[scoring.Standing]
	asOf    *kit.Select
	legend  *kit.Text
	detail  *detail
	content *fyne.Container

	// after is the round that the standings are as of, and ranks has each round's up to it.
	after   int
	ranks   []map[scoring.PlayerID]int
	all     []scoring.Standing
	figures []scoring.Tiebreak
	ratings dossier.Ratings
	chosen  scoring.PlayerID
}

// ratingColumn has no width in an event without ratings.
const ratingColumn = 3

func newBattle(hub *screen.Hub) *battle {
	b := &battle{detail: newDetail(hub), legend: kit.NewText("", kit.Style{Tone: kit.Muted, Size: kit.Small})}
	b.names = lookup.New("Find a player", lookup.Source[scoring.Standing]{
		Find: func(typed string) []scoring.Standing { return b.among(desk.Search(b.snap.Event, typed)) },
		Near: func(typed string) []scoring.Standing { return b.among(desk.Near(b.snap.Event, typed)) },
		Also: func(id scoring.PlayerID) []string { return desk.PeopleOf(b.snap.Event, id) },
		Who:  func(s scoring.Standing) (scoring.PlayerID, string) { return s.Player.ID, s.Player.Name },
		Row:  b.row,
	})
	b.names.Grid.Blank = "Nobody to show"
	b.names.OnChoose = b.choose
	b.names.OnOpen = func(s scoring.Standing) {
		b.names.Clear()
		b.names.Point(s.Player.ID)
	}
	b.asOf = kit.NewSelect(nil, func(int) { b.rank() })
	bar := kit.Row(kit.Grow(b.names.Search), kit.Sized(170, 0, b.asOf))
	list := kit.Column(bar, b.names.Note, kit.Grow(b.names.Grid), b.legend)
	b.content = kit.Row(kit.Share(1.85, kit.Card(list)), kit.Share(1, kit.Card(b.detail.content)))
	return b
}

func (b *battle) Content() fyne.CanvasObject { return b.content }

func (b *battle) Render(s *screen.Snapshot) {
	if s == b.snap {
		return
	}
	b.snap = s
	offerRounds(b.asOf, s)
	// VP always show, and then the first tiebreaks that fit.
	b.figures = []scoring.Tiebreak{scoring.ByVP}
	figure := s.Game.Profile().Figure()
	cols := []kit.Col{
		kit.Figures("Rank", 46), {Width: 44}, {Title: "Name", Share: 1}, {},
		kit.Figures("TP", 56), spare("W–D–L"), kit.Figures(figure, kit.Fitting(figure, 42)),
	}
	for _, t := range games.ShownTiebreaks(s.Event, s.Latest()) {
		if t != scoring.ByVP && t != scoring.ByWins && len(b.figures) < 3 {
			b.figures, cols = append(b.figures, t), append(cols, spare(b.short(t)))
		}
	}
	cols = append(cols, kit.Figures("Ahead on", 82))
	b.names.Grid.Cols = cols
	b.rank()
}

// offerRounds fills a list with the rounds that standings can be as of.
func offerRounds(list *kit.Select, s *screen.Snapshot) {
	options := []string{"Now"}
	for round := 1; round < len(s.Rounds); round++ {
		options = append(options, fmt.Sprint("After round ", round))
	}
	asOf := max(list.SelectedIndex(), 0)
	if asOf >= len(options) {
		asOf = 0
	}
	list.Offer(options, asOf)
}

func spare(title string) kit.Col {
	col := kit.Figures(title, kit.Fitting(title, 66))
	col.Spare = true
	return col
}

// shortLabels are for the tiebreaks whose own labels are too long for a column.
var shortLabels = map[scoring.Tiebreak]string{
	scoring.ByVPDiff: "VP diff", scoring.ByKillsDiff: "Kills diff", scoring.BySOS: "SoS",
	scoring.ByHeadToHead: "H2H", scoring.ByPointsLost: "Lost",
}

func (b *battle) short(t scoring.Tiebreak) string {
	return cmp.Or(b.snap.Game.Profile().Say(shortLabels[t]), b.snap.Label(t))
}

func (b *battle) rank() {
	s := b.snap
	b.after, b.all = len(s.Rounds), s.Latest()
	last := s.Scored()
	if round := b.asOf.SelectedIndex(); round > 0 {
		b.after, b.all, last = round, formats.Standings(s.Event, round), round
	}
	b.ratings, b.names.Grid.Cols[ratingColumn] = dossier.After(s.Event, b.after), kit.Col{}
	if len(b.ratings) > 0 {
		b.names.Grid.Cols[ratingColumn] = kit.Figures("Rating", 58)
	}
	b.ranks = nil
	for round := 1; round < last; round++ {
		b.ranks = append(b.ranks, formats.Ranks(s.Event, round))
	}
	if last > 0 {
		now := map[scoring.PlayerID]int{}
		for _, standing := range b.all {
			now[standing.Player.ID] = standing.Rank
		}
		b.ranks = append(b.ranks, now)
	}
	b.legend.Set(screen.TieOrder(s.Game, s.Settings.Tiebreaks))
	b.names.Reload()
	kit.Reveal(len(b.all) > 0, b.detail.scroll)
	if len(b.all) == 0 {
		return
	}
	own := b.all[max(slices.IndexFunc(b.all, func(s scoring.Standing) bool { return s.Player.ID == b.chosen }), 0)]
	b.choose(own)
	if b.names.Typed() == "" {
		b.names.Point(own.Player.ID)
	}
}

func (b *battle) choose(own scoring.Standing) {
	b.detail.show(b.snap, b.all, own, b.after, b.ranks)
	if own.Player.ID != b.chosen {
		b.chosen = own.Player.ID
		b.detail.scroll.ScrollToTop()
	}
}

// among gives the standings of some players.
func (b *battle) among(players []*scoring.Player) []scoring.Standing {
	found := map[scoring.PlayerID]bool{}
	for _, p := range players {
		found[p.ID] = true
	}
	return slices.DeleteFunc(slices.Clone(b.all), func(s scoring.Standing) bool { return !found[s.Player.ID] })
}

// marked gives a player's name with what a reader should know of their total.
func marked(s scoring.Standing) kit.Item {
	marks := append(singles.Gone(s.Player), singles.Caveats(s)...)
	name := view.Dotted(s.Player.Name, strings.ToLower(s.Reached))
	if len(marks) == 0 {
		return kit.Item{Text: name, Bold: s.Rank <= 3}
	}
	return kit.Item{Text: name + " · " + strings.Join(marks, ", "), Tone: kit.Warn}
}

func (b *battle) row(s scoring.Standing) []kit.Item {
	var moved kit.Item
	if n := len(b.ranks); n > 1 {
		if was := b.ranks[n-2][s.Player.ID]; was > s.Rank {
			moved = kit.Item{Text: fmt.Sprint("+", was-s.Rank), Tone: kit.Good}
		} else if was != 0 && was < s.Rank {
			moved = kit.Item{Text: fmt.Sprint("–", s.Rank-was), Tone: kit.Bad}
		}
	}
	name := marked(s)
	name.Text = view.Dotted(name.Text, doubles.People(b.snap.Event, s.Player))
	items := []kit.Item{
		{Text: fmt.Sprint(s.Rank), Bold: true}, moved, name,
		{Text: b.ratings.Of(s.Player.ID), Tone: kit.Muted}, {Text: s.TP.String(), Bold: true},
		{Text: fmt.Sprintf("%d–%d–%d", s.Wins, s.Draws, s.Losses)},
	}
	for _, t := range b.figures {
		items = append(items, kit.Item{Text: s.Shown(t), Bold: t == s.AheadOn})
	}
	if s.AheadOn != scoring.ByTP && len(b.ranks) > 0 {
		items = append(items, kit.Item{Text: b.short(s.AheadOn), Tone: kit.Muted})
	}
	return items
}
