package mordheim

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/gui/kit"
	"muster/internal/say"
	"muster/scoring"
	rules "muster/scoring/mordheim"
)

// sequence is the tab that leads through what follows a battle.
type sequence struct {
	*page
	// current is the step that waits for the organiser, and submit what Enter does in its boxes.
	current fyne.CanvasObject
	submit  func()
	fault   *kit.Text
	// cells are the boxes of the step that was last asked. They outlive a redraw, with what is typed and the cursor.
	asked step
	cells []*kit.Cell
}

// step tells one request for figures from another.
type step struct {
	player          scoring.PlayerID
	round, answered int
	words           string
	boxes           int
}

// boxes gives the cells of a step, which are new unless that step was the last one asked.
func (s *sequence) boxes(words string, count int, newCell func() *kit.Cell) []*kit.Cell {
	if now := (step{s.player.ID, s.round, s.warband.Aftermath.Answered, words, count}); now != s.asked {
		s.asked, s.cells = now, nil
		for range count {
			s.cells = append(s.cells, newCell())
		}
	}
	return s.cells
}

func figureCell() *kit.Cell { return kit.NewFigure(scoring.MaxFigure, kit.Ink, nil) }

func (s *sequence) focus() { kit.FocusFirst(s.current) }

func (s *sequence) draw() fyne.CanvasObject {
	s.submit, s.fault = nil, kit.Paragraph("", kit.Bad)
	a := s.warband.Aftermath
	if a == nil {
		s.asked, s.current = step{}, s.noBattle()
		return s.current
	}
	recruits, upkeep := s.recruits(a), s.upkeep()
	sell, advances := s.sell(a), s.advances()
	steps, battle := kit.Spaced(14, s.explore(a), advances, sell, upkeep, recruits), kit.Spaced(14)
	if a.Chests > 0 {
		battle.Add(s.treasure(a))
	}
	battle.Objects = append([]fyne.CanvasObject{s.casualties(a)}, append(battle.Objects, effects(s.warband))...)
	if s.submit == nil {
		s.asked = step{}
	}
	// What waits for an answer comes first, so that it is in view however narrow the window is.
	return kit.Column(s.summary(), kit.Grow(kit.Scroll(columns(300, 14, steps, battle))))
}

func (s *sequence) noBattle() fyne.CanvasObject {
	toRoster := kit.NewButton("Show the roster", func() {
		s.tabs.Choose(rosterTab)
		s.focusWarband()
	})
	if s.round == 0 {
		advice := "Exploration and selling follow each battle. Until then, hire the warriors."
		return kit.Empty(theme.HistoryIcon(), "No battle yet", advice, toRoster)
	}
	if table, _ := s.event.Rounds[s.round-1].TableOf(s.player.ID); table != nil && table.Result == nil {
		advice := fmt.Sprintf("Enter the result of table %d first.", table.Number)
		return kit.Empty(theme.DocumentIcon(), "The slip is still to come", advice, s.slipButton("Enter the slip"))
	}
	title := fmt.Sprintf("No battle in round %d", s.round)
	return kit.Empty(theme.InfoIcon(), title, "A warband explores and sells only after it has fought.", toRoster)
}

func (s *sequence) slipButton(label string) *kit.Button {
	table, _ := s.event.Rounds[s.round-1].TableOf(s.player.ID)
	button := kit.NewButton(label, func() { s.hub.OnOpenSlip(s.round, table.Number) })
	button.Hidden = s.hub.OnOpenSlip == nil
	return button
}

func stage(title string, done bool, objects ...fyne.CanvasObject) *fyne.Container {
	head := kit.Row(kit.Grow(kit.Caption(title)))
	if done {
		mark := kit.Label("Done")
		mark.Style = kit.Style{Tone: kit.Good, Size: kit.Small, Bold: true}
		head.Add(mark)
	}
	return kit.Spaced(6, append([]fyne.CanvasObject{head}, objects...)...)
}

