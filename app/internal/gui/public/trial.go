package public

import (
	"reflect"
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/scoring"
)

// openRules lists what players may try, and the place in it of the latest round's scenario.
// It is the game's own list in its own order, so it says nothing of the schedule.
// The event's own version of a scenario comes into it only once a round has been published with it.
func openRules(e *scoring.Event) (choices []scoring.Rules, latest int) {
	for _, s := range e.Game.Profile().Scenarios {
		choices = append(choices, e.RulesFor(s))
	}
	for round := range e.Rounds {
		rules := e.Rules(round + 1)
		if latest = placeOf(choices, rules.Scenario); latest >= 0 {
			choices[latest] = rules
		} else {
			latest, choices = len(choices), append(choices, rules)
		}
	}
	return choices, latest
}

func placeOf(choices []scoring.Rules, s *scoring.Scenario) int {
	return slices.IndexFunc(choices, func(r scoring.Rules) bool { return r.Scenario.ID == s.ID })
}

// trial is a sample slip that is kept while the event changes around it.
type trial struct {
	sheets  slip.Sheets
	sample  *slip.Sample
	choices []scoring.Rules
	holder  *fyne.Container
	content *fyne.Container
}

func newTrial(sheets slip.Sheets) *trial {
	t := &trial{sheets: sheets, holder: kit.Grow(kit.Row())}
	t.content = kit.Card(t.holder)
	return t
}

// offer leaves a half-typed slip alone unless the rules have changed, and then stays with its scenario if it can.
func (t *trial) offer(choices []scoring.Rules, usual int) {
	if reflect.DeepEqual(choices, t.choices) {
		return
	}
	if t.sample == nil {
		t.sample = slip.NewSample(t.sheets)
		kit.Put(t.holder, t.sample.Content())
	} else if kept := placeOf(choices, t.sample.Form.Rules.Scenario); kept >= 0 {
		usual = kept
	}
	t.choices = choices
	t.sample.Offer(choices, usual)
}

// forget makes the next offer start afresh.
func (t *trial) forget() { t.sample, t.choices = nil, nil }

func (t *trial) Content() fyne.CanvasObject { return t.content }

func (t *trial) Render(s *screen.Snapshot) { t.offer(openRules(s.Event)) }
