package public

import (
	"reflect"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/slip"
	"muster/app/internal/view"
)

// trial is a sample slip that is kept while the event changes around it.
type trial struct {
	aides   slip.Aides
	sample  *slip.Sample
	offered view.Trials
	holder  *fyne.Container
	content *fyne.Container
}

func newTrial(aides slip.Aides) *trial {
	t := &trial{aides: aides, holder: kit.Grow(kit.Row())}
	t.content = kit.Card(t.holder)
	return t
}

// offer leaves a half-typed slip alone unless the rules have changed, and then stays with its scenario if it can.
func (t *trial) offer(trials view.Trials) {
	if reflect.DeepEqual(trials.Choices, t.offered.Choices) {
		return
	}
	usual := trials.Latest
	if t.sample == nil {
		t.sample = slip.NewSample(t.aides)
		kit.Put(t.holder, t.sample.Content())
	} else if kept := trials.Index(t.sample.Form.Rules.Scenario.ID); kept >= 0 {
		usual = kept
	}
	t.offered = trials
	t.sample.Offer(trials.Choices, usual)
}

// forget makes the next offer start afresh.
func (t *trial) forget() { t.sample, t.offered = nil, view.Trials{} }

func (t *trial) Content() fyne.CanvasObject { return t.content }

func (t *trial) draw(hall *view.Hall) { t.offer(hall.Trials()) }

func (t *trial) Focus() { kit.FocusFirst(t.content) }
