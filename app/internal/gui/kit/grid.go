package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Col is one column of a Grid. It has a fixed Width or a Share of what is left.
type Col struct {
	Title        string
	Width, Share float32
	Align        fyne.TextAlign
	// Spare columns are left out, the last first, when the shared ones would be too narrow for a name.
	Spare bool
}

// Figures makes a column of aligned numbers.
func Figures(title string, width float32) Col {
	return Col{Title: title, Width: width, Align: fyne.TextAlignTrailing}
}

// Item is what a Grid shows in one place. Under is an optional second line.
type Item struct {
	Text, Under string
	Tone        Tone
	Bold        bool
	// Even gives the second line the tone of the first. Otherwise it is muted.
	Even bool
}

// Grid is a table of any length: only the rows in view are drawn. It has one chosen row, which the arrow keys move.
type Grid struct {
	widget.BaseWidget
	Pressing
	Cols []Col
	// LeastShare is how narrow the greatest share may be before spare columns go. 0 means the room for a long name.
	LeastShare float32
	// Row gives the items of a row.
	Row func(i int) []Item
	// Heads, if set, says whether a row is the heading of those after it. Such a row cannot be chosen.
	Heads func(i int) bool
	// Lines is 2 for rows with second lines.
	Lines int
	// Blank is what to say when there are no rows.
	Blank string
	// OnChoose runs when the chosen row changes. OnOpen runs on Enter or a second click, and OnTap on every click.
	OnChoose, OnOpen, OnTap func(i int)
	// OnCell runs on a click on the first line of an item, once its row is chosen.
	OnCell func(row, col int)
	// OnKey sees each key first, and reports whether it dealt with it. OnRune gets what is typed.
	OnKey  func(fyne.KeyName) bool
	OnRune func(rune)
	// OnLeave runs when the cursor goes elsewhere in the window.
	OnLeave func()
	// Count is the number of rows. Chosen is -1 when none is.
	Count, Chosen int

	top                 int
	rolled, drawnHeight float32
	focused             bool
	dragging            bool
}

// NewGrid makes an empty table. With no titles it has no heading.
func NewGrid(row func(int) []Item, cols ...Col) *Grid {
	g := &Grid{Cols: cols, Row: row, Lines: 1, Chosen: -1}
	g.ExtendBaseWidget(g)
	return g
}

// Fill sets the number of rows and the chosen one, without calling back.
func (g *Grid) Fill(count, chosen int) {
	chosen = min(chosen, count-1)
	moved := chosen != g.Chosen || count != g.Count
	g.Count, g.Chosen = count, chosen
	if moved {
		g.follow()
	}
	g.Refresh()
}

// Choose chooses a row, or the nearest there is, and scrolls to it.
func (g *Grid) Choose(i int) {
	i = min(max(i, 0), g.Count-1)
	switch {
	case !g.heads(i):
	case i < g.Chosen && i > 0:
		i--
	default:
		i++
	}
	changed := i != g.Chosen
	g.Chosen = i
	g.follow()
	g.Refresh()
	if changed && i >= 0 && g.OnChoose != nil {
		g.OnChoose(i)
	}
}

func (g *Grid) heads(i int) bool { return i >= 0 && g.Heads != nil && g.Heads(i) }

func (g *Grid) follow() {
	if g.Chosen < 0 || g.Size().Height == 0 {
		return
	}
	first := g.Chosen
	if g.heads(first - 1) {
		first--
	}
	g.top = max(min(g.top, first), g.Chosen-g.inView()+1)
}

// Steer moves the chosen row for an arrow or a page key, and reports whether it was one.
// A search box can pass its keys on to it.
func (g *Grid) Steer(key fyne.KeyName) bool {
	by, steers := map[fyne.KeyName]int{
		fyne.KeyDown: 1, fyne.KeyUp: -1, fyne.KeyPageDown: g.inView(), fyne.KeyPageUp: -g.inView(),
	}[key]
	if steers {
		g.Choose(g.Chosen + by)
	}
	return steers
}

func (g *Grid) rowHeight() float32 { return Scaled(11 + 18*float32(g.Lines)) }

func (g *Grid) headHeight() float32 {
	for _, col := range g.Cols {
		if col.Title != "" {
			return Scaled(28)
		}
	}
	return 0
}

