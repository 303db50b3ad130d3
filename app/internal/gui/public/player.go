package public

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/app/internal/gui/kit"
	"muster/app/internal/view"
	"muster/internal/say"
)

// playerPage is one player's table, rank and games.
type playerPage struct {
	// id is 0 while nobody is shown.
	id     view.PlayerID
	played []view.Game

	name, details     *kit.Text
	seat, match, rank *notice
	games             *kit.Grid
	game              *gameCard
	force             *forceCard
	// side chooses between the game and the force, for a player who has one.
	side    *kit.Tabs
	content *fyne.Container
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

func (n *notice) set(to view.Notice) {
	n.over.Set(strings.ToUpper(to.Over))
	n.headline.Set(to.Headline)
	n.lines.Set(strings.Join(to.Lines, "\n"))
}

func newPlayerPage(game *gameCard, done func()) *playerPage {
	muted := kit.Style{Tone: kit.Muted}
	p := &playerPage{name: kit.Title(""), details: kit.NewText("", muted), seat: newNotice(), rank: newNotice()}
	p.game, p.force, p.match = game, newForceCard(), newNotice()
	p.side = kit.NewTabs([]string{"Game", ""}, func(int) { p.showSide() })
	p.game.back = func() { kit.Focus(p.games) }
	p.games = kit.NewGrid(p.gameRow, kit.Col{Title: "Round", Width: 54}, kit.Col{Title: "Against", Share: 3},
		kit.Col{Title: "Result", Width: 60, Share: 1}, kit.Figures("TP", 52))
	p.games.Blank = "No games yet"
	p.games.OnChoose = func(int) {
		p.side.Chosen = gameSide
		p.showGame()
		p.showSide()
		p.game.scroll.ScrollToTop()
	}
	p.games.OnKey = p.key
	hint := kit.Label("Not you? Just type your name.")
	hint.Tone = kit.Muted
	leave := kit.Column(kit.Space(), kit.Primary("Done", done), kit.Space())
	head := kit.Row(kit.Grow(kit.Spaced(0, p.name, p.details)), hint, leave)
	games := kit.Grow(kit.Card(kit.Sized(0, 116, p.games)))
	left := kit.Scroll(kit.Column(p.seat.Container, p.match.Container, p.rank.Container, games))
	right := kit.Column(p.side, kit.Grow(container.NewStack(p.game.content, p.force.content)))
	p.content = kit.Column(head, kit.Grow(kit.Row(kit.Grow(left), kit.Grow(kit.Pad(0, 1, right)))))
	return p
}

// turnTo makes the next drawing that of another player.
func (p *playerPage) turnTo(id view.PlayerID) {
	p.id, p.played, p.side.Chosen = id, nil, gameSide
	p.force.scroll.ScrollToTop()
	p.games.Fill(0, -1)
	p.game.scroll.ScrollToTop()
}

// draw reports whether there is a player to show.
func (p *playerPage) draw(hall *view.Hall) bool {
	player, found := hall.Player(p.id)
	if !found {
		p.id = 0
		return false
	}
	p.played = player.Games
	p.name.Set(player.Name)
	p.details.Set(view.Dotted(player.Team, player.Faction, player.Club))
	p.seat.set(player.Next)
	p.rank.set(player.Rank)
	if player.Match != nil {
		p.match.set(*player.Match)
	}
	kit.Reveal(player.Match != nil, p.match.Container)
	chosen := p.games.Chosen
	if chosen < 0 {
		chosen = latestScored(p.played)
	}
	if hall.Solo {
		p.games.Cols[1].Title = "Scenario"
	}
	p.games.Fill(len(p.played), chosen)
	p.showGame()
	p.showForce(player.Force, player.Lists)
	return true
}

// latestScored gives the game that a player has most likely come to check.
func latestScored(played []view.Game) int {
	for i, game := range slices.Backward(played) {
		if game.Recap != nil && !game.Table.IsBye() {
			return i
		}
	}
	return len(played) - 1
}

func (p *playerPage) showGame() {
	if p.games.Chosen < 0 {
		p.game.clear()
	} else {
		p.game.show(p.played[p.games.Chosen])
	}
	kit.Settle(p.content)
}

func (p *playerPage) gameRow(i int) []kit.Item {
	game := p.played[i]
	against := say.List(game.Against())
	if game.Table.IsBye() {
		against = "Bye"
	} else if against == "" {
		against = game.Scenario.Name
	}
	row := []kit.Item{{Text: strconv.Itoa(game.Round), Tone: kit.Muted}, {Text: against}}
	if game.Recap == nil {
		return append(row, kit.Item{Text: "To come", Tone: kit.Muted})
	}
	sum, marks := game.Recap.Seats[game.Seat], game.Recap.Marks
	result := kit.Item{Text: view.Dotted(sum.Result, strings.Join(marks, ", "))}
	switch {
	case len(marks) > 0:
		result.Tone = kit.Warn
	case sum.Won():
		result.Tone = kit.Good
	case sum.Lost():
		result.Tone = kit.Muted
	}
	return append(row, result, kit.Item{Text: sum.TP.String(), Bold: true})
}
