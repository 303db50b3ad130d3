package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/app/internal/gui/kit"
)

// railItem is one button of the rail. It stays out of the order of Tab: each has a shortcut in the menu.
type railItem struct {
	widget.BaseWidget
	title, tally    string
	icon            fyne.Resource
	tapped          func()
	chosen, hovered bool
}

func newRailItem(title string, icon fyne.Resource, tapped func()) *railItem {
	r := &railItem{title: title, icon: icon, tapped: tapped}
	r.ExtendBaseWidget(r)
	return r
}

func (r *railItem) choose(chosen bool) {
	if r.chosen != chosen {
		r.chosen = chosen
		r.Refresh()
	}
}

func (r *railItem) count(tally string) {
	if r.tally != tally {
		r.tally = tally
		r.Refresh()
	}
}

func (r *railItem) hover(hovered bool) {
	r.hovered = hovered
	r.Refresh()
}

func (r *railItem) Tapped(*fyne.PointEvent)        { r.tapped() }
func (r *railItem) MouseIn(*desktop.MouseEvent)    { r.hover(true) }
func (r *railItem) MouseMoved(*desktop.MouseEvent) {}
func (r *railItem) MouseOut()                      { r.hover(false) }

func (r *railItem) CreateRenderer() fyne.WidgetRenderer {
	icon := theme.NewColoredResource(r.icon, kit.RailInk)
	least := func() fyne.Size { return fyne.NewSize(kit.Scaled(120), kit.Scaled(20)+14) }
	return kit.Drawn(r, least, func(pen *kit.Pen, size fyne.Size) {
		var wash, mark uint8
		if r.chosen {
			wash, mark = 36, 255
		} else if r.hovered {
			wash = 18
		}
		pen.Box(fyne.Position{}, size, 8, kit.Tint(kit.RailInk, wash), nil, 0)
		pen.Box(fyne.NewPos(0, 7), fyne.NewSize(3, size.Height-14), 1, kit.Tint(kit.Gold, mark), nil, 0)
		pen.Icon(icon, fyne.NewPos(11, (size.Height-18)/2), 18)
		pen.Write(r.title, fyne.NewPos(38, 0), size.SubtractWidthHeight(42, 0), kit.Style{Tone: kit.RailInk, Bold: r.chosen})
		pen.Write(r.tally, fyne.Position{}, size.SubtractWidthHeight(10, 0),
			kit.Style{Tone: kit.RailInk, Size: kit.Small, Align: fyne.TextAlignTrailing})
	})
}

// newRail makes the column at the side of the window: the name of what is open, its screens, and a foot.
func newRail(name *kit.Text, screens, foot fyne.CanvasObject) *fyne.Container {
	name.MostLines = 2
	head := kit.Pad(8, 0, kit.Spaced(6, brand(28, kit.Large), name))
	return kit.Side(168, kit.Fill(kit.Rail, 8, 10, kit.Spaced(10, head, screens, kit.Space(), foot)))
}

// brand is the icon and the name, for a navy background.
func brand(iconSize float32, size fyne.ThemeSizeName) fyne.CanvasObject {
	icon := canvas.NewImageFromResource(kit.Icon)
	icon.FillMode = canvas.ImageFillContain
	icon.SetMinSize(fyne.NewSquareSize(iconSize))
	name := kit.NewText("Muster", kit.Style{Tone: kit.RailInk, Size: size, Bold: true})
	return kit.Row(container.NewCenter(icon), kit.Grow(name))
}
