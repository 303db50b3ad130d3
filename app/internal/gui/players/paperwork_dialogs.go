package players

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/armylist"
	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/internal/paperwork"
	"muster/scoring"
)

func dayIn(box *kit.Entry) scoring.Day { return scoring.Day(strings.TrimSpace(box.Text)) }

func (p *paperworkTab) askForList() {
	hub, id := p.hub, p.shown
	w := paperwork.Of(hub.Shown.Event, id)
	if sent, waits := hub.Shown.WaitingList(id); waits {
		w.List, w.Received = sent.Responses, sent.Day
	}
	text := kit.NewEntry("Paste the list here, or leave this blank for one on paper")
	text.MultiLine, text.Wrapping = true, fyne.TextWrapWord
	text.SetText(w.List)
	day := kit.Filled(string(cmp.Or(w.Received, hub.Desk.Today())))
	ask := &kit.Dialog{
		Title: hub.Shown.Player(id).Name + "'s army list", OK: "Save the list", Width: 640, Height: 540, OnClose: p.back,
		Body: kit.Column(kit.Grow(text), kit.Field("Received on", day)),
		OnOK: func() error { return hub.Do(desk.SetList(id, text.Text, dayIn(day))) },
	}
	ask.Extra = []fyne.CanvasObject{kit.NewButton("From a file…", func() {
		hub.ChooseFile("Choose a list", armylist.Extensions, func(path string) {
			read, err := armylist.Read(path)
			if err != nil {
				ask.Refuse(fmt.Errorf("%s is not taken as a list. %w", filepath.Base(path), err))
				return
			}
			ask.Refuse(nil)
			text.SetText(read)
		})
	})}
	ask.Show(hub.Canvas())
}

func (p *paperworkTab) importFolder() {
	p.hub.ChooseFolder("Choose a folder of text files named after the players", func(folder string) {
		files, err := armylist.Folder(p.hub.Shown.Event, folder)
		if p.hub.Try(err) {
			p.previewFolder(files)
		}
	})
}

func (p *paperworkTab) previewFolder(files []armylist.File) {
	grid := kit.NewGrid(func(i int) []kit.Item {
		f := files[i]
		fate := kit.Item{Text: f.Owner, Tone: kit.Good}
		if f.Player == 0 {
			fate = kit.Item{Text: "Left out. " + f.Fault, Tone: kit.Warn}
		} else if paperwork.Of(p.hub.Shown.Event, f.Player).HasList() {
			fate = kit.Item{Text: f.Owner + ", in place of their list if it differs"}
		}
		return []kit.Item{{Text: f.Name}, fate}
	}, kit.Col{Title: "File", Share: 1}, kit.Col{Title: "Whose list", Share: 2})
	grid.Blank = "The folder has no files"
	grid.Fill(len(files), -1)
	day := kit.Filled(string(p.hub.Desk.Today()))
	(&kit.Dialog{
		Title: "Import army lists", OK: "Import", Width: 780, Height: 540, OnClose: p.back,
		Body: kit.Column(kit.Field("Received on", day), kit.Grow(grid)),
		OnOK: func() error { return p.hub.Do(desk.ImportLists(files, dayIn(day))) },
	}).Show(p.hub.Canvas())
}

func (p *paperworkTab) askToReveal() {
	if p.hub.Shown.Settings.Lists.Revealed {
		p.hub.Try(p.hub.Do(desk.RevealLists(false)))
		return
	}
	about := "Anyone can then read every list, on a phone and in the players' view."
	if missing := len(desk.OwingIn(p.hub.Shown.Event).List); missing > 0 {
		about += fmt.Sprintf(" Still to come: %d.", missing)
	}
	(&kit.Dialog{
		Title: "Reveal the army lists?", OK: "Reveal", Deliberate: true, Body: kit.Paragraph(about, kit.Ink),
		OnOK: func() error { return p.hub.Do(desk.RevealLists(true)) }, OnClose: p.back,
	}).Show(p.hub.Canvas())
}
