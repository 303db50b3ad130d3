package slip

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/form"
	"muster/internal/say"
)

// boxes lays out a form's sections. A box lives for as long as the view does, however the layout changes round it,
// so that nothing but the typist moves the cursor or resets what is in it.
type boxes struct {
	view  *View
	byKey map[form.Key]*box
	// plan is what the layout was built from, and lines are its rows in order.
	plan  string
	lines []*line
	tabs  *kit.Tabs
	panes []fyne.CanvasObject
	// paneOf gives the tab of each box that is on one.
	paneOf  map[form.Key]int
	content *fyne.Container
	// typing is the box that the last key went into, until the cursor leaves it.
	typing form.Key
}

// line is the words round one row's boxes.
type line struct{ note, trouble *kit.Text }

func newBoxes(v *View) *boxes {
	b := &boxes{view: v, byKey: map[form.Key]*box{}, content: kit.Spaced(4)}
	b.tabs = kit.NewTabs(nil, func(int) { b.turn() })
	return b
}

// planOf sums up all that the layout depends on.
func planOf(names []string, sections []form.Section) string {
	var plan strings.Builder
	fmt.Fprintf(&plan, "%q", names)
	for _, section := range sections {
		fmt.Fprintf(&plan, "\n%q %q %v", section.Title, section.Hint, section.Apart)
		for _, row := range section.Rows {
			fmt.Fprintf(&plan, "\n%q %q", row.Label, row.Hint)
			for _, f := range row.Fields {
				fmt.Fprintf(&plan, " %s %q %d %v", f.Key, f.Label, f.Kind, f.OneKey())
			}
		}
	}
	return plan.String()
}

func (b *boxes) show(s form.State) {
	sections := s.Asked()
	if plan := planOf(b.view.Names, sections); plan != b.plan {
		b.plan = plan
		b.build(sections)
	}
	// Kills of 1250 are 1 and 12 on the way, so a figure is doubted only once it is whole.
	s.Doubts = maps.Clone(s.Doubts)
	delete(s.Doubts, b.typing)
	lines := b.lines
	for _, section := range sections {
		for _, row := range section.Rows {
			b.showRow(s, row, lines[0])
			lines = lines[1:]
		}
	}
}

// left shows any doubt about the box that the cursor has left.
func (b *boxes) left() {
	_, doubted := b.view.State.Doubts[b.typing]
	b.typing = ""
	if doubted {
		b.show(b.view.State)
		kit.Settle(b.view.content)
	}
}

func (b *boxes) showRow(s form.State, row form.Row, l *line) {
	for _, f := range row.Fields {
		var mark kit.Tone
		if _, odd := s.Doubts[f.Key]; odd {
			mark = kit.Warn
		}
		if _, faulty := s.Faults[f.Key]; faulty {
			mark = kit.Bad
		}
		b.byKey[f.Key].field = f
		b.byKey[f.Key].show(mark)
	}
	l.note.Set(row.Note)
	notes, tone := s.Faults.At(row.Fields), kit.Bad
	if len(notes) == 0 {
		notes, tone = s.Doubts.At(row.Fields), kit.Warn
	}
	l.trouble.Say(strings.Join(say.Texts(notes), " "), tone)
}

func (b *boxes) build(sections []form.Section) {
	b.lines, b.panes, b.paneOf, b.tabs.Titles = nil, nil, map[form.Key]int{}, nil
	var objects []fyne.CanvasObject
	for _, section := range sections {
		body := b.buildSection(section)
		if section.Apart {
			if len(b.panes) == 0 {
				objects = append(objects, b.tabs)
			}
			b.tabs.Titles, b.panes = append(b.tabs.Titles, section.Title), append(b.panes, body)
		}
		objects = append(objects, body)
	}
	b.tabs.Chosen = max(min(b.tabs.Chosen, len(b.panes)-1), 0)
	for i, pane := range b.panes {
		pane.(*fyne.Container).Hidden = i != b.tabs.Chosen
	}
	kit.Put(b.content, objects...)
}

func (b *boxes) buildSection(section form.Section) *fyne.Container {
	body := kit.Spaced(4)
	if section.Title != "" && !section.Apart {
		style := kit.Style{Bold: true}
		if section.Seat > 0 {
			style.Tone = screen.SeatTone(section.Seat)
		}
		title := kit.NewText(section.Title, style)
		title.Whole = true
		body.Add(kit.Pad(0, 2, kit.Row(title, kit.Grow(kit.Note(section.Hint, kit.Muted)))))
	} else {
		body.Add(kit.Note(section.Hint, kit.Muted))
	}
	if section.Apart {
		body.Add(b.buildList(section.Rows))
		return body
	}
	var above []head
	for _, row := range section.Rows {
		if heads := b.headsOf(row); heads != nil && !slices.Equal(heads, above) {
			above = heads
			body.Add(b.labelled(kit.Row(), headRow(heads)))
		}
		l, columns := b.buildBoxes(row, row)
		words := kit.Spaced(0, kit.Space(), kit.Paragraph(row.Label, kit.Ink), kit.Note(row.Hint, kit.Muted), kit.Space())
		body.Add(kit.Spaced(1, b.labelled(words, columns), l.note, l.trouble))
	}
	return body
}

