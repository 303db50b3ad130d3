// Package ritual is the tracker that follows a game of The Final Ritual as it is played, and fills in its slip.
package ritual

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/slip"
	"muster/internal/form"
	boxes "muster/internal/form/ritual"
	"muster/scoring"
	"muster/scoring/ritual"
)

// tracker stands beside the slip. The game is kept in the slip's boxes, so that the two never disagree.
type tracker struct {
	progress
	// undone has the game as it was after each move that was taken back, the latest last.
	undone   []progress
	scenario *scoring.Scenario
	values   form.Values
	edit     func(form.Values)
	inEvent  bool

	track                              *track
	steps                              []*kit.Text
	status, fault                      *kit.Text
	endTurn, event, undo, stop         *kit.Button
	loseRelic, loseHero, losePriestess *kit.Button
	successes                          *kit.Entry
	barricades                         *barricades

	offer, moves, eventBox, panel, content *fyne.Container
}

// NewTracker makes the tracker of a table.
func NewTracker(table form.Table, edit func(form.Values)) slip.Aide {
	t := &tracker{edit: edit, track: newTrack(), status: kit.Caption(""), fault: kit.Note("", kit.Bad)}
	t.scenario = table.Rules.Scenario
	t.barricades = newBarricades(t.change)
	t.undo = kit.NewButton("Take back", t.takeBack)
	start := func(heroes int) fyne.CanvasObject {
		return kit.Grow(kit.NewButton(fmt.Sprintf("%d Heroes", heroes), func() { t.start(heroes) }))
	}
	invitation := kit.Paragraph("Playing now? Start the tracker for a team of:", kit.Muted)
	t.offer = kit.Band(kit.Wash, kit.Spaced(6, invitation, kit.Row(start(3), start(4))))
	t.moves, t.eventBox = t.newMoves(), t.newEventBox()
	t.panel = kit.Band(kit.Wash, kit.Spaced(6, kit.Row(kit.Grow(t.status), t.undo), t.moves, t.eventBox, t.fault))
	t.content = kit.Column(t.track, t.offer, t.panel)
	return t
}

func (t *tracker) newMoves() *fyne.Container {
	button := func(label string, change func(*ritual.Siege)) *kit.Button {
		return kit.NewButton(label, func() { t.move(change, false) })
	}
	t.endTurn = kit.NewButton("", func() {
		t.move(func(g *ritual.Siege) { g.LastTurn = min(g.LastTurn+1, ritual.Turns) }, t.Game.LastTurn >= ritual.Turns)
	})
	t.event = kit.NewButton("Event", func() { t.showEvent(true) })
	t.loseRelic = button("Relic lost", func(g *ritual.Siege) { g.RelicsLeft = new(g.Relics() - 1) })
	t.loseHero = button("Hero dies", func(g *ritual.Siege) { g.HeroesAlive-- })
	t.losePriestess = button("Priestess dies", func(g *ritual.Siege) { g.PriestessAlive = false })
	t.stop = button("Time is up", func(g *ritual.Siege) { g.Stopped = true })
	return kit.Spaced(6, kit.Row(kit.Grow(t.endTurn), kit.Grow(t.event)),
		kit.Flow(t.loseRelic, t.loseHero, t.losePriestess, t.stop), t.barricades.content)
}

func (t *tracker) newEventBox() *fyne.Container {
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
	steps := kit.Spaced(4)
	for i := range (ritual.Siege{}).EventSteps() {
		t.steps = append(t.steps, kit.Paragraph("", kit.Ink))
		ordinal := kit.NewText(strconv.Itoa(i+1), kit.Style{Tone: kit.Accent, Bold: true})
		steps.Add(kit.Row(kit.Column(ordinal), kit.Grow(t.steps[i])))
	}
	cancel := kit.NewButton("Cancel", func() { t.showEvent(false) })
	return kit.Spaced(6, steps, kit.Row(kit.Grow(t.successes), kit.NewButton("Move", t.incant), cancel))
}

func (t *tracker) Content() fyne.CanvasObject { return t.content }

// Load forgets the moves of the game that was here.
func (t *tracker) Load(form.Values) { t.progress, t.undone, t.inEvent = progress{}, nil, false }

func (t *tracker) Show(v form.Values, _ form.State) {
	t.values, t.Outlived = v, v[boxes.OutlivedKey] != ""
	if game, whole := boxes.Game(v, t.scenario); whole {
		t.Game = game
	}
	t.barricades.show(v)
	t.render()
}

