package catacombs

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/scoring/catacombs"
)

// actions are the helper's first tabs. The last tab moves treasure.
var actions = []catacombs.Action{catacombs.Search, catacombs.Chamber, catacombs.Combat}

// recentRolls is how much of the diary shows until all of it is asked for.
const recentRolls = 2

// helper follows a game for its GM: the turn, the dice, and the treasure that they find.
type helper struct {
	sheet *sheet
	// turn is one past the last once the sun has set.
	turn   int
	rolls  []catacombs.Roll
	random *rand.Rand

	clock            *kit.Text
	sunset           *kit.Cell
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

	chamberRow, combatRow, diceRow, diaryRow, play, content *fyne.Container
}

func newHelper(s *sheet) *helper {
	h := &helper{sheet: s, turn: 1, random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), clock: kit.Caption("")}
	h.sunset = kit.NewFigure(99, kit.Ink, s.edit)
	h.sunset.Length, h.sunset.Hint = 2, fmt.Sprint(catacombs.Raid{}.LastTurn(s.Rules.Scenario))
	h.back, h.next = kit.NewButton("Turn back", func() { h.step(-1) }), kit.NewButton("", func() { h.step(1) })
	h.party = kit.NewSelect(s.Names, func(int) { h.render() })
	h.tabs = kit.NewTabs([]string{"Search", "Dragon", "Combat", "Treasure"}, func(int) { h.begin() })
	h.talisman, h.afraid = kit.NewCheck("Talisman", func(bool) { h.render() }), kit.NewCheck("Fails fear test", func(bool) { h.render() })
	h.skills = [2]*kit.Entry{h.newEntry("Party's"), h.newEntry("Foe's")}
	h.charging = kit.NewSelect([]string{"Nobody charges", "The party charges", "The foe charges"}, func(int) { h.render() })
	h.dice = h.newEntry("Dice")
	h.finding, h.diary = kit.Paragraph("", kit.Muted), kit.Paragraph("", kit.Ink)
	h.diary.Style.Size = kit.Small
	h.whole, h.undo = kit.NewCheck("All", func(bool) { h.render() }), kit.NewButton("Take back", h.takeBack)
	h.mover = newMover(s, h.party)

	h.chamberRow = kit.Row(h.talisman, h.afraid)
	h.combatRow = kit.Row(kit.Label("Weapon Skill"), kit.Sized(70, 0, h.skills[0]), kit.Sized(70, 0, h.skills[1]), kit.Sized(170, 0, h.charging))
	h.diceRow = kit.Row(kit.Sized(70, 0, h.dice), kit.NewButton("Keep", h.keep), kit.NewButton("Roll", h.roll), kit.Grow(h.finding))
	h.diaryRow = kit.Row(kit.Grow(h.diary), kit.Column(kit.Row(h.whole, h.undo)))
	h.play = kit.Spaced(5, kit.Row(kit.Grow(h.tabs), kit.Sized(160, 0, h.party)), h.chamberRow, h.combatRow, h.diceRow, h.mover.content, h.diaryRow)
	h.content = kit.Card(kit.Spaced(5, kit.Row(kit.Grow(h.clock), kit.Label("Sunset"), h.sunset, h.back, h.next), h.play))
	return h
}

// begin starts another kind of roll. After a click the keyboard goes to its first field; arrow keys stay on the tabs.
func (h *helper) begin() {
	h.dice.SetText("")
	h.render()
	if !kit.HasFocus(h.tabs) {
		kit.Focus(cmp.Or[kit.Control](h.blankSkill(), h.dice))
	}
}

// newEntry makes a field in which Enter keeps the roll, and does not save the slip.
func (h *helper) newEntry(hint string) *kit.Entry {
	entry := kit.NewEntry(hint)
	entry.OnChanged = func(string) { h.render() }
	entry.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyReturn {
			h.keep()
		}
		return key == fyne.KeyReturn
	}
	return entry
}

// raid gives what the helper adds to the slip.
func (h *helper) raid() catacombs.Raid {
	sunset, _ := h.sunset.Figure()
	return catacombs.Raid{Sunset: sunset, Rolls: h.rolls}
}

func (h *helper) lastTurn() int { return h.raid().LastTurn(h.sheet.Rules.Scenario) }

func (h *helper) load(raid catacombs.Raid) {
	h.sunset.Set("")
	if raid.Sunset > 0 {
		h.sunset.SetFigure(raid.Sunset)
	}
	h.turn, h.rolls = 1, raid.Rolls
	if len(h.rolls) > 0 {
		h.turn = h.rolls[len(h.rolls)-1].Turn
	}
	h.dice.SetText("")
	h.render()
}

// step changes the turn. At sunset the helper has seen the whole game, so what is still blank is nothing.
func (h *helper) step(by int) {
	if h.turn = min(h.turn, h.lastTurn()+1) + by; h.turn > h.lastTurn() {
		h.sheet.fillBlanks()
		kit.Focus(h.sheet.required()[0])
	}
	h.sheet.edit()
}

