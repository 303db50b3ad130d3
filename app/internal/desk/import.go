package desk

import (
	"fmt"
	"slices"

	"muster/app/internal/roster"
	"muster/scoring"
)

// Import is what a sign-up sheet would do to the players that it was planned against.
type Import struct {
	roster.Plan
	known []roster.Known
}

func knownPlayers(e *scoring.Event) []roster.Known {
	known := make([]roster.Known, len(e.Players))
	for i, p := range e.Players {
		known[i] = roster.Known{ID: int64(p.ID), Now: roster.Entry(p.Details), Imported: roster.Entry(p.Imported)}
	}
	return known
}

// PlanImport works out each row's fate.
func PlanImport(e *scoring.Event, sheet roster.Sheet, choices roster.Choices) (Import, error) {
	known := knownPlayers(e)
	plan, err := roster.MakePlan(sheet, known, e.Game.Profile().Factions, choices)
	im := Import{Plan: plan, known: known}
	if total := len(known) + im.Count(roster.Add); err == nil && total > scoring.MaxPlayers {
		err = refuse(OutOfRange, "An event takes up to %d players, and this sheet would make %d.", scoring.MaxPlayers, total)
	}
	return im, err
}

// Count gives the number of rows with a fate.
func (im Import) Count(fate roster.Fate) int {
	n := 0
	for _, step := range im.Steps {
		if step.Fate == fate {
			n++
		}
	}
	return n
}

// String sums the import up.
func (im Import) String() string {
	return fmt.Sprintf("%d new, %d updated, %d unchanged, %d skipped",
		im.Count(roster.Add), im.Count(roster.Update), im.Count(roster.Unchanged), im.Count(roster.Skip))
}

// Action does exactly what the plan says, or refuses if the players have changed since it was made.
func (im Import) Action() Action {
	return action(func(e *scoring.Event) (string, error) {
		if !slices.Equal(im.known, knownPlayers(e)) {
			return "", refuse(MovedOn, "The players have changed since the preview was made. Import the sheet again.")
		}
		status := scoring.Active
		if e.Settings.CheckIn {
			status = scoring.Absent
		}
		for _, step := range im.Steps {
			details, imported := scoring.Details(step.Entry), scoring.Details(step.Imported)
			switch step.Fate {
			case roster.Add:
				addPlayer(e, scoring.Player{Details: details, Imported: imported, Status: status})
			case roster.Update, roster.Unchanged:
				p := e.Player(scoring.PlayerID(step.Player))
				p.Details, p.Imported = details, imported
			}
		}
		return "Imported players: " + im.String(), nil
	})
}
