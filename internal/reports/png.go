package reports

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A picture is one panel for a phone.
// A long table goes in several side by side, and past mostPanels full ones it is cut.
const (
	pixelsPerPoint = 2
	panelRows      = 64
	mostPanelRows  = 128
	mostPanels     = 4
	pictureMargin  = 18.0
	bannerHeight   = 76.0
)

type picture struct {
	*typesetter
	pixels *image.RGBA
	faces  map[style]font.Face
	err    error
}

func standingsPNG(j *job, file *bytes.Buffer) error {
	j.warnIfHidden()
	return j.writePicture(file, j.standingsTable(), j.progress())
}

func pairingsPNG(j *job, file *bytes.Buffer) error {
	return j.writePicture(file, j.pairingsTable(), j.roundTitle(j.round))
}

func (j *job) writePicture(file *bytes.Buffer, all table, subtitle string) error {
	setter, err := newTypesetter()
	if err != nil {
		return err
	}
	t := all.keep(func(c int) bool { return !all.columns[c].minor })
	if most := mostPanels * mostPanelRows; len(t.rows) > most {
		t.note = fmt.Sprintf("These are the first %d rows of %d.", most, len(t.rows))
		j.warn("The picture has room for the first %d rows of %d. The PDF and the web page have them all.", most, len(t.rows))
		t.rows = t.rows[:most]
	}
	g := &grid{table: t.trimmed(), setter: setter, size: 12, mostLines: 2}
	panel := min(max(g.measure(), 480), 600)
	g.fit(panel)
	panels := min(max((len(g.rows)+panelRows-1)/panelRows, 1), mostPanels)
	columns, tallest := g.panels(panels)
	width := float64(panels)*(panel+pictureMargin) + pictureMargin
	room := width - 2*pictureMargin
	footer := setter.wrap(t.note, smallStyle, room)
	footer = append(footer, joined(" · ", "Muster", j.stamp()))
	top := bannerHeight + pictureMargin
	height := top + tallest + float64(len(footer))*smallStyle.leading() + 22

	p := newPicture(setter, width, height)
	p.banner(width, j.event.Settings.Name, t.title, subtitle)
	for i, rows := range columns {
		y := top
		for _, row := range rows {
			g.draw(p, pictureMargin+float64(i)*(panel+pictureMargin), y, row)
			y += row.height
		}
	}
	for i, line := range footer {
		p.write(pictureMargin, top+tallest+10+float64(i)*smallStyle.leading(), line, smallStyle)
	}
	return j.encode(file, p)
}

func newPicture(setter *typesetter, width, height float64) *picture {
	pixels := image.NewRGBA(image.Rect(0, 0, pixel(width), pixel(height)))
	p := &picture{typesetter: setter, pixels: pixels, faces: map[style]font.Face{}}
	p.fill(0, 0, width, height, white)
	return p
}

func (j *job) encode(file *bytes.Buffer, p *picture) error {
	if p.err == nil {
		p.err = png.Encode(file, p.pixels)
	}
	if p.err != nil {
		return fmt.Errorf("The picture could not be made: %w.", p.err)
	}
	j.warnOfMissing(p.typesetter)
	return nil
}

// panels deals the rows out evenly, each panel under its own headings.
func (g *grid) panels(count int) (panels [][]gridRow, tallest float64) {
	each := (len(g.rows) + count - 1) / count
	for i := range count {
		rows := []gridRow{g.headings()}
		height := rows[0].height
		for r := i * each; r < min((i+1)*each, len(g.rows)); r++ {
			rows = append(rows, g.row(r))
			height += rows[len(rows)-1].height
		}
		panels, tallest = append(panels, rows), max(tallest, height)
	}
	return panels, tallest
}

func (p *picture) banner(width float64, event, title, subtitle string) {
	eventStyle, titleStyle, asideStyle := style{13, true, amber}, style{24, true, white}, style{12, false, white}
	room := width - 2*pictureMargin
	p.fill(0, 0, width, bannerHeight, navy)
	p.fill(0, bannerHeight, width, 3, amber)
	p.write(pictureMargin, 13, p.line(event, eventStyle, room), eventStyle)
	p.write(pictureMargin, 32, title, titleStyle)
	aside := p.line(subtitle, asideStyle, room-p.span(title, titleStyle)-16)
	p.write(width-pictureMargin-p.span(aside, asideStyle), 44, aside, asideStyle)
}

func pixel(points float64) int { return int(math.Round(points * pixelsPerPoint)) }

func (c colour) ink() image.Image {
	r, g, b := c.rgb()
	return image.NewUniform(color.RGBA{R: uint8(r), G: uint8(g), B: uint8(b), A: 0xFF})
}

func (p *picture) fill(x, y, w, h float64, c colour) {
	draw.Draw(p.pixels, image.Rect(pixel(x), pixel(y), pixel(x+w), pixel(y+h)), c.ink(), image.Point{}, draw.Src)
}

func (p *picture) write(x, y float64, s string, st style) {
	if p.faces[st] == nil {
		face, err := opentype.NewFace(p.fonts[st.bold], &opentype.FaceOptions{Size: st.size, DPI: 72 * pixelsPerPoint})
		if err != nil {
			p.err = err
			return
		}
		p.faces[st] = face
	}
	p.set(x, y+st.size, p.drawable(s), st, func(x float64, run string) {
		pen := font.Drawer{Dst: p.pixels, Src: st.colour.ink(), Face: p.faces[st], Dot: fixed.P(pixel(x), pixel(y+st.size))}
		// Letter by letter, as kerning would disagree with the widths that were measured.
		for _, letter := range run {
			pen.DrawString(string(letter))
		}
	}, func(letter []stroke) { p.shade(letter, st.colour) })
}
