package reports

import (
	"bytes"
	"encoding/base64"
	"html/template"
	"image"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/draw"

	"muster/internal/logo"
)

const logoName = "logo"

// occasion reads like "6 March 2027 · Corn Hall".
func (j *job) occasion() string {
	return joined(" · ", j.event.Settings.Date.Words(), j.event.Settings.Venue)
}

// logoFile gives the logo as a JPEG, or nil when the event has none.
func (j *job) logoFile(side int) ([]byte, error) {
	picture, err := logo.Of(j.event)
	if picture == nil {
		return nil, err
	}
	return logo.JPEG(picture, side)
}

// webLogo gives the logo as an address that holds it, so that the page stays one file.
func (j *job) webLogo() (template.URL, error) {
	file, err := j.logoFile(240)
	if file == nil {
		return "", err
	}
	//nolint:gosec // Base 64 has nothing to escape.
	return template.URL("data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(file)), err
}

// loadLogo puts the logo into the PDF once, for every page to show.
func (p *pages) loadLogo() error {
	file, err := p.job.logoFile(400)
	if file != nil {
		p.pdf.RegisterImageOptionsReader(logoName, fpdf.ImageOptions{ImageType: "JPG"}, bytes.NewReader(file))
	}
	return err
}

// headLogo draws the logo at the left of a page's heading, and gives the width that it takes.
func (p *pages) headLogo() float64 {
	const tallest, widest = 42.0, 100.0
	info := p.pdf.GetImageInfo(logoName)
	if info == nil {
		return 0
	}
	scale := min(tallest/info.Height(), widest/info.Width())
	width, height := info.Width()*scale, info.Height()*scale
	left, top := float64(pageMargin), pageMargin-4+(tallest-height)/2
	p.pdf.ImageOptions(logoName, left, top, width, height, false, fpdf.ImageOptions{ImageType: "JPG"}, 0, "")
	p.pdf.note(func(page *picture) {
		mark, err := logo.Of(p.job.event)
		if err != nil {
			page.err = err
			return
		}
		box := image.Rect(pixel(left), pixel(top), pixel(left+width), pixel(top+height))
		draw.ApproxBiLinear.Scale(page.pixels, box, mark, mark.Bounds(), draw.Over, nil)
	})
	return width + 10
}

func (p *pages) timetable() {
	if lines := p.job.event.Settings.Timetable; len(lines) > 0 {
		p.heading("Timetable")
		p.bullets(lines, bodyStyle)
	}
}
