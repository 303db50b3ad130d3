package mordheim

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/scoring"
	rules "muster/scoring/mordheim"
)

// sheet has who is left standing, and under it a tab for the chests and one for each seat's warriors.
type sheet struct {
	slip.Seating
	changed func()

	standing []*kit.Cell
	anyLate  *kit.Check
	chests   []*chestRow
	bands    []*band
	tabs     *kit.Tabs
	panes    []fyne.CanvasObject
	fault    *kit.Text
	content  *fyne.Container
}

// The keys of a seat's standing cell.
const (
	standingKey = "s"
	routedKey   = "r"
)

// NewSheet makes the sheet of a Living Treasure slip.
func NewSheet(seating slip.Seating, changed func()) slip.Sheet {
	s := &sheet{Seating: seating, changed: changed, fault: kit.Paragraph("", kit.Bad)}
	seats := kit.Row()
	for seat, name := range s.Names {
		tone := screen.SeatTone(seat + 1)
		cell := kit.NewChoice(standingKey+routedKey, []kit.Segment{{Label: "Stands", Tone: tone, Share: 1}, {Label: "Routed", Tone: kit.Muted, Share: 1}}, s.edit)
		s.standing = append(s.standing, cell)
		head := kit.NewText(fmt.Sprintf("%d  %s", seat+1, name), kit.Style{Tone: tone, Bold: true, Align: fyne.TextAlignCenter})
		seats.Add(kit.Grow(kit.Spaced(0, head, cell)))
	}
	s.panes = []fyne.CanvasObject{s.chestsPane()}
	for seat := range s.Names {
		b := newBand(s, seat)
		s.bands, s.panes = append(s.bands, b), append(s.panes, b.content)
	}
	s.tabs = kit.NewTabs(append([]string{"Chests"}, s.Names...), func(int) { s.turn() })
	s.content = kit.Spaced(4, seats, s.tabs, s.fault, kit.Column(s.panes...))
	return s
}

func (s *sheet) chestsPane() fyne.CanvasObject {
	s.anyLate = kit.NewCheck("Some opened after the rout", func(on bool) {
		for _, c := range s.chests {
			c.late.Set(on && c.late.Checked)
		}
		s.edit()
	})
	var rows []fyne.CanvasObject
	for i := range rules.ChestsEach * len(s.Names) {
		c := newChestRow(s, i+1)
		s.chests, rows = append(s.chests, c), append(rows, c.content)
	}
	hint := small("S stands, R routed. Then each chest's die, and who took its loot.")
	return kit.Spaced(4, columns(340, 2, rows...), kit.Row(s.anyLate, kit.Grow(hint), kit.Column(s.onward(1))))
}

// onward is a button to another tab, so that Tab and Enter are enough to go through the whole slip.
func (s *sheet) onward(tab int) *kit.Button {
	label := "Back to the chests"
	if tab %= len(s.Names) + 1; tab > 0 {
		label = fmt.Sprintf("Warriors of seat %d", tab)
	}
	return kit.NewButton(label, func() {
		s.tabs.Choose(tab)
		kit.FocusFirst(s.panes[tab])
	})
}

func (s *sheet) turn() {
	for i, pane := range s.panes {
		kit.Reveal(i == s.tabs.Chosen, pane)
	}
	kit.Settle(s.content)
	s.content.Refresh()
}

func (s *sheet) Content() fyne.CanvasObject { return s.content }

func (s *sheet) Load(facts scoring.Facts) error {
	var b rules.Battle
	var err error
	if len(facts) > 0 {
		b, err = rules.ReadBattle(facts)
	}
	seats := len(s.Names)
	if b.Standing != nil && (len(b.Standing) != seats || len(b.Warriors) != seats || len(b.Chests) > len(s.chests)) {
		b, err = rules.Battle{}, fmt.Errorf("The slip is not for a table of %d.", seats)
	}
	for seat, cell := range s.standing {
		if b.Standing == nil {
			cell.Set("")
			s.bands[seat].load(s.roster(seat), nil)
		} else {
			cell.Set(map[bool]string{true: standingKey, false: routedKey}[b.Standing[seat]])
			s.bands[seat].load(b.Warriors[seat], s.roster(seat))
		}
	}
	s.anyLate.Set(false)
	for i, row := range s.chests {
		row.clear()
		if i < len(b.Chests) {
			row.load(b.Chests[i])
			s.anyLate.Set(s.anyLate.Checked || b.Chests[i].AfterRout)
		}
	}
	s.tabs.Chosen = 0
	s.arrange()
	s.turn()
	return err
}

// roster gives the warriors that a seat's warband brought to the table, if it has one.
func (s *sheet) roster(seat int) []rules.Fighter {
	if s.Event == nil {
		return nil
	}
	if w := rules.After(s.Event, s.Players[seat], s.Round-1); w != nil {
		return w.Fighters()
	}
	return nil
}

func (s *sheet) edit() {
	s.arrange()
	s.changed()
}

// arrange shows the controls that what is typed calls for, and each warrior's experience.
func (s *sheet) arrange() {
	standing := 0
	for _, cell := range s.standing {
		standing += strings.Count(cell.Text, standingKey)
	}
	kit.Reveal(standing == 1 || s.anyLate.Checked, s.anyLate)
	s.tabs.Titles[0] = "Chests"
	for _, row := range s.chests {
		row.arrange()
		if row.blank() != nil {
			s.tabs.Titles[0] = "Chests (unfinished)"
		}
	}
	s.tabs.Refresh()
	battle := s.battle()
	for _, b := range s.bands {
		b.showExperience(battle)
	}
}

func (s *sheet) battle() rules.Battle {
	var b rules.Battle
	for seat, cell := range s.standing {
		b.Standing, b.Warriors = append(b.Standing, cell.Text == standingKey), append(b.Warriors, s.bands[seat].fighters())
	}
	for _, row := range s.chests {
		if chest, opened := row.chest(); opened {
			b.Chests = append(b.Chests, chest)
		}
	}
	return b
}

func (s *sheet) Facts() (scoring.Facts, kit.Control) {
	var blank, blankChest kit.Control
	for _, cell := range s.standing {
		if blank == nil && cell.Text == "" {
			blank = cell
		}
	}
	for _, row := range s.chests {
		blankChest = cmp.Or(blankChest, row.blank())
	}
	if blankChest != nil && s.tabs.Chosen != 0 {
		blankChest = s.tabs
	}
	facts, err := s.battle().Facts()
	if err != nil {
		s.fault.SetError(err)
	}
	return facts, cmp.Or(blank, blankChest)
}

func (s *sheet) Mark(fault *scoring.FieldError) bool {
	ours := fault != nil && (fault.Field == "standing" || fault.Field == "warriors" || fault.Field == "chests")
	sentence := ""
	if ours {
		sentence = fault.Sentence
	}
	for _, cell := range s.standing {
		cell.Mark(ours && fault.Field == "standing")
	}
	// The rules count only the opened chests, while the sheet's rows may have gaps.
	opened := 0
	for i, row := range s.chests {
		atFault := false
		if _, is := row.chest(); is {
			opened++
			var rest string
			if rest, atFault = strings.CutPrefix(sentence, fmt.Sprintf("Chest %d:", opened)); atFault {
				sentence, opened = fmt.Sprintf("Chest %d:%s", i+1, rest), len(s.chests)
			}
		}
		row.roll.Mark(atFault)
	}
	s.fault.Set(strings.ReplaceAll(sentence, " (after_rout)", ""))
	return ours
}
