package mordheim

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/enlist"
	"muster/app/internal/gui/kit"
	sheets "muster/app/internal/roster"
	"muster/internal/say"
	"muster/scoring"
	rules "muster/scoring/mordheim"
)

const importAdvice = "A row for each warrior or group: name, kind, count, experience, whole cost, equipment. " +
	"Under headings they may be in any order. The kind is Leader, Hero, Henchmen or a Hired Sword such as " +
	"Troll Slayer, and may add “large” or “no experience”."

// importer hires a warband from rows, and shows first what would become of each.
type importer struct {
	*page
	book          sheets.Book
	plan          enlist.Plan
	box           *kit.Dialog
	picker        *kit.Select
	sheetBox      *fyne.Container
	grid          *kit.Grid
	summary, note *kit.Text
}

func (p *page) askImport() {
	v := &importer{page: p, summary: kit.Paragraph("", kit.Ink), note: kit.Paragraph("", kit.Bad)}
	v.grid = kit.NewGrid(v.planned, kit.Figures("Row", 44), kit.Col{Title: "Warrior", Share: 2},
		kit.Col{Title: "Kind", Share: 3}, kit.Figures("XP", 44), kit.Figures("Cost", 52), kit.Col{Width: 8},
		kit.Col{Title: "Equipment, or the fault", Share: 5})
	v.grid.Blank, v.grid.OnChoose = "Copy the rows and press Paste, or open a file.", func(int) { v.explain() }
	v.picker = kit.NewSelect(nil, v.useSheet)
	v.sheetBox = kit.Sized(220, 0, v.picker)
	v.sheetBox.Hide()
	bar := kit.Row(kit.NewButton("Paste", v.paste), kit.NewButton("Open a file…", v.openFile), v.sheetBox)
	v.box = &kit.Dialog{
		Title: "Hire from rows " + rules.When(p.round), OK: "Hire them", Width: 940, Height: 600, OnOK: v.hire,
		Body: kit.Column(kit.Paragraph(importAdvice, kit.Muted), bar, v.summary, kit.Grow(v.grid), v.note),
	}
	p.show(v.box)
}

func (v *importer) paste() {
	text := fyne.CurrentApp().Clipboard().Content()
	v.read("the clipboard", func() (sheets.Book, error) { return sheets.Read(strings.NewReader(text)) })
}

func (v *importer) openFile() {
	v.hub.ChooseFile("Import a warband", []string{".xlsx", ".csv", ".tsv", ".txt"}, func(path string) {
		v.read(filepath.Base(path), func() (sheets.Book, error) {
			file, err := os.Open(path)
			if err != nil {
				return sheets.Book{}, err
			}
			book, err := sheets.Read(file)
			return book, errors.Join(err, file.Close())
		})
	})
}

func (v *importer) read(source string, read func() (sheets.Book, error)) {
	var book sheets.Book
	v.hub.Background("Reading "+source, func() (err error) {
		book, err = read()
		return err
	}, func(err error) {
		if v.dialog != v.box {
			return
		}
		v.book = book
		kit.Reveal(len(book.Sheets) > 1, v.sheetBox)
		if err != nil {
			v.preview(enlist.Plan{}, err)
			return
		}
		v.picker.Offer(kit.Labels(book.Sheets, func(s sheets.Sheet) string { return "Sheet: " + s.Name }), 0)
		v.useSheet(0)
		kit.Focus(v.grid)
	})
}

func (v *importer) useSheet(i int) {
	v.preview(enlist.MakePlan(v.event, v.player.ID, v.round, v.book.Sheets[i]))
}

// preview opens on the first row at fault.
func (v *importer) preview(plan enlist.Plan, err error) {
	v.plan = plan
	first := slices.IndexFunc(plan.Rows, func(r enlist.Row) bool { return r.Fault != nil })
	v.grid.Fill(len(plan.Rows), max(first, 0))
	words := strings.Join(append([]string{plan.String()}, plan.Notes...), " ")
	switch {
	case err != nil:
		v.summary.Set("")
	case first >= 0 || plan.Notes != nil:
		v.summary.Say(words, kit.Warn)
	default:
		v.summary.Say(words, kit.Good)
	}
	v.box.Refuse(err)
	v.explain()
}

// explain gives the whole of the chosen row's fault, which its cell may cut short.
func (v *importer) explain() {
	v.note.Set("")
	if i := v.grid.Chosen; i >= 0 && v.plan.Rows[i].Fault != nil {
		v.note.Set(v.plan.Rows[i].Fault.Error())
	}
	kit.Settle(v.box.Body)
}

func (v *importer) planned(i int) []kit.Item {
	r := v.plan.Rows[i]
	line, name := kit.Item{Text: strconv.Itoa(r.Line), Tone: kit.Muted}, kit.Item{Text: r.Name, Bold: true}
	if r.Fault != nil {
		fault := kit.Item{Text: strings.ReplaceAll(r.Fault.Error(), "\n", " "), Tone: kit.Bad}
		return []kit.Item{line, name, {}, {}, {}, {}, fault}
	}
	role := kit.Item{Text: strings.Join(append([]string{rules.Member{Warrior: r.Warrior}.Role()}, r.Skills()...), ", ")}
	if r.Joins {
		role = kit.Item{Text: strconv.Itoa(r.Count) + " more for the group", Tone: kit.Warn}
	}
	return []kit.Item{
		line, name, role, {Text: strconv.Itoa(r.StartingXP)}, {Text: strconv.Itoa(r.Cost)}, {}, {Text: r.Equipment},
	}
}

func (v *importer) hire() error {
	if len(v.plan.Rows) == 0 {
		return errors.New("Paste the rows, or open a file, first.")
	}
	return v.edit("hired from "+say.Count(len(v.plan.Rows), "row", "rows"),
		func(e *scoring.Event, _ scoring.PlayerID) error { return v.plan.Hire(e) })
}
