// Package catacombs is the slip of a Catacombs table, with the GM's helper whose finds fill it in.
package catacombs

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/scoring"
	"muster/scoring/catacombs"
)

// A cell holds one key for each treasure: the points of one of the Dragon's, or searchedKey.
const (
	searchedKey = "s"
	noneKey     = "0"
	labelWidth  = 70
)

var places = []catacombs.Where{catacombs.Stored, catacombs.Carried, catacombs.Dropped}

type sheet struct {
	slip.Seating
	changed func()
	// cells has a cell for each seat in each place.
	cells   map[catacombs.Where][]*kit.Cell
	fault   *kit.Text
	open    *kit.Check
	helper  *helper
	content *fyne.Container
}

// NewSheet makes the sheet for a table of Catacombs.
func NewSheet(seating slip.Seating, changed func()) slip.Sheet {
	s := &sheet{Seating: seating, changed: changed, cells: map[catacombs.Where][]*kit.Cell{}, fault: kit.Paragraph("", kit.Bad)}
	s.helper = newHelper(s)
	heads := kit.Row(kit.Sized(labelWidth, 0, kit.Label("")))
	for seat, name := range s.Names {
		heads.Add(kit.Grow(kit.NewText(name, kit.Style{Tone: screen.SeatTone(seat + 1), Bold: true, Align: fyne.TextAlignCenter})))
	}
	s.content = kit.Spaced(5, heads)
	for i, where := range places {
		row := kit.Row(kit.Sized(labelWidth, 0, kit.Label([]string{"Stored", "Carried", "Dropped"}[i])))
		for seat := range s.Names {
			cell := kit.NewFigure(scoring.MaxFigure, screen.SeatTone(seat+1), s.edit)
			cell.Keys, cell.Length, cell.Spell = noneKey+"123"+searchedKey, 60, spell
			if where == catacombs.Dropped {
				cell.Hint, cell.Tone = "if any", kit.Muted
			}
			s.cells[where] = append(s.cells[where], cell)
			row.Add(kit.Grow(cell))
		}
		s.content.Add(row)
	}
	keys := kit.Paragraph("One key for each treasure: S if searched, 1 to 3 for the Dragon's. 0 for none.", kit.Muted)
	keys.Style.Size, s.fault.Style.Size = kit.Small, kit.Small
	s.open = kit.NewCheck("GM's helper", func(on bool) {
		kit.Reveal(on, s.helper.content)
		kit.Settle(s.content)
	})
	s.content.Objects = append(s.content.Objects, kit.Row(kit.Sized(labelWidth, 0, kit.Label("")), kit.Grow(keys), s.open), s.fault, s.helper.content)
	return s
}

// spell sets the keys apart, for as long as a narrow cell has room.
func spell(keys string) string {
	if keys = strings.ToUpper(keys); len(keys) > 8 {
		return keys
	}
	return strings.Join(strings.Split(keys, ""), " ")
}

func keyOf(t catacombs.Treasure) string {
	if t.Source == catacombs.Searched {
		return searchedKey
	}
	return strconv.Itoa(t.Points)
}

func (s *sheet) edit() {
	s.helper.render()
	s.changed()
}

// hoard reads a party's cells.
func (s *sheet) hoard(seat int) []catacombs.Treasure {
	var hoard []catacombs.Treasure
	for _, where := range places {
		for _, key := range strings.ReplaceAll(s.cells[where][seat].Text, noneKey, "") {
			treasure := catacombs.Treasure{Source: catacombs.Searched, Where: where}
			if string(key) != searchedKey {
				treasure.Source, treasure.Points = catacombs.Dragon, int(key-'0')
			}
			hoard = append(hoard, treasure)
		}
	}
	return hoard
}

func (s *sheet) give(seat int, t catacombs.Treasure) {
	cell := s.cells[t.Where][seat]
	cell.Set(strings.ReplaceAll(cell.Text, noneKey, "") + keyOf(t))
}

// take removes a treasure from a party, and reports whether it was there.
func (s *sheet) take(seat int, t catacombs.Treasure) bool {
	cell := s.cells[t.Where][seat]
	before, after, found := strings.Cut(cell.Text, keyOf(t))
	if found && t.Where == catacombs.Dropped {
		cell.Set(before + after)
	} else if found {
		// A cell that this empties is known to hold nothing, which is not a blank.
		cell.Set(cmp.Or(before+after, noneKey))
	}
	return found
}

// required are the cells that cannot be left blank, in the order of Tab.
func (s *sheet) required() []*kit.Cell {
	return slices.Concat(s.cells[catacombs.Stored], s.cells[catacombs.Carried])
}

func (s *sheet) fillBlanks() {
	for _, cell := range s.required() {
		cell.Set(cmp.Or(cell.Text, noneKey))
	}
}

func (s *sheet) Content() fyne.CanvasObject { return s.content }

func (s *sheet) Load(facts scoring.Facts) (err error) {
	var raid catacombs.Raid
	if len(facts) > 0 {
		raid, err = catacombs.Read(facts)
	}
	for _, where := range places {
		for _, cell := range s.cells[where] {
			cell.Set("")
		}
	}
	for seat, hoard := range raid.Treasure[:min(len(raid.Treasure), len(s.Names))] {
		for _, treasure := range hoard {
			if slices.Contains(places, treasure.Where) {
				s.give(seat, treasure)
			}
		}
	}
	if raid.Treasure != nil {
		s.fillBlanks()
	}
	s.helper.load(raid)
	s.open.Set(false)
	kit.Reveal(false, s.helper.content)
	return err
}

func (s *sheet) Facts() (scoring.Facts, kit.Control) {
	raid := s.helper.raid()
	for seat := range s.Names {
		raid.Treasure = append(raid.Treasure, s.hoard(seat))
	}
	facts, err := raid.Facts()
	if err != nil {
		// With no fields the form refuses the slip, so nothing wrong can be saved.
		s.helper.finding.SetError(err)
	}
	for _, cell := range s.required() {
		if cell.Text == "" {
			return facts, cell
		}
	}
	return facts, nil
}

func (s *sheet) Mark(fault *scoring.FieldError) bool {
	ours := fault != nil && slices.Contains([]string{"treasure", "sunset", "rolls"}, fault.Field)
	s.fault.Set("")
	if ours {
		s.fault.Set(fault.Sentence)
	}
	s.helper.sunset.Mark(ours && fault.Field != "treasure")
	return ours
}
