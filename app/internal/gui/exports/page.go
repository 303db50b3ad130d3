// Package exports is the Reports screen, from which every sheet, slip and form leaves Muster.
package exports

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/system"
	"muster/internal/formats"
	"muster/internal/reports"
)

var formatNames = map[reports.Format]string{
	reports.XLSX: "Excel workbook (.xlsx)", reports.CSV: "CSV (.csv)", reports.PDF: "PDF, for printing (.pdf)",
	reports.HTML: "Web page (.html)", reports.PNG: "Picture, for the event chat (.png)", reports.JSON: "JSON (.json)",
}

var papers = []reports.Paper{reports.A4, reports.Letter}

// paperKey remembers the size of paper from one event to the next.
const paperKey = "paper"

// Page lists the reports beside a form for the chosen one.
type Page struct {
	hub    *screen.Hub
	offers []reports.Offer
	// published is the number of rounds at the last render.
	published int
	// suggested is the name that the page last gave the file, and written the path of the last export.
	suggested, written string
	// printed is what last went to the printer.
	printed   reports.Request
	printedAt time.Time

	preview  *preview
	printRow *fyne.Container

	list                           *kit.Grid
	title, about, replaces         *kit.Text
	outcome, warnings              *kit.Text
	format, round, paper           *kit.Select
	private                        *kit.Check
	folder, name                   *kit.Entry
	roundRow, paperRow, privateRow *fyne.Container
	open                           *kit.Button
	after, form, content           *fyne.Container
}

// New makes the Reports screen.
func New(hub *screen.Hub) *Page {
	p := &Page{hub: hub, offers: byStage(hub.Shown), published: len(hub.Shown.Rounds), preview: newPreview(hub)}
	p.list = p.newList()
	p.title, p.about = kit.Caption(""), kit.Paragraph("", kit.Muted)
	p.form = kit.Column(p.title, p.about, kit.Pad(0, 6, p.newChoices()), field("", p.newOutcome()))
	body := kit.Row(kit.Side(210, kit.Card(p.list)), kit.Share(1.2, kit.Card(kit.Scroll(p.form))),
		kit.Grow(kit.Band(kit.Wash, kit.Pad(0, 6, p.preview.content))))
	p.content = kit.Spaced(10, kit.Sized(0, 34, kit.Title("Reports")), kit.Grow(body))
	p.list.Fill(len(p.offers), p.index(reports.Workbook))
	p.showOffer()
	return p
}

var timingNames = map[reports.Timing]string{
	reports.BeforeTheDay: "Before the day", reports.EachRound: "Each round", reports.Afterwards: "Afterwards",
}

// byStage gives the lines of the list. The heading of a timing has a title and no report.
func byStage(s *screen.Snapshot) (lines []reports.Offer) {
	offers := s.Offers()
	slices.SortStableFunc(offers, func(a, b reports.Offer) int {
		return cmp.Compare(a.Report.Timing(), b.Report.Timing())
	})
	for i, offer := range offers {
		if timing := offer.Report.Timing(); i == 0 || timing != offers[i-1].Report.Timing() {
			lines = append(lines, reports.Offer{Title: timingNames[timing]})
		}
		lines = append(lines, offer)
	}
	return lines
}

func (p *Page) newList() *kit.Grid {
	list := kit.NewGrid(func(i int) []kit.Item { return []kit.Item{{Text: p.offers[i].Title}} }, kit.Col{Share: 1})
	list.Heads = func(i int) bool { return p.offers[i].Report == "" }
	list.OnChoose = func(int) { p.showOffer() }
	list.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyReturn {
			p.export()
		}
		return key == fyne.KeyReturn
	}
	return list
}

// field is kit.Field with a short label, to leave the room to the file's name.
func field(label string, control fyne.CanvasObject) *fyne.Container {
	return kit.NarrowField(72, label, control)
}

