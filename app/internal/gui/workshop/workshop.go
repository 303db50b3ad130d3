// Package workshop draws a scenario that is being edited: its parts and their fields, and beside them its board,
// its slip, its printed slip and a sample sum. It decides nothing: that is for package sketch.
package workshop

import (
	"errors"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/app/internal/gui/kit"
	"muster/app/internal/sketch"
	"muster/scoring"
)

// The tabs of the fields.
const (
	partsTab = iota
	detailsTab
)

// Workshop is the controls of one draft.
type Workshop struct {
	draft   *sketch.Draft
	changed func()
	// part is the one whose fields show. It is nil while there are none.
	part                *sketch.Part
	details, partFields *fieldList

	tabs                           *kit.Tabs
	list                           *kit.Grid
	add, up, down, remove, putBack *kit.Button
	partBox, pane, fields          *fyne.Container
	scrolled                       *fyne.Container
	scroll                         *container.Scroll
	board                          *Board
	preview                        *preview
}

// New makes the controls, which call changed after every edit. rounds goes first among the details.
func New(d *sketch.Draft, rounds fyne.CanvasObject, changed func()) *Workshop {
	w := &Workshop{draft: d, changed: changed, pane: kit.Column()}
	w.board = newBoard(func(p *sketch.Part) {
		w.choose(p)
		w.tabs.Choose(partsTab)
	}, w.edited)
	w.preview = newPreview(container.NewStack(w.board.picture, w.board), len(d.Kinds()) > 0)
	w.details = newFieldList(d, w.edited)
	own := w.details.objects()
	panes := []fyne.CanvasObject{w.partsPane(), kit.Column(append([]fyne.CanvasObject{rounds}, own[1:]...)...)}
	turn := func(i int) {
		kit.Put(w.pane, panes[i])
		w.scroll.ScrollToTop()
		w.settle()
	}
	w.tabs = kit.NewTabs([]string{"Parts", "Rounds and details"}, turn)
	w.scrolled = kit.Column(w.pane)
	w.scroll = kit.Scroll(w.scrolled)
	w.fields = kit.Spaced(4, own[0], w.tabs, kit.Grow(w.scroll))
	turn(partsTab)
	if len(d.Kinds()) == 0 {
		w.tabs.Choose(detailsTab)
		kit.Reveal(false, w.tabs)
	}
	w.chooseAt(0)
	return w
}

// Fields is the side that is typed in.
func (w *Workshop) Fields() fyne.CanvasObject { return w.fields }

// Over gives the fields, which scroll by themselves, with something more at their foot.
func (w *Workshop) Over(foot fyne.CanvasObject) fyne.CanvasObject {
	kit.Put(w.scrolled, w.pane, foot)
	return w.fields
}

// settle also lets the scroller know that what it holds may have shrunk.
func (w *Workshop) settle() {
	kit.Settle(w.fields)
	w.scroll.Content.Resize(fyne.NewSize(w.scroll.Size().Width, w.scroll.Content.MinSize().Height))
	w.scroll.Refresh()
}

// Beside is the side that shows the outcome. trial is the slip to try a game on.
func (w *Workshop) Beside(trial fyne.CanvasObject) fyne.CanvasObject { return w.preview.around(trial) }

// Preview shows the printed slip and a sample sum of a draft that is sound.
func (w *Workshop) Preview(e *scoring.Event, rules scoring.Rules) { w.preview.show(e, rules) }

