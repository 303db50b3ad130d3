package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// inset is a margin round one object, over an optional background.
type inset struct{ x, y float32 }

func (i inset) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[len(objects)-1].MinSize().AddWidthHeight(2*i.x, 2*i.y)
}

func (i inset) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	last := len(objects) - 1
	box{}.Layout(objects[:last], size)
	place(objects[last], fyne.NewPos(i.x, i.y), size.SubtractWidthHeight(2*i.x, 2*i.y))
}

// Pad puts a margin round an object.
func Pad(x, y float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(inset{x, y}, object)
}

// Card sets an object in a thin frame.
func Card(object fyne.CanvasObject) *fyne.Container {
	frame := newBackdrop(func(pen *Pen, size fyne.Size) { pen.Outline(size, 8, Colour(Rule)) })
	return container.New(inset{14, 12}, frame, object)
}

// Band sets an object on a strip of colour.
func Band(tone Tone, object fyne.CanvasObject) *fyne.Container {
	return container.New(inset{12, 6}, wash(tone, 8), object)
}

// Fill sets an object on a colour that reaches its edges.
func Fill(tone Tone, x, y float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(inset{x, y}, wash(tone, 0), object)
}

// Divider is a thin line across a Column, or down a Row.
func Divider() fyne.CanvasObject { return container.New(inset{0.5, 0.5}, wash(Rule, 0), Row()) }

type backdrop struct {
	widget.BaseWidget
	draw func(*Pen, fyne.Size)
}

func newBackdrop(draw func(*Pen, fyne.Size)) *backdrop {
	b := &backdrop{draw: draw}
	b.ExtendBaseWidget(b)
	return b
}

func wash(tone Tone, radius float32) *backdrop {
	return newBackdrop(func(pen *Pen, size fyne.Size) { pen.Box(fyne.Position{}, size, radius, Colour(tone), nil, 0) })
}

func (b *backdrop) CreateRenderer() fyne.WidgetRenderer {
	return Drawn(b, func() fyne.Size { return fyne.Size{} }, b.draw)
}

// Scroll lets a tall object scroll, with room for the bar. The kit's widgets scroll into view when they get the focus.
func Scroll(object fyne.CanvasObject) *container.Scroll {
	return container.NewVScroll(container.New(layout.NewCustomPaddedLayout(1, 1, 1, 7), object))
}

// Field sets a label before a control, in a form whose labels line up.
func Field(label string, control fyne.CanvasObject) *fyne.Container {
	return NarrowField(150, label, control)
}

// NarrowField is Field for a form whose labels need less room.
func NarrowField(width float32, label string, control fyne.CanvasObject) *fyne.Container {
	return Row(Sized(width, 0, Paragraph(label, Muted)), Grow(control))
}

// Empty is what a screen shows when there is nothing on it yet: what to do first, and the buttons to do it.
func Empty(icon fyne.Resource, title, advice string, buttons ...fyne.CanvasObject) *fyne.Container {
	heading, text := Caption(title), Paragraph(advice, Muted)
	heading.Align, text.Align = fyne.TextAlignCenter, fyne.TextAlignCenter
	const side = 44
	muted := theme.NewColoredResource(icon, theme.ColorNameDisabled)
	picture := Sized(0, side, newBackdrop(func(pen *Pen, size fyne.Size) {
		pen.Icon(muted, fyne.NewPos((size.Width-side)/2, 0), side)
	}))
	return Column(Space(), picture, heading, Row(Space(), Share(4, text), Space()),
		Pad(0, Gap, Row(Space(), Row(buttons...), Space())), Space())
}