func (s *sequence) explore(a *rules.Aftermath) fyne.CanvasObject {
	dice := kit.Flow()
	for _, face := range a.Dice {
		dice.Add(newDie(face))
	}
	box := stage("Exploration", a.Next == nil, kit.Paragraph(strings.Join(a.Story, "\n"), kit.Ink))
	if len(a.Dice) > 0 {
		box.Add(dice)
	}
	if a.Next != nil {
		s.current = s.question(a.Next)
		box.Add(s.current)
	}
	if a.Answered > 0 {
		back := func(label, what string, steps int) *kit.Button {
			return kit.NewButton(label, func() {
				s.try(s.edit(what, func(e *scoring.Event, player scoring.PlayerID) error {
					return rules.StepBack(e, player, s.round, steps)
				}))
			})
		}
		again := back("Start again", "started exploring again", a.Answered)
		box.Add(kit.Flow(back("Step back", "took back a step of exploring", 1), again))
	}
	return box
}

// try shows a refusal under the step that waits, or else moves the keyboard on to the next.
func (s *sequence) try(err error) {
	if err != nil && s.submit != nil {
		s.fault.SetError(err)
		kit.Settle(s.content)
	} else if s.hub.Try(err) {
		s.focus()
	}
}

func (s *sequence) answer(what string, answer rules.Answer) {
	s.try(s.edit(what, func(e *scoring.Event, player scoring.PlayerID) error {
		return rules.Reply(e, player, s.round, answer)
	}))
}

func (s *sequence) question(q *rules.Question) fyne.CanvasObject {
	controls := kit.Flow()
	s.submit = nil
	switch {
	case q.Dice > 0:
		s.askDice(q, controls)
		s.offerOldDice(q, controls)
	case q.Options != nil:
		s.askChoice(q, controls)
	default:
		cell := s.boxes(q.Words, 1, figureCell)[0]
		s.submit = func() {
			if gold, typed := cell.Figure(); typed {
				s.answer(fmt.Sprintf("paid %d gc", gold), rules.Answer{Gold: gold})
			} else {
				s.try(errors.New("Type the cost, or 0 if it is free."))
			}
		}
		controls.Objects = []fyne.CanvasObject{kit.Sized(80, 0, cell), kit.Primary("Pay", s.submit)}
	}
	return s.waiting(q.Words, controls)
}

func (s *sequence) waiting(words string, objects ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Band(kit.Wash, kit.Pad(0, 4, kit.Column(kit.Paragraph(words, kit.Ink), kit.Column(objects...), s.fault)))
}

// letters are the keys of a choice's options. Figures would be taken for the dice that the options speak of.
const letters = "abcdefghijklmnopqrstuvwxyz"

// askChoice starts in a blank box for an option's letter, so that an Enter too many chooses nothing.
func (s *sequence) askChoice(q *rules.Question, controls *fyne.Container) {
	choose := func(option string) { s.answer(fmt.Sprintf("chose %q", option), rules.Answer{Choice: option}) }
	keys := strings.Split(letters, "")[:min(len(q.Options), len(letters))]
	cell := s.boxes(q.Words, 1, figureCell)[0]
	cell.Keys, cell.Length, cell.Spell = strings.Join(keys, ""), 1, strings.ToUpper
	controls.Add(cell)
	for i, option := range q.Options {
		label := option
		if i < len(keys) {
			label = strings.ToUpper(keys[i]) + ": " + option
		}
		controls.Add(kit.NewButton(label, func() { choose(option) }))
	}
	s.submit = func() {
		if i := slices.Index(keys, cell.Text); i >= 0 {
			choose(q.Options[i])
			return
		}
		s.try(errors.New("Type the letter of a choice, or click it."))
		cell.Set("")
		kit.Focus(cell)
	}
}

func (s *sequence) askDice(q *rules.Question, controls *fyne.Container) {
	cells := s.boxes(q.Words, q.Dice, func() *kit.Cell { return dieCell(6) })
	for _, cell := range cells {
		controls.Add(cell)
	}
	rolled := func(who string, answer rules.Answer) { s.answer(who+" "+say.List(say.Numbers(answer.Dice)), answer) }
	s.submit = func() {
		var fell []int
		for _, cell := range cells {
			face, typed := cell.Figure()
			if !typed || face < 1 || face > 6 {
				s.try(errors.New("Type every die, from 1 to 6, or have Muster roll them."))
				kit.Focus(cell)
				return
			}
			fell = append(fell, face)
		}
		rolled("rolled", q.Fell(fell))
	}
	roll := kit.NewButton("Roll for me", func() { rolled("Muster rolled", q.Roll(s.random)) })
	controls.Add(kit.Row(kit.Primary("Enter", s.submit), roll))
}

