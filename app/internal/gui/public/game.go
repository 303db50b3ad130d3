package public

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/slip"
	"muster/app/internal/view"
	"muster/internal/form"
)

// flagger sends the organiser a player's query, the one thing that the view may write. It is nil for a read-only event.
type flagger func(player string, round, table int, words string) error

// gameCard shows one game of one player: its board and its sum, or its scenario while it has no result.
type gameCard struct {
	send   flagger
	aides  slip.Aides
	window fyne.Window
	game   view.Game
	// back takes the keyboard from the buttons once a dialog has gone, so that the next player can start typing.
	back func()

	over, verdict, flags, advice *kit.Text
	body                         *fyne.Container
	scroll                       *container.Scroll
	flag, try                    *kit.Button
	content                      *fyne.Container
}

func newGameCard(send flagger, aides slip.Aides, window fyne.Window) *gameCard {
	g := &gameCard{
		send: send, aides: aides, window: window, body: kit.Column(),
		over: eyebrow(""), verdict: heading("", kit.Large, kit.Ink),
		flags: kit.Paragraph("", kit.Warn), advice: kit.Paragraph("", kit.Muted),
	}
	g.scroll = kit.Scroll(g.body)
	g.flag = kit.NewButton("Flag this result…", g.askToFlag)
	g.try = kit.NewButton("What if…", g.whatIf)
	foot := kit.Row(kit.Grow(g.advice), kit.Column(kit.Space(), kit.Row(g.try, g.flag)))
	g.content = kit.Card(kit.Column(kit.Spaced(2, g.over, g.verdict, g.flags), kit.Grow(g.scroll), foot))
	return g
}

func (g *gameCard) clear() {
	for _, text := range []*kit.Text{g.over, g.verdict, g.flags, g.advice} {
		text.Set("")
	}
	kit.Reveal(false, g.flag, g.try)
	kit.Put(g.body, kit.Grow(kit.Empty(theme.GridIcon(), "No games yet", "Each game's board and sum will show here.")))
}

func (g *gameCard) show(game view.Game) {
	g.game = game
	table, where := game.Table, view.RoundName(game.Round, game.Scenario.Stage)
	if !table.IsBye() {
		where = view.Dotted(where, fmt.Sprintf("Table %d", table.Number), game.Scenario.Name)
	}
	g.over.Set(strings.ToUpper(where))
	g.flags.Set("")
	g.advice.Set("")
	kit.Reveal(game.Recap != nil && !table.IsBye() && g.send != nil, g.flag)
	kit.Reveal(!table.IsBye(), g.try)
	if game.Recap == nil {
		g.verdict.Set("The result is not in yet")
		kit.Put(g.body, scenarioRules(game.Scenario)...)
		return
	}
	g.verdict.Set(table.Verdict)
	if marks := game.Recap.Marks; len(marks) > 0 {
		g.flags.Set("Marked: " + strings.Join(marks, ", "))
	}
	kit.Put(g.body, kit.Grow(recap(game.Recap, table.Names())))
	switch {
	case game.Queried:
		g.advice.Say("Flagged for the organiser.", kit.Good)
	case g.send == nil:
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
	game, words := g.game, kit.NewEntry("What looks wrong?")
	name := game.Table.Seats[game.Seat].Name
	about := "The organiser will see this from " + name + ". The result stays as it is until they have checked."
	(&kit.Dialog{
		Title: fmt.Sprintf("Flag round %d, table %d", game.Round, game.Table.Number), OK: "Flag it", OnClose: g.back,
		Body: kit.Column(kit.Paragraph(about, kit.Muted), words),
		OnOK: func() error { return g.send(name, game.Round, game.Table.Number, words.Text) },
	}).Show(g.window.Canvas())
}

// whatIf opens a copy of the game's slip to play with. With no event behind it, the form has no way to save.
func (g *gameCard) whatIf() {
	rules := g.game.Rules
	trial := slip.New(form.Table{Rules: rules, Names: g.game.Table.Names(), Use: form.AsSample}, g.aides(rules.Game))
	ranks, game := heading("", theme.SizeNameText, kit.Accent), g.game
	trial.OnChanged = func() {
		ranks.Set("")
		if result := trial.State.Result; result != nil {
			ranks.Set(strings.Join(game.RanksIf(result.Slip), " "))
		}
	}
	if game.Slip != nil {
		trial.Load(game.Slip)
	}
	trial.OnChanged()
	(&kit.Dialog{
		Title: "What if: " + rules.Scenario.Name + ". Nothing here is saved.",
		Body:  kit.Column(kit.Grow(trial.Content()), kit.Sized(0, 22, ranks)), Width: 980, Height: 640, OnClose: g.back,
	}).Show(g.window.Canvas())
}