// newChoices makes the controls that say what is written, and where.
func (p *Page) newChoices() fyne.CanvasObject {
	p.format, p.round = kit.NewSelect(nil, func(int) { p.rename() }), kit.NewSelect(nil, func(int) { p.rename() })
	p.private = kit.NewCheck("Private: with emails and votes", func(bool) { p.rename() })
	prefs := fyne.CurrentApp().Preferences()
	p.paper = kit.NewSelect(nil, func(i int) {
		prefs.SetString(paperKey, string(papers[i]))
		p.preview.follow(p.request())
	})
	p.paper.Offer([]string{"A4", "Letter"}, max(slices.Index(papers, reports.Paper(prefs.String(paperKey))), 0))
	p.folder, p.name = kit.Filled(p.hub.Folder()), kit.NewEntry("")
	p.name.OnChanged = func(string) { p.noteReplacing() }
	p.folder.OnChanged = p.name.OnChanged
	p.roundRow, p.paperRow = field("Round", p.round), field("Paper", p.paper)
	p.privateRow = field("", p.private)
	return kit.Column(field("Format", p.format), p.roundRow, p.paperRow, p.privateRow,
		field("Folder", p.hub.FolderField(p.folder)), field("File name", p.name))
}

// newOutcome makes the Export button, and what follows it.
func (p *Page) newOutcome() fyne.CanvasObject {
	p.replaces = kit.Paragraph("", kit.Muted)
	p.outcome, p.warnings = kit.Paragraph("", kit.Good), kit.Paragraph("", kit.Warn)
	p.open = kit.NewButton("Open it", func() { p.show(p.written) })
	p.after = kit.Flow(p.open, kit.NewButton("Open its folder", func() { p.show(filepath.Dir(p.written)) }))
	p.printRow = kit.Sized(100, 0, kit.Primary("Print", p.print).With(theme.DocumentPrintIcon()))
	export := kit.Sized(100, 0, kit.NewButton("Export", p.export).With(theme.DocumentSaveIcon()))
	return kit.Column(kit.Row(p.printRow, export), p.replaces, p.outcome, p.warnings, p.after)
}

func (p *Page) index(report reports.Report) int {
	return slices.IndexFunc(p.offers, func(o reports.Offer) bool { return o.Report == report })
}

// Content implements screen.Page.
func (p *Page) Content() fyne.CanvasObject { return p.content }

// Render implements screen.Page. It follows the latest round, but not while someone is at work on the form.
func (p *Page) Render(s *screen.Snapshot) {
	if offers := byStage(s); len(offers) > len(p.offers) {
		chosen := p.offer().Report
		p.offers = offers
		p.list.Fill(len(offers), max(p.index(chosen), 1))
	}
	typed, round := p.name.Text != p.suggested, p.request().Round
	if round == 0 || len(s.Rounds) != p.published && !typed && !kit.HasFocus(p.form) {
		round = len(s.Rounds)
	}
	p.published = len(s.Rounds)
	p.offerRounds(round)
	if !typed && p.suggestion() != p.suggested && !kit.HasFocus(p.name) {
		p.rename()
	}
	p.preview.follow(p.request())
}

// Key implements screen.Keyed.
func (p *Page) Key(key fyne.KeyName) {
	switch key {
	case fyne.KeyReturn:
		p.export()
	case fyne.KeyEscape:
		kit.Focus(p.list)
	}
}

// Choose goes to a report, and to one of its rounds unless that is 0.
func (p *Page) Choose(report reports.Report, round int) {
	p.list.Choose(p.index(report))
	p.round.SetSelectedIndex(round - 1)
}

func (p *Page) offer() reports.Offer { return p.offers[p.list.Chosen] }

func (p *Page) showOffer() {
	offer := p.offer()
	p.title.Set(offer.Title)
	p.about.Set(offer.About)
	if offer.Report == reports.Masters {
		p.about.Set(offer.About + " The event id is set under Event, Set-up; allies and list links on each player's card.")
	}
	p.format.Offer(kit.Labels(offer.Formats, func(f reports.Format) string { return formatNames[f] }), 0)
	p.offerRounds(len(p.hub.Shown.Rounds))
	p.reveal(offer.Report == reports.Workbook || offer.Report == reports.Archive, p.privateRow)
	// Emails and votes must be asked for each time.
	p.private.Set(false)
	p.rename()
}

