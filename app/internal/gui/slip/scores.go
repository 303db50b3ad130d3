package slip

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/form"
)

// scores is each player's VP and TP on a board that is always in view, and their sums in words.
type scores struct {
	seats       []seatScore
	figure      *kit.Text
	board, sums *fyne.Container
}

type seatScore struct{ name, vp, tp, head, sum *kit.Text }

func newScores(seats int) *scores {
	s := &scores{sums: kit.Spaced(4)}
	size := kit.Heading
	if seats > 2 {
		size = kit.Large
	}
	columns := func(name, vp, tp *kit.Text) *fyne.Container {
		middle := kit.Spaced(0, kit.Space(), name, kit.Space())
		return kit.Row(kit.Grow(middle), kit.Sized(52, 0, vp), kit.Sized(60, 0, tp))
	}
	heading := func(text string) *kit.Text {
		return kit.NewText(text, kit.Style{Tone: kit.Muted, Size: kit.Small, Bold: true, Align: fyne.TextAlignTrailing})
	}
	// The heading of VP may be a long one, so it takes the room over the names as well.
	s.figure = heading("")
	rows := kit.Spaced(0, kit.Row(kit.Grow(s.figure), kit.Sized(60, 0, heading("TP"))))
	for seat := range seats {
		tone := screen.SeatTone(seat + 1)
		figure := kit.Style{Tone: tone, Size: size, Bold: true, Align: fyne.TextAlignTrailing}
		score := seatScore{
			name: kit.Paragraph("", tone), vp: kit.NewText("", figure), tp: kit.NewText("", figure),
			head: kit.Note("", tone), sum: kit.Note("", kit.Ink),
		}
		score.name.Bold, score.name.MostLines, score.head.Bold = true, 2, true
		s.seats = append(s.seats, score)
		rows.Add(columns(score.name, score.vp, score.tp))
		s.sums.Add(kit.Row(kit.Sized(56, 0, kit.Column(score.head)), kit.Grow(kit.Column(score.sum))))
	}
	s.board = kit.Band(kit.Wash, rows)
	return s
}

func (s *scores) show(t form.Table, sums []form.Sum) {
	names, short := t.ShortNames(), t.FirstNames()
	s.figure.Set(t.Rules.Game.Profile().Figure())
	for seat, score := range s.seats {
		sum := sums[seat]
		words := strings.TrimSpace(strings.Join(sum.Lines, "\n") + "\n" + strings.Join(sum.Totals, ". "))
		score.name.Set(names[seat])
		score.vp.Set(cmp.Or(sum.VP, "–"))
		score.tp.Set(cmp.Or(sum.TP, "–"))
		score.sum.Set(words)
		score.head.Set(short[seat])
		kit.Reveal(words != "", score.head)
	}
}
