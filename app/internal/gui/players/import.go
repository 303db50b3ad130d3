package players

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/roster"
	"muster/scoring"
)

func (e *everyone) importFile() {
	e.hub.ChooseFile("Import a sign-up sheet", []string{".xlsx", ".csv", ".tsv", ".txt"}, func(path string) {
		e.readThen(filepath.Base(path), func() ([]byte, error) {
			file, err := os.Open(path)
			if err != nil {
				return nil, err
			}
			data, err := io.ReadAll(io.LimitReader(file, roster.MaxBytes+1))
			return data, errors.Join(err, file.Close())
		}, e.Focus)
	})
}

func (e *everyone) paste() {
	text := fyne.CurrentApp().Clipboard().Content()
	if strings.TrimSpace(text) == "" {
		kit.Tell(e.hub.Canvas(), "Nothing to paste",
			"Copy the rows in your spreadsheet, or a list of names, and press Paste again.")
		return
	}
	e.readThen("the clipboard", func() ([]byte, error) { return []byte(text), nil }, e.Focus)
}

func (e *everyone) readThen(name string, read func() ([]byte, error), closed func()) {
	var book roster.Book
	from, now := source{name: name}, e.hub.Shown
	e.hub.Background("Reading "+name, func() (err error) {
		if from.data, err = read(); err == nil {
			book, err = from.open(now, "", now.Reading().Encoding)
		}
		return err
	}, func(err error) {
		if err != nil && roster.NeedsEncoding(from.data) {
			askEncoding(e.hub, from, err, closed)
		} else if e.hub.Try(err) {
			showPreview(e.hub, from, book, closed)
		}
	})
}

// preview shows each row's fate. The import is exactly the plan that it shows.
type preview struct {
	hub             *screen.Hub
	book            roster.Book
	sheet           roster.Sheet
	choices         roster.Choices
	plan            desk.Import
	fault           error
	unread          error // why the file cannot be read in the chosen encoding
	from            source
	roles           []*kit.Select
	columns, merges *fyne.Container
	grid            *kit.Grid
	summary, notes  *kit.Text
	note            *kit.Text
	same, leaveOut  *kit.Check
	dialog          *kit.Dialog
}

func showPreview(hub *screen.Hub, from source, book roster.Book, closed func()) {
	v := &preview{hub: hub, from: from, book: book, columns: kit.Row(), merges: kit.Flow()}
	v.notes, v.note = kit.Paragraph("", kit.Warn), kit.Paragraph("", kit.Ink)
	v.summary = kit.NewText("", kit.Style{Bold: true})
	titled := desk.ImportHeadings(hub.Shown.Event)
	v.grid = kit.NewGrid(v.row, kit.Figures("Line", 46), kit.Col{Title: "Fate", Width: 96},
		kit.Col{Title: titled[0], Share: nameShare(hub.Shown.Event) - 1}, kit.Col{Title: titled[1], Share: 2},
		kit.Col{Title: titled[2], Share: nameShare(hub.Shown.Event) / 2}, kit.Col{Title: "Note", Share: 4})
	v.grid.OnChoose = func(int) { v.showRow() }
	v.same = kit.NewCheck("Same person", func(on bool) { v.answer(v.choices.SamePerson, on) })
	v.leaveOut = kit.NewCheck("Leave this row out", func(on bool) { v.answer(v.choices.LeaveOut, on) })
	titles := kit.Labels(book.Sheets, func(s roster.Sheet) string { return "Sheet: " + s.Name })
	sheets := kit.NewSelect(titles, v.useSheet)
	sheets.Offer(sheets.Options, book.Best)
	sheetBox := kit.Sized(220, 0, sheets)
	sheetBox.Hidden = len(book.Sheets) == 1
	v.dialog = &kit.Dialog{Title: "Import from " + from.name, OK: "Import", Width: 1060, Height: 660, OnClose: closed,
		Body: kit.Column(kit.Row(kit.Grow(v.summary), sheetBox, v.encodingBox()),
			container.NewHScroll(kit.Pad(0, 4, v.columns)),
			v.notes, kit.Grow(v.grid), kit.Row(kit.Grow(v.note), v.same, v.leaveOut), v.merges),
		OnOK: v.save}
	v.dialog.Show(hub.Canvas())
	v.useSheet(book.Best)
	kit.Focus(v.grid)
}

func (v *preview) save() error {
	if v.fault != nil {
		return v.fault
	}
	if err := v.hub.Do(v.plan.Action()); err != nil {
		return err
	}
	if err := v.hub.After("", v.hub.Desk.RememberReading(v.sheet, v.book.Encoding)); err != nil {
		v.hub.OnSay("The players were imported, but your choices could not be remembered. "+err.Error(), kit.Warn)
	}
	return nil
}

func (v *preview) useSheet(i int) {
	v.sheet, v.roles = v.book.Sheets[i].Recall(v.hub.Shown.Reading()), nil
	v.choices = roster.Choices{SamePerson: map[int]bool{}, LeaveOut: map[int]bool{}, Merges: map[string]string{}}
	roles := v.sheet.Menu()
	var choosers []fyne.CanvasObject
	for column, header := range v.sheet.Header {
		role := kit.NewSelect(nil, func(chosen int) {
			v.sheet = v.sheet.Choose(column, roles[chosen])
			v.showRoles()
		})
		v.roles = append(v.roles, role)
		title := kit.NewText(header, kit.Style{Tone: kit.Muted, Size: kit.Small})
		choosers = append(choosers, kit.Sized(118, 0, kit.Spaced(2, title, role)))
	}
	kit.Put(v.columns, choosers...)
	v.grid.Chosen = -1
	v.showRoles()
}

