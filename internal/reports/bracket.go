package reports

import (
	"bytes"
	"errors"
	"html/template"
	"strconv"

	"muster/internal/bracket"
	"muster/internal/formats"
)

var bracketInks = map[bracket.Ink]colour{
	bracket.Plain: navy, bracket.Muted: grey, bracket.Wash: stripe, bracket.Edge: 0xA9B0C2,
	bracket.Gold: amber, bracket.Glow: cream,
	// A page leaves out what is pure white, and this has to cover a box's edge.
	bracket.Paper: white - 1,
}

func (j *job) chart() bracket.Chart { return bracket.Of(formats.Bracket(j.event)) }

// chartToShare is for a report that has nothing else.
func (j *job) chartToShare() (bracket.Chart, error) {
	chart := j.chart()
	if chart.Empty() {
		return chart, errors.New("There is no bracket, as fewer than two are left for the cut.")
	}
	j.warnIfHidden()
	return chart, nil
}

func (t *typesetter) fitBracket(chart bracket.Chart, width, height, largest float64) bracket.Picture {
	return chart.Fit(width, height, largest, func(words string, size float64, bold bool) float64 {
		return t.span(words, style{size: size, bold: bold})
	})
}

func drawBracket(on surface, x, y float64, picture bracket.Picture) {
	for _, f := range picture.Fills {
		on.fill(x+f.X, y+f.Y, f.W, f.H, bracketInks[f.Ink])
	}
	for _, t := range picture.Texts {
		on.write(x+t.X, y+t.Y-t.Size*0.64, t.Words, style{t.Size, t.Bold, bracketInks[t.Ink]})
	}
}

func bracketPages(p *pages) error {
	chart, err := p.job.chartToShare()
	if err != nil {
		return err
	}
	p.start(chart.Title, p.job.progress())
	p.paragraph(chart.Note, bodyStyle, 0)
	// Smaller type leaves a deep bracket's names their room.
	largest := min(1.5, p.width/(185*float64(len(chart.Columns))))
	picture := p.fitBracket(chart, p.width, p.floor-p.y, max(largest, 0.66))
	drawBracket(p, pageMargin+(p.width-picture.Width)/2, p.y, picture)
	return nil
}

func bracketPNG(j *job, file *bytes.Buffer) error {
	chart, err := j.chartToShare()
	if err != nil {
		return err
	}
	setter, err := newTypesetter()
	if err != nil {
		return err
	}
	room := max(220*float64(len(chart.Columns)), 480)
	_, least := chart.Least()
	drawn, top := setter.fitBracket(chart, room, least, 1), bannerHeight+pictureMargin
	p := newPicture(setter, room+2*pictureMargin, top+drawn.Height+36)
	p.banner(room+2*pictureMargin, j.event.Settings.Name, chart.Title, j.progress())
	drawBracket(p, pictureMargin+(room-drawn.Width)/2, top, drawn)
	p.write(pictureMargin, top+drawn.Height+12, joined(" · ", chart.Note, "Muster", j.stamp()), smallStyle)
	return j.encode(file, p)
}

// bracketTable has a row for each side of each match.
func (j *job) bracketTable() table {
	t := table{title: "Bracket", groups: []int{}, columns: []column{
		{title: "Round", figures: true, minor: true}, {title: "Match"}, {title: "Where", minor: true},
		{title: "Seed", figures: true}, {title: "Name", strong: true}, {title: "Score", figures: true}, {title: "Result"},
	}}
	chart := j.chart()
	t.note = chart.Note
	for _, stage := range chart.Columns {
		for _, m := range stage.All() {
			for _, line := range m.Lines {
				result := joined(", ", when(line.Won, "Won"), when(line.Lost, "Lost"), when(!line.Lost, m.Remark))
				t.groups = append(t.groups, len(t.rows)/2)
				t.rows = append(t.rows, []cell{
					number(m.Round), text(m.Title), text(m.Where),
					figureCell(line.Seed), text(line.Name), figureCell(line.Score),
					text(result),
				})
			}
		}
	}
	return t
}

// figureCell keeps a number a number in a spreadsheet.
func figureCell(s string) cell {
	_, err := strconv.ParseFloat(s, 64)
	return cell{s, err == nil}
}

// webBracket is the picture, and the same as a table.
type webBracket struct {
	Title   string
	Picture template.HTML
	Table   webTable
}

// webBracket gives nil for an event with no cut.
func (j *job) webBracket() (*webBracket, error) {
	chart := j.chart()
	if chart.Empty() {
		return nil, nil
	}
	picture, err := chart.SVG(850)
	return &webBracket{chart.Title, picture, forWeb(j.bracketTable())}, err
}
