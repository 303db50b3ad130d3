package standings

import (
	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
)

// looseRow is a line of the last look. The first of a group has its title.
type looseRow struct {
	desk.Loose
	title string
	prize bool
}

func looseRows(s *screen.Snapshot) (rows []looseRow) {
	for _, group := range desk.LastLookGroups(s) {
		title := group.Title()
		for _, loose := range group.Lines() {
			rows, title = append(rows, looseRow{loose, title, group.Prize}), ""
		}
	}
	return rows
}

func (r looseRow) items() []kit.Item {
	prize := kit.Item{Tone: kit.Bad}
	if r.prize && r.title != "" {
		prize.Text = "May decide a prize"
	}
	return []kit.Item{{Text: r.title, Tone: kit.Warn, Bold: true}, {Text: r.Words}, prize}
}

func newLastLook(hub *screen.Hub) screen.Page {
	lock := kit.NewButton("", hub.ToggleLock)
	l := newList(listing[looseRow]{
		about: "Everything that is unresolved before the awards, with what may decide a prize first. Enter opens a slip.",
		blank: "Nothing is unresolved",
		load: func(s *screen.Snapshot) []looseRow {
			lock.SetText("Lock the event")
			if s.Locked {
				lock.SetText("Unlock the event")
			}
			return looseRows(s)
		},
		same: func(a, b looseRow) bool { return a.Round == b.Round && a.Table == b.Table },
		row:  looseRow.items,
		cols: []kit.Col{{Width: 220}, {Share: 1}, {Width: 150}},
	})
	l.bar.Add(lock)
	l.grid.OnOpen = func(i int) {
		if loose := l.rows[i]; loose.Table != 0 || loose.Kind == desk.WaitingClaim {
			// A claim with no table is accepted from the band on Rounds.
			hub.OnOpenSlip(loose.Round, loose.Table)
		} else {
			kit.Tell(hub.Canvas(), loose.Heading, loose.Words)
		}
	}
	return l
}
