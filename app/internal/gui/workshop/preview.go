package workshop

import (
	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/sketch"
	"muster/scoring"
)

// preview is what a draft comes to: its board beside a sample sum, its slip, and its printed slip.
type preview struct {
	// board is nil for a game whose scenarios have no parts.
	board   fyne.CanvasObject
	paper   *paper
	trouble *kit.Text
	sums    [2]*kit.Text
	verdict *kit.Text
	sumBox  *fyne.Container
	content *fyne.Container

	event *scoring.Event
	rules scoring.Rules
	seed  uint64
}

const sumWidth = 190

func newPreview(board fyne.CanvasObject, hasBoard bool) *preview {
	p := &preview{paper: newPaper(), trouble: kit.Note("", kit.Bad), content: kit.Column(),
		verdict: kit.Paragraph("", kit.Ink)}
	p.verdict.Bold = true
	sums := kit.Column(p.verdict)
	for seat, name := range scoring.SeatNames(len(p.sums)) {
		p.sums[seat] = kit.Note("", kit.Ink)
		head := kit.NewText(name, kit.Style{Tone: screen.SeatTone(seat + 1), Size: kit.Small, Bold: true})
		sums.Add(kit.Spaced(2, head, p.sums[seat]))
	}
	another := kit.NewButton("Another sample", func() {
		p.seed++
		p.show(p.event, p.rules)
	})
	p.sumBox = kit.Side(sumWidth, kit.Band(kit.Wash, kit.Column(kit.Grow(kit.Scroll(sums)), another)))
	kit.Reveal(false, p.sumBox)
	if hasBoard {
		help := kit.Note("Drag pieces and corners. By key, Space takes the next piece and the arrows move it.", kit.Muted)
		p.board = kit.Row(kit.Grow(kit.Spaced(4, kit.Grow(board), help)), p.sumBox)
	}
	return p
}

func (p *preview) around(trial fyne.CanvasObject) fyne.CanvasObject {
	titles := []string{"Board", "Slip", "Printed slip"}
	panes := []fyne.CanvasObject{p.board, trial, kit.Scroll(kit.Column(p.trouble, p.paper))}
	if p.board == nil {
		titles, panes = titles[1:], panes[1:]
	}
	holder := kit.Column(kit.Grow(panes[0]))
	tabs := kit.NewTabs(titles, func(i int) {
		kit.Put(holder, kit.Grow(panes[i]))
		kit.Settle(p.content)
	})
	kit.Put(p.content, tabs, kit.Grow(holder))
	return p.content
}

func (p *preview) show(e *scoring.Event, rules scoring.Rules) {
	defer kit.Settle(p.content)
	p.event, p.rules = e, rules
	p.trouble.SetError(p.paper.set(rules))
	kit.Reveal(len(rules.Scenario.Parts) > 0, p.sumBox)
	if len(rules.Scenario.Parts) == 0 {
		return
	}
	sums, verdict, err := sketch.SampleSum(e, rules, p.seed)
	p.verdict.Say("A sample game: "+verdict, kit.Ink)
	if err != nil {
		p.verdict.Say(err.Error(), kit.Warn)
	}
	for seat, sum := range sums {
		p.sums[seat].Set(sum)
	}
}
