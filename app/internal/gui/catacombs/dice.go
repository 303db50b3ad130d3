package catacombs

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/internal/say"
	"muster/scoring/catacombs"
)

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

// typed gives the roll as far as it is entered, and what it says.
func (h *helper) typed() (roll catacombs.Roll, finding catacombs.Finding, err error) {
	roll = catacombs.Roll{Turn: min(h.turn, h.lastTurn()), Seat: h.seat(), Action: actions[h.tabs.Chosen]}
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
	finding, err = roll.Resolve(h.Rules.Scenario)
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
		if roll, err = roll.Finish(h.Rules.Scenario, h.random); err != nil {
			h.finding.SetError(err)
			return
		}
		h.dice.SetText(strings.Join(say.Numbers(roll.Dice), " "))
	}
	h.keep()
}

// keep writes a complete roll in the diary, and its treasure on the slip.
func (h *helper) keep() {
	roll, finding, err := h.typed()
	if err != nil || finding.Needs != "" {
		h.focusDice()
		return
	}
	h.afraid.Set(false)
	h.charging.Offer(h.charging.Options, 0)
	h.dice.SetText("")
	h.make(h.rolled(roll))
	h.finding.Say(finding.Words, kit.Good)
	kit.Settle(h.content)
}

func (h *helper) focusDice() { kit.Focus(cmp.Or[kit.Control](h.blankSkill(), h.dice)) }

// renderFinding says what the dice mean as far as they are typed.
func (h *helper) renderFinding() {
	switch _, finding, err := h.typed(); {
	case err != nil:
		h.finding.SetError(err)
	case finding.Needs != "":
		h.finding.Say(strings.TrimSpace(finding.Words+" It needs "+finding.Needs+"."), kit.Muted)
	default:
		h.finding.Say(finding.Words+" Enter keeps it.", kit.Ink)
	}
}

func (h *helper) renderDiary() {
	var diary []string
	for _, roll := range slices.Backward(h.rolls) {
		if len(diary) < recentRolls || h.whole.Checked {
			diary = append(diary, roll.Tell(h.Rules.Scenario, h.Names))
		}
	}
	h.diary.Set(strings.Join(diary, "\n"))
	kit.Reveal(len(h.rolls) > recentRolls, h.whole)
}
