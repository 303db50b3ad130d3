package projector

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/view"
)

const (
	listHead  = 30
	rowHeight = 42
)

// list is rows that run down one block after another, and then on to the next page.
type list struct {
	area
	heading string
	// cols have their widths on the model screen.
	cols   []kit.Col
	rows   [][]kit.Item
	blocks int
	// span, when set, says what a page holds, from its first row and its last.
	span func(first, last []kit.Item) string
}

func (l list) depth() int { return max(int((l.size.Height/l.unit-listHead)/rowHeight), 1) }

func (l list) pages() int {
	each := l.depth() * l.blocks
	return max((len(l.rows)+each-1)/each, 1)
}

// onPage shares the rows evenly, so that no page is left with one name.
func (l list) onPage(page int) [][]kit.Item {
	from := func(page int) int { return (len(l.rows)*page + l.pages() - 1) / l.pages() }
	return l.rows[from(page):from(page+1)]
}

func (l list) title(page int) string {
	if l.pages() > 1 && l.span != nil {
		rows := l.onPage(page)
		return l.heading + " · " + l.span(rows[0], rows[len(rows)-1])
	}
	return l.heading
}

func (l list) draw(pen *kit.Pen, page int) {
	rows := l.onPage(page)
	depth, gap := max((len(rows)+l.blocks-1)/l.blocks, 1), margin*l.unit
	width := (l.size.Width+gap)/float32(l.blocks) - gap
	// Short pages are spread out in larger type, all by the measure of the first, which is the fullest.
	fullest := max((len(l.onPage(0))+l.blocks-1)/l.blocks, 1)
	grow := min((l.size.Height/l.unit-listHead)/rowHeight/float32(fullest), 1.6)
	points, height := min(grow, 1.15)*float32(31-2*l.blocks), grow*rowHeight*l.unit
	at := l.at
	for block := range slices.Chunk(rows, depth) {
		heads := make([]kit.Item, len(l.cols))
		for i, col := range l.cols {
			heads[i] = kit.Item{Text: col.Title, Tone: kit.Muted, Bold: true}
		}
		l.drawRow(pen, heads, at, fyne.NewSize(width, listHead*l.unit), 17)
		for i, row := range block {
			corner, size := at.AddXY(0, listHead*l.unit+float32(i)*height), fyne.NewSize(width, height)
			if i%2 == 0 {
				pen.Box(corner, size, 8*l.unit, kit.Tint(kit.Muted, 30), nil, 0)
			}
			l.drawRow(pen, row, corner, size, points)
		}
		at.X += width + gap
	}
}

func (l list) drawRow(pen *kit.Pen, items []kit.Item, at fyne.Position, size fyne.Size, points float32) {
	pad := 8 * l.unit
	free, shares := size.Width-pad, float32(0)
	for _, col := range l.cols {
		free, shares = free-col.Width*l.unit, shares+col.Share
	}
	at.X += pad / 2
	for i, col := range l.cols {
		width, style := col.Width*l.unit+free*col.Share/shares, l.style(points, items[i].Tone, items[i].Bold)
		style.Align = col.Align
		squeeze(pen, items[i].Text, at.AddXY(pad, 0), fyne.NewSize(width-2*pad, size.Height), style)
		at.X += width
	}
}

// pairings lists the latest round by name.
func pairings(hall view.Hall, body area) list {
	heading := view.Dotted(fmt.Sprintf("Round %d pairings", hall.Published), hall.Briefing().Stage)
	l := list{area: body, heading: heading, blocks: 1}
	l.span = func(first, last []kit.Item) string {
		return firstWord(first[0].Text) + " to " + firstWord(last[0].Text)
	}
	seats, hosted := 1, false
	for _, place := range hall.Seatings() {
		seats, hosted = max(seats, len(place.Against)+1), hosted || place.Host != ""
		number, company := strconv.Itoa(place.Table), strings.Join(place.Against, ", ")
		switch {
		case place.Reserve:
			number, company = "–", "Not playing"
		case place.Table == 0:
			number = "Bye"
		case len(place.Against) == 0:
			company = place.Host
		}
		name := view.Entrant{Name: place.Name, Rating: place.Rating}.Rated()
		if place.Rating != "" {
			l.heading = heading + ", with ratings"
		}
		if place.Gap != "" {
			company = view.Dotted("Gap "+place.Gap, company)
		}
		l.rows = append(l.rows, []kit.Item{
			{Text: name, Bold: true}, {Text: number, Tone: kit.Accent, Bold: true}, {Text: company},
		})
	}
	l.cols = []kit.Col{
		{Title: "Name", Share: 1},
		{Title: "Table", Width: 88, Align: fyne.TextAlignCenter},
		{Title: "Against", Share: min(max(float32(seats-1), 1), 2.5)},
	}
	if seats == 1 {
		l.cols[2].Title = hall.HostWord
	}
	return l.packed(seats, hosted)
}

// packed says less of each player the more there are, so that a name comes round soon.
func (l list) packed(seats int, hosted bool) list {
	switch screens := (len(l.rows) + l.depth() - 1) / l.depth(); {
	case screens > 8, screens > 4 && seats > 2:
		l.blocks, l.cols = 3, l.cols[:2]
	case seats == 1 && !hosted:
		l.blocks, l.cols = min(max(screens, 1), 3), l.cols[:2]
	case screens > 1 && seats <= 2:
		l.blocks = 2
	default:
		l.cols[1].Width = 150
	}
	return l
}

// firstWord gives enough of a name to place it in the alphabet.
func firstWord(name string) string {
	word, _, _ := strings.Cut(name, " ")
	runes := []rune(word)
	return string(runes[:min(len(runes), 12)])
}

func standings(all view.Standings, body area) list {
	l := list{area: body, heading: fmt.Sprintf("Standings after round %d", all.Round), blocks: 1}
	if all.InPlay {
		l.heading = fmt.Sprintf("Standings during round %d", all.Round)
	}
	if all.Rated() {
		l.heading += ", with ratings"
	}
	if slices.ContainsFunc(all.Rows, func(st view.Standing) bool { return st.Provisional }) {
		l.heading += " · * provisional"
	}
	for _, st := range all.Rows {
		name := st.Rated()
		if st.Provisional {
			name += " *"
		}
		l.rows = append(l.rows, []kit.Item{
			{Text: strconv.Itoa(st.Rank), Tone: kit.Muted, Bold: true}, {Text: name, Bold: true},
			{Text: st.TP.String(), Tone: kit.Accent, Bold: true}, {Text: strconv.Itoa(st.VP)}, {Text: st.Record},
		})
	}
	figure := 2 * kit.Fitting(all.Figure, 0) // The projector's headings are about twice the size.
	l.cols = []kit.Col{kit.Figures("Rank", 76), {Title: "Name", Share: 1}}
	if len(l.rows) > l.depth() {
		l.blocks = 2
		l.cols = append(l.cols, kit.Figures("TP", 104), kit.Figures(all.Figure, max(72, figure)))
	} else {
		l.cols = append(l.cols, kit.Figures("TP", 150), kit.Figures(all.Figure, max(130, figure)), kit.Figures("W–D–L", 190))
	}
	return l
}
