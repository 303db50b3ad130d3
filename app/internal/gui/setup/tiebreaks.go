package setup

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/internal/say"
	"muster/scoring"
)

// tiebreaks is the list of tiebreaks in their order, with the buttons that change it.
type tiebreaks struct {
	form                  *form[settings]
	profile               *scoring.Profile
	order, spare          []scoring.Tiebreak
	grid                  *kit.Grid
	holder                *fyne.Container
	offered               *kit.Select
	up, down, remove, add *kit.Button
	content               *fyne.Container
}

func newTiebreaks(f *form[settings], p *scoring.Profile) *tiebreaks {
	t := &tiebreaks{form: f, profile: p, offered: kit.NewSelect(nil, nil), holder: kit.Column()}
	t.grid = kit.NewGrid(func(i int) []kit.Item {
		return []kit.Item{{Text: say.Ordinal(i + 1), Tone: kit.Muted}, {Text: p.Label(t.order[i])}}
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
	t.content = f.add(&field[settings]{label: "Tiebreaks", control: t.grid,
		get: func(s *settings) string { return text(s.Tiebreaks) }, typed: func() string { return text(t.order) },
		put: func(text string) {
			t.order = split(text)
			t.draw(t.grid.Chosen)
		},
		parse: func(text string) (func(*settings), error) {
			return func(s *settings) { s.Tiebreaks = split(text) }, nil
		},
		spell: func(text string) string { return strings.Join(kit.Labels(split(text), p.Label), ", ") },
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
	t.form.touch()
}

func (t *tiebreaks) draw(chosen int) {
	resized := len(t.order) != t.grid.Count || len(t.holder.Objects) == 0
	t.grid.Fill(len(t.order), max(chosen, 0))
	if resized {
		const rowHeight = 29
		kit.Put(t.holder, kit.Sized(0, float32(max(len(t.order), 4))*rowHeight+1, t.grid))
	}
	inUse := func(one scoring.Tiebreak) bool { return slices.Contains(t.order, one) }
	spare := slices.DeleteFunc(t.profile.Tiebreaks(), inUse)
	if !slices.Equal(spare, t.spare) {
		t.spare = spare
		t.offered.Offer(kit.Labels(spare, t.profile.Label), 0)
	}
	allow(t.grid.Chosen > 0, t.up, t.grid)
	allow(t.grid.Chosen < len(t.order)-1, t.down, t.grid)
	allow(len(t.order) > 0, t.remove, t.grid)
	allow(len(spare) > 0, t.add, t.grid)
	allow(len(spare) > 0, t.offered, t.grid)
}
