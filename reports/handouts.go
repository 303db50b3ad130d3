package reports

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"muster/internal/qr"
	"muster/scoring"
)

// The reports of WriteHandout.
const (
	// Poster tells the hall how to reach the event from a phone.
	Poster Report = "poster"
	// Cards has each player's and helper's own code.
	Cards Report = "cards"
)

// Handout is what the poster and the cards say. None of it is part of an event, so no other report can show it.
type Handout struct {
	// URL is where phones find the event. With none, cards have their codes alone.
	URL, Wifi, Password string
	Cards               []Card
}

// Card is one person's code, and the page that it opens.
type Card struct {
	Name, Code, Link string
	Helper           bool
}

// WriteHandout writes the Poster or the Cards as a PDF.
func WriteHandout(w io.Writer, e *scoring.Event, r Request, h Handout) (warnings []string, err error) {
	layOut := map[Report]func(*pages, Handout) error{Poster: posterPage, Cards: cardsPages}[r.Report]
	r.Paper = cmp.Or(r.Paper, A4)
	if err := r.Paper.check(); err != nil {
		return nil, err
	}
	if layOut == nil || r.Format != PDF {
		return nil, fmt.Errorf("The %s report cannot be written as .%s. The poster and the cards come as .pdf.",
			r.Report, r.Format)
	}
	j := &job{event: e, profile: e.Game.Profile(), request: r}
	var file bytes.Buffer
	if err := printed(func(p *pages) error { return layOut(p, h) })(j, &file); err != nil {
		return nil, err
	}
	if _, err := file.WriteTo(w); err != nil {
		return nil, fmt.Errorf("The report could not be written: %w.", err)
	}
	return j.warnings, nil
}

// code draws a QR code in a square, margin included, as one path so that no seam shows between its modules.
func (p *pages) code(text string, x, y, side float64) error {
	picture, err := qr.Picture(text)
	if err != nil {
		return fmt.Errorf("No QR code could be made: %w.", err)
	}
	modules := picture.Bounds().Dx()
	unit := side / float64(modules)
	p.pdf.SetFillColor(0, 0, 0)
	for row := range modules {
		for column := 0; column < modules; column++ {
			start := column
			for picture.GrayAt(column, row).Y == 0 {
				column++
			}
			if column > start {
				left, right, top := x+float64(start)*unit, x+float64(column)*unit, y+float64(row)*unit
				p.pdf.MoveTo(left, top)
				p.pdf.LineTo(right, top)
				p.pdf.LineTo(right, top+unit)
				p.pdf.LineTo(left, top+unit)
				p.pdf.ClosePath()
			}
		}
	}
	p.pdf.DrawPath("F")
	return nil
}

const neverServed = "Phones have never been turned on for this event, so its address is not known."

func posterPage(p *pages, h Handout) error {
	if h.URL == "" {
		return errors.New(neverServed + " Turn them on, and print the poster then.")
	}
	p.start("Your table, on your phone", "No app, no account")
	join, wifi := []string{"Ask at the desk for its name."}, ""
	if h.Wifi != "" {
		join, wifi = []string{"Network: " + h.Wifi}, qr.Wifi(h.Wifi, h.Password)
	} else {
		p.job.warn("The poster has no code for the wifi, as its name has not been given under Phones.")
	}
	if h.Wifi != "" && h.Password != "" {
		join = append(join, "Password: "+h.Password)
	}
	return errors.Join(
		p.posterStep("1", "Join the wifi", wifi, join,
			"It has no internet. If your phone asks, choose to stay connected. If nothing opens, turn mobile data off."),
		p.posterStep("2", "Open Muster", h.URL+"/", []string{strings.TrimPrefix(h.URL, "http://")},
			"Pairings and standings are there for all. Scan your own card to see your table, and to send your result."))
}

func (p *pages) posterStep(number, title, code string, facts []string, advice string) error {
	const side = 270.0
	top, room := p.y+20, p.width-side-10
	p.pdf.SetFillColor(amber.rgb())
	p.pdf.Circle(pageMargin+24, top+52, 24, "F")
	p.writeCentred(pageMargin+24, top+50, number, style{28, true, navy})
	p.write(pageMargin+58, top+34, title, style{26, true, navy})
	y, large, small := top+96, style{15, true, navy}, style{12, false, navy}
	for _, fact := range facts {
		y = p.writeLines(pageMargin, y, p.wrap(fact, large, room), large) + 4
	}
	p.writeLines(pageMargin, y+8, p.wrap(advice, small, room), small)
	p.y = top + side + 20
	if code == "" {
		return nil
	}
	return p.code(code, pageMargin+p.width-side, top, side)
}

// The cards of a page.
const cardsAcross, cardsDown = 2, 5

func cardsPages(p *pages, h Handout) error {
	if len(h.Cards) == 0 {
		return errors.New("There are no players yet, so there are no cards.")
	}
	if h.URL == "" {
		p.job.warn(neverServed + " The cards have codes to type, and no QR codes.")
	}
	width, height := p.width/cardsAcross, (p.floor-pageMargin)/cardsDown
	for i, card := range h.Cards {
		if i%(cardsAcross*cardsDown) == 0 {
			p.pdf.AddPage()
		}
		x, y := pageMargin+float64(i%cardsAcross)*width, pageMargin+float64(i/cardsAcross%cardsDown)*height
		for _, edge := range [][4]float64{{0, 0, 1, 0}, {0, 1, 1, 1}, {0, 0, 0, 1}, {1, 0, 1, 1}} {
			p.dashed(x+edge[0]*width, y+edge[1]*height, x+edge[2]*width, y+edge[3]*height)
		}
		const side = 112.0
		p.cardWords(card, h, x+12, y+12, width-side-18)
		if h.URL == "" {
			continue
		}
		if err := p.code(card.Link, x+width-side-4, y+(height-side)/2, side); err != nil {
			return err
		}
	}
	return nil
}

func (p *pages) cardWords(card Card, h Handout, x, y, room float64) {
	name, code, small := style{12, true, navy}, style{16, true, navy}, style{7, false, grey}
	p.write(x, y, p.line(when(card.Helper, "Helper · ")+p.job.event.Settings.Name, smallStyle, room), smallStyle)
	p.fill(x, y+14, 28, 2, amber)
	p.writeLines(x, y+20, p.clip(card.Name, name, room, 2), name)
	p.write(x, y+56, card.Code[:len(card.Code)/2]+" "+card.Code[len(card.Code)/2:], code)
	advice := "Join the hall's wifi first. This code is your signature: keep it to yourself."
	if h.URL != "" {
		advice = "Join the hall's wifi, then scan this or type the code at " + strings.TrimPrefix(h.URL, "http://") +
			". It is your signature: keep it to yourself."
	}
	p.writeLines(x, y+81, p.clip(advice, small, room, 5), small)
}