func (g *Grid) inView() int { return max(int((g.Size().Height-g.headHeight())/g.rowHeight()), 1) }

// TypedKey implements fyne.Focusable.
func (g *Grid) TypedKey(event *fyne.KeyEvent) {
	switch key := keyOf(event); {
	case g.OnKey != nil && g.OnKey(key), g.Steer(key):
	case key == fyne.KeyHome:
		g.Choose(0)
	case key == fyne.KeyEnd:
		g.Choose(g.Count)
	case key == fyne.KeyReturn && g.OnOpen != nil && g.Chosen >= 0:
		g.OnOpen(g.Chosen)
	default:
		passUp(g, key)
	}
}

// TypedRune implements fyne.Focusable.
func (g *Grid) TypedRune(r rune) {
	if g.OnRune != nil {
		g.OnRune(r)
	}
}

// FocusGained implements fyne.Focusable.
func (g *Grid) FocusGained() {
	g.focused = true
	if !Switching() {
		scrollTo(g)
	}
	g.Refresh()
}

// FocusLost implements fyne.Focusable.
func (g *Grid) FocusLost() {
	g.focused = false
	// A grid that has just been hidden may have lost its rows too.
	if c, _ := locate(g); c != nil {
		g.Refresh()
	}
	if g.OnLeave != nil && !Switching() {
		g.OnLeave()
	}
}

const barWidth = 12

// Tapped implements fyne.Tappable.
func (g *Grid) Tapped(at *fyne.PointEvent) {
	if g.onBar(at.Position) {
		g.jump(at.Position.Y)
		return
	}
	Focus(g)
	row := int((at.Position.Y - g.headHeight()) / g.rowHeight())
	i := g.top + row
	if at.Position.Y < g.headHeight() || i >= g.Count || row >= g.inView() || g.heads(i) {
		return
	}
	again := i == g.Chosen
	g.Choose(i)
	if g.OnCell != nil {
		g.tapCell(i, g.colAt(at.Position.X), at.Position.Y-g.headHeight()-float32(row)*g.rowHeight())
	}
	if g.OnTap != nil {
		g.OnTap(i)
	} else if again && g.OnOpen != nil {
		g.OnOpen(i)
	}
}

// tapCell takes a click some way down a row, unless it is on an item's second line.
func (g *Grid) tapCell(row, col int, down float32) {
	if items := g.Row(row); down < Scaled(25) || col >= 0 && col < len(items) && items[col].Under == "" {
		g.OnCell(row, col)
	}
}

// colAt gives the column at a distance from the left, or -1.
func (g *Grid) colAt(x float32) int {
	room := g.Size().Width - 4
	if g.Count > g.inView() {
		room -= barWidth
	}
	for col, width := range g.widths(room) {
		if x -= width; x < 2 {
			return col
		}
	}
	return -1
}

func (g *Grid) onBar(at fyne.Position) bool {
	return g.Count > g.inView() && at.X > g.Size().Width-barWidth
}

func (g *Grid) jump(y float32) {
	g.top = int(float32(g.Count)*(y-g.headHeight())/(g.Size().Height-g.headHeight())) - g.inView()/2
	g.Refresh()
}

// MouseDown implements desktop.Mouseable: a drag that starts on the bar scrolls.
func (g *Grid) MouseDown(at *desktop.MouseEvent) { g.dragging = g.onBar(at.Position) }

// MouseUp implements desktop.Mouseable.
func (g *Grid) MouseUp(*desktop.MouseEvent) { g.dragging = false }

// Dragged implements fyne.Draggable.
func (g *Grid) Dragged(drag *fyne.DragEvent) {
	if g.dragging {
		g.jump(drag.Position.Y)
	}
}

// DragEnd implements fyne.Draggable.
func (g *Grid) DragEnd() { g.dragging = false }

// Scrolled implements fyne.Scrollable.
func (g *Grid) Scrolled(wheel *fyne.ScrollEvent) {
	const perRow = 12
	g.rolled -= wheel.Scrolled.DY
	rows := int(g.rolled / perRow)
	g.top, g.rolled = g.top+rows, g.rolled-float32(rows)*perRow
	g.Refresh()
}
