package catacombs

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	boxes "muster/internal/form/catacombs"
	"muster/scoring/catacombs"
)

// loose is a treasure that can still move: one that the chosen party carries, or that anyone dropped.
type loose struct {
	seat int
	catacombs.Treasure
}

// mover stores, drops and picks up treasure for the party that the helper has chosen.
type mover struct {
	helper              *helper
	offered             []loose
	choice              *kit.Select
	store, drop, pickUp *kit.Button
	content             *fyne.Container
}

func newMover(h *helper) *mover {
	m := &mover{helper: h}
	m.choice = kit.NewSelect(nil, func(int) { m.render() })
	m.choice.PlaceHolder = "Nothing is carried or dropped"
	button := func(label string, to catacombs.Where) *kit.Button {
		return kit.NewButton(label, func() { m.move(to) })
	}
	m.store, m.drop = button("Store", catacombs.Stored), button("Drop", catacombs.Dropped)
	m.pickUp = button("Pick up", catacombs.Carried)
	m.content = kit.Spaced(5, m.choice, kit.Flow(m.store, m.drop, m.pickUp))
	return m
}

func (m *mover) move(to catacombs.Where) {
	chosen := m.offered[m.choice.SelectedIndex()]
	moved := loose{m.helper.seat(), chosen.Treasure}
	moved.Where = to
	m.helper.make(passed(chosen, moved))
}

func (m *mover) render() {
	m.offered = nil
	for seat := 1; seat <= len(m.helper.Names); seat++ {
		for _, t := range boxes.Hoard(m.helper.values, seat) {
			if t.Where == catacombs.Dropped || t.Where == catacombs.Carried && seat == m.helper.seat() {
				m.offered = append(m.offered, loose{seat, t})
			}
		}
	}
	chosen := min(max(m.choice.SelectedIndex(), 0), len(m.offered)-1)
	m.choice.Offer(kit.Labels(m.offered, func(l loose) string {
		what := "A searched treasure"
		switch l.Source {
		case catacombs.Dragon:
			what = fmt.Sprintf("The Dragon's %d", l.Points)
		case catacombs.Total:
			what = fmt.Sprintf("A total of %d", l.Points)
		}
		return fmt.Sprintf("%s, %s by %s", what, l.Where, m.helper.ShortNames()[l.seat-1])
	}), chosen)
	kit.Allow(chosen >= 0, m.choice)
	kit.Allow(chosen >= 0 && m.offered[chosen].Where == catacombs.Carried, m.store, m.drop)
	kit.Allow(chosen >= 0 && m.offered[chosen].Where == catacombs.Dropped, m.pickUp)
}
