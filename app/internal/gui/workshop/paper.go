package workshop

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/app/internal/gui/kit"
	"muster/internal/form"
	"muster/internal/games"
	"muster/scoring"
)

// paper shows the rows, boxes and ticks of the printed slip, from the form that the PDF is made of.
// It is dark on white in either shade.
type paper struct {
	widget.BaseWidget
	title string
	names []string
	bands []band
}

// band is one line of the slip. With no fields it is a heading.
type band struct {
	label, hint string
	fields      []form.Field
}

const (
	bandHeight  = 36
	paperMargin = 14
	// mostTicks is as many options as the printed slip offers to tick. More are written in.
	mostTicks = 8
)

var (
	rule       = color.Gray{Y: 0x90}
	shade      = color.Gray{Y: 0xF0}
	boldPrint  = kit.Style{Tone: kit.Rail, Size: kit.Small, Bold: true}
	smallPrint = kit.Style{Tone: kit.Rail, Points: 10.5}
)

func newPaper() *paper {
	p := &paper{}
	p.ExtendBaseWidget(p)
	return p
}

func (p *paper) set(rules scoring.Rules) error {
	defer p.Refresh()
	p.title, p.names, p.bands = rules.Scenario.Name, scoring.SeatNames(rules.Game.Profile().UsualSeats), nil
	blank, err := games.Form(form.Table{Rules: rules, Names: p.names, Use: form.OnPaper}).Paper()
	if err != nil {
		return err
	}
	for _, section := range blank.Sections {
		if section.Title != "" || section.Hint != "" {
			p.bands = append(p.bands, band{label: section.Title, hint: section.Hint})
		}
		for _, row := range section.Rows {
			p.add(row)
		}
	}
	for _, ending := range blank.Endings {
		label := ending.Label
		ending.Label = ""
		p.add(form.Row{Label: "If " + label, Fields: []form.Field{ending}})
	}
	p.add(form.SeatFigures("", "Agreed", "initials", len(p.names), scoring.MaxFigure, form.Optional))
	return nil
}

func (p *paper) add(row form.Row) {
	across := max(len(p.names), 2)
	if slices.ContainsFunc(row.Fields, func(f form.Field) bool { return f.Kind == form.Choice }) {
		across = 1
	}
	for fields := range slices.Chunk(row.Fields, across) {
		p.bands = append(p.bands, band{row.Label, row.Hint, fields})
		row.Label, row.Hint = "", ""
	}
}

// CreateRenderer implements fyne.Widget.
func (p *paper) CreateRenderer() fyne.WidgetRenderer {
	return kit.Drawn(p, func() fyne.Size {
		return fyne.NewSize(200, kit.Scaled(bandHeight)*float32(len(p.bands)+2)+2*paperMargin)
	}, p.draw)
}

func (p *paper) draw(pen *kit.Pen, size fyne.Size) {
	tall, width := kit.Scaled(bandHeight), size.Width-2*paperMargin
	labels, at := width*0.36, fyne.NewPos(paperMargin, paperMargin)
	pen.Box(fyne.Position{}, fyne.NewSize(size.Width, p.MinSize().Height), 2, color.White, rule, 1)
	pen.Write("Table 1", at, fyne.NewSize(labels, tall), kit.Style{Tone: kit.Rail, Size: kit.Heading, Bold: true})
	pen.Write(p.title, at.AddXY(labels, 0), fyne.NewSize(width-labels, tall),
		kit.Style{Tone: kit.Rail, Bold: true, Align: fyne.TextAlignTrailing})
	at.Y += tall
	for seat, name := range p.names {
		column := (width - labels) / float32(len(p.names))
		corner := at.AddXY(labels+column*float32(seat)+4, 2)
		pen.Box(corner, fyne.NewSize(column-4, tall-4), 0, shade, nil, 0)
		pen.Write(name, corner.AddXY(6, 0), fyne.NewSize(column-12, tall-4), boldPrint)
	}
	for _, b := range p.bands {
		at.Y += tall
		words := fyne.NewSize(labels, tall)
		if b.fields == nil {
			words.Width = width
		}
		if b.hint != "" {
			words.Height = tall / 2
			pen.Write(b.hint, at.AddXY(0, tall/2-2), words, smallPrint)
		}
		pen.Write(b.label, at.AddXY(0, 1), words, boldPrint)
		for i, f := range b.fields {
			column := (width - labels) / float32(len(b.fields))
			drawCell(pen, f, at.AddXY(labels+column*float32(i)+4, 2), fyne.NewSize(column-4, tall-4))
		}
	}
}

func drawCell(pen *kit.Pen, f form.Field, at fyne.Position, size fyne.Size) {
	ticks := slices.DeleteFunc(slices.Clone(f.Options), func(o form.Option) bool { return o.Value == "" })
	if f.Kind == form.Tick {
		ticks, f.Label = []form.Option{{Label: f.Label}}, ""
	}
	if len(ticks) == 0 || len(ticks) > mostTicks {
		pen.Box(at, size, 3, nil, rule, 1)
		pen.Write(f.Label, at.AddXY(4, 0), fyne.NewSize(size.Width-8, size.Height/2), smallPrint)
		return
	}
	pen.Box(at, size, 0, shade, nil, 0)
	caption := min(smallPrint.Measure(f.Label).Width+6, size.Width/3)
	pen.Write(f.Label, at.AddXY(4, 0), fyne.NewSize(caption, size.Height), smallPrint)
	step := (size.Width - caption) / float32(len(ticks))
	for i, tick := range ticks {
		corner := at.AddXY(caption+step*float32(i)+2, 0)
		pen.Box(corner.AddXY(0, size.Height/2-6), fyne.NewSquareSize(12), 0, color.White, rule, 1)
		pen.Write(tick.Label, corner.AddXY(16, 0), fyne.NewSize(step-18, size.Height), smallPrint)
	}
}