// offerRounds lists the rounds that the report can be of, and chooses the one nearest to round.
func (p *Page) offerRounds(round int) {
	s := p.hub.Shown
	schedule := s.Settings.Schedule
	if p.offer().Report != reports.Briefing {
		schedule = schedule[:len(s.Rounds)]
	}
	var rounds []string
	for i, id := range schedule {
		rounds = append(rounds, formats.RoundName(s.Event, i+1)+" · "+s.Scenarios[id].Name)
	}
	p.round.Offer(rounds, max(min(round, len(rounds))-1, 0))
	p.reveal(p.offer().PerRound && len(rounds) > 0, p.roundRow)
}

// reveal shows or hides a row. One that is hidden hands the keyboard to the list.
func (p *Page) reveal(shown bool, row fyne.CanvasObject) {
	if !shown && kit.HasFocus(row) {
		kit.Focus(p.list)
	}
	kit.Reveal(shown, row)
}

func (p *Page) request() reports.Request {
	r := reports.Request{
		Report: p.offer().Report, Format: p.offer().Formats[p.format.SelectedIndex()],
		Paper: papers[p.paper.SelectedIndex()], Private: p.private.Checked,
	}
	if p.roundRow.Visible() {
		r.Round = p.round.SelectedIndex() + 1
	}
	return r
}

// suggestion is a name that says what is in the file.
func (p *Page) suggestion() string {
	r, name := p.request(), desk.FileName(p.hub.Shown.Settings.Name)
	if r.Round > 0 {
		name += fmt.Sprint(" round ", r.Round)
	}
	if r.Report != reports.Workbook {
		name += " " + string(r.Report)
	}
	if r.Private {
		name += " private"
	}
	return name + "." + string(r.Format)
}

// rename gives the file the suggested name, and clears the outcome of the last export.
func (p *Page) rename() {
	r := p.request()
	p.suggested = p.suggestion()
	p.name.SetText(p.suggested)
	p.reveal(r.Format == reports.PDF || r.Format == reports.XLSX, p.paperRow)
	p.reveal(r.Format == reports.PDF, p.printRow)
	p.preview.follow(r)
	p.report("", kit.Good, nil)
}

func (p *Page) path() string {
	name, extension := strings.TrimSpace(p.name.Text), "."+string(p.request().Format)
	if !strings.EqualFold(filepath.Ext(name), extension) {
		name += extension
	}
	return filepath.Join(p.folder.Text, name)
}

func (p *Page) noteReplacing() {
	p.replaces.Set("")
	if p.path() != p.written {
		if _, err := os.Stat(p.path()); err == nil {
			p.replaces.Set("This replaces the file of that name.")
		}
	}
}

func (p *Page) report(outcome string, tone kit.Tone, warnings []string) {
	p.outcome.Say(outcome, tone)
	p.warnings.Set(strings.Join(warnings, "\n"))
	p.reveal(outcome != "" && tone == kit.Good, p.after)
	p.noteReplacing()
	kit.Settle(p.content)
}

func (p *Page) export() {
	path, request, d := p.path(), p.request(), p.hub.Desk
	var warnings []string
	p.hub.Background("Writing "+filepath.Base(path), func() (err error) {
		warnings, err = d.Export(path, request)
		return err
	}, func(err error) {
		// Whoever has gone on to another name meanwhile keeps it, and the cursor.
		waiting := p.path() == path
		switch {
		case errors.Is(err, desk.ErrInUse) && waiting:
			p.name.SetText(filepath.Base(desk.FreeName(path)))
			p.report(err.Error()+" That name is filled in above: press Export to use it.", kit.Bad, nil)
		case err != nil:
			p.report(err.Error(), kit.Bad, nil)
		default:
			p.written = path
			p.report("Written to "+path, kit.Good, warnings)
			if waiting {
				kit.Focus(p.open)
			}
		}
	})
}

// show hands a file or a folder to whatever program the system opens it with.
func (p *Page) show(path string) {
	path, err := filepath.Abs(path)
	if err == nil {
		err = system.Open(path)
	}
	if err != nil {
		p.hub.Try(fmt.Errorf("No program could open %s: %w.", path, err))
	}
}
