package projector

import (
	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/view"
	"muster/internal/briefing"
	"muster/internal/say"
)

// prose is a scenario's scoring and briefing, broken into pages.
type prose struct {
	area
	heading string
	paged   [][]proseLine
}

// proseLine is one line across the page. Those of a table's head and of every other row have a ground.
type proseLine struct {
	cells  []proseCell
	gap    float32
	shaded bool
}

type proseCell struct {
	text        string
	left, width float32
	style       kit.Style
}

const proseLeading, proseGap, proseIndent = 36, 12, 40

func newProse(heading string, b view.Briefing, body area) *prose {
	p := &prose{area: body, heading: heading, paged: [][]proseLine{nil}}
	for _, sentence := range b.Scoring {
		p.set(p.lines(proseGap, false, proseCell{sentence, 0, p.size.Width, p.style(26, kit.Accent, true)}))
	}
	// A heading keeps all that is under it on one page, where that fits.
	var section [][]proseLine
	for _, block := range b.SetUp {
		if block.Heading != "" {
			p.set(section...)
			section = nil
		}
		section = append(section, p.block(block))
	}
	p.set(section...)
	return p
}

func (p *prose) block(b briefing.Block) []proseLine {
	plain, bold, width := p.style(26, kit.Ink, false), p.style(26, kit.Accent, true), p.size.Width
	indent := proseIndent * p.unit
	switch {
	case b.Table != nil:
		return p.table(b.Table)
	case b.Heading != "":
		return p.lines(2*proseGap, false, proseCell{b.Heading, 0, width, p.style(30, kit.Accent, true)})
	case b.Number != "":
		number := proseCell{b.Number, 0, indent, bold}
		return p.lines(proseGap/2, false, number, proseCell{b.Words, indent, width - indent, plain})
	}
	return p.lines(proseGap, false, proseCell{b.Words, 0, width, plain})
}

func (p *prose) table(t *briefing.Table) (lines []proseLine) {
	pad, shares := proseGap*p.unit, t.Shares()
	for r, texts := range append([][]string{t.Head}, t.Rows...) {
		var cells []proseCell
		left := pad
		for i, text := range texts {
			width := shares[i] * p.size.Width
			cells, left = append(cells, proseCell{text, left, width - 2*pad, p.style(26, kit.Ink, r == 0)}), left+width
		}
		lines = append(lines, p.lines(0, r%2 == 0, cells...)...)
	}
	lines[0].gap = pad
	return lines
}

// lines wraps cells that stand side by side, with a gap above the first line.
func (p *prose) lines(gap float32, shaded bool, cells ...proseCell) []proseLine {
	lines := []proseLine{{gap: gap * p.unit, shaded: shaded}}
	for _, cell := range cells {
		fits := func(line string) bool { return cell.style.Measure(line).Width <= cell.width }
		for i, text := range say.Wrap(cell.text, fits) {
			if i == len(lines) {
				lines = append(lines, proseLine{shaded: shaded})
			}
			lines[i].cells = append(lines[i].cells, proseCell{text, cell.left, cell.width, cell.style})
		}
	}
	return lines
}

func (p *prose) height(blocks ...[]proseLine) (height float32) {
	for _, lines := range blocks {
		for _, line := range lines {
			height += line.gap + proseLeading*p.unit
		}
	}
	return height
}

// set adds blocks to the pages. They are parted, and a block is split, only when taller than a page.
func (p *prose) set(blocks ...[]proseLine) {
	need := func(height float32) {
		used := p.height(p.paged[len(p.paged)-1])
		if used > 0 && used+height > p.size.Height && height <= p.size.Height {
			p.paged = append(p.paged, nil)
		}
	}
	need(p.height(blocks...))
	for _, lines := range blocks {
		need(p.height(lines))
		for i, line := range lines {
			need(p.height(lines[i : i+1]))
			p.paged[len(p.paged)-1] = append(p.paged[len(p.paged)-1], line)
		}
	}
}

func (p *prose) pages() int       { return len(p.paged) }
func (p *prose) title(int) string { return p.heading }

func (p *prose) draw(pen *kit.Pen, page int) {
	leading, top := proseLeading*p.unit, (p.size.Height-p.height(p.paged[page]))/2
	for _, line := range p.paged[page] {
		top += line.gap
		if line.shaded {
			pen.Box(p.at.AddXY(0, top), fyne.NewSize(p.size.Width, leading), 0, kit.Colour(kit.Wash), nil, 0)
		}
		for _, cell := range line.cells {
			pen.Write(cell.text, p.at.AddXY(cell.left, top), fyne.NewSize(cell.width, leading), cell.style)
		}
		top += leading
	}
}
