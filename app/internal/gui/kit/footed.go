package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// footed lays out a main part, its foot and a side, in that order.
type footed struct{ share float32 }

// Footed sets a main part over its foot, and beside them a side that is share times as wide.
// Where that would leave the foot too narrow for a line of controls, the foot runs on under the side.
func Footed(main, foot, side fyne.CanvasObject, share float32) *fyne.Container {
	return container.New(footed{share}, main, foot, side)
}

func (footed) MinSize(objects []fyne.CanvasObject) fyne.Size {
	main, foot, side := objects[0].MinSize(), objects[1].MinSize(), objects[2].MinSize()
	return fyne.NewSize(max(main.Width+Gap+side.Width, foot.Width), max(main.Height+Gap+foot.Height, side.Height))
}

func (f footed) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const roomyFoot = 420
	main, foot, side := objects[0], objects[1], objects[2]
	room := size.Width - Gap
	width := max(min(room/(1+f.share), room-side.MinSize().Width), main.MinSize().Width)
	footWidth, runsOn := width, width < Scaled(roomyFoot)
	if runsOn {
		footWidth = size.Width
	}
	// The height of wrapped text depends on its width, so the width is given first.
	foot.Resize(fyne.NewSize(footWidth, foot.Size().Height))
	footHeight := foot.MinSize().Height
	height, sideHeight := size.Height-footHeight-Gap, size.Height
	if runsOn {
		sideHeight = height
	}
	place(main, fyne.Position{}, fyne.NewSize(width, height))
	place(foot, fyne.NewPos(0, height+Gap), fyne.NewSize(footWidth, footHeight))
	place(side, fyne.NewPos(width+Gap, 0), fyne.NewSize(room-width, sideHeight))
}
