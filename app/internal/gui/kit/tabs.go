package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Tabs is a strip of titles, one of which is chosen.
// Left and Right change it, and Enter or Down goes on to what it shows.
type Tabs struct {
	widget.BaseWidget
	Pressing
	Titles  []string
	Chosen  int
	changed func(int)
	focused bool
}

// NewTabs makes a strip of titles with the first chosen.
func NewTabs(titles []string, changed func(int)) *Tabs {
	t := &Tabs{Titles: titles, changed: changed}
	t.ExtendBaseWidget(t)
	return t
}

// Choose chooses a title, if there is one at that index.
func (t *Tabs) Choose(i int) {
	if i >= 0 && i < len(t.Titles) && i != t.Chosen {
		t.Chosen = i
		t.Refresh()
		t.changed(i)
	}
}

// edges gives where each title starts, and where the last ends. They are squeezed when there is too little room.
func (t *Tabs) edges(room float32) []float32 {
	edges := []float32{0}
	for i, title := range t.Titles {
		edges = append(edges, edges[i]+Style{Bold: true}.Measure(title).Width+24)
	}
	for i, total := 0, edges[len(edges)-1]; total > room && i < len(edges); i++ {
		edges[i] *= room / total
	}
	return edges
}

// Tapped implements fyne.Tappable.
func (t *Tabs) Tapped(at *fyne.PointEvent) {
	for i, edge := range t.edges(t.Size().Width)[1:] {
		if at.Position.X < edge {
			t.click(i)
			return
		}
	}
}

// click takes the keyboard from the tab that goes. The strip has it, unless the tab that comes takes it.
func (t *Tabs) click(i int) {
	c, _ := locate(t)
	if c == nil || i == t.Chosen && c.Focused() != nil {
		return
	}
	c.Unfocus()
	t.Choose(i)
	if c.Focused() == nil {
		Focus(t)
	}
}

// TypedKey implements fyne.Focusable.
func (t *Tabs) TypedKey(event *fyne.KeyEvent) {
	switch key := keyOf(event); key {
	case fyne.KeyLeft:
		t.Choose(t.Chosen - 1)
	case fyne.KeyRight:
		t.Choose(t.Chosen + 1)
	case fyne.KeyReturn, fyne.KeyDown:
		if c, _ := locate(t); c != nil {
			c.FocusNext()
		}
	default:
		passUp(t, key)
	}
}

// TypedRune implements fyne.Focusable. The strip takes no text.
func (t *Tabs) TypedRune(rune) {}

// FocusGained implements fyne.Focusable.
func (t *Tabs) FocusGained() {
	t.focused = true
	t.Refresh()
}

// FocusLost implements fyne.Focusable.
func (t *Tabs) FocusLost() {
	t.focused = false
	t.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (t *Tabs) CreateRenderer() fyne.WidgetRenderer {
	return Drawn(t, func() fyne.Size { return fyne.NewSize(Scaled(120), Scaled(34)) }, func(pen *Pen, size fyne.Size) {
		pen.Box(fyne.NewPos(0, size.Height-1), fyne.NewSize(size.Width, 1), 0, Colour(Rule), nil, 0)
		edges := t.edges(size.Width)
		for i, title := range t.Titles {
			at, room := fyne.NewPos(edges[i], 0), fyne.NewSize(edges[i+1]-edges[i], size.Height-3)
			style := Style{Tone: Muted, Bold: true, Align: fyne.TextAlignCenter}
			if i == t.Chosen {
				style.Tone = Ink
				if t.focused {
					pen.Box(at, room, 6, Colour(theme.ColorNameSelection), nil, 0)
				}
				pen.Box(at.AddXY(0, room.Height), fyne.NewSize(room.Width, 3), 1, Colour(Gold), nil, 0)
			}
			pen.Write(title, at, room, style)
		}
	})
}