func (w *Workshop) partsPane() fyne.CanvasObject {
	w.list = kit.NewGrid(w.row, kit.Col{Width: 26}, kit.Col{Share: 1}, kit.Col{Width: 110, Align: fyne.TextAlignTrailing})
	w.list.Blank = "No parts yet. Add what scores."
	w.list.OnChoose = w.chooseAt
	w.list.OnOpen = func(int) { kit.FocusFirst(w.partBox) }
	w.add = kit.NewButton("Add a part…", w.askKind)
	shift := func(by int) func() {
		return func() {
			w.draft.Shift(w.part, by)
			w.edited()
		}
	}
	w.up, w.down = kit.NewButton("Up", shift(-1)), kit.NewButton("Down", shift(1))
	w.remove = kit.NewButton("Remove", func() {
		i := slices.Index(w.draft.Parts, w.part)
		w.draft.Remove(w.part)
		w.chooseAt(i)
		w.changed()
	})
	w.putBack = kit.NewButton("Put back", func() {
		w.choose(w.draft.PutBack())
		w.changed()
	})
	w.partBox = kit.Spaced(4)
	return kit.Column(kit.Sized(0, 100, w.list), kit.Flow(w.add, w.up, w.down, w.remove, w.putBack), w.partBox)
}

func (w *Workshop) row(i int) []kit.Item {
	if i >= len(w.draft.Parts) {
		return make([]kit.Item, len(w.list.Cols))
	}
	p := w.draft.Parts[i]
	kind := kit.Item{Text: w.draft.KindOf(p), Tone: kit.Muted}
	if _, faulty := sketch.FirstFault(p); faulty {
		kind = kit.Item{Text: "Has a fault", Tone: kit.Bad, Bold: true}
	}
	return []kit.Item{{Text: strconv.Itoa(i + 1), Tone: kit.Muted}, {Text: p.Title(), Bold: true}, kind}
}

func (w *Workshop) askKind() {
	var added *sketch.Part
	body := kit.Column()
	dialog := &kit.Dialog{Title: "Add a part", Body: body, Width: 640, OnClose: func() {
		if added != nil {
			kit.FocusFirst(w.partBox)
		}
	}}
	for _, kind := range w.draft.Kinds() {
		button := kit.NewButton(kind.Name, func() {
			if added == nil {
				added = w.draft.Add(kind)
				w.choose(added)
				w.changed()
				dialog.Close()
			}
		})
		body.Add(kit.Row(kit.Sized(150, 0, button), kit.Grow(kit.Paragraph(kind.About, kit.Muted))))
	}
	dialog.Show(fyne.CurrentApp().Driver().CanvasForObject(w.add))
}

// chooseAt chooses the part at an index, or the nearest there is.
func (w *Workshop) chooseAt(i int) {
	if len(w.draft.Parts) == 0 {
		w.choose(nil)
		return
	}
	w.choose(w.draft.Parts[min(max(i, 0), len(w.draft.Parts)-1)])
}

func (w *Workshop) choose(p *sketch.Part) {
	switch {
	case p == nil:
		w.partFields = nil
		kit.Put(w.partBox)
	case p != w.part:
		w.partFields = newFieldList(p, w.edited)
		kit.Put(w.partBox, w.partFields.objects()...)
	}
	w.part = p
	w.show()
}

func (w *Workshop) edited() {
	w.show()
	w.changed()
}

func (w *Workshop) show() {
	d, i := w.draft, slices.Index(w.draft.Parts, w.part)
	w.details.show()
	if w.partFields != nil {
		w.partFields.show()
	}
	w.list.Fill(len(d.Parts), i)
	for button, allowed := range map[*kit.Button]bool{
		w.add: !d.Full(), w.up: i > 0, w.down: i < len(d.Parts)-1, w.remove: i >= 0, w.putBack: d.CanPutBack(),
	} {
		if !allowed && kit.HasFocus(button) {
			kit.Focus(w.list)
		}
		kit.Allow(allowed, button)
	}
	kit.Reveal(d.CanPutBack(), w.putBack)
	w.board.show(d, w.part)
	w.settle()
}

// GoTo puts the cursor in the field that an error of the draft's blames, if it blames one.
func (w *Workshop) GoTo(err error) {
	fault, ok := errors.AsType[*sketch.Fault](err)
	switch {
	case !ok:
	case fault.Part != nil:
		w.tabs.Choose(partsTab)
		w.choose(fault.Part)
		w.partFields.focus(fault.Field.Key)
	case fault.Field.Key != sketch.NameKey:
		w.tabs.Choose(detailsTab)
		fallthrough
	default:
		w.details.focus(fault.Field.Key)
	}
}