func (s *sequence) sell(a *rules.Aftermath) fyne.CanvasObject {
	const title = "Sale of wyrdstone"
	switch {
	case a.Next != nil:
		return stage(title, false, kit.Paragraph("Shards are sold once, after exploring.", kit.Muted))
	case a.Sold != nil:
		words := "No shards were sold."
		if gold, err := rules.Sell(a.Sold.Shards, a.Heads); err == nil && gold > 0 {
			words = fmt.Sprintf("Sold %s for %d gc.", say.Count(a.Sold.Shards, "shard", "shards"), gold)
		}
		undo := kit.NewButton("Undo the sale", func() { s.try(s.strike(a.SaleRecord, "the sale")) })
		return stage(title, true, kit.Row(kit.Grow(kit.Paragraph(words, kit.Ink)), undo))
	case a.ForSale == 0 && a.SaleRecord < 0:
		return stage(title, true, kit.Paragraph("There are no shards to sell.", kit.Muted))
	}
	return stage(title, false, s.askSale(a))
}

// askSale starts with its box blank, so that an Enter too many after the last die sells nothing.
func (s *sequence) askSale(a *rules.Aftermath) fyne.CanvasObject {
	price, cell := kit.Paragraph("", kit.Ink), s.boxes("sale", 1, figureCell)[0]
	cell.OnChanged = func() {
		price.Say(quotation(cell, a))
		kit.Settle(s.content)
	}
	price.Say(quotation(cell, a))
	s.submit = func() {
		if shards, typed := cell.Figure(); typed {
			s.sellLot(shards, a)
		} else {
			s.try(errors.New("Type how many shards to sell, or 0 to hoard them."))
		}
	}
	words := fmt.Sprintf("The hoard has %s, and the warband %s to keep.",
		say.Count(a.ForSale, "shard", "shards"), say.Count(a.Heads, "warrior", "warriors"))
	s.current = s.waiting(words, kit.Row(kit.Column(cell), kit.Grow(price)),
		kit.Flow(kit.Primary("Sell", s.submit), kit.NewButton("Hoard them all", func() { s.sellLot(0, a) })))
	return s.current
}

func quotation(cell *kit.Cell, a *rules.Aftermath) (string, kit.Tone) {
	shards, typed := cell.Figure()
	if !typed {
		shards = min(a.ForSale, rules.BestLot)
	}
	switch gold, err := rules.Sell(shards, a.Heads); {
	case err != nil:
		return err.Error(), kit.Bad
	case !typed:
		return fmt.Sprintf("Type how many to sell: %d would fetch %d gc", shards, gold), kit.Muted
	case shards > a.ForSale:
		return "That is more than the hoard has.", kit.Bad
	case shards > rules.BestLot:
		return fmt.Sprintf("would fetch %d gc, no more than %d would.", gold, rules.BestLot), kit.Warn
	default:
		return fmt.Sprintf("would fetch %d gc, after upkeep", gold), kit.Ink
	}
}

func (s *sequence) sellLot(shards int, a *rules.Aftermath) {
	sell := func() error {
		return s.enter("sold "+say.Count(shards, "shard", "shards"), rules.Sale{Shards: shards})
	}
	if shards <= rules.BestLot || shards > a.ForSale {
		s.try(sell())
		return
	}
	warning := fmt.Sprintf("%d shards fetch no more than %d do. The other %d could be hoarded for the next sale.",
		shards, rules.BestLot, shards-rules.BestLot)
	s.show(&kit.Dialog{
		Title: fmt.Sprintf("Sell more than %d shards?", rules.BestLot), Body: kit.Paragraph(warning, kit.Ink),
		OK: "Sell them anyway", OnOK: sell, Deliberate: true,
	})
}

// nextPlayer opens the next warband with something to do, or else goes back to the search.
func (s *sequence) nextPlayer() {
	s.backToSearch()
	list, listed := s.finder.list, s.finder.listed
	for by := 1; by < len(listed); by++ {
		i := (list.Chosen + by) % len(listed)
		if toDo(s.all[listed[i].ID]) > 0 {
			list.Choose(i)
			s.focusWarband()
			return
		}
	}
}
