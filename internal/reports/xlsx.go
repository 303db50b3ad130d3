package reports

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"github.com/xuri/excelize/v2"

	"muster/internal/say"
)

// sheet is a table with what only a workbook adds to it.
type sheet struct {
	table
	// above are rows that come before the headings.
	above [][]cell
	chart *chart
	// caption heads a printed page, in place of the sheet's name.
	caption string
}

// look is everything that sets one cell's style apart.
type look struct {
	background                       colour
	right, strong, decimals, heading bool
}

type book struct {
	job    *job
	file   *excelize.File
	styles map[look]int
	// names has the sheets so far in lower case, as Excel does not tell cases apart.
	names map[string]bool
}

// Widths are in characters and heights in points.
const (
	widestColumn  = 70
	portraitRoom  = 100
	landscapeRoom = 190
	lineHeight    = 14
	tallestRow    = 409
)

func (c colour) hex() string { return fmt.Sprintf("%06X", uint32(c)) }

func solid(c colour) excelize.Fill {
	return excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{c.hex()}}
}

func (j *job) writeBook(file *bytes.Buffer, sheets []sheet) error {
	b := &book{j, excelize.NewFile(), map[look]int{}, map[string]bool{}}
	if err := errors.Join(b.write(file, sheets), b.file.Close()); err != nil {
		return fmt.Errorf("The workbook could not be made: %w.", err)
	}
	return nil
}

func (b *book) write(file *bytes.Buffer, sheets []sheet) error {
	properties := &excelize.DocProperties{Title: b.job.event.Settings.Name, Creator: "Muster"}
	if err := b.file.SetDocProps(properties); err != nil {
		return err
	}
	// Every sheet is set up before any is streamed, or excelize would read the streamed ones back in.
	names, widths := make([]string, len(sheets)), make([][]int, len(sheets))
	for i, s := range sheets {
		names[i], widths[i] = b.freeName(s.title), s.widths()
		var err error
		if i == 0 {
			err = b.file.SetSheetName(b.file.GetSheetName(0), names[i])
		} else {
			_, err = b.file.NewSheet(names[i])
		}
		if err != nil {
			return err
		}
		if err := b.setUp(names[i], s, widths[i]); err != nil {
			return err
		}
	}
	for i, s := range sheets {
		if err := b.fill(names[i], s, widths[i]); err != nil {
			return err
		}
	}
	return b.file.Write(file)
}

// freeName makes a title into a sheet name that Excel takes and that no other sheet has.
func (b *book) freeName(title string) string {
	letters := []rune(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`:\/?*[]'`, r) || r > 0xFFFF {
			return ' '
		}
		return r
	}, title))
	base := cmp.Or(strings.TrimSpace(string(letters[:min(len(letters), 27)])), "Sheet")
	name := base
	for n := 2; b.names[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s %d", base, n)
	}
	b.names[strings.ToLower(name)] = true
	return name
}

// breadth is how many characters of a column the text takes. East Asian letters and emoji take two.
func breadth(s string) int { return uniseg.StringWidth(s) }

func (s sheet) widths() []int {
	widths := make([]int, len(s.columns))
	for c, col := range s.columns {
		// A long heading goes on two lines, and each leaves room for its filter button.
		widths[c] = min(breadth(col.title), max(12, breadth(col.title)/2+4)) + 5
		need := s.need(c, 26, func(words string) float64 { return float64(breadth(words)) })
		widths[c] = min(max(widths[c], int(need)+3), widestColumn)
		for _, row := range s.above {
			// Text runs on into the next cell only when that is empty.
			if c+1 < len(row) && row[c+1].text != "" {
				widths[c] = max(widths[c], breadth(row[c].text)+3)
			}
		}
	}
	// A sheet is shrunk to the page's width, so its longest texts wrap sooner than make all of it small.
	// Tall rows are a nuisance on screen, so only a sheet that would be very small is squeezed hard.
	squeeze(widths, landscapeRoom, 46)
	squeeze(widths, landscapeRoom*3/2, 26)
	return widths
}

// squeeze narrows the widest columns until all fit the room, or none is wider than least.
func squeeze(widths []int, room, least int) {
	for most := widestColumn; most >= least && span(widths) > room; most-- {
		for c := range widths {
			widths[c] = min(widths[c], most)
		}
	}
}

func span(widths []int) (total int) {
	for _, width := range widths {
		total += width
	}
	return total
}

