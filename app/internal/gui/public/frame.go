package public

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/app/internal/gui/kit"
)

var bannerStyle = kit.Style{Tone: kit.RailInk, Size: kit.Heading, Bold: true}

// frame sets a page that fills the window under a navy banner, which has the way out.
func frame(title, under *kit.Text, out, body fyne.CanvasObject) *fyne.Container {
	banner := kit.Row(kit.Grow(kit.Spaced(0, title, under)), kit.Column(kit.Space(), out, kit.Space()))
	return kit.Spaced(0,
		kit.Fill(kit.Rail, 20, 8, container.New(centred{}, banner)),
		kit.Grow(kit.Pad(20, 12, container.New(centred{}, body))))
}

// centred keeps one object to a width that is easy to read, in the middle of a wide screen.
type centred struct{}

func (centred) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (centred) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := min(size.Width, max(kit.Scaled(1160), objects[0].MinSize().Width))
	objects[0].Resize(fyne.NewSize(width, size.Height))
	objects[0].Move(fyne.NewPos((size.Width-width)/2, 0))
}

// heading makes bold text that wraps, for names that may be long.
func heading(text string, size fyne.ThemeSizeName, tone kit.Tone) *kit.Text {
	t := kit.Paragraph(text, tone)
	t.Style.Size, t.Bold = size, true
	return t
}

// eyebrow makes the small words over a card's heading.
func eyebrow(text string) *kit.Text { return heading(text, kit.Small, kit.Muted) }
