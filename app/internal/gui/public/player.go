package public

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/scoring"
)

// playerPage is one player's table, rank and games.
type playerPage struct {
	// id is 0 while nobody is shown.
	id     scoring.PlayerID
	now    *screen.Snapshot
	played []desk.Played

	name, details *kit.Text
	seat, rank    *notice
	games         *kit.Grid
	game          *gameCard
	content       *fyne.Container
}

// news is what a notice says.
type news struct {
	over, headline string
	lines          []string
}

// notice is a card with one large answer.
type notice struct {
	*fyne.Container
	over, headline, lines *kit.Text
}

func newNotice() *notice {
	n := &notice{over: eyebrow(""), headline: heading("", kit.Heading, kit.Accent), lines: kit.Paragraph("", kit.Ink)}
	n.Container = kit.Card(kit.Spaced(2, n.over, n.headline, n.lines))
	return n
}

func (n *notice) set(to news) {
	n.over.Set(strings.ToUpper(to.over))
	n.headline.Set(to.headline)
	n.lines.Set(strings.Join(to.lines, "\n"))
}

func newPlayerPage(host *screen.Host, sheets slip.Sheets, done func()) *playerPage {
	p := &playerPage{name: kit.Title(""), details: kit.NewText("", kit.Style{Tone: kit.Muted}), seat: newNotice(), rank: newNotice()}
	p.game = newGameCard(host, sheets, func() { kit.Focus(p.games) })
	p.games = kit.NewGrid(p.gameRow, kit.Col{Title: "Round", Width: 54}, kit.Col{Title: "With", Share: 3}, kit.Col{Title: "Result", Width: 60, Share: 1}, kit.Figures("TP", 52))
	p.games.Blank = "No games yet"
	p.games.OnChoose = func(int) {
		p.showGame()
		p.game.scroll.ScrollToTop()
	}
	p.games.OnKey = p.game.page
	hint := kit.Label("Not you? Just type your name.")
	hint.Tone = kit.Muted
	head := kit.Row(kit.Grow(kit.Spaced(0, p.name, p.details)), hint, kit.Column(kit.Space(), kit.Primary("Done", done), kit.Space()))
	left := kit.Scroll(kit.Column(p.seat.Container, p.rank.Container, kit.Grow(kit.Card(kit.Sized(0, 116, p.games)))))
	p.content = kit.Column(head, kit.Grow(kit.Row(kit.Grow(left), kit.Grow(kit.Pad(0, 1, p.game.content)))))
	return p
}

// turnTo makes the next render that of another player.
func (p *playerPage) turnTo(id scoring.PlayerID) {
	p.id, p.played = id, nil
	p.games.Fill(0, -1)
	p.game.scroll.ScrollToTop()
}

func (p *playerPage) render(s *screen.Snapshot, player *scoring.Player) {
	p.now, p.played = s, desk.GamesOf(s.Event, player.ID)
	p.name.Set(player.Name)
	p.details.Set(dotted(player.Faction, player.Club))
	p.seat.set(seatNews(s, player))
	p.rank.set(rankNews(s, player))
	chosen := p.games.Chosen
	if chosen < 0 {
		chosen = latestScored(p.played)
	}
	p.games.Cols[1].Title = "Against"
	if s.Game.Profile().MaxSeats == 1 {
		p.games.Cols[1].Title = "Scenario"
	}
	p.games.Fill(len(p.played), chosen)
	p.showGame()
}

// latestScored gives the game that a player has most likely come to check.
func latestScored(played []desk.Played) int {
	for i, game := range slices.Backward(played) {
		if game.Table.Result != nil && !game.Table.IsBye() {
			return i
		}
	}
	return len(played) - 1
}

func (p *playerPage) showGame() {
	if p.games.Chosen < 0 {
		p.game.clear()
	} else {
		p.game.show(p.now, p.played[p.games.Chosen])
	}
	kit.Settle(p.content)
}

func (p *playerPage) gameRow(i int) []kit.Item {
	game := p.played[i]
	against := scoring.List(p.now.Names(others(game.Table, game.Seat)))
	if game.Table.IsBye() {
		against = "Bye"
	} else if against == "" {
		against = game.Rules.Scenario.Name
	}
	row, result := []kit.Item{{Text: strconv.Itoa(game.Round), Tone: kit.Muted}, {Text: against}}, game.Table.Result
	if result == nil {
		return append(row, kit.Item{Text: "To come", Tone: kit.Muted})
	}
	return append(row, outcome(result, game.Seat), kit.Item{Text: game.Rules.Points(result, game.Seat).Total().String(), Bold: true})
}

// outcome tells a result from one seat, with that seat's VP first.
func outcome(result *scoring.Result, seat int) kit.Item {
	score := result.Scores[seat]
	item := map[scoring.Outcome]kit.Item{
		scoring.Win: {Text: "Won", Tone: kit.Good}, scoring.Draw: {Text: "Drew"}, scoring.Loss: {Text: "Lost", Tone: kit.Muted},
	}[score.Outcome]
	switch seats := len(result.Scores); {
	case seats == 2:
		item.Text += fmt.Sprintf(" %d–%d", score.VP, result.Scores[1-seat].VP)
	case seats > 2 && score.Place > 0:
		item.Text = fmt.Sprintf("%s, %d VP", scoring.Ordinal(score.Place), score.VP)
	default:
		item.Text += fmt.Sprintf(", %d VP", score.VP)
	}
	if flags := result.Flags(); len(flags) > 0 {
		item.Text, item.Tone = dotted(item.Text, strings.Join(flags, ", ")), kit.Warn
	}
	return item
}

func others(t scoring.Table, seat int) []scoring.PlayerID {
	return slices.Delete(slices.Clone(t.Players), seat, seat+1)
}

// dotted joins the parts that are not empty.
func dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}
