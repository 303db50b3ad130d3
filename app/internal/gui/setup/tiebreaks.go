package setup

import (
	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/scoring"
)

type tiebreaks = ordering[scoring.Tiebreak]

// eventTiebreaks makes the list of a tab of settings, with a caution for each rule that points at nothing.
func eventTiebreaks(tab *settingsTab) *tiebreaks {
	event := func() *scoring.Event { return tab.hub.Shown.Event }
	t := newTiebreaks(&tab.form, event, func(s *settings) *[]scoring.Tiebreak { return &s.Tiebreaks })
	cautions := newCautions()
	t.drawn = func() { cautions.set(desk.TiebreakCautions(event(), t.order)) }
	t.content = kit.Column(t.content, cautions.band)
	tab.follow = func() { t.draw(t.grid.Chosen) }
	return t
}

// newTiebreaks adds to a form the list that at points to.
func newTiebreaks[T any](f *form[T], event func() *scoring.Event, at func(*T) *[]scoring.Tiebreak) *tiebreaks {
	return newOrdering(f, orderKeys[scoring.Tiebreak]{
		title: "Tiebreaks", about: "These part players level on TP, and then the lot does.",
		blank: "None: level players are parted by lot",
		all:   func() []scoring.Tiebreak { return desk.Tiebreaks(event()) },
		label: func(t scoring.Tiebreak) string { return event().Label(t) },
	}, at)
}
