package setup

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/app/internal/gui/kit"
)

// scrollKeys is a thin bar beside a long text.
// It takes the focus, since text has no control that would scroll it into view.
type scrollKeys struct {
	widget.BaseWidget
	scroll  *container.Scroll
	focused bool
}

// newReader lets the keyboard scroll a text, as well as the mouse.
func newReader(text fyne.CanvasObject) fyne.CanvasObject {
	keys := &scrollKeys{scroll: kit.Scroll(text)}
	keys.ExtendBaseWidget(keys)
	return kit.Row(kit.Grow(keys.scroll), keys)
}

func (k *scrollKeys) TypedKey(event *fyne.KeyEvent) {
	line, page := kit.Scaled(40), k.Size().Height*0.9
	steps := map[fyne.KeyName]float32{
		fyne.KeyDown: line, fyne.KeyUp: -line, fyne.KeyPageDown: page, fyne.KeyPageUp: -page,
	}
	k.scroll.ScrollToOffset(k.scroll.Offset.AddXY(0, steps[event.Name]))
}

func (k *scrollKeys) TypedRune(rune) {}

func (k *scrollKeys) FocusGained() {
	k.focused = true
	k.Refresh()
}

func (k *scrollKeys) FocusLost() {
	k.focused = false
	k.Refresh()
}

func (k *scrollKeys) CreateRenderer() fyne.WidgetRenderer {
	return kit.Drawn(k, func() fyne.Size { return fyne.NewSize(2, 2) }, func(pen *kit.Pen, size fyne.Size) {
		if k.focused {
			pen.Box(fyne.Position{}, size, 1, kit.Colour(kit.Accent), nil, 0)
		}
	})
}
