package reports

import (
	"testing"

	"muster/scoring"
)

func TestWhateverFormatOneLacksRaisesTheFormat(t *testing.T) {
	old := invented(scoring.KingsOfWar(), 4, 1)
	old.Settings.Unplayed.Capped, old.Settings.Unplayed.ConcederNeverLeads = false, false
	old.Teams = []scoring.Team{}
	same(t, formatFor(old), 1)
	for name, edit := range map[string]func(e *scoring.Event){
		"a list":           func(e *scoring.Event) { e.Ratings = []scoring.Rating{{}} },
		"a setting":        func(e *scoring.Event) { e.Settings.Venue = "Corn Hall" },
		"a nested setting": func(e *scoring.Event) { e.Settings.Unplayed.ConcederTP = scoring.Fixed(0) },
		"a slip's ending": func(e *scoring.Event) {
			e.Rounds[0].Tables[0].Result = &scoring.Result{Slip: scoring.Slip{NoShow: 1, NeitherCame: true}}
		},
		"a system's key":   func(e *scoring.Event) { e.System = &scoring.System{Outcome: scoring.TPDecides} },
		"a scenario's key": func(e *scoring.Event) { e.Scenarios["own"] = &scoring.Scenario{Scale: new(scoring.Scale)} },
	} {
		e := old.Clone()
		edit(e)
		if got := formatFor(e); got != 2 {
			t.Errorf("with %s the format is %d, want 2", name, got)
		}
	}
}
