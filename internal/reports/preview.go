package reports

import (
	"fmt"
	"image"
	"strings"

	"codeberg.org/go-pdf/fpdf"
)

// Preview holds the pages of a PDF, to be drawn as pictures. A Request that points to one fills it in.
type Preview struct {
	setter        *typesetter
	width, height float64
	// marks has what was drawn on each page, from page 1.
	marks map[int][]func(*picture)
}

// Pages is the number of pages.
func (v *Preview) Pages() int { return len(v.marks) }

// Picture draws a page, counting from 1. It is not for use from two goroutines at once.
func (v *Preview) Picture(page int) (image.Image, error) {
	if page < 1 || page > v.Pages() {
		return nil, fmt.Errorf("There is no page %d to show.", page)
	}
	p := newPicture(v.setter, v.width, v.height)
	for _, mark := range v.marks[page] {
		mark(p)
	}
	return p.pixels, p.err
}

// document is a PDF that also tells a preview what is drawn on it.
type document struct {
	*fpdf.Fpdf
	preview *Preview
}

func newDocument(pdf *fpdf.Fpdf, setter *typesetter, preview *Preview) *document {
	if preview != nil {
		width, height := pdf.GetPageSize()
		*preview = Preview{setter: setter, width: width, height: height, marks: map[int][]func(*picture){}}
	}
	return &document{pdf, preview}
}

func (s *document) note(mark func(*picture)) {
	if s.preview != nil {
		s.preview.marks[s.PageNo()] = append(s.preview.marks[s.PageNo()], mark)
	}
}

func colourOf(r, g, b int) colour { return colour(r<<16 | g<<8 | b) }

// noteShape takes fpdf's way of painting: F fills, and D draws the edge.
func (s *document) noteShape(how string, shape func() stroke) {
	fill, edge, width := colourOf(s.GetFillColor()), colourOf(s.GetDrawColor()), s.GetLineWidth()
	s.note(func(p *picture) {
		if strings.Contains(how, "F") {
			p.shade([]stroke{shape()}, fill)
		}
		if strings.Contains(how, "D") {
			p.shade(shape().widened(width), edge)
		}
	})
}

// Rect draws a box.
func (s *document) Rect(x, y, w, h float64, how string) {
	s.Fpdf.Rect(x, y, w, h, how)
	s.noteShape(how, func() stroke { return rounded(x, y, w, h, 0, 0) })
}

// RoundedRect draws a box with round corners.
func (s *document) RoundedRect(x, y, w, h, r float64, corners, how string) {
	s.Fpdf.RoundedRect(x, y, w, h, r, corners, how)
	s.noteShape(how, func() stroke { return rounded(x, y, w, h, r, r) })
}

// Ellipse draws one about its centre.
func (s *document) Ellipse(x, y, rx, ry, turn float64, how string) {
	s.Fpdf.Ellipse(x, y, rx, ry, turn, how)
	s.noteShape(how, func() stroke { return rounded(x-rx, y-ry, 2*rx, 2*ry, rx, ry) })
}

// Circle draws one about its centre.
func (s *document) Circle(x, y, r float64, how string) { s.Ellipse(x, y, r, r, 0, how) }

// Line draws a line, which a preview shows without its dashes.
func (s *document) Line(x1, y1, x2, y2 float64) {
	s.Fpdf.Line(x1, y1, x2, y2)
	s.noteShape("D", func() stroke { return stroke{{x1, y1}, {x2, y2}} })
}

// shade fills shapes as one path, and leaves the colour for filling as it was.
func (s *document) shade(shapes []stroke, c colour) {
	if len(shapes) == 0 {
		return
	}
	before := colourOf(s.GetFillColor())
	s.SetFillColor(c.rgb())
	for _, shape := range shapes {
		s.MoveTo(shape[0].x, shape[0].y)
		for _, at := range shape[1:] {
			s.LineTo(at.x, at.y)
		}
		s.ClosePath()
	}
	s.DrawPath("F")
	s.SetFillColor(before.rgb())
	s.note(func(p *picture) { p.shade(shapes, c) })
}
