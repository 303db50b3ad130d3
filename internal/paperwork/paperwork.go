// Package paperwork reads and keeps what each player has paid and handed in.
package paperwork

import (
	"slices"

	"muster/scoring"
)

func index(e *scoring.Event, id scoring.PlayerID) int {
	return slices.IndexFunc(e.Paperwork, func(p scoring.Paperwork) bool { return p.Player == id })
}

// Of gives a player's paperwork, which is blank until they have any.
func Of(e *scoring.Event, id scoring.PlayerID) scoring.Paperwork {
	if i := index(e, id); i >= 0 {
		return e.Paperwork[i]
	}
	return scoring.Paperwork{Player: id}
}

// Set replaces a player's paperwork. A blank one is not kept.
func Set(e *scoring.Event, p scoring.Paperwork) {
	i, blank := index(e, p.Player), p == scoring.Paperwork{Player: p.Player}
	switch {
	case i >= 0 && blank:
		// The last takes its place, so that the lists between are not all written again.
		last := len(e.Paperwork) - 1
		e.Paperwork[i] = e.Paperwork[last]
		e.Paperwork = e.Paperwork[:last]
	case i >= 0:
		e.Paperwork[i] = p
	case !blank:
		e.Paperwork = append(e.Paperwork, p)
	}
}

// UsesFees reports whether the event keeps track of who has paid.
func UsesFees(e *scoring.Event) bool {
	return e.Settings.EntryFee || slices.ContainsFunc(e.Paperwork, func(p scoring.Paperwork) bool { return p.Paid })
}

// UsesLists reports whether the event collects army lists.
func UsesLists(e *scoring.Event) bool {
	r := e.Settings.Lists
	return r.Wanted || r.Due != "" || r.Bonus != 0 || slices.ContainsFunc(e.Paperwork, scoring.Paperwork.HasList)
}
