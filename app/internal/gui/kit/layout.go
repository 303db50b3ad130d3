package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
)

// Gap is the usual space between things.
const Gap = 8

// line lays objects out along one axis in their own order, which is also the order of Tab.
// Each takes its least size, and those wrapped in Grow share what is left.
type line struct {
	across bool
	gap    float32
}

// Column stacks objects from the top, each as wide as the column.
func Column(objects ...fyne.CanvasObject) *fyne.Container { return Spaced(Gap, objects...) }

// Spaced is a Column with a gap of its own.
func Spaced(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(line{gap: gap}, objects...)
}

// Row sets objects side by side from the left, each as tall as the row.
func Row(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(line{across: true, gap: Gap}, objects...)
}

// box gives one object a least size, or a share of the room in a Row or a Column.
type box struct{ width, height, share, side float32 }

// Grow makes an object take the room that its Row or Column has left.
func Grow(object fyne.CanvasObject) *fyne.Container { return Share(1, object) }

// Share is Grow for objects that divide the room unequally.
func Share(share float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(box{share: share}, object)
}

// Space is empty room that grows.
func Space() *fyne.Container { return container.New(box{share: 1}) }

// Sized gives an object a least width and height, which follow the text size setting.
func Sized(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(box{width: width, height: height}, object)
}

// Side gives a panel at the side of a screen its least width.
// Larger text does not widen it, as that would squeeze what matters more.
func Side(width float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(box{side: width}, object)
}

func (b box) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return layout.NewStackLayout().MinSize(objects).Max(fyne.NewSize(Scaled(b.width)+b.side, Scaled(b.height)))
}

func (box) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, object := range objects {
		place(object, fyne.Position{}, size)
	}
}

// whole is a box whose least size is that of a small screen, whatever is in it.
type whole struct{ box }

func (whole) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(960, 560) }

// Whole holds all that a window shows. Fyne grows a window to fit its content and never shrinks it again,
// and wrapped text can ask for a great height in the moment before it has its width.
func Whole(object fyne.CanvasObject) *fyne.Container {
	return container.New(whole{}, object)
}

// place also lays out a container whose size has not changed, since what is in it may have.
func place(object fyne.CanvasObject, at fyne.Position, size fyne.Size) {
	if c, ok := object.(*fyne.Container); ok && c.Layout != nil && c.Size() == size {
		c.Layout.Layout(c.Objects, size)
	}
	object.Resize(size)
	if object.Position() != at {
		object.Move(at)
	}
}

func shareOf(object fyne.CanvasObject) float32 {
	if c, ok := object.(*fyne.Container); ok {
		if b, ok := c.Layout.(box); ok {
			return b.share
		}
	}
	return 0
}

// along swaps width and height for a Column, so that one piece of code serves both axes.
func (l line) along(size fyne.Size) fyne.Size {
	if l.across {
		return size
	}
	return fyne.NewSize(size.Height, size.Width)
}

// measure gives the objects that take room, and the least size of each along the axis.
func (l line) measure(objects []fyne.CanvasObject) (shown []fyne.CanvasObject, least []fyne.Size) {
	for _, object := range objects {
		if size, takesRoom := l.least(object); takesRoom {
			shown, least = append(shown, object), append(least, size)
		}
	}
	return shown, least
}

func (l line) least(object fyne.CanvasObject) (size fyne.Size, takesRoom bool) {
	if !object.Visible() {
		return size, false
	}
	size = l.along(object.MinSize())
	return size, size.Width > 0 || shareOf(object) > 0
}

func (l line) MinSize(objects []fyne.CanvasObject) fyne.Size {
	var total fyne.Size
	var gap float32
	for _, object := range objects {
		if size, takesRoom := l.least(object); takesRoom {
			total, gap = fyne.NewSize(total.Width+gap+size.Width, max(total.Height, size.Height)), l.gap
		}
	}
	return l.along(total)
}