// head stands over a column of boxes.
type head struct {
	text  string
	tone  kit.Tone
	share float32
}

// headsOf gives the players' names for a row with a box for each, or else the boxes' own labels if they have any.
func (b *boxes) headsOf(row form.Row) (heads []head) {
	perSeat, labelled := row.PerSeat(len(b.view.Names)), false
	names := b.view.ShortNames()
	if len(names) > 2 {
		names = b.view.FirstNames()
	}
	for i, f := range row.Fields {
		h := head{tone: kit.Muted, share: shareOf(f, row)}
		if perSeat {
			h.text, h.tone = names[i], screen.SeatTone(f.Seat)
		} else if f.Kind != form.Tick {
			h.text = f.Label
		}
		heads, labelled = append(heads, h), labelled || h.text != ""
	}
	if !labelled {
		return nil
	}
	return heads
}

func headRow(heads []head) *fyne.Container {
	columns := kit.Row()
	for _, h := range heads {
		// A name that is too long for its column takes another line, but a lone word is not broken in two.
		text := kit.Note(h.text, h.tone)
		text.Bold, text.Align, text.MostLines = true, fyne.TextAlignCenter, min(strings.Count(h.text, " ")+1, 3)
		columns.Add(kit.Share(h.share, kit.Spaced(0, kit.Space(), text)))
	}
	return columns
}

// shareOf gives a box that holds words more of its row than one for a figure.
func shareOf(f form.Field, row form.Row) float32 {
	unlike := func(other form.Field) bool { return other.Kind != f.Kind }
	if f.Kind == form.Figure || f.Kind == form.Tick || !slices.ContainsFunc(row.Fields, unlike) {
		return 1
	}
	return 3
}

func (b *boxes) labelled(label, columns fyne.CanvasObject) *fyne.Container {
	share := float32(1.45)
	if len(b.view.Names) > 2 {
		share = 2.8
	}
	return kit.Row(kit.Share(1, label), kit.Share(share, columns))
}

// buildBoxes sets a row's boxes in the columns of a model row, which may have more.
func (b *boxes) buildBoxes(row, model form.Row) (*line, *fyne.Container) {
	l := &line{note: kit.Note("", kit.Muted), trouble: kit.Note("", kit.Bad)}
	b.lines = append(b.lines, l)
	columns := kit.Row()
	for i, f := range row.Fields {
		if known := b.byKey[f.Key]; known == nil || !known.suits(f) {
			b.byKey[f.Key] = newBox(b.view, f)
		}
		columns.Add(kit.Share(shareOf(model.Fields[i], model), b.byKey[f.Key].control))
	}
	for _, f := range model.Fields[len(row.Fields):] {
		columns.Add(kit.Share(shareOf(f, model), kit.Row()))
	}
	return l, kit.Spaced(0, kit.Space(), columns, kit.Space())
}

func (b *boxes) turn() {
	for i, pane := range b.panes {
		kit.Reveal(i == b.tabs.Chosen, pane)
	}
	kit.Settle(b.view.content)
}

// reveal turns to the tab that a box is on, and gives its control.
func (b *boxes) reveal(key form.Key) kit.Control {
	if pane, onTab := b.paneOf[key]; onTab {
		b.tabs.Choose(pane)
	}
	return b.byKey[key].control
}

func (b *boxes) focus(key form.Key) { kit.Focus(b.reveal(key)) }

// focused gives the key of the box with the cursor, or "".
func (b *boxes) focused() form.Key {
	focused := kit.FocusedIn(b.content)
	for key, box := range b.byKey {
		if focused == box.control {
			return key
		}
	}
	return ""
}

// neighbour gives the box after another, or the one before, or nil at the ends.
func (b *boxes) neighbour(key form.Key, forward bool) kit.Control {
	fields := b.view.State.Fields()
	i := slices.IndexFunc(fields, func(f form.Field) bool { return f.Key == key }) - 1
	if forward {
		i += 2
	}
	if i < 0 || i >= len(fields) {
		return nil
	}
	return b.reveal(fields[i].Key)
}
