package mordheim

import (
	"cmp"
	"fmt"

	"muster/scoring"
)

// readOther reads a table's slip that has no chests: a plain battle, or the warriors beside a score set by hand.
func readOther(s *scoring.Scenario, table *scoring.Table) (Battle, error) {
	slip := table.Result.Slip
	b, err := ReadScored(s, slip.Facts)
	if err == nil {
		err = b.check(scoring.Rules{Scenario: s}, len(table.Players))
	}
	if err == nil && b.ByHand {
		b.standByVP(slip.VP)
	}
	return b, err
}

// bringHome posts the spoils of a plain battle.
func (r *replay) bringHome(s *scoring.Scenario, b Battle, seat int) {
	if gold, found := b.spoils(seat); gold+found > 0 {
		words := fmt.Sprintf("%s: brought home %s and %d gc", cmp.Or(b.Name, s.Name), shards(found), gold)
		r.Aftermath.Report = append(r.Aftermath.Report, words)
		r.post(words, gold, found)
	}
}

// bury takes a fighter's dead off the roster, and reports whether that leaves none.
func (r *replay) bury(m *Member, f Fighter, table int) (wipedOut bool) {
	dead := min(f.Dead, m.Count)
	switch {
	case f.Dead > m.Count:
		r.task(-1, "Correct the slip of table %d: it has %d of %s dead, and the group had %d.",
			table, f.Dead, m.Name, m.Count)
	case !f.Survived && dead > 0 && dead < m.Count:
		r.task(-1, "Correct the slip of table %d: it has %s wiped out, but only %d of the %d dead.",
			table, m.Name, dead, m.Count)
	}
	if !f.Survived {
		dead = m.Count
	}
	wipedOut = dead == m.Count
	if dead > 0 {
		gone := r.remove(m, dead, "Died "+during(r.round), true)
		r.report(fmt.Sprintf("Died: %s (%s)", gone.Name, gone.Role()), 0)
	}
	return wipedOut
}
