package setup

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/internal/say"
	"muster/scoring"
)

// tiebreaks is the list of tiebreaks in their order, with the buttons that change it.
type tiebreaks struct {
	touch func()
	event func() *scoring.Event
	// cautions is for the event's own tiebreaks. A system's editor has its own.
	cautions              *cautions
	order, spare          []scoring.Tiebreak
	grid                  *kit.Grid
	holder                *fyne.Container
	offered               *kit.Select
	up, down, remove, add *kit.Button
	content               *fyne.Container
}

// eventTiebreaks makes the list of a tab of settings, with a caution for each rule that points at nothing.
func eventTiebreaks(tab *settingsTab) *tiebreaks {
	t := newTiebreaks(&tab.form, func() *scoring.Event { return tab.host.Now.Event },
		func(s *settings) *[]scoring.Tiebreak { return &s.Tiebreaks })
	t.cautions = newCautions()
	t.content = kit.Column(t.content, t.cautions.band)
	tab.follow = func() { t.draw(t.grid.Chosen) }
	return t
}

// newTiebreaks adds to a form the list that at points to.
func newTiebreaks[T any](f *form[T], event func() *scoring.Event, at func(*T) *[]scoring.Tiebreak) *tiebreaks {
	t := &tiebreaks{touch: f.touch, event: event, offered: kit.NewSelect(nil, nil), holder: kit.Column()}
	t.grid = kit.NewGrid(func(i int) []kit.Item {
		return []kit.Item{{Text: say.Ordinal(i + 1), Tone: kit.Muted}, {Text: event().Label(t.order[i])}}
	}, kit.Figures("", 44), kit.Col{Share: 1})
	t.grid.Blank, t.grid.OnChoose = "None: level players are parted by lot", t.draw
	t.up, t.down = kit.NewButton("Move up", func() { t.move(-1) }), kit.NewButton("Move down", func() { t.move(1) })
	t.remove = kit.NewButton("Remove", func() {
		t.order = slices.Delete(t.order, t.grid.Chosen, t.grid.Chosen+1)
		t.change(t.grid.Chosen)
	})
	t.add = kit.NewButton("Add", func() {
		t.order = append(t.order, t.spare[t.offered.SelectedIndex()])
		t.change(len(t.order) - 1)
	})
	text := func(order []scoring.Tiebreak) string {
		return strings.Join(kit.Labels(order, func(one scoring.Tiebreak) string { return string(one) }), " ")
	}
	split := func(text string) (order []scoring.Tiebreak) {
		for id := range strings.FieldsSeq(text) {
			order = append(order, scoring.Tiebreak(id))
		}
		return order
	}
	t.content = f.add(&field[T]{label: "Tiebreaks", control: t.grid,
		get: func(s *T) string { return text(*at(s)) }, typed: func() string { return text(t.order) },
		put: func(text string) {
			t.order = split(text)
			t.draw(t.grid.Chosen)
		},
		parse: func(text string) (func(*T), error) {
			return func(s *T) { *at(s) = split(text) }, nil
		},
		spell: func(text string) string { return strings.Join(kit.Labels(split(text), event().Label), ", ") },
	}, kit.Column(note("These part players level on TP, and then the lot does."),
		kit.Row(kit.Grow(t.holder), kit.Spaced(4, t.up, t.down, t.remove)),
		kit.Row(kit.Grow(t.offered), kit.Sized(92, 0, t.add))))
	t.draw(0)
	return t
}

func (t *tiebreaks) move(by int) {
	from := t.grid.Chosen
	t.order[from], t.order[from+by] = t.order[from+by], t.order[from]
	t.change(from + by)
}

func (t *tiebreaks) change(chosen int) {
	t.draw(chosen)
	t.touch()
}

func (t *tiebreaks) draw(chosen int) {
	resized := len(t.order) != t.grid.Count || len(t.holder.Objects) == 0
	t.grid.Fill(len(t.order), max(chosen, 0))
	if resized {
		const rowHeight = 29
		kit.Put(t.holder, kit.Sized(0, float32(max(len(t.order), 4))*rowHeight+1, t.grid))
	}
	inUse := func(one scoring.Tiebreak) bool { return slices.Contains(t.order, one) }
	spare := slices.DeleteFunc(desk.Tiebreaks(t.event()), inUse)
	if !slices.Equal(spare, t.spare) {
		t.spare = spare
		t.offered.Offer(kit.Labels(spare, t.event().Label), 0)
	}
	if t.cautions != nil {
		t.cautions.set(desk.TiebreakCautions(t.event(), t.order))
	}
	allow(t.grid.Chosen > 0, t.up, t.grid)
	allow(t.grid.Chosen < len(t.order)-1, t.down, t.grid)
	allow(len(t.order) > 0, t.remove, t.grid)
	allow(len(spare) > 0, t.add, t.grid)
	allow(len(spare) > 0, t.offered, t.grid)
}
