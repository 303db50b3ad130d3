package setup_test

import (
	"os"
	"path/filepath"
	"testing"

	"muster/app/internal/desk"
	"muster/scoring"
)

func TestTheLibraryServesTheNextEvent(t *testing.T) {
	folder := t.TempDir()
	first := start(t, scoring.KingsOfWar(), "Rules")
	first.hub.Desk.LibraryPath = folder
	own := first.hub.Shown.Rules(1).Scenario.Clone()
	own.ID, own.Name = "harvest", "Harvest"
	first.Must(first.hub.Do(desk.SaveScenario(own)))
	first.Tap("Library")
	first.Sees("Harvest", "Only in this event")
	first.Tap("Keep in the library")
	first.Sees("In the library and this event")

	first.Must(os.WriteFile(filepath.Join(folder, "torn.toml"), []byte("id = "), 0o644))
	next := start(t, scoring.KingsOfWar(), "Set-up")
	next.hub.Desk.LibraryPath = folder
	next.Tap("Library")
	next.Sees("torn.toml", "cannot be used")
	next.Tap("Use in this event")
	next.Tap("Make the change")
	same(t, "the scenario", next.hub.Shown.Scenarios["harvest"].Name, "Harvest")
	next.Tap("Remove")
	next.Tap("Remove it")
	next.Sees("Only in this event")
}
