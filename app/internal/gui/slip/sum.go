package slip

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/scoring"
)

// Sum shows each seat's points in words, side by side.
type Sum struct {
	*fyne.Container
	lines []*kit.Text
	total []*kit.Text
}

// NewSum makes an empty sum with a column for each name.
func NewSum(names []string) *Sum {
	s := &Sum{Container: kit.Column()}
	across := len(names)
	if across > 4 {
		across = 3
	}
	var row *fyne.Container
	for seat, name := range names {
		if seat%across == 0 {
			row = kit.Row()
			s.Objects = append(s.Objects, row)
		}
		lines, total := kit.Paragraph("", kit.Ink), kit.Paragraph("", kit.SeatTone(seat+1))
		lines.Style.Size, total.Style.Size, total.Bold = kit.Small, kit.Small, true
		s.lines, s.total = append(s.lines, lines), append(s.total, total)
		head := kit.NewText(name, kit.Style{Tone: kit.SeatTone(seat + 1), Bold: true})
		row.Objects = append(row.Objects, kit.Grow(kit.Spaced(2, head, lines, total)))
	}
	return s
}

// Set shows a result, or nothing for nil. While the slip is not whole it shows only the lines so far.
func (s *Sum) Set(rules scoring.Rules, result *scoring.Result, whole bool) {
	for seat := range s.lines {
		var lines, total []string
		if result != nil && seat < len(result.Scores) {
			words, scored := rules.Explain(result, seat), len(result.Scores[seat].Lines)
			if lines = words[:scored]; whole {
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
	var facts []string
	for _, box := range rules.Boxes(result.Slip, names) {
		cells := kit.Labels(box.Cells, func(c scoring.Cell) string { return c.Text })
		// A picture tells all but the kills.
		if strings.Join(cells, "") != "" && (len(rules.Scenario.Parts) == 0 || box.Label == "Kills") {
			facts = append(facts, box.Label+": "+byName(cells, names, box.PerSeat))
		}
	}
	if result.Slip.ByHand != "" {
		facts = append(facts, "Set by hand: "+result.Slip.ByHand)
	}
	recap := kit.Column(sum.Container, kit.Paragraph(strings.Join(facts, "\n"), kit.Muted))
	if board, err := rules.Scenario.ReadBoard(result.Slip.Facts); err == nil && len(board) > 0 && result.Slip.VP == nil {
		recap.Objects = append([]fyne.CanvasObject{NewPicture(names, rules.Scenario.Picture(board))}, recap.Objects...)
	}
	return recap
}

// byName joins the cells of a box, giving each seat's with its player and leaving out the blank ones.
func byName(cells, names []string, perSeat bool) string {
	var filled []string
	for seat, cell := range cells {
		if cell != "" && perSeat && len(names) > 1 {
			filled = append(filled, cell+" ("+names[seat]+")")
		} else if cell != "" {
			filled = append(filled, cell)
		}
	}
	return strings.Join(filled, ", ")
}
