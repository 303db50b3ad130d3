package projector

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/internal/say"
)

// joining tells the hall how to reach the event from a phone, beside a QR code as tall as the page.
type joining struct {
	area
	url string
}

func (joining) pages() int       { return 1 }
func (joining) title(int) string { return "Your table, on your phone" }

// square is where the code goes.
func (j joining) square() area {
	side := min(j.size.Height-20*j.unit, j.size.Width*0.44)
	return area{j.at.AddXY(0, (j.size.Height-side)/2), fyne.NewSquareSize(side), j.unit}
}

func (j joining) draw(pen *kit.Pen, _ int) {
	u, left := j.unit, j.square().size.Width+36*j.unit
	at := j.at.AddXY(left, (j.size.Height-350*u)/2)
	line := func(words string, height float32, style kit.Style) {
		squeeze(pen, words, at, fyne.NewSize(j.size.Width-left, height*u), style)
		at.Y += height * u
	}
	step, aside := j.style(38, kit.Ink, true), j.style(26, kit.Muted, false)
	line("1  Join the hall's wifi", 54, step)
	line("If it says no internet, stay connected.", 40, aside)
	at.Y += 40 * u
	line("2  Scan this, or type", 54, step)
	line(strings.TrimPrefix(j.url, "http://"), 82, j.style(58, kit.Accent, true))
	at.Y += 40 * u
	line("Scan your own card to send your result.", 40, aside)
}

// notice is the desk's message, on a band under the banner. With no message it takes no room.
type notice struct {
	area
	lines []string
}

const noticePoints, noticeLeading, noticePad = 28, 38, 8

func newNotice(words string, whole area) notice {
	if words == "" {
		return notice{}
	}
	u, style := whole.unit, whole.style(noticePoints, kit.Ink, true)
	lines := say.Wrap(words, func(line string) bool { return style.Measure(line).Width <= whole.size.Width-2*margin*u })
	size := fyne.NewSize(whole.size.Width, float32(noticeLeading*len(lines)+2*noticePad)*u)
	return notice{area{fyne.NewPos(0, headHeight*u), size, u}, lines}
}

func (n notice) draw(pen *kit.Pen) {
	u := n.unit
	pen.Box(n.at, n.size, 0, kit.Colour(kit.Amber), nil, 0)
	for i, line := range n.lines {
		pen.Write(line, n.at.AddXY(margin*u, float32(noticePad+i*noticeLeading)*u),
			fyne.NewSize(n.size.Width-margin*u, noticeLeading*u), n.style(noticePoints, kit.Ink, true))
	}
}
