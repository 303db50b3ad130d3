package desk

import (
	"encoding/json"
	"slices"

	"muster/db"
	"muster/scoring"
)

func trackedAt(round int, players []scoring.PlayerID) func(db.Tracked) bool {
	return func(t db.Tracked) bool { return t.Round == round && slices.Equal(t.Players, players) }
}

// Track keeps how far a game has got that is being followed move by move, or with nil forgets it. It is no result,
// and scores nothing.
func (d *Desk) Track(round int, players []scoring.PlayerID, progress json.RawMessage) error {
	return d.setDesk("", func(kept *db.Desk) error {
		kept.Tracked = slices.DeleteFunc(kept.Tracked, trackedAt(round, players))
		if progress != nil {
			kept.Tracked = append(kept.Tracked, db.Tracked{Round: round, Players: players, Progress: progress})
		}
		return nil
	})
}

// Tracked gives how far a table's game has got, or nil when it is not being followed or has its result.
func (s *Snapshot) Tracked(round int, table scoring.Table) json.RawMessage {
	if i := slices.IndexFunc(s.tracked, trackedAt(round, table.Players)); i >= 0 && table.Result == nil {
		return s.tracked[i].Progress
	}
	return nil
}
