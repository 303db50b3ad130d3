package cut

import (
	"fmt"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/format"
	"muster/internal/format/knockout"
)

// AskWinners asks who goes through from each match of the latest round that nobody won.
func AskWinners(hub *screen.Hub) {
	matches := desk.Decidable(hub.Shown.Event)
	body, lists := kit.Spaced(14), make([]*kit.Select, len(matches))
	for i, m := range matches {
		chosen := m.Winner()
		if chosen.Empty() {
			chosen = m.Proposal()
		}
		lists[i] = kit.NewSelect(nil, nil)
		names, at := kit.Labels(m.Slots[:], func(s knockout.Slot) string { return s.Name }), 0
		if m.Slots[1].Side == chosen.Side {
			at = 1
		}
		lists[i].Offer(names, at)
		a, b := m.Slots[0], m.Slots[1]
		heading := kit.Paragraph(fmt.Sprintf("%s: %s %s–%s %s", m.Title, a.Name, a.Score, b.Score, b.Name), kit.Ink)
		heading.Bold = true
		why := "Muster proposes " + m.Proposal().Name + ". " + desk.WhyProposed(hub.Shown.Event, m)
		body.Add(kit.Spaced(4, heading, lists[i], kit.Note(why, kit.Muted)))
	}
	(&kit.Dialog{Title: "Who goes through?", OK: "Send through", Body: body, OnOK: func() error {
		sides := make([]format.SideID, len(matches))
		for i, list := range lists {
			sides[i] = matches[i].Slots[list.SelectedIndex()].Side
		}
		return hub.Do(desk.Advance(sides...))
	}}).Show(hub.Canvas())
}
