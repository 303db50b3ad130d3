// Package swiss is the format in which everyone plays every round, against someone near them in the standings.
package swiss

import (
	"muster/internal/format"
	"muster/scoring"
)

// Format implements format.Format.
type Format struct{ Sides format.Sides }

// Rounds is the organiser's choice.
func (Format) Rounds(e *scoring.Event) int { return len(e.Settings.Schedule) }

// Ready is always nil: results are all that a Swiss needs.
func (Format) Ready(*scoring.Event) error { return nil }

// Plan leaves everyone to the pairing engine.
func (f Format) Plan(e *scoring.Event, round int) format.Plan {
	return format.Plan{Stage: format.SwissStage, Pool: format.In(f.Sides.All(e)), RoundsAfter: f.Rounds(e) - round}
}

// Table implements format.Format.
func (f Format) Table(e *scoring.Event, after int) []format.Row { return f.Sides.Table(e, after) }

// Follow has nothing to do.
func (Format) Follow(_, _ *scoring.Event) error { return nil }