func (l line) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, object := range objects {
		// The height of wrapped text depends on its width, so widths are given first.
		if !l.across && object.Visible() && object.Size().Width != size.Width {
			object.Resize(fyne.NewSize(size.Width, max(object.Size().Height, object.MinSize().Height)))
		}
	}
	shown, least := l.measure(objects)
	room := l.along(size)
	free, shares := room.Width-l.gap*float32(len(shown)-1), float32(0)
	grows := make([]float32, len(shown))
	for i, object := range shown {
		if grows[i] = shareOf(object); grows[i] == 0 {
			free -= least[i].Width
		}
		shares += grows[i]
	}
	// An object that needs more than its share takes what it needs, and the others divide the rest.
	for again := true; again; {
		again = false
		for i := range shown {
			if grows[i] > 0 && free*grows[i]/shares < least[i].Width {
				free, shares, grows[i], again = free-least[i].Width, shares-grows[i], 0, true
			}
		}
	}
	var offset float32
	for i, object := range shown {
		length := least[i].Width
		if grows[i] > 0 {
			length = free * grows[i] / shares
		}
		at := l.along(fyne.NewSize(offset, 0))
		place(object, fyne.NewPos(at.Width, at.Height), l.along(fyne.NewSize(length, room.Height)))
		offset += length + l.gap
	}
}

// flow is a Row that goes on to further lines when it runs out of width.
type flow struct{ width float32 }

// Flow sets objects side by side, wrapping as text does. It suits a bar of buttons.
func Flow(objects ...fyne.CanvasObject) *fyne.Container { return container.New(&flow{}, objects...) }

func (f *flow) arrange(objects []fyne.CanvasObject, put func(fyne.CanvasObject, fyne.Position, fyne.Size)) fyne.Size {
	shown, least := line{across: true}.measure(objects)
	var at fyne.Position
	var most fyne.Size
	for _, size := range least {
		most = most.Max(size)
	}
	for i, object := range shown {
		if at.X > 0 && f.width > 0 && at.X+least[i].Width > f.width {
			at = fyne.NewPos(0, at.Y+most.Height+Gap)
		}
		put(object, at, fyne.NewSize(least[i].Width, most.Height))
		at.X += least[i].Width + Gap
	}
	return fyne.NewSize(most.Width, at.Y+most.Height)
}

func (f *flow) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return f.arrange(objects, func(fyne.CanvasObject, fyne.Position, fyne.Size) {})
}

func (f *flow) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	f.width = size.Width
	f.arrange(objects, place)
}

// Put replaces what a container holds. A control that goes loses the keyboard.
func Put(c *fyne.Container, objects ...fyne.CanvasObject) {
	rearrange(c, func() { c.Objects = objects })
	c.Refresh()
}

// Reveal shows or hides objects. A control that is hidden loses the keyboard.
func Reveal(shown bool, objects ...fyne.CanvasObject) {
	for _, object := range objects {
		if shown && !object.Visible() {
			object.Show()
			// Fyne's own widgets stay blank until refreshed, if they have been hidden for over a minute.
			object.Refresh()
			yield()
		} else if !shown && object.Visible() {
			rearrange(object, object.Hide)
		}
	}
}

// Settle lays out again everything under an object, after parts of it have been shown, hidden or reworded.
// The real window does this by itself a frame later; doing it at once avoids a flicker.
func Settle(object fyne.CanvasObject) {
	for _, child := range children(object) {
		if child.Visible() {
			Settle(child)
		}
	}
	switch o := object.(type) {
	case *fyne.Container:
		if o.Layout != nil && o.Size().Width > 0 {
			o.Layout.Layout(o.Objects, o.Size())
		}
	case *container.Scroll:
		o.Content.Resize(o.Content.MinSize().Max(o.Size()))
		o.ScrollToOffset(o.Offset)
	}
}

func children(object fyne.CanvasObject) []fyne.CanvasObject {
	switch o := object.(type) {
	case *fyne.Container:
		return o.Objects
	case *container.Scroll:
		return []fyne.CanvasObject{o.Content}
	case *widget.PopUp:
		return []fyne.CanvasObject{o.Content}
	}
	return nil
}
