package mordheim

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	rules "muster/scoring/mordheim"
)

// chestRow is one chest of the sheet. It asks for a fate only when there is loot, and for a bearer only when it was taken.
type chestRow struct {
	sheet *sheet
	late  *kit.Check
	roll  *kit.Cell
	word  *kit.Text
	// fate lists the seats, then loot left on the table, then for a living chest that it was not killed.
	fate    *kit.Select
	bearer  *kit.Select
	content *fyne.Container
	// holds is what the fates on offer are for, and bearersOf the seat, from 0, whose warriors are on offer.
	holds     rules.Contents
	bearersOf int
}

func newChestRow(s *sheet, number int) *chestRow {
	c := &chestRow{sheet: s, word: kit.NewText("", kit.Style{Size: kit.Small})}
	edit := func(int) { s.edit() }
	c.late, c.roll = kit.NewCheck("Late", func(bool) { s.edit() }), dieCell(6)
	c.roll.OnChanged = s.edit
	c.fate, c.bearer = kit.NewSelect(nil, edit), kit.NewSelect(nil, edit)
	c.fate.PlaceHolder, c.bearer.PlaceHolder = "Seat?", "Who?"
	label := kit.NewText(strconv.Itoa(number), kit.Style{Tone: kit.Muted, Size: kit.Small, Align: fyne.TextAlignTrailing})
	c.content = kit.Row(label, c.late, c.roll, kit.Sized(48, 0, c.word), kit.Grow(kit.Row(kit.Grow(c.fate), kit.Grow(c.bearer))))
	return c
}

func (c *chestRow) clear() {
	c.late.Set(false)
	c.roll.Set("")
	c.holds, c.bearersOf = "", -1
	c.fate.Offer(nil, -1)
	c.bearer.Offer(nil, -1)
}

func (c *chestRow) load(chest rules.Chest) {
	c.late.Set(chest.AfterRout)
	c.roll.SetFigure(chest.Roll)
	c.arrange()
	fate := len(c.sheet.Names)
	if by := chest.CarriedOff; by != nil {
		fate = by.Seat - 1
	} else if c.holds == rules.Alive && !chest.Killed {
		fate++
	}
	c.fate.Offer(c.fate.Options, fate)
	c.arrange()
	if chest.CarriedOff != nil {
		c.bearer.Offer(c.bearer.Options, slices.Index(c.bearer.Options, chest.CarriedOff.Warrior))
	}
}

// seat gives the seat, from 0, that carried the loot off, or -1.
func (c *chestRow) seat() int {
	if i := c.fate.SelectedIndex(); i < len(c.sheet.Names) {
		return i
	}
	return -1
}

func (c *chestRow) arrange() {
	var holds rules.Contents
	if roll, rolled := c.roll.Figure(); rolled {
		holds = rules.Chest{Roll: roll, AfterRout: c.late.Checked}.Holds(c.sheet.Rules.Scenario)
	}
	if holds != c.holds {
		kept := c.seat()
		c.holds = holds
		c.fate.Offer(c.fates(), kept)
	}
	c.word.Say(cmp.Or(string(holds), "shut"), cmp.Or(map[rules.Contents]kit.Tone{rules.Treasure: kit.Warn, rules.Alive: kit.Good}[holds], kit.Muted))
	var names []string
	if seat := c.seat(); seat >= 0 {
		names = kit.Labels(c.sheet.bands[seat].fighters(), func(f rules.Fighter) string { return f.Name })
	}
	if c.seat() != c.bearersOf {
		c.bearersOf = c.seat()
		c.bearer.Offer(names, -1)
	} else if !slices.Equal(names, c.bearer.Options) {
		c.bearer.Offer(names, slices.Index(names, c.bearer.Selected))
	}
	kit.Reveal(c.sheet.anyLate.Checked, c.late)
	kit.Reveal(len(c.fate.Options) > 0, c.fate)
	kit.Reveal(len(names) > 0, c.bearer)
}

func (c *chestRow) fates() []string {
	var seats []string
	for seat, name := range c.sheet.Names {
		seats = append(seats, fmt.Sprintf("%d %s", seat+1, name))
	}
	switch c.holds {
	case rules.Treasure:
		return append(seats, "Left behind")
	case rules.Alive:
		return append(seats, "Killed, left", "Not killed")
	}
	return nil
}

// chest gives false for one that was not opened.
func (c *chestRow) chest() (rules.Chest, bool) {
	roll, opened := c.roll.Figure()
	fate := c.fate.SelectedIndex()
	chest := rules.Chest{Roll: roll, AfterRout: c.late.Checked, Killed: c.holds == rules.Alive && fate >= 0 && fate <= len(c.sheet.Names)}
	if c.seat() >= 0 {
		chest.CarriedOff = &rules.Bearer{Seat: c.seat() + 1, Warrior: c.bearer.Selected}
	}
	return chest, opened
}

func (c *chestRow) blank() kit.Control {
	for _, choice := range []*kit.Select{c.fate, c.bearer} {
		if len(choice.Options) > 0 && choice.Selected == "" {
			return choice
		}
	}
	return nil
}
