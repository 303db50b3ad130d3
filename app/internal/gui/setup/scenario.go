package setup

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/workshop"
	"muster/app/internal/sketch"
	"muster/internal/say"
	"muster/scoring"
)

// scenarioDraft is a scenario being edited, and the rounds that are to play it.
type scenarioDraft struct {
	*workshop.Workshop
	model   *sketch.Draft
	rounds  []*kit.Check
	changed func()
}

// newScenarioDraft starts with the rounds ticked that play the scenario called replaces.
func newScenarioDraft(e *scoring.Event, base *scoring.Scenario, replaces string) *scenarioDraft {
	d := &scenarioDraft{model: sketch.New(e, base)}
	for i, id := range e.Settings.Schedule {
		box := kit.NewCheck(fmt.Sprint("Round ", i+1), func(bool) { d.changed() })
		box.Set(id == replaces)
		// A round leaves a scenario by being given another, under Set-up.
		kit.Allow(id != base.ID, box)
		d.rounds = append(d.rounds, box)
	}
	return d
}

func (*scenarioDraft) titles() (heading, save string) { return "Your scenario", "Save in the event" }

func (d *scenarioDraft) fields(changed func()) fyne.CanvasObject {
	rounds := kit.Flow()
	for _, box := range d.rounds {
		rounds.Add(box)
	}
	d.changed, d.Workshop = changed, workshop.New(d.model, above("Played in", rounds), changed)
	return d.Fields()
}

func (d *scenarioDraft) read(e *scoring.Event) (definition, error) {
	s, err := d.model.Read()
	if err != nil {
		return definition{}, err
	}
	var ticked, fresh []int
	for i, box := range d.rounds {
		if box.Checked {
			ticked = append(ticked, i+1)
		}
		if box.Checked && !box.Disabled() {
			fresh = append(fresh, i+1)
		}
	}
	if err := d.model.Fits(e, s, ticked); err != nil {
		return definition{}, err
	}
	reach := "No round plays it yet. "
	if len(ticked) > 0 {
		reach = "For " + say.Plural(len(ticked), "round ", "rounds ") + say.List(say.Numbers(ticked)) + ". "
	}
	return definition{
		name: s.Name, rules: []scoring.Rules{e.RulesFor(s)}, reach: reach,
		words:    e.Game.Profile().SayAll(s.Scoring()),
		cautions: desk.ScenarioCautions(e, s), encode: s.TOML, action: desk.SaveScenario(s, fresh...),
	}, nil
}
