package ritual

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/scoring"
	"muster/scoring/ritual"
)

// tracker follows a game move by move. Each move edits the slip.
type tracker struct {
	progress
	sheet       *sheet
	on, inEvent bool

	steps                              []*kit.Text
	status, fault                      *kit.Text
	endTurn, event, undo               *kit.Button
	loseRelic, loseHero, losePriestess *kit.Button
	successes                          *kit.Entry
	barricades                         *barricades

	offer, moves, eventBox, panel, content *fyne.Container
}

func newTracker(s *sheet) *tracker {
	t := &tracker{sheet: s, status: kit.Caption(""), fault: kit.Note("", kit.Bad), barricades: newBarricades(s.edit)}
	start := func(heroes int) *kit.Button {
		return kit.NewButton(fmt.Sprintf("%d Heroes", heroes), func() {
			t.on = true
			t.set(ritual.Siege{Heroes: heroes, HeroesAlive: heroes, PriestessAlive: true, LastTurn: 1, RelicsLeft: new(ritual.AllRelics)})
			kit.Focus(t.endTurn)
		})
	}
	move := func(label string, change func(*ritual.Siege)) *kit.Button {
		return kit.NewButton(label, func() { t.move(change) })
	}
	t.endTurn = move("", func(g *ritual.Siege) {
		t.Outlived, g.LastTurn = g.LastTurn >= ritual.Turns, min(g.LastTurn+1, ritual.Turns)
	})
	t.loseRelic = move("Relic lost", func(g *ritual.Siege) { g.RelicsLeft = new(g.Relics() - 1) })
	t.loseHero = move("Hero dies", func(g *ritual.Siege) { g.HeroesAlive-- })
	t.losePriestess = move("Priestess dies", func(g *ritual.Siege) { g.PriestessAlive = false })
	t.event, t.undo = kit.NewButton("Event", func() { t.showEvent(true) }), kit.NewButton("Take back", t.takeBack)
	t.successes = kit.NewEntry("Successes")
	t.successes.OnKey = func(key fyne.KeyName) bool {
		switch key {
		case fyne.KeyReturn:
			t.incant()
		case fyne.KeyEscape:
			t.showEvent(false)
		default:
			return false
		}
		return true
	}

	t.offer = kit.Band(kit.Wash, kit.Spaced(6, kit.Paragraph("Playing now? Start the tracker for a team of:", kit.Muted), kit.Row(kit.Grow(start(3)), kit.Grow(start(4)))))
	t.moves = kit.Spaced(6, kit.Row(kit.Grow(t.endTurn), kit.Grow(t.event)), kit.Flow(t.loseRelic, t.loseHero, t.losePriestess), t.barricades.content)
	steps := kit.Spaced(4)
	for i := range (ritual.Siege{}).EventSteps() {
		t.steps = append(t.steps, kit.Paragraph("", kit.Ink))
		ordinal := kit.NewText(fmt.Sprint(i+1), kit.Style{Tone: kit.Accent, Bold: true})
		steps.Add(kit.Row(kit.Column(ordinal), kit.Grow(t.steps[i])))
	}
	t.eventBox = kit.Spaced(6, steps, kit.Row(kit.Grow(t.successes), kit.NewButton("Move", t.incant), kit.NewButton("Cancel", func() { t.showEvent(false) })))
	t.panel = kit.Band(kit.Wash, kit.Spaced(6, kit.Row(kit.Grow(t.status), t.undo), t.moves, t.eventBox, t.fault))
	t.content = kit.Column(t.offer, t.panel)
	return t
}

func (t *tracker) reset() { t.on, t.inEvent, t.progress = false, false, progress{} }

// over reports whether the tracked game has ended.
func (t *tracker) over(game ritual.Siege) bool {
	if !t.Outlived {
		game.LastTurn = min(game.LastTurn, ritual.Turns-1)
	}
	outcome, _ := game.Verdict()
	return outcome != ""
}