// showRoles shows every column's role, since choosing one can take it from another.
func (v *preview) showRoles() {
	menu := v.sheet.Menu()
	for column, list := range v.roles {
		list.Offer(kit.Labels(menu, roster.Role.String), slices.Index(menu, v.sheet.Roles[column]))
	}
	v.replan()
}

func (v *preview) answer(answers map[int]bool, yes bool) {
	answers[v.plan.Steps[v.grid.Chosen].Key()] = yes
	v.replan()
}

func (v *preview) replan() {
	offered := v.plan.Merges
	v.plan, v.fault = desk.PlanImport(v.hub.Shown.Event, v.sheet, v.choices)
	v.fault = cmp.Or(v.unread, v.fault)
	summary, notes := v.plan.String(), slices.Concat(v.plan.Questions, v.sheet.Notes, v.plan.TeamNotes(v.hub.Shown.Event))
	asks, doubts := 0, 0
	for _, step := range v.plan.Steps {
		if step.Ask {
			asks++
		} else if step.Doubtful {
			doubts++
		}
	}
	if asks > 0 {
		summary += " · " + scoring.Count(asks, "row needs", "rows need") + " a look: a repeat, or a namesake?"
	}
	if doubts > 0 {
		summary += " · " + scoring.Count(doubts, "row is", "rows are") + " in doubt"
	}
	if missing := v.plan.Missing; len(missing) > 0 {
		notes = append(notes, fmt.Sprintf("%s refunded or gone from the sheet, and will stay in the event: %s.",
			scoring.Count(len(missing), "player is", "players are"), strings.Join(missing[:min(len(missing), 6)], ", ")))
	}
	v.summary.Set(summary)
	v.notes.Set(strings.Join(notes, " "))
	if v.grid.Chosen < 0 {
		v.grid.Chosen = max(slices.IndexFunc(v.plan.Steps, needsALook), 0)
	}
	v.grid.Chosen = min(v.grid.Chosen, len(v.plan.Steps)-1)
	v.grid.Fill(len(v.plan.Steps), v.grid.Chosen)
	// The boxes are left alone while the offers are the same, so that the one just ticked keeps the focus.
	if !slices.Equal(offered, v.plan.Merges) {
		v.offerMerges()
	}
	v.showRow()
}

func needsALook(step roster.Step) bool { return step.Ask || step.Doubtful }

func (v *preview) offerMerges() {
	const most = 9
	var boxes []fyne.CanvasObject
	for _, merge := range v.plan.Merges {
		label := kit.Style{}.Fit(merge.From, 200) + " is " + kit.Style{}.Fit(merge.To, 200)
		box := kit.NewCheck(label, func(on bool) {
			delete(v.choices.Merges, merge.From)
			if on {
				v.choices.Merges[merge.From] = merge.To
			}
			v.replan()
		})
		box.Set(v.choices.Merges[merge.From] != "")
		boxes = append(boxes, box)
	}
	if len(boxes) > most {
		all := &kit.Dialog{Title: "Merge near spellings", Body: kit.Spaced(0, boxes...)}
		label := fmt.Sprintf("Choose among %d…", len(boxes))
		boxes = []fyne.CanvasObject{kit.NewButton(label, func() { all.Show(v.hub.Canvas()) })}
	}
	if len(boxes) > 0 {
		boxes = slices.Insert(boxes, 0, fyne.CanvasObject(kit.Label("Merge near spellings:")))
	}
	kit.Put(v.merges, boxes...)
}

func (v *preview) showRow() {
	var step roster.Step
	if v.grid.Chosen >= 0 {
		step = v.plan.Steps[v.grid.Chosen]
	}
	v.note.Set(step.Note)
	v.same.Set(step.SamePerson)
	v.leaveOut.Set(v.choices.LeaveOut[step.Key()])
	kit.Reveal(step.Ask, v.same)
	kit.Reveal(v.grid.Chosen >= 0, v.leaveOut)
	v.dialog.Refuse(v.fault)
}

func (v *preview) row(i int) []kit.Item {
	if i >= len(v.plan.Steps) {
		return nil
	}
	step := v.plan.Steps[i]
	tones := map[roster.Fate]kit.Tone{roster.Add: kit.Good, roster.Unchanged: kit.Muted, roster.Skip: kit.Bad}
	fate := kit.Item{Text: step.Fate.String(), Bold: true, Tone: tones[step.Fate]}
	if needsALook(step) {
		fate.Text, fate.Tone = fate.Text+"?", kit.Warn
	}
	cells := v.plan.Cells(step)
	return []kit.Item{
		{Text: fmt.Sprint(step.Line), Tone: kit.Muted}, fate, {Text: cells[0]}, {Text: cells[1]}, {Text: cells[2]},
		{Text: step.Note, Tone: kit.Muted},
	}
}