func (b *book) setUp(name string, s sheet, widths []int) error {
	total, orientation, size := span(widths), "portrait", map[Paper]int{Letter: 1, A4: 9}[b.job.request.Paper]
	if total > portraitRoom || s.chart != nil {
		orientation = "landscape"
	}
	head := len(s.above) + 1
	// One page's width would make a sheet with dozens of boxes too small to read.
	across, titles := 1, fmt.Sprintf("'%s'!$%d:$%d", name, head, head)
	if total > 2*landscapeRoom {
		across, titles = total/landscapeRoom+1, fmt.Sprintf("'%s'!$A:$%c,%s", name, 'A'+max(s.pinned-1, 0), titles)
	}
	last, err := excelize.CoordinatesToCellName(max(len(s.columns), 1), head+len(s.rows))
	if err != nil {
		return err
	}
	if s.chart != nil {
		err = b.addChart(name, s)
	}
	f := b.file
	return errors.Join(err,
		// The filter comes first, as excelize wipes the sheet's properties when it sets one.
		f.AutoFilter(name, fmt.Sprintf("A%d:%s", head, last), nil),
		f.SetSheetProps(name, &excelize.SheetPropsOptions{FitToPage: new(true)}),
		f.SetSheetView(name, 0, &excelize.ViewOptions{ShowGridLines: new(false)}),
		f.SetPageLayout(name, &excelize.PageLayoutOptions{
			Size: &size, Orientation: &orientation, FitToWidth: &across, FitToHeight: new(0),
		}),
		f.SetPageMargins(name, &excelize.PageLayoutMarginsOptions{
			Left: new(0.5), Right: new(0.5), Top: new(0.8), Bottom: new(0.8), Header: new(0.4), Footer: new(0.4),
		}),
		f.SetHeaderFooter(name, &excelize.HeaderFooterOptions{
			OddHeader: "&L" + margin(b.job.event.Settings.Name) + "&R" + margin(cmp.Or(s.caption, name)),
			OddFooter: "&L" + margin(joined(" · ", b.job.progress(), b.job.stamp())) + "&RPage &P of &N",
		}),
		f.SetDefinedName(&excelize.DefinedName{Name: "_xlnm.Print_Titles", RefersTo: titles, Scope: name}),
	)
}

// margin fits text to a page's header or footer, which holds 255 characters and reads & as a code.
func margin(words string) string {
	for len(words)+strings.Count(words, "&") > 100 {
		_, size := utf8.DecodeLastRuneInString(words)
		words = words[:len(words)-size]
	}
	return strings.ReplaceAll(words, "&", "&&")
}

func (b *book) fill(name string, s sheet, widths []int) error {
	stream, err := b.file.NewStreamWriter(name)
	if err != nil {
		return err
	}
	head := len(s.above) + 1
	panes := &excelize.Panes{
		Freeze: true, XSplit: s.pinned, YSplit: head,
		TopLeftCell: fmt.Sprintf("%c%d", 'A'+s.pinned, head+1), ActivePane: "bottomLeft",
	}
	if s.pinned > 0 {
		panes.ActivePane = "bottomRight"
	}
	if err := stream.SetPanes(panes); err != nil {
		return err
	}
	headings := make([]cell, len(s.columns))
	// excelize writes the widths last to first, and Excel expects them in order.
	for c, col := range slices.Backward(s.columns) {
		headings[c] = text(col.title)
		if err := stream.SetColWidth(c+1, c+1, float64(widths[c])); err != nil {
			return err
		}
	}
	for r, row := range s.above {
		values := make([]any, len(row))
		for c, value := range row {
			if value.text != "" {
				values[c] = value.text
			}
		}
		if err := stream.SetRow("A"+strconv.Itoa(r+1), values); err != nil {
			return err
		}
	}
	if err := b.addRow(stream, head, headings, s.columns, widths, navy); err != nil {
		return err
	}
	for r, row := range s.rows {
		if err := b.addRow(stream, head+1+r, row, s.columns, widths, s.background(r)); err != nil {
			return err
		}
	}
	return stream.Flush()
}

func (b *book) addRow(
	stream *excelize.StreamWriter, at int, row []cell, columns []column, widths []int, background colour,
) error {
	values, lines := make([]any, len(row)), 1
	for c, value := range row {
		heading := background == navy
		decimals := value.figure && strings.Contains(value.text, ".")
		style, err := b.style(look{background, columns[c].figures, columns[c].strong || heading, decimals, heading})
		if err != nil {
			return err
		}
		written := excelize.Cell{StyleID: style}
		switch {
		case value.figure:
			if written.Value, err = strconv.ParseFloat(value.text, 64); err != nil {
				return err
			}
		case value.text != "":
			written.Value = value.text
			room := widths[c] - 3
			if heading {
				room -= 2
			}
			lines = max(lines, wrappedLines(value.text, max(room, 1)))
		}
		values[c] = written
	}
	height := min(lines*lineHeight+5, tallestRow)
	return stream.SetRow("A"+strconv.Itoa(at), values, excelize.RowOpts{Height: float64(height)})
}

// wrappedLines guesses how a spreadsheet will wrap the text, since it does not fit rows that a program wrote.
func wrappedLines(words string, room int) int {
	// No letter is broader than its bytes are many, so a short line needs no measuring.
	return len(say.Wrap(words, func(line string) bool { return len(line) <= room || breadth(line) <= room }))
}

func (b *book) style(l look) (int, error) {
	if id, made := b.styles[l]; made {
		return id, nil
	}
	style := &excelize.Style{
		Font:      &excelize.Font{Family: "Arial", Size: 10, Bold: l.strong, Color: navy.hex()},
		Alignment: &excelize.Alignment{Horizontal: "left", Vertical: "center", WrapText: true, Indent: 1},
	}
	if l.background != white {
		style.Fill = solid(l.background)
	}
	if l.right {
		// The indent keeps a heading clear of its filter button, and its figures under it.
		style.Alignment.Horizontal, style.Alignment.Indent, style.Alignment.WrapText = "right", 2, l.heading
	}
	if l.decimals {
		style.NumFmt = 2
	}
	if l.heading {
		style.Font.Color, style.Border = white.hex(), []excelize.Border{{Type: "bottom", Color: amber.hex(), Style: 2}}
	}
	id, err := b.file.NewStyle(style)
	b.styles[l] = id
	return id, err
}
