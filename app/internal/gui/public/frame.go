package public

import (
	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
)

var bannerStyle = kit.Style{Tone: kit.RailInk, Size: kit.Heading, Bold: true}

// frame sets a page that fills the window under a navy banner, which has the way out.
func frame(title, under *kit.Text, out *kit.Button, body fyne.CanvasObject) *fyne.Container {
	banner := kit.Row(kit.Grow(kit.Spaced(0, title, under)), kit.Column(kit.Space(), out, kit.Space()))
	return kit.Spaced(0, kit.Fill(kit.Rail, 20, 8, banner), kit.Grow(kit.Pad(20, 12, body)))
}
