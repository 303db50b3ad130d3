package public

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
)

// gameCard shows one game of one player: its board and its sum, or its scenario while it has no result.
type gameCard struct {
	host   *screen.Host
	sheets slip.Sheets
	played desk.Played
	names  []string
	// back takes the keyboard from the buttons once a dialog has gone, so that the next player can start typing.
	back func()

	over, verdict, flags, advice *kit.Text
	body                         *fyne.Container
	scroll                       *container.Scroll
	flag, try                    *kit.Button
	content                      *fyne.Container
}

func newGameCard(host *screen.Host, sheets slip.Sheets, back func()) *gameCard {
	g := &gameCard{
		host: host, sheets: sheets, back: back, body: kit.Column(),
		over: eyebrow(""), verdict: heading("", kit.Large, kit.Ink), flags: kit.Paragraph("", kit.Warn), advice: kit.Paragraph("", kit.Muted),
	}
	g.scroll, g.flag, g.try = kit.Scroll(g.body), kit.NewButton("Flag this result…", g.askToFlag), kit.NewButton("What if…", g.whatIf)
	g.content = kit.Card(kit.Column(kit.Spaced(2, g.over, g.verdict, g.flags), kit.Grow(g.scroll), kit.Row(kit.Grow(g.advice), kit.Column(kit.Space(), kit.Row(g.try, g.flag)))))
	return g
}

func (g *gameCard) clear() {
	for _, text := range []*kit.Text{g.over, g.verdict, g.flags, g.advice} {
		text.Set("")
	}
	kit.Reveal(false, g.flag, g.try)
	kit.Put(g.body, kit.Grow(kit.Empty("No games yet", "Each game's board and sum will show here.")))
}

func (g *gameCard) show(s *screen.Snapshot, game desk.Played) {
	table, result := game.Table, game.Table.Result
	g.played, g.names = game, s.Names(table.Players)
	where := fmt.Sprintf("Round %d", game.Round)
	if !table.IsBye() {
		where = dotted(where, fmt.Sprintf("Table %d", table.Number), game.Rules.Scenario.Name)
	}
	g.over.Set(strings.ToUpper(where))
	g.flags.Set("")
	g.advice.Set("")
	kit.Reveal(result != nil && !table.IsBye() && !g.host.Desk.ReadOnly, g.flag)
	kit.Reveal(!table.IsBye(), g.try)
	if result == nil {
		g.verdict.Set("The result is not in yet")
		kit.Put(g.body, scenarioRules(game.Rules.Scenario)...)
		return
	}
	g.verdict.Set(result.Verdict(g.names))
	if flags := result.Flags(); len(flags) > 0 {
		g.flags.Set("Marked: " + strings.Join(flags, ", "))
	}
	kit.Put(g.body, kit.Grow(yielding(slip.Recap(game.Rules, result, g.names))))
	switch {
	case len(s.QueriesAbout(game.Round, table.Number)) > 0:
		g.advice.Say("Flagged for the organiser.", kit.Good)
	case g.host.Desk.ReadOnly:
		g.advice.Say("If this looks wrong, tell the organiser.", kit.Muted)
	}
}

// page scrolls a long sum for Page Up and Page Down, and reports whether the key was one.
func (g *gameCard) page(key fyne.KeyName) bool {
	by, pages := map[fyne.KeyName]float32{fyne.KeyPageDown: 0.8, fyne.KeyPageUp: -0.8}[key]
	if pages {
		g.scroll.ScrollToOffset(g.scroll.Offset.AddXY(0, by*g.scroll.Size().Height))
	}
	return pages
}

func (g *gameCard) askToFlag() {
	game, name, words := g.played, g.names[g.played.Seat], kit.NewEntry("What looks wrong?")
	(&kit.Dialog{
		Title: fmt.Sprintf("Flag round %d, table %d", game.Round, game.Table.Number), OK: "Flag it", OnClose: g.back,
		Body: kit.Column(kit.Paragraph("The organiser will see this from "+name+". The result stays as it is until they have checked.", kit.Muted), words),
		OnOK: func() error {
			return g.host.After("", g.host.Desk.Flag(name, game.Round, game.Table.Number, words.Text))
		},
	}).Show(g.host.Canvas())
}

// whatIf opens a copy of the game's slip to play with. With no event behind it, the form has no way to save.
func (g *gameCard) whatIf() {
	rules := g.played.Rules
	form := slip.NewForm(slip.Seating{Rules: rules, Names: g.names}, g.sheets(rules.Game))
	if result := g.played.Table.Result; result != nil && result.Slip.ByHand == "" {
		form.Load(&result.Slip)
	}
	(&kit.Dialog{Title: "What if: " + rules.Scenario.Name + ". Nothing here is saved.", Body: form.Content(), Width: 980, Height: 640, OnClose: g.back}).Show(g.host.Canvas())
}
