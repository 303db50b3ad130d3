package slip

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// Sum shows each seat's points in words, side by side.
type Sum struct {
	*fyne.Container
	columns      []*fyne.Container
	lines, total []*kit.Text
}

// NewSum makes an empty sum with a column for each name.
func NewSum(names []string) *Sum {
	s := &Sum{Container: kit.Column()}
	across := len(names)
	if across > 4 {
		across = 3
	}
	var row *fyne.Container
	for seat := range names {
		if seat%across == 0 {
			row = kit.Row()
			s.Objects = append(s.Objects, row)
		}
		lines, total := kit.Paragraph("", kit.Ink), kit.Paragraph("", screen.SeatTone(seat+1))
		lines.Style.Size, total.Style.Size, total.Bold = kit.Small, kit.Small, true
		s.lines, s.total = append(s.lines, lines), append(s.total, total)
		s.columns = append(s.columns, kit.Spaced(2, seatHead(names, seat), lines, total))
		row.Objects = append(row.Objects, kit.Grow(s.columns[seat]))
	}
	return s
}

func seatHead(names []string, seat int) *kit.Text {
	return kit.NewText(names[seat], kit.Style{Tone: screen.SeatTone(seat + 1), Bold: true})
}

// Set shows a result, or nothing for nil. While the slip is not whole it shows only the lines so far.
func (s *Sum) Set(rules scoring.Rules, result *scoring.Result, whole bool) {
	for seat := range s.lines {
		var lines, total []string
		if result != nil && seat < len(result.Scores) {
			words, scored := rules.Explain(result, seat), len(result.Scores[seat].Lines)
			lines = words[:scored]
			if whole {
				total = words[scored:]
			}
		}
		s.lines[seat].Set(strings.Join(lines, "\n"))
		s.total[seat].Set(strings.Join(total, "\n"))
	}
}

// Recap shows a saved game that cannot be changed: its board or its facts, and each seat's sum.
func Recap(rules scoring.Rules, result *scoring.Result, names []string) fyne.CanvasObject {
	sum := NewSum(names)
	sum.Set(rules, result, true)
	facts, own := []string(nil), make([][]string, len(names))
	for _, box := range rules.Boxes(result.Slip, names) {
		// A picture tells all but the kills.
		if len(rules.Scenario.Parts) > 0 && box.Label != "Kills" {
			continue
		}
		for seat, cell := range box.Cells {
			switch fact := box.Label + ": " + cell.Text; {
			case cell.Text == "":
			case box.PerSeat:
				own[seat] = append(own[seat], fact)
			default:
				facts = append(facts, fact)
			}
		}
	}
	if result.Slip.ByHand != "" {
		facts = append(facts, "Set by hand: "+result.Slip.ByHand)
	}
	recap := kit.Column(sum.Container, kit.Paragraph(strings.Join(facts, "\n"), kit.Muted))
	for seat, lines := range own {
		words := kit.Note(strings.Join(lines, "\n"), kit.Muted)
		if len(names) <= 2 {
			sum.columns[seat].Add(words)
		} else if len(lines) > 0 {
			// The sum's columns are too narrow for a list of warriors.
			recap.Add(kit.Spaced(2, seatHead(names, seat), words))
		}
	}
	if board, err := rules.Scenario.ReadBoard(result.Slip.Facts); err == nil && len(board) > 0 && result.Slip.VP == nil {
		recap.Objects = append([]fyne.CanvasObject{NewPicture(names, rules.Scenario.Picture(board))}, recap.Objects...)
	}
	return recap
}
