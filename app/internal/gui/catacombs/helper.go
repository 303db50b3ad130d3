// Package catacombs is the GM's helper, which runs a game of Catacombs and whose finds fill in its slip.
package catacombs

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/slip"
	"muster/internal/form"
	boxes "muster/internal/form/catacombs"
	"muster/scoring/catacombs"
)

// actions are the helper's first tabs. The last tab moves treasure.
var actions = []catacombs.Action{catacombs.Search, catacombs.Chamber, catacombs.Combat}

// recentRolls is how much of the diary shows until all of it is asked for.
const recentRolls = 2

// helper follows a game for its GM: the turn, the dice, and the treasure that they find.
type helper struct {
	form.Table
	values form.Values
	edit   func(form.Values)
	// turn is one past the last once the sun has set.
	turn  int
	rolls []catacombs.Roll
	// made are the moves that can be taken back, and undone those that can be made again, the latest last.
	made, undone []move
	// playing is true once a move has been made on this slip, or its game was resumed.
	playing bool
	// recalled is the party and the number of rolls for which the talisman was last ticked from the diary.
	recalled [2]int
	random   *rand.Rand

	open             *kit.Check
	clock, totals    *kit.Text
	back, next       *kit.Button
	party            *kit.Select
	tabs             *kit.Tabs
	talisman, afraid *kit.Check
	skills           [2]*kit.Entry
	charging         *kit.Select
	dice             *kit.Entry
	finding, diary   *kit.Text
	whole            *kit.Check
	undo             *kit.Button
	mover            *mover

	chamberRow, combatRow, diceRow, play, card, content *fyne.Container
}

// NewHelper makes the GM's helper of a table.
func NewHelper(t form.Table, edit func(form.Values)) slip.Aide {
	h := &helper{Table: t, edit: edit, turn: 1, random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))}
	redraw := func(bool) { h.render() }
	h.open, h.clock = kit.NewCheck("GM's helper", redraw), kit.Caption("")
	h.back, h.next = kit.NewButton("Turn back", func() { h.step(-1) }), kit.NewButton("", func() { h.step(1) })
	h.party = kit.NewSelect(t.ShortNames(), func(int) { h.render() })
	h.tabs = kit.NewTabs([]string{"Search", "Dragon", "Combat", "Treasure"}, func(int) { h.begin() })
	h.talisman, h.afraid = kit.NewCheck("Talisman", redraw), kit.NewCheck("Fails fear test", redraw)
	h.skills = [2]*kit.Entry{h.newEntry("Party's"), h.newEntry("Foe's")}
	charges := []string{"Nobody charges", "The party charges", "The foe charges"}
	h.charging = kit.NewSelect(charges, func(int) { h.render() })
	h.dice = h.newEntry("Dice")
	h.finding, h.diary = kit.Paragraph("", kit.Muted), kit.Note("", kit.Ink)
	h.whole, h.undo = kit.NewCheck("All", redraw), kit.NewButton("Take back", func() { h.Undo() })
	h.mover, h.totals = newMover(h), kit.Paragraph("", kit.Ink)

	h.chamberRow = kit.Row(h.talisman, h.afraid)
	skills := kit.Row(kit.Label("Weapon Skill"), kit.Sized(70, 0, h.skills[0]), kit.Sized(70, 0, h.skills[1]))
	h.combatRow = kit.Flow(skills, kit.Sized(170, 0, h.charging))
	buttons := kit.Row(kit.Grow(h.dice), kit.NewButton("Keep", h.keep), kit.NewButton("Roll", h.roll))
	h.diceRow = kit.Spaced(5, buttons, h.finding)
	h.play = kit.Spaced(5, h.party, h.tabs, h.chamberRow, h.combatRow, h.diceRow, h.mover.content)
	h.card = kit.Card(kit.Spaced(5, h.clock, h.totals, kit.Flow(h.back, h.next, h.undo), h.play,
		kit.Row(kit.Grow(h.diary), kit.Column(h.whole))))
	h.content = kit.Spaced(5, h.open, h.card)
	return h
}

func (h *helper) Content() fyne.CanvasObject { return h.content }

// Load starts from the dice that a slip has kept, each of which can be taken back.
func (h *helper) Load(v form.Values) {
	h.keepValues(v)
	h.turn, h.made, h.undone, h.playing = 1, nil, nil, false
	for _, roll := range h.rolls {
		h.turn, h.made = roll.Turn, append(h.made, h.rolled(roll))
	}
	h.recalled = [2]int{}
	h.open.Set(false)
	h.dice.SetText("")
}

func (h *helper) Show(v form.Values, _ form.State) {
	h.keepValues(v)
	h.render()
}

func (h *helper) keepValues(v form.Values) {
	h.values = v
	h.rolls, _ = boxes.Rolls(v) // The slip itself says so if they cannot be read.
}

// seat is the chosen party's, counted from 1.
func (h *helper) seat() int { return h.party.SelectedIndex() + 1 }

func (h *helper) lastTurn() int { return boxes.LastTurn(h.values, h.Rules.Scenario) }

// begin starts another kind of roll. After a click the keyboard goes to its first field; arrow keys stay on the tabs.
func (h *helper) begin() {
	h.dice.SetText("")
	h.render()
	switch {
	case kit.HasFocus(h.tabs):
	case h.diceRow.Visible():
		h.focusDice()
	case !kit.FocusFirst(h.mover.content):
		kit.Focus(h.party)
	}
}

func (h *helper) render() {
	h.recallTalisman()
	h.renderClock()
	h.renderTotals()
	rolling := h.tabs.Chosen < len(actions)
	kit.Reveal(h.open.Checked, h.card)
	kit.Reveal(rolling, h.diceRow)
	kit.Reveal(!rolling, h.mover.content)
	kit.Reveal(rolling && actions[h.tabs.Chosen] == catacombs.Chamber, h.chamberRow)
	kit.Reveal(rolling && actions[h.tabs.Chosen] == catacombs.Combat, h.combatRow)
	kit.Allow(len(h.made) > 0, h.undo)
	h.mover.render()
	if rolling {
		h.renderFinding()
	}
	h.renderDiary()
	kit.Settle(h.content)
}

func (h *helper) renderClock() {
	left, next := h.lastTurn()-h.turn, "Next turn"
	switch {
	case left < 0:
		h.clock.Say("The sun has set", kit.Good)
	case left == 0:
		h.clock.Say(fmt.Sprintf("Turn %d: the last", h.turn), kit.Warn)
		next = "End at sunset"
	default:
		h.clock.Say(fmt.Sprintf("Turn %d, %d more to sunset", h.turn, left), kit.Ink)
	}
	h.next.SetText(next)
	kit.Allow(h.turn > 1, h.back)
	kit.Allow(left >= 0, h.next)
	kit.Reveal(left >= 0, h.play)
}

// recallTalisman ticks the talisman from the diary. A tick made by hand lasts until the party or the diary changes.
func (h *helper) recallTalisman() {
	if now := [2]int{h.seat(), len(h.rolls)}; now != h.recalled {
		h.recalled = now
		_, borne := boxes.Talisman(h.rolls, h.seat())
		h.talisman.Set(borne)
	}
}

func (h *helper) renderTotals() {
	var totals []string
	for i, name := range h.ShortNames() {
		total := fmt.Sprintf("%s %d", name, boxes.Points(h.values, i+1))
		if had, _ := boxes.Talisman(h.rolls, i+1); had {
			total += " (talisman)"
		}
		totals = append(totals, total)
	}
	h.totals.Set(strings.Join(totals, " · "))
}