// awaited is the control that a tracked game is waiting for, or nil. It keeps a game that is still on from being saved.
func (t *tracker) awaited(game ritual.Siege) kit.Control {
	switch {
	case !t.on || t.over(game):
		return nil
	case t.inEvent:
		return t.successes
	}
	return t.endTurn
}

func (t *tracker) set(game ritual.Siege) {
	t.inEvent = false
	t.sheet.show(game)
	t.sheet.edit()
}

func (t *tracker) move(change func(*ritual.Siege)) {
	game, _ := t.sheet.read()
	t.Before = append(t.Before, game)
	change(&game)
	t.set(game)
	if t.over(game) {
		// From a cell of the slip, Enter saves it.
		kit.Focus(t.sheet.heroes)
	}
}

// takeBack undoes the last move, or with none stops tracking. The Barricades have their own cells and are left alone.
func (t *tracker) takeBack() {
	if len(t.Before) == 0 {
		t.reset()
		t.set(ritual.Siege{})
		kit.Focus(t.sheet.heroes)
		return
	}
	game := t.Before[len(t.Before)-1]
	t.Before, t.Outlived, game.Barricades = t.Before[:len(t.Before)-1], false, t.barricades.life()
	t.set(game)
}

func (t *tracker) showEvent(shown bool) {
	t.inEvent = shown
	t.successes.SetText("")
	if game, _ := t.sheet.read(); game.Relics() == 0 {
		t.successes.SetText("0")
	}
	t.sheet.edit()
	if shown {
		kit.Focus(t.successes)
	} else {
		kit.Focus(t.endTurn)
	}
}

// incant ends an Event with its Incantation.
func (t *tracker) incant() {
	successes, err := t.successes.Whole("The successes")
	add := func(g *ritual.Siege) {
		g.Incantations = append(slices.Clip(g.Incantations), ritual.Incantation{Turn: g.LastTurn, Relics: g.Relics(), Successes: successes})
	}
	game, _ := t.sheet.read()
	add(&game)
	if err == nil {
		err = game.Check()
	}
	if err != nil {
		t.fault.Set(sentenceOf(err))
		kit.Settle(t.sheet.side)
		return
	}
	t.move(add)
	if !t.over(game) {
		kit.Focus(t.endTurn)
	}
}

// sentenceOf leaves out the name that a field has in a file.
func sentenceOf(err error) string {
	if fault, ok := errors.AsType[*scoring.FieldError](err); ok {
		return fault.Sentence
	}
	return err.Error()
}

// render holds the moves back while a hand edit has left the slip incomplete or at fault.
func (t *tracker) render(game ritual.Siege, whole bool) {
	kit.Reveal(!t.on && game.Heroes == 0 && game.LastTurn == 0 && len(game.Incantations) == 0, t.offer)
	kit.Reveal(t.on, t.panel)
	over, fault := whole && t.over(game), game.Check()
	t.fault.Set("")
	if whole && fault != nil && !over {
		t.fault.Set(sentenceOf(fault))
	}
	kit.Reveal(!over && !t.inEvent, t.moves)
	kit.Reveal(!over && t.inEvent, t.eventBox)
	kit.Reveal(!t.inEvent, t.undo)
	sound := whole && fault == nil
	kit.Allow(sound, t.endTurn, t.event, t.loseHero, t.losePriestess)
	kit.Allow(sound && game.Relics() > 0, t.loseRelic)
	t.endTurn.SetText(fmt.Sprintf("End turn %d", game.LastTurn))
	t.undo.SetText(map[bool]string{true: "Take back", false: "Stop"}[len(t.Before) > 0])
	for i, step := range game.EventSteps() {
		t.steps[i].Set(step)
	}
	switch {
	case over:
		t.status.Set("The game is over")
	case t.inEvent:
		t.status.Set(fmt.Sprintf("Event in turn %d", game.LastTurn))
	default:
		t.status.Set(fmt.Sprintf("Turn %d of %d", game.LastTurn, ritual.Turns))
	}
}
