package reports

import (
	"bytes"
	"fmt"
	"slices"

	"codeberg.org/go-pdf/fpdf"
)

const (
	pageMargin = 36.0
	fontFamily = "noto"
)

var (
	bodyStyle  = style{10, false, navy}
	smallStyle = style{8, false, grey}
)

// pages is a PDF being written from the top down.
type pages struct {
	*typesetter
	job *job
	pdf *document
	// width is that between the margins, and floor the lowest that content may reach.
	width, floor float64
	y            float64
	// title and subtitle head each new page.
	title, subtitle string
	// prefix goes before each title.
	prefix string
	// bare pages have no footer.
	bare bool
}

// printed makes a writer from a function that lays out pages.
func printed(layOut func(p *pages) error) writer {
	return func(j *job, file *bytes.Buffer) error {
		setter, err := newTypesetter()
		if err != nil {
			return err
		}
		pdf := fpdf.New("P", "pt", string(j.request.Paper), "")
		// fpdf writes into the bytes that it is given, and exports may run side by side.
		pdf.AddUTF8FontFromBytes(fontFamily, "", slices.Clone(regularTTF))
		pdf.AddUTF8FontFromBytes(fontFamily, "B", slices.Clone(boldTTF))
		pdf.SetAutoPageBreak(false, 0)
		pdf.SetTitle(setter.drawable(j.event.Settings.Name), true)
		pdf.SetCreator("Muster", false)
		pdf.SetCreationDate(j.request.Now)
		pdf.SetModificationDate(j.request.Now)
		width, height := pdf.GetPageSize()
		p := &pages{typesetter: setter, job: j, width: width - 2*pageMargin, floor: height - pageMargin - 10}
		p.pdf = newDocument(pdf, setter, j.request.Preview)
		if err := p.loadLogo(); err != nil {
			return err
		}
		if err := layOut(p); err != nil {
			return err
		}
		if !p.bare {
			p.footers()
		}
		if err := pdf.Output(file); err != nil {
			return fmt.Errorf("The PDF could not be made: %w.", err)
		}
		j.warnOfMissing(setter)
		return nil
	}
}

func (p *pages) fill(x, y, w, h float64, c colour) {
	if c != white {
		p.pdf.SetFillColor(c.rgb())
		p.pdf.Rect(x, y, w, h, "F")
	}
}

func (p *pages) pen(c colour, width float64) {
	p.pdf.SetDrawColor(c.rgb())
	p.pdf.SetLineWidth(width)
}

func (p *pages) outline(x, y, w, h float64) {
	p.pen(grey, 0.6)
	p.pdf.Rect(x, y, w, h, "D")
}

func (p *pages) dashed(x1, y1, x2, y2 float64) {
	p.pen(grey, 0.4)
	p.pdf.SetDashPattern([]float64{4, 3}, 0)
	p.pdf.Line(x1, y1, x2, y2)
	p.pdf.SetDashPattern(nil, 0)
}

func (p *pages) write(x, y float64, s string, st style) {
	if s == "" {
		return
	}
	p.pdf.SetFont(fontFamily, when(st.bold, "B"), st.size)
	p.pdf.SetTextColor(st.colour.rgb())
	p.set(x, y+st.size, p.drawable(s), st, func(x float64, run string) {
		p.pdf.Text(x, y+st.size, run)
		p.pdf.note(func(page *picture) { page.write(x, y, run, st) })
	}, func(letter []stroke) { p.pdf.shade(letter, st.colour) })
}

func (p *pages) writeRight(y float64, s string, st style) {
	p.write(pageMargin+p.width-p.span(s, st), y, s, st)
}

func (p *pages) writeCentred(x, y float64, s string, st style) {
	p.write(x-p.span(s, st)/2, y-st.leading()/2, s, st)
}

func (p *pages) writeLines(x, y float64, lines []string, st style) (bottom float64) {
	for _, line := range lines {
		p.write(x, y, line, st)
		y += st.leading()
	}
	return y
}

// footers are written last, when the number of pages is known.
func (p *pages) footers() {
	count := p.pdf.PageCount()
	for page := 1; page <= count; page++ {
		p.pdf.SetPage(page)
		p.write(pageMargin, p.floor+8, joined(" · ", "Muster", p.job.stamp()), smallStyle)
		p.writeRight(p.floor+8, fmt.Sprintf("Page %d of %d", page, count), smallStyle)
	}
}

// start begins a section on a page of its own.
func (p *pages) start(title, subtitle string) {
	p.title, p.subtitle = p.prefix+title, subtitle
	p.newPage()
}

func (p *pages) newPage() {
	p.pdf.AddPage()
	event, title, subtitle := style{11, true, grey}, style{22, true, navy}, style{11, false, navy}
	inset, billing := p.headLogo(), joined(" · ", p.job.event.Settings.Name, p.job.occasion())
	p.write(pageMargin+inset, pageMargin-4, p.line(billing, event, p.width-inset), event)
	aside := p.line(p.subtitle, subtitle, p.width/2)
	p.writeRight(pageMargin+21, aside, subtitle)
	room, baseline := p.width-inset-p.span(aside, subtitle)-12, pageMargin+10+title.size
	title.size *= max(min((room-1)/max(p.span(p.title, title), 1), 1), 0.7)
	p.write(pageMargin+inset, baseline-title.size, p.line(p.title, title, room), title)
	p.fill(pageMargin, pageMargin+42, p.width, 2.5, amber)
	p.y = pageMargin + 54
}

// need turns the page unless it has room for the height, and reports whether it did.
func (p *pages) need(height float64) bool {
	full := p.y+height > p.floor
	if full {
		p.newPage()
	}
	return full
}

func (p *pages) heading(words string) {
	st := style{12.5, true, navy}
	p.y += 6
	p.need(st.leading() + 3*bodyStyle.leading())
	p.y = p.writeLines(pageMargin, p.y, p.clip(words, st, p.width, 2), st) + 3
}

func (p *pages) paragraph(words string, st style, indent float64) {
	for _, line := range p.wrap(words, st, p.width-indent) {
		p.need(st.leading())
		p.y = p.writeLines(pageMargin+indent, p.y, []string{line}, st)
	}
	p.y += st.size * 0.4
}

func (p *pages) bullets(sentences []string, st style) {
	for _, sentence := range sentences {
		p.need(2 * st.leading())
		p.fill(pageMargin+2, p.y+st.size*0.5, 3.5, 3.5, amber)
		p.paragraph(sentence, st, 13)
	}
}

// table repeats its headings on each page. It sets a wide table in smaller type.
func (p *pages) table(t table, size float64) {
	g := &grid{table: t.trimmed(), setter: p.typesetter, size: size, mostLines: 30}
	g.size = max(min(size, size*p.width/g.measure()), 8)
	g.fit(p.width)
	headings := g.headings()
	put := func(row gridRow) {
		g.draw(p, pageMargin, p.y, row)
		p.y += row.height
	}
	p.need(3 * headings.height)
	put(headings)
	for r := range g.rows {
		row := g.row(r)
		if p.need(row.height) {
			put(headings)
		}
		put(row)
	}
	p.fill(pageMargin, p.y, p.width, 0.6, hairline)
	p.y += 6
	p.paragraph(t.note, smallStyle, 0)
}
