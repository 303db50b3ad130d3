package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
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
	// Row gives the items of a row.
	Row func(i int) []Item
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
	changed := i != g.Chosen
	g.Chosen = i
	g.follow()
	g.Refresh()
	if changed && i >= 0 && g.OnChoose != nil {
		g.OnChoose(i)
	}
}

func (g *Grid) follow() {
	if g.Chosen >= 0 && g.Size().Height > 0 {
		g.top = max(min(g.top, g.Chosen), g.Chosen-g.inView()+1)
	}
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
	if at.Position.Y < g.headHeight() || i >= g.Count || row >= g.inView() {
		return
	}
	again := i == g.Chosen
	g.Choose(i)
	if down := at.Position.Y - g.headHeight() - float32(row)*g.rowHeight(); g.OnCell != nil && down < Scaled(25) {
		g.OnCell(i, g.colAt(at.Position.X))
	}
	if g.OnTap != nil {
		g.OnTap(i)
	} else if again && g.OnOpen != nil {
		g.OnOpen(i)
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

// CreateRenderer implements fyne.Widget.
func (g *Grid) CreateRenderer() fyne.WidgetRenderer {
	return Drawn(g, func() fyne.Size { return fyne.NewSize(Scaled(120), g.headHeight()+2*g.rowHeight()) }, g.draw)
}

// widths shrinks the fixed columns too when the shared ones would be left with too little.
func (g *Grid) widths(room float32) []float32 {
	var fixed, shares float32
	for _, col := range g.Cols {
		fixed, shares = fixed+Scaled(col.Width), shares+col.Share
	}
	dropped := map[int]bool{}
	for i, col := range slices.Backward(g.Cols) {
		if col.Spare && room-fixed < Scaled(170) {
			fixed, dropped[i] = fixed-Scaled(col.Width), true
		}
	}
	squeeze := float32(1)
	if spare := room - min(shares, 1)*Scaled(80); fixed > spare {
		squeeze = max(spare, 0) / fixed
	}
	widths := make([]float32, len(g.Cols))
	for i, col := range g.Cols {
		if dropped[i] {
			continue
		}
		widths[i] = Scaled(col.Width) * squeeze
		if col.Share > 0 {
			widths[i] += (room - fixed*squeeze) * col.Share / shares
		}
	}
	return widths
}

func (g *Grid) draw(pen *Pen, size fyne.Size) {
	if size.Height != g.drawnHeight {
		// A list that grows takes back the rows that it had to scroll past.
		g.top -= max(int((size.Height-g.drawnHeight)/g.rowHeight()), 0)
		g.drawnHeight = size.Height
		g.follow()
	}
	g.top = max(min(g.top, g.Count-g.inView()), 0)
	head, height, room := g.headHeight(), g.rowHeight(), float32(int(size.Width))
	if g.Count > g.inView() {
		room -= barWidth
		track := size.Height - head
		thumb := max(track*float32(g.inView())/float32(g.Count), 24)
		y := head + (track-thumb)*float32(g.top)/float32(g.Count-g.inView())
		pen.Box(fyne.NewPos(size.Width-7, y), fyne.NewSize(6, thumb), 3, Colour(theme.ColorNameScrollBar), nil, 0)
	}
	widths := g.widths(room - 4)
	each := func(y, height float32, write func(col int, at fyne.Position, size fyne.Size)) {
		x := float32(2)
		for col, width := range widths {
			if width > 10 {
				write(col, fyne.NewPos(x+5, y), fyne.NewSize(width-10, height))
			}
			x += width
		}
	}
	if head > 0 {
		each(0, head, func(col int, at fyne.Position, size fyne.Size) {
			pen.Write(g.Cols[col].Title, at, size, Style{Tone: Muted, Size: Small, Bold: true, Align: g.Cols[col].Align})
		})
		pen.Box(fyne.NewPos(0, head-1), fyne.NewSize(room, 1), 0, Colour(Rule), nil, 0)
	}
	if g.Count == 0 {
		pen.Write(g.Blank, fyne.NewPos(0, head), fyne.NewSize(size.Width, 2*height),
			Style{Tone: Muted, Align: fyne.TextAlignCenter})
	}
	for i := g.top; i < min(g.top+g.inView(), g.Count); i++ {
		y := head + float32(i-g.top)*height
		fill, edge := Tint(Wash, uint8(255*(i%2))), float32(0)
		if i == g.Chosen {
			fill = Colour(theme.ColorNameSelection)
			if g.focused {
				edge = 2
			}
		}
		pen.Box(fyne.NewPos(0, y), fyne.NewSize(room, height), 6, fill, Colour(Accent), edge)
		items := g.Row(i)
		each(y+3, height-6, func(col int, at fyne.Position, size fyne.Size) {
			if col >= len(items) {
				return
			}
			item := items[col]
			style := Style{Tone: item.Tone, Bold: item.Bold, Align: g.Cols[col].Align}
			if item.Under != "" {
				size.Height /= 2
				under := Style{Tone: Muted, Align: style.Align}
				if item.Even {
					under = style
				}
				pen.Write(item.Under, at.AddXY(0, size.Height), size, under)
			}
			pen.Write(item.Text, at, size, style)
		})
	}
}
