package setup

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/internal/say"
)

// orderKeys says what an ordering is of.
type orderKeys[K ~string] struct {
	title, about, blank string
	// all gives a fresh list of every key.
	all   func() []K
	label func(K) string
}

// ordering is a list of keys in their order, with the buttons that change it.
type ordering[K ~string] struct {
	orderKeys[K]
	touch func()
	// drawn, when set, runs after each redraw.
	drawn                 func()
	order, spare          []K
	grid                  *kit.Grid
	holder                *fyne.Container
	offered               *kit.Select
	up, down, remove, add *kit.Button
	content               *fyne.Container
}

// newOrdering adds to a form the list that at points to.
func newOrdering[T any, K ~string](f *form[T], of orderKeys[K], at func(*T) *[]K) *ordering[K] {
	t := &ordering[K]{orderKeys: of, touch: f.touch, offered: kit.NewSelect(nil, nil), holder: kit.Column()}
	t.grid = kit.NewGrid(func(i int) []kit.Item {
		return []kit.Item{{Text: say.Ordinal(i + 1), Tone: kit.Muted}, {Text: of.label(t.order[i])}}
	}, kit.Figures("", 44), kit.Col{Share: 1})
	t.grid.Blank, t.grid.OnChoose = of.blank, t.draw
	t.up, t.down = kit.NewButton("Move up", func() { t.move(-1) }), kit.NewButton("Move down", func() { t.move(1) })
	t.remove = kit.NewButton("Remove", func() {
		t.order = slices.Delete(t.order, t.grid.Chosen, t.grid.Chosen+1)
		t.change(t.grid.Chosen)
	})
	t.add = kit.NewButton("Add", func() {
		t.order = append(t.order, t.spare[t.offered.SelectedIndex()])
		t.change(len(t.order) - 1)
	})
	text := func(order []K) string {
		return strings.Join(kit.Labels(order, func(one K) string { return string(one) }), " ")
	}
	split := func(text string) (order []K) {
		for id := range strings.FieldsSeq(text) {
			order = append(order, K(id))
		}
		return order
	}
	t.content = f.add(&field[T]{label: of.title, control: t.grid,
		get: func(s *T) string { return text(*at(s)) }, typed: func() string { return text(t.order) },
		put: func(text string) {
			t.order = split(text)
			t.draw(t.grid.Chosen)
		},
		parse: func(text string) (func(*T), error) {
			return func(s *T) { *at(s) = split(text) }, nil
		},
		spell: func(text string) string { return strings.Join(kit.Labels(split(text), of.label), ", ") },
	}, kit.Column(note(of.about),
		kit.Row(kit.Grow(t.holder), kit.Spaced(4, t.up, t.down, t.remove)),
		kit.Row(kit.Grow(t.offered), kit.Sized(92, 0, t.add))))
	t.draw(0)
	return t
}

func (t *ordering[K]) move(by int) {
	from := t.grid.Chosen
	t.order[from], t.order[from+by] = t.order[from+by], t.order[from]
	t.change(from + by)
}

func (t *ordering[K]) change(chosen int) {
	t.draw(chosen)
	t.touch()
}

func (t *ordering[K]) draw(chosen int) {
	resized := len(t.order) != t.grid.Count || len(t.holder.Objects) == 0
	t.grid.Fill(len(t.order), max(chosen, 0))
	if resized {
		const rowHeight = 29
		kit.Put(t.holder, kit.Sized(0, float32(max(len(t.order), 4))*rowHeight+1, t.grid))
	}
	inUse := func(one K) bool { return slices.Contains(t.order, one) }
	spare := slices.DeleteFunc(t.all(), inUse)
	if !slices.Equal(spare, t.spare) {
		t.spare = spare
		t.offered.Offer(kit.Labels(spare, t.label), 0)
	}
	if t.drawn != nil {
		t.drawn()
	}
	allow(t.grid.Chosen > 0, t.up, t.grid)
	allow(t.grid.Chosen < len(t.order)-1, t.down, t.grid)
	allow(len(t.order) > 0, t.remove, t.grid)
	allow(len(spare) > 0, t.add, t.grid)
	allow(len(spare) > 0, t.offered, t.grid)
}
