package setup

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/library"
	"muster/internal/say"
)

// libraryTab lists the organiser's own definitions: those kept for the next event, and those of this one.
type libraryTab struct {
	hub                      *screen.Hub
	holdings                 []desk.Holding
	grid                     *kit.Grid
	trouble                  error
	cautions                 *cautions
	keep, use, remove, share *kit.Button
	content                  *fyne.Container
}

func newLibrary(hub *screen.Hub) *libraryTab {
	t := &libraryTab{hub: hub, cautions: newCautions()}
	t.grid = kit.NewGrid(t.row, kit.Col{Title: "Name", Share: 3}, kit.Col{Title: "Kind", Share: 1},
		kit.Col{Title: "Where it is", Share: 3})
	t.grid.Blank = "Nothing yet. Make a scenario or a system under Rules, and keep it here."
	t.grid.OnChoose = func(int) { t.offer() }
	t.keep, t.remove = kit.NewButton("Keep in the library", t.keepChosen), kit.NewButton("Remove", t.removeChosen)
	t.use = kit.NewButton("Use in this event", func() { adopt(hub, t.chosen().Definition) })
	t.share = kit.NewButton("Share as one file…", func() { saveAs(hub, "Muster library", hub.Desk.InLibrary().TOML) })
	takeIn := kit.NewButton("Take in a file…", func() { loadPack(hub, "Take in a file", t.add) })
	takeIn.With(theme.FolderOpenIcon())
	t.content = kit.Card(kit.Column(
		kit.Caption("Your own scenarios, systems and games"),
		note("What the library keeps is offered for every event on this computer."),
		kit.Grow(t.grid), t.cautions.band,
		kit.Row(t.keep, t.use, t.remove, kit.Space(), takeIn, t.share)))
	return t
}

func (t *libraryTab) Content() fyne.CanvasObject { return t.content }

func (t *libraryTab) Render(s *screen.Snapshot) {
	was, chosen := t.chosen().Identity, 0
	t.holdings, t.trouble = t.hub.Desk.Holdings(s.Event)
	for i, h := range t.holdings {
		if h.Identity == was {
			chosen = i
		}
	}
	t.grid.Fill(len(t.holdings), chosen)
	t.offer()
}

func (t *libraryTab) chosen() desk.Holding {
	if t.grid.Chosen < 0 {
		return desk.Holding{}
	}
	return t.holdings[t.grid.Chosen]
}

func (t *libraryTab) row(i int) []kit.Item {
	h, where := t.holdings[i], kit.Item{Text: "In the library, and differently in this event", Tone: kit.Warn}
	switch {
	case h.Fault != nil:
		where = kit.Item{Text: "In the library, but cannot be used", Tone: kit.Bad}
	case h.Definition == nil:
		where.Text = "Only in this event"
	case h.InEvent == nil:
		where = kit.Item{Text: "In the library"}
	case h.Alike():
		where = kit.Item{Text: "In the library and this event", Tone: kit.Good}
	}
	return []kit.Item{{Text: h.Name}, {Text: say.Capital(h.Kind)}, where}
}

// offer allows what can be done with the chosen row, and says why it cannot be used.
func (t *libraryTab) offer() {
	h := t.chosen()
	fault := cmp.Or(t.trouble, h.Fault)
	if h.Definition != nil {
		fault = desk.Suits(t.hub.Shown.Event, h.Definition)
	}
	t.cautions.set(nil)
	if fault != nil {
		t.cautions.set([]string{fault.Error()})
	}
	allow(h.InEvent != nil && !h.Alike(), t.keep, t.grid)
	allow(h.Definition != nil && !h.Alike() && fault == nil, t.use, t.grid)
	allow(h.File != "", t.remove, t.grid)
	allow(len(t.hub.Desk.InLibrary()) > 0, t.share, t.grid)
	kit.Settle(t.content)
}

// changed shows the library as it now is, and confirms a change unless it failed.
func (t *libraryTab) changed(words string, err error) error {
	t.Render(t.hub.Shown)
	if err == nil {
		t.hub.Say(words)
	}
	return err
}

func (t *libraryTab) add(pack library.Pack) {
	notes, err := t.hub.Desk.Library().Add(pack)
	words := "Kept " + say.Count(len(pack), "definition", "definitions") + " in the library"
	if t.hub.Try(t.changed(words, err)) && len(notes) > 0 {
		kit.Tell(t.hub.Canvas(), "Both are kept", strings.Join(notes, "\n"))
	}
}

func (t *libraryTab) keepChosen() {
	h := t.chosen()
	if h.Definition == nil {
		t.add(library.Pack{h.InEvent})
		return
	}
	dialog := &kit.Dialog{Title: "Replace " + h.Name + " in the library?", OK: "Replace it", Deliberate: true,
		Body: kit.Paragraph("The library's differs from this event's.", kit.Ink), OnOK: func() error {
			return t.changed("Replaced "+h.Name+" in the library", t.hub.Desk.Library().Replace(h.File, h.InEvent))
		}}
	dialog.Extra = []fyne.CanvasObject{kit.NewButton("Keep both", func() {
		dialog.Close()
		t.add(library.Pack{h.InEvent})
	})}
	dialog.Show(t.hub.Canvas())
}

func (t *libraryTab) removeChosen() {
	h, folder := t.chosen(), t.hub.Desk.Library()
	words := "Events keep their own copies. Its file moves to the folder \"removed\" in " + folder.Path + "."
	(&kit.Dialog{Title: "Remove " + h.Name + " from the library?", OK: "Remove it", Deliberate: true,
		Body: kit.Paragraph(words, kit.Ink), OnOK: func() error {
			return t.changed("Removed "+h.Name+" from the library", folder.Remove(h.File))
		}}).Show(t.hub.Canvas())
}

// adopt gives the event a definition of the library's.
func adopt(hub *screen.Hub, d library.Definition) {
	question := "Use " + library.Identify(d).Name + " in this event?"
	hub.Try(commit(hub, question, true, desk.Adopt(library.Pack{d}), func() {}))
}
