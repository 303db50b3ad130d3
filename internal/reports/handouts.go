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
	// Team is empty but in a team event.
	Team string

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
	var dark []stroke
	for row := range modules {
		for column := 0; column < modules; column++ {
			start := column
			for picture.GrayAt(column, row).Y == 0 {
				column++
			}
			if column > start {
				left, right, top := x+float64(start)*unit, x+float64(column)*unit, y+float64(row)*unit
				dark = append(dark, stroke{{left, top}, {right, top}, {right, top + unit}, {left, top + unit}})
			}
		}
	}
	p.pdf.shade(dark, 0)
	return nil
}

const neverServed = "Phones have never been turned on for this event, so its address is not known."

func posterPage(p *pages, h Handout) error {
	if h.URL == "" {
		return errors.New(neverServed + " Turn them on, and print the poster then.")
	}
	p.posterBanner()
	join := posterStep{number: "1", title: "Join the wifi", facts: [][2]string{{"Network", "Ask at the desk"}},
		advice: "It needs no internet. If your phone asks, choose to stay connected. If nothing opens, turn mobile data off."}
	if h.Wifi == "" {
		p.job.warn("The poster has no code for the wifi, as its name has not been given under Phones.")
	} else {
		join.code, join.facts[0][1] = qr.Wifi(h.Wifi, h.Password), h.Wifi
		if h.Password != "" {
			join.facts = append(join.facts, [2]string{"Password", h.Password})
		}
	}
	open := posterStep{number: "2", title: "Open Muster", code: h.URL + "/",
		facts:  [][2]string{{"Scan, or type", strings.TrimPrefix(h.URL, "http://")}},
		advice: "Pairings and standings are there for all. Scan your own card to see your table, and to send your result."}
	const gap = 14
	height := (p.floor - p.y - gap) / 2
	return errors.Join(p.posterPanel(join, p.y, height), p.posterPanel(open, p.y+height+gap, height))
}

func (p *pages) posterBanner() {
	const height, inset = 124.0, 24.0
	event, title := style{15, true, amber}, style{35, true, white}
	p.pdf.AddPage()
	p.pdf.SetFillColor(navy.rgb())
	p.pdf.RoundedRect(pageMargin, pageMargin, p.width, height, 12, "1234", "F")
	p.write(pageMargin+inset, pageMargin+17, p.line(p.job.event.Settings.Name, event, p.width-2*inset), event)
	p.write(pageMargin+inset, pageMargin+38, "Your table, on your phone", title)
	p.write(pageMargin+inset, pageMargin+88, "No app and no account. Point your camera at each code in turn.",
		style{13, false, white})
	p.y = pageMargin + height + 14
}

// posterStep is one numbered half of the poster. Each fact is a label and what to type.
type posterStep struct {
	number, title, code, advice string
	facts                       [][2]string
}

func (p *pages) posterPanel(step posterStep, top, height float64) error {
	const side, inset = 256.0, 24.0
	x, room := pageMargin+inset, p.width-side-inset-12
	p.pen(hairline, 1.2)
	p.pdf.RoundedRect(pageMargin, top, p.width, height, 12, "1234", "D")
	p.pdf.SetFillColor(amber.rgb())
	p.pdf.Circle(x+20, top+inset+22, 20, "F")
	p.writeCentred(x+20, top+inset+22, step.number, style{24, true, navy})
	p.write(x+50, top+inset+6, step.title, style{24, true, navy})
	y, label, advice := top+inset+58, style{10, false, grey}, style{11.5, false, navy}
	for _, fact := range step.facts {
		// What must be typed is never cut, and is set smaller rather than broken.
		value := style{20, true, navy}
		value.size = max(min(value.size, value.size*(room-1)/p.span(fact[1], value)), 11)
		y = p.writeLines(x, y, []string{fact[0]}, label)
		y = p.writeLines(x, y, p.wrap(fact[1], value, room), value) + 7
	}
	lines := p.wrap(step.advice, advice, room)
	p.writeLines(x, max(y, top+height-inset-float64(len(lines))*advice.leading()), lines, advice)
	if step.code == "" {
		return nil
	}
	return p.code(step.code, pageMargin+p.width-side-8, top+(height-side)/2, side)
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
		p.cutLines(x, y, width, height, i%cardsAcross == 0, i/cardsAcross%cardsDown == 0)
		if err := p.card(card, h.URL, x, y, width, height); err != nil {
			return err
		}
	}
	return nil
}

// cutLines draws the edges of a card that no card before it has drawn.
func (p *pages) cutLines(x, y, width, height float64, left, top bool) {
	p.dashed(x, y+height, x+width, y+height)
	p.dashed(x+width, y, x+width, y+height)
	if left {
		p.dashed(x, y, x, y+height)
	}
	if top {
		p.dashed(x, y, x+width, y)
	}
}

// card has the name on a band, so that a stack can be dealt out, and under it the code in both forms.
func (p *pages) card(card Card, url string, x, y, width, height float64) error {
	const edge, inset, bandHeight = 7.0, 15.0, 26.0
	band, name := navy, style{13, true, white}
	if card.Helper {
		band, name.colour = amber, navy
	}
	p.pdf.SetFillColor(band.rgb())
	p.pdf.RoundedRect(x+edge, y+edge, width-2*edge, bandHeight, 5, "1234", "F")
	title := joined(" · ", when(card.Helper, "Helper"), card.Name, card.Team)
	name.size = max(min(name.size, name.size*(width-2*inset-1)/p.span(title, name)), 8)
	p.write(x+inset, y+edge+(bandHeight-name.leading())/2, p.line(title, name, width-2*inset), name)

	top := y + edge + bandHeight + 1
	side := y + height - 2 - top
	room, small, half := width-side-inset-4, style{7.5, false, grey}, len(card.Code)/2
	p.write(x+inset, top+9, p.line(p.job.event.Settings.Name, smallStyle, room), smallStyle)
	code, letters := style{17, true, navy}, card.Code[:half]+" "+card.Code[half:]
	code.size = min(code.size, code.size*room/p.span(letters, code))
	p.write(x+inset, top+21, letters, code)
	p.fill(x+inset, top+46, 28, 2, amber)
	advice := "Join the hall's wifi, then type this code at the address on the poster."
	if url != "" {
		advice = "Join the hall's wifi, then scan this or type the code at " + strings.TrimPrefix(url, "http://")
	}
	bottom := p.writeLines(x+inset, top+53, p.clip(advice, small, room, 3), small)
	p.write(x+inset, bottom+2, "Keep it to yourself: it signs for you.", style{7, true, navy})
	if url == "" {
		return nil
	}
	return p.code(card.Link, x+width-side-2, top, side)
}
