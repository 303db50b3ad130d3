package projector

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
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
	if rows := l.onPage(page); l.pages() > 1 && l.span != nil {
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

// pairings lists the latest round by name. The more players there are, the less is said of each, so that a name comes round soon.
func pairings(e *scoring.Event, body area) list {
	round := &e.Rounds[len(e.Rounds)-1]
	l := list{area: body, heading: fmt.Sprintf("Round %d pairings", round.Number), blocks: 1, span: func(first, last []kit.Item) string {
		return firstWord(first[0].Text) + " to " + firstWord(last[0].Text)
	}}
	seats, hosted := 1, false
	for _, p := range desk.Search(e, "") {
		table, seat := round.TableOf(p.ID)
		if table == nil {
			continue
		}
		seats, hosted = max(seats, len(table.Players)), hosted || table.Host != ""
		number, company := strconv.Itoa(table.Number), strings.Join(e.Names(slices.Delete(slices.Clone(table.Players), seat, seat+1)), ", ")
		if table.IsBye() {
			number = "Bye"
		} else if len(table.Players) == 1 {
			company = table.Host
		}
		l.rows = append(l.rows, []kit.Item{{Text: p.Name, Bold: true}, {Text: number, Tone: kit.Accent, Bold: true}, {Text: company}})
	}
	l.cols = []kit.Col{{Title: "Name", Share: 1}, {Title: "Table", Width: 88, Align: fyne.TextAlignCenter}, {Title: "Against", Share: min(max(float32(seats-1), 1), 2.5)}}
	if seats == 1 {
		l.cols[2].Title = e.Game.Profile().HostWord
	}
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

func standings(s *screen.Snapshot, body area) list {
	round := s.Scored()
	l := list{area: body, heading: fmt.Sprintf("Standings after round %d", round), blocks: 1}
	if _, out := s.Rounds[round-1].Progress(); len(out) > 0 {
		l.heading = fmt.Sprintf("Standings during round %d", round)
	}
	all := s.Latest()
	if slices.ContainsFunc(all, func(st scoring.Standing) bool { return st.Provisional }) {
		l.heading += " · * provisional"
	}
	for _, st := range all {
		name := st.Player.Name
		if st.Provisional {
			name += " *"
		}
		l.rows = append(l.rows, []kit.Item{{Text: strconv.Itoa(st.Rank), Tone: kit.Muted, Bold: true}, {Text: name, Bold: true},
			{Text: st.TP.String(), Tone: kit.Accent, Bold: true}, {Text: strconv.Itoa(st.VP)}, {Text: fmt.Sprintf("%d–%d–%d", st.Wins, st.Draws, st.Losses)}})
	}
	l.cols = []kit.Col{kit.Figures("Rank", 76), {Title: "Name", Share: 1}, kit.Figures("TP", 150), kit.Figures("VP", 130), kit.Figures("W–D–L", 190)}
	if len(all) > l.depth() {
		l.blocks, l.cols = 2, append(l.cols[:2], kit.Figures("TP", 104), kit.Figures("VP", 72))
	}
	return l
}