// change edits the slip's boxes.
func (t *tracker) change(edit func(form.Values)) {
	v := t.values.Clone()
	edit(v)
	t.edit(v)
}

// play puts a game on the slip. The keyboard stays in the tracker, on something that shows, while the game is on.
func (t *tracker) play(p progress) {
	t.inEvent, t.Before = false, p.Before
	inside := kit.HasFocus(t.content)
	t.change(p.write)
	if inside && !kit.HasFocus(t.content) && !boxes.Over(t.values, t.scenario) {
		kit.Focus(t.endTurn)
	}
}

func (t *tracker) start(heroes int) {
	relics := ritual.Siege{}.Under(t.scenario).FirstRelics()
	t.play(progress{Game: ritual.Siege{
		Heroes: heroes, HeroesAlive: heroes, PriestessAlive: true, LastTurn: 1, RelicsLeft: &relics,
	}})
	kit.Focus(t.endTurn)
}

func (t *tracker) move(change func(*ritual.Siege), outlived bool) {
	next := progress{Game: t.Game, Before: append(slices.Clip(t.Before), t.Game), Outlived: outlived}
	change(&next.Game)
	t.undone = nil
	t.play(next)
}

// Undo takes back the last move. The Barricades have their own cells and are left alone.
func (t *tracker) Undo() bool {
	switch last := len(t.Before) - 1; {
	case t.inEvent:
		t.showEvent(false)
	case last >= 0:
		t.undone = append(t.undone, t.progress)
		t.retrace(progress{Game: t.Before[last], Before: t.Before[:last]})
	}
	return boxes.Followed(t.values)
}

// Redo makes the move that was last taken back.
func (t *tracker) Redo() bool {
	if last := len(t.undone) - 1; last >= 0 {
		next := t.undone[last]
		t.undone = t.undone[:last]
		t.retrace(next)
	}
	return boxes.Followed(t.values)
}

func (t *tracker) retrace(p progress) {
	p.Game.Barricades = t.Game.Barricades
	t.play(p)
}

// takeBack is Undo, or with no move to take back stops following the game.
func (t *tracker) takeBack() {
	if len(t.Before) > 0 {
		t.Undo()
		return
	}
	t.Load(nil)
	t.change(progress{}.write)
}

func (t *tracker) showEvent(shown bool) {
	t.inEvent = shown
	t.successes.SetText("")
	if t.Game.Relics() == 0 {
		t.successes.SetText("0")
	}
	t.render()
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
		rolled := ritual.Incantation{Turn: g.LastTurn, Relics: g.Relics(), Successes: successes}
		g.Incantations = append(slices.Clip(g.Incantations), rolled)
	}
	game := t.Game
	add(&game)
	if err == nil {
		err = game.Check()
	}
	if err != nil {
		t.fault.Set(sentenceOf(err))
		t.successes.TypedShortcut(&fyne.ShortcutSelectAll{})
		kit.Settle(t.content)
		return
	}
	t.move(add, false)
	if !boxes.Over(t.values, t.scenario) {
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
func (t *tracker) render() {
	game, whole := boxes.Game(t.values, t.scenario)
	on, over := boxes.Followed(t.values), boxes.Over(t.values, t.scenario)
	sound := whole && game.Check() == nil
	t.inEvent = t.inEvent && sound && !over
	t.track.set(game)
	t.fault.Set("")
	kit.Reveal(!on && boxes.Blank(t.values), t.offer)
	kit.Reveal(on, t.panel)
	kit.Reveal(!over && !t.inEvent, t.moves)
	kit.Reveal(t.inEvent, t.eventBox)
	kit.Reveal(!t.inEvent, t.undo)
	kit.Allow(sound, t.endTurn, t.event, t.stop, t.losePriestess)
	kit.Allow(sound && game.HeroesAlive > 0, t.loseHero)
	kit.Allow(sound && game.Relics() > 0, t.loseRelic)
	t.label(game, over)
	kit.Settle(t.content)
}

func (t *tracker) label(game ritual.Siege, over bool) {
	t.endTurn.SetText(fmt.Sprintf("End turn %d", game.LastTurn))
	if len(t.Before) > 0 {
		t.undo.SetText("Take back")
	} else {
		t.undo.SetText("Stop")
	}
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