// typed gives the roll as far as it is entered, and what it says.
func (h *helper) typed() (roll catacombs.Roll, finding catacombs.Finding, err error) {
	roll = catacombs.Roll{Turn: min(h.turn, h.lastTurn()), Seat: h.party.SelectedIndex() + 1, Action: actions[h.tabs.Chosen]}
	switch roll.Action {
	case catacombs.Chamber:
		roll.Talisman, roll.Afraid = h.talisman.Checked, h.afraid.Checked
	case catacombs.Combat:
		roll.Charging, roll.Skills = h.charging.SelectedIndex(), make([]int, len(h.skills))
		for side, entry := range h.skills {
			if entry.Text == "" {
				return roll, catacombs.Finding{Needs: "the two Weapon Skills"}, nil
			}
			if roll.Skills[side], err = entry.Whole("A Weapon Skill"); err != nil {
				return roll, finding, err
			}
		}
	}
	for _, key := range strings.NewReplacer(" ", "", ",", "").Replace(h.dice.Text) {
		if key < '0' || key > '9' {
			return roll, finding, errors.New("Type each die as a figure from 1 to 6.")
		}
		roll.Dice = append(roll.Dice, int(key-'0'))
	}
	finding, err = roll.Resolve(h.sheet.Rules.Scenario)
	return roll, finding, err
}

// blankSkill is the first Weapon Skill that a close combat still lacks, or nil.
func (h *helper) blankSkill() kit.Control {
	for _, entry := range h.skills {
		if entry.Text == "" && h.combatRow.Visible() {
			return entry
		}
	}
	return nil
}

// roll has Muster roll whatever dice were not typed.
func (h *helper) roll() {
	roll, _, err := h.typed()
	if err == nil && h.blankSkill() == nil {
		if roll, err = roll.Finish(h.sheet.Rules.Scenario, h.random); err != nil {
			h.finding.SetError(err)
			return
		}
		h.dice.SetText(strings.Trim(fmt.Sprint(roll.Dice), "[]"))
	}
	h.keep()
}

// keep writes a complete roll in the diary, and its treasure on the slip.
func (h *helper) keep() {
	roll, finding, err := h.typed()
	if err != nil || finding.Needs != "" {
		kit.Focus(cmp.Or[kit.Control](h.blankSkill(), h.dice))
		return
	}
	h.rolls = append(slices.Clip(h.rolls), roll)
	if finding.Treasure != nil {
		h.sheet.give(roll.Seat-1, *finding.Treasure)
	}
	h.talisman.Set(false)
	h.afraid.Set(false)
	h.charging.Offer(h.charging.Options, 0)
	h.dice.SetText("")
	h.sheet.edit()
	h.finding.Say(finding.Words, kit.Good)
	kit.Settle(h.sheet.content)
}

// takeBack forgets the last roll, and the treasure that it found.
func (h *helper) takeBack() {
	roll := h.rolls[len(h.rolls)-1]
	h.rolls = h.rolls[:len(h.rolls)-1]
	if finding, err := roll.Resolve(h.sheet.Rules.Scenario); err == nil && finding.Treasure != nil {
		h.retrieve(roll.Seat-1, *finding.Treasure)
	}
	h.sheet.edit()
}

// retrieve looks only at the party that found the treasure: one like it elsewhere may be another party's own.
func (h *helper) retrieve(seat int, treasure catacombs.Treasure) {
	for _, treasure.Where = range []catacombs.Where{catacombs.Carried, catacombs.Dropped, catacombs.Stored} {
		if h.sheet.take(seat, treasure) {
			return
		}
	}
}

func (h *helper) render() {
	h.renderClock()
	rolling := h.tabs.Chosen < len(actions)
	kit.Reveal(rolling, h.diceRow)
	kit.Reveal(!rolling, h.mover.content)
	kit.Reveal(rolling && actions[h.tabs.Chosen] == catacombs.Chamber, h.chamberRow)
	kit.Reveal(rolling && actions[h.tabs.Chosen] == catacombs.Combat, h.combatRow)
	h.mover.render()
	if rolling {
		switch _, finding, err := h.typed(); {
		case err != nil:
			h.finding.SetError(err)
		case finding.Needs != "":
			h.finding.Say(strings.TrimSpace(finding.Words+" It needs "+finding.Needs+"."), kit.Muted)
		default:
			h.finding.Say(finding.Words+" Enter keeps it.", kit.Ink)
		}
	}
	var diary []string
	for _, roll := range slices.Backward(h.rolls) {
		if len(diary) < recentRolls || h.whole.Checked {
			diary = append(diary, roll.Tell(h.sheet.Rules.Scenario, h.sheet.Names))
		}
	}
	h.diary.Set(strings.Join(diary, "\n"))
	kit.Reveal(len(h.rolls) > 0, h.diaryRow)
	kit.Reveal(len(h.rolls) > recentRolls, h.whole)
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
	// After sunset there is nothing to roll, and the sum needs the room.
	kit.Reveal(left >= 0, h.play)
}
