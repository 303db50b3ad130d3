package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// CreateRenderer lets the mouse wheel scroll the form round a one-line field.
// Fyne's field has a scroller of its own, which would swallow it.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	if e.MultiLine {
		return e.Entry.CreateRenderer()
	}
	cover := &wheelCover{under: e}
	cover.ExtendBaseWidget(cover)
	return covered{e.Entry.CreateRenderer(), cover}
}

// wheelCover is unseen, and takes the wheel and nothing else.
type wheelCover struct {
	widget.BaseWidget
	under fyne.CanvasObject
}

func (w *wheelCover) Scrolled(wheel *fyne.ScrollEvent) {
	_, path := locate(w.under)
	for _, object := range slices.Backward(path) {
		if scroll, ok := object.(*container.Scroll); ok {
			scroll.Scrolled(wheel)
			return
		}
	}
}

func (w *wheelCover) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

// covered lays an object over one of Fyne's own widgets.
type covered struct {
	fyne.WidgetRenderer
	cover fyne.CanvasObject
}

func (c covered) Refresh() {
	c.WidgetRenderer.Refresh()
	c.cover.Refresh()
}

func (c covered) Layout(size fyne.Size) {
	c.WidgetRenderer.Layout(size)
	c.cover.Resize(size)
}

func (c covered) Objects() []fyne.CanvasObject {
	return append(slices.Clip(c.WidgetRenderer.Objects()), c.cover)
}
